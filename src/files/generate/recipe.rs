//! What to make, and making it.

use std::fmt;
use std::str::FromStr;

use serde_json::json;

use super::canvas::Canvas;
use super::{
    Carving, backtracker, caves, division, kruskal, loops, prim, rocks, rooms, terrain, wilson,
};
use crate::files::document::Document;
use crate::model::maze::{FLOOR, Maze, MazeError, WALL};
use crate::support::random::Random;
use crate::support::text::{listed, nearest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Division,
    Rooms,
    Caves,
    Rocks,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Rooms,
        Self::Caves,
        Self::Rocks,
    ];

    pub const fn name(self) -> &'static str {
        [
            "backtracker",
            "prim",
            "kruskal",
            "wilson",
            "division",
            "rooms",
            "caves",
            "rocks",
        ][self as usize]
    }

    /// One line for a menu.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Backtracker => "Long winding corridors with few branches",
            Self::Prim => "Short dead ends all around a fairly direct way",
            Self::Kruskal => "Many small pieces joined at random",
            Self::Wilson => "Every perfect maze is equally likely",
            Self::Division => "Long straight walls with one door each",
            Self::Rooms => "Open rooms joined by corridors",
            Self::Caves => "Rounded caverns and narrow necks",
            Self::Rocks => "An open field strewn with rocks",
        }
    }

    /// What every cell is before the first step.
    const fn blank(self) -> u8 {
        match self {
            Self::Division | Self::Caves | Self::Rocks => FLOOR,
            Self::Backtracker | Self::Prim | Self::Kruskal | Self::Wilson | Self::Rooms => WALL,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(typed))
            .ok_or_else(|| {
                let guess = nearest(typed, Self::ALL.map(Self::name))
                    .map(|name| format!("did you mean {name}? "));
                format!(
                    "{}The kinds are {}",
                    guess.unwrap_or_default(),
                    listed(Self::ALL, "and")
                )
            })
    }
}

/// A part of a whole, in whole percent. Displays as `30%`, and parses from that or `0.3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share(u8);

impl Share {
    pub const NONE: Self = Self(0);

    /// Anything above 100 is 100.
    pub fn from_percent(percent: u8) -> Self {
        Self(percent.min(100))
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    /// This share of `count`, rounded up.
    pub(super) fn of(self, count: usize) -> usize {
        (count as u64 * u64::from(self.0)).div_ceil(100) as usize
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.0))
    }
}

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let (number, scale) = typed
            .strip_suffix('%')
            .map_or((typed, 100.0), |number| (number, 1.0));
        let percent = number
            .trim()
            .parse::<f64>()
            .ok()
            .map(|number| number * scale);
        let percent = percent.filter(|percent| (0.0..=100.0).contains(percent));
        percent
            .map(|percent| Self(percent.round() as u8))
            .ok_or("give a share from 0 to 1, or from 0% to 100%")
    }
}

/// Everything that decides a generated maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: Kind,
    pub width: u32,
    pub height: u32,
    pub seed: u64,
    /// The share of dead ends to open.
    pub loops: Share,
    /// The share of open cells to make costly.
    pub terrain: Share,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            kind: Kind::Backtracker,
            width: 41,
            height: 21,
            seed: 0,
            loops: Share::NONE,
            terrain: Share::NONE,
        }
    }
}

impl Recipe {
    /// A maze with one start, one end and a way between them. Fails only for a size past the limits.
    pub fn maze(&self) -> Result<Maze, MazeError> {
        self.make(&mut self.canvas()?)
    }

    /// The same maze, with the steps that made it.
    pub fn carved(&self) -> Result<(Maze, Carving), MazeError> {
        let mut carving = Carving::default();
        let maze = self.make(&mut self.canvas()?.recorded_in(&mut carving))?;
        Ok((maze, carving))
    }

    /// This recipe's `maze` with a title, and with the flags that make it again under the key `generated`.
    pub fn document(&self, maze: Maze) -> Document {
        let &Self {
            kind,
            width,
            height,
            seed,
            loops,
            terrain,
        } = self;
        let mut title = format!("{kind} {width}x{height}, seed {seed}");
        let mut record =
            json!({"kind": kind.name(), "width": width, "height": height, "seed": seed});
        for (name, share) in [("loops", loops), ("terrain", terrain)] {
            if share != Share::NONE {
                title += &format!(", {share} {name}");
                record[name] = (f64::from(share.percent()) / 100.0).into();
            }
        }
        title[..1].make_ascii_uppercase();
        Document {
            title: Some(title),
            extra: [("generated".to_owned(), record)].into_iter().collect(),
            ..maze.into()
        }
    }

    fn canvas<'a>(&self) -> Result<Canvas<'a>, MazeError> {
        Canvas::new(self.width, self.height, self.kind.blank())
    }

    fn make(&self, canvas: &mut Canvas) -> Result<Maze, MazeError> {
        let carve = match self.kind {
            Kind::Backtracker => backtracker::carve,
            Kind::Prim => prim::carve,
            Kind::Kruskal => kruskal::carve,
            Kind::Wilson => wilson::carve,
            Kind::Division => division::carve,
            Kind::Rooms => rooms::carve,
            Kind::Caves => caves::carve,
            Kind::Rocks => rocks::carve,
        };
        let points = carve(canvas, &mut Random::new(self.seed));
        loops::open(
            canvas,
            self.loops,
            points,
            &mut Random::stream(self.seed, 1),
        );
        terrain::lay(
            canvas,
            self.terrain,
            points,
            &mut Random::stream(self.seed, 2),
        );
        canvas.maze(points)
    }
}
