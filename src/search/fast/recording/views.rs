//! The cells and steps that a recording gives out. They are public, and so stay as they are.

use crate::model::maze::{Direction, Position};
use crate::search::cost::Cost;
use crate::search::entry::Side;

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
            Self::Taken(node) | Self::Added(node) | Self::Restacked(node) | Self::Met(node) => {
                Some(node)
            }
            Self::Kept { node, .. } | Self::Improved { node, .. } => Some(node),
        }
    }
}
