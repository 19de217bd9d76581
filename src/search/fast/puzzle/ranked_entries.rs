//! The frontier of a best-first search of a puzzle: a bucket queue whose buckets are found by hashing.
//!
//! A puzzle's entries share few ranks, though those may be any numbers. So each rank has a linked
//! list of its entries, and only the ranks whose lists are not empty are kept in a heap. A replaced
//! entry stays in its list, and is skipped when it comes up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::engine::FIRST_CAPACITY;
use crate::search::choices::{Ties, Weight};
use crate::search::cost::Cost;
use crate::search::method::Measure;
use crate::search::puzzle::StateTable;
use crate::search::rules::Rules;

/// Ends a list.
pub const NO_ENTRY: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EntryStatus {
    Waiting,
    Replaced,
    Taken,
}

/// An entry. Its links are indices of other entries.
#[derive(Clone, Copy)]
pub struct LinkedEntry {
    pub g: Cost,
    pub h: Cost,
    pub state: u32,
    /// The start has [`NO_ENTRY`].
    pub parent: u32,
    /// The next entry of the same rank. A new entry has [`NO_ENTRY`].
    pub next: u32,
    /// The action that led here. It means nothing for the start.
    pub action: u16,
    pub is_goal: bool,
    pub status: EntryStatus,
}

/// The ends of the list of one rank. It is empty if `first` is [`NO_ENTRY`].
struct RankList {
    first: u32,
    last: u32,
}

/// A rank that has entries, as the heap orders it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OccupiedRank {
    /// The ticks of the number that ranks, and below them those of h if h breaks ties.
    rank: u128,
    list: u32,
}

/// Every entry made so far, with those that have not come up yet in their order.
pub struct RankedEntries {
    pub entries: Vec<LinkedEntry>,
    /// Gives each rank the index of its list.
    ranks: StateTable,
    lists: Vec<RankList>,
    occupied: BinaryHeap<Reverse<OccupiedRank>>,
    measure: Measure,
    weight: Weight,
    ties: Ties,
}

impl RankedEntries {
    pub fn new(rules: Rules) -> Self {
        Self {
            entries: Vec::with_capacity(FIRST_CAPACITY),
            ranks: StateTable::with_capacity(2, 1024),
            lists: Vec::new(),
            occupied: BinaryHeap::new(),
            measure: rules.method().ranked_by().unwrap_or(Measure::G),
            weight: rules.weight,
            ties: rules.tie_rule(),
        }
    }

    /// How much memory the entries and their lists use.
    #[inline(always)]
    pub fn bytes(&self) -> usize {
        const BYTES_PER_RANK: usize = 80;
        size_of_val(&self.entries[..]) + self.lists.len() * BYTES_PER_RANK
    }

    /// Adds `entry`, and gives its index.
    #[inline(always)]
    pub fn push(&mut self, mut entry: LinkedEntry) -> u32 {
        let index = self.entries.len() as u32;
        let key = match self.measure {
            Measure::G => entry.g.ticks(),
            Measure::H => entry.h.ticks(),
            Measure::F => entry.g.ticks() + entry.h.weighted(self.weight).ticks(),
        };
        let tie_breaker = match self.ties {
            Ties::LowerH => entry.h.ticks(),
            _ => 0,
        };
        let numbered = self.ranks.number(&[key, tie_breaker]);
        if numbered.is_new {
            self.lists.push(RankList {
                first: NO_ENTRY,
                last: NO_ENTRY,
            });
        }
        let list = &mut self.lists[numbered.number as usize];
        if list.first == NO_ENTRY {
            list.first = index;
            list.last = index;
            self.occupied.push(Reverse(OccupiedRank {
                rank: u128::from(key) << u64::BITS | u128::from(tie_breaker),
                list: numbered.number,
            }));
        } else if self.ties == Ties::Newest {
            entry.next = list.first;
            list.first = index;
        } else {
            self.entries[list.last as usize].next = index;
            list.last = index;
        }
        self.entries.push(entry);
        index
    }

    /// Takes the first entry that is waiting, and gives its index.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        loop {
            let Reverse(lowest) = self.occupied.peek()?;
            let list = &mut self.lists[lowest.list as usize];
            let index = list.first;
            let entry = &mut self.entries[index as usize];
            list.first = entry.next;
            if list.first == NO_ENTRY {
                self.occupied.pop();
            }
            if entry.status == EntryStatus::Waiting {
                entry.status = EntryStatus::Taken;
                return Some(index);
            }
        }
    }
}
