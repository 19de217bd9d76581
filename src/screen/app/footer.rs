//! Lays out the keys in the bottom row. The drawing and the mouse share this layout, so that a
//! click on a key can stand for pressing it.
//!
//! However narrow the screen, the footer keeps the way back, the way on and the help, which lists
//! every other key. So no screen is a dead end for a user who has no keyboard.

use ratatui::layout::{Margin, Position as ScreenPosition, Rect};
use unicode_width::UnicodeWidthStr;

use super::chrome;
use super::context::Context;
use super::event::Key;
use super::keys::{Action, Hint, KeyLabel, Mode};

/// The columns between two items.
const GAP: u16 = 2;
/// A footer narrower than this leaves out the key that quits, and passes over a hint that does not
/// fit for a later one that does.
const MIN_FULL_WIDTH: u16 = 60;

/// The items of the footer, from left to right.
#[derive(Default)]
pub struct Footer {
    pub items: Vec<FooterItem>,
}

/// A key and what it does, such as `z zoom`.
pub struct FooterItem {
    pub label: KeyLabel,
    pub name: &'static str,
    /// Whether the key is shown before the name. An essential item does without, if it must.
    pub shows_key: bool,
    pub area: Rect,
    /// Whether the item is the way back or the way on.
    is_essential: bool,
}

impl Footer {
    /// Puts `help` and the key that quits at the right, and as many `hints` as fit at the left.
    pub fn new(hints: &[Hint], help: Option<Hint>, modes: &[Mode], cx: &Context) -> Self {
        let row = chrome::footer_row(cx.screen).inner(Margin::new(1, 0));
        let is_narrow = row.width < MIN_FULL_WIDTH;

        let mut right_hints = Vec::from_iter(help);
        if !is_narrow {
            right_hints.push((Action::Quit, "quit"));
        }
        let mut right_items = items_for(&right_hints, modes, cx);
        let right_width = total_width(&right_items);
        place(&mut right_items, row, row.right() - right_width);

        let room = match right_width {
            0 => row.width,
            _ => row.width.saturating_sub(right_width + GAP),
        };
        let mut items = fitting(items_for(hints, modes, cx), room, is_narrow);
        place(&mut items, row, row.x);
        items.append(&mut right_items);
        Self { items }
    }

    /// The key that a click at `position` stands for.
    pub fn key_at(&self, position: ScreenPosition) -> Option<Key> {
        let item = self.items.iter().find(|item| item.is_hit(position))?;
        let column = usize::from(position.x.saturating_sub(item.area.x));
        let key = match column.checked_sub(item.name_offset()) {
            Some(column) => item.label.key_in_description(item.name, column),
            None => item.label.key_at(column),
        };
        Some(key)
    }
}

impl FooterItem {
    /// The columns before the name.
    fn name_offset(&self) -> usize {
        if self.shows_key {
            self.label.text.width() + " ".len()
        } else {
            0
        }
    }

    fn width(&self) -> u16 {
        (self.name_offset() + self.name.width()) as u16
    }

    /// A finger on a touch screen is wide, so the column on each side of the item counts too.
    fn is_hit(&self, position: ScreenPosition) -> bool {
        let columns = self.area.x - 1..=self.area.right();
        position.y == self.area.y && columns.contains(&position.x)
    }
}

/// An item, not yet placed, for each of `hints` that has a key.
fn items_for(hints: &[Hint], modes: &[Mode], cx: &Context) -> Vec<FooterItem> {
    let mut items = Vec::new();
    let mut is_after_back = false;
    for &(action, name) in hints {
        is_after_back |= action == Action::Back;
        let is_essential = match action {
            Action::Back | Action::TurnNote(_) => true,
            // Where Enter is the way on, a screen ranks it above the way back.
            Action::Confirm => !is_after_back,
            _ => false,
        };
        if cx.supports(action)
            && let Some(label) = KeyLabel::for_action(action, modes)
        {
            items.push(FooterItem {
                label,
                name,
                shows_key: true,
                area: Rect::ZERO,
                is_essential,
            });
        }
    }
    items
}

/// The essential items, and as many of the others as then fit in `room` columns, in their order.
fn fitting(mut items: Vec<FooterItem>, room: u16, is_narrow: bool) -> Vec<FooterItem> {
    let essential_width =
        |items: &[FooterItem]| total_width(items.iter().filter(|item| item.is_essential));
    if essential_width(&items) > room {
        items.retain(|item| item.is_essential);
        for item in &mut items {
            item.shows_key = false;
        }
        while total_width(&items) > room {
            items.pop();
        }
        return items;
    }

    // Each item is charged for a gap, and the last one needs none.
    let reserved = items.iter().filter(|item| item.is_essential);
    let reserved_width: u16 = reserved.map(|item| item.width() + GAP).sum();
    let mut spare = room + GAP - reserved_width;
    let mut kept = Vec::new();
    for item in items {
        if item.is_essential {
            kept.push(item);
        } else if let Some(left) = spare.checked_sub(item.width() + GAP) {
            spare = left;
            kept.push(item);
        } else if !is_narrow {
            spare = 0;
        }
    }
    kept
}

/// The columns of `items` and the gaps between them.
fn total_width<'a>(items: impl IntoIterator<Item = &'a FooterItem>) -> u16 {
    let with_gaps: u16 = items.into_iter().map(|item| item.width() + GAP).sum();
    with_gaps.saturating_sub(GAP)
}

/// Puts `items` side by side in `row`, from column `x` on.
fn place(items: &mut [FooterItem], row: Rect, mut x: u16) {
    for item in items {
        let width = item.width();
        item.area = Rect { x, width, ..row };
        x = item.area.right().saturating_add(GAP);
    }
}
