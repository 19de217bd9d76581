//! Makes every control that screens share answer to the mouse and to a finger.
//!
//! A click on a control stands for the keys that would do the same, so a screen or a popup needs no
//! mouse code for its footer, its help, its menu or its message. Any other gesture goes to the
//! screen.

use ratatui::layout::Position as ScreenPosition;

use crate::model::maze::Direction;
use crate::screen::app::keys::{Action, key_named_in};
use crate::screen::app::popup::{Popup, PopupView};
use crate::screen::app::popup_layout::{MenuLayout, progress_area};
use crate::screen::app::{App, Button, Gesture, Key, Mouse, Screen, chrome};

impl App {
    pub(super) fn mouse(&mut self, mouse: Mouse) {
        if !chrome::is_large_enough(self.cx.screen) {
            return;
        }
        if mouse.gesture == Gesture::Press(Button::Left) && self.click(mouse.position) {
            return;
        }
        if self.popup.is_none() {
            self.mouse_on_screen(mouse);
        } else if let Gesture::Scroll(sign) = mouse.gesture {
            self.scroll_popup(sign);
        }
    }

    /// Acts on a click, if it is on a shared control. Returns whether it was.
    fn click(&mut self, position: ScreenPosition) -> bool {
        if let Some(key) = self.footer().key_at(position) {
            self.press(key);
        } else if chrome::footer_row(self.cx.screen).contains(position) {
            // A click that just misses a key must not close a popup.
        } else if self.popup.is_some() {
            self.click_in_popup(position);
        } else if self.shows_progress() && progress_area(self.cx.screen).contains(position) {
            self.press(Key::Esc);
        } else if let Some(message) = self.message_at(position) {
            match key_named_in(message) {
                Some(key) => self.press(key),
                None => self.cx.status_message = None,
            }
        } else {
            return false;
        }
        true
    }

    fn click_in_popup(&mut self, position: ScreenPosition) {
        if self.type_ahead.is_ignoring_keys() {
            // The click was aimed at whatever the popup has just covered.
            self.type_ahead.key_ignored();
            return;
        }
        let keys = match self.popup.as_ref().map(Popup::view) {
            Some(PopupView::Help { scroll }) => return self.click_in_help(position, scroll),
            Some(PopupView::Message { .. } | PopupView::ReadError(_)) => vec![Key::Esc],
            Some(PopupView::Menu(menu)) => {
                MenuLayout::new(&menu, self.cx.screen, self.wording()).keys_at(&menu, position)
            }
            // A stray click must not lose what has been typed.
            Some(PopupView::Prompt(_)) | None => Vec::new(),
        };
        for key in keys {
            self.press(key);
        }
    }

    fn click_in_help(&mut self, position: ScreenPosition, scroll: u16) {
        let page = self.help_page();
        if let Some(key) = page.key_at(position, scroll) {
            self.popup = None;
            self.press(key);
        } else if !page.area.contains(position) {
            self.popup = None;
        } else if position.y + 1 == page.area.bottom() {
            self.press(Key::PageDown);
        }
    }

    /// The message in the band under the lanes, if `position` is in that band.
    fn message_at(&self, position: ScreenPosition) -> Option<&str> {
        let status = self.cx.status_message.as_deref();
        let message = status.or(self.watch.reload_error.as_deref())?;
        let is_in_band = matches!(self.screen, Screen::Watch)
            && self.watch.layout(&self.cx).text.contains(position);
        is_in_band.then_some(message)
    }

    /// Moves down a popup's lines, or up if `sign` is negative. Unlike the arrows, the wheel stops
    /// at either end of a menu.
    fn scroll_popup(&mut self, sign: i32) {
        let can_move = match self.popup.as_ref().map(Popup::view) {
            Some(PopupView::Menu(menu)) => {
                let target = menu.selected.checked_add_signed(sign as isize);
                target.is_some_and(|row| row < menu.rows.len())
            }
            Some(PopupView::Help { .. }) => true,
            _ => false,
        };
        if can_move {
            let direction = if sign < 0 {
                Direction::Up
            } else {
                Direction::Down
            };
            self.act_in_popup(Action::Move(direction));
        }
    }

    fn mouse_on_screen(&mut self, mouse: Mouse) {
        let cx = &mut self.cx;
        match &mut self.screen {
            Screen::Watch => self.watch.mouse(mouse, cx),
            Screen::Edit => self.edit.mouse(mouse, &mut self.workspace.editor, cx),
            Screen::EditGraph(_) => self.mouse_in_graph_editor(mouse),
            Screen::Picker(picker) => {
                if let Some(item) = picker.mouse(mouse, cx) {
                    self.open_picked(&item);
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
}
