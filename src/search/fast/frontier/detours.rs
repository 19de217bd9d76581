//! Plain A* towards one end with no terrain, which is most searches.
//!
//! A move either nears the end and keeps f, or is a detour and raises it by 2. So two lists hold the
//! whole frontier, and no g need be stored. As in `BucketQueue`, a cell added with the current f goes on top.

use std::cmp::Reverse;

use super::{BucketQueue, Frontier, Offer, Rank};
use crate::search::fast::board::Board;
use crate::search::fast::log::Watcher;
use crate::search::fast::marks::{Marks, TAKEN, WALL};

#[derive(Clone, Copy, Default)]
struct Queued {
    cell: u32,
    /// The cell's column and row, less the end's.
    from_end: [i16; 2],
}

impl Queued {
    #[inline]
    fn h(self) -> u16 {
        self.from_end[0].unsigned_abs() + self.from_end[1].unsigned_abs()
    }
}

#[derive(Default)]
pub struct Detours {
    f: u32,
    /// The entries with that f, the next one last; and those with f + 2, oldest first.
    lists: [Vec<Queued>; 2],
    /// The height of the first list before this step's offers.
    floor: usize,
    taken: Queued,
    deltas: [[i16; 2]; 4],
}

impl Detours {
    pub fn suits(board: &Board) -> bool {
        !board.grid.has_terrain()
            && BucketQueue::suits(&board.grid, board.rules)
            && board.estimator.lone_end().is_some()
    }

    pub fn new(board: &Board) -> Self {
        let deltas =
            std::array::from_fn(|slot| board.compass.deltas[slot].map(|delta| delta as i16));
        Self {
            deltas,
            ..Self::default()
        }
    }

    fn open_next_layer(&mut self, marks: &(impl Marks + ?Sized)) -> Option<Queued> {
        let [current, later] = &mut self.lists;
        later.retain(|entry| marks[entry.cell as usize] & TAKEN == 0);
        later.reverse();
        later.sort_by_key(|entry| Reverse(entry.h()));
        std::mem::swap(current, later);
        self.f += 2;
        current.pop()
    }
}

impl Frontier for Detours {
    #[inline]
    fn skip(&self) -> u8 {
        WALL | TAKEN
    }

    fn reset(&mut self, board: &Board, roots: &[u32]) {
        let (at, end) = (
            board.grid.position(roots[0]),
            board.estimator.lone_end().unwrap_or_default(),
        );
        let root = Queued {
            cell: roots[0],
            from_end: [at.x as i16 - end.x as i16, at.y as i16 - end.y as i16],
        };
        self.lists.iter_mut().for_each(Vec::clear);
        self.lists[0].push(root);
        self.f = root.h().into();
    }

    #[inline(always)]
    fn take(
        &mut self,
        _: &Board,
        marks: &(impl Marks + ?Sized),
        watcher: &mut impl Watcher,
    ) -> Option<u32> {
        self.taken = self.lists[0].pop().or_else(|| {
            self.open_next_layer(marks)
                .inspect(|_| watcher.rose(self.f))
        })?;
        self.floor = self.lists[0].len();
        Some(self.taken.cell)
    }

    #[inline(always)]
    fn offer(
        &mut self,
        _: &Board,
        Offer {
            cell,
            slot,
            waiting,
            ..
        }: Offer,
    ) -> bool {
        let ([x, y], [dx, dy]) = (self.taken.from_end, self.deltas[slot & 3]);
        let is_detour = x * dx + y * dy >= 0;
        // A waiting cell nearer the end must have f + 2, or it would have been taken first.
        if waiting && is_detour {
            return false;
        }
        // Which list wants it is a coin toss, so writing to both and undoing one is quicker than choosing.
        for (list, wanted) in self.lists.iter_mut().zip([!is_detour, is_detour]) {
            list.push(Queued {
                cell,
                from_end: [x + dx, y + dy],
            });
            list.truncate(list.len() - usize::from(!wanted));
        }
        true
    }

    #[inline(always)]
    fn settle(&mut self) {
        if let [first, second] = &mut self.lists[0][self.floor..] {
            std::mem::swap(first, second);
        }
    }

    fn drop_stale(&mut self, marks: &(impl Marks + ?Sized)) {
        self.lists[1].retain(|entry| marks[entry.cell as usize] & TAKEN == 0);
    }

    fn entries(&self) -> impl Iterator<Item = (Rank, u32)> {
        let entries = self.lists[0]
            .iter()
            .rev()
            .map(|entry| (0, entry))
            .chain(self.lists[1].iter().map(|entry| (2, entry)));
        (0..)
            .zip(entries)
            .map(|(place, (ahead, entry))| (Rank::new(ahead, entry.h().into(), place), entry.cell))
    }
}
