//! Any best-first search. Entries wait unsorted in narrow bands of their key, and a band is sorted
//! once, when its turn comes. A heap takes the few that fit neither way.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::waiting_g::WaitingG;
use super::{Frontier, Offer, Rank, Ranking};
use crate::model::maze::Position;
use crate::search::cost::Cost;
use crate::search::fast::board::Board;
use crate::search::fast::log::Watcher;
use crate::search::fast::marks::{Marks, TAKEN};

/// As many bands as `filled` has bits.
const RING: u64 = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Queued {
    rank: Rank,
    cell: u32,
    at: Position,
}

impl Ord for Queued {
    /// The entry to take first is the greatest.
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank.cmp(&self.rank)
    }
}

impl PartialOrd for Queued {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub struct Ranked {
    /// An entry's band is its key shifted right by this.
    shift: u32,
    band: u64,
    /// Entries of that band or a lower one, in order; the last is next.
    due: Vec<Queued>,
    /// Entries of the bands after it, by band modulo the ring's size.
    later: Box<[Vec<Queued>; RING as usize]>,
    /// A bit for each list of `later` that is in use.
    filled: u64,
    /// Entries that belong in the middle of `due`, or beyond the ring.
    strays: BinaryHeap<Queued>,
    ranking: Ranking,
    arrivals: u32,
    skip: u8,
    has_terrain: bool,
    /// The cost of each move into a plain cell.
    costs: [Cost; 8],
    g: WaitingG<u64>,
    taken_at: Position,
    taken_g: Cost,
}

impl Ranked {
    pub fn new(board: &Board) -> Self {
        let (rules, has_terrain) = (board.rules, board.grid.has_terrain());
        // The ring spans the most that one move can raise the key by, unless h is a formula's.
        let dearest = u32::from(board.grid.dearest());
        let (prices, two) = (rules.prices(), rules.prices().straight * 2);
        let rise = prices.diagonal * dearest + two.weighted(rules.weight).max(two);
        let ranking = Ranking::of(rules);
        let widening = if let Ranking::WideF(_) = ranking {
            Rank::WIDENING
        } else {
            0
        };
        Self {
            shift: (rise.ticks() / (RING - 2)).ilog2() + 1 + widening,
            band: 0,
            due: Vec::new(),
            later: Box::new([const { Vec::new() }; _]),
            filled: 0,
            strays: BinaryHeap::new(),
            ranking,
            arrivals: 0,
            skip: board.skip(),
            has_terrain,
            costs: board
                .compass
                .directions
                .map(|direction| prices.of_move(direction, 1)),
            g: WaitingG::new(board.grid.bordered().len()),
            taken_at: Position::default(),
            taken_g: Cost::ZERO,
        }
    }

    #[inline(always)]
    fn entry(&mut self, board: &Board, cell: u32, at: Position, g: Cost) -> Queued {
        *self.g.of(cell) = g.ticks();
        self.arrivals += 1;
        Queued {
            rank: self.ranking.rank(g, board.estimator.at(at), self.arrivals),
            cell,
            at,
        }
    }

    #[inline(always)]
    fn band_of(&self, entry: &Queued) -> u64 {
        entry.rank.key() >> self.shift
    }

    #[inline(always)]
    fn g_through(&self, board: &Board, cell: u32, slot: usize, length: u32) -> Cost {
        let terrain = if self.has_terrain {
            board.grid.bordered()[cell as usize].into()
        } else {
            1
        };
        self.taken_g + self.costs[slot] * (terrain * length)
    }

    /// Moves on to the lowest band that has an entry, unless a stray is due in this one.
    fn open_next_band(&mut self, marks: &(impl Marks + ?Sized)) -> Option<()> {
        let ahead = self
            .filled
            .rotate_right((self.band % RING) as u32)
            .trailing_zeros();
        let in_ring = (self.filled != 0).then_some(self.band + u64::from(ahead));
        let of_strays = self.strays.peek().map(|stray| self.band_of(stray));
        self.band = in_ring.into_iter().chain(of_strays).min()?;
        let place = (self.band % RING) as usize;
        self.filled &= !(1 << place);
        std::mem::swap(&mut self.due, &mut self.later[place]);
        self.due
            .retain(|entry| marks[entry.cell as usize] & TAKEN == 0);
        self.due.sort_unstable();
        Some(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Queued> {
        match (self.due.last(), self.strays.peek()) {
            (Some(due), Some(stray)) if stray > due => self.strays.pop(),
            (None, Some(stray)) if self.band_of(stray) <= self.band => self.strays.pop(),
            _ => self.due.pop(),
        }
    }
}

impl Frontier for Ranked {
    #[inline]
    fn skip(&self) -> u8 {
        self.skip
    }

    fn reset(&mut self, board: &Board, roots: &[u32]) {
        self.due.clear();
        self.strays.clear();
        self.later.iter_mut().for_each(Vec::clear);
        (self.filled, self.arrivals) = (0, 0);
        let root = self.entry(board, roots[0], board.grid.position(roots[0]), Cost::ZERO);
        self.band = self.band_of(&root);
        self.due.push(root);
    }

    #[inline(always)]
    fn take(
        &mut self,
        _: &Board,
        marks: &(impl Marks + ?Sized),
        _: &mut impl Watcher,
    ) -> Option<u32> {
        let entry = loop {
            match self.pop() {
                Some(entry) if marks[entry.cell as usize] & TAKEN == 0 => break entry,
                Some(_) => {}
                None => self.open_next_band(marks)?,
            }
        };
        self.taken_at = entry.at;
        self.taken_g = self.costs[0].with_ticks(*self.g.of(entry.cell));
        self.g.sweep_if_due(marks);
        Some(entry.cell)
    }

    #[inline(always)]
    fn offer(
        &mut self,
        board: &Board,
        Offer {
            cell,
            slot,
            length,
            waiting,
        }: Offer,
    ) -> bool {
        let g = self.g_through(board, cell, slot, length);
        if waiting && g.ticks() >= *self.g.of(cell) {
            return false;
        }
        let entry = self.entry(
            board,
            cell,
            board.compass.moved(self.taken_at, slot, length),
            g,
        );
        let band = self.band_of(&entry);
        if band > self.band && band < self.band + RING {
            self.later[(band % RING) as usize].push(entry);
            self.filled |= 1 << (band % RING);
        } else if band <= self.band && self.due.last().is_none_or(|next| entry > *next) {
            self.due.push(entry);
        } else {
            self.strays.push(entry);
        }
        true
    }

    fn drop_stale(&mut self, marks: &(impl Marks + ?Sized)) {
        let is_live = |entry: &Queued| marks[entry.cell as usize] & TAKEN == 0;
        self.later
            .iter_mut()
            .chain([&mut self.due])
            .for_each(|entries| entries.retain(is_live));
        self.strays.retain(is_live);
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        self.due
            .iter()
            .chain(&self.strays)
            .chain(self.later.iter().flatten())
            .map(|entry| (entry.rank, entry.cell))
    }
}
