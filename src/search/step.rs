//! What one step of a search did, in full.

use super::cost::Cost;
use super::entry::Entry;
use super::place::Place;
use crate::model::maze::{Direction, Position};

/// Stands for a run's last step, however many steps the run has. A step number past the end of a
/// run means its last step, and this number is past the end of every run.
pub const LAST_STEP: u32 = u32::MAX;

/// One step: an entry taken from the frontier, and what became of its neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<S = Position> {
    /// The step's number, from 1.
    pub number: u32,
    /// Stale entries, for states taken earlier, that came up first and were thrown away. Only
    /// `repeats=copies` has any.
    pub discarded: Vec<Entry<S>>,
    /// The entry taken.
    pub taken: Entry<S>,
    /// The neighbours, in the order in which they were looked at. The step that takes an end looks
    /// at none.
    pub neighbours: Vec<Neighbour<S>>,
    /// The entries that beam search cut off from the frontier, once this step had finished a layer.
    pub pruned: Vec<Entry<S>>,
}

impl<S> Step<S> {
    /// What became of each neighbour, in order.
    pub fn fates(&self) -> impl DoubleEndedIterator<Item = &Fate<S>> {
        self.neighbours.iter().map(|neighbour| &neighbour.fate)
    }

    /// The entries that joined the frontier and replaced none.
    pub fn added(&self) -> impl Iterator<Item = &Entry<S>> {
        self.fates().filter_map(|fate| match fate {
            Fate::Added(entry) => Some(entry),
            _ => None,
        })
    }

    /// The entries that were beyond the round's limit, or had no room in the beam.
    pub fn cut_off(&self) -> impl Iterator<Item = &Entry<S>> {
        let beyond_limit = self.fates().filter_map(|fate| match fate {
            Fate::CutOff(entry) => Some(entry),
            _ => None,
        });
        beyond_limit.chain(&self.pruned)
    }

    /// The new entries of states that had one already, and so got a new parent.
    pub fn updated(&self) -> impl Iterator<Item = &Entry<S>> {
        self.fates().filter_map(|fate| match fate {
            Fate::Improved { entry, .. }
            | Fate::Reopened { entry, .. }
            | Fate::Restacked(entry) => Some(entry),
            _ => None,
        })
    }
}

impl Step<Place> {
    /// This step, with the states that its places stand for.
    pub(super) fn with_states<S>(self, state_of: impl Fn(Place) -> Option<S>) -> Option<Step<S>> {
        let mut discarded = Vec::new();
        for entry in self.discarded {
            discarded.push(entry.with_states(&state_of)?);
        }
        let mut pruned = Vec::new();
        for entry in self.pruned {
            pruned.push(entry.with_states(&state_of)?);
        }
        let mut neighbours = Vec::new();
        for neighbour in self.neighbours {
            neighbours.push(Neighbour {
                direction: neighbour.direction,
                fate: neighbour.fate.with_states(&state_of)?,
            });
        }
        Some(Step {
            number: self.number,
            discarded,
            taken: self.taken.with_states(&state_of)?,
            neighbours,
            pruned,
        })
    }
}

/// One neighbour of the entry taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Neighbour<S = Position> {
    /// The direction in which it lies. Only a maze has directions.
    pub direction: Option<Direction>,
    /// What the step did with it.
    pub fate: Fate<S>,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The move leaves the maze.
    Outside,
    /// The cell is a wall.
    Wall,
    /// The cell is open, but the diagonal move to it would cut a wall's corner.
    Corner,
    /// Jump point search scanned this way, and met a wall before any jump point.
    DeadEnd,
}

/// What a step did with a neighbour. Each entry is as the step left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate<S = Position> {
    /// The move to the neighbour cannot be made.
    Blocked(Obstacle),
    /// The neighbour has been taken, and is not added again.
    Taken(Entry<S>),
    /// The neighbour keeps the entry that it had.
    #[non_exhaustive]
    Kept {
        /// That entry.
        entry: Entry<S>,
        /// The g that the new path would have given it.
        offered: Cost,
    },
    /// The neighbour joined the frontier.
    Added(Entry<S>),
    /// The neighbour was in the frontier, and the new path to it is cheaper.
    #[non_exhaustive]
    Improved {
        /// Its new entry.
        entry: Entry<S>,
        /// Its g before.
        was: Cost,
    },
    /// The neighbour was on DFS's stack, and moved to the top with its new parent.
    Restacked(Entry<S>),
    /// The neighbour had been taken, but the new path is cheaper, so it is in the frontier again.
    #[non_exhaustive]
    Reopened {
        /// Its new entry.
        entry: Entry<S>,
        /// Its g before.
        was: Cost,
    },
    /// The neighbour lies on the path that led here, so this entry was not added.
    OnWay(Entry<S>),
    /// This entry is beyond the round's limit, and was not added.
    CutOff(Entry<S>),
    /// The other half of a bidirectional search has reached the neighbour, which ends the search.
    Met(Entry<S>),
}

impl<S> Fate<S> {
    /// The neighbour's entry, unless the move is blocked.
    pub fn entry(&self) -> Option<&Entry<S>> {
        match self {
            Self::Blocked(_) => None,
            Self::Taken(entry)
            | Self::Kept { entry, .. }
            | Self::Added(entry)
            | Self::Improved { entry, .. }
            | Self::Restacked(entry)
            | Self::Reopened { entry, .. }
            | Self::OnWay(entry)
            | Self::CutOff(entry)
            | Self::Met(entry) => Some(entry),
        }
    }

    /// The entry that the step put in the frontier, if it did.
    pub fn pushed(&self) -> Option<&Entry<S>> {
        match self {
            Self::Added(entry)
            | Self::Improved { entry, .. }
            | Self::Restacked(entry)
            | Self::Reopened { entry, .. } => Some(entry),
            Self::Blocked(_)
            | Self::Taken(_)
            | Self::Kept { .. }
            | Self::OnWay(_)
            | Self::CutOff(_)
            | Self::Met(_) => None,
        }
    }
}

impl Fate<Place> {
    fn with_states<S>(self, state_of: impl Fn(Place) -> Option<S>) -> Option<Fate<S>> {
        let convert = |entry: Entry<Place>| entry.with_states(&state_of);
        Some(match self {
            Self::Blocked(obstacle) => Fate::Blocked(obstacle),
            Self::Taken(entry) => Fate::Taken(convert(entry)?),
            Self::Kept { entry, offered } => Fate::Kept {
                entry: convert(entry)?,
                offered,
            },
            Self::Added(entry) => Fate::Added(convert(entry)?),
            Self::Improved { entry, was } => Fate::Improved {
                entry: convert(entry)?,
                was,
            },
            Self::Restacked(entry) => Fate::Restacked(convert(entry)?),
            Self::Reopened { entry, was } => Fate::Reopened {
                entry: convert(entry)?,
                was,
            },
            Self::OnWay(entry) => Fate::OnWay(convert(entry)?),
            Self::CutOff(entry) => Fate::CutOff(convert(entry)?),
            Self::Met(entry) => Fate::Met(convert(entry)?),
        })
    }
}
