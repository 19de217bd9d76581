//! What the keys and the mouse do on the import screen.

use ratatui::layout::{Position as ScreenPosition, Rect};

use super::controls::Control;
use super::state::Import;
use crate::files::format::{Lines, ReadOptions, Reading};
use crate::model::maze::Direction;
use crate::screen::app::chrome::inside;
use crate::screen::app::context::Context;
use crate::screen::app::event::{Gesture, Mouse};
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::app::widgets::wrap_index;
use crate::screen::app::workspace::DocumentKind;

const MAX_TYPED_NUMBER: usize = 999_999;
const LINES_PER_WHEEL_NOTCH: i32 = 3;

impl Import {
    /// The groups of keys that work on this screen, the most particular first.
    pub const MODES: [Mode; 4] = [Mode::Import, Mode::Menu, Mode::Number, Mode::General];

    /// The keys for the footer, the most important first.
    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = vec![
            (Action::Move(Direction::Up), "choose"),
            (Action::Move(Direction::Left), "change"),
        ];
        match self.error() {
            None => hints.push((Action::Confirm, "open")),
            Some(error) if error.choices().is_empty() => {}
            Some(_) => hints.push((Action::Confirm, "compare")),
        }
        hints.push((Action::Back, "cancel"));
        if self.kind == DocumentKind::Maze {
            hints.push((Action::SwapWalls, "swap"));
        }
        hints.push((Action::EraseAll, "reset"));
        if !self.flags().is_empty() {
            hints.push((Action::CopyFlags, "copy the flags"));
        }
        hints
    }

    /// Handles the keys that stay within this screen.
    pub fn act(&mut self, action: Action, cx: &Context) {
        let controls = self.controls();
        let Some(&control) = controls.get(self.selected) else {
            return;
        };
        // Any key but a digit or Backspace ends the number that is being typed.
        let typed = std::mem::take(&mut self.typed_number);
        match action {
            Action::Move(direction @ (Direction::Up | Direction::Down)) => {
                let (_, down) = direction.delta();
                self.selected = wrap_index(self.selected, down, controls.len());
            }
            Action::Move(direction) => {
                let (right, _) = direction.delta();
                self.choose_next(control, right);
            }
            Action::Type(digit) => {
                let digit = digit.to_digit(10).unwrap_or(0) as usize;
                self.typed_number = (typed * 10 + digit).min(MAX_TYPED_NUMBER);
                self.set_number(control, self.typed_number);
            }
            Action::Erase if typed > 0 => {
                self.typed_number = typed / 10;
                self.set_number(control, self.typed_number.max(1));
            }
            Action::Page(sign) => {
                let page = inside(self.layout(cx).text).height;
                self.scroll_text(sign * i32::from(page));
                return;
            }
            Action::SwapWalls => self.swap_walls(),
            Action::EraseAll => {
                self.options = ReadOptions::default();
                self.reading = Reading::default();
                self.is_seeking_format = false;
                self.request = None;
            }
            _ => {}
        }
        match self.controls().get(self.selected) {
            Some(Control::FirstLine) => self.reveal_line(self.lines_in_use().first, cx),
            Some(Control::LastLine) => self.reveal_line(self.lines_in_use().last, cx),
            _ => {}
        }
    }

    /// In the text, a click moves the nearer end of the lines in use, and a drag marks them all.
    pub fn mouse(&mut self, mouse: Mouse, cx: &Context) {
        let pointer = mouse.position;
        let layout = self.layout(cx);
        let text_area = inside(layout.text);
        let line = self.line_at(pointer, text_area);
        match mouse.gesture {
            Gesture::Scroll(sign) if layout.controls.contains(pointer) => {
                self.selected = self.selected.saturating_add_signed(sign as isize);
                self.typed_number = 0;
            }
            Gesture::Scroll(sign) => self.scroll_text(LINES_PER_WHEEL_NOTCH * sign),
            Gesture::Press(_) if text_area.contains(pointer) => self.click_line(line),
            Gesture::Press(_) => self.click_control(pointer, layout.controls),
            Gesture::Drag => {
                if let Some(anchor) = self.drag_anchor
                    && anchor != line
                {
                    self.options.lines = Some(Lines {
                        first: anchor.min(line),
                        last: anchor.max(line),
                    });
                    self.reveal_line(line, cx);
                }
            }
            Gesture::Release => self.drag_anchor = None,
        }
    }

    /// How many rows one notch of the wheel scrolls at `position`.
    #[cfg(any(test, feature = "browser"))]
    pub fn rows_per_notch(&self, position: ScreenPosition, cx: &Context) -> u16 {
        if self.layout(cx).controls.contains(position) {
            1
        } else {
            LINES_PER_WHEEL_NOTCH as u16
        }
    }

    /// The line of the file, counted from 1, that is nearest to the pointer.
    fn line_at(&self, pointer: ScreenPosition, text_area: Rect) -> usize {
        let line = (self.top_line + usize::from(pointer.y) + 1).saturating_sub(text_area.y.into());
        line.min(self.lines().len()).max(1)
    }

    fn click_line(&mut self, line: usize) {
        self.drag_anchor = Some(line);
        let Lines { first, last } = self.lines_in_use();
        let nearer_end = if line <= first.midpoint(last) {
            Control::FirstLine
        } else {
            Control::LastLine
        };
        self.set_number(nearer_end, line);
    }

    /// Selects the control under the pointer, and takes the choice under the pointer.
    fn click_control(&mut self, pointer: ScreenPosition, pane: Rect) {
        let mut rows = self.control_rows(pane);
        let Some(row) = rows.find(|row| row.area.contains(pointer)) else {
            return;
        };
        self.selected = row.index;
        self.typed_number = 0;
        self.message = None;
        let buttons = self.buttons(row);
        if let Some(&(choice, _)) = buttons.iter().find(|(_, area)| area.contains(pointer)) {
            self.choose(row.control, choice);
        }
    }

    fn scroll_text(&mut self, lines: i32) {
        self.top_line = self.top_line.saturating_add_signed(lines as isize);
    }

    /// Scrolls the text as far as it must to show a line and its two neighbours.
    pub(super) fn reveal_line(&mut self, line: usize, cx: &Context) {
        let rows = usize::from(inside(self.layout(cx).text).height);
        let min_top = line.saturating_add(1).saturating_sub(rows);
        let max_top = line.saturating_sub(2);
        self.top_line = self.top_line.max(min_top).min(max_top);
    }
}
