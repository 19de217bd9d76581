//! Questions to a run about its whole frontier.

use std::cmp::Ordering;

use super::store::{History, Run};
use crate::search::entry::Entry;
use crate::search::place::Place;

impl<P> Run<P> {
    /// The first `limit` entries of the frontier after `step`, in the order in which they would
    /// come up. Stale entries are among them.
    pub fn frontier(&self, step: u32, limit: usize) -> Vec<Entry<Place>> {
        match &self.history {
            History::Fast(recording) => recording.frontier(step, limit),
            History::Plain(trace) => trace.frontier(step.min(trace.steps()), limit),
        }
    }

    /// As [`Self::frontier`], in the middle of `step`: before it has added or changed the `pending`
    /// places.
    pub fn frontier_during(&self, step: u32, pending: &[Place], limit: usize) -> Vec<Entry<Place>> {
        let mut entries = self.frontier(step, limit.saturating_add(pending.len()));
        if !pending.is_empty() {
            entries.retain(|entry| entry.since < step || !pending.contains(&entry.at));
            entries.extend(
                pending
                    .iter()
                    .filter_map(|&place| self.replaced(place, step)),
            );
            entries.sort_by(|a, b| self.compare_entries(a, b));
        }
        entries.truncate(limit);
        entries
    }

    /// The order of two entries in the frontier: the lesser is taken first.
    pub fn compare_entries(&self, a: &Entry<Place>, b: &Entry<Place>) -> Ordering {
        match &self.history {
            // The fast engine never breaks ties by path.
            History::Fast(_) => a.compare(b, self.rules, || a.at.cmp(&b.at)),
            History::Plain(trace) => trace.compare_entries(a, b),
        }
    }

    /// The entry that the rules take after `step`. A student's list may have taken another.
    pub fn next_entry(&self, step: u32) -> Option<Entry<Place>> {
        match &self.history {
            // Where the next step is known, that saves ranking the frontier.
            History::Fast(recording) => match recording.taken(step.saturating_add(1)) {
                Some(next) => recording.entry(next.into(), step),
                None => recording.frontier(step, 1).pop(),
            },
            History::Plain(trace) => trace.next_entry(step.min(trace.steps())),
        }
    }

    /// How many entries the frontier holds after `step`.
    pub fn frontier_len(&self, step: u32) -> usize {
        match &self.history {
            History::Fast(recording) => recording.frontier_len(step),
            History::Plain(trace) => trace.frontier_len(step.min(trace.steps())),
        }
    }

    /// The most entries that the frontier has held.
    pub fn peak_frontier(&self) -> usize {
        match &self.history {
            History::Fast(recording) => recording.peak_frontier(),
            History::Plain(trace) => {
                let before_pruning = |step| trace.frontier_len(step) + trace.pruned(step).len();
                let lengths = (0..=trace.valid_steps()).map(before_pruning);
                lengths.max().unwrap_or(0)
            }
        }
    }

    /// Visits the places in the frontier after `step`, in no set order and some perhaps twice.
    #[inline]
    pub fn for_each_waiting(&self, step: u32, visit: impl FnMut(Place)) {
        match &self.history {
            History::Fast(recording) => recording.waiting(step).for_each(visit),
            History::Plain(trace) => trace.for_each_waiting(step.min(trace.steps()), visit),
        }
    }
}
