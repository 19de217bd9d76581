//! Any best-first search: a small heap for the cells that are nearly due, and unsorted bands for the rest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Frontier, Offer, Rank};
use crate::maze::{MAX_TERRAIN, Position};
use crate::search::board::{Board, SEEN, TAKEN, WALL};
use crate::search::cost::Cost;
use crate::search::options::Algorithm;

const RING: u64 = 256;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: Rank,
    cell: u32,
}

pub struct Ranked {
    /// Every entry whose band is `band` or lower.
    due: BinaryHeap<Reverse<Entry>>,
    /// The others, by band modulo the ring's size.
    later: Vec<Vec<Entry>>,
    later_count: usize,
    band: u64,
    /// An entry's band is its key shifted right by this.
    shift: u32,
    arrivals: u32,
    skip: u8,
    g: Vec<u64>,
    taken_at: Position,
    taken_g: Cost,
}

impl Ranked {
    pub fn new(board: &Board) -> Self {
        let rules = board.rules;
        // The ring must span the most that one move can raise the key by. A jump has no such bound.
        let dearest = if board.grid.has_terrain() { MAX_TERRAIN.into() } else { 1 };
        let rise = Cost::DIAGONAL * dearest + Cost::whole(2).weighted(rules.weight).max(Cost::whole(2));
        let (shift, ring) =
            if rules.algorithm == Algorithm::Jps { (63, 0) } else { ((rise.0 / (RING - 2)).ilog2() + 1, RING) };
        Self {
            due: BinaryHeap::new(),
            later: vec![Vec::new(); ring as usize],
            later_count: 0,
            band: 0,
            shift,
            arrivals: 0,
            skip: if rules.algorithm == Algorithm::Greedy { WALL | SEEN } else { WALL | TAKEN },
            g: vec![0; board.grid.bordered().len()],
            taken_at: Position::default(),
            taken_g: Cost::ZERO,
        }
    }

    #[inline]
    fn entry(&mut self, board: &Board, cell: u32, at: Position, g: Cost) -> Entry {
        self.g[cell as usize] = g.0;
        self.arrivals += 1;
        Entry { rank: board.rules.rank(g, board.estimator.at(at), self.arrivals), cell }
    }

    fn open_next_band(&mut self, marks: &[u8]) -> Option<()> {
        if self.later_count == 0 {
            return None;
        }
        self.band = (self.band + 1..).find(|band| !self.later[(band % RING) as usize].is_empty())?;
        let band = &mut self.later[(self.band % RING) as usize];
        self.later_count -= band.len();
        self.due.extend(band.drain(..).filter(|entry| marks[entry.cell as usize] & TAKEN == 0).map(Reverse));
        Some(())
    }
}

impl Frontier for Ranked {
    #[inline]
    fn skip(&self) -> u8 {
        self.skip
    }

    fn reset(&mut self, board: &Board, roots: &[u32]) {
        self.due.clear();
        self.later.iter_mut().for_each(Vec::clear);
        (self.later_count, self.arrivals) = (0, 0);
        let root = self.entry(board, roots[0], board.grid.position(roots[0]), Cost::ZERO);
        self.band = root.rank.0 >> self.shift;
        self.due.push(Reverse(root));
    }

    #[inline]
    fn take(&mut self, board: &Board, marks: &[u8]) -> Option<u32> {
        let cell = loop {
            match self.due.pop() {
                Some(Reverse(entry)) if marks[entry.cell as usize] & TAKEN == 0 => break entry.cell,
                Some(_) => {}
                None => self.open_next_band(marks)?,
            }
        };
        self.taken_at = board.grid.position(cell);
        self.taken_g = Cost(self.g[cell as usize]);
        Some(cell)
    }

    #[inline]
    fn offer(&mut self, board: &Board, Offer { cell, slot, length, waiting }: Offer) -> bool {
        let direction = board.compass.directions[slot];
        let g = self.taken_g + Cost::of_move(direction, board.grid.bordered()[cell as usize]) * length;
        if waiting && g.0 >= self.g[cell as usize] {
            return false;
        }
        let entry = self.entry(board, cell, self.taken_at.moved(direction, length), g);
        match entry.rank.0 >> self.shift {
            band if band <= self.band => self.due.push(Reverse(entry)),
            band => {
                self.later[(band % RING) as usize].push(entry);
                self.later_count += 1;
            }
        }
        true
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        let later = self.later.iter().take(if self.later_count == 0 { 0 } else { usize::MAX }).flatten();
        self.due.iter().map(|Reverse(entry)| entry).chain(later).map(|entry| (entry.rank, entry.cell))
    }
}
