//! Draws coordinates along a maze's edges, so that a cell such as `10,6` can be found.
//!
//! The numbers go above and to the left of the maze. Where the maze leaves no margin, the columns
//! are numbered in the pane's bottom border, and the rows over its left border and the first cells.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::paint;
use super::skin::Skin;
use crate::model::maze::Position;
use crate::screen::app::camera::Camera;
use crate::search::CellNames;

/// The interval between numbers if no smaller one suits.
const MAX_INTERVAL: u32 = 100_000;

/// Whether the columns are numbered in the bottom border, which then has no room for anything else.
pub fn uses_bottom_border(camera: Camera) -> bool {
    camera.area.y == camera.room.y
}

/// Draws both rulers. Call this after drawing marks and labels, because a number gives way to
/// those.
pub fn draw(buf: &mut Buffer, camera: Camera, names: CellNames, skin: Skin) {
    if !camera.area.is_empty() {
        number_columns(buf, camera, skin);
        number_rows(buf, camera, names, skin);
    }
}

fn number_columns(buf: &mut Buffer, camera: Camera, skin: Skin) {
    let window = camera.window;
    let in_view = window.origin.x..window.corner(window.columns, 0).x;
    let is_in_border = uses_bottom_border(camera);
    let y = if is_in_border {
        camera.room.bottom()
    } else {
        camera.area.y - 1
    };

    // In a border, the line between the numbers needs room too.
    let gap = if is_in_border || window.scale > 1 {
        3
    } else {
        1
    };
    let min_columns_apart = u32::from(digit_count(in_view.end - 1)) + gap;
    let block_columns = camera.zoom.block_size().columns;
    // Counting on in twos is no easier than in fives.
    let suits = |interval: u32| {
        interval != 2 && interval * block_columns >= min_columns_apart * window.scale
    };

    for column in ticks(in_view, suits) {
        let Some(cell) = camera.area_of(Position::new(column, window.origin.y)) else {
            continue;
        };
        let x = cell.x + (cell.width - 1) / 2;
        let width = digit_count(column);
        if x + width <= camera.room.right() {
            let number = Span::styled(column.to_string(), margin_style(skin));
            paint::line(buf, Rect::new(x, y, width, 1), number);
        }
    }
}

fn number_rows(buf: &mut Buffer, camera: Camera, names: CellNames, skin: Skin) {
    let window = camera.window;
    let in_view = names.row_numbers(window.origin.y..window.corner(0, window.rows).y);
    let margin = camera.area.x - camera.room.x;
    let max_digits = digit_count(in_view.end.saturating_sub(1));

    // Numbers that cover cells are kept the farthest apart.
    let min_half_rows_apart = if margin < max_digits {
        6
    } else if window.scale > 1 {
        4
    } else {
        2
    };
    let block_half_rows = camera.zoom.block_size().half_rows;
    // The numbers are a whole number of rows apart, so that each belongs to an upper half block.
    let suits = |interval: u32| {
        let half_rows = interval * block_half_rows;
        half_rows >= min_half_rows_apart * window.scale && half_rows.is_multiple_of(2)
    };
    let gap = if margin > max_digits { 1 } else { 0 };
    let right = camera.area.x - gap;
    let left_border = camera.room.x.saturating_sub(1);

    for number in ticks(in_view, suits) {
        let row = names.row_number(number);
        let Some(cell) = camera.area_of(Position::new(window.origin.x, row)) else {
            continue;
        };
        let width = digit_count(number);
        let x = right.saturating_sub(width).max(left_border);
        let y = cell.y + (cell.height - 1) / 2;
        let area = Rect::new(x, y, width, 1).intersection(buf.area);
        write_row_number(buf, area, number, camera, skin);
    }
}

/// Writes `row` in `area`, unless that would cover more than floor, wall and border.
fn write_row_number(buf: &mut Buffer, area: Rect, row: u32, camera: Camera, skin: Skin) {
    let is_clear = area
        .positions()
        .all(|position| matches!(buf[position].symbol(), " " | "▒" | "│"));
    if !is_clear {
        return;
    }
    for (position, digit) in area.positions().zip(row.to_string().chars()) {
        let style = if position.x < camera.area.x {
            margin_style(skin)
        } else {
            skin.text_on(buf[position].bg)
        };
        buf[position].set_char(digit).set_style(style);
    }
}

/// The coordinates to number: the multiples of the smallest of 1, 2, 5, 10, 20 and so on that
/// `suits`.
fn ticks(in_view: Range<u32>, suits: impl Fn(u32) -> bool) -> impl Iterator<Item = u32> {
    let interval = (0..MAX_INTERVAL.ilog10())
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)))
        .find(|&interval| suits(interval))
        .unwrap_or(MAX_INTERVAL);
    (in_view.start.next_multiple_of(interval)..in_view.end).step_by(interval as usize)
}

fn digit_count(number: u32) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

fn margin_style(skin: Skin) -> Style {
    Style::reset().patch(skin.muted())
}
