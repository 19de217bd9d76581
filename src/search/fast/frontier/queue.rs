//! The first-in, first-out frontier of BFS, kept as two layers so that it needs no ring buffer.

use super::interface::{Frontier, Successor};
use super::rank::{Rank, ranked_in_order};
use crate::search::choices::StopOn;
use crate::search::fast::board::SearchBoard;
use crate::search::fast::log::Observer;
use crate::search::fast::marks::{END, Marks, SEEN, WALL_BIT};

/// A layer of this many cells lies in an open area, where a branch for each neighbour is well
/// predicted. There, [`expand_cells`] is quicker than the branch-free search loop.
const MIN_WIDE_LAYER: usize = 64;

/// Takes the oldest cell first. Seeded with the start and then the ends, the same queue gives a
/// bidirectional search, because it takes a layer of each side in turn.
#[derive(Default)]
pub struct Queue<const TWO_SIDED: bool> {
    /// The cells that are `depth` moves from a root.
    layer: Vec<u32>,
    /// How many cells of `layer` have been taken.
    taken_count: usize,
    depth: u32,
    next_layer: Vec<u32>,
}

impl<const TWO_SIDED: bool> Frontier for Queue<TWO_SIDED> {
    const TWO_SIDED: bool = TWO_SIDED;

    #[inline]
    fn skip_mask(&self) -> u8 {
        // Two sides meet at a cell that has been seen, so they must look at such cells.
        if TWO_SIDED { WALL_BIT } else { WALL_BIT | SEEN }
    }

    fn reset(&mut self, _: &SearchBoard, roots: &[u32]) {
        roots.clone_into(&mut self.layer);
        self.next_layer.clear();
        self.taken_count = 0;
        self.depth = 0;
    }

    #[inline]
    fn take(
        &mut self,
        _: &SearchBoard,
        _: &(impl Marks + ?Sized),
        observer: &mut impl Observer,
    ) -> Option<u32> {
        if self.taken_count >= self.layer.len() {
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            self.next_layer.clear();
            self.taken_count = 0;
            self.depth += 1;
            observer.level_rose(self.depth);
        }
        let cell = *self.layer.get(self.taken_count)?;
        self.taken_count += 1;
        Some(cell)
    }

    #[inline]
    fn offer(&mut self, _: &SearchBoard, successor: Successor) -> bool {
        if TWO_SIDED && successor.is_waiting {
            return false;
        }
        self.next_layer.push(successor.cell);
        true
    }

    #[inline]
    fn expand_layer(
        &mut self,
        board: &SearchBoard,
        marks: &mut (impl Marks + ?Sized),
        max_steps: u32,
        observer: &mut impl Observer,
    ) -> u32 {
        if TWO_SIDED || self.layer.len() < MIN_WIDE_LAYER || board.rules.stop_on == StopOn::Added {
            return 0;
        }
        let untaken = &self.layer[self.taken_count..];
        let count = untaken.len().min(max_steps as usize);
        let cells = before_first_end(board, marks, &untaken[..count]);
        expand_cells(board, marks, cells, &mut self.next_layer, observer);
        self.taken_count += cells.len();
        cells.len() as u32
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        let untaken = &self.layer[self.taken_count..];
        ranked_in_order(untaken.iter().chain(&self.next_layer))
    }
}

/// Makes a step of BFS with straight moves for each of `cells`, none of which is an end.
///
/// The cells are not marked as taken. A queue has no stale entries, so it never needs that bit.
#[inline(never)]
fn expand_cells(
    board: &SearchBoard,
    marks: &mut (impl Marks + ?Sized),
    cells: &[u32],
    next_layer: &mut Vec<u32>,
    observer: &mut impl Observer,
) {
    let offsets = board.move_table.offsets;
    for &cell in cells {
        let mark = marks[cell as usize];
        let mut accepted_moves = 0;
        for slot in 0..4 {
            let next = cell.wrapping_add(offsets[usize::from(slot)]);
            if marks[next as usize] & (WALL_BIT | SEEN) == 0 {
                marks[next as usize] |= SEEN | slot;
                next_layer.push(next);
                accepted_moves |= 1 << slot;
            }
        }
        observer.step_finished(cell, mark, accepted_moves);
    }
}

/// The part of `cells` that comes before the first end among them.
fn before_first_end<'a>(
    board: &SearchBoard,
    marks: &(impl Marks + ?Sized),
    cells: &'a [u32],
) -> &'a [u32] {
    // With few ends, it is less work to check that no end has been seen than to check each cell.
    let is_unseen = |&end: &u32| marks[end as usize] & SEEN == 0;
    if board.ends.len() < cells.len() && board.ends.iter().all(is_unseen) {
        return cells;
    }
    let count = cells
        .iter()
        .take_while(|&&cell| marks[cell as usize] & END == 0)
        .count();
    &cells[..count]
}
