//! Keeps a popup that opens by itself from being answered by keys meant for the screen under it.
//!
//! A file may change on disk while the user is typing. The question that follows ignores keys
//! until the keyboard has rested for a moment. A popup that the user is waiting for takes keys at
//! once.

use std::time::Duration;

/// How long the keyboard must rest before an unexpected popup takes a key.
const REQUIRED_REST: Duration = Duration::from_millis(500);

/// Decides whether keys are to be ignored for the moment.
#[derive(Default)]
pub struct TypeAheadGuard {
    /// Whether a popup now would be the result of the last key, either at once or through a load
    /// or a save that the key began.
    pub expects_popup: bool,
    /// How much longer keys are ignored.
    rest_left: Duration,
}

impl TypeAheadGuard {
    /// Begins to ignore keys, unless the user is expecting the popup.
    pub fn popup_opened(&mut self) {
        self.rest_left = if self.expects_popup {
            Duration::ZERO
        } else {
            REQUIRED_REST
        };
    }

    pub fn is_ignoring_keys(&self) -> bool {
        !self.rest_left.is_zero()
    }

    /// The user is still typing, so the wait begins again.
    pub fn key_ignored(&mut self) {
        self.rest_left = REQUIRED_REST;
    }

    /// Ends the wait. Any popup that the key opens is expected.
    pub fn key_accepted(&mut self) {
        self.expects_popup = true;
        self.rest_left = Duration::ZERO;
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.rest_left = self.rest_left.saturating_sub(elapsed);
    }

    /// How long until keys are taken again, if they are being ignored.
    pub fn next_tick(&self) -> Option<Duration> {
        self.is_ignoring_keys().then_some(self.rest_left)
    }
}
