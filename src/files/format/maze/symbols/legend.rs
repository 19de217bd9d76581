//! What symbols mean by custom: a legend for each format, and the symbols that suggest a wall.

use crate::files::format::Format;
use crate::files::format::reading::Meaning;
use crate::model::maze::{FLOOR, PointKind, WALL};

/// What the symbols of one format mean. A capital letter also stands for its small one.
#[derive(Clone, Copy)]
pub struct Legend {
    pub format: Format,
    pub walls: &'static str,
    pub floor: &'static str,
    pub terrain: &'static str,
    pub starts: &'static str,
    pub ends: &'static str,
}

pub const DRAWING: Legend = Legend {
    format: Format::Drawing,
    walls: "#XW*█▓■⬛",
    floor: " .-O01·□⬜",
    terrain: "23456789",
    starts: "SA",
    ends: "EGFB",
};
pub const MATRIX: Legend = Legend {
    format: Format::Matrix,
    walls: "0",
    floor: "1",
    ..DRAWING
};
/// A config that lists its points has no use for marks.
pub const DIGITS: Legend = Legend {
    format: Format::Config,
    starts: "",
    ends: "",
    ..MATRIX
};
pub const PACMAN: Legend = Legend {
    format: Format::Pacman,
    walls: "%",
    floor: " GO1234",
    terrain: "",
    starts: "P",
    ends: ".",
};
pub const BOARD: Legend = Legend {
    format: Format::Pathfinder,
    walls: "@X",
    floor: ".",
    terrain: "",
    starts: "O$",
    ends: "",
};
pub const THIN_WALLS: Legend = Legend {
    format: Format::ThinWalls,
    walls: "|",
    floor: " .",
    terrain: "",
    ..DRAWING
};
pub const MOVING_AI: Legend = Legend {
    format: Format::MovingAi,
    walls: "@OTW",
    floor: ".GS",
    terrain: "",
    starts: "",
    ends: "",
};

impl Legend {
    /// What this legend takes the symbol called `name` for.
    pub fn meaning(&self, name: &str) -> Option<Meaning> {
        // Digits with a 0 in front are a row, and not a number.
        if !name.starts_with('0')
            && let Ok(cost @ 10..) = name.parse()
        {
            return self.has_terrain().then_some(Meaning::Cell(cost));
        }
        let symbol = name.parse::<char>().ok()?.to_ascii_uppercase();
        if self.walls.contains(symbol) {
            Some(Meaning::Cell(WALL))
        } else if self.floor.contains(symbol) {
            Some(Meaning::Cell(FLOOR))
        } else if self.terrain.contains(symbol) {
            name.parse().ok().map(Meaning::Cell)
        } else if self.starts.contains(symbol) {
            Some(Meaning::Mark(PointKind::Start))
        } else if self.ends.contains(symbol) {
            Some(Meaning::Mark(PointKind::End))
        } else {
            None
        }
    }

    pub(super) fn has_terrain(&self) -> bool {
        !self.terrain.is_empty()
    }
}

/// Whether nearly everyone means a wall by this symbol.
pub fn is_plain_wall(name: &str) -> bool {
    matches!(name, "#" | "█" | "▓" | "■" | "⬛")
}

/// Whether this symbol is more often a wall than anything else. `*` and `X` are paths and goals too.
pub fn is_likely_wall(name: &str) -> bool {
    DRAWING.meaning(name) == Some(Meaning::Cell(WALL))
        || matches!(name, "@" | "%" | "|" | "-1" | "inf")
        || is_box_line(name)
}

/// Whether nearly everyone means floor by this symbol. `O`, `-`, 0 and 1 are walls to some.
pub fn is_plain_floor(name: &str) -> bool {
    matches!(name, " " | "." | "·" | "□" | "⬜")
}

/// Whether this is one of Unicode's characters for drawing boxes.
pub fn is_box_line(name: &str) -> bool {
    matches!(name.parse(), Ok('\u{2500}'..='\u{257f}'))
}

/// The cost above plain floor that this symbol spells, if it is such a number.
pub fn spelled_cost(name: &str) -> Option<u8> {
    match DRAWING.meaning(name) {
        Some(Meaning::Cell(cost)) if cost > FLOOR => Some(cost),
        _ => None,
    }
}
