//! The kinds of maze that can be generated, with their names and descriptions.

use std::fmt;
use std::str::FromStr;

use crate::support::text::{closest_name, listed};

/// Which generator makes a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeKind {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Division,
    Rooms,
    Caves,
    Rocks,
}

impl MazeKind {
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

    /// The name that `--kind` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::Prim => "prim",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Division => "division",
            Self::Rooms => "rooms",
            Self::Caves => "caves",
            Self::Rocks => "rocks",
        }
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
}

impl fmt::Display for MazeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for MazeKind {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        for kind in Self::ALL {
            if kind.name().eq_ignore_ascii_case(typed) {
                return Ok(kind);
            }
        }
        let suggestion = match closest_name(typed, Self::ALL.map(Self::name)) {
            Some(name) => format!("did you mean {name}? "),
            None => String::new(),
        };
        let kinds = listed(Self::ALL, "and");
        Err(format!("{suggestion}The kinds are {kinds}"))
    }
}
