//! The cells of a board that is near enough to be played: little pictures where there are half blocks to draw
//! them with, and glyphs elsewhere.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::board::{PLAYER, SHORTEST};
use crate::present::scene::{Look, Picture, Role};
use crate::screen::app::Appearance;
use crate::screen::ui::maze_view::{MazeView, arrow, glyph};
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;

/// Rows of pixels: `#` is the role's colour, `+` a tint of it, `o` its ink, and a space the ground.
type Sprite = &'static [&'static str];

/// Each in a small and a large size.
#[rustfmt::skip]
const fn sprites(role: Role) -> Option<[Sprite; 2]> {
    Some(match role {
        Role::Wall => [
            &["    ", " +# ", "+###", "####"],
            &["        ", "  +++   ", " ++###  ", " +##### ", "+#######", "########", "########", " ###### "],
        ],
        PLAYER => [
            &[" ## ", "####", "####", "#  #"],
            &["  ####  ", " ###### ", "##o##o##", "########", "#o####o#", "##oooo##", " ###### ", "  ####  "],
        ],
        Role::End => [
            &["#o#o", "o#o#", "#o#o", "o#o#"],
            &["##oo##oo", "##oo##oo", "oo##oo##", "oo##oo##", "##oo##oo", "##oo##oo", "oo##oo##", "oo##oo##"],
        ],
        Role::Mistake => [
            &["#  #", " ## ", " ## ", "#  #"],
            &["##    ##", "###  ###", " ###### ", "  ####  ", "  ####  ", " ###### ", "###  ###", "##    ##"],
        ],
        _ => return None,
    })
}

/// `advice` has the shortest way or the hint, which goes in the middle of its cells so that a trail shows round it.
pub fn draw(buf: &mut Buffer, view: MazeView<'_>, advice: &Picture, appearance: Appearance) {
    let MazeView {
        camera,
        picture,
        skin,
    } = view;
    for ((at, look), advised) in camera
        .window
        .corners()
        .zip(picture.looks())
        .zip(advice.looks())
    {
        let Some(area) = camera.area_of(at) else {
            continue;
        };
        // Terrain is floor in this game. The chequers are for counting cells by.
        let (look, tint) = (
            Look {
                arrow: look.arrow,
                ..Look::of(look.role)
            },
            1 + 11 * ((at.x + at.y) % 2) as u8,
        );
        match sprites(look.role) {
            Some(sizes) if appearance.has_half_blocks() && area.height > 1 => {
                let ground = if look.role == Role::Mistake {
                    Role::Wall
                } else {
                    Role::Floor
                };
                let ground = skin.cell(Look::of(ground), tint);
                pixels(
                    buf,
                    area,
                    sizes[usize::from(area.height > 3)],
                    look,
                    ground,
                    skin,
                );
                if look.role == PLAYER && area.height <= 3 {
                    paint::line(buf, middle(area), Span::styled("••", skin.cell(look, 0)));
                }
            }
            Some(_) => piece(buf, area, look, skin),
            None => {
                open_cell(buf, area, look, tint, skin);
                if let (SHORTEST, Some(direction)) = (advised.role, advised.arrow) {
                    let patch = match area.height {
                        1 => Rect { width: 1, ..area },
                        2 | 3 => middle(area),
                        rows => paint::centred(area, 2 * (rows - 2), rows - 2),
                    };
                    fill(buf, patch, ' ', solid(SHORTEST, skin));
                    paint::line(buf, middle(area), arrow(direction).to_string());
                }
            }
        }
    }
}

/// A role as a patch that stands out, in mono too.
fn solid(role: Role, skin: Skin) -> Style {
    if skin.is_mono() {
        skin.chip(role).reversed()
    } else {
        skin.chip(role)
    }
}

fn middle(area: Rect) -> Rect {
    Rect::new(
        area.x + (area.width - 1) / 2,
        area.y + (area.height - 1) / 2,
        2,
        1,
    )
    .intersection(area)
}

fn fill(buf: &mut Buffer, area: Rect, glyph: char, style: Style) {
    let row = Span::styled(glyph.to_string().repeat(area.width.into()), style);
    paint::lines(buf, area, std::iter::repeat(row.into()));
}

fn open_cell(buf: &mut Buffer, area: Rect, look: Look, tint: u8, skin: Skin) {
    fill(buf, area, glyph(look, skin), skin.cell(look, tint));
    let mark = match look.arrow {
        _ if skin.is_mono() => (look.role == Role::Floor).then_some('·'),
        direction => direction.map(arrow),
    };
    paint::line(
        buf,
        middle(area),
        mark.map(String::from).unwrap_or_default(),
    );
}

/// A rock, the player, a goal or a crash, in glyphs.
fn piece(buf: &mut Buffer, area: Rect, look: Look, skin: Skin) {
    let (ground, face) = match look.role {
        PLAYER => (' ', "oo"),
        Role::End => ('$', ""),
        Role::Mistake => ('X', ""),
        _ => (glyph(look, skin), ""),
    };
    fill(
        buf,
        area,
        ground,
        if look.role == PLAYER {
            solid(PLAYER, skin)
        } else {
            skin.cell(look, 0)
        },
    );
    paint::line(buf, middle(area), face);
}

fn pixels(buf: &mut Buffer, area: Rect, sprite: Sprite, look: Look, ground: Style, skin: Skin) {
    let (plain, tinted) = (skin.cell(look, 0), skin.cell(look, 50));
    // A cell is as many half rows high as it is columns wide.
    let scaled =
        |pixel: u16| (2 * usize::from(pixel) + 1) * sprite.len() / (2 * usize::from(area.width));
    let colour = |x: u16, y: u16| -> Color {
        match sprite[scaled(y)].as_bytes()[scaled(x)] {
            b'#' => plain.bg,
            b'+' => tinted.bg,
            b'o' => plain.fg,
            _ => ground.bg,
        }
        .unwrap_or_default()
    };
    for spot in area.positions() {
        let (x, y) = (spot.x - area.x, 2 * (spot.y - area.y));
        let (upper, lower) = (colour(x, y), colour(x, y + 1));
        if let Some(cell) = buf.cell_mut(spot) {
            cell.set_char(if upper == lower { ' ' } else { '▀' })
                .set_fg(upper)
                .set_bg(lower);
        }
    }
}
