//! Graph layout: where a graph's nodes, lines and costs go. It knows nothing of colours or searches.
//!
//! Layout has two stages. Begin reading at [`Embedding::of`], which gives each node a point in the
//! plane. One embedding then serves for any number of diagrams:
//!
//! - a [`CellDiagram`] has boxes and right-angled lines, in the character cells of a terminal;
//! - a [`VectorDiagram`] has rings or boxes and curved lines, in pixels, for exported pictures.
//!
//! After a change to the graph, [`CellDiagram::revised`] keeps as much of a diagram as it can.
//!
//! Two opposite edges of equal cost are drawn as one, and count as one edge here. Both diagrams
//! number their edges as [`Graph::drawn_edges`](crate::model::graph::Graph::drawn_edges) lists
//! them.
//!
//! A layout is the same on every platform, because only seeded random numbers, basic arithmetic and
//! square roots go into it. Reordering a floating-point sum can change a drawing.

mod anneal;
mod arrangement;
mod caption;
mod cells;
mod embedding;
mod geometry;
mod limits;
#[cfg(test)]
mod tests;
mod topology;
mod tree;
mod vector;

pub use cells::{CellBox, CellDiagram, CellOwner, DiagramCell, PinnedNode};
pub use embedding::Embedding;
pub use geometry::{DiagramPoint, Rect};
pub use limits::{MAX_NODES, Undrawable};
pub use vector::{NodeNumbers, TextLabel, VectorDiagram, VectorNode};
