//! What has happened to each place, kept in sorted lists so that a binary search finds any step.

use super::entries::EntryId;
use crate::search::place::Place;

/// The events at one place, each list in order.
#[derive(Clone, Debug)]
pub struct PlaceHistory {
    place: Place,
    /// The entries that were made for the place.
    pub entries: Vec<EntryId>,
    /// The steps at which one of those entries left the frontier.
    pub removals: Vec<u32>,
    /// The steps that took the place.
    pub taken_in: Vec<u32>,
}

/// The histories of the places that a search has reached, looked up by `Space::index`.
#[derive(Clone, Debug)]
pub struct PlaceHistories {
    /// For each index, one more than the position of its history, or 0 if it has none. The system
    /// provides zeroed memory lazily, so a short search of a large maze touches little of this.
    slots: Vec<u32>,
    histories: Vec<PlaceHistory>,
    /// For each index, the first step that took the place, or 0. The overview of a large maze
    /// reads whole rows of this.
    first_taken: Vec<u32>,
}

impl PlaceHistories {
    /// A store with room for `size` places. It grows if the space turns out to have more.
    pub fn new(size: usize) -> Self {
        Self {
            slots: vec![0; size],
            histories: Vec::new(),
            first_taken: vec![0; size],
        }
    }

    /// The history of the place with this index, if it has been reached.
    pub fn get(&self, index: usize) -> Option<&PlaceHistory> {
        let slot = *self.slots.get(index)? as usize;
        self.histories.get(slot.checked_sub(1)?)
    }

    /// The history of `place`, which has this index. An empty one is made if need be.
    pub fn get_or_insert(&mut self, index: usize, place: Place) -> &mut PlaceHistory {
        if index >= self.slots.len() {
            self.slots.resize(index + 1, 0);
            self.first_taken.resize(index + 1, 0);
        }
        if self.slots[index] == 0 {
            self.histories.push(PlaceHistory {
                place,
                entries: Vec::new(),
                removals: Vec::new(),
                taken_in: Vec::new(),
            });
            self.slots[index] = self.histories.len() as u32;
        }
        &mut self.histories[self.slots[index] as usize - 1]
    }

    /// Records that `step` took `place`, which has this index.
    pub fn take(&mut self, index: usize, place: Place, step: u32) {
        self.get_or_insert(index, place).taken_in.push(step);
        if self.first_taken[index] == 0 {
            self.first_taken[index] = step;
        }
    }

    /// The places that have had an entry or been taken.
    pub fn reached(&self) -> impl ExactSizeIterator<Item = Place> {
        self.histories.iter().map(|history| history.place)
    }

    /// For each index, the first step that took the place, or 0.
    pub fn first_taken(&self) -> &[u32] {
        &self.first_taken
    }
}

/// The leading part of the sorted `steps`, up to and including `last`.
pub fn up_to(steps: &[u32], last: u32) -> &[u32] {
    // Most questions are about the latest step, and need no binary search.
    if steps.last().is_none_or(|&step| step <= last) {
        return steps;
    }
    &steps[..steps.partition_point(|&step| step <= last)]
}
