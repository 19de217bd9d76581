//! Frontiers ordered by arrival alone.

use std::collections::VecDeque;

use super::{Frontier, Offer, Rank};
use crate::search::board::{Board, SEEN, TAKEN, WALL};

fn by_place<'a>(cells: impl Iterator<Item = &'a u32>) -> impl Iterator<Item = (Rank, u32)> {
    (0..).zip(cells).map(|(place, &cell)| ((0, 0, place), cell))
}

/// Oldest first. Seeded with the start and then the ends, one queue takes a layer of each side in turn.
#[derive(Default)]
pub struct Queue<const TWO_SIDED: bool>(VecDeque<u32>);

impl<const TWO_SIDED: bool> Frontier for Queue<TWO_SIDED> {
    const TWO_SIDED: bool = TWO_SIDED;

    #[inline]
    fn skip(&self) -> u8 {
        // The two sides meet on a cell that has been seen.
        if TWO_SIDED { WALL } else { WALL | SEEN }
    }

    fn reset(&mut self, _: &Board, roots: &[u32]) {
        self.0.clear();
        self.0.extend(roots);
    }

    #[inline]
    fn take(&mut self, _: &Board, _: &[u8]) -> Option<u32> {
        self.0.pop_front()
    }

    #[inline]
    fn offer(&mut self, _: &Board, offer: Offer) -> bool {
        let wanted = !(TWO_SIDED && offer.waiting);
        if wanted {
            self.0.push_back(offer.cell);
        }
        wanted
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        by_place(self.0.iter())
    }
}

/// Newest first, with a step's first neighbour on top.
#[derive(Default)]
pub struct Stack {
    cells: Vec<u32>,
    /// The height before this step's offers.
    floor: usize,
}

impl Frontier for Stack {
    #[inline]
    fn skip(&self) -> u8 {
        WALL | TAKEN
    }

    fn reset(&mut self, _: &Board, roots: &[u32]) {
        roots.clone_into(&mut self.cells);
    }

    #[inline]
    fn take(&mut self, _: &Board, marks: &[u8]) -> Option<u32> {
        let cell = std::iter::from_fn(|| self.cells.pop()).find(|&cell| marks[cell as usize] & TAKEN == 0);
        self.floor = self.cells.len();
        cell
    }

    #[inline]
    fn offer(&mut self, _: &Board, offer: Offer) -> bool {
        self.cells.push(offer.cell);
        true
    }

    #[inline]
    fn settle(&mut self) {
        self.cells[self.floor..].reverse();
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        by_place(self.cells.iter().rev())
    }
}
