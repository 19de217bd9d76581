//! The router's input and output: a wire is a line that is wanted, and a route is where it runs.

use super::heading::CellPos;
use crate::model::graph::DrawnEdge;

/// A line to be found between two nodes.
pub(super) struct Wire {
    pub from: usize,
    pub to: usize,
    /// The columns taken by the label, which shows the edge's cost.
    pub label_width: i32,
    pub has_arrow: bool,
}

impl Wire {
    pub fn of(drawn: &DrawnEdge) -> Self {
        Self {
            from: drawn.edge.from.index(),
            to: drawn.edge.to.index(),
            label_width: drawn.edge.cost.to_string().len() as i32,
            has_arrow: drawn.is_one_way,
        }
    }

    pub fn shares_a_node_with(&self, other: &Self) -> bool {
        [self.from, self.to]
            .into_iter()
            .any(|node| node == other.from || node == other.to)
    }
}

/// The cells of one wire's line.
#[derive(Clone, Default)]
pub(super) struct WireRoute {
    /// Every cell from one box's border to the other's, both included.
    pub path: Vec<CellPos>,
    /// The label's cells, from the left. They interrupt the line.
    pub label: Vec<CellPos>,
    /// The cells that stay blank on each side of a label on a vertical line.
    pub label_margins: Vec<CellPos>,
    pub has_arrow: bool,
}

impl WireRoute {
    pub fn bend_count(&self) -> usize {
        let is_bend = |cells: &&[CellPos]| cells[0].x != cells[2].x && cells[0].y != cells[2].y;
        self.path.windows(3).filter(is_bend).count()
    }

    pub fn crosses(&self, other: &Self) -> bool {
        other.path.iter().any(|cell| self.path.contains(cell))
    }
}
