//! How a search ended.

use std::fmt;

use super::choices::OptionError;
use super::cost::Cost;
use super::space::Place;
use super::way::Way;
use crate::model::maze::Path;
use crate::support::text::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found {
        end: Place,
        way: Way,
        cost: Cost,
    },
    NoWayOut,
    /// It stopped at a limit, so there may be a way out or not.
    GaveUp(Stopped),
}

/// The limit at which a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Steps(u32),
    Depth(u32),
}

impl Outcome {
    /// The moves of a way through a maze.
    pub fn path(&self) -> Option<&Path> {
        self.way()?.path()
    }

    pub fn way(&self) -> Option<&Way> {
        match self {
            Self::Found { way, .. } => Some(way),
            Self::NoWayOut | Self::GaveUp(_) => None,
        }
    }

    pub fn end(&self) -> Option<Place> {
        if let Self::Found { end, .. } = *self {
            Some(end)
        } else {
            None
        }
    }

    pub fn cost(&self) -> Option<Cost> {
        match *self {
            Self::Found { cost, .. } => Some(cost),
            Self::NoWayOut | Self::GaveUp(_) => None,
        }
    }

    /// What stands in place of a path, if there is none.
    pub const fn lack(&self) -> &'static str {
        if let Self::GaveUp(_) = self {
            "gave up"
        } else {
            "no way out"
        }
    }

    /// Itself, or why there is no answer.
    pub fn answered(self) -> Result<Self, OptionError> {
        if let Self::GaveUp(stopped) = self {
            Err(stopped.into())
        } else {
            Ok(self)
        }
    }
}

impl Stopped {
    /// What would let it go on.
    const fn advice(self) -> &'static str {
        match self {
            Self::Steps(_) => {
                "it takes the same places again and again; raise --max-steps, or choose other --repeats"
            }
            Self::Depth(_) => "any way out is longer; raise --depth-limit, or leave it out",
        }
    }
}

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Steps(steps) => write!(f, "gave up after {}", counted(steps, "step")),
            Self::Depth(moves) => write!(f, "gave up at the limit of {}", counted(moves, "move")),
        }
    }
}

impl From<Stopped> for OptionError {
    fn from(stopped: Stopped) -> Self {
        Self(format!("the search {stopped}: {}", stopped.advice()))
    }
}
