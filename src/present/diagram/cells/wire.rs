//! The router's input and output: a wire is a line that is wanted, and a route is where it runs.

use super::heading::CellPos;
use crate::model::graph::DrawnEdge;

/// A label has room for this many characters at least, so that a cost of 3 and one of 12 give the
/// same layout.
const MIN_LABEL_WIDTH: usize = 2;

/// A line to be found between two nodes.
#[derive(Clone, Copy)]
pub(super) struct Wire {
    pub from: usize,
    pub to: usize,
    /// The columns kept for the label, which shows the edge's cost. They are 0 if it has none.
    pub label_width: i32,
    pub has_arrow: bool,
}

impl Wire {
    pub fn of(drawn: &DrawnEdge) -> Self {
        Self {
            from: drawn.edge.from.index(),
            to: drawn.edge.to.index(),
            label_width: drawn.edge.cost.to_string().len().max(MIN_LABEL_WIDTH) as i32,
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
#[derive(Clone, Debug, Default, PartialEq)]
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
    /// The route with every cell moved by `offset`.
    pub fn shifted(&self, offset: CellPos) -> Self {
        let shift = |cells: &[CellPos]| cells.iter().map(|cell| cell.shifted(offset)).collect();
        Self {
            path: shift(&self.path),
            label: shift(&self.label),
            label_margins: shift(&self.label_margins),
            has_arrow: self.has_arrow,
        }
    }

    /// The first cell of a text of this `width` that lies within the label and interrupts the line.
    pub fn label_start(&self, width: usize) -> Option<CellPos> {
        let middle = self.label.len().checked_sub(width)? / 2;
        let placings = self.label.windows(width).enumerate();
        let on_line = placings.filter(|(_, cells)| cells.iter().any(|at| self.path.contains(at)));
        let (_, cells) = on_line.min_by_key(|(index, _)| index.abs_diff(middle))?;
        Some(cells[0])
    }

    pub fn bend_count(&self) -> usize {
        let is_bend = |cells: &&[CellPos]| cells[0].x != cells[2].x && cells[0].y != cells[2].y;
        self.path.windows(3).filter(is_bend).count()
    }

    pub fn crosses(&self, other: &Self) -> bool {
        other.path.iter().any(|cell| self.path.contains(cell))
    }
}
