//! What one step of a search did, in full.

use super::cost::Cost;
use crate::maze::{Direction, Position};

/// Which half of a bidirectional search reached a cell. Other searches have only the start's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    End,
}

/// A cell that the search has reached, as it stood at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// Where it is.
    pub at: Position,
    /// The cost of the way to it through its parents.
    pub g: Cost,
    /// The estimate of the cost left, for the algorithms that use one.
    pub h: Option<Cost>,
    /// g + w·h, for the algorithms that rank by it.
    pub f: Option<Cost>,
    /// The cell that it was reached from; a start has none.
    pub parent: Option<Position>,
    /// The step at which it got this parent; 0 for a start.
    pub since: u32,
    pub(crate) side: Side,
}

impl Node {
    /// The number by which a best-first search ranks it: f if it has one, or else h, or else g.
    pub(crate) fn key(&self) -> Cost {
        self.f.or(self.h).unwrap_or(self.g)
    }

    /// The letter of [`Self::key`].
    pub(crate) fn key_name(&self) -> char {
        self.f.map(|_| 'f').or(self.h.map(|_| 'h')).unwrap_or('g')
    }
}

/// One step: a cell taken from the frontier, and what became of its neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its number, from 1.
    pub number: u32,
    /// The cell taken.
    pub taken: Node,
    /// The neighbours that were looked at, in order. The step that takes an end looks at none.
    pub neighbours: Vec<Neighbour>,
}

impl Step {
    /// The cells that joined the frontier.
    pub(crate) fn added(&self) -> impl Iterator<Item = &Node> {
        self.neighbours.iter().filter(|look| matches!(look.fate, Fate::Added(_))).filter_map(|look| look.fate.node())
    }

    /// The cells that were in the frontier, and got a new parent.
    pub(crate) fn updated(&self) -> impl Iterator<Item = &Node> {
        self.neighbours
            .iter()
            .filter(|look| !matches!(look.fate, Fate::Added(_)))
            .filter_map(|look| look.fate.changed())
    }
}

/// One look from the cell taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Neighbour {
    /// Which way it looked.
    pub direction: Direction,
    /// What it found there, and did about it.
    pub fate: Fate,
}

/// What became of a neighbour. Each [`Node`] is as the step left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// The move leaves the maze.
    Outside,
    /// The cell is a wall.
    Wall,
    /// The cell is open, but the diagonal move to it would cut a wall's corner.
    Corner,
    /// Jump point search scanned this way and met a wall before any jump point.
    DeadEnd,
    /// It has been taken, and is never added again.
    Taken(Node),
    /// It was in the frontier, and was left alone.
    #[non_exhaustive]
    Kept {
        /// The cell.
        node: Node,
        /// Its g by way of the cell taken.
        offered: Cost,
    },
    /// It joined the frontier.
    Added(Node),
    /// It was in the frontier, and this way to it is cheaper.
    #[non_exhaustive]
    Improved {
        /// The cell.
        node: Node,
        /// Its g before.
        was: Cost,
    },
    /// It was on DFS's stack, and moved to the top with its new parent.
    Restacked(Node),
    /// The other half of a bidirectional search has reached it, which ends the search.
    Met(Node),
}

impl Fate {
    /// The cell, if the search has reached it.
    pub fn node(&self) -> Option<&Node> {
        match self {
            Self::Outside | Self::Wall | Self::Corner | Self::DeadEnd => None,
            Self::Taken(node) | Self::Added(node) | Self::Restacked(node) | Self::Met(node) => Some(node),
            Self::Kept { node, .. } | Self::Improved { node, .. } => Some(node),
        }
    }

    /// The cell, if this step added it or gave it a new parent.
    pub(crate) fn changed(&self) -> Option<&Node> {
        self.node().filter(|_| matches!(self, Self::Added(_) | Self::Improved { .. } | Self::Restacked(_)))
    }
}
