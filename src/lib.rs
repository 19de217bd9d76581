//! Search a maze, a graph or a space of your own with BFS, A* and their kin, one step at a time.
//!
//! [`read`] or [`open`] a maze file, or build a [`Maze`] from a [`Grid`]. Then [`solve`] it, or run
//! a [`Search`] step by step and look back through its [`Recording`]. The same `Search` steps
//! through a [`Graph`], and through any problem that implements [`StateSpace`].
//!
//! ```
//! use mazescope::{Algorithm, ReadOptions, Search};
//!
//! let maze = mazescope::read(b"S.#\n..G", &ReadOptions::default())?.document.maze;
//!
//! let solutions = mazescope::solve(&maze, Algorithm::AStar.into())?;
//! assert_eq!(solutions[0].route.as_ref().unwrap().path.to_string(), "1R1D1R");
//!
//! let search = Search::new(&maze, 0, Algorithm::Bfs.into())?;
//! let taken: Vec<String> = search.map(|step| step.taken.at.to_string()).collect();
//! assert_eq!(taken, ["0,0", "1,0", "0,1", "1,1", "2,1"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! Both are on by default. With `default-features = false` the library keeps all that is documented here.
//!
//! - `cli`: the `mazescope` program, with its screen, its command line and the pictures that it exports.
//! - `png`: reading mazes from PNG files, which are otherwise refused with a [`ReadError`].

// The library shares its modules with the program, which uses more of them.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod files;
mod model;
mod search;
mod support;

#[cfg(feature = "screen")]
mod classroom;
#[cfg(feature = "screen")]
mod hosts;
#[cfg(feature = "screen")]
mod present;
#[cfg(feature = "screen")]
mod screen;

pub use files::document::Document;
pub use files::format::{Format, Loaded, Locator, ReadError, ReadOptions, open, read, read_graph};
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use hosts::bench;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use hosts::cli::main;
pub use model::graph::{Graph, GraphError};
pub use model::maze::{Direction, Grid, Maze, MazeError, Path, Point, PointKind, Position};
pub use search::{
    Algorithm, Cost, Entry, Fate, Heuristic, Neighbour, Obstacle, OptionError, Options, Order,
    Recording, Route, Search, Solution, StateSpace, Step, StopOn, Ties, Weight, solve,
};
