//! An entry of the frontier, and the order in which entries are taken.

use std::cmp::Ordering;

use super::choices::Ties;
use super::cost::Cost;
use super::method::{Measure, Priority};
use super::place::Place;
use super::rules::Rules;
use crate::model::maze::{Direction, Position};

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

/// An entry of the frontier: a state, with one path to it. Textbooks call this a search node.
///
/// `S` is the type of a state: a position in a maze, the name of a graph's node, or a state of
/// your own space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<S = Position> {
    /// The state.
    pub at: S,
    /// The cost of the path to it.
    pub g: Cost,
    /// The estimate of the cost left, for the algorithms that use one.
    pub h: Option<Cost>,
    /// g + w·h, for the algorithms that use it.
    pub f: Option<Cost>,
    /// The state before it on its path. A root of the search tree has none.
    pub parent: Option<S>,
    /// The step that added the entry. For a root it is 0, or the last step of the round before.
    pub since: u32,
    /// In a maze, the direction of the move from the parent.
    pub(crate) direction: Option<Direction>,
    /// Where the entry stood among its parent's neighbours, which breaks ties within one step.
    pub(crate) neighbour_index: u32,
    pub(crate) side: Side,
    /// In beam search, how many moves the entry's path has. It is 0 in any other search.
    pub(crate) layer: u32,
}

impl Entry<Place> {
    /// The entry's g, h or f, if it has that number.
    pub(crate) fn value(&self, measure: Measure) -> Option<Cost> {
        match measure {
            Measure::G => Some(self.g),
            Measure::H => self.h,
            Measure::F => self.f,
        }
    }

    /// The number by which a best-first search ranks the entry: f, or else h, or else g.
    pub(crate) fn key(&self) -> Cost {
        self.f.or(self.h).unwrap_or(self.g)
    }

    /// Which number [`Self::key`] is.
    pub(crate) fn key_measure(&self) -> Measure {
        if self.f.is_some() {
            Measure::F
        } else if self.h.is_some() {
            Measure::H
        } else {
            Measure::G
        }
    }

    /// Whether only the tie rule or the neighbour order chooses between the two entries.
    pub(crate) fn ties_with(&self, other: &Self, rules: Rules) -> bool {
        match rules.method().priority {
            Priority::Oldest | Priority::Newest => {
                self.since == other.since && self.side == other.side
            }
            Priority::NewestThenH => self.since == other.since && self.h == other.h,
            Priority::LayerThenH => self.layer == other.layer && self.h == other.h,
            Priority::Lowest(_) => self.key() == other.key(),
        }
    }

    /// The order of two entries in the frontier: the lesser is taken first.
    ///
    /// An entry holds neither its name nor its whole path, so `--ties name` and `--ties path` ask
    /// `compare_by_names`.
    pub(crate) fn compare(
        &self,
        other: &Self,
        rules: Rules,
        compare_by_names: impl FnOnce() -> Ordering,
    ) -> Ordering {
        let age = |entry: &Self| (entry.since, entry.side, entry.neighbour_index);
        let oldest_first = age(self).cmp(&age(other));
        let break_tie = || match rules.tie_rule() {
            Ties::LowerH => self.h.cmp(&other.h).then(oldest_first),
            Ties::Oldest => oldest_first,
            Ties::Newest => oldest_first.reverse(),
            Ties::Name | Ties::Path => compare_by_names().then(oldest_first),
        };
        match rules.method().priority {
            Priority::Oldest => oldest_first,
            Priority::Newest => other.since.cmp(&self.since).then(oldest_first),
            Priority::NewestThenH => {
                let newest_first = other.since.cmp(&self.since);
                newest_first.then(self.h.cmp(&other.h)).then(oldest_first)
            }
            Priority::LayerThenH => {
                let shallowest_first = self.layer.cmp(&other.layer);
                shallowest_first
                    .then(self.h.cmp(&other.h))
                    .then(oldest_first)
            }
            Priority::Lowest(_) => self.key().cmp(&other.key()).then_with(break_tie),
        }
    }

    /// This entry, with the states that its places stand for.
    pub(super) fn with_states<S>(self, state_of: impl Fn(Place) -> Option<S>) -> Option<Entry<S>> {
        let parent = match self.parent {
            Some(parent) => Some(state_of(parent)?),
            None => None,
        };
        Some(Entry {
            at: state_of(self.at)?,
            g: self.g,
            h: self.h,
            f: self.f,
            parent,
            since: self.since,
            direction: self.direction,
            neighbour_index: self.neighbour_index,
            side: self.side,
            layer: self.layer,
        })
    }
}
