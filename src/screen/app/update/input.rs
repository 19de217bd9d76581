//! Turns keys, the mouse and pasted text into actions.

use ratatui::layout::Position as ScreenPosition;

use crate::model::maze::Direction;
use crate::screen::app::keys::{self, Action, Mode};
use crate::screen::app::popup::Popup;
use crate::screen::app::{App, Button, Gesture, Key, Mouse, Screen};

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

    pub(super) fn mouse(&mut self, mouse: Mouse) {
        if mouse.gesture == Gesture::Press(Button::Left) {
            if let Some(key) = self.footer().key_at(mouse.position) {
                self.press(key);
                return;
            }
            if let Some(key) = self.key_in_help_at(mouse.position) {
                self.popup = None;
                self.press(key);
                return;
            }
        }
        if self.popup.is_none() {
            self.mouse_on_screen(mouse);
        } else if let Gesture::Scroll(sign) = mouse.gesture {
            let direction = if sign < 0 {
                Direction::Up
            } else {
                Direction::Down
            };
            self.act_in_popup(Action::Move(direction));
        }
    }

    /// The key that the help shows at `position`, if the help is open.
    fn key_in_help_at(&self, position: ScreenPosition) -> Option<Key> {
        let Some(Popup::Help { scroll }) = self.popup else {
            return None;
        };
        self.help_page().key_at(position, scroll)
    }

    fn mouse_on_screen(&mut self, mouse: Mouse) {
        let cx = &mut self.cx;
        match &mut self.screen {
            Screen::Watch => self.watch.mouse(mouse, cx),
            Screen::Edit => self.edit.mouse(mouse, &mut self.workspace.editor, cx),
            Screen::Picker(picker) => {
                if let Some(source) = picker.mouse(mouse, cx) {
                    self.open(source);
                }
            }
            Screen::Chooser(chooser) => {
                if chooser.mouse(mouse, cx) {
                    self.open_reading_on_screen();
                }
            }
            Screen::Import(import) => import.mouse(mouse, cx),
            Screen::Play(play) => play.mouse(mouse, cx),
            Screen::Carve(carve) => carve.mouse(mouse, cx),
        }
    }

    /// Types the first line of pasted text. Pasted text is never taken for keys.
    ///
    /// A file that is dropped on the terminal is pasted as its path. So on a screen that shows a
    /// document the text goes to the picker, which opens the file. A table of the open graph's h
    /// becomes its h.
    pub fn paste(&mut self, text: &str) {
        if self.paste_h_table(text) {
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
        } else if self.modes().first().is_some_and(|mode| mode.takes_text()) {
            for character in line.chars().take(MAX_PASTED_CHARS) {
                self.act(Action::Type(character));
            }
        }
    }
}
