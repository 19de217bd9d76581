//! The g of each cell in the frontier. That of a taken cell is never needed again, so its memory is reused.

use crate::search::fast::marks::{Marks, SEEN, TAKEN};
use crate::search::fast::pages::Pages;

const PAGE: usize = 64;
/// So few pages stay in the cache, and are not worth sweeping.
const FEW_PAGES: usize = 512;

pub struct WaitingG<T> {
    pages: Pages<T, PAGE>,
    cells: usize,
    sweep_at: usize,
}

impl<T: Copy + Default> WaitingG<T> {
    pub fn new(cells: usize) -> Self {
        Self {
            pages: Pages::new(),
            cells,
            sweep_at: FEW_PAGES,
        }
    }

    /// For a cell that is not waiting, it holds anything.
    #[inline(always)]
    pub fn of(&mut self, cell: u32) -> &mut T {
        self.pages
            .get_or_add(cell as usize, |_| [T::default(); PAGE])
    }

    /// Frees the pages with no waiting cell, each time that their number has doubled.
    #[inline(always)]
    pub fn sweep_if_due(&mut self, marks: &(impl Marks + ?Sized)) {
        if self.pages.in_use().len() >= self.sweep_at {
            self.sweep(marks);
        }
    }

    #[cold]
    fn sweep(&mut self, marks: &(impl Marks + ?Sized)) {
        self.pages
            .retain(|cell| cell < self.cells && marks[cell] & (SEEN | TAKEN) == SEEN);
        self.sweep_at = FEW_PAGES.max(2 * self.pages.in_use().len());
    }
}
