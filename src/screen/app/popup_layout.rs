//! Where a menu's rows and the progress bar go. The drawing and the mouse share this layout, so
//! any popup that gives a [`MenuView`] can be clicked.

use ratatui::layout::{Position as ScreenPosition, Rect};
use unicode_width::UnicodeWidthStr;

use super::chrome::{self, cut_top};
use super::event::Key;
use super::widgets::{MenuRow, MenuView};
use super::wording::Wording;
use crate::support::text::wrap;

/// The columns of a popup that its border and margins take.
pub const FRAME_COLUMNS: u16 = 4;
/// The rows of a popup that its border takes.
pub const FRAME_ROWS: u16 = 2;

const PROGRESS_WIDTH: u16 = 50;
const MENU_WIDTH: u16 = 50;
/// The width of the column of names, where the screen has the room.
const NAME_WIDTH: u16 = 20;
/// The radio button or the indent before a name, and the arrow or the gap after it.
const NAME_DECORATION_COLUMNS: u16 = 4;
/// The `‹ ` before the selected setting's value.
const ARROW_COLUMNS: u16 = 2;
/// An explanation gets at least this many rows, so that the box keeps its size as the text changes.
const MIN_EXPLANATION_ROWS: usize = 3;
const MIN_VISIBLE_LINES: usize = 3;

/// The box that shows a file being read: a bar, and how to cancel.
pub fn progress_area(screen: Rect) -> Rect {
    chrome::centred(chrome::body(screen), PROGRESS_WIDTH, 2 + FRAME_ROWS)
}

/// A row of a menu that is in view.
pub struct PlacedRow {
    /// The index among the menu's rows.
    pub index: usize,
    pub area: Rect,
}

/// A menu in the middle of the screen. If its rows do not all fit, they scroll to keep the selected
/// one in view.
pub struct MenuLayout {
    /// The box, with its border.
    pub area: Rect,
    pub rows: Vec<PlacedRow>,
    pub name_width: u16,
    pub explanation: Rect,
    pub has_rows_below: bool,
}

impl MenuLayout {
    pub fn new(menu: &MenuView, screen: Rect, wording: Wording) -> Self {
        let body = chrome::body(screen);
        let width = MENU_WIDTH.min(body.width);
        let columns = width.saturating_sub(FRAME_COLUMNS);
        let (Ok(explanation) | Err(explanation)) = &menu.explanation;
        let explanation = wording.apply(explanation);
        let explanation_rows = wrap(&explanation, columns).len().max(MIN_EXPLANATION_ROWS);
        // An empty line parts the explanation from the rows.
        let other_rows = usize::from(FRAME_ROWS) + 1 + explanation_rows;

        let lines = lines_of(menu);
        let room = usize::from(body.height).saturating_sub(other_rows);
        let visible_count = room.max(MIN_VISIBLE_LINES).min(lines.len());
        let selected_line = lines.iter().position(|&line| line == Some(menu.selected));
        let first_visible = (selected_line.unwrap_or(0) + 1).saturating_sub(visible_count);

        let height = u16::try_from(visible_count + other_rows).unwrap_or(u16::MAX);
        let area = chrome::centred(body, width, height);
        let mut rest = chrome::text_area(area);
        let mut rows = Vec::new();
        for &line in lines.iter().skip(first_visible).take(visible_count) {
            let area = cut_top(&mut rest, 1);
            if let Some(index) = line {
                rows.push(PlacedRow { index, area });
            }
        }
        cut_top(&mut rest, 1);
        Self {
            area,
            rows,
            name_width: name_width(menu, width),
            explanation: rest,
            has_rows_below: first_visible + visible_count < lines.len(),
        }
    }

    /// The keys that a click stands for: the arrows that lead to the row, and the key that acts on
    /// it. A click outside the box closes the menu.
    pub fn keys_at(&self, menu: &MenuView, position: ScreenPosition) -> Vec<Key> {
        if !self.area.contains(position) {
            return vec![Key::Esc];
        }
        if self.has_rows_below && position.y + 1 == self.area.bottom() {
            let last_in_view = self.rows.last().map_or(0, |row| row.index);
            let target = (last_in_view + self.rows.len()).min(menu.rows.len() - 1);
            return arrows_between(menu.selected, target);
        }
        let Some(row) = self.rows.iter().find(|row| row.area.y == position.y) else {
            return Vec::new();
        };
        let mut keys = arrows_between(menu.selected, row.index);
        let is_selected = row.index == menu.selected;
        let value_start = row.area.x + self.name_width;
        let is_on_left_arrow = (value_start - 1..value_start + ARROW_COLUMNS).contains(&position.x);
        match menu.rows[row.index] {
            MenuRow::Choice { .. } | MenuRow::Link { .. } => keys.push(Key::Enter),
            MenuRow::Setting { .. } if is_selected && is_on_left_arrow => keys.push(Key::Left),
            // A first click on a setting's name shows what the setting means.
            MenuRow::Setting { .. } if !is_selected && position.x < value_start => {}
            MenuRow::Setting { .. } => keys.push(Key::Right),
        }
        keys
    }
}

/// The index of the row on each line. An empty line sets the choices apart from the other rows.
fn lines_of(menu: &MenuView) -> Vec<Option<usize>> {
    let is_choice = |index: usize| matches!(menu.rows[index], MenuRow::Choice { .. });
    let mut lines = Vec::new();
    for index in 0..menu.rows.len() {
        if index > 0 && is_choice(index) != is_choice(index - 1) {
            lines.push(None);
        }
        lines.push(Some(index));
    }
    lines
}

/// A narrow menu gives its names only the columns that they need.
fn name_width(menu: &MenuView, menu_width: u16) -> u16 {
    if menu_width == MENU_WIDTH {
        return NAME_WIDTH;
    }
    let widths = menu.rows.iter().map(|row| match row {
        MenuRow::Choice { name, .. } | MenuRow::Setting { name, .. } => name.width(),
        MenuRow::Link { name, .. } => name.width() + 1,
    });
    let widest = widths.max().unwrap_or(0) as u16;
    (widest + NAME_DECORATION_COLUMNS).min(NAME_WIDTH)
}

fn arrows_between(from: usize, to: usize) -> Vec<Key> {
    let arrow = if to < from { Key::Up } else { Key::Down };
    vec![arrow; from.abs_diff(to)]
}
