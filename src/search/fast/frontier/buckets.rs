//! A bucket queue, for Dijkstra and plain A* on straight moves, where f is a whole number that never falls.
//!
//! Each f has a list, sorted by h once, when its turn comes. A cell added with the current f has a
//! lower h than the cell being taken, which had the lowest, so it goes on top with no search.

use std::cmp::Reverse;

use super::waiting_g::WaitingG;
use super::{Frontier, Offer, Rank};
use crate::model::maze::{Grid, Position};
use crate::search::choices::{Heuristic, Ties, Weight};
use crate::search::entry::Measure;
use crate::search::fast::board::Board;
use crate::search::fast::log::Watcher;
use crate::search::fast::marks::{Marks, TAKEN, WALL};
use crate::search::method::Repeat;
use crate::search::rules::Rules;

/// More than a move can raise f by, which is the cost of the dearest cell and 1 for h.
const RING: usize = 16;

#[derive(Clone, Copy)]
struct Queued {
    cell: u32,
    h: u32,
}

pub struct BucketQueue {
    f: u32,
    /// The entries with that f; the last is next.
    current: Vec<Queued>,
    /// The height of `current` before this step's offers.
    floor: usize,
    /// Later entries, oldest first, by f modulo the ring's size.
    later: [Vec<Queued>; RING],
    /// The low byte of each waiting cell's g. Two offers for one cell never differ by as much as 128.
    low_g: WaitingG<u8>,
    taken_at: Position,
    taken_g: u32,
}

impl BucketQueue {
    pub fn suits(grid: &Grid, rules: Rules) -> bool {
        let whole = matches!(
            rules.heuristic,
            Heuristic::Manhattan | Heuristic::Chebyshev | Heuristic::Zero
        );
        let plain_a_star = rules.method().uses_f()
            && whole
            && rules.weight == Weight::ONE
            && rules.ties == Ties::LowerH;
        let fits_ring = usize::from(grid.dearest()) + 1 < RING;
        let relaxes = rules.repeat() == Repeat::Relax;
        fits_ring
            && relaxes
            && !rules.diagonal
            && (plain_a_star || rules.method().ranked_by() == Some(Measure::G))
    }

    pub fn new(board: &Board) -> Self {
        let low_g = WaitingG::new(board.grid.bordered().len());
        Self {
            f: 0,
            current: Vec::new(),
            floor: 0,
            later: Default::default(),
            low_g,
            taken_at: Position::default(),
            taken_g: 0,
        }
    }

    fn open_next_bucket(&mut self, marks: &(impl Marks + ?Sized)) -> Option<()> {
        self.f = (self.f + 1..self.f + RING as u32)
            .find(|&f| !self.later[f as usize % RING].is_empty())?;
        self.low_g.sweep_if_due(marks);
        let bucket = &mut self.later[self.f as usize % RING];
        self.current.extend(
            bucket
                .drain(..)
                .rev()
                .filter(|entry| marks[entry.cell as usize] & TAKEN == 0),
        );
        self.current.sort_by_key(|entry| Reverse(entry.h));
        Some(())
    }
}

impl Frontier for BucketQueue {
    #[inline]
    fn skip(&self) -> u8 {
        WALL | TAKEN
    }

    fn reset(&mut self, board: &Board, roots: &[u32]) {
        self.later.iter_mut().for_each(Vec::clear);
        self.f = board.estimator.whole_at(board.grid.position(roots[0]));
        self.current.clear();
        self.current.push(Queued {
            cell: roots[0],
            h: self.f,
        });
    }

    #[inline(always)]
    fn take(
        &mut self,
        board: &Board,
        marks: &(impl Marks + ?Sized),
        watcher: &mut impl Watcher,
    ) -> Option<u32> {
        // Stale entries were dropped when the bucket was opened, and no cell in it can improve.
        let entry = loop {
            match self.current.pop() {
                Some(entry) => break entry,
                None => self
                    .open_next_bucket(marks)
                    .map(|()| watcher.rose(self.f))?,
            }
        };
        self.floor = self.current.len();
        self.taken_at = board.grid.position(entry.cell);
        self.taken_g = self.f - entry.h;
        Some(entry.cell)
    }

    #[inline(always)]
    fn offer(
        &mut self,
        board: &Board,
        Offer {
            cell,
            slot,
            waiting,
            ..
        }: Offer,
    ) -> bool {
        let g = self.taken_g + u32::from(board.grid.bordered()[cell as usize]);
        let low_g = self.low_g.of(cell);
        if waiting && (g as u8).wrapping_sub(*low_g).cast_signed() >= 0 {
            return false;
        }
        *low_g = g as u8;
        let h = board
            .estimator
            .whole_at(board.compass.moved(self.taken_at, slot, 1));
        let bucket = if g + h == self.f {
            &mut self.current
        } else {
            &mut self.later[(g + h) as usize % RING]
        };
        bucket.push(Queued { cell, h });
        true
    }

    #[inline]
    fn settle(&mut self) {
        if self.current.len() > self.floor + 1 {
            self.current[self.floor..].reverse();
        }
    }

    fn drop_stale(&mut self, marks: &(impl Marks + ?Sized)) {
        self.later
            .iter_mut()
            .for_each(|bucket| bucket.retain(|entry| marks[entry.cell as usize] & TAKEN == 0));
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        let current = self.current.iter().rev().map(|entry| (0, entry));
        let later = (1..RING).flat_map(|ahead| {
            self.later[(self.f as usize + ahead) % RING]
                .iter()
                .map(move |entry| (ahead, entry))
        });
        (0..)
            .zip(current.chain(later))
            .map(|(place, (ahead, entry))| {
                (Rank::new(ahead as u64, entry.h.into(), place), entry.cell)
            })
    }
}
