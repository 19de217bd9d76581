//! Questions to a trace about one place at one step.

use super::entries::EntryId;
use super::places::{PlaceHistory, up_to};
use super::trace::Trace;
use crate::search::entry::Entry;
use crate::search::method::Repeat;
use crate::search::place::Place;
use crate::search::step::LAST_STEP;

impl Trace {
    fn history_of(&self, place: Place) -> Option<&PlaceHistory> {
        self.places.get(self.space.index(place)?)
    }

    /// The steps that took `place`, up to `step`.
    pub fn steps_taking(&self, place: Place, step: u32) -> &[u32] {
        match self.history_of(place) {
            Some(history) => up_to(&history.taken_in, step),
            None => &[],
        }
    }

    /// The entries made for `place` up to `step`, in order.
    pub(super) fn entry_ids(&self, place: Place, step: u32) -> &[EntryId] {
        let Some(history) = self.history_of(place) else {
            return &[];
        };
        let count = history
            .entries
            .partition_point(|&id| self.entries.get(id).since <= step);
        &history.entries[..count]
    }

    /// Every entry made for `place`, in order.
    pub fn entries_of(&self, place: Place) -> impl Iterator<Item = Entry<Place>> {
        self.entry_ids(place, LAST_STEP)
            .iter()
            .map(|&id| self.entry(id))
    }

    /// The step at which `entry` left the frontier, if it has.
    pub fn removal_step(&self, entry: &Entry<Place>) -> Option<u32> {
        let id = *self.entry_ids(entry.at, entry.since).last()?;
        let stored = self.entries.get(id);
        if stored.is_waiting() {
            None
        } else {
            Some(stored.until)
        }
    }

    /// The step at whose end beam search cut `entry` off, if it has.
    pub fn pruning_step(&self, entry: &Entry<Place>) -> Option<u32> {
        let id = *self.entry_ids(entry.at, entry.since).last()?;
        let stored = self.entries.get(id);
        stored.is_pruned.then_some(stored.until)
    }

    /// Whether any entries of `place` are stale after `step`, and so will be thrown away.
    pub fn is_stale(&self, place: Place, step: u32) -> bool {
        self.rules.repeat() == Repeat::Copy && !self.steps_taking(place, step).is_empty()
    }

    /// Whether `place` has an entry in the frontier after `step` that can be taken.
    pub fn is_waiting(&self, place: Place, step: u32) -> bool {
        let Some(history) = self.history_of(place) else {
            return false;
        };
        let added = self.entry_ids(place, step).len();
        let removed = up_to(&history.removals, step).len();
        step <= self.valid_steps() && added > removed && !self.is_stale(place, step)
    }

    /// Of the entries of `place` that can be taken after `step`, the one that ranks first.
    pub(super) fn best_waiting_id(&self, place: Place, step: u32) -> Option<EntryId> {
        if !self.is_waiting(place, step) {
            return None;
        }
        self.entry_ids(place, step)
            .iter()
            .copied()
            .filter(|&id| self.entries.get(id).until > step)
            .min_by(|&a, &b| self.compare_ids(a, b))
    }

    /// As [`Self::best_waiting_id`], with the entry in full.
    pub fn best_waiting_entry(&self, place: Place, step: u32) -> Option<Entry<Place>> {
        Some(self.entry(self.best_waiting_id(place, step)?))
    }

    /// The one entry that a picture shows for `place` after `step`, though the place may have many.
    pub fn current_entry(&self, place: Place, step: u32) -> Option<Entry<Place>> {
        let step = step.min(self.steps());
        let taken_in = self.steps_taking(place, step);
        let preferred = if self.rules.repeat() == Repeat::Copy {
            // Only one copy counts: the one that was taken, or else the one that will be.
            let taken = taken_in.first().and_then(|&first| self.entry_taken(first));
            taken.or_else(|| self.best_waiting_entry(place, step.min(self.valid_steps())))
        } else if taken_in.last() == Some(&step) {
            self.entry_taken(step)
        } else {
            None
        };
        preferred.or_else(|| self.latest_entry_in_round(place, step))
    }

    fn latest_entry_in_round(&self, place: Place, step: u32) -> Option<Entry<Place>> {
        let latest = self.entry(*self.entry_ids(place, step).last()?);
        // A round's root is added by the last step of the round before.
        let is_in_round =
            latest.since > self.rounds.steps_before_round(step) || latest.parent.is_none();
        is_in_round.then_some(latest)
    }
}
