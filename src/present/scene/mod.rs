//! What a search looks like at one step, apart from how it is drawn.
//!
//! The screen and exported pictures both draw from here, so they always agree. Begin at [`Scene`],
//! which is a run, a step and a few choices of what to show. A scene gives each thing a [`Look`],
//! whose main part is a [`Role`] such as "in the frontier" or "on the path". The views are:
//!
//! - `maze` paints a [`MazePicture`] of the cells in a [`Window`]. [`Tiles`] keep that quick
//!   for a large maze.
//! - `graph` paints a [`GraphPicture`] of nodes and edges.
//! - `states` makes a [`StateCard`] of each state of a puzzle that a step touches.
//! - `tour` paints a maze in which every end is to be visited, from its [`TourCells`].
//! - `tree` builds the [`SearchTree`] near the entry just taken.
//!
//! A [`Palette`] then turns a look into a colour, and [`legend`] says what the colours mean.

mod entries;
mod graph;
pub mod legend;
mod look;
mod maze;
mod overlay;
mod palette;
mod picture;
mod search;
mod shading;
mod states;
mod tiles;
mod tour;
mod tree;
mod window;

pub use entries::ShownEntries;
pub use graph::{GraphPicture, LinkRole, NodeLook};
pub use look::{Look, Role, StepMark};
pub use overlay::Overlay;
pub use palette::{Palette, Rgb};
pub use picture::MazePicture;
pub use search::{Scene, Shading};
pub use shading::CostRange;
pub use states::{CardFooter, FaceTile, StateCard, StateFace, StepCards};
pub use tiles::Tiles;
pub use tour::{CellVisits, TourCells, walked_cell};
pub use tree::{Branch, BranchStatus, SearchTree};
pub use window::Window;
