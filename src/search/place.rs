//! The handle by which a search refers to a cell, a node or a state.

use crate::model::graph::NodeId;
use crate::model::maze::Position;

/// A cell of a maze, a node of a graph, or a numbered state of any other space.
///
/// Only its space knows its name. Cells sort in reading order, nodes by name, and states in the
/// order in which the search met them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u64);

// A long search keeps millions of places, so each is packed into eight bytes. The upper half is a
// cell's row. Two rows that are far from every maze stand for the other two kinds of place. They are
// not the last two, because a student's row -1 wraps round to those.
const NODE_ROW: u32 = 1 << 31;
const STATE_ROW: u32 = NODE_ROW + 1;

impl Place {
    /// The cell, if this is a place in a maze.
    #[inline]
    pub fn as_cell(self) -> Option<Position> {
        match self.row() {
            NODE_ROW | STATE_ROW => None,
            row => Some(Position::new(self.column(), row)),
        }
    }

    /// The node, if this is a place in a graph.
    #[inline]
    pub fn as_node(self) -> Option<NodeId> {
        (self.row() == NODE_ROW).then(|| NodeId(self.column()))
    }

    /// The state's number, if this is a place in a space that numbers its states as it meets them.
    #[inline]
    pub(super) fn as_state(self) -> Option<u32> {
        (self.row() == STATE_ROW).then(|| self.column())
    }

    pub(super) fn of_state(number: u32) -> Self {
        Self::pack(STATE_ROW, number)
    }

    #[inline]
    fn pack(row: u32, column: u32) -> Self {
        Self(u64::from(row) << 32 | u64::from(column))
    }

    #[inline]
    fn row(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    fn column(self) -> u32 {
        self.0 as u32
    }
}

impl From<Position> for Place {
    #[inline]
    fn from(at: Position) -> Self {
        match at.y {
            // A student's answer may name any row. These are outside every maze either way.
            NODE_ROW | STATE_ROW => Self::pack(NODE_ROW - 1, at.x),
            row => Self::pack(row, at.x),
        }
    }
}

impl From<NodeId> for Place {
    #[inline]
    fn from(node: NodeId) -> Self {
        Self::pack(NODE_ROW, node.0)
    }
}
