//! The part of a maze that a picture shows, and how far it is zoomed out.

use super::tiles::{CellRanges, Tiles};
use crate::model::maze::{Grid, Position};

/// A view of `columns` by `rows` *blocks*. Each block stands for `scale` by `scale` cells of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The top left cell. Its coordinates are multiples of `scale`.
    pub origin: Position,
    pub columns: u32,
    pub rows: u32,
    pub scale: u32,
}

impl Window {
    /// The whole grid at this scale.
    pub fn whole(grid: &Grid, scale: u32) -> Self {
        Self {
            origin: Position::default(),
            columns: grid.width().div_ceil(scale),
            rows: grid.height().div_ceil(scale),
            scale,
        }
    }

    /// The whole grid at the smallest scale that fits in `columns` by `rows` and is quick to draw.
    pub fn fitting(grid: &Grid, columns: u32, rows: u32) -> Self {
        let scale_for_width = grid.width().div_ceil(columns.max(1));
        let scale_for_height = grid.height().div_ceil(rows.max(1));
        let scale = scale_for_width.max(scale_for_height);
        Self::whole(grid, Tiles::quick_scale(grid, scale))
    }

    /// The column and row of the block that holds the cell `at`, if it is in view.
    #[inline]
    pub fn block_of(&self, at: Position) -> Option<(u32, u32)> {
        let column = at.x.checked_sub(self.origin.x)? / self.scale;
        let row = at.y.checked_sub(self.origin.y)? / self.scale;
        (column < self.columns && row < self.rows).then_some((column, row))
    }

    /// The top left cell of a block.
    pub fn corner(&self, column: u32, row: u32) -> Position {
        Position::new(
            self.origin.x + column * self.scale,
            self.origin.y + row * self.scale,
        )
    }

    /// The top left cell of each block, in reading order.
    pub fn corners(self) -> impl Iterator<Item = Position> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| self.corner(column, row)))
    }

    /// The cells of the block at `corner`. A block at the grid's edge may have fewer than the rest.
    pub(super) fn cells_of_block(&self, corner: Position, grid: &Grid) -> CellRanges {
        CellRanges {
            columns: corner.x..grid.width().min(corner.x + self.scale),
            rows: corner.y..grid.height().min(corner.y + self.scale),
        }
    }
}
