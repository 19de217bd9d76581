//! How cells map to characters at each zoom.

use ratatui::layout::{Position as Spot, Rect, Size};

use super::context::{Appearance, Charset};
use crate::model::maze::{Grid, Position};
use crate::present::scene::{Tiles, Window};

/// One column less than a box of numbers.
const LARGEST_BLOCK: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A box with the cell's numbers.
    Numbers,
    /// A square of this many columns, and half as many rows.
    Blocks(u16),
    /// A character for each block of this many cells a side.
    Glyphs(u32),
    /// Half a character for each block of this many cells a side.
    HalfBlocks(u32),
}

/// Whether a screen has numbers to show in its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Numbers,
    Plain,
}

impl Zoom {
    /// The zooms that show each cell by itself, the nearest first.
    fn exact(appearance: Appearance, detail: Detail) -> impl Iterator<Item = Self> {
        let blocks = (2..=LARGEST_BLOCK)
            .rev()
            .filter(move |side| side % 2 == 0 || appearance.has_half_blocks());
        let numbers = (detail == Detail::Numbers).then_some(Self::Numbers);
        let glyphs = (!appearance.has_half_blocks()).then_some(Self::Glyphs(1));
        let halves = (appearance.charset == Charset::Unicode).then_some(Self::HalfBlocks(1));
        numbers
            .into_iter()
            .chain(blocks.map(Self::Blocks))
            .chain(glyphs)
            .chain(halves)
    }

    /// The zooms that the keys go through, from the nearest to one at which `grid` is a speck.
    pub fn ladder(
        grid: &Grid,
        appearance: Appearance,
        detail: Detail,
    ) -> impl Iterator<Item = Self> {
        let side = grid.width().max(grid.height());
        let scales = (1..)
            .map(|power| 1 << power)
            .take_while(move |&scale| side / scale >= 8);
        // Large blocks say no more than small ones, so the numbers come straight after those.
        let is_rung = move |zoom: &Self| match *zoom {
            Self::Blocks(side) => side == 2 || side % 2 == 0 && detail == Detail::Plain,
            _ => true,
        };
        Self::exact(appearance, detail)
            .filter(is_rung)
            .chain(scales.map(move |scale| Self::far(appearance, scale)))
    }

    fn far(appearance: Appearance, scale: u32) -> Self {
        if appearance.has_half_blocks() {
            Self::HalfBlocks(scale)
        } else {
            Self::Glyphs(scale)
        }
    }

    /// The nearest zoom at which all of `grid` fits in `room`.
    pub fn fitting(grid: &Grid, room: Size, appearance: Appearance, detail: Detail) -> Self {
        let fits = |zoom: &Self| {
            zoom.size_of(grid).width <= room.width && zoom.size_of(grid).height <= room.height
        };
        Self::exact(appearance, detail)
            .find(fits)
            .unwrap_or_else(|| {
                let (columns, rows) = Self::far(appearance, 1).blocks_in(room);
                match (
                    Window::fitting(grid, columns, rows).scale,
                    Self::exact(appearance, detail).last(),
                ) {
                    // A glyph cannot show a part of a wall, so a maze that nearly fits is better panned.
                    (..=4, Some(smallest)) if !appearance.has_half_blocks() => smallest,
                    (scale, _) => Self::far(appearance, scale),
                }
            })
    }

    /// This zoom as `appearance` can draw it.
    pub fn suited_to(self, grid: &Grid, appearance: Appearance) -> Self {
        match self {
            _ if Self::exact(appearance, Detail::Numbers).any(|exact| exact == self) => self,
            Self::Glyphs(scale) | Self::HalfBlocks(scale) => {
                Self::far(appearance, Tiles::quick_scale(grid, scale))
            }
            Self::Blocks(side) => Self::Blocks(side - side % 2),
            Self::Numbers => self,
        }
    }

    /// The cells along the side of one block.
    pub const fn scale(self) -> u32 {
        match self {
            Self::Glyphs(scale) | Self::HalfBlocks(scale) => scale,
            Self::Numbers | Self::Blocks(_) => 1,
        }
    }

    /// The size of a block in columns and half rows.
    pub const fn block(self) -> (u32, u32) {
        match self {
            Self::Numbers => (7, 6),
            Self::Blocks(side) => (side as u32, side as u32),
            Self::Glyphs(_) => (1, 2),
            Self::HalfBlocks(_) => (1, 1),
        }
    }

    /// Grows as the zoom gets nearer.
    pub fn magnification(self) -> u64 {
        let (columns, half_rows) = self.block();
        (u64::from(columns * half_rows) << 32) / u64::from(self.scale()).pow(2)
    }

    fn blocks_in(self, room: Size) -> (u32, u32) {
        (
            u32::from(room.width) / self.block().0,
            u32::from(room.height) * 2 / self.block().1,
        )
    }

    fn size_of_blocks(self, columns: u32, rows: u32) -> Size {
        let characters = |count: u32| u16::try_from(count).unwrap_or(u16::MAX);
        Size::new(
            characters(columns * self.block().0),
            characters((rows * self.block().1).div_ceil(2)),
        )
    }

    /// The characters that all of `grid` takes.
    pub fn size_of(self, grid: &Grid) -> Size {
        let whole = Window::whole(grid, self.scale());
        self.size_of_blocks(whole.columns, whole.rows)
    }
}

/// A part of a grid, placed on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    pub zoom: Zoom,
    pub window: Window,
    /// The room that it was given.
    pub room: Rect,
    /// The characters that it fills, in the middle of the room.
    pub area: Rect,
}

impl Camera {
    /// As much of `grid` around `centre` as fits in `room`.
    pub fn new(grid: &Grid, zoom: Zoom, centre: Position, room: Rect) -> Self {
        let (whole, (most_columns, most_rows)) = (
            Window::whole(grid, zoom.scale()),
            zoom.blocks_in(room.as_size()),
        );
        let (columns, rows) = (whole.columns.min(most_columns), whole.rows.min(most_rows));
        let first = |centre: u32, shown: u32, all: u32| {
            (centre / whole.scale)
                .saturating_sub(shown / 2)
                .min(all - shown)
                * whole.scale
        };
        let origin = Position::new(
            first(centre.x, columns, whole.columns),
            first(centre.y, rows, whole.rows),
        );
        let Size { width, height } = zoom.size_of_blocks(columns, rows);
        // An odd column or row goes to the rulers.
        let (left, top) = (
            (room.width - width).div_ceil(2),
            (room.height - height).div_ceil(2),
        );
        let area = Rect::new(room.x + left, room.y + top, width, height);
        Self {
            zoom,
            window: Window {
                origin,
                columns,
                rows,
                ..whole
            },
            room,
            area,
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

    /// The characters that a block has to itself. Two half blocks share one.
    pub fn block_area(&self, column: u32, row: u32) -> Rect {
        let (width, half_rows) = self.zoom.block();
        let top = if half_rows == 1 {
            row / 2
        } else {
            (row * half_rows).div_ceil(2)
        };
        let height = (half_rows / 2).max(1);
        Rect::new(
            self.area.x + (column * width) as u16,
            self.area.y + top as u16,
            width as u16,
            height as u16,
        )
    }

    pub fn area_of(&self, at: Position) -> Option<Rect> {
        self.window
            .block_of(at)
            .map(|(column, row)| self.block_area(column, row))
    }

    /// The cell under a character, or the upper of the two under a half block.
    pub fn cell_at(&self, spot: Spot) -> Option<Position> {
        self.area.contains(spot).then(|| self.nearest_cell(spot))
    }

    /// As [`Self::cell_at`], for a drag that may have left the maze.
    pub fn nearest_cell(&self, spot: Spot) -> Position {
        let (width, half_rows) = self.zoom.block();
        let column = u32::from(spot.x.saturating_sub(self.area.x)) / width;
        let row = u32::from(spot.y.saturating_sub(self.area.y)) * 2 / half_rows;
        self.window.corner(
            column.min(self.window.columns.saturating_sub(1)),
            row.min(self.window.rows.saturating_sub(1)),
        )
    }

    /// How many cells lie between two characters, across and down.
    pub fn cells_between(&self, from: Spot, to: Spot) -> (i32, i32) {
        let ((width, half_rows), scale) = (self.zoom.block(), self.window.scale as i32);
        let (across, down) = (
            i32::from(to.x) - i32::from(from.x),
            i32::from(to.y) - i32::from(from.y),
        );
        (
            across * scale / width as i32,
            down * 2 * scale / half_rows as i32,
        )
    }
}
