//! What the colours and glyphs mean.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::maze_view::glyph;
use super::paint;
use super::skin::Skin;
use crate::scene::{Look, Role};

/// One or more looks, such as the two ends of a ramp, and their meaning.
pub struct Key {
    looks: Vec<Look>,
    name: String,
}

impl Key {
    pub fn new(roles: impl IntoIterator<Item = Role>, name: impl Into<String>) -> Self {
        Self { looks: roles.into_iter().map(Look::of).collect(), name: name.into() }
    }

    pub fn terrain() -> Self {
        Self { looks: vec![Look::of_cell(5)], name: "cost".into() }
    }
}

/// As many of `keys` as fit in `row`.
pub fn draw(buf: &mut Buffer, row: Rect, keys: Vec<Key>, skin: Skin) {
    let row = paint::padded(row);
    let spans = |key: Key| {
        let columns = if key.looks.len() == 1 && !skin.is_mono() { 2 } else { 1 };
        let swatch = |&look: &Look| Span::styled(format!("{:columns$}", glyph(look, skin)), skin.cell(look, 0));
        let mut spans: Vec<Span<'_>> = key.looks.iter().map(swatch).collect();
        spans.dedup();
        spans.push(Span::styled(format!(" {}", key.name), skin.muted()));
        spans
    };
    paint::line(buf, row, paint::fitting(keys.into_iter().map(spans), "  ", row.width));
}
