//! Dijkstra, A* and greedy search of a puzzle, with the frontier in `ranked_entries`.

use std::iter;

use super::engine::{FIRST_CAPACITY, MemoryUse, PuzzleEngine, SearchEnd, found};
use super::ranked_entries::{EntryStatus, LinkedEntry, NO_ENTRY, RankedEntries};
use crate::search::choices::StopOn;
use crate::search::cost::Cost;
use crate::search::method::Repeat;
use crate::search::puzzle::{Appraisal, MoveGenerator, MoveList, MoveSource, StateTable};
use crate::search::rules::Rules;

pub struct BestFirst<M: ?Sized> {
    moves: Box<M>,
    list: MoveList,
    states: StateTable,
    /// The index of each state's latest entry.
    latest: Vec<u32>,
    frontier: RankedEntries,
    waiting: usize,
    repeat: Repeat,
    stop_on: StopOn,
}

impl<M: MoveGenerator + ?Sized> BestFirst<M> {
    pub fn new(moves: Box<M>, start: &[u64], appraisal: Appraisal, rules: Rules) -> Self {
        let mut states = StateTable::with_capacity(start.len(), FIRST_CAPACITY);
        let mut frontier = RankedEntries::new(rules);
        let root = frontier.push(LinkedEntry {
            g: Cost::ZERO,
            h: appraisal.h,
            state: states.number(start).number,
            parent: NO_ENTRY,
            next: NO_ENTRY,
            action: 0,
            is_goal: appraisal.is_goal,
            status: EntryStatus::Waiting,
        });
        Self {
            moves,
            list: MoveList::default(),
            states,
            latest: vec![root],
            frontier,
            waiting: 1,
            repeat: rules.repeat(),
            stop_on: rules.stop_on,
        }
    }

    fn path_to(&self, last: u32) -> SearchEnd {
        let entry = |index: u32| &self.frontier.entries[index as usize];
        let indices = iter::successors(Some(last), |&index| {
            Some(entry(index).parent).filter(|&parent| parent != NO_ENTRY)
        });
        let states = indices.filter_map(|index| self.states.get(entry(index).state));
        found(states.collect())
    }
}

/// Whether a new path that costs `g` gets an entry, for a state whose latest entry is `old`.
#[inline(always)]
fn supersedes(repeat: Repeat, g: Cost, old: &LinkedEntry) -> bool {
    let may_change = match repeat {
        Repeat::Relax => old.status == EntryStatus::Waiting,
        Repeat::Reopen => true,
        _ => false,
    };
    may_change && g.ticks() < old.g.ticks()
}

impl<M: MoveGenerator + ?Sized> PuzzleEngine for BestFirst<M> {
    #[inline(always)]
    fn step(&mut self) -> Result<(), SearchEnd> {
        let index = self.frontier.pop().ok_or(SearchEnd::NoWayOut)?;
        self.waiting -= 1;
        let taken = self.frontier.entries[index as usize];
        if taken.is_goal {
            return Err(self.path_to(index));
        }
        let width = self.moves.width();
        self.list.clear();
        let source = MoveSource {
            state: self.states.at(taken.state, width),
            h: taken.h,
            // Going back to the parent is never a cheaper path to it.
            arrived_by: (taken.parent != NO_ENTRY).then_some(taken.action),
        };
        self.moves.expand(source, &mut self.list)?;
        for (next, state) in self.list.iter(width) {
            let g = taken.g.plus(next.cost);
            let numbered = self.states.number(state);
            if numbered.is_new {
                self.latest.push(0);
            } else {
                let old_index = self.latest[numbered.number as usize];
                let old = &mut self.frontier.entries[old_index as usize];
                if !supersedes(self.repeat, g, old) {
                    continue;
                }
                if old.status == EntryStatus::Waiting {
                    old.status = EntryStatus::Replaced;
                    self.waiting -= 1;
                }
            }
            let added = self.frontier.push(LinkedEntry {
                g,
                h: next.reached.h,
                state: numbered.number,
                parent: index,
                next: NO_ENTRY,
                action: next.action,
                is_goal: next.reached.is_goal,
                status: EntryStatus::Waiting,
            });
            self.latest[numbered.number as usize] = added;
            self.waiting += 1;
            if next.reached.is_goal && self.stop_on == StopOn::Added {
                return Err(self.path_to(added));
            }
        }
        if self.waiting == 0 {
            return Err(SearchEnd::NoWayOut);
        }
        Ok(())
    }

    #[inline(always)]
    fn memory_use(&self) -> MemoryUse {
        MemoryUse {
            bytes: self.states.bytes() + size_of_val(&self.latest[..]) + self.frontier.bytes(),
            entries: self.frontier.entries.len(),
        }
    }
}
