//! What the searches of a puzzle have in common: the loop, its limits, and the ways of ending.

use crate::search::outcome::{LimitReached, RuleMistake};

/// A search gives up when its stores hold this many bytes. A growing array may reserve as much again.
const MAX_BYTES: usize = 400 << 20;

/// The stores begin with room for this many states, which takes a few microseconds to provide.
pub const FIRST_CAPACITY: usize = 1 << 15;

/// How a search ended.
pub enum SearchEnd {
    /// The packed states of the path, one after the other from the start.
    Found(Vec<u64>),
    NoWayOut,
    GaveUp(LimitReached),
}

impl From<RuleMistake> for SearchEnd {
    fn from(mistake: RuleMistake) -> Self {
        Self::GaveUp(LimitReached::Mistake(mistake))
    }
}

/// How much a search has stored.
pub struct MemoryUse {
    pub bytes: usize,
    pub entries: usize,
}

/// One search in progress.
pub trait PuzzleEngine: Send {
    /// Makes one step. The error ends the search, as when the frontier has run empty.
    fn step(&mut self) -> Result<(), SearchEnd>;

    fn memory_use(&self) -> MemoryUse;

    /// Makes steps until there are `last_step` in all, and counts them in `steps`.
    fn run_to(&mut self, last_step: u32, steps: &mut u32) -> Result<(), SearchEnd> {
        while *steps < last_step {
            *steps += 1;
            self.step()?;
            let memory = self.memory_use();
            if memory.bytes > MAX_BYTES {
                let entries = memory.entries as u32;
                return Err(SearchEnd::GaveUp(LimitReached::Entries(entries)));
            }
        }
        Ok(())
    }
}

/// The path whose states are given from its end back to the start.
#[cold]
pub fn found(backwards: Vec<&[u64]>) -> SearchEnd {
    SearchEnd::Found(backwards.into_iter().rev().flatten().copied().collect())
}
