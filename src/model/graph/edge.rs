//! The handle of a node, and the three views of an edge.

use super::amount::Amount;

/// A node's position among the sorted names of its graph, so nodes sort as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// An edge as it was listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Amount,
}

impl Edge {
    pub(super) const fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            cost: self.cost,
        }
    }
}

/// An edge as seen from the node that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutEdge {
    pub to: NodeId,
    pub cost: Amount,
}

/// An edge as it is drawn. Two edges that differ only in their direction are one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawnEdge {
    pub edge: Edge,
    pub is_one_way: bool,
}
