//! Draws the cards of a puzzle's states, which `app::cards` has laid out.
//!
//! Begin with [`draw_cards`], which draws the lines and each card's words. `face` draws a board or
//! a row of values, at the largest scale with the `digits`.

mod digits;
mod face;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::maze_view::glyph;
use super::paint;
use super::skin::Skin;
use crate::present::scene::Role;
use crate::screen::app::cards::{CardLayout, CardScale, Fork, PlacedCard, footer_parts};
use crate::search::Place;
use crate::support::text::clipped;

/// Draws all of `layout`. The cards of the `cursors` are pointed out, and so are those `flagged`.
pub fn draw_cards(
    buf: &mut Buffer,
    layout: &CardLayout,
    cursors: &[Place],
    flagged: &[Place],
    skin: Skin,
) {
    let room = layout.room;
    if let Some((y, title)) = layout.divider {
        let row = Rect::new(room.x, y, room.width, 1);
        let rule = "─".repeat(room.width.into());
        paint::line(buf, row, Span::styled(rule, skin.faint()));
        let title = paint::spaced(title, room.width);
        paint::line(buf, row, Span::styled(title, Style::reset().bold()));
    }
    if let Some(at) = layout.arrow {
        put(buf, room, at.x, at.y, Span::styled("►", skin.muted()));
        put(buf, room, at.x - 1, at.y, Span::styled("─", skin.muted()));
    }
    for fork in &layout.forks {
        draw_fork(buf, fork, room, skin);
    }
    for placed in &layout.cards {
        face::draw(buf, placed, room, skin);
        draw_words(
            buf,
            placed,
            room,
            cursors.contains(&placed.card.place),
            skin,
        );
        draw_marks(
            buf,
            placed,
            room,
            flagged.contains(&placed.card.place),
            skin,
        );
    }
}

/// Writes one character, if it lies within `room`.
fn put(buf: &mut Buffer, room: Rect, x: u16, y: u16, character: Span<'_>) {
    paint::line(buf, Rect::new(x, y, 1, 1).intersection(room), character);
}

fn draw_fork(buf: &mut Buffer, fork: &Fork, room: Rect, skin: Skin) {
    let columns = &fork.child_columns;
    let (Some(&first), Some(&last)) = (columns.first(), columns.last()) else {
        return;
    };
    for x in first..=last {
        let is_parent = x == fork.parent_column;
        let symbol = match columns.contains(&x) {
            _ if first == last => "│",
            _ if x == first => "╭",
            _ if x == last => "╮",
            true if is_parent => "┼",
            true => "┬",
            false if is_parent => "┴",
            false => "─",
        };
        put(buf, room, x, fork.row, Span::styled(symbol, skin.muted()));
    }
}

/// Writes the heading and the footer. The cursor colours both.
fn draw_words(buf: &mut Buffer, placed: &PlacedCard, room: Rect, has_cursor: bool, skin: Skin) {
    let card = &placed.card;
    let area = placed.area;
    let is_quiet = placed.scale <= CardScale::Small && card.look.mark.is_none();
    let heading_style = if is_quiet || card.look.role == Role::Floor {
        Style::reset().patch(skin.muted())
    } else {
        Style::reset().bold()
    };
    let heading = Span::styled(clipped(&card.heading, area.width.into()), heading_style);
    let top_row = Rect { height: 1, ..area };
    let heading_area = paint::centred(top_row, heading.width() as u16, 1).intersection(room);
    paint::line(buf, heading_area, heading);

    let mut footer = Line::default();
    let parts = footer_parts(&card.footer, placed.scale);
    let count = parts.len();
    for (index, part) in parts.into_iter().enumerate() {
        // The last number is the one that ranks the state.
        let is_rank = index + 1 == count;
        let style = if is_rank {
            Style::new().bold()
        } else {
            Style::new()
        };
        footer.push_span(Span::styled(part.label, skin.muted()));
        footer.push_span(Span::styled(part.number, style));
    }
    let bottom_row = Rect::new(area.x, area.bottom() - 1, area.width, 1).intersection(room);
    paint::line(buf, bottom_row, footer.centered());
    if has_cursor {
        buf.set_style(heading_area.intersection(buf.area), skin.cursor());
        buf.set_style(bottom_row.intersection(buf.area), skin.cursor());
    }
}

/// Puts the step's mark to the left of the face. To its right go a flag, and `…` for children that
/// are left out.
fn draw_marks(buf: &mut Buffer, placed: &PlacedCard, room: Rect, is_flagged: bool, skin: Skin) {
    let face = placed.face_area();
    let look = placed.card.look;
    let symbol = glyph(look, skin);
    if symbol != ' ' {
        let mark = Span::styled(symbol.to_string(), skin.outline(look.role).bold());
        put(
            buf,
            room,
            face.x.saturating_sub(1),
            face.y + face.height / 2,
            mark,
        );
    }
    if placed.is_folded {
        let bottom = face.bottom().saturating_sub(1);
        put(
            buf,
            room,
            face.right(),
            bottom,
            Span::styled("…", skin.muted()),
        );
    }
    if is_flagged {
        put(
            buf,
            room,
            face.right(),
            face.y,
            Span::styled("◆", skin.cursor()),
        );
    }
}
