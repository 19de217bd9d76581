//! What a running search knows about each cell, packed into one byte: the cell's *mark*.
//!
//! ```text
//! bit      7       6     5      4       3       2 1 0
//!       WALL_BIT  END  TAKEN   SEEN  BACKWARD   SLOT
//! ```
//!
//! One load answers every question about a neighbour, and the slot stands in for a parent pointer.
//! A *slot* is a move's place, from 0 to 7, in the order in which neighbours are looked at.

use std::ops::{Index, IndexMut};

use super::pages::Pages;
use crate::model::maze::{Grid, WALL};

/// The slot of the move by which the cell was reached from its parent.
pub const SLOT: u8 = 0b111;
/// The cell was reached from an end, by the backward side of a bidirectional search.
pub const BACKWARD: u8 = 1 << 3;
/// The cell is in the frontier, or has been taken from it.
pub const SEEN: u8 = 1 << 4;
/// The cell has been taken from the frontier.
pub const TAKEN: u8 = 1 << 5;
/// The cell is one of the ends.
pub const END: u8 = 1 << 6;
/// The cell is a wall, or lies in the grid's border.
pub const WALL_BIT: u8 = 1 << 7;

/// How many cells with consecutive indices share a page of marks.
const PAGE_SIZE: usize = 256;
/// Flattening the marks of this many cells takes about as long as one step.
const CELLS_FLATTENED_PER_STEP: usize = 128;

/// A mark for each cell of the grid and its border. The search loop is compiled twice: for a plain
/// slice, and for a [`MarkStore`] that is still paged.
pub trait Marks: IndexMut<usize, Output = u8> {}

impl Marks for [u8] {}
impl Marks for MarkStore {}

/// The marks of a search. They begin in pages, so that a short search does not pay for the whole of
/// a large grid. They are flattened later, so that a long search does not pay for paging.
pub enum MarkStore {
    /// A cell with no page has the mark that follows from the grid.
    Paged(Grid, Pages<u8, PAGE_SIZE>),
    /// One array holds the mark of every cell.
    Flat(Vec<u8>),
}

impl MarkStore {
    /// Marks with no cell seen yet.
    pub fn new(grid: &Grid) -> Self {
        Self::Paged(grid.clone(), Pages::new())
    }

    /// How many steps take about as long as [`Self::flatten`] does.
    pub fn steps_before_flattening(grid: &Grid) -> u32 {
        (grid.bordered().len() / CELLS_FLATTENED_PER_STEP) as u32
    }

    /// Moves the marks from their pages into one array.
    pub fn flatten(&mut self) {
        let Self::Paged(grid, pages) = self else {
            return;
        };
        let cells = grid.bordered().iter();
        let mut marks: Vec<u8> = cells.map(|&terrain| *initial_mark(terrain)).collect();
        for page in pages.in_use() {
            for (mark, value) in marks[page.first_cell..].iter_mut().zip(page.values) {
                *mark = value;
            }
        }
        *self = Self::Flat(marks);
    }
}

/// The mark of a cell that has not been seen. It is a reference because `Index` must return one.
#[inline(always)]
fn initial_mark(terrain: u8) -> &'static u8 {
    if terrain == WALL { &WALL_BIT } else { &0 }
}

/// A page of initial marks for the first of `cells`. Past the end of the grid it holds walls.
fn initial_page(cells: &[u8]) -> [u8; PAGE_SIZE] {
    let mut page = [WALL_BIT; PAGE_SIZE];
    for (mark, &terrain) in page.iter_mut().zip(cells) {
        *mark = *initial_mark(terrain);
    }
    page
}

impl Index<usize> for MarkStore {
    type Output = u8;

    #[inline(always)]
    fn index(&self, cell: usize) -> &u8 {
        match self {
            Self::Paged(grid, pages) => pages
                .get(cell)
                .unwrap_or_else(|| initial_mark(grid.bordered()[cell])),
            Self::Flat(marks) => &marks[cell],
        }
    }
}

impl IndexMut<usize> for MarkStore {
    #[inline(always)]
    fn index_mut(&mut self, cell: usize) -> &mut u8 {
        match self {
            Self::Paged(grid, pages) => {
                pages.get_or_add(cell, |first| initial_page(&grid.bordered()[first..]))
            }
            Self::Flat(marks) => &mut marks[cell],
        }
    }
}
