//! One row of the table of keys.

use super::action::Action;
use super::mode::Mode;
use crate::screen::app::event::Key;

const ARROW_SYMBOLS: [char; 4] = ['←', '↑', '→', '↓'];

/// Keys that belong together and share one line of the help, such as the two that step.
#[derive(Debug)]
pub struct Binding {
    pub mode: Mode,
    /// The keys that the help and the footer show.
    pub(super) keys: &'static [(Key, Action)],
    /// Other keys that do the same, which only `docs/reference/keys.md` lists.
    pub(super) synonyms: &'static [(Key, Action)],
    pub(super) help: &'static str,
    /// Whether the help leaves the binding out when there is no maze. Its keys then only say why
    /// they do nothing.
    pub(super) needs_maze: bool,
}

impl Binding {
    pub(super) const fn new(
        mode: Mode,
        keys: &'static [(Key, Action)],
        help: &'static str,
    ) -> Self {
        Self {
            mode,
            keys,
            synonyms: &[],
            help,
            needs_maze: false,
        }
    }

    /// The same binding, with more keys that are not shown.
    pub(super) const fn also(self, synonyms: &'static [(Key, Action)]) -> Self {
        Self { synonyms, ..self }
    }

    /// The same binding, shown only when there is a maze.
    pub(super) const fn for_mazes(self) -> Self {
        Self {
            needs_maze: true,
            ..self
        }
    }

    /// The keys that the help shows.
    #[cfg(any(test, feature = "browser"))]
    pub fn shown_keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().map(|&(key, _)| key)
    }

    /// The action of `key`, if it is one of this binding's keys.
    pub(super) fn action(&self, key: Key) -> Option<Action> {
        let mut all_keys = self.keys.iter().chain(self.synonyms);
        let &(_, action) = all_keys.find(|(bound, _)| *bound == key)?;
        Some(action)
    }

    /// What the keys do, in words that suit what is on screen.
    pub fn help(&self, modes: &[Mode]) -> String {
        // The keys of `Mode::Mazes` are about mazes even while a graph is on screen.
        if modes.contains(&Mode::Graph) && self.mode != Mode::Mazes {
            self.help.replace("cell", "node").replace("maze", "graph")
        } else if modes.contains(&Mode::Puzzle) && self.mode != Mode::Mazes {
            self.help.replace("cell", "state").replace("maze", "puzzle")
        } else {
            self.help.into()
        }
    }

    /// The keys as the footer and the help show them: `←→`, `z Z`, `shift-←↑↓→`, `1-4`.
    pub fn label(&self) -> String {
        let names: Vec<String> = self.keys.iter().map(|(key, _)| key.to_string()).collect();
        if let Some(arrows) = joined_arrows(&names) {
            return arrows;
        }
        if let [first, _, .., last] = &names[..]
            && first.parse::<u8>().is_ok()
        {
            return format!("{first}-{last}");
        }
        names.join(" ")
    }
}

/// Joins names such as `shift-←` and `shift-→` into `shift-←→`, if all are names of arrow keys.
fn joined_arrows(names: &[String]) -> Option<String> {
    let modifier = names.first()?.trim_end_matches(ARROW_SYMBOLS);
    let mut joined = modifier.to_owned();
    for name in names {
        let symbol = name.chars().last()?;
        if !ARROW_SYMBOLS.contains(&symbol) {
            return None;
        }
        joined.push(symbol);
    }
    Some(joined)
}
