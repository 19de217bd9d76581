//! The colour of each role.
//!
//! The search runs from blue (taken) to yellow (frontier), the pair that red-green colour blindness
//! leaves intact; the roles that must be told apart differ in lightness too.

use super::picture::{Look, Role};
use crate::model::maze::FLOOR;
use crate::search::Side;

/// The starts take turns with this many colours.
pub(super) const START_COLOURS: usize = 4;
/// The shades of terrain beyond the lightest.
const DEPTHS: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// `amount` out of 255 of the way to `other`.
    pub fn mix(self, other: Self, amount: u8) -> Self {
        let channel = |from: u8, to: u8| {
            ((u32::from(from) * u32::from(255 - amount) + u32::from(to) * u32::from(amount)) / 255)
                as u8
        };
        Self(
            channel(self.0, other.0),
            channel(self.1, other.1),
            channel(self.2, other.2),
        )
    }

    /// Near black or white, whichever reads better on this colour.
    pub fn ink(self) -> Self {
        let luma = 2126 * u32::from(self.0).pow(2)
            + 7152 * u32::from(self.1).pow(2)
            + 722 * u32::from(self.2).pow(2);
        if luma > 10_000 * 128 * 128 {
            Self(16, 18, 24)
        } else {
            Self(255, 255, 255)
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// The page and its text in an exported picture. The screen uses the terminal's own.
    pub paper: Rgb,
    pub text: Rgb,
    /// Secondary text, and rules and borders.
    pub muted: Rgb,
    pub faint: Rgb,
    /// Keys, the timeline and whatever has the focus.
    pub accent: Rgb,
    pub warning: Rgb,
    cursor: Rgb,
    wall: Rgb,
    floor: Rgb,
    terrain: Rgb,
    /// Brown mixed with blue would be the grey of a wall.
    taken_terrain: Rgb,
    /// From the oldest to the latest, for the start's side and the end's.
    taken: [[Rgb; 2]; 2],
    shades: [Rgb; 3],
    frontier: Rgb,
    cut_off: Rgb,
    best: Rgb,
    end: Rgb,
    starts: [Rgb; START_COLOURS],
}

impl Palette {
    /// Its text colours are middling, so that they still read on a light terminal that would not say it is one.
    pub const DARK: Self = Self {
        paper: Rgb(20, 20, 24),
        text: Rgb(224, 226, 232),
        muted: Rgb(134, 141, 157),
        faint: Rgb(88, 94, 110),
        accent: Rgb(72, 146, 244),
        warning: Rgb(216, 136, 20),
        cursor: Rgb(255, 40, 220),
        wall: Rgb(86, 91, 106),
        floor: Rgb(33, 35, 42),
        terrain: Rgb(150, 98, 44),
        taken_terrain: Rgb(0, 104, 104),
        taken: [
            [Rgb(24, 46, 140), Rgb(44, 124, 232)],
            [Rgb(72, 30, 116), Rgb(156, 84, 220)],
        ],
        shades: [Rgb(70, 36, 140), Rgb(30, 130, 170), Rgb(150, 220, 170)],
        frontier: Rgb(255, 204, 36),
        cut_off: Rgb(140, 58, 96),
        best: Rgb(236, 238, 244),
        end: Rgb(244, 72, 72),
        starts: [
            Rgb(64, 224, 164),
            Rgb(255, 130, 200),
            Rgb(196, 168, 255),
            Rgb(255, 160, 110),
        ],
    };

    pub const LIGHT: Self = Self {
        paper: Rgb(255, 255, 255),
        text: Rgb(28, 30, 36),
        muted: Rgb(96, 103, 120),
        faint: Rgb(184, 190, 202),
        accent: Rgb(16, 96, 200),
        warning: Rgb(168, 84, 0),
        cursor: Rgb(255, 60, 255),
        wall: Rgb(148, 153, 164),
        floor: Rgb(243, 243, 239),
        terrain: Rgb(186, 140, 84),
        taken_terrain: Rgb(84, 184, 164),
        taken: [
            [Rgb(204, 226, 255), Rgb(112, 172, 250)],
            [Rgb(234, 214, 255), Rgb(192, 140, 244)],
        ],
        shades: [Rgb(206, 240, 200), Rgb(80, 180, 200), Rgb(84, 60, 170)],
        frontier: Rgb(255, 176, 0),
        cut_off: Rgb(250, 184, 200),
        best: Rgb(44, 46, 56),
        end: Rgb(208, 28, 36),
        starts: [
            Rgb(0, 134, 96),
            Rgb(176, 28, 96),
            Rgb(108, 60, 204),
            Rgb(160, 80, 20),
        ],
    };

    /// The colour of a role on plain floor.
    pub fn role(&self, role: Role) -> Rgb {
        match role {
            Role::Wall => self.wall,
            Role::Floor => self.floor,
            Role::Taken { recency, side } => {
                let [oldest, latest] = self.taken[usize::from(side == Side::End)];
                // Squared, so that the crest of the wave stands out from the water behind it.
                oldest.mix(latest, (u32::from(recency).pow(2) / 255) as u8)
            }
            Role::Shaded(level) => {
                let half = usize::from(level / 128);
                self.shades[half].mix(self.shades[half + 1], level % 128 * 2)
            }
            Role::Alone => self.taken[1][1],
            Role::Shared => self.taken[0][0],
            Role::Frontier => self.frontier,
            Role::CutOff | Role::TooHigh => self.cut_off,
            Role::Trail => self.role(Role::Taken {
                recency: 150,
                side: Side::Start,
            }),
            Role::Path(start) | Role::Start(start) => self.starts[start % self.starts.len()],
            Role::Best => self.best,
            Role::End | Role::Mistake => self.end,
            Role::Cursor => self.cursor,
        }
    }

    /// The colour of a cell or a block, with its terrain and walls mixed in.
    pub fn look(&self, look: Look) -> Rgb {
        let depth = |least: u8, most: u8| {
            let level = u32::from(look.terrain - 2) * u32::from(DEPTHS)
                / u32::from(look.dearest.max(look.terrain) - 2);
            least + (most - least) / DEPTHS * level as u8
        };
        let colour = match look.role {
            Role::Floor if look.terrain > FLOOR => self.floor.mix(self.terrain, depth(80, 220)),
            Role::Taken { .. } | Role::Shared if look.terrain > FLOOR => self
                .role(look.role)
                .mix(self.taken_terrain, depth(130, 240)),
            role => self.role(role),
        };
        // Walls would wash out the search in a far view of a maze, half of which is wall.
        let walls = if look.role == Role::Floor {
            look.walls
        } else {
            look.walls / 3
        };
        let bare = self.floor.mix(self.wall, look.walls);
        if look.role == Role::Floor {
            colour.mix(self.wall, walls)
        } else {
            bare.mix(colour.mix(self.wall, walls), look.cover.max(96))
        }
    }
}
