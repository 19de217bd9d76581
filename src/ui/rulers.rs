//! Coordinates along a maze's top and left, where its pane has room, so that "10,6" can be found.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::paint;
use super::skin::Skin;
use crate::app::camera::{Camera, Zoom};

pub fn draw(buf: &mut Buffer, camera: Camera, skin: Skin) {
    let Camera { zoom, window, room, area } = camera;
    let far = window.corner(window.columns, window.rows);
    let digits = |past_last: u32| past_last.max(2).saturating_sub(1).ilog10() as u16 + 1;
    let cell = camera.block_area(0, 0);
    if !matches!(zoom, Zoom::Numbers | Zoom::Blocks(_)) {
        return;
    }
    let every = if digits(far.x) < cell.width { 1 } else { 5 };
    for column in
        (0..window.columns).filter(|&column| area.y > room.y && window.corner(column, 0).x.is_multiple_of(every))
    {
        let x = camera.block_area(column, 0).x + (cell.width - 1) / 2;
        let label = Span::styled(window.corner(column, 0).x.to_string(), skin.muted());
        if usize::from(room.right() - x) >= label.width() {
            paint::line(buf, Rect::new(x, area.y - 1, room.right() - x, 1), label);
        }
    }
    // A number may borrow the pane's border, if it is only every fifth.
    let margin = area.x - room.x;
    let has_room = margin + u16::from(area.y > room.y) >= digits(far.y);
    let every = if margin >= digits(far.y) { 1 } else { 5 };
    for row in (0..window.rows).filter(|&row| has_room && window.corner(0, row).y.is_multiple_of(every)) {
        let (label, y) = (window.corner(0, row).y.to_string(), camera.block_area(0, row).y + (cell.height - 1) / 2);
        let right = area.x - u16::from(margin > digits(far.y));
        paint::line(
            buf,
            Rect::new(right.saturating_sub(label.len() as u16), y, label.len() as u16, 1),
            Span::styled(label, skin.muted()),
        );
    }
}
