//! Draws the face of a puzzle's state: a board of tiles, or a named tile for each variable. What the
//! last move changed is drawn in the colour of text, so it stands out under any role. Lengths are
//! in characters.

use unicode_width::UnicodeWidthStr;

use super::diagram_painter::{DiagramPainter, layer};
use crate::present::diagram::{DiagramPoint, Rect};
use crate::present::scene::{Palette, StateFace};

const TILE_SIDE: f64 = 3.0;
/// The space around each tile, and as much again around them all.
const TILE_INSET: f64 = 0.14;
const CORNER_RADIUS: f64 = 0.45;
const NUMBER_TEXT_SIZE: f64 = 1.1;
const VARIABLE_TEXT_SIZE: f64 = 0.8;
/// The room for the variables' names, above their tiles.
const VARIABLE_LINE_HEIGHT: f64 = 1.8;
/// A variable's tile has room for this many characters, and a longer number is written smaller.
const VARIABLE_COLUMNS: f64 = 4.0;
/// The space between a tile's edges and its number, both sides together.
const NUMBER_MARGIN: f64 = 0.7;
/// How far a tile's colour is from the background towards that of text, out of 255.
const TILE_MIX: u8 = 44;
const DIMMED_TILE_MIX: u8 = 20;

/// How strongly a face is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FaceStrength {
    Full,
    /// The search has dropped the state.
    Dimmed,
}

fn tile_width(face: &StateFace) -> f64 {
    match face.variables.iter().map(|name| name.width()).max() {
        Some(longest) => VARIABLE_COLUMNS.max(longest as f64 * VARIABLE_TEXT_SIZE + NUMBER_MARGIN),
        None => TILE_SIDE,
    }
}

fn names_height(face: &StateFace) -> f64 {
    if face.is_board() {
        0.0
    } else {
        VARIABLE_LINE_HEIGHT
    }
}

/// The width and the height of `face`, which are the same for all states of a puzzle.
pub fn size(face: &StateFace) -> DiagramPoint {
    DiagramPoint {
        x: face.columns as f64 * tile_width(face) + 2.0 * TILE_INSET,
        y: face.rows() as f64 * TILE_SIDE + names_height(face) + 2.0 * TILE_INSET,
    }
}

pub fn draw(
    painter: &mut DiagramPainter<'_>,
    centre: DiagramPoint,
    face: &StateFace,
    strength: FaceStrength,
    palette: &Palette,
) {
    let DiagramPoint { x, y } = size(face);
    let whole = Rect {
        centre,
        half_size: DiagramPoint {
            x: x / 2.0,
            y: y / 2.0,
        },
    };
    painter.rounded_box(whole, CORNER_RADIUS, &[layer(0.0, palette.background)]);
    let (text_colour, tile_mix) = match strength {
        FaceStrength::Full => (palette.text, TILE_MIX),
        FaceStrength::Dimmed => (palette.muted, DIMMED_TILE_MIX),
    };
    let width = tile_width(face);
    let left = whole.top_left().x + TILE_INSET;
    let top = whole.top_left().y + TILE_INSET;
    let column_centre = |column: usize| left + (column as f64 + 0.5) * width;
    for (column, name) in face.variables.iter().enumerate() {
        let centre = DiagramPoint {
            x: column_centre(column),
            y: top + VARIABLE_LINE_HEIGHT / 2.0,
        };
        painter.text(centre, VARIABLE_TEXT_SIZE, palette.muted, name);
    }
    for (index, tile) in face.tiles.iter().enumerate() {
        let Some(number) = tile.number else {
            continue;
        };
        let row = (index / face.columns) as f64;
        let rect = Rect {
            centre: DiagramPoint {
                x: column_centre(index % face.columns),
                y: top + names_height(face) + (row + 0.5) * TILE_SIDE,
            },
            half_size: DiagramPoint {
                x: width / 2.0,
                y: TILE_SIDE / 2.0,
            },
        };
        let (fill, number_colour) = if tile.has_changed {
            (text_colour, palette.background)
        } else {
            (palette.background.mix(palette.text, tile_mix), text_colour)
        };
        painter.rounded_box(rect, CORNER_RADIUS, &[layer(TILE_INSET, fill)]);
        let text = number.to_string();
        let text_size = NUMBER_TEXT_SIZE.min((width - NUMBER_MARGIN) / text.len() as f64);
        painter.text(rect.centre, text_size, number_colour, &text);
    }
}
