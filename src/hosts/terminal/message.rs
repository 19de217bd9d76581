//! What other threads send to the event loop.

use crate::screen::app::{Event, Key, Theme};
use crate::support::platform::EndSignal;

/// One item on the event loop's channel.
pub enum LoopMessage {
    /// An event to pass on to the app.
    Event(Event),
    /// Text that was pasted or dropped into the terminal.
    Paste(String),
    /// The theme that suits the terminal's background colour.
    Background(Theme),
    /// A signal has asked the program to end.
    Signal(EndSignal),
    /// Why the screen cannot go on: its terminal is gone, or another thread has panicked.
    Failure(String),
}

impl LoopMessage {
    /// The message for one press of `key`.
    pub fn key(key: Key) -> Self {
        Self::Event(Event::Key(key))
    }
}
