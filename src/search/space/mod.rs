//! What a search moves through.
//!
//! [`Space`] is all that the plain engine knows of a problem, so begin with `interface`. There are
//! four spaces: a maze's cells, a graph's nodes, a `puzzle`'s packed states, and the states of a
//! library user's [`StateSpace`]. The last two are numbered as the search meets them, and
//! `whole_puzzle` lists a puzzle's for whatever needs them all.

mod graph;
mod interface;
mod jump_points;
mod maze;
mod puzzle;
mod states;
mod whole_puzzle;

pub use graph::GraphSpace;
pub use interface::{FiniteSpace, Space, Successor};
pub use maze::{MazeSpace, destination};
pub use puzzle::PuzzleSpace;
pub use states::{NumberedSpace, StateSpace};
pub use whole_puzzle::WholePuzzle;
