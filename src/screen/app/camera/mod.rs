//! Converts between the cells of a grid and the characters of the screen.
//!
//! A grid is drawn in *blocks*. Close up a block is one cell, and from afar a square of cells. The
//! [`Zoom`] gives the size of a block, and the [`Camera`] says which blocks are in view and where.

mod zoom;

use ratatui::layout::{Position as ScreenPosition, Rect};

use crate::model::maze::{Grid, Position};
use crate::present::scene::Window;
pub use zoom::{CellDetail, Zoom};

/// A part of a grid, placed on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    pub zoom: Zoom,
    /// The blocks that are in view.
    pub window: Window,
    /// The part of the screen that the grid may use.
    pub room: Rect,
    /// The characters that the blocks fill, in the middle of `room`.
    pub area: Rect,
}

impl Camera {
    /// Shows as much of `grid` around `centre` as fits in `room`.
    pub fn new(grid: &Grid, zoom: Zoom, centre: Position, room: Rect) -> Self {
        let whole = Window::whole(grid, zoom.scale());
        let scale = whole.scale;
        let (max_columns, max_rows) = zoom.blocks_in(room.as_size());
        let columns = whole.columns.min(max_columns);
        let rows = whole.rows.min(max_rows);
        let first_column = first_in_view(centre.x / scale, columns, whole.columns);
        let first_row = first_in_view(centre.y / scale, rows, whole.rows);
        let window = Window {
            origin: Position::new(first_column * scale, first_row * scale),
            columns,
            rows,
            scale,
        };

        // An odd spare column or row goes to the left or the top, where the rulers are.
        let size = zoom.size_of_blocks(columns, rows);
        let left = room.x + (room.width - size.width).div_ceil(2);
        let top = room.y + (room.height - size.height).div_ceil(2);
        Self {
            zoom,
            window,
            room,
            area: Rect::new(left, top, size.width, size.height),
        }
    }

    /// The cell in the middle of the view.
    pub fn centre(&self) -> Position {
        self.window
            .corner(self.window.columns / 2, self.window.rows / 2)
    }

    pub fn shows_all_of(&self, grid: &Grid) -> bool {
        self.window == Window::whole(grid, self.window.scale)
    }

    /// The characters that a block has to itself, or the one that two half blocks share.
    pub fn block_area(&self, column: u32, row: u32) -> Rect {
        let block = self.zoom.block_size();
        let top = if block.half_rows == 1 {
            row / 2
        } else {
            (row * block.half_rows).div_ceil(2)
        };
        let height = (block.half_rows / 2).max(1);
        Rect::new(
            self.area.x + (column * block.columns) as u16,
            self.area.y + top as u16,
            block.columns as u16,
            height as u16,
        )
    }

    /// The characters of the block that holds the cell `at`, if the cell is in view.
    pub fn area_of(&self, at: Position) -> Option<Rect> {
        let (column, row) = self.window.block_of(at)?;
        Some(self.block_area(column, row))
    }

    /// The cell under a character, or the upper of the two under a half block.
    pub fn cell_at(&self, pointer: ScreenPosition) -> Option<Position> {
        self.area
            .contains(pointer)
            .then(|| self.nearest_cell(pointer))
    }

    /// The lower of the two cells under a character, if the character is shared between two.
    pub fn lower_cell_at(&self, pointer: ScreenPosition) -> Option<Position> {
        let upper = self.cell_at(pointer)?;
        let lower_half_row = u32::from(pointer.y - self.area.y) * 2 + 1;
        let row = lower_half_row / self.zoom.block_size().half_rows;
        let lower = Position::new(upper.x, self.window.corner(0, row).y);
        (row < self.window.rows && lower != upper).then_some(lower)
    }

    /// The cell in view that is nearest to a character, for a drag that may have left the maze.
    pub fn nearest_cell(&self, pointer: ScreenPosition) -> Position {
        let block = self.zoom.block_size();
        let column = u32::from(pointer.x.saturating_sub(self.area.x)) / block.columns;
        let row = u32::from(pointer.y.saturating_sub(self.area.y)) * 2 / block.half_rows;
        self.window.corner(
            column.min(self.window.columns.saturating_sub(1)),
            row.min(self.window.rows.saturating_sub(1)),
        )
    }

    /// How many cells lie between two characters, across and down.
    pub fn cells_between(&self, from: ScreenPosition, to: ScreenPosition) -> (i32, i32) {
        let block = self.zoom.block_size();
        let scale = self.window.scale as i32;
        let columns = i32::from(to.x) - i32::from(from.x);
        let half_rows = 2 * (i32::from(to.y) - i32::from(from.y));
        (
            columns * scale / block.columns as i32,
            half_rows * scale / block.half_rows as i32,
        )
    }
}

/// The first of `shown` blocks, out of `total`, that put `centre` as near to their middle as the
/// edges of the grid allow.
fn first_in_view(centre: u32, shown: u32, total: u32) -> u32 {
    centre.saturating_sub(shown / 2).min(total - shown)
}
