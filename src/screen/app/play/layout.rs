//! Where the parts of a game go, on a wide screen and on a narrow one.
//!
//! ```text
//! ╭ board ─────────╮╭ side ───╮     ╭ board ─────╮
//! │                ││         │     │            │
//! │                ││         │     ╰────────────╯
//! ╰────────────────╯╰─────────╯      beneath
//! ```

use ratatui::layout::{Rect, Size};

use crate::model::maze::Grid;
use crate::screen::app::camera::Zoom;
use crate::screen::app::chrome;

/// The smallest screen that has panes beside the board.
const MIN_WIDE_SCREEN: Size = Size::new(70, 18);
const MAX_SIDE_WIDTH: u16 = 60;
/// The rows of a cell on a board that has all the room it could want.
const MAX_CELL_ROWS: u16 = 6;

/// The board's pane, and the area for the text about the game.
pub enum PlayLayout {
    Wide { board: Rect, side: Rect },
    Narrow { board: Rect, beneath: Rect },
}

impl PlayLayout {
    pub fn new(screen: Rect) -> Self {
        let [_, mut body, _] = chrome::split(screen);
        if screen.width < MIN_WIDE_SCREEN.width || screen.height < MIN_WIDE_SCREEN.height {
            let rows_beneath = if screen.height >= 14 { 4 } else { 3 };
            let beneath = chrome::cut_bottom(&mut body, rows_beneath);
            return Self::Narrow {
                board: body,
                beneath,
            };
        }
        let side_width = (screen.width / 3 + 8).min(MAX_SIDE_WIDTH);
        let board = chrome::cut_left(&mut body, screen.width - side_width);
        Self::Wide { board, side: body }
    }

    pub fn board(&self) -> Rect {
        match *self {
            Self::Wide { board, .. } | Self::Narrow { board, .. } => board,
        }
    }
}

/// The largest square cells at which `grid` fits in `room`. A cell is never less than one row high,
/// so a large board scrolls.
pub(super) fn default_zoom(grid: &Grid, room: Rect) -> Zoom {
    // A square cell is twice as many columns as rows.
    let rows_by_width = u32::from(room.width / 2) / grid.width();
    let rows_by_height = u32::from(room.height) / grid.height();
    let cell_rows = rows_by_width.min(rows_by_height) as u16;
    Zoom::Blocks(2 * cell_rows.clamp(1, MAX_CELL_ROWS))
}
