//! The colour of each role, for a dark and for a light background.
//!
//! The search runs from blue (taken) to yellow (frontier), the pair that red-green colour blindness
//! leaves intact. The roles that must be told apart differ in lightness too.

use std::ops::RangeInclusive;

use super::look::{Look, Role};
use crate::model::maze::FLOOR;
use crate::search::Side;

/// The starts take turns with this many colours.
pub(super) const START_COLOURS: usize = 4;

/// The lowest cost that counts as terrain.
const MIN_TERRAIN: u8 = FLOOR + 1;
/// How many shades of terrain there are beyond the lightest.
const TERRAIN_SHADES: u8 = 7;
/// How much of the terrain's colour is mixed in, out of 255, from the lowest cost to the highest.
const FLOOR_TINT: RangeInclusive<u8> = 80..=220;
const TAKEN_TINT: RangeInclusive<u8> = 130..=240;

/// A player's trail has the colour of places that were taken this recently.
const TRAIL_RECENCY: u8 = 150;
/// In a searched block, walls count this many times less. Half of a maze is wall, which would wash
/// out the search in a zoomed-out view.
const WALL_FADING: u8 = 3;
/// A block shows at least this much of its role's colour, out of 255, however few cells have the role.
const MIN_ROLE_SHARE: u8 = 96;

/// A colour, as red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    const NEAR_BLACK: Self = Self(16, 18, 24);
    const WHITE: Self = Self(255, 255, 255);
    const MID_GREY: Self = Self(128, 128, 128);

    /// The colour that is `amount` out of 255 of the way to `other`.
    pub fn mix(self, other: Self, amount: u8) -> Self {
        let amount = u32::from(amount);
        let channel = |from: u8, to: u8| {
            ((u32::from(from) * (255 - amount) + u32::from(to) * amount) / 255) as u8
        };
        Self(
            channel(self.0, other.0),
            channel(self.1, other.1),
            channel(self.2, other.2),
        )
    }

    /// Near black or white, whichever is easier to read on this colour.
    pub fn text_colour(self) -> Self {
        if self.luminance() > Self::MID_GREY.luminance() {
            Self::NEAR_BLACK
        } else {
            Self::WHITE
        }
    }

    /// How bright the colour looks. The weights are those of Rec. 709, and squaring stands in for gamma.
    fn luminance(self) -> u32 {
        let Self(red, green, blue) = self;
        let linear = |channel: u8| u32::from(channel).pow(2);
        2126 * linear(red) + 7152 * linear(green) + 722 * linear(blue)
    }
}

/// The colours of the places that one side of a search has taken.
#[derive(Debug, PartialEq, Eq)]
struct RecencyRamp {
    oldest: Rgb,
    latest: Rgb,
}

impl RecencyRamp {
    fn at(&self, recency: u8) -> Rgb {
        // Squaring makes the latest places stand out from all the earlier ones.
        let amount = u32::from(recency).pow(2) / 255;
        self.oldest.mix(self.latest, amount as u8)
    }
}

/// Every colour of one theme.
#[derive(Debug, PartialEq, Eq)]
pub struct Palette {
    /// The background of an exported picture. The screen uses the terminal's own.
    pub background: Rgb,
    /// The text of an exported picture.
    pub text: Rgb,
    /// Secondary text.
    pub muted: Rgb,
    /// Dividing lines and borders.
    pub faint: Rgb,
    /// Keys, the timeline and whatever has the focus.
    pub accent: Rgb,
    pub warning: Rgb,
    cursor: Rgb,
    wall: Rgb,
    floor: Rgb,
    terrain: Rgb,
    /// Taken terrain has a tint of its own, as brown mixed with blue would be the grey of a wall.
    taken_terrain: Rgb,
    taken_from_start: RecencyRamp,
    taken_from_end: RecencyRamp,
    /// The low, middle and high colours for shading by a number.
    shades: [Rgb; 3],
    frontier: Rgb,
    cut_off: Rgb,
    best: Rgb,
    end: Rgb,
    starts: [Rgb; START_COLOURS],
}

impl Palette {
    /// The palette for a dark background. Its text colours are of middling lightness, so that they
    /// can still be read on a light terminal that does not report its background.
    pub const DARK: Self = Self {
        background: Rgb(20, 20, 24),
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
        taken_from_start: RecencyRamp {
            oldest: Rgb(24, 46, 140),
            latest: Rgb(44, 124, 232),
        },
        taken_from_end: RecencyRamp {
            oldest: Rgb(72, 30, 116),
            latest: Rgb(156, 84, 220),
        },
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

    /// The palette for a light background.
    pub const LIGHT: Self = Self {
        background: Rgb(255, 255, 255),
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
        taken_from_start: RecencyRamp {
            oldest: Rgb(204, 226, 255),
            latest: Rgb(112, 172, 250),
        },
        taken_from_end: RecencyRamp {
            oldest: Rgb(234, 214, 255),
            latest: Rgb(192, 140, 244),
        },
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
            Role::Taken { recency, side } => match side {
                Side::Start => self.taken_from_start.at(recency),
                Side::End => self.taken_from_end.at(recency),
            },
            Role::Shaded(level) => self.shade(level),
            Role::Alone => self.taken_from_end.latest,
            Role::Shared => self.taken_from_start.oldest,
            Role::Frontier => self.frontier,
            Role::CutOff | Role::TooHigh => self.cut_off,
            Role::Trail => self.taken_from_start.at(TRAIL_RECENCY),
            Role::Path(start) | Role::Start(start) => self.starts[start % START_COLOURS],
            Role::Best => self.best,
            Role::End | Role::Mistake => self.end,
            Role::Cursor => self.cursor,
        }
    }

    fn shade(&self, level: u8) -> Rgb {
        const MIDDLE_LEVEL: u8 = 128;
        let [low, middle, high] = self.shades;
        if level < MIDDLE_LEVEL {
            low.mix(middle, level * 2)
        } else {
            middle.mix(high, (level - MIDDLE_LEVEL) * 2)
        }
    }

    /// The colour of a cell or a block, with its terrain and walls mixed in.
    pub fn look(&self, look: Look) -> Rgb {
        let colour = self.role_on_terrain(look);
        if look.role == Role::Floor {
            return colour.mix(self.wall, look.wall_share);
        }
        let unsearched_part = self.floor.mix(self.wall, look.wall_share);
        let searched_part = colour.mix(self.wall, look.wall_share / WALL_FADING);
        unsearched_part.mix(searched_part, look.role_share.max(MIN_ROLE_SHARE))
    }

    fn role_on_terrain(&self, look: Look) -> Rgb {
        let colour = self.role(look.role);
        if look.terrain < MIN_TERRAIN {
            return colour;
        }
        match look.role {
            Role::Floor => colour.mix(self.terrain, tint_amount(look, FLOOR_TINT)),
            Role::Taken { .. } | Role::Shared => {
                colour.mix(self.taken_terrain, tint_amount(look, TAKEN_TINT))
            }
            _ => colour,
        }
    }
}

/// The amount within `range` by which the cost of `look` tints it.
fn tint_amount(look: Look, range: RangeInclusive<u8>) -> u8 {
    let cost = u32::from(look.terrain - MIN_TERRAIN);
    let highest = u32::from(look.max_cost.max(look.terrain) - MIN_TERRAIN);
    let shade = cost * u32::from(TERRAIN_SHADES) / highest;
    let amount_per_shade = (range.end() - range.start()) / TERRAIN_SHADES;
    range.start() + amount_per_shade * shade as u8
}
