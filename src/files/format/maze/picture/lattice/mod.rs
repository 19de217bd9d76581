//! Finding the cells of an enlarged picture, from the projections of its edges.
//!
//! Straight edges part each axis into `bands`. The wide bands hold rooms, and the narrow ones
//! between them are *seams*: blur, grid lines or thin walls. `fit` believes a lattice only if its
//! cells, as `sampling` reads them, reproduce the picture. Begin with `search`, which decides what
//! part of the picture is the maze.

mod bands;
mod fit;
mod sampling;
mod search;

pub use fit::Lattice;
pub use sampling::Seams;
pub use search::find;
