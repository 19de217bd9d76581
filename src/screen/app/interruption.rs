//! A question that comes up by itself must not be answered by keys that were meant for the screen under it.

use std::time::Duration;

use super::App;
use super::event::Key;
use super::keys::{self, Action};
use super::popup::Popup;

/// How long the keyboard must rest before such a question takes a key.
const PAUSE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct Interruption {
    /// Whether a question now would follow from the last key, at once or through a load or a save that it began.
    pub is_expected: bool,
    /// How much longer keys are ignored.
    pub pause_left: Duration,
}

impl App {
    /// Opens a popup that the user may not be waiting for.
    pub(super) fn ask(&mut self, popup: impl Into<Popup>) {
        self.popup = Some(popup.into());
        self.interruption.pause_left = if self.interruption.is_expected {
            Duration::ZERO
        } else {
            PAUSE
        };
    }

    pub(super) fn press(&mut self, key: Key) {
        let action = keys::action_for(key, &self.modes()).filter(|&action| self.cx.offers(action));
        let is_harmless = match (&self.popup, action) {
            (None, _) | (_, Some(Action::Quit | Action::Suspend)) => true,
            (Some(Popup::Edit(dialog)), Some(Action::Confirm)) => dialog.offers_recovery(),
            _ => false,
        };
        if !is_harmless && !self.interruption.pause_left.is_zero() {
            self.interruption.pause_left = PAUSE;
            return;
        }
        let Some(action) = action else { return };
        let is_busy = |app: &Self| app.loading.is_some() || app.workspace.is_saving();
        let was_busy = is_busy(self);
        self.cx.flash = None;
        self.interruption = Interruption {
            is_expected: true,
            pause_left: Duration::ZERO,
        };
        self.act(action);
        self.interruption.is_expected = !was_busy && is_busy(self);
    }
}
