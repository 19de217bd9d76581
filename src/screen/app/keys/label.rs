//! The text that shows a key on screen, and the key that a click on that text stands for.

use super::action::Action;
use super::binding::Binding;
use super::lookup::active_bindings;
use super::mode::Mode;
use crate::screen::app::event::Key;

/// The footer shows a pair of keys together only in this many characters, as in `z Z`.
const MAX_PAIR_LENGTH: usize = 3;

/// One key, or several that belong together, as text such as `z Z` or `←→`.
pub struct KeyLabel {
    pub text: String,
    keys: Vec<Key>,
    /// The key that a click stands for when it is on no key in particular.
    default_key: Key,
}

impl KeyLabel {
    /// The label that the footer shows for `action`, if the action has a key in `modes`.
    pub fn for_action(action: Action, modes: &[Mode]) -> Option<Self> {
        let (binding, key) = active_bindings(modes).find_map(|binding| {
            let &(key, _) = binding.keys.iter().find(|(_, bound)| *bound == action)?;
            Some((binding, key))
        })?;
        let label = Self::for_binding(binding, key);
        let is_too_long = label.keys.len() <= 2 && label.text.chars().count() > MAX_PAIR_LENGTH;
        if is_too_long {
            return Some(Self::for_key(key));
        }
        Some(label)
    }

    fn for_key(key: Key) -> Self {
        Self {
            text: key.to_string(),
            keys: vec![key],
            default_key: key,
        }
    }

    /// The label for all the keys of `binding`. Its default is `key`, except that among arrows the
    /// default is the one that goes forward or down.
    pub(super) fn for_binding(binding: &Binding, key: Key) -> Self {
        let text = binding.label();
        let keys: Vec<Key> = binding.keys.iter().map(|&(key, _)| key).collect();
        let default_key = match keys.last() {
            Some(&last) if text.ends_with(['→', '↓']) => last,
            _ => key,
        };
        Self {
            text,
            keys,
            default_key,
        }
    }

    /// The key for a click in this column of the label's description. In a description of two keys,
    /// such as "undo, redo" or "first or last step", each side stands for its own key.
    pub fn key_in_description(&self, description: &str, column: usize) -> Key {
        let separator = description.find(", ").or(description.find(" or "));
        match (&self.keys[..], separator) {
            (&[first, _], Some(offset)) if column <= offset => first,
            (&[_, second], Some(_)) => second,
            _ => self.default_key,
        }
    }

    /// The key that is shown in this column of the label, or else the default key.
    pub fn key_at(&self, column: usize) -> Key {
        let Some((offset, symbol)) = self.text.char_indices().nth(column) else {
            return self.default_key;
        };
        let word_index = self.text[..offset].matches(' ').count();
        let word = self.text.split(' ').nth(word_index);
        for &key in &self.keys {
            let name = key.to_string();
            // Arrows and digits share one word, as in `←→` and `1-4`, so their symbol decides.
            let is_its_symbol = !symbol.is_ascii_alphabetic() && name.ends_with(symbol);
            if word == Some(&name) || is_its_symbol {
                return key;
            }
        }
        self.default_key
    }
}

/// The key that a message tells the user to press, as in "press w to see how it was read".
pub fn key_named_in(message: &str) -> Option<Key> {
    let words: Vec<&str> = message.split_whitespace().collect();
    words.windows(2).find_map(|pair| {
        let name = pair[1].trim_end_matches(['.', ',', ';']);
        let letter: char = name.parse().ok()?;
        pair[0]
            .eq_ignore_ascii_case("press")
            .then_some(Key::Char(letter))
    })
}
