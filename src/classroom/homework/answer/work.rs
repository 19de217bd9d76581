//! The work that an answer holds: lists, moves, drawings and costs.

use std::collections::BTreeSet;

use super::figure::Figure;
use crate::model::maze::Path;
use crate::search::{Measure, Place};

/// The two parts of an answer that each get a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Places in the order taken.
    Order,
    Path,
}

impl Kind {
    pub const fn name(self) -> &'static str {
        ["order", "path"][self as usize]
    }
}

/// A place in a list, with the numbers beside it. One with no name, as in `B(3)`, is its g or what ranks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub place: Place,
    pub figures: Vec<(Option<Measure>, Figure)>,
    /// What a table's row says that this step added, if it has such a column and that is filled in.
    pub added: Option<Vec<Listed>>,
    /// What a table's row says that the frontier holds after this step, likewise.
    pub frontier: Option<Vec<Listed>>,
}

impl From<Place> for Listed {
    fn from(place: Place) -> Self {
        Self {
            place,
            figures: Vec::new(),
            added: None,
            frontier: None,
        }
    }
}

pub fn places(list: &[Listed]) -> Vec<Place> {
    list.iter().map(|listed| listed.place).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    NoWayOut,
    Moves(Path),
    /// The names of a puzzle's actions, as its file has them.
    Actions(Vec<String>),
    /// Never empty. It is an order or a path, and may not say which.
    List(Option<Kind>, Vec<Listed>),
    /// The cells marked on a copy of the maze.
    Drawing(BTreeSet<Place>),
    /// One start's way through a drawing, and how many marked cells are on no way.
    Traced {
        way: Vec<Place>,
        strays: usize,
    },
    Cost(Figure),
}

/// A piece of work, with the index of its start if it names one.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub start: Option<usize>,
    pub work: Work,
}
