//! A weighted graph: named nodes, the edges between them, h, and the starts and ends.
//!
//! Begin with `network`, which has [`Graph`]. A graph is valid once it has been built, and only
//! the `builder` can build one. Its edges are kept in an `adjacency` array, and its numbers are
//! each an exact `amount`. It may have several `h_tables`, of which one is in use.

mod adjacency;
mod amount;
mod builder;
mod edge;
mod error;
mod from_edges;
mod h_tables;
mod network;
#[cfg(test)]
mod tests;

pub use amount::Amount;
pub use builder::{DuplicateEdge, GraphBuilder};
pub use edge::{DrawnEdge, Edge, NodeId, OutEdge};
pub use error::{GraphError, MAX_EDGES, MAX_NODES};
pub use network::Graph;
