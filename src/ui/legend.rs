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
    /// What it is in mono, if not the looks' own glyph; or a sign that stands alone, with no looks.
    glyph: Option<char>,
    name: String,
}

impl Key {
    pub fn new(roles: impl IntoIterator<Item = Role>, name: impl Into<String>) -> Self {
        Self { looks: roles.into_iter().map(Look::of).collect(), glyph: None, name: name.into() }
    }

    pub fn terrain() -> Self {
        Self { looks: vec![Look::of_cell(5)], glyph: None, name: "cost".into() }
    }

    pub fn sign(sign: char, name: &str) -> Self {
        Self::new([], name).glyph(sign)
    }

    pub fn glyph(self, glyph: char) -> Self {
        Self { glyph: Some(glyph), ..self }
    }

    pub fn spans(self, skin: Skin) -> Vec<Span<'static>> {
        let columns = if self.looks.len() == 1 && !skin.is_mono() { 2 } else { 1 };
        let swatch = |&look: &Look| {
            let own = self.glyph.filter(|_| skin.is_mono());
            Span::styled(format!("{:columns$}", own.unwrap_or(glyph(look, skin))), skin.cell(look, 0))
        };
        let mut spans: Vec<Span<'_>> = self.looks.iter().map(swatch).collect();
        spans.dedup();
        spans.extend(self.glyph.filter(|_| self.looks.is_empty()).map(|sign| Span::raw(sign.to_string())));
        spans.push(Span::styled(format!(" {}", self.name), skin.muted()));
        spans
    }
}

/// As many of `keys` as fit in `row`.
pub fn draw(buf: &mut Buffer, row: Rect, keys: Vec<Key>, skin: Skin) {
    let row = paint::padded(row);
    paint::line(buf, row, paint::fitting(keys.into_iter().map(|key| key.spans(skin)), "  ", row.width));
}
