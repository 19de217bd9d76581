//! Turns keys and pasted text into actions.

use std::sync::Arc;

use crate::files::source::Source;
use crate::screen::app::keys::{self, Action, Mode};
use crate::screen::app::popup::Popup;
use crate::screen::app::{App, Key, Screen};

/// A paste types at most this many characters.
const MAX_PASTED_CHARS: usize = 1024;

impl App {
    pub(super) fn press(&mut self, key: Key) {
        let action =
            keys::action_for(key, &self.modes()).filter(|&action| self.cx.supports(action));
        if self.type_ahead.is_ignoring_keys() && !self.is_safe_by_accident(action) {
            self.type_ahead.key_ignored();
            return;
        }
        let Some(action) = action else {
            return;
        };
        self.cx.status_message = None;
        self.type_ahead.key_accepted();

        let was_busy = self.is_loading_or_saving();
        self.act(action);
        // If this key began a load or a save, the user is waiting for whatever comes of it.
        self.type_ahead.expects_popup = !was_busy && self.is_loading_or_saving();
    }

    /// Whether `action` could do no harm if its key was typed before a popup or a question was
    /// seen.
    fn is_safe_by_accident(&self, action: Option<Action>) -> bool {
        match (action, &self.popup) {
            (Some(Action::Quit | Action::Suspend), _) => true,
            (Some(Action::Confirm), Some(Popup::Dialog(dialog))) => dialog.offers_recovery(),
            (_, Some(_)) => false,
            (_, None) => !matches!(self.screen, Screen::Chooser(_)),
        }
    }

    fn is_loading_or_saving(&self) -> bool {
        self.loading.is_some() || self.workspace.is_saving()
    }

    /// Opens a popup that the user may not be waiting for, guarded against keys typed ahead.
    pub(super) fn interrupt_with(&mut self, popup: impl Into<Popup>) {
        self.popup = Some(popup.into());
        self.type_ahead.popup_opened();
    }

    /// Types the first line of pasted text. Pasted text is never taken for keys.
    ///
    /// A file that is dropped on the terminal is pasted as its path. So on a screen that shows a
    /// document the text goes to the picker, which opens the file. A table of the open graph's h
    /// becomes its h, and a config opens.
    pub fn paste(&mut self, text: &str) {
        if self.paste_h_table(text) || self.paste_graph_lines(text) {
            return;
        }
        let modes = self.modes();
        let is_about_a_reading = self.popup.is_none() && self.screen.source_being_read().is_some();
        if modes.contains(&Mode::Mazes) || is_about_a_reading {
            self.act(Action::Open);
        }
        let line = text.lines().next().unwrap_or_default();
        if self.popup.is_none()
            && let Screen::Picker(picker) = &self.screen
            && let Some(source) = picker.dropped_file(line, &self.cx)
        {
            self.open_dropped(source);
        } else if self.popup.is_none()
            && matches!(self.screen, Screen::Picker(_))
            && is_config(text)
        {
            self.open(Source::Piped(Arc::new(text.into())));
        } else if self.modes().first().is_some_and(|mode| mode.takes_text()) {
            for character in line.chars().take(MAX_PASTED_CHARS) {
                self.act(Action::Type(character));
            }
        }
    }
}

/// Whether pasted text is a config or an array of rows, and so no word to search for.
fn is_config(text: &str) -> bool {
    let has_object = text.contains('{') && text.contains(':') && text.contains('}');
    let has_array = text.contains('[') && text.contains(',') && text.contains(']');
    has_object || has_array
}
