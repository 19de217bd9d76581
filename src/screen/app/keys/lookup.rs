//! Searches the table of keys for the modes that are active.

use super::action::Action;
use super::binding::Binding;
use super::mode::Mode;
use super::table::BINDINGS;
use crate::screen::app::event::Key;

/// The action of `key` in the first of `modes` that has a use for it.
pub fn action_for(key: Key, modes: &[Mode]) -> Option<Action> {
    modes.iter().find_map(|&mode| action_in_mode(key, mode))
}

/// A key that does `action` in `modes`, if there is one.
#[cfg(any(test, feature = "browser"))]
pub fn key_for(action: Action, modes: &[Mode]) -> Option<Key> {
    let bindings = modes.iter().flat_map(|&mode| bindings_of(mode));
    let mut keys = bindings
        .flat_map(|binding| binding.keys)
        .map(|&(key, _)| key);
    keys.find(|&key| action_for(key, modes) == Some(action))
}

fn action_in_mode(key: Key, mode: Mode) -> Option<Action> {
    match key {
        Key::Char(character) if mode.takes_text() => Some(Action::Type(character)),
        _ => bindings_of(mode).find_map(|binding| binding.action(key)),
    }
}

fn bindings_of(mode: Mode) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |binding| binding.mode == mode)
}

/// The bindings of `modes` that are worth showing, in the order of the modes.
pub fn active_bindings(modes: &[Mode]) -> impl Iterator<Item = &'static Binding> {
    modes
        .iter()
        .flat_map(|&mode| bindings_of(mode))
        .filter(|binding| is_active(binding, modes))
}

/// Whether `binding` applies to what is open, and no earlier mode has taken any of its keys.
fn is_active(binding: &Binding, modes: &[Mode]) -> bool {
    if binding.needs_maze && modes.contains(&Mode::NoMaze) {
        return false;
    }
    let mut keys = binding.keys.iter();
    keys.all(|&(key, action)| action_for(key, modes) == Some(action))
}
