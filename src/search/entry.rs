//! An entry of the frontier: a place, the way to it and its numbers.

use std::cmp::Ordering;

use super::choices::Ties;
use super::cost::Cost;
use super::method::Priority;
use super::rules::Rules;
use super::space::Place;
use crate::model::maze::Direction;

/// Which half of a bidirectional search reached a place. Other searches have only the start's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Start,
    End,
}

impl Side {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::End => "end",
        }
    }
}

/// A number that an entry may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    G,
    H,
    F,
}

impl Measure {
    pub const fn name(self) -> &'static str {
        match self {
            Self::G => "g",
            Self::H => "h",
            Self::F => "f",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub place: Place,
    pub g: Cost,
    /// For the algorithms that use one.
    pub h: Option<Cost>,
    /// g + w·h, for the algorithms that rank by it.
    pub f: Option<Cost>,
    /// A root has none.
    pub parent: Option<Place>,
    /// The way from the parent.
    pub direction: Option<Direction>,
    /// The step that added it; for a root 0, or the last step of the round before.
    pub since: u32,
    /// Its place in the neighbour order of that step.
    pub turn: u32,
    pub side: Side,
}

impl Entry {
    pub fn value(&self, measure: Measure) -> Option<Cost> {
        match measure {
            Measure::G => Some(self.g),
            Measure::H => self.h,
            Measure::F => self.f,
        }
    }

    /// The number by which a best-first search ranks it: f if it has one, or else h, or else g.
    pub fn key(&self) -> Cost {
        self.f.or(self.h).unwrap_or(self.g)
    }

    /// Which number [`Self::key`] is.
    pub fn key_measure(&self) -> Measure {
        match (self.f, self.h) {
            (Some(_), _) => Measure::F,
            (None, Some(_)) => Measure::H,
            (None, None) => Measure::G,
        }
    }

    /// Whether only the tie rule or the neighbour order chooses between the two.
    pub fn ties_with(&self, other: &Self, rules: Rules) -> bool {
        match rules.method().priority {
            Priority::Oldest | Priority::Newest => {
                (self.since, self.side) == (other.since, other.side)
            }
            Priority::Lowest(_) => self.key() == other.key(),
        }
    }

    /// Which comes first in the frontier. `by_ways` is asked only under the tie rule that compares those.
    pub fn compare(
        &self,
        other: &Self,
        rules: Rules,
        by_ways: impl FnOnce() -> Ordering,
    ) -> Ordering {
        let by_age = (self.since, self.side, self.turn).cmp(&(other.since, other.side, other.turn));
        match rules.method().priority {
            Priority::Oldest => by_age,
            Priority::Newest => other.since.cmp(&self.since).then(by_age),
            Priority::Lowest(_) => {
                self.key()
                    .cmp(&other.key())
                    .then_with(|| match rules.tie_rule() {
                        Ties::LowerH => self.h.cmp(&other.h).then(by_age),
                        Ties::Oldest => by_age,
                        Ties::Newest => by_age.reverse(),
                        Ties::Name => self.place.cmp(&other.place).then(by_age),
                        Ties::Path => by_ways().then(by_age),
                    })
            }
        }
    }
}
