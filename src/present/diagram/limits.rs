//! The largest graph that is drawn, and the error for a graph that is not.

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
