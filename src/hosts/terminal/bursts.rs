//! Recognises a paste that arrives as key presses, as every paste does on Windows.
//!
//! Otherwise the `s` of a dropped `C:\Users` would run the command that saves. Only its speed gives
//! such a paste away. Typed keys also arrive in a burst over a slow link, but then there are few of
//! them, or they are one key held down.

use std::mem;
use std::time::Duration;

use super::message::LoopMessage;
use crate::screen::app::{Event, Key};

/// The pause that ends a burst of typing. It is shorter than the repeat interval of a held key.
const KEY_GAP: Duration = Duration::from_millis(10);
/// The pause that ends a paste. It is longer, because a long paste arrives in parts.
const PASTE_GAP: Duration = Duration::from_millis(100);
/// A burst with this many changes of character is a paste, as typing it takes over a second.
const MIN_PASTE_CHANGES: usize = 12;
/// A path can be short, so a burst with a backslash needs fewer. No command is a backslash.
const MIN_PATH_CHANGES: usize = 3;

/// Holds characters back until a pause shows whether they were typed or pasted.
#[derive(Default)]
pub struct PasteDetector {
    held_text: String,
    /// How many characters of `held_text` differ from the one before, so a held key counts once.
    changes: usize,
}

impl PasteDetector {
    /// Takes the next message, and returns the messages that are ready for the event loop.
    pub fn push(&mut self, message: LoopMessage) -> Vec<LoopMessage> {
        let Some(character) = character_of(&message) else {
            let mut messages = self.flush();
            messages.push(message);
            return messages;
        };
        if !self.held_text.ends_with(character) {
            self.changes += 1;
        }
        self.held_text.push(character);
        Vec::new()
    }

    /// How long to wait for the next key before calling [`Self::flush`], if any text is held.
    pub fn timeout(&self) -> Option<Duration> {
        if self.held_text.is_empty() {
            None
        } else if self.is_paste() {
            Some(PASTE_GAP)
        } else {
            Some(KEY_GAP)
        }
    }

    /// Releases the held text, as one paste or as separate keys.
    pub fn flush(&mut self) -> Vec<LoopMessage> {
        let burst = mem::take(self);
        if burst.is_paste() {
            return vec![LoopMessage::Paste(burst.held_text)];
        }
        let keys = burst.held_text.chars().map(key_of);
        keys.map(LoopMessage::key).collect()
    }

    fn is_paste(&self) -> bool {
        self.changes >= MIN_PASTE_CHANGES
            || (self.changes >= MIN_PATH_CHANGES && self.held_text.contains('\\'))
    }
}

/// The character that `message` stands for, if it is a key that pasted text can contain.
fn character_of(message: &LoopMessage) -> Option<char> {
    match message {
        LoopMessage::Event(Event::Key(Key::Char(character))) => Some(*character),
        LoopMessage::Event(Event::Key(Key::Enter)) => Some('\n'),
        LoopMessage::Event(Event::Key(Key::Tab)) => Some('\t'),
        _ => None,
    }
}

/// The key that types `character`. This is the inverse of [`character_of`].
fn key_of(character: char) -> Key {
    match character {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        _ => Key::Char(character),
    }
}
