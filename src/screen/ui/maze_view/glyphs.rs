//! The character that stands for each role and mark of a cell.

use crate::model::maze::{Direction, FLOOR};
use crate::present::scene::{Look, Role, StepMark};
use crate::screen::app::camera::Zoom;
use crate::screen::ui::skin::Skin;
use crate::search::Side;

/// Stands for a cost whose digits have no room.
pub const HIGH_COST_GLYPH: char = '$';

/// Stands, without colour, for a block that is partly wall.
pub(super) const PARTLY_WALL_GLYPH: char = '░';
/// How much of a block, out of 255, must be wall for [`PARTLY_WALL_GLYPH`].
const MIN_WALL_SHARE: u8 = 96;
/// Without colour, the 256 levels of shade are the ten letters from `a` to `j`.
const SHADES_PER_LETTER: u8 = 26;

pub const fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '↑',
        Direction::Left => '←',
        Direction::Right => '→',
        Direction::Down => '↓',
        Direction::UpLeft => '↖',
        Direction::UpRight => '↗',
        Direction::DownLeft => '↙',
        Direction::DownRight => '↘',
    }
}

/// Whether a cell has room for a mark. Without colour, a mark replaces a pair of half blocks.
pub fn has_marks(zoom: Zoom, skin: Skin) -> bool {
    zoom.scale() == 1 && (skin.is_mono() || !matches!(zoom, Zoom::HalfBlocks(_)))
}

/// The character in a cell. Without colour every role has its own, and with colour most need none.
#[inline]
pub fn glyph(look: Look, skin: Skin) -> char {
    match look.mark {
        Some(mark) => mark_glyph(mark),
        None if skin.is_mono() => mono_glyph(look),
        None => colour_glyph(look),
    }
}

fn mark_glyph(mark: StepMark) -> char {
    match mark {
        StepMark::Next => '▸',
        StepMark::Added => '+',
        StepMark::Improved => '*',
        StepMark::Current => '●',
        StepMark::Scanned => '~',
        StepMark::JumpPoint => '■',
    }
}

fn colour_glyph(look: Look) -> char {
    match look.role {
        Role::Mistake => '!',
        Role::Path(_) | Role::Best => cost_glyph(look).or(look.arrow.map(arrow)).unwrap_or(' '),
        _ => cost_glyph(look).unwrap_or(' '),
    }
}

fn mono_glyph(look: Look) -> char {
    match look.role {
        Role::Mistake => '!',
        Role::Path(_) => look.arrow.map_or('→', arrow),
        Role::Wall => '▒',
        Role::Floor if look.wall_share >= MIN_WALL_SHARE => PARTLY_WALL_GLYPH,
        Role::Floor => cost_glyph(look).unwrap_or(' '),
        Role::Taken {
            side: Side::End, ..
        } => ',',
        Role::Taken { .. } | Role::Shared => '·',
        Role::Shaded(level) => char::from(b'a' + level / SHADES_PER_LETTER),
        Role::Alone => '×',
        Role::Frontier => 'o',
        Role::CutOff => '-',
        Role::TooHigh => '^',
        Role::Cursor => ' ',
        Role::Trail => ':',
        Role::Best => '=',
        Role::Start(_) => 'S',
        Role::End => 'E',
    }
}

/// The cost of a cell of terrain, in one character. Plain floor has none.
fn cost_glyph(look: Look) -> Option<char> {
    if look.terrain <= FLOOR {
        return None;
    }
    Some(char::from_digit(look.terrain.into(), 10).unwrap_or(HIGH_COST_GLYPH))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::app::{Appearance, Charset, ColourDepth, Theme};

    #[test]
    fn in_mono_every_role_has_its_own_glyph() {
        use Role::*;
        let skin = Skin::new(Appearance {
            theme: Theme::Mono,
            charset: Charset::Unicode,
            depth: ColourDepth::Indexed,
        });
        let roles = [
            Wall,
            Floor,
            Taken {
                recency: 0,
                side: Side::Start,
            },
            Alone,
            Frontier,
            CutOff,
            Taken {
                recency: 0,
                side: Side::End,
            },
            Trail,
            Path(0),
            Best,
            Mistake,
            Start(0),
            End,
        ];
        let marks = [
            StepMark::Next,
            StepMark::Added,
            StepMark::Improved,
            StepMark::Current,
            StepMark::Scanned,
            StepMark::JumpPoint,
        ];
        let looks = roles
            .map(Look::of)
            .into_iter()
            .chain(marks.map(|mark| Look::marked(Frontier, mark)));
        let glyphs: std::collections::HashSet<char> = looks.map(|look| glyph(look, skin)).collect();
        assert_eq!(glyphs.len(), roles.len() + marks.len());
    }
}
