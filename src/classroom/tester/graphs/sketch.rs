//! A graph in a form that is easy to change, while it is drawn or cut.

use crate::model::graph::Amount;

/// A graph whose nodes are indexes into `names`. A two-way edge is listed once.
#[derive(Clone)]
pub struct GraphSketch {
    pub names: Vec<String>,
    pub edges: Vec<SketchEdge>,
    /// The h of each node.
    pub h: Vec<Amount>,
}

/// An edge between two nodes of a sketch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct SketchEdge {
    pub from: usize,
    pub to: usize,
    pub cost: Amount,
}

impl SketchEdge {
    pub const fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            cost: self.cost,
        }
    }
}

impl GraphSketch {
    /// The edges, followed by each of them reversed.
    pub fn edges_both_ways(&self) -> Vec<SketchEdge> {
        let reversed = self.edges.iter().map(|edge| edge.reversed());
        self.edges.iter().copied().chain(reversed).collect()
    }
}
