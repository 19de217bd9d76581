//! What one step of a search did, in full.

use super::cost::Cost;
use super::entry::Entry;
use super::space::Obstacle;
use crate::model::maze::Direction;

/// An entry taken from the frontier, and what became of its neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// From 1.
    pub number: u32,
    /// Copies of places taken earlier, which came up before it and were thrown away.
    pub discarded: Vec<Entry>,
    pub taken: Entry,
    /// In the order in which they were looked at. The step that takes an end looks at none.
    pub neighbours: Vec<Neighbour>,
}

impl Step {
    pub fn fates(&self) -> impl DoubleEndedIterator<Item = &Fate> {
        self.neighbours.iter().map(|neighbour| &neighbour.fate)
    }

    /// The places that joined the frontier.
    pub fn added(&self) -> impl Iterator<Item = &Entry> {
        self.fates()
            .filter(|fate| matches!(fate, Fate::Added(_)))
            .filter_map(Fate::changed)
    }

    /// The entries that were beyond the round's limit.
    pub fn cut_off(&self) -> impl Iterator<Item = &Entry> {
        self.fates()
            .filter(|fate| matches!(fate, Fate::CutOff(_)))
            .filter_map(Fate::entry)
    }

    /// The places that had an entry, and got a new parent.
    pub fn updated(&self) -> impl Iterator<Item = &Entry> {
        self.fates()
            .filter(|fate| !matches!(fate, Fate::Added(_)))
            .filter_map(Fate::changed)
    }
}

/// One look from the entry taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// A graph has none.
    pub direction: Option<Direction>,
    pub fate: Fate,
}

/// What became of a neighbour. Each entry is as the step left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Blocked(Obstacle),
    /// It has been taken, and is not added again.
    Taken(Entry),
    /// It was in the frontier, or could have been reopened, and was left alone although this way offered it that g.
    Kept {
        entry: Entry,
        offered: Cost,
    },
    Added(Entry),
    /// It was in the frontier with that g, and this way is cheaper.
    Improved {
        entry: Entry,
        was: Cost,
    },
    /// It was on the stack, and moved to the top with its new parent.
    Restacked(Entry),
    /// It had been taken with that g, and this way is cheaper, so it is in the frontier again.
    Reopened {
        entry: Entry,
        was: Cost,
    },
    /// It lies on the way that led here, so this entry was not added.
    OnWay(Entry),
    /// This entry is beyond the round's limit, and was not added.
    CutOff(Entry),
    /// The other side has reached it, which ends the search.
    Met(Entry),
}

impl Fate {
    /// The neighbour, unless it is blocked.
    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Self::Blocked(_) => None,
            Self::Taken(entry) | Self::Added(entry) | Self::Restacked(entry) | Self::Met(entry) => {
                Some(entry)
            }
            Self::OnWay(entry) | Self::CutOff(entry) => Some(entry),
            Self::Kept { entry, .. }
            | Self::Improved { entry, .. }
            | Self::Reopened { entry, .. } => Some(entry),
        }
    }

    /// The entry that this step put in the frontier, if it did.
    pub fn changed(&self) -> Option<&Entry> {
        match self {
            Self::Added(entry) | Self::Restacked(entry) => Some(entry),
            Self::Improved { entry, .. } | Self::Reopened { entry, .. } => Some(entry),
            Self::Blocked(_) | Self::Taken(_) | Self::Kept { .. } | Self::Met(_) => None,
            Self::OnWay(_) | Self::CutOff(_) => None,
        }
    }
}
