//! Turns keys into actions. One table drives the keys, the footer, the help and `docs/reference/keys.md`.
//!
//! A row of `table` is a `Binding`: some keys, the [`Action`] of each, and the [`Mode`] in which
//! they apply. `lookup` searches the table for the modes that are active. `label` writes keys as
//! the footer shows them, `tasks` groups them for the help, and `help` arranges them in columns.
//!
//! To add a key, add an `Action` and a row of the table, handle the action in its screen, and
//! update `docs/reference/keys.md` as the failing test says.

mod action;
mod binding;
mod help;
mod label;
mod lookup;
mod mode;
mod table;
mod tasks;

pub use action::{Action, Hint};
#[cfg(any(test, feature = "browser"))]
pub use binding::Binding;
pub use help::{HelpLine, HelpPage};
pub use label::{KeyLabel, key_named_in};
pub use lookup::action_for;
#[cfg(any(test, feature = "browser"))]
pub use lookup::key_for;
pub use mode::Mode;

#[cfg(test)]
mod tests {
    use super::table::BINDINGS;
    use super::*;
    use crate::screen::app::event::Key;

    fn all_keys() -> impl Iterator<Item = (Mode, Key, Action)> {
        BINDINGS.iter().flat_map(|binding| {
            binding
                .keys
                .iter()
                .chain(binding.synonyms)
                .map(|&(key, action)| (binding.mode, key, action))
        })
    }

    #[test]
    fn no_key_has_two_meanings_in_one_mode() {
        for (mode, key, action) in all_keys() {
            assert_eq!(action_for(key, &[mode]), Some(action), "{key} in {mode:?}");
        }
    }

    #[test]
    fn an_action_has_the_same_key_in_every_mode() {
        let letters = || {
            BINDINGS
                .iter()
                .flat_map(|binding| binding.keys)
                .filter(|(key, _)| matches!(key, Key::Char(c) if c.is_alphabetic()))
        };
        for (key, action) in letters() {
            assert!(
                letters().all(|(other_key, other)| other != action || other_key == key),
                "{action:?} has two letters"
            );
        }
    }

    #[test]
    fn the_key_reference_is_the_table() {
        let mut tables = String::new();
        for group in BINDINGS.chunk_by(|a, b| a.mode == b.mode) {
            tables += &format!(
                "\n## {}\n\n| Key | What it does | Also |\n|---|---|---|\n",
                group[0].mode.title()
            );
            for binding in group {
                let also: Vec<String> = binding
                    .synonyms
                    .iter()
                    .map(|(key, _)| format!("`{key}`"))
                    .collect();
                tables += &format!(
                    "| `{}` | {} | {} |\n",
                    binding.label(),
                    binding.help,
                    also.join(" ")
                );
            }
        }
        let reference = include_str!("../../../../docs/reference/keys.md").replace('\r', "");
        assert!(
            reference.ends_with(&tables),
            "docs/reference/keys.md should end with:\n{tables}"
        );
    }
}
