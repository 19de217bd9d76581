//! Lays out the help popup: the active keys under their headings, in up to three columns.

use ratatui::layout::{Position as ScreenPosition, Rect};

use super::binding::Binding;
use super::label::KeyLabel;
use super::lookup::active_bindings;
use super::mode::Mode;
use super::tasks::group_by_task;
use crate::screen::app::chrome;
use crate::screen::app::context::Context;
use crate::screen::app::event::Key;

const MAX_COLUMNS: u16 = 3;
/// The part of a column's width that is for the key.
const KEY_WIDTH: usize = 11;
const NARROW_KEY_WIDTH: usize = 6;
/// One more column is used only when each would otherwise have more lines than this.
const LINES_PER_COLUMN: usize = 12;
/// The popup's border at both sides, and a margin at the left.
const FRAME_WIDTH: u16 = 3;
/// The popup's border at the top and the bottom.
const FRAME_HEIGHT: u16 = 2;
/// With less of the screen than this beside it, the popup takes the full width, as a sliver of the
/// screen would only be clutter.
const MIN_SPARE_WIDTH: u16 = 8;

/// One line of a column of the help.
#[derive(Clone, Copy)]
pub enum HelpLine {
    Heading(&'static str),
    Keys(&'static Binding),
}

/// The help for one screen, laid out.
pub struct HelpPage {
    pub columns: Vec<Vec<HelpLine>>,
    /// The modes that the page describes.
    pub modes: Vec<Mode>,
    /// The popup, with its border.
    pub area: Rect,
}

impl HelpPage {
    /// The width of a column: a key and its description.
    pub const COLUMN_WIDTH: u16 = 38;

    /// The columns before the description of `binding`. A narrow popup has none to spare for lining
    /// the descriptions up with those of the longest keys.
    pub fn key_width(&self, binding: &Binding) -> usize {
        if self.area.width >= Self::COLUMN_WIDTH + FRAME_WIDTH {
            KEY_WIDTH
        } else {
            NARROW_KEY_WIDTH.max(binding.label().chars().count() + 1)
        }
    }

    pub fn new(modes: &[Mode], cx: &Context) -> Self {
        let lines = help_lines(modes, cx);
        let columns_that_fit = cx.screen.width.saturating_sub(FRAME_WIDTH) / Self::COLUMN_WIDTH;
        let columns_needed = lines.len().div_ceil(LINES_PER_COLUMN);
        let count = usize::from(columns_that_fit.clamp(1, MAX_COLUMNS)).min(columns_needed);
        let columns = split_into_columns(&lines, count);
        Self {
            area: popup_area(&columns, cx.screen),
            columns,
            modes: modes.into(),
        }
    }

    /// The key that a click at `position` stands for, with the page scrolled by `scroll` lines.
    pub fn key_at(&self, position: ScreenPosition, scroll: u16) -> Option<Key> {
        let text_area = chrome::text_area(self.area);
        if !text_area.contains(position) {
            return None;
        }
        let x = position.x - text_area.x;
        let row = position.y - text_area.y + scroll.min(self.max_scroll());
        let column = self.columns.get(usize::from(x / Self::COLUMN_WIDTH))?;
        let HelpLine::Keys(binding) = column.get(usize::from(row))? else {
            return None;
        };
        let &(first_key, _) = binding.keys.first()?;
        let label = KeyLabel::for_binding(binding, first_key);
        let offset = usize::from(x % Self::COLUMN_WIDTH);
        Some(match offset.checked_sub(self.key_width(binding)) {
            Some(offset) => label.key_in_description(&binding.help(&self.modes), offset),
            None => label.key_at(offset),
        })
    }

    /// How many lines do not fit in the popup.
    pub fn max_scroll(&self) -> u16 {
        full_height(&self.columns).saturating_sub(self.area.height)
    }
}

/// The active bindings that the host supports, with a heading before those of each task.
fn help_lines(modes: &[Mode], cx: &Context) -> Vec<HelpLine> {
    let mut bindings: Vec<&Binding> = Vec::new();
    for binding in active_bindings(modes) {
        let is_supported = binding.keys.iter().all(|&(_, action)| cx.supports(action));
        // One key each is enough for "help" and "quit".
        let is_repeat =
            binding.mode == Mode::Always && bindings.iter().any(|other| other.help == binding.help);
        if is_supported && !is_repeat {
            bindings.push(binding);
        }
    }
    let mut lines = Vec::new();
    for group in group_by_task(bindings, modes) {
        lines.push(HelpLine::Heading(group.title));
        lines.extend(group.bindings.into_iter().map(HelpLine::Keys));
    }
    lines
}

/// Shares `lines` evenly among `count` columns, but never ends a column with a heading.
fn split_into_columns(lines: &[HelpLine], count: usize) -> Vec<Vec<HelpLine>> {
    let mut columns = Vec::new();
    let mut rest = lines;
    for columns_left in (1..=count).rev() {
        let mut length = rest.len().div_ceil(columns_left);
        if let Some(HelpLine::Heading(_)) = rest[..length].last() {
            length -= 1;
        }
        let (column, after) = rest.split_at(length);
        columns.push(column.to_vec());
        rest = after;
    }
    columns
}

/// The height of a popup that would show every line.
fn full_height(columns: &[Vec<HelpLine>]) -> u16 {
    let longest = columns.iter().map(Vec::len).max().unwrap_or(0);
    longest as u16 + FRAME_HEIGHT
}

/// Centres the popup in the screen above the footer.
fn popup_area(columns: &[Vec<HelpLine>], screen: Rect) -> Rect {
    let mut width = columns.len() as u16 * HelpPage::COLUMN_WIDTH + FRAME_WIDTH;
    if width + MIN_SPARE_WIDTH > screen.width {
        width = screen.width;
    }
    let rows_above_footer = screen.height.saturating_sub(1);
    let height = full_height(columns).min(rows_above_footer);
    let x = (screen.width - width) / 2;
    let y = (rows_above_footer - height) / 2;
    Rect::new(x, y, width, height)
}
