//! A program that holds its own maze or graph: finding that in the source, and writing others in its place.
//!
//! Nothing is evaluated, and no language is parsed. `lexer` knows only what the languages of courses share: names,
//! numbers, strings, brackets and comments. `grid` finds tables, `legend` says what their symbols may mean, and
//! `points` finds coordinates; `maze` joins those into setups. `adjacency`, `matrix` and `records` find edges and tables of
//! nodes, which `graph` joins. `imported` lets the problem lie in another file.
//! Every reading that the source allows is listed, and the program's answers choose.

mod adjacency;
mod graph;
mod grid;
pub mod imported;
mod legend;
mod lexer;
mod listing;
mod matrix;
mod maze;
mod names;
mod node_tables;
mod points;
mod records;

use super::setup::Setup;
use crate::files::format::ReadOptions;
use grid::GridLiteral;
pub use lexer::{Code, Comments};

/// A longer file is data, and no program that a student wrote.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;

/// Every way to take `code` as holding a maze or a graph, the likeliest first.
pub fn setups(code: &Code, options: &ReadOptions) -> Vec<Setup> {
    let grids = GridLiteral::all_in(code);
    let mazes = maze::setups(code, &grids, options);
    let graphs = graph::setups(code, &grids, options);
    // A square table can be either, so its name settles which is tried first.
    let has_maze = grids.iter().any(|grid| !grid.is_called_a_graph(code));
    let mut setups = Vec::new();
    if has_maze && grids.iter().any(GridLiteral::has_few_symbols) {
        setups.extend(mazes.into_iter().chain(graphs));
    } else {
        setups.extend(graphs.into_iter().chain(mazes));
    }
    setups
}

#[cfg(test)]
mod tests;
