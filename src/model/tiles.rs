//! A board of sliding tiles, such as the 8-puzzle's.

use std::fmt;
use std::ops::RangeInclusive;

use super::maze::Direction;

/// The number that stands for the blank.
pub const BLANK: u8 = 0;
/// How many cells a board may have along a side.
pub const SIDES: RangeInclusive<usize> = 2..=5;
/// On a board of at most this many cells every tile is one digit.
const MAX_CELLS_WITH_DIGITS: usize = 10;

/// Why some numbers are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TileError {
    #[error("the board is {width}x{height}; make it from 2x2 to 5x5")]
    Size { width: usize, height: usize },
    #[error(
        "there is no tile {tile} on a board with tiles 1 to {highest}; {} is missing",
        tile_name(*.missing)
    )]
    TooHigh {
        /// The index of the cell, in reading order.
        cell: usize,
        tile: u32,
        highest: usize,
        missing: u8,
    },
    #[error(
        "{} is there twice, and {} is missing; change one of the two",
        tile_name(*.tile),
        tile_name(*.missing)
    )]
    Doubled { cell: usize, tile: u8, missing: u8 },
}

fn tile_name(tile: u8) -> String {
    if tile == BLANK {
        "the blank (0)".into()
    } else {
        format!("tile {tile}")
    }
}

/// Each of the tiles from 1 up once, and one blank. It displays as `724/5_6/831`, with commas
/// between the tiles of a larger board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TileBoard {
    width: usize,
    /// The tiles in reading order.
    tiles: Vec<u8>,
}

impl TileBoard {
    /// The board whose rows of `width` cells hold `numbers`, in reading order.
    pub fn new(width: usize, numbers: &[u32]) -> Result<Self, TileError> {
        let height = numbers.len().checked_div(width).unwrap_or(0);
        if !SIDES.contains(&width) || !SIDES.contains(&height) || width * height != numbers.len() {
            return Err(TileError::Size { width, height });
        }
        let missing = (0..numbers.len() as u8)
            .find(|&tile| !numbers.contains(&tile.into()))
            .unwrap_or(BLANK);
        let mut tiles = Vec::new();
        for (cell, &number) in numbers.iter().enumerate() {
            if number as usize >= numbers.len() {
                return Err(TileError::TooHigh {
                    cell,
                    tile: number,
                    highest: numbers.len() - 1,
                    missing,
                });
            }
            let tile = number as u8;
            if tiles.contains(&tile) {
                return Err(TileError::Doubled {
                    cell,
                    tile,
                    missing,
                });
            }
            tiles.push(tile);
        }
        Ok(Self { width, tiles })
    }

    /// A board of this size with the tiles in order and the blank last.
    pub fn in_order(&self) -> Self {
        let tiles = (1..self.tiles.len() as u8).chain([BLANK]);
        self.rearranged(tiles.collect())
    }

    /// A board of this size with `tiles`, which must be this board's in another order.
    pub fn rearranged(&self, tiles: Vec<u8>) -> Self {
        Self {
            width: self.width,
            tiles,
        }
    }

    pub const fn width(&self) -> usize {
        self.width
    }

    pub const fn height(&self) -> usize {
        self.tiles.len() / self.width
    }

    /// The tiles in reading order. A *cell* is an index into these.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles.chunks(self.width)
    }

    /// The cell in which `tile` lies.
    pub fn cell_of(&self, tile: u8) -> usize {
        let cell = self.tiles.iter().position(|&other| other == tile);
        cell.unwrap_or_default()
    }

    /// The cell next to `cell` in `direction`, unless that is off the board.
    pub fn beside(&self, cell: usize, direction: Direction) -> Option<usize> {
        let (dx, dy) = direction.delta();
        let x = (cell % self.width).checked_add_signed(dx as isize)?;
        let y = (cell / self.width).checked_add_signed(dy as isize)?;
        (x < self.width && y < self.height()).then_some(y * self.width + x)
    }

    /// The Manhattan distance between two cells.
    pub const fn distance(&self, from: usize, to: usize) -> usize {
        (from % self.width).abs_diff(to % self.width)
            + (from / self.width).abs_diff(to / self.width)
    }

    /// Whether any moves lead from this board to `goal`, which has the same size.
    ///
    /// Each move swaps two cells and takes the blank one step. So the parity of the permutation
    /// between the boards must be that of the blank's distance, and that is also enough.
    pub fn can_reach(&self, goal: &Self) -> bool {
        let goal_cells: Vec<usize> = self.tiles.iter().map(|&tile| goal.cell_of(tile)).collect();
        let mut inversions = 0;
        for (cell, goal_cell) in goal_cells.iter().enumerate() {
            let earlier = goal_cells[..cell].iter();
            inversions += earlier.filter(|&other| other > goal_cell).count();
        }
        let blank_distance = self.distance(self.cell_of(BLANK), goal.cell_of(BLANK));
        inversions % 2 == blank_distance % 2
    }
}

impl fmt::Display for TileBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.tiles.len() <= MAX_CELLS_WITH_DIGITS {
            ""
        } else {
            ","
        };
        let written = |&tile: &u8| match tile {
            BLANK => "_".to_owned(),
            _ => tile.to_string(),
        };
        let rows: Vec<String> = self
            .rows()
            .map(|row| row.iter().map(written).collect::<Vec<_>>().join(separator))
            .collect();
        f.pad(&rows.join("/"))
    }
}
