//! Lays out the keys in the bottom row. The drawing and the mouse share this layout, so that a
//! click on a key can stand for pressing it.

use ratatui::layout::{Margin, Position as ScreenPosition, Rect};
use unicode_width::UnicodeWidthStr;

use super::chrome;
use super::context::Context;
use super::event::Key;
use super::keys::{Action, Hint, KeyLabel, Mode};

/// The columns between two items.
const GAP: u16 = 2;
/// A footer narrower than this leaves out the key that quits.
const MIN_WIDTH_FOR_QUIT: u16 = 60;

/// The items of the footer, from left to right.
#[derive(Default)]
pub struct Footer {
    pub items: Vec<FooterItem>,
}

/// A key and what it does, such as `z zoom`.
pub struct FooterItem {
    pub label: KeyLabel,
    pub name: &'static str,
    pub area: Rect,
}

impl Footer {
    /// Puts `help` and the key that quits at the right, and as many `hints` as fit at the left.
    pub fn new(hints: &[Hint], help: Option<Hint>, modes: &[Mode], cx: &Context) -> Self {
        let row = chrome::footer_row(cx.screen).inner(Margin::new(1, 0));

        let mut right_hints = Vec::from_iter(help);
        if row.width >= MIN_WIDTH_FOR_QUIT {
            right_hints.push((Action::Quit, "quit"));
        }
        let mut right_items = lay_out(&right_hints, row, modes, cx);
        let right_width = match right_items.last() {
            Some(last) => last.area.right() - row.x,
            None => 0,
        };
        for item in &mut right_items {
            item.area.x += row.width - right_width;
        }

        let left_area = Rect {
            width: row.width.saturating_sub(right_width + GAP),
            ..row
        };
        let mut items = lay_out(hints, left_area, modes, cx);
        items.append(&mut right_items);
        Self { items }
    }

    /// The key that a click at `position` stands for.
    pub fn key_at(&self, position: ScreenPosition) -> Option<Key> {
        let item = self.items.iter().find(|item| item.is_hit(position))?;
        let column = position.x.saturating_sub(item.area.x);
        Some(item.label.key_at(column.into()))
    }
}

impl FooterItem {
    /// A finger on a touch screen is wide, so the column on each side of the item counts too.
    fn is_hit(&self, position: ScreenPosition) -> bool {
        let columns = self.area.x - 1..=self.area.right();
        position.y == self.area.y && columns.contains(&position.x)
    }
}

/// Places `hints` from the left of `room` until one does not fit. Skips any that has no key.
fn lay_out(hints: &[Hint], room: Rect, modes: &[Mode], cx: &Context) -> Vec<FooterItem> {
    let mut items = Vec::new();
    let mut x = room.x;
    for &(action, name) in hints {
        if !cx.supports(action) {
            continue;
        }
        let Some(label) = KeyLabel::for_action(action, modes) else {
            continue;
        };
        let width = (label.text.width() + " ".len() + name.width()) as u16;
        let area = Rect { x, width, ..room };
        if area.right() > room.right() {
            break;
        }
        items.push(FooterItem { label, name, area });
        x = area.right().saturating_add(GAP);
    }
    items
}
