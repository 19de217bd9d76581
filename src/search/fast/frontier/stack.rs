//! The last-in, first-out frontier of DFS.

use super::interface::{Frontier, Successor};
use super::rank::{Rank, ranked_in_order};
use crate::search::fast::board::SearchBoard;
use crate::search::fast::log::Observer;
use crate::search::fast::marks::{Marks, TAKEN};

/// Takes the newest cell first. Of the cells that one step adds, the first neighbour is on top.
pub struct Stack {
    cells: Vec<u32>,
    skip_mask: u8,
    /// The index in `cells` at which the current step's entries begin.
    step_start: usize,
}

impl Stack {
    pub fn new(board: &SearchBoard) -> Self {
        Self {
            cells: Vec::new(),
            skip_mask: board.skip_mask(),
            step_start: 0,
        }
    }
}

impl Frontier for Stack {
    #[inline]
    fn skip_mask(&self) -> u8 {
        self.skip_mask
    }

    fn reset(&mut self, _: &SearchBoard, roots: &[u32]) {
        roots.clone_into(&mut self.cells);
    }

    #[inline]
    fn take(
        &mut self,
        _: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        _: &mut impl Observer,
    ) -> Option<u32> {
        while let Some(cell) = self.cells.pop() {
            if marks[cell as usize] & TAKEN == 0 {
                self.step_start = self.cells.len();
                return Some(cell);
            }
        }
        None
    }

    #[inline]
    fn offer(&mut self, _: &SearchBoard, successor: Successor) -> bool {
        self.cells.push(successor.cell);
        true
    }

    #[inline]
    fn finish_step(&mut self) {
        self.cells[self.step_start..].reverse();
    }

    fn drop_stale(&mut self, marks: &(impl Marks + ?Sized)) {
        self.cells.retain(|&cell| marks[cell as usize] & TAKEN == 0);
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        ranked_in_order(self.cells.iter().rev())
    }
}
