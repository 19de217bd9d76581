//! The largest graph that is drawn, and the error for a graph that is not.

use crate::model::graph::{DrawnEdge, Graph};

pub const MAX_NODES: usize = 150;
pub const MAX_EDGES: usize = 300;

/// Why a graph has no drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undrawable {
    #[error(
        "the graph is too large to draw: the limits are {MAX_NODES} nodes and {MAX_EDGES} edges"
    )]
    TooLarge,
    #[error("the graph's edges are too tangled to draw with every cost legible")]
    TooTangled,
}

/// The lines of the graph's drawing, unless the graph is past the limits.
pub(super) fn edges_to_draw(graph: &Graph) -> Result<Vec<DrawnEdge>, Undrawable> {
    let edges: Vec<DrawnEdge> = graph.drawn_edges().take(MAX_EDGES + 1).collect();
    if graph.node_count() > MAX_NODES || edges.len() > MAX_EDGES {
        return Err(Undrawable::TooLarge);
    }
    Ok(edges)
}
