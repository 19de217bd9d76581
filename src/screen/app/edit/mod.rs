//! The editor's screen: a maze that is searched again as it is drawn.
//!
//! Begin with [`Edit`] in `state`, which is the cursor, the tools and the view. The maze and its
//! undo history are not here: they are the workspace's `Editor`, which most methods take as an
//! argument.
//!
//! `actions` and `mouse` turn input into edits, most of them through a `stroke`. `solving` keeps
//! the search up to date. `layout`, `hints` and `messages` say what the screen shows, and where.

mod actions;
mod hints;
mod layout;
mod messages;
mod mouse;
mod solving;
mod state;
mod stroke;

pub use layout::EditLayout;
pub use messages::cell_value_name;
pub use solving::EditSolution;
pub use state::Edit;

use crate::files::document::Document;
use crate::model::maze::{FLOOR, Grid, Maze, MazeError, Point};

/// A new maze of open floor, which fits an 80x24 terminal in blocks.
pub fn blank_maze() -> Result<Document, MazeError> {
    let grid = Grid::filled(25, 15, FLOOR)?;
    let start = Point::new(7, 7, "");
    let end = Point::new(17, 7, "");
    Ok(Maze::new(grid, vec![start], vec![end])?.into())
}
