//! Draws the legend under the panels: a swatch and a name for each key, wrapped into rows.

use super::display_list::{DisplayList, TextAlign, TextStyle};
use super::geometry::{PixelPoint, PixelRect};
use super::icons;
use crate::present::scene::Palette;
use crate::present::scene::legend::LegendKey;

/// The columns of text that a swatch and the space after it take.
const SWATCH_COLUMNS: u32 = 2;
/// The columns of text between two keys.
const GAP_COLUMNS: u32 = 2;

/// A key, with the column and the row of text at which it begins.
struct PlacedKey<'a> {
    key: &'a LegendKey,
    column: u32,
    row: u32,
}

/// How many rows `keys` need, if each row has `columns` characters.
pub fn row_count(keys: &[LegendKey], columns: u32) -> u32 {
    wrap(keys, columns).last().map_or(0, |last| last.row + 1)
}

pub fn draw(
    list: &mut DisplayList,
    keys: &[LegendKey],
    area: PixelRect,
    char_width: u32,
    palette: &Palette,
) {
    let style = TextStyle::new(char_width, palette.muted, TextAlign::Left);
    let swatch_side = char_width * 3 / 2;
    for PlacedKey { key, column, row } in wrap(keys, area.width / char_width) {
        let left = area.x + column * char_width;
        let middle = area.y + (2 * row + 1) * char_width;
        let swatch = PixelRect::square(left, middle - swatch_side / 2, swatch_side);
        draw_swatch(list, key, swatch, palette);
        let name_anchor = PixelPoint::new(left + SWATCH_COLUMNS * char_width, middle);
        list.text(name_anchor, style, &key.name);
    }
}

fn wrap(keys: &[LegendKey], columns: u32) -> Vec<PlacedKey<'_>> {
    let mut placed = Vec::new();
    let mut column = 0;
    let mut row = 0;
    for key in keys {
        let width = SWATCH_COLUMNS + key.name.len() as u32;
        if column > 0 && column + width > columns {
            column = 0;
            row += 1;
        }
        placed.push(PlacedKey { key, column, row });
        column += width + GAP_COLUMNS;
    }
    placed
}

/// Draws a vertical stripe for each of the key's colours, and its mark on top.
fn draw_swatch(list: &mut DisplayList, key: &LegendKey, swatch: PixelRect, palette: &Palette) {
    for (index, &look) in (0..).zip(&key.looks) {
        // Each stripe reaches the right edge, and the next covers the part that is not its own.
        let offset = swatch.width * index / key.looks.len() as u32;
        let stripe = PixelRect {
            x: swatch.x + offset,
            width: swatch.width - offset,
            ..swatch
        };
        list.fill(stripe, palette.look(look));
    }
    if let Some(mark) = key.mark()
        && let Some(&look) = key.looks.first()
    {
        list.push(icons::mark(mark, swatch, palette.look(look).text_colour()));
    }
}
