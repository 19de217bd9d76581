//! Coordinates along a maze's edges, so that "10,6" can be found. With no margin they lie in the pane's border.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::paint;
use super::skin::Skin;
use crate::model::maze::Position;
use crate::screen::app::camera::Camera;

/// Whether the columns are numbered in the bottom border, which then has no room for anything else.
pub fn fill_bottom_border(camera: Camera) -> bool {
    camera.area.y == camera.room.y
}

/// It may lie on the cells' edge, and gives way to their marks and labels, so it comes after those.
pub fn draw(buf: &mut Buffer, camera: Camera, skin: Skin) {
    if !camera.area.is_empty() {
        columns(buf, camera, skin);
        rows(buf, camera, skin);
    }
}

fn digits(number: u32) -> u16 {
    number.max(1).ilog10() as u16 + 1
}

/// The round numbers of `cells` that are far enough apart, by the least stride that `suits`.
fn ticks(cells: std::ops::Range<u32>, suits: impl Fn(u32) -> bool) -> impl Iterator<Item = u32> {
    let mut strides = (0..5).flat_map(|power| [1, 2, 5].map(|first| first * 10u32.pow(power)));
    let stride = strides.find(|&stride| suits(stride)).unwrap_or(100_000);
    (cells.start.next_multiple_of(stride)..cells.end).step_by(stride as usize)
}

fn columns(buf: &mut Buffer, camera: Camera, skin: Skin) {
    let Camera {
        zoom,
        window,
        room,
        area,
    } = camera;
    let (cells, width) = (
        window.origin.x..window.corner(window.columns, 0).x,
        zoom.block().0,
    );
    let in_border = fill_bottom_border(camera);
    // In a border, the line between the numbers needs room too.
    let label =
        u32::from(digits(cells.end - 1)) + if in_border || window.scale > 1 { 3 } else { 1 };
    // Counting on in twos is no easier than in fives.
    for x in ticks(cells, |stride| {
        stride != 2 && stride * width >= label * window.scale
    }) {
        let Some(cell) = camera.area_of(Position::new(x, window.origin.y)) else {
            continue;
        };
        let (left, y) = (
            cell.x + (cell.width - 1) / 2,
            if in_border { room.bottom() } else { area.y - 1 },
        );
        if left + digits(x) <= room.right() {
            paint::line(
                buf,
                Rect::new(left, y, digits(x), 1),
                Span::styled(x.to_string(), Style::reset().patch(skin.muted())),
            );
        }
    }
}

fn rows(buf: &mut Buffer, camera: Camera, skin: Skin) {
    let Camera {
        zoom,
        window,
        room,
        area,
    } = camera;
    let (cells, half_rows) = (
        window.origin.y..window.corner(0, window.rows).y,
        zoom.block().1,
    );
    let (margin, widest) = (area.x - room.x, digits(cells.end - 1));
    let apart = match (margin >= widest, window.scale) {
        (true, 1) => 2,
        (true, _) => 4,
        (false, _) => 6,
    };
    // A row of characters is numbered by its upper half, and evenly.
    let suits = |stride: u32| {
        stride * half_rows >= apart * window.scale && (stride * half_rows).is_multiple_of(2)
    };
    for y in ticks(cells, suits) {
        let Some(cell) = camera.area_of(Position::new(window.origin.x, y)) else {
            continue;
        };
        let right = area.x - u16::from(margin > widest);
        let left = right
            .saturating_sub(digits(y))
            .max(room.x.saturating_sub(1));
        let label =
            Rect::new(left, cell.y + (cell.height - 1) / 2, digits(y), 1).intersection(buf.area);
        if label
            .positions()
            .any(|spot| !matches!(buf[spot].symbol(), " " | "▒" | "│"))
        {
            continue;
        }
        for (spot, digit) in label.positions().zip(y.to_string().chars()) {
            let style = if spot.x < area.x {
                Style::reset().patch(skin.muted())
            } else {
                skin.written_on(buf[spot].bg)
            };
            buf[spot].set_char(digit).set_style(style);
        }
    }
}
