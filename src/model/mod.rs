//! The things that can be searched: a [`maze`] of cells, a [`graph`] of named nodes, and a board of
//! sliding [`tiles`].
//!
//! These are plain data with their own validation. They know nothing of files, algorithms or
//! drawing. Begin with [`maze::Maze`].

pub mod graph;
pub mod maze;
pub mod tiles;
