//! Key to action. One table drives the keys, the footer, the help and the key reference.

mod action;
mod help;
mod table;

pub use action::Action;
pub use help::{COLUMN, HelpLine, HelpPage, KEY_COLUMNS};

use super::event::Key;

/// A group of keys. Several apply at once; where they share a key, the first one listed wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Playback,
    Search,
    Lesson,
    Inspect,
    Compare,
    Quiz,
    Draw,
    Edit,
    Unsaved,
    View,
    Mazes,
    Carving,
    Walk,
    Bot,
    Pathfinder,
    Picker,
    Import,
    Menu,
    Number,
    Prompt,
    Reading,
    General,
    Always,
    /// These two have no keys. They say that a graph is on screen, and that no maze lies behind it.
    Graph,
    NoMaze,
}

impl Mode {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Playback => "Playback",
            Self::Search => "The search",
            Self::Lesson => "In a lesson",
            Self::Inspect => "Inspecting",
            Self::Compare => "Comparing",
            Self::Quiz => "The quiz",
            Self::Draw => "Drawing",
            Self::Edit => "Editing",
            Self::Unsaved => "Unsaved edits",
            Self::View => "The view",
            Self::Mazes | Self::Graph | Self::NoMaze => "Mazes",
            Self::Carving => "A maze being made",
            Self::Walk => "Playing by hand",
            Self::Bot => "Watching a bot",
            Self::Pathfinder => "Pathfinder",
            Self::Picker => "The picker",
            Self::Import => "How a file is read",
            Self::Menu => "Menus",
            Self::Number => "Numbers in a menu",
            Self::Prompt => "Typing a name",
            Self::Reading => "Help and messages",
            Self::General => "General",
            Self::Always => "Everywhere",
        }
    }

    /// Whether every printable key is text here.
    pub const fn takes_text(self) -> bool {
        matches!(self, Self::Picker | Self::Prompt)
    }
}

/// Keys that belong together, such as the two that step.
#[derive(Debug)]
pub struct Binding {
    pub mode: Mode,
    /// The keys that are shown.
    keys: &'static [(Key, Action)],
    /// Other keys that do the same.
    synonyms: &'static [(Key, Action)],
    help: &'static str,
    /// With no maze it is not offered, and only says why.
    needs_maze: bool,
}

impl Binding {
    fn action(&self, key: Key) -> Option<Action> {
        self.keys
            .iter()
            .chain(self.synonyms)
            .find(|(bound, _)| *bound == key)
            .map(|&(_, action)| action)
    }

    /// What it does, in the words for what is on screen.
    pub fn help(&self, modes: &[Mode]) -> String {
        match modes.contains(&Mode::Graph) && self.mode != Mode::Mazes {
            true => self.help.replace("cell", "node").replace("maze", "graph"),
            false => self.help.into(),
        }
    }

    /// The keys as the footer and the help show them: `←→`, `z Z`, `shift-←↓↑→`, `1-4`.
    pub fn label(&self) -> String {
        let names: Vec<String> = self.keys.iter().map(|(key, _)| key.to_string()).collect();
        let arrows: Option<String> = names
            .iter()
            .map(|name| name.chars().last().filter(|c| ('←'..='↓').contains(c)))
            .collect();
        match (arrows, &names[..]) {
            (Some(arrows), [first, ..]) => {
                format!("{}{arrows}", first.trim_end_matches(['←', '↑', '→', '↓']))
            }
            (_, [first, _, .., last]) if first.parse::<u8>().is_ok() => format!("{first}-{last}"),
            _ => names.join(" "),
        }
    }
}

pub fn action_for(key: Key, modes: &[Mode]) -> Option<Action> {
    modes.iter().find_map(|&mode| match key {
        Key::Char(c) if mode.takes_text() => Some(Action::Type(c)),
        _ => table::BINDINGS
            .iter()
            .filter(|binding| binding.mode == mode)
            .find_map(|binding| binding.action(key)),
    })
}

/// The bindings of `modes` that apply, and that no earlier mode hides.
pub fn in_force(modes: &[Mode]) -> impl Iterator<Item = &'static Binding> {
    let bindings = modes.iter().flat_map(|&mode| {
        table::BINDINGS
            .iter()
            .filter(move |binding| binding.mode == mode)
    });
    let bindings = bindings.filter(|binding| !binding.needs_maze || !modes.contains(&Mode::NoMaze));
    bindings.filter(|binding| {
        binding
            .keys
            .iter()
            .all(|&(key, action)| action_for(key, modes) == Some(action))
    })
}

/// An offer in the footer: an action, and what to call it just now.
pub type Hint = (Action, &'static str);

/// The key to show for an action. Arrows and other opposites are shown together.
pub struct Label {
    pub text: String,
    keys: Vec<Key>,
    /// The key that the label stands for as a whole.
    chief: Key,
}

impl Label {
    pub fn of(action: Action, modes: &[Mode]) -> Option<Self> {
        in_force(modes).find_map(|binding| {
            let &(key, _) = binding.keys.iter().find(|(_, bound)| *bound == action)?;
            let whole = Self::of_binding(binding, key);
            let is_too_long = whole.keys.len() <= 2 && whole.text.chars().count() > 3;
            Some(if is_too_long {
                Self {
                    text: key.to_string(),
                    keys: vec![key],
                    chief: key,
                }
            } else {
                whole
            })
        })
    }

    /// Of arrows, the chief key is the one that goes on or down; of other keys, it is `key`.
    fn of_binding(binding: &Binding, key: Key) -> Self {
        let (text, keys): (_, Vec<Key>) = (
            binding.label(),
            binding.keys.iter().map(|&(key, _)| key).collect(),
        );
        let chief = keys
            .last()
            .copied()
            .filter(|_| text.ends_with(['→', '↓']))
            .unwrap_or(key);
        Self { text, keys, chief }
    }

    /// The key that is shown in this column of the label, or else the chief one.
    pub fn key_at(&self, column: usize) -> Key {
        let Some((at, sign)) = self.text.char_indices().nth(column) else {
            return self.chief;
        };
        let word = self
            .text
            .split(' ')
            .nth(self.text[..at].matches(' ').count());
        let is_there = |key: &Key| {
            let name = key.to_string();
            // Arrows and digits share one word.
            word == Some(&name) || !sign.is_ascii_alphabetic() && name.ends_with(sign)
        };
        self.keys
            .iter()
            .copied()
            .find(is_there)
            .unwrap_or(self.chief)
    }
}

#[cfg(test)]
mod tests {
    use super::table::BINDINGS;
    use super::*;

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
        let reference = include_str!("../../../../docs/keys.md").replace('\r', "");
        assert!(
            reference.ends_with(&tables),
            "docs/keys.md should end with:\n{tables}"
        );
    }
}
