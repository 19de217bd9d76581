//! A diagram in a terminal's cells: boxes, joined by right-angled lines that never merge and that
//! each carry their own cost.
//!
//! The method is that of a circuit board, *place and route*. Begin reading at [`CellDiagram::new`],
//! in `fresh`.
//!
//! 1. `boxes` works out the size of each node's box.
//! 2. `placement` moves the boxes apart and into line, by simulated annealing.
//! 3. `routing` finds the lines one at a time, each by the A* in `line_search`. The `occupancy` grid
//!    says which cells are still free, and what a line pays to use them.
//! 4. `painting` turns the boxes and lines into glyphs.
//!
//! Steps 2 and 3 are tried several times, and on ever larger canvases while they fail. Step 2 is left
//! out where the file's `positions` are cells, and a tree has its own `tree_placement`.
//!
//! `revision` lays out a changed graph from its earlier `diagram`, by `matching` the two graphs and
//! finding a `free_spot` for each new box.

mod boxes;
mod diagram;
mod free_spot;
mod fresh;
mod heading;
mod layout;
mod line_search;
mod matching;
mod occupancy;
mod painting;
mod placement;
mod positions;
mod revision;
mod routing;
mod tree_placement;
mod wire;

pub use boxes::CellBox;
pub use diagram::CellDiagram;
pub use painting::{CellOwner, DiagramCell};
pub use revision::PinnedNode;
