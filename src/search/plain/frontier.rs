//! Questions to a trace about the whole frontier at one step.

use std::cmp::Ordering;

use super::entries::EntryId;
use super::trace::Trace;
use crate::search::choices::Ties;
use crate::search::entry::Entry;
use crate::search::method::Priority;
use crate::search::place::Place;

impl Trace {
    /// The order of two entries in the frontier: the lesser is taken first.
    pub fn compare_entries(&self, a: &Entry<Place>, b: &Entry<Place>) -> Ordering {
        a.compare(b, self.rules, || match self.rules.tie_rule() {
            Ties::Path => self.compare_paths(a, b),
            _ => self.space.compare(a.at, b.at),
        })
    }

    pub(super) fn compare_ids(&self, a: EntryId, b: EntryId) -> Ordering {
        self.compare_entries(&self.entry(a), &self.entry(b))
    }

    /// The entry that the rules would take after `step`.
    pub fn next_entry(&self, step: u32) -> Option<Entry<Place>> {
        let summary = self.summaries.get(step as usize)?;
        Some(self.entry(summary.next?))
    }

    /// How many entries the frontier holds after `step`.
    pub fn frontier_len(&self, step: u32) -> usize {
        self.summaries
            .get(step as usize)
            .map_or(0, |summary| summary.len as usize)
    }

    /// The first `limit` entries of the frontier after `step`, in order, stale ones included. An
    /// invalid step has no frontier.
    pub fn frontier(&self, step: u32, limit: usize) -> Vec<Entry<Place>> {
        if step > self.valid_steps() {
            return Vec::new();
        }
        let mut entries = match self.rules.method().priority {
            Priority::Oldest => self.front_of_queue(step, limit),
            Priority::Newest | Priority::NewestThenH => self.top_of_stack(step, limit),
            Priority::LayerThenH => self.front_layers(step, limit),
            Priority::Lowest(_) => self.best_ranked(step, limit),
        };
        self.keep_first(&mut entries, limit);
        entries
    }

    /// Visits the places that can be taken after `step`, some perhaps twice.
    pub fn for_each_waiting(&self, step: u32, visit: impl FnMut(Place)) {
        if step > self.valid_steps() {
            return;
        }
        // Tree search may have millions of entries for a few places, so go through the shorter list.
        if self.frontier_len(step) > self.places.reached().len() {
            self.places
                .reached()
                .filter(|&place| self.is_waiting(place, step))
                .for_each(visit);
        } else {
            self.entries
                .waiting_after(step)
                .map(|id| self.entries.get(id).place)
                .filter(|&place| !self.is_stale(place, step))
                .for_each(visit);
        }
    }

    fn keep_first(&self, entries: &mut Vec<Entry<Place>>, limit: usize) {
        entries.sort_by(|a, b| self.compare_entries(a, b));
        entries.truncate(limit);
    }

    fn front_of_queue(&self, step: u32, limit: usize) -> Vec<Entry<Place>> {
        self.entries
            .waiting_after(step)
            .take(limit)
            .map(|id| self.entry(id))
            .collect()
    }

    /// Whole layers that hold at least the first `limit` entries of a beam, not yet in order.
    fn front_layers(&self, step: u32, limit: usize) -> Vec<Entry<Place>> {
        let layer_of = |&id: &EntryId| self.layer_of(self.entries.get(id));
        let mut ids: Vec<EntryId> = self.entries.waiting_after(step).collect();
        ids.sort_by_key(layer_of);
        let last_layer = ids.iter().take(limit).next_back().map(layer_of);
        ids.into_iter()
            .take_while(|id| Some(layer_of(id)) <= last_layer)
            .map(|id| self.entry(id))
            .collect()
    }

    /// At least the top `limit` entries of a stack, not yet in order.
    fn top_of_stack(&self, step: u32, limit: usize) -> Vec<Entry<Place>> {
        let mut entries: Vec<Entry<Place>> = Vec::new();
        for id in self.entries.waiting_after(step).rev() {
            let entry = self.entry(id);
            // One step's entries are stacked in reverse, so they must not be cut in the middle.
            let continues_a_step = entries.last().is_some_and(|last| last.since == entry.since);
            if entries.len() >= limit && !continues_a_step {
                break;
            }
            entries.push(entry);
        }
        entries
    }

    /// At least the best `limit` entries of a priority queue, not yet in order.
    fn best_ranked(&self, step: u32, limit: usize) -> Vec<Entry<Place>> {
        let candidates = match self.next_to_leave(step, limit) {
            Some(ids) => ids,
            None => self.entries.waiting_after(step).collect(),
        };
        let mut best = Vec::new();
        // Once there are enough, an entry must beat the worst of them to be kept.
        let mut worst_kept: Option<Entry<Place>> = None;
        for id in candidates {
            let entry = self.entry(id);
            if worst_kept.is_none_or(|worst| self.compare_entries(&entry, &worst).is_lt()) {
                best.push(entry);
            }
            if best.len() > limit.saturating_mul(2) {
                self.keep_first(&mut best, limit);
                worst_kept = best.last().copied();
            }
        }
        best
    }

    /// A short list that includes the best `limit` entries, found by looking at the steps to come.
    ///
    /// An entry that is taken in its turn outranks every entry that stays. So once `limit` of this
    /// step's entries have been taken, the best are among those that have left. That saves ranking
    /// a huge frontier for each frame. There is no list if the later steps are too few to tell.
    fn next_to_leave(&self, step: u32, limit: usize) -> Option<Vec<EntryId>> {
        let mut ids = Vec::new();
        let mut taken_in_turn = 0;
        for &id in self
            .entries
            .removed_after(step)
            .iter()
            .take(self.frontier_len(step))
        {
            let stored = self.entries.get(id);
            if stored.since > step {
                continue;
            }
            ids.push(id);
            let before_leaving = self.summaries.get(stored.until as usize - 1)?;
            if before_leaving.next == Some(id) {
                taken_in_turn += 1;
            }
            if taken_in_turn >= limit {
                return Some(ids);
            }
        }
        None
    }
}
