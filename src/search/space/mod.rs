//! What a search moves through.
//!
//! [`Space`] is all that the plain engine knows of a problem, so begin with `interface`. There are
//! three spaces: a maze's cells, a graph's nodes, and the states of any [`StateSpace`], which are
//! numbered as the search meets them. A new kind of puzzle only has to be a `StateSpace`.

mod graph;
mod interface;
mod jump_points;
mod maze;
mod states;

pub use graph::GraphSpace;
pub use interface::{FiniteSpace, Space, Successor};
pub use maze::{MazeSpace, destination};
pub use states::{NumberedSpace, StateSpace};
