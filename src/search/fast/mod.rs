//! The fast engine, for searches of a maze that keep one entry for a cell and take it once.
//!
//! Begin with `stepper`, which has the one search loop. An algorithm is a `frontier` (which cell is
//! next) with `moves` (which cells that leads to). An `engine` runs the loop on a `board`, keeping
//! a byte of `marks` for each cell. It can run unwatched, or write a `log`, from which a
//! `recording` can show any step. A property test holds all of this to the plain engine.
//!
//! Throughout, a cell is a `u32`: its index in the grid's flat array, which has a border of walls.
//!
//! Three shortcuts record nothing: `distances` serves many starts with one BFS, `graph` is Dijkstra
//! and A* on a graph, and `puzzle` searches a puzzle's packed states.

mod board;
pub mod distances;
pub mod engine;
mod frontier;
pub mod graph;
mod jumps;
pub mod log;
mod marks;
mod moves;
mod pages;
pub mod puzzle;
pub mod recording;
mod stepper;
