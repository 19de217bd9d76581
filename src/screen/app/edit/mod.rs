//! The editor's screen: a maze that is searched again as it is drawn.
//!
//! Begin with [`Edit`] in `state`, which is the cursor, the tools and the view. The maze and its
//! undo history are not here: they are the workspace's `MazeEditor`, which most methods take as an
//! argument.
//!
//! `actions` and `mouse` turn input into edits, most of them through a `stroke`. `solving` keeps
//! the search up to date. `layout`, `hints` and `messages` say what the screen shows, and where.
//!
//! `graph` is the same screen for a graph, and `blank` has what a new document begins as.

mod actions;
mod blank;
mod graph;
mod hints;
mod layout;
mod messages;
mod mouse;
mod solving;
mod state;
mod stroke;

pub use blank::{BlankKind, blank_maze};
pub use graph::{
    EditButton, GraphEdit, GraphEditLayout, GraphField, GraphSelection, PlacedDrawing,
};
pub use layout::EditLayout;
pub use messages::cell_value_name;
pub use solving::EditSolution;
pub use state::Edit;
