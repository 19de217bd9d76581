//! The geometry of a graph's drawing, with no colours and no search.
//!
//! A [`Embedding`] places the nodes in the plane. From it come a [`CellDiagram`] for a terminal and a [`VectorDiagram`]
//! for pictures. Both number their lines as [`Graph::links`] lists them. Only seeded numbers, arithmetic and square
//! roots go into them, so they are the same on every platform.

mod cells;
mod embedding;
mod geometry;
#[cfg(test)]
mod tests;
mod vector;

pub use cells::{Cell, CellBox, CellDiagram, Part};
pub use embedding::Embedding;
pub use geometry::{Point, Rect};
pub use vector::{Label, VectorDiagram, VectorNode};

use crate::model::graph::{Graph, NodeId};

pub const MAX_NODES: usize = 150;
pub const MAX_LINKS: usize = 300;
/// A longer name takes more lines.
const NAME_COLUMNS: u16 = 20;

/// Why a graph has no drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undrawable {
    #[error(
        "the graph is too large to draw: the limits are {MAX_NODES} nodes and {MAX_LINKS} edges"
    )]
    TooLarge,
    #[error("the graph's edges are too tangled to draw with every cost legible")]
    TooTangled,
}

/// What a node says: the lines of its name, and its h as in `h=7`.
fn caption(graph: &Graph, node: NodeId, shows_h: bool) -> (Vec<&str>, Option<String>) {
    let h = (shows_h && graph.has_h()).then(|| format!("h={}", graph.h(node)));
    (
        crate::support::text::wrap(graph.name(node), NAME_COLUMNS),
        h,
    )
}
