//! A priority queue for any best-first search, similar to a calendar queue.
//!
//! The keys are divided into narrow *bands*. Entries wait unsorted in a ring of bands, and a band
//! is sorted once, when its turn comes. A binary heap takes the few entries that fit neither in the
//! ring nor on top of the current band.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::interface::{Frontier, Successor};
use super::rank::{Rank, Ranking};
use super::waiting_g::WaitingG;
use crate::model::maze::Position;
use crate::search::cost::Cost;
use crate::search::fast::board::SearchBoard;
use crate::search::fast::log::Observer;
use crate::search::fast::marks::{Marks, TAKEN};

/// The number of bands in the ring: one for each bit of `BandedQueue::occupied`.
const RING_SIZE: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
struct RankedEntry {
    rank: Rank,
    cell: u32,
    /// The cell's position, kept so that working out a successor's h needs no division.
    at: Position,
}

impl Ord for RankedEntry {
    /// The entry to take first is the greatest, as `BinaryHeap` and `Vec::pop` want it.
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank)
    }
}

impl PartialOrd for RankedEntry {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Takes the cell with the lowest [`Rank`].
pub struct BandedQueue {
    /// An entry's band is its key shifted right by this many bits.
    band_shift: u32,
    current_band: u64,
    /// Entries of the current band or a lower one, sorted. The last is taken next.
    current: Vec<RankedEntry>,
    /// Entries of the following bands, in the list of their band modulo [`RING_SIZE`].
    later: Box<[Vec<RankedEntry>; RING_SIZE as usize]>,
    /// A bit for each list of `later` that has entries.
    occupied: u64,
    /// Entries that belong in the middle of `current`, or beyond the ring.
    overflow: BinaryHeap<RankedEntry>,
    ranking: Ranking,
    /// How many entries have been made.
    arrivals: u32,
    skip_mask: u8,
    has_terrain: bool,
    /// For each slot, the cost of its move into a cell without terrain.
    move_costs: [Cost; 8],
    /// Each waiting cell's g, in ticks.
    g_ticks: WaitingG<u64>,
    /// The position and the g of the cell being expanded.
    taken_at: Position,
    taken_g: Cost,
}

/// The width of a band, in bits. The ring then spans the most that one move can raise a key by.
/// A jump or a formula may raise it further, and such entries go to the heap.
fn band_shift(board: &SearchBoard, ranking: Ranking) -> u32 {
    let prices = board.rules.prices();
    let max_g_rise = prices.diagonal * u32::from(board.grid.max_cell_cost());
    let max_h_rise = prices.straight * 2;
    let max_rise = max_g_rise + max_h_rise.weighted(board.rules.weight).max(max_h_rise);
    // Two bands are spare, for the partly used bands at both ends of that span.
    let min_band_width = max_rise.ticks() / (RING_SIZE - 2);
    min_band_width.ilog2() + 1 + ranking.extra_key_bits()
}

impl BandedQueue {
    pub fn new(board: &SearchBoard) -> Self {
        let ranking = Ranking::of(board.rules);
        let prices = board.rules.prices();
        let directions = board.move_table.directions;
        Self {
            band_shift: band_shift(board, ranking),
            current_band: 0,
            current: Vec::new(),
            later: Box::new([const { Vec::new() }; _]),
            occupied: 0,
            overflow: BinaryHeap::new(),
            ranking,
            arrivals: 0,
            skip_mask: board.skip_mask(),
            has_terrain: board.grid.has_terrain(),
            move_costs: directions.map(|direction| prices.of_move(direction, 1)),
            g_ticks: WaitingG::new(board.grid.bordered().len()),
            taken_at: Position::default(),
            taken_g: Cost::ZERO,
        }
    }

    /// Stores the cell's g, and makes an entry for it.
    #[inline(always)]
    fn new_entry(&mut self, board: &SearchBoard, cell: u32, at: Position, g: Cost) -> RankedEntry {
        *self.g_ticks.get_mut(cell) = g.ticks();
        self.arrivals += 1;
        RankedEntry {
            rank: self.ranking.rank(g, board.estimator.at(at), self.arrivals),
            cell,
            at,
        }
    }

    #[inline(always)]
    fn band_of(&self, entry: &RankedEntry) -> u64 {
        entry.rank.key() >> self.band_shift
    }

    /// The g of `successor` by way of the cell being expanded.
    #[inline(always)]
    fn g_of(&self, board: &SearchBoard, successor: Successor) -> Cost {
        let terrain = if self.has_terrain {
            board.grid.bordered()[successor.cell as usize].into()
        } else {
            1
        };
        self.taken_g
            .plus(self.move_costs[successor.slot] * (terrain * successor.length))
    }

    /// Puts `entry` in the ring, on top of the current band, or else in the heap.
    #[inline(always)]
    fn push(&mut self, entry: RankedEntry) {
        let band = self.band_of(&entry);
        if band > self.current_band && band < self.current_band + RING_SIZE {
            self.later[(band % RING_SIZE) as usize].push(entry);
            self.occupied |= 1 << (band % RING_SIZE);
        } else if band <= self.current_band && self.current.last().is_none_or(|top| entry > *top) {
            self.current.push(entry);
        } else {
            self.overflow.push(entry);
        }
    }

    /// Removes the best entry of the current band, which may be in the heap and may be stale.
    #[inline(always)]
    fn pop(&mut self) -> Option<RankedEntry> {
        match (self.current.last(), self.overflow.peek()) {
            (Some(top), Some(heap_top)) if heap_top > top => self.overflow.pop(),
            (None, Some(heap_top)) if self.band_of(heap_top) <= self.current_band => {
                self.overflow.pop()
            }
            _ => self.current.pop(),
        }
    }

    /// The lowest band that has an entry in the ring.
    fn next_band_in_ring(&self) -> Option<u64> {
        if self.occupied == 0 {
            return None;
        }
        // The rotation brings the current band's bit to the bottom.
        let current_bit = (self.current_band % RING_SIZE) as u32;
        let bands_ahead = self.occupied.rotate_right(current_bit).trailing_zeros();
        Some(self.current_band + u64::from(bands_ahead))
    }

    /// Moves on to the lowest band that has an entry, and sorts it into `current`. Returns `None`
    /// if the frontier is empty.
    fn open_next_band(&mut self, marks: &(impl Marks + ?Sized)) -> Option<()> {
        let in_heap = self.overflow.peek().map(|entry| self.band_of(entry));
        self.current_band = match (self.next_band_in_ring(), in_heap) {
            (Some(in_ring), Some(in_heap)) => in_ring.min(in_heap),
            (in_ring, in_heap) => in_ring.or(in_heap)?,
        };
        let index = (self.current_band % RING_SIZE) as usize;
        self.occupied &= !(1 << index);
        std::mem::swap(&mut self.current, &mut self.later[index]);
        self.current
            .retain(|entry| marks[entry.cell as usize] & TAKEN == 0);
        self.current.sort_unstable();
        Some(())
    }
}

impl Frontier for BandedQueue {
    #[inline]
    fn skip_mask(&self) -> u8 {
        self.skip_mask
    }

    fn reset(&mut self, board: &SearchBoard, roots: &[u32]) {
        self.current.clear();
        self.overflow.clear();
        for band in self.later.iter_mut() {
            band.clear();
        }
        self.occupied = 0;
        self.arrivals = 0;

        let start = roots[0];
        let entry = self.new_entry(board, start, board.grid.position(start), Cost::ZERO);
        self.current_band = self.band_of(&entry);
        self.current.push(entry);
    }

    #[inline(always)]
    fn take(
        &mut self,
        _: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        _: &mut impl Observer,
    ) -> Option<u32> {
        let entry = loop {
            match self.pop() {
                Some(entry) if marks[entry.cell as usize] & TAKEN == 0 => break entry,
                Some(_stale) => {}
                None => self.open_next_band(marks)?,
            }
        };
        self.taken_at = entry.at;
        // Any move's cost says what kind of ticks this search counts in.
        self.taken_g = self.move_costs[0].with_ticks(*self.g_ticks.get_mut(entry.cell));
        self.g_ticks.sweep_if_needed(marks);
        Some(entry.cell)
    }

    #[inline(always)]
    fn offer(&mut self, board: &SearchBoard, successor: Successor) -> bool {
        let g = self.g_of(board, successor);
        if successor.is_waiting && g.ticks() >= *self.g_ticks.get_mut(successor.cell) {
            return false;
        }
        let at = board
            .move_table
            .moved(self.taken_at, successor.slot, successor.length);
        let entry = self.new_entry(board, successor.cell, at, g);
        self.push(entry);
        true
    }

    fn drop_stale(&mut self, marks: &(impl Marks + ?Sized)) {
        let is_live = |entry: &RankedEntry| marks[entry.cell as usize] & TAKEN == 0;
        for band in self.later.iter_mut() {
            band.retain(is_live);
        }
        self.current.retain(is_live);
        self.overflow.retain(is_live);
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        self.current
            .iter()
            .chain(&self.overflow)
            .chain(self.later.iter().flatten())
            .map(|entry| (entry.rank, entry.cell))
    }
}
