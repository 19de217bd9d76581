//! Solve grid mazes with BFS, A* and their kin, all at once or one step at a time.

mod app;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod bot;
mod bundled;
mod cli;
mod document;
mod editor;
mod explain;
mod export;
mod format;
mod game;
mod generate;
mod generated;
mod homework;
mod maze;
mod platform;
mod random;
mod save;
mod scene;
mod search;
mod source;
mod terminal;
mod text;
mod ui;

#[doc(hidden)]
pub use cli::main;
pub use document::Document;
pub use format::{Format, Loaded, Locator, ReadError, ReadOptions, open, read};
pub use maze::{Direction, Grid, Maze, MazeError, Path, Point, PointKind, Position};
pub use search::{
    Algorithm, Cost, Fate, Heuristic, Neighbour, Node, OptionError, Options, Order, Recording, Route, Search, Solution,
    Step, StopOn, Ties, Weight, solve,
};
