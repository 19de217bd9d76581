//! The zoom levels: how many characters a cell takes, or how many cells share a character.

use ratatui::layout::Size;

use crate::model::maze::Grid;
use crate::present::scene::{Tiles, Window};
use crate::screen::app::context::{Appearance, Charset};

/// The size of a cell at [`Zoom::Numbers`].
const NUMBER_BOX: BlockSize = BlockSize {
    columns: 7,
    half_rows: 6,
};

/// The widest square for a cell, which is one column less than a box of numbers.
const MAX_SQUARE_SIDE: u16 = 6;

/// Zooming out stops before the longer side of a maze is fewer blocks than this.
const MIN_BLOCKS_A_SIDE: u32 = 8;

/// A glyph cannot show part of a wall, so without half blocks a maze that would fit at up to this
/// scale is panned instead of shrunk.
const MAX_SCALE_TO_PAN: u32 = 4;

/// How large the cells of a grid are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// Each cell is a box that holds the cell's numbers.
    Numbers,
    /// Each cell is a square of this many columns, and half as many rows.
    Blocks(u16),
    /// Each character stands for a block of this many cells a side.
    Glyphs(u32),
    /// Each half of a character stands for a block of this many cells a side.
    HalfBlocks(u32),
}

/// Whether a screen has numbers to show in its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellDetail {
    Numbers,
    Plain,
}

/// The size of one block on the screen. A half row is about as high as a column is wide.
#[derive(Clone, Copy)]
pub struct BlockSize {
    pub columns: u32,
    pub half_rows: u32,
}

impl Zoom {
    /// The zooms that the zoom keys step through, from the nearest to the farthest.
    pub fn levels(
        grid: &Grid,
        appearance: Appearance,
        detail: CellDetail,
    ) -> impl Iterator<Item = Self> {
        let longer_side = grid.width().max(grid.height());
        let shrunk = (1..)
            .map(|power| 1 << power)
            .take_while(move |&scale| longer_side / scale >= MIN_BLOCKS_A_SIDE)
            .map(move |scale| Self::shrunk(appearance, scale));
        // Large squares show no more than small ones, so where there are numbers, the keys go
        // straight from the smallest square to the numbers.
        let is_level = move |zoom: &Self| match *zoom {
            Self::Blocks(side) => side == 2 || (side % 2 == 0 && detail == CellDetail::Plain),
            _ => true,
        };
        Self::unshrunk(appearance, detail)
            .filter(is_level)
            .chain(shrunk)
    }

    /// The zooms that show each cell by itself, the nearest first.
    fn unshrunk(appearance: Appearance, detail: CellDetail) -> impl Iterator<Item = Self> {
        let numbers = (detail == CellDetail::Numbers).then_some(Self::Numbers);
        // A square with an odd side ends half way down a row of characters.
        let squares = (2..=MAX_SQUARE_SIDE)
            .rev()
            .filter(move |side| side % 2 == 0 || appearance.has_half_blocks())
            .map(Self::Blocks);
        let glyphs = (!appearance.has_half_blocks()).then_some(Self::Glyphs(1));
        let half_blocks = (appearance.charset == Charset::Unicode).then_some(Self::HalfBlocks(1));
        numbers
            .into_iter()
            .chain(squares)
            .chain(glyphs)
            .chain(half_blocks)
    }

    /// The densest zoom that `appearance` has for blocks of `scale` cells a side.
    fn shrunk(appearance: Appearance, scale: u32) -> Self {
        if appearance.has_half_blocks() {
            Self::HalfBlocks(scale)
        } else {
            Self::Glyphs(scale)
        }
    }

    /// The nearest zoom at which all of `grid` fits in `room`.
    pub fn fitting(grid: &Grid, room: Size, appearance: Appearance, detail: CellDetail) -> Self {
        for zoom in Self::unshrunk(appearance, detail) {
            let size = zoom.size_of(grid);
            if size.width <= room.width && size.height <= room.height {
                return zoom;
            }
        }
        let (columns, rows) = Self::shrunk(appearance, 1).blocks_in(room);
        let scale = Window::fitting(grid, columns, rows).scale;
        if scale <= MAX_SCALE_TO_PAN
            && !appearance.has_half_blocks()
            && let Some(smallest) = Self::unshrunk(appearance, detail).last()
        {
            return smallest;
        }
        Self::shrunk(appearance, scale)
    }

    /// The closest zoom to this one that `appearance` can draw. The theme may have changed since
    /// the zoom was chosen.
    pub fn suited_to(self, grid: &Grid, appearance: Appearance) -> Self {
        if Self::unshrunk(appearance, CellDetail::Numbers).any(|zoom| zoom == self) {
            return self;
        }
        match self {
            Self::Glyphs(scale) | Self::HalfBlocks(scale) => {
                Self::shrunk(appearance, Tiles::quick_scale(grid, scale))
            }
            Self::Blocks(side) => Self::Blocks(side - side % 2),
            Self::Numbers => self,
        }
    }

    /// The number of cells along the side of one block.
    pub const fn scale(self) -> u32 {
        match self {
            Self::Glyphs(scale) | Self::HalfBlocks(scale) => scale,
            Self::Numbers | Self::Blocks(_) => 1,
        }
    }

    pub const fn block_size(self) -> BlockSize {
        match self {
            Self::Numbers => NUMBER_BOX,
            Self::Blocks(side) => BlockSize {
                columns: side as u32,
                half_rows: side as u32,
            },
            Self::Glyphs(_) => BlockSize {
                columns: 1,
                half_rows: 2,
            },
            Self::HalfBlocks(_) => BlockSize {
                columns: 1,
                half_rows: 1,
            },
        }
    }

    /// The area of the screen that one cell gets, in fixed point. A nearer zoom has more.
    pub fn magnification(self) -> u64 {
        const FRACTION_BITS: u32 = 32;
        let block = self.block_size();
        let block_area = u64::from(block.columns * block.half_rows);
        let cells_in_block = u64::from(self.scale()).pow(2);
        (block_area << FRACTION_BITS) / cells_in_block
    }

    /// How many blocks fit in `room`, across and down.
    pub(super) fn blocks_in(self, room: Size) -> (u32, u32) {
        let block = self.block_size();
        let across = u32::from(room.width) / block.columns;
        let down = u32::from(room.height) * 2 / block.half_rows;
        (across, down)
    }

    /// The size, in characters, of this many blocks.
    pub(super) fn size_of_blocks(self, across: u32, down: u32) -> Size {
        let block = self.block_size();
        let width = across * block.columns;
        let height = (down * block.half_rows).div_ceil(2);
        Size::new(
            u16::try_from(width).unwrap_or(u16::MAX),
            u16::try_from(height).unwrap_or(u16::MAX),
        )
    }

    /// The size, in characters, of all of `grid`.
    pub fn size_of(self, grid: &Grid) -> Size {
        let whole = Window::whole(grid, self.scale());
        self.size_of_blocks(whole.columns, whole.rows)
    }
}
