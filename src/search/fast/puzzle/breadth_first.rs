//! Breadth-first search of a puzzle. States are numbered as they are added, so the queue is just the
//! numbers from the next one to take up to the last.

use std::iter;

use super::engine::{FIRST_CAPACITY, MemoryUse, PuzzleEngine, SearchEnd, found};
use crate::search::choices::StopOn;
use crate::search::cost::Cost;
use crate::search::puzzle::{Appraisal, MoveGenerator, MoveList, MoveSource, StateTable};
use crate::search::rules::Rules;

/// BFS tends to reach much of a space, so it begins with room for the whole of one this small.
const MAX_RESERVED_STATES: usize = 1 << 18;

/// The move by which a state was first reached. The start is its own parent, and has no action.
#[derive(Clone, Copy, Default)]
struct Arrival {
    parent: u32,
    action: Option<u16>,
}

pub struct BreadthFirst<M: ?Sized> {
    moves: Box<M>,
    list: MoveList,
    states: StateTable,
    /// How each state was reached.
    arrivals: Vec<Arrival>,
    next: u32,
    /// The first goal to be added, which will be the first to be taken.
    first_goal: Option<u32>,
    stop_on: StopOn,
}

impl<M: MoveGenerator + ?Sized> BreadthFirst<M> {
    /// A search of a space that has at most `max_states`.
    pub fn new(
        moves: Box<M>,
        start: &[u64],
        appraisal: Appraisal,
        rules: Rules,
        max_states: usize,
    ) -> Self {
        let capacity = if max_states <= MAX_RESERVED_STATES {
            max_states
        } else {
            FIRST_CAPACITY
        };
        let mut states = StateTable::with_capacity(start.len(), capacity);
        states.number(start);
        Self {
            moves,
            list: MoveList::default(),
            states,
            arrivals: vec![Arrival::default()],
            next: 0,
            first_goal: appraisal.is_goal.then_some(0),
            stop_on: rules.stop_on,
        }
    }

    fn path_to(&self, goal: u32) -> SearchEnd {
        let parent = |&number: &u32| (number != 0).then(|| self.arrivals[number as usize].parent);
        let numbers = iter::successors(Some(goal), parent);
        found(
            numbers
                .filter_map(|number| self.states.get(number))
                .collect(),
        )
    }
}

impl<M: MoveGenerator + ?Sized> PuzzleEngine for BreadthFirst<M> {
    #[inline(always)]
    fn step(&mut self) -> Result<(), SearchEnd> {
        let taken = self.next;
        self.next += 1;
        if self.first_goal == Some(taken) {
            return Err(self.path_to(taken));
        }
        let width = self.moves.width();
        self.list.clear();
        let source = MoveSource {
            state: self.states.at(taken, width),
            h: Cost::ZERO,
            arrived_by: self.arrivals[taken as usize].action,
        };
        self.moves.expand(source, &mut self.list)?;
        for (next, state) in self.list.iter(width) {
            let numbered = self.states.number(state);
            if !numbered.is_new {
                continue;
            }
            self.arrivals.push(Arrival {
                parent: taken,
                action: Some(next.action),
            });
            if next.reached.is_goal {
                if self.stop_on == StopOn::Added {
                    return Err(self.path_to(numbered.number));
                }
                self.first_goal.get_or_insert(numbered.number);
            }
        }
        if self.next as usize == self.states.len() {
            return Err(SearchEnd::NoWayOut);
        }
        Ok(())
    }

    #[inline(always)]
    fn memory_use(&self) -> MemoryUse {
        MemoryUse {
            bytes: self.states.bytes() + size_of_val(&self.arrivals[..]),
            entries: self.arrivals.len(),
        }
    }
}
