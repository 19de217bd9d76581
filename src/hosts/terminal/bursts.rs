//! Pastes that come as keys, as all do on Windows, where the `s` of a dropped `C:\Users` would save.
//!
//! Only their speed gives them away. Keys also bunch up over a slow link, but then they are few, or one key held.

use std::mem;
use std::time::Duration;

use super::Message;
use crate::screen::app::{Event, Key};

/// Shorter than the time between the repeats of a held key.
const KEY_GAP: Duration = Duration::from_millis(10);
/// A long paste comes in parts.
const PASTE_GAP: Duration = Duration::from_millis(100);
/// Over a second of fast typing.
const FEWEST_CHANGES: usize = 12;

/// Holds characters back until a pause shows whether they were typed or pasted.
#[derive(Default)]
pub struct Burst {
    text: String,
    /// How often a character was not the one before it.
    changes: usize,
}

impl Burst {
    pub fn push(&mut self, message: Message) -> Vec<Message> {
        let c = match message {
            Message::Event(Event::Key(Key::Char(c))) => c,
            Message::Event(Event::Key(Key::Enter)) => '\n',
            Message::Event(Event::Key(Key::Tab)) => '\t',
            _ => return self.flush().into_iter().chain([message]).collect(),
        };
        self.changes += usize::from(!self.text.ends_with(c));
        self.text.push(c);
        Vec::new()
    }

    /// How long to wait for the next key before calling [`Self::flush`], if any are held.
    pub fn patience(&self) -> Option<Duration> {
        (!self.text.is_empty()).then(|| if self.is_paste() { PASTE_GAP } else { KEY_GAP })
    }

    pub fn flush(&mut self) -> Vec<Message> {
        let is_paste = self.is_paste();
        let Self { text, .. } = mem::take(self);
        let key = |c| match c {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            c => Key::Char(c),
        };
        match is_paste {
            true => vec![Message::Paste(text)],
            false => text
                .chars()
                .map(|c| Message::Event(Event::Key(key(c))))
                .collect(),
        }
    }

    /// A path can be short, and nobody types a backslash among commands.
    fn is_paste(&self) -> bool {
        self.changes >= FEWEST_CHANGES || (self.changes >= 3 && self.text.contains('\\'))
    }
}
