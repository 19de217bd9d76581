//! A finished diagram in cells, and the questions that it answers.

use std::borrow::Cow;

use super::boxes::{CellBox, Spacing};
use super::heading::CellPos;
use super::layout::RoutedLayout;
use super::painting::{self, CellOwner, DiagramCell};
use super::positions::position_of;
use crate::model::graph::{DrawnEdge, Graph, NodeId};

/// No canvas that is tried has more cells than this.
pub(super) const MAX_CANVAS_CELLS: usize = 120_000;

/// A graph's drawing as rows of character cells. It has no blank margin.
#[derive(Clone, Debug, PartialEq)]
pub struct CellDiagram {
    pub width: usize,
    pub height: usize,
    /// One box for each node of the graph, in order.
    pub boxes: Vec<CellBox>,
    pub edges: Vec<DrawnEdge>,
    /// In a revised diagram, how many columns and rows the cells of the earlier one have moved.
    pub shift: [i32; 2],
    pub(super) graph: Graph,
    pub(super) layout: RoutedLayout,
    pub(super) spacing: Spacing,
    cells: Vec<DiagramCell>,
}

impl CellDiagram {
    /// Trims `layout` and draws it. An earlier diagram had its corner at `earlier_corner` of it.
    pub(super) fn painted(
        graph: &Graph,
        edges: Vec<DrawnEdge>,
        mut layout: RoutedLayout,
        spacing: Spacing,
        earlier_corner: CellPos,
    ) -> Self {
        let bounds = layout.trim();
        let shift = earlier_corner.shifted(bounds.low.negated());
        Self {
            width: bounds.width(),
            height: bounds.height(),
            cells: painting::paint(graph, &edges, &layout, bounds.width(), bounds.height()),
            boxes: layout.boxes.clone(),
            edges,
            shift: [shift.x, shift.y],
            graph: graph.clone(),
            layout,
            spacing,
        }
    }

    /// The same boxes and lines with the numbers of `graph`, which has the same nodes but may have
    /// other costs or another table of h in use. A number that has no room is left out.
    ///
    /// There is none if `graph` needs other lines, as when two opposite edges cost the same in only
    /// one of the two graphs.
    pub fn showing(&self, graph: &Graph) -> Option<Cow<'_, Self>> {
        let has_same_h = |node| graph.given_h(node) == self.graph.given_h(node);
        if graph.node_count() != self.graph.node_count() {
            return None;
        }
        if graph.edges() == self.graph.edges() && graph.nodes().all(has_same_h) {
            return Some(Cow::Borrowed(self));
        }
        let edges: Vec<DrawnEdge> = graph.drawn_edges().collect();
        let line = |drawn: &DrawnEdge| (drawn.edge.from, drawn.edge.to, drawn.is_one_way);
        if !edges.iter().map(line).eq(self.edges.iter().map(line)) {
            return None;
        }
        let corner = CellPos::new(0, 0);
        let layout = self.layout.clone();
        Some(Cow::Owned(Self::painted(
            graph,
            edges,
            layout,
            self.spacing,
            corner,
        )))
    }

    /// Where each node is, as a file keeps it. A graph with these positions is drawn just so.
    pub fn positions(&self) -> impl Iterator<Item = (NodeId, [f64; 2])> {
        let centres = self.boxes.iter().map(|at| position_of(at.centre()));
        self.graph.nodes().zip(centres)
    }

    /// Whether the lines were routed with no room for labels, as every edge costs 1.
    pub(super) fn lacks_room_for_costs(&self) -> bool {
        let mut routes = self.layout.routes.iter();
        routes.any(|route| route.label.is_empty())
    }

    pub fn rows(&self) -> impl Iterator<Item = &[DiagramCell]> {
        self.cells.chunks(self.width)
    }

    pub fn cell(&self, x: usize, y: usize) -> Option<&DiagramCell> {
        self.rows().nth(y)?.get(x)
    }

    /// The node whose box covers this cell.
    pub fn node_at(&self, x: usize, y: usize) -> Option<NodeId> {
        match self.cell(x, y)?.owner {
            CellOwner::Border(node) | CellOwner::Name(node) | CellOwner::H(node) => Some(node),
            CellOwner::Blank
            | CellOwner::Line(_)
            | CellOwner::Crossing { .. }
            | CellOwner::Cost(_) => None,
        }
    }

    /// The index of the edge whose line or cost is in this cell.
    pub fn edge_at(&self, x: usize, y: usize) -> Option<usize> {
        match self.cell(x, y)?.owner {
            CellOwner::Line(edge)
            | CellOwner::Cost(edge)
            | CellOwner::Crossing { over: edge, .. } => Some(edge),
            CellOwner::Blank | CellOwner::Border(_) | CellOwner::Name(_) | CellOwner::H(_) => None,
        }
    }

    /// The column and row of an edge's cost, or of the middle of its line if it has no label.
    pub fn edge_middle(&self, edge: usize) -> Option<(usize, usize)> {
        let route = self.layout.routes.get(edge)?;
        let at = route
            .label_start(1)
            .unwrap_or(route.path[route.path.len() / 2]);
        Some((at.x as usize, at.y as usize))
    }
}
