//! The g of each cell in the frontier.
//!
//! A taken cell's g is never needed again. So the values are kept in pages, and the pages that the
//! frontier has left behind are freed. Memory then grows with the frontier, not with the grid.

use crate::search::fast::marks::{Marks, SEEN, TAKEN};
use crate::search::fast::pages::Pages;

const PAGE_SIZE: usize = 64;
/// Fewer pages than this fit in the cache, and are not worth sweeping.
const MIN_PAGES_TO_SWEEP: usize = 512;

/// A `T` for each waiting cell: its g, or as much of g as the frontier needs.
pub struct WaitingG<T> {
    pages: Pages<T, PAGE_SIZE>,
    cell_count: usize,
    /// The number of pages at which the next sweep happens.
    sweep_threshold: usize,
}

impl<T: Copy + Default> WaitingG<T> {
    pub fn new(cell_count: usize) -> Self {
        Self {
            pages: Pages::new(),
            cell_count,
            sweep_threshold: MIN_PAGES_TO_SWEEP,
        }
    }

    /// The value for `cell`. It is arbitrary if the cell is not waiting.
    #[inline(always)]
    pub fn get_mut(&mut self, cell: u32) -> &mut T {
        self.pages
            .get_or_add(cell as usize, |_| [T::default(); PAGE_SIZE])
    }

    /// Frees the pages that have no waiting cell, each time that the number of pages has doubled.
    #[inline(always)]
    pub fn sweep_if_needed(&mut self, marks: &(impl Marks + ?Sized)) {
        if self.pages.in_use().len() >= self.sweep_threshold {
            self.sweep(marks);
        }
    }

    #[cold]
    fn sweep(&mut self, marks: &(impl Marks + ?Sized)) {
        let is_waiting = |cell| cell < self.cell_count && marks[cell] & (SEEN | TAKEN) == SEEN;
        self.pages.retain(is_waiting);
        self.sweep_threshold = MIN_PAGES_TO_SWEEP.max(2 * self.pages.in_use().len());
    }
}
