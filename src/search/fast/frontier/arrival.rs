//! Frontiers ordered by arrival alone.

use super::{Frontier, Offer, Rank};
use crate::search::choices::StopOn;
use crate::search::fast::board::Board;
use crate::search::fast::log::Watcher;
use crate::search::fast::marks::{END, Marks, SEEN, TAKEN, WALL};

fn by_place<'a>(cells: impl Iterator<Item = &'a u32>) -> impl Iterator<Item = (Rank, u32)> {
    (0..)
        .zip(cells)
        .map(|(place, &cell)| (Rank::new(0, 0, place), cell))
}

/// Oldest first. Seeded with the start and then the ends, one queue takes a layer of each side in turn.
#[derive(Default)]
pub struct Queue<const TWO_SIDED: bool> {
    /// The cells that are `moves` from a root, of which `taken` have left.
    layer: Vec<u32>,
    taken: usize,
    moves: u32,
    next_layer: Vec<u32>,
}

/// A layer of this many cells lies in open ground, where a branch for each neighbour is well predicted.
const WIDE_LAYER: usize = 64;

/// A queue holds no stale entry, so none of `cells` is marked as taken.
#[inline(never)]
fn expand_all(
    board: &Board,
    marks: &mut (impl Marks + ?Sized),
    cells: &[u32],
    added: &mut Vec<u32>,
    watcher: &mut impl Watcher,
) {
    let offsets = board.compass.offsets;
    for &cell in cells {
        let (mark, mut changed) = (marks[cell as usize], 0);

        for slot in 0..4 {
            let next = cell.wrapping_add(offsets[usize::from(slot)]);
            if marks[next as usize] & (WALL | SEEN) == 0 {
                marks[next as usize] |= SEEN | slot;
                added.push(next);
                changed |= 1 << slot;
            }
        }
        watcher.took(cell, mark, changed);
    }
}

/// Those of `cells` that come before the first end. Asking the ends whether one has been seen is mostly less work.
fn before_an_end<'a>(board: &Board, marks: &(impl Marks + ?Sized), cells: &'a [u32]) -> &'a [u32] {
    if board.ends.len() < cells.len()
        && board
            .ends
            .iter()
            .all(|&end| marks[end as usize] & SEEN == 0)
    {
        return cells;
    }
    &cells[..cells
        .iter()
        .take_while(|&&cell| marks[cell as usize] & END == 0)
        .count()]
}

impl<const TWO_SIDED: bool> Frontier for Queue<TWO_SIDED> {
    const TWO_SIDED: bool = TWO_SIDED;

    #[inline]
    fn skip(&self) -> u8 {
        // The two sides meet on a cell that has been seen.
        if TWO_SIDED { WALL } else { WALL | SEEN }
    }

    fn reset(&mut self, _: &Board, roots: &[u32]) {
        roots.clone_into(&mut self.layer);
        self.next_layer.clear();
        (self.taken, self.moves) = (0, 0);
    }

    #[inline]
    fn take(
        &mut self,
        _: &Board,
        _: &(impl Marks + ?Sized),
        watcher: &mut impl Watcher,
    ) -> Option<u32> {
        if self.taken >= self.layer.len() {
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            self.next_layer.clear();
            (self.taken, self.moves) = (0, self.moves + 1);
            watcher.rose(self.moves);
        }
        self.layer
            .get(self.taken)
            .copied()
            .inspect(|_| self.taken += 1)
    }

    #[inline]
    fn offer(&mut self, _: &Board, offer: Offer) -> bool {
        let wanted = !(TWO_SIDED && offer.waiting);
        if wanted {
            self.next_layer.push(offer.cell);
        }
        wanted
    }

    #[inline]
    fn expand_layer(
        &mut self,
        board: &Board,
        marks: &mut (impl Marks + ?Sized),
        steps: u32,
        watcher: &mut impl Watcher,
    ) -> u32 {
        if TWO_SIDED || self.layer.len() < WIDE_LAYER || board.rules.stop_on == StopOn::Added {
            return 0;
        }
        let rest = &self.layer[self.taken..];
        let cells = before_an_end(board, marks, &rest[..rest.len().min(steps as usize)]);
        expand_all(board, marks, cells, &mut self.next_layer, watcher);
        self.taken += cells.len();
        cells.len() as u32
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        by_place(self.layer[self.taken..].iter().chain(&self.next_layer))
    }
}

/// Newest first, with a step's first neighbour on top.
pub struct Stack {
    cells: Vec<u32>,
    skip: u8,
    /// The height before this step's offers.
    floor: usize,
}

impl Stack {
    pub fn new(board: &Board) -> Self {
        Self {
            cells: Vec::new(),
            skip: board.skip(),
            floor: 0,
        }
    }
}

impl Frontier for Stack {
    #[inline]
    fn skip(&self) -> u8 {
        self.skip
    }

    fn reset(&mut self, _: &Board, roots: &[u32]) {
        roots.clone_into(&mut self.cells);
    }

    #[inline]
    fn take(
        &mut self,
        _: &Board,
        marks: &(impl Marks + ?Sized),
        _: &mut impl Watcher,
    ) -> Option<u32> {
        let cell =
            std::iter::from_fn(|| self.cells.pop()).find(|&cell| marks[cell as usize] & TAKEN == 0);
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

    fn drop_stale(&mut self, marks: &(impl Marks + ?Sized)) {
        self.cells.retain(|&cell| marks[cell as usize] & TAKEN == 0);
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        by_place(self.cells.iter().rev())
    }
}
