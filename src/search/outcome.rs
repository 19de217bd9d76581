//! How a search ended.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use super::choices::OptionError;
use super::cost::Cost;
use super::place::Place;
use super::way::Way;
use crate::model::maze::Path;
use crate::support::text::{counted, with_commas};

/// The result of a finished search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The search reached `end` by this path.
    Found { end: Place, way: Way, cost: Cost },
    /// The frontier ran empty, so no end can be reached.
    NoWayOut,
    /// The search stopped at a limit, so there may be a way out or not.
    GaveUp(LimitReached),
}

impl Outcome {
    /// The moves of the path found, if it leads through a maze.
    pub fn path(&self) -> Option<&Path> {
        self.way()?.path()
    }

    /// The path found.
    pub fn way(&self) -> Option<&Way> {
        match self {
            Self::Found { way, .. } => Some(way),
            Self::NoWayOut | Self::GaveUp(_) => None,
        }
    }

    /// The end that was reached.
    pub fn end(&self) -> Option<Place> {
        match *self {
            Self::Found { end, .. } => Some(end),
            Self::NoWayOut | Self::GaveUp(_) => None,
        }
    }

    /// The cost of the path found.
    pub fn cost(&self) -> Option<Cost> {
        match *self {
            Self::Found { cost, .. } => Some(cost),
            Self::NoWayOut | Self::GaveUp(_) => None,
        }
    }

    /// The words that stand in place of a path when there is none.
    pub const fn no_path_text(&self) -> &'static str {
        match self {
            Self::GaveUp(_) => "gave up",
            Self::Found { .. } | Self::NoWayOut => "no way out",
        }
    }

    /// Whether the search ran to its end, so that it has a key for an exercise. A beam that gives
    /// up has, as it ran out of entries.
    pub const fn is_answer(&self) -> bool {
        match self {
            Self::Found { .. } | Self::NoWayOut | Self::GaveUp(LimitReached::Beam(_)) => true,
            Self::GaveUp(_) => false,
        }
    }

    /// Turns giving up into an error, for callers that need a definite answer.
    pub fn into_result(self) -> Result<Self, OptionError> {
        match self {
            Self::GaveUp(limit) => Err(limit.into()),
            Self::Found { .. } | Self::NoWayOut => Ok(self),
        }
    }
}

/// The limit at which a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LimitReached {
    /// `--max-steps`.
    Steps(u32),
    /// `--max-steps`, in a space whose states are made as the search meets them.
    StepsAmongStates(u32),
    /// `--depth-limit`.
    Depth(u32),
    /// The frontier ran empty after a beam of this width had cut something off.
    Beam(u32),
    /// The search had added this many entries to its frontier, and more would not fit in memory.
    Entries(u32),
    /// A puzzle's rules could not be worked out in the state taken.
    Mistake(RuleMistake),
}

/// What is wrong with a puzzle's rules in one state, and how to mend it. Each distinct message is
/// stored once, so that an outcome's limit can be `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleMistake(&'static str);

impl RuleMistake {
    pub(super) fn new(message: String) -> Self {
        static INTERNED: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());

        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = interned.get(&*message) {
            return Self(known);
        }
        let stored: &'static str = message.leak();
        interned.insert(stored);
        Self(stored)
    }

    pub const fn message(self) -> &'static str {
        self.0
    }
}

impl LimitReached {
    /// Why the search got there, and what would let it go on.
    const fn advice(self) -> &'static str {
        match self {
            Self::Steps(_) => {
                "it takes the same places again and again; raise --max-steps, or choose other --repeats"
            }
            Self::StepsAmongStates(_) => {
                "the space may be huge or endless; raise --max-steps, or guide the search with a better h"
            }
            Self::Beam(_) => "a way that was cut off may lead out; raise --beam-width",
            Self::Depth(_) => "any way out is longer; raise --depth-limit, or leave it out",
            Self::Entries(_) => "more would not fit in memory; choose other --repeats",
            Self::Mistake(mistake) => mistake.message(),
        }
    }
}

impl fmt::Display for LimitReached {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Steps(steps) | Self::StepsAmongStates(steps) => {
                write!(f, "gave up after {}", counted(steps, "step"))
            }
            Self::Beam(width) => write!(f, "gave up with a beam of width {}", with_commas(width)),
            Self::Depth(moves) => write!(f, "gave up at the limit of {}", counted(moves, "move")),
            Self::Entries(entries) => {
                write!(f, "gave up after adding {} entries", with_commas(entries))
            }
            Self::Mistake(_) => f.write_str("stopped at a mistake in the rules"),
        }
    }
}

impl From<LimitReached> for OptionError {
    fn from(limit: LimitReached) -> Self {
        Self(format!("the search {limit}: {}", limit.advice()))
    }
}
