//! A bucket queue (Dial's algorithm), for Dijkstra and plain A* with straight moves. There, f is a
//! whole number that never falls, and one move raises it only a little.
//!
//! Each f has a bucket, in a ring. A bucket is sorted by h once, when its turn comes. A cell that
//! is added with the current f has a lower h than the cell being expanded, which had the lowest. So
//! it goes on top of the current bucket with no search for its place.

use std::cmp::Reverse;

use super::interface::{Frontier, Successor};
use super::rank::Rank;
use super::waiting_g::WaitingG;
use crate::model::maze::{Grid, Position};
use crate::search::choices::{Heuristic, Ties, Weight};
use crate::search::fast::board::SearchBoard;
use crate::search::fast::log::Observer;
use crate::search::fast::marks::{Marks, TAKEN, WALL_BIT};
use crate::search::method::Measure;
use crate::search::method::Repeat;
use crate::search::rules::Rules;

/// The number of buckets. It must be more than one move can raise f by.
const RING_SIZE: usize = 16;

#[derive(Clone, Copy)]
struct BucketEntry {
    cell: u32,
    h: u32,
}

/// Takes the cell with the lowest f, then the lowest h, then the oldest.
pub struct BucketQueue {
    /// The lowest f in the frontier.
    f: u32,
    /// The entries with that f. The last is taken next.
    current: Vec<BucketEntry>,
    /// The index in `current` at which the current step's entries begin.
    step_start: usize,
    /// The entries with a higher f, oldest first, in the bucket of f modulo [`RING_SIZE`].
    later: [Vec<BucketEntry>; RING_SIZE],
    /// The low byte of each waiting cell's g. That is enough to compare two paths to one cell,
    /// because their costs always differ by less than 128.
    g_low_bytes: WaitingG<u8>,
    /// The position and the g of the cell being expanded.
    taken_at: Position,
    taken_g: u32,
}

impl BucketQueue {
    /// Whether a bucket queue can follow `rules` on `grid`.
    pub fn suits(grid: &Grid, rules: Rules) -> bool {
        let is_dijkstra = rules.method().ranked_by() == Some(Measure::G);
        let is_h_whole = matches!(
            rules.heuristic,
            Heuristic::Manhattan | Heuristic::Chebyshev | Heuristic::Zero
        );
        let is_plain_a_star = rules.method().uses_f()
            && is_h_whole
            && rules.weight == Weight::ONE
            && rules.ties == Ties::LowerH;
        // A move adds the cost of a cell to g, and at most 1 to h.
        let max_rise = usize::from(grid.max_cell_cost()) + 1;
        (is_dijkstra || is_plain_a_star)
            && max_rise < RING_SIZE
            && rules.repeat() == Repeat::Relax
            && !rules.diagonal
    }

    pub fn new(board: &SearchBoard) -> Self {
        Self {
            f: 0,
            current: Vec::new(),
            step_start: 0,
            later: Default::default(),
            g_low_bytes: WaitingG::new(board.grid.bordered().len()),
            taken_at: Position::default(),
            taken_g: 0,
        }
    }

    /// Moves on to the next f that has entries, and sorts them into `current`. Returns `None` if
    /// the frontier is empty.
    fn open_next_bucket(&mut self, marks: &(impl Marks + ?Sized)) -> Option<()> {
        let mut higher_fs = self.f + 1..self.f + RING_SIZE as u32;
        self.f = higher_fs.find(|&f| !self.later[f as usize % RING_SIZE].is_empty())?;
        self.g_low_bytes.sweep_if_needed(marks);

        // The sort is stable, so reversing first leaves the oldest of equal h nearest the top.
        let newest_first = self.later[self.f as usize % RING_SIZE].drain(..).rev();
        self.current
            .extend(newest_first.filter(|entry| marks[entry.cell as usize] & TAKEN == 0));
        self.current.sort_by_key(|entry| Reverse(entry.h));
        Some(())
    }
}

impl Frontier for BucketQueue {
    #[inline]
    fn skip_mask(&self) -> u8 {
        WALL_BIT | TAKEN
    }

    fn reset(&mut self, board: &SearchBoard, roots: &[u32]) {
        let start = roots[0];
        let h = board.estimator.whole_at(board.grid.position(start));
        for bucket in &mut self.later {
            bucket.clear();
        }
        self.f = h;
        self.current.clear();
        self.current.push(BucketEntry { cell: start, h });
    }

    #[inline(always)]
    fn take(
        &mut self,
        board: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        observer: &mut impl Observer,
    ) -> Option<u32> {
        // `current` has no stale entries. They were dropped when the bucket was opened, and no cell
        // with the lowest f can be reached more cheaply.
        let entry = loop {
            if let Some(entry) = self.current.pop() {
                break entry;
            }
            self.open_next_bucket(marks)?;
            observer.level_rose(self.f);
        };
        self.step_start = self.current.len();
        self.taken_at = board.grid.position(entry.cell);
        self.taken_g = self.f - entry.h;
        Some(entry.cell)
    }

    #[inline(always)]
    fn offer(&mut self, board: &SearchBoard, successor: Successor) -> bool {
        let cell = successor.cell;
        let g = self.taken_g + u32::from(board.grid.bordered()[cell as usize]);
        let old_low_byte = self.g_low_bytes.get_mut(cell);
        // The wrapped difference of the low bytes, read as signed, is the true difference of g.
        if successor.is_waiting && (g as u8).wrapping_sub(*old_low_byte).cast_signed() >= 0 {
            return false;
        }
        *old_low_byte = g as u8;

        let at = board.move_table.moved(self.taken_at, successor.slot, 1);
        let h = board.estimator.whole_at(at);
        let f = g + h;
        let bucket = if f == self.f {
            &mut self.current
        } else {
            &mut self.later[f as usize % RING_SIZE]
        };
        bucket.push(BucketEntry { cell, h });
        true
    }

    /// Puts the oldest of the step's entries on top.
    #[inline]
    fn finish_step(&mut self) {
        if self.current.len() > self.step_start + 1 {
            self.current[self.step_start..].reverse();
        }
    }

    fn drop_stale(&mut self, marks: &(impl Marks + ?Sized)) {
        for bucket in &mut self.later {
            bucket.retain(|entry| marks[entry.cell as usize] & TAKEN == 0);
        }
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        // Each entry is paired with how far its f lies above the lowest.
        let current = self.current.iter().rev().map(|entry| (0, entry));
        let later = (1..RING_SIZE).flat_map(|rise| {
            let bucket = &self.later[(self.f as usize + rise) % RING_SIZE];
            bucket.iter().map(move |entry| (rise as u64, entry))
        });
        (0..)
            .zip(current.chain(later))
            .map(|(index, (rise, entry))| (Rank::new(rise, entry.h.into(), index), entry.cell))
    }
}
