//! Draws a legend in one row, trying ever tighter spacings until the legend fits.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::maze_view::glyph;
use super::paint;
use super::skin::Skin;
use crate::model::maze::FLOOR;
pub use crate::present::scene::legend::LegendKey;
use crate::present::scene::{Look, Role};

/// Stands for the keys that have no room.
const ELLIPSIS: &str = " …";
const ELLIPSIS_COLUMNS: u16 = 2;

/// How much room each key of a legend takes.
#[derive(Clone, Copy)]
struct LegendSpacing {
    has_full_names: bool,
    /// The width of a swatch of one colour.
    swatch_columns: usize,
    gap: &'static str,
}

const FULL: LegendSpacing = LegendSpacing {
    has_full_names: true,
    swatch_columns: 2,
    gap: "  ",
};
const SHORT_NAMES: LegendSpacing = LegendSpacing {
    has_full_names: false,
    ..FULL
};
const NARROW_SWATCHES: LegendSpacing = LegendSpacing {
    swatch_columns: 1,
    ..SHORT_NAMES
};
const TIGHTEST: LegendSpacing = LegendSpacing {
    gap: " ",
    ..NARROW_SWATCHES
};

/// Draws `keys`, which have the colours before the marks. The last keys are left out if even the
/// tightest spacing has no room for all.
pub fn draw(buf: &mut Buffer, row: Rect, mut keys: Vec<LegendKey>, skin: Skin) {
    if skin.is_mono() {
        keys.retain(is_needed_in_mono);
    }
    let row = paint::padded(row);
    paint::line(buf, row, fitted_line(&keys, row.width, skin));
}

/// The sample of `role`, and a space.
pub fn swatch(role: Role, skin: Skin) -> Vec<Span<'static>> {
    key_spans(&LegendKey::new([role], ""), FULL, skin)
}

/// Without colour an end shows its label, and a searched cell has one glyph whatever it costs, so
/// neither needs a key.
fn is_needed_in_mono(key: &LegendKey) -> bool {
    let is_needless =
        |look: &Look| look.role == Role::End || (look.role != Role::Floor && look.terrain > FLOOR);
    key.symbol.is_some() || !key.looks.iter().all(is_needless)
}

fn fitted_line(keys: &[LegendKey], columns: u16, skin: Skin) -> Line<'static> {
    for spacing in [FULL, SHORT_NAMES, NARROW_SWATCHES, TIGHTEST] {
        let line = join_keys(keys, spacing, u16::MAX, skin);
        if line.width() <= columns.into() {
            return line;
        }
    }
    // Some keys must go. The gaps are only narrowed if a colour would otherwise be among them.
    let room = columns.saturating_sub(ELLIPSIS_COLUMNS);
    let colour_count = keys
        .iter()
        .take_while(|key| key.mark().is_none() && !key.looks.is_empty())
        .count();
    let colours = join_keys(&keys[..colour_count], NARROW_SWATCHES, u16::MAX, skin);
    let spacing = if colours.width() <= room.into() {
        NARROW_SWATCHES
    } else {
        TIGHTEST
    };
    join_keys(keys, spacing, room, skin) + Span::styled(ELLIPSIS, skin.muted())
}

/// As many of `keys` as fit in `columns`.
fn join_keys(
    keys: &[LegendKey],
    spacing: LegendSpacing,
    columns: u16,
    skin: Skin,
) -> Line<'static> {
    let groups = keys.iter().map(|key| key_spans(key, spacing, skin));
    paint::join_fitting(groups, spacing.gap, columns)
}

/// A key's swatches or symbol, and then its name.
fn key_spans(key: &LegendKey, spacing: LegendSpacing, skin: Skin) -> Vec<Span<'static>> {
    let columns = if key.looks.len() == 1 && !skin.is_mono() {
        spacing.swatch_columns
    } else {
        1
    };
    let mut spans = Vec::new();
    for &look in &key.looks {
        let symbol = key.symbol.unwrap_or(glyph(look, skin));
        spans.push(Span::styled(
            format!("{symbol:columns$}"),
            skin.cell(look, 0),
        ));
    }
    spans.dedup();
    if key.looks.is_empty()
        && let Some(symbol) = key.symbol
    {
        spans.push(Span::raw(symbol.to_string()));
    }
    let name = match key.short_name {
        Some(short_name) if !spacing.has_full_names => short_name,
        _ => &key.name,
    };
    spans.push(Span::styled(format!(" {name}"), skin.muted()));
    spans
}
