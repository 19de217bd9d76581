//! Draws the cells of a board that is near enough to be played. With half blocks, the rocks, the
//! player, the goals and a crash are little pictures. Without them, they are glyphs.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::roles::{PLAYER, SHORTEST};
use crate::model::maze::Direction;
use crate::present::scene::{Look, MazePicture, Role};
use crate::screen::app::Appearance;
use crate::screen::ui::maze_view::{MazeView, arrow, glyph};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;

/// A cell of up to this many rows gets the small bitmap.
const MAX_SMALL_ROWS: u16 = 3;

// Tints are out of 255. Cells alternate between two, as on a chessboard, so they can be counted.
const EVEN_CELL_TINT: u8 = 1;
const ODD_CELL_TINT: u8 = 12;
const HIGHLIGHT_TINT: u8 = 50;

/// Square rows of pixels: `#` is the role's colour, `+` a highlight, `o` the colour of text on the
/// role's, and a space the background.
type Bitmap = &'static [&'static str];

/// One picture in two sizes.
struct Sprite {
    small: Bitmap,
    large: Bitmap,
}

#[rustfmt::skip]
const ROCK_SPRITE: Sprite = Sprite {
    small: &[
        "    ",
        " +# ",
        "+###",
        "####",
    ],
    large: &[
        "        ",
        "  +++   ",
        " ++###  ",
        " +##### ",
        "+#######",
        "########",
        "########",
        " ###### ",
    ],
};

#[rustfmt::skip]
const PLAYER_SPRITE: Sprite = Sprite {
    small: &[
        " ## ",
        "####",
        "####",
        "#  #",
    ],
    large: &[
        "  ####  ",
        " ###### ",
        "##o##o##",
        "########",
        "#o####o#",
        "##oooo##",
        " ###### ",
        "  ####  ",
    ],
};

#[rustfmt::skip]
const GOAL_SPRITE: Sprite = Sprite {
    small: &[
        "#o#o",
        "o#o#",
        "#o#o",
        "o#o#",
    ],
    large: &[
        "##oo##oo",
        "##oo##oo",
        "oo##oo##",
        "oo##oo##",
        "##oo##oo",
        "##oo##oo",
        "oo##oo##",
        "oo##oo##",
    ],
};

#[rustfmt::skip]
const CRASH_SPRITE: Sprite = Sprite {
    small: &[
        "#  #",
        " ## ",
        " ## ",
        "#  #",
    ],
    large: &[
        "##    ##",
        "###  ###",
        " ###### ",
        "  ####  ",
        "  ####  ",
        " ###### ",
        "###  ###",
        "##    ##",
    ],
};

fn sprite_of(role: Role) -> Option<Sprite> {
    match role {
        Role::Wall => Some(ROCK_SPRITE),
        PLAYER => Some(PLAYER_SPRITE),
        Role::End => Some(GOAL_SPRITE),
        Role::Mistake => Some(CRASH_SPRITE),
        _ => None,
    }
}

/// Draws every cell in view. `advice` is a second picture, with the shortest way or the hint.
pub fn draw(buf: &mut Buffer, view: MazeView<'_>, advice: &MazePicture, appearance: Appearance) {
    let skin = view.skin;
    let looks = view.picture.looks().iter().zip(advice.looks());
    for (at, (full_look, advised)) in view.camera.window.corners().zip(looks) {
        let Some(area) = view.camera.area_of(at) else {
            continue;
        };
        // Terrain is plain floor in this game.
        let look = Look {
            arrow: full_look.arrow,
            ..Look::of(full_look.role)
        };
        let is_odd = (at.x + at.y) % 2 == 1;
        let tint = if is_odd {
            ODD_CELL_TINT
        } else {
            EVEN_CELL_TINT
        };
        match sprite_of(look.role) {
            Some(sprite) if appearance.has_half_blocks() && area.height > 1 => {
                draw_sprite(buf, area, &sprite, look, tint, skin);
            }
            Some(_) => draw_in_glyphs(buf, area, look, skin),
            None => {
                draw_open_cell(buf, area, look, tint, skin);
                if advised.role == SHORTEST
                    && let Some(direction) = advised.arrow
                {
                    draw_advice(buf, area, direction, skin);
                }
            }
        }
    }
}

fn draw_sprite(buf: &mut Buffer, area: Rect, sprite: &Sprite, look: Look, tint: u8, skin: Skin) {
    // A crash is drawn on the rock that was hit.
    let background_role = if look.role == Role::Mistake {
        Role::Wall
    } else {
        Role::Floor
    };
    let background = skin.cell(Look::of(background_role), tint);
    let is_small = area.height <= MAX_SMALL_ROWS;
    let bitmap = if is_small { sprite.small } else { sprite.large };
    draw_bitmap(buf, area, bitmap, look, background, skin);
    // The small bitmap has too few pixels for eyes.
    if look.role == PLAYER && is_small {
        paint::line(buf, middle(area), Span::styled("••", skin.cell(look, 0)));
    }
}

/// Scales `bitmap` to `area` by nearest neighbour, with two pixels in each character.
fn draw_bitmap(
    buf: &mut Buffer,
    area: Rect,
    bitmap: Bitmap,
    look: Look,
    background: Style,
    skin: Skin,
) {
    let plain = skin.cell(look, 0);
    let highlight = skin.cell(look, HIGHLIGHT_TINT);
    // A cell is as many half rows high as it is columns wide, so both axes scale alike.
    let side = usize::from(area.width);
    let source_index = |pixel: u16| (2 * usize::from(pixel) + 1) * bitmap.len() / (2 * side);
    let colour_at = |x: u16, y: u16| -> Color {
        let colour = match bitmap[source_index(y)].as_bytes()[source_index(x)] {
            b'#' => plain.bg,
            b'+' => highlight.bg,
            b'o' => plain.fg,
            _ => background.bg,
        };
        colour.unwrap_or_default()
    };
    for position in area.positions() {
        let x = position.x - area.x;
        let y = 2 * (position.y - area.y);
        let upper = colour_at(x, y);
        let lower = colour_at(x, y + 1);
        if let Some(cell) = buf.cell_mut(position) {
            cell.set_char(if upper == lower { ' ' } else { '▀' })
                .set_fg(upper)
                .set_bg(lower);
        }
    }
}

/// Draws a rock, the player, a goal or a crash where there is no room or no colour for its sprite.
fn draw_in_glyphs(buf: &mut Buffer, area: Rect, look: Look, skin: Skin) {
    if look.role == PLAYER {
        fill(buf, area, ' ', solid_style(PLAYER, skin));
        paint::line(buf, middle(area), "oo");
        return;
    }
    let symbol = match look.role {
        Role::End => '$',
        Role::Mistake => 'X',
        _ => glyph(look, skin),
    };
    fill(buf, area, symbol, skin.cell(look, 0));
}

/// Draws floor, or a cell of the player's trail.
fn draw_open_cell(buf: &mut Buffer, area: Rect, look: Look, tint: u8, skin: Skin) {
    fill(buf, area, glyph(look, skin), skin.cell(look, tint));
    // Without colour there are no tints, so a dot marks each cell of floor.
    let centre_symbol = if skin.is_mono() {
        (look.role == Role::Floor).then_some('·')
    } else {
        look.arrow.map(arrow)
    };
    if let Some(symbol) = centre_symbol {
        paint::line(buf, middle(area), symbol.to_string());
    }
}

/// Draws a move of the shortest way in the middle of its cell, so that a trail shows round it.
fn draw_advice(buf: &mut Buffer, area: Rect, direction: Direction, skin: Skin) {
    let patch = match area.height {
        1 => Rect { width: 1, ..area },
        2 | 3 => middle(area),
        rows => paint::centred(area, 2 * (rows - 2), rows - 2),
    };
    fill(buf, patch, ' ', solid_style(SHORTEST, skin));
    paint::line(buf, middle(area), arrow(direction).to_string());
}

/// The style of a patch of `role` that stands out, even without colour.
fn solid_style(role: Role, skin: Skin) -> Style {
    if skin.is_mono() {
        skin.chip(role).reversed()
    } else {
        skin.chip(role)
    }
}

/// The two characters in the middle of a cell.
fn middle(area: Rect) -> Rect {
    let x = area.x + (area.width - 1) / 2;
    let y = area.y + (area.height - 1) / 2;
    Rect::new(x, y, 2, 1).intersection(area)
}

fn fill(buf: &mut Buffer, area: Rect, symbol: char, style: Style) {
    let row = Span::styled(symbol.to_string().repeat(area.width.into()), style);
    paint::lines(buf, area, std::iter::repeat(row.into()));
}
