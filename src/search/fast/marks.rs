//! What a running search knows about each cell, in one byte.

use std::ops::{Index, IndexMut};

use super::pages::Pages;
use crate::model::maze::{self, Grid};

/// The slot of the move by which the cell was reached from its parent.
pub const SLOT: u8 = 0b111;
/// Reached from an end, by the second half of a bidirectional search.
pub const BACKWARD: u8 = 1 << 3;
/// In the frontier, or taken from it.
pub const SEEN: u8 = 1 << 4;
pub const TAKEN: u8 = 1 << 5;
pub const END: u8 = 1 << 6;
pub const WALL: u8 = 1 << 7;

const PAGE: usize = 256;

/// A mark for each cell of the grid and its border. The loop is compiled for a slice and for a [`Store`].
pub trait Marks: IndexMut<usize, Output = u8> {}

impl Marks for [u8] {}
impl Marks for Store {}

/// A short search should not pay for the whole of a large grid, and a long one should not pay for paging.
pub enum Store {
    Paged(Grid, Pages<u8, PAGE>),
    Flat(Vec<u8>),
}

impl Store {
    /// With nothing seen yet.
    pub fn new(grid: &Grid) -> Self {
        Self::Paged(grid.clone(), Pages::new())
    }

    /// How many steps take about as long as [`Self::flatten`] does.
    pub fn break_even(grid: &Grid) -> u32 {
        (grid.bordered().len() / 128) as u32
    }

    pub fn flatten(&mut self) {
        let Self::Paged(grid, pages) = self else {
            return;
        };
        let mut marks: Vec<u8> = grid.bordered().iter().map(|&cell| *unseen(cell)).collect();
        for page in pages.in_use() {
            marks[page.first..]
                .iter_mut()
                .zip(page.values)
                .for_each(|(mark, value)| *mark = value);
        }
        *self = Self::Flat(marks);
    }
}

#[inline(always)]
fn unseen(cell: u8) -> &'static u8 {
    if cell == maze::WALL { &WALL } else { &0 }
}

fn unseen_page(cells: &[u8]) -> [u8; PAGE] {
    let mut page = [WALL; PAGE];
    page.iter_mut()
        .zip(cells)
        .for_each(|(mark, &cell)| *mark = *unseen(cell));
    page
}

impl Index<usize> for Store {
    type Output = u8;

    #[inline(always)]
    fn index(&self, cell: usize) -> &u8 {
        match self {
            Self::Paged(grid, pages) => pages
                .get(cell)
                .unwrap_or_else(|| unseen(grid.bordered()[cell])),
            Self::Flat(marks) => &marks[cell],
        }
    }
}

impl IndexMut<usize> for Store {
    #[inline(always)]
    fn index_mut(&mut self, cell: usize) -> &mut u8 {
        match self {
            Self::Paged(grid, pages) => {
                pages.get_or_add(cell, |first| unseen_page(&grid.bordered()[first..]))
            }
            Self::Flat(marks) => &mut marks[cell],
        }
    }
}
