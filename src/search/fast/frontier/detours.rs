//! A two-list frontier for the commonest search: A* with Manhattan distance to one end, with
//! straight moves and no terrain.
//!
//! A move either gets nearer to the end and keeps f, or is a *detour* and raises f by 2. So two
//! lists hold the whole frontier, and no g need be stored. A cell that is added with the current f
//! is nearer to the end than the cell just taken, so it has the lowest h, and goes on top.

use std::cmp::Reverse;

use super::buckets::BucketQueue;
use super::interface::{Frontier, Successor};
use super::rank::Rank;
use crate::search::fast::board::SearchBoard;
use crate::search::fast::log::Observer;
use crate::search::fast::marks::{Marks, TAKEN, WALL_BIT};

/// How much a detour raises f: by 1 in g and 1 in h.
const DETOUR_RISE: u32 = 2;

#[derive(Clone, Copy, Default)]
struct DetourEntry {
    cell: u32,
    /// The cell's column and row, less the end's.
    from_end: [i16; 2],
}

impl DetourEntry {
    #[inline]
    fn h(self) -> u16 {
        let [x, y] = self.from_end;
        x.unsigned_abs() + y.unsigned_abs()
    }
}

/// Takes the cell with the lowest f, then the lowest h, then the oldest.
#[derive(Default)]
pub struct Detours {
    /// The lowest f in the frontier.
    f: u32,
    /// The entries with that f. The last is taken next.
    current: Vec<DetourEntry>,
    /// The entries with f + 2, oldest first.
    later: Vec<DetourEntry>,
    /// The index in `current` at which the current step's entries begin.
    step_start: usize,
    /// The entry being expanded.
    taken: DetourEntry,
    /// What each straight move adds to the column and to the row.
    deltas: [[i16; 2]; 4],
}

impl Detours {
    /// Whether two lists are enough for the search on `board`.
    pub fn suits(board: &SearchBoard) -> bool {
        !board.grid.has_terrain()
            && BucketQueue::suits(&board.grid, board.rules)
            && board.estimator.single_manhattan_end().is_some()
    }

    pub fn new(board: &SearchBoard) -> Self {
        let delta_of = |slot: usize| board.move_table.deltas[slot].map(|delta| delta as i16);
        Self {
            deltas: std::array::from_fn(delta_of),
            ..Self::default()
        }
    }

    /// Moves on to the next f, and removes its first entry. Returns `None` if there is none.
    fn open_next_layer(&mut self, marks: &(impl Marks + ?Sized)) -> Option<DetourEntry> {
        self.later
            .retain(|entry| marks[entry.cell as usize] & TAKEN == 0);
        // The sort is stable, so reversing first leaves the oldest of equal h nearest the top.
        self.later.reverse();
        self.later.sort_by_key(|entry| Reverse(entry.h()));
        std::mem::swap(&mut self.current, &mut self.later);
        self.f += DETOUR_RISE;
        self.current.pop()
    }
}

/// Pushes `entry` if `is_wanted`, without a branch. Which list a successor belongs in is a coin
/// toss to the processor, so pushing to both and undoing one push is quicker than choosing.
#[inline(always)]
fn push_if(list: &mut Vec<DetourEntry>, entry: DetourEntry, is_wanted: bool) {
    list.push(entry);
    list.truncate(list.len() - usize::from(!is_wanted));
}

impl Frontier for Detours {
    #[inline]
    fn skip_mask(&self) -> u8 {
        WALL_BIT | TAKEN
    }

    fn reset(&mut self, board: &SearchBoard, roots: &[u32]) {
        let start = board.grid.position(roots[0]);
        let end = board.estimator.single_manhattan_end().unwrap_or_default();
        let entry = DetourEntry {
            cell: roots[0],
            from_end: [start.x as i16 - end.x as i16, start.y as i16 - end.y as i16],
        };
        self.later.clear();
        self.current.clear();
        self.current.push(entry);
        self.f = entry.h().into();
    }

    #[inline(always)]
    fn take(
        &mut self,
        _: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        observer: &mut impl Observer,
    ) -> Option<u32> {
        self.taken = match self.current.pop() {
            Some(entry) => entry,
            None => {
                let entry = self.open_next_layer(marks)?;
                observer.level_rose(self.f);
                entry
            }
        };
        self.step_start = self.current.len();
        Some(self.taken.cell)
    }

    #[inline(always)]
    fn offer(&mut self, _: &SearchBoard, successor: Successor) -> bool {
        let [x, y] = self.taken.from_end;
        // The mask changes nothing, but spares a bounds check.
        let [dx, dy] = self.deltas[successor.slot & 3];
        // The dot product is negative only for a move towards the end.
        let is_detour = x * dx + y * dy >= 0;
        // A detour cannot improve on a waiting entry. Any other move does: a waiting cell that is
        // nearer to the end must have f + 2, or it would have been taken before this one.
        if successor.is_waiting && is_detour {
            return false;
        }
        let entry = DetourEntry {
            cell: successor.cell,
            from_end: [x + dx, y + dy],
        };
        push_if(&mut self.current, entry, !is_detour);
        push_if(&mut self.later, entry, is_detour);
        true
    }

    /// At most two moves lead towards the end. If both were entered, the older goes on top.
    #[inline(always)]
    fn finish_step(&mut self) {
        if let [first, second] = &mut self.current[self.step_start..] {
            std::mem::swap(first, second);
        }
    }

    fn drop_stale(&mut self, marks: &(impl Marks + ?Sized)) {
        self.later
            .retain(|entry| marks[entry.cell as usize] & TAKEN == 0);
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        // Each entry is paired with how far its f lies above the lowest.
        let current = self.current.iter().rev().map(|entry| (0, entry));
        let later = self.later.iter().map(|entry| (DETOUR_RISE.into(), entry));
        (0..)
            .zip(current.chain(later))
            .map(|(index, (rise, entry))| (Rank::new(rise, entry.h().into(), index), entry.cell))
    }
}
