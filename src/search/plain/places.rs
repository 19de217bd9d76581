//! What has happened to each place, so that its standing at any step is a few binary searches.

use super::trace::{EntryId, Trace};
use crate::search::entry::Entry;
use crate::search::method::Repeat;
use crate::search::space::{Place, Space};

/// Each list is in order.
#[derive(Clone, Debug)]
struct History {
    place: Place,
    entries: Vec<EntryId>,
    /// The steps at which those left the frontier.
    departures: Vec<u32>,
    takings: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Places {
    /// For each place of the space, 1 more than the index of its history, or 0.
    slots: Vec<u32>,
    histories: Vec<History>,
    /// For each place of the space, the first step that took it, or 0.
    pub stamps: Vec<u32>,
}

impl Places {
    pub(super) fn new(space: &dyn Space) -> Self {
        Self {
            slots: vec![0; space.size()],
            histories: Vec::new(),
            stamps: vec![0; space.size()],
        }
    }

    fn history(&self, space: &dyn Space, place: Place) -> Option<&History> {
        self.histories
            .get((self.slots[space.index(place)?] as usize).checked_sub(1)?)
    }

    /// A student may list a place that the space does not have. Nothing is kept of that.
    fn history_mut(&mut self, space: &dyn Space, place: Place) -> Option<&mut History> {
        let slot = &mut self.slots[space.index(place)?];
        if *slot == 0 {
            self.histories.push(History {
                place,
                entries: Vec::new(),
                departures: Vec::new(),
                takings: Vec::new(),
            });
            *slot = self.histories.len() as u32;
        }
        Some(&mut self.histories[*slot as usize - 1])
    }

    pub(super) fn add(&mut self, space: &dyn Space, place: Place, id: EntryId) {
        self.history_mut(space, place)
            .into_iter()
            .for_each(|history| history.entries.push(id));
    }

    pub(super) fn leave(&mut self, space: &dyn Space, place: Place, step: u32) {
        self.history_mut(space, place)
            .into_iter()
            .for_each(|history| history.departures.push(step));
    }

    pub(super) fn take(&mut self, space: &dyn Space, place: Place, step: u32) {
        self.history_mut(space, place)
            .into_iter()
            .for_each(|history| history.takings.push(step));
        if let Some(index) = space.index(place).filter(|&index| self.stamps[index] == 0) {
            self.stamps[index] = step;
        }
    }

    /// The steps that took `place`, up to `step`.
    pub fn takings(&self, space: &dyn Space, place: Place, step: u32) -> &[u32] {
        self.history(space, place)
            .map_or(&[], |history| up_to(&history.takings, step))
    }

    /// Those that have had an entry or been taken.
    pub fn reached(&self) -> impl ExactSizeIterator<Item = Place> {
        self.histories.iter().map(|history| history.place)
    }
}

fn up_to(steps: &[u32], last: u32) -> &[u32] {
    // Most questions are about the latest step.
    let is_whole = steps.last().is_none_or(|&step| step <= last);
    if is_whole {
        steps
    } else {
        &steps[..steps.partition_point(|&step| step <= last)]
    }
}

impl Trace {
    /// The entries made for `place` by `step`.
    pub(super) fn ids_of(&self, space: &dyn Space, place: Place, step: u32) -> &[EntryId] {
        let ids = self
            .places
            .history(space, place)
            .map_or(&[][..], |history| &history.entries);
        &ids[..ids.partition_point(|&id| self.record(id).since <= step)]
    }

    pub fn history(&self, space: &dyn Space, place: Place) -> impl ExactSizeIterator<Item = Entry> {
        self.ids_of(space, place, u32::MAX)
            .iter()
            .map(move |&id| self.get(space, id))
    }

    pub fn departure(&self, space: &dyn Space, entry: &Entry) -> Option<u32> {
        let id = *self.ids_of(space, entry.place, entry.since).last()?;
        (!self.is_waiting(id)).then(|| self.record(id).until)
    }

    /// Whether its entries are only copies to be thrown away.
    pub fn is_spent(&self, space: &dyn Space, place: Place, step: u32) -> bool {
        self.rules.repeat() == Repeat::Copy && !self.places.takings(space, place, step).is_empty()
    }

    /// Whether `place` has an entry in the frontier after `step` that can be taken.
    pub fn holds(&self, space: &dyn Space, place: Place, step: u32) -> bool {
        let left = self
            .places
            .history(space, place)
            .map_or(0, |history| up_to(&history.departures, step).len());
        step <= self.possible_steps()
            && self.ids_of(space, place, step).len() > left
            && !self.is_spent(space, place, step)
    }

    /// The first of those entries.
    pub(super) fn first_id_of(
        &self,
        space: &dyn Space,
        place: Place,
        step: u32,
    ) -> Option<EntryId> {
        let ids = self
            .holds(space, place, step)
            .then(|| self.ids_of(space, place, step))?;
        ids.iter()
            .copied()
            .filter(|&id| self.record(id).until > step)
            .min_by(|&a, &b| self.compare(space, a, b))
    }

    pub fn first_of(&self, space: &dyn Space, place: Place, step: u32) -> Option<Entry> {
        Some(self.get(space, self.first_id_of(space, place, step)?))
    }

    /// The entry that stands for `place` after `step`: the one just taken, or else the latest of this round.
    /// Of copies, it is the one that was taken or will be.
    pub fn entry(&self, space: &dyn Space, place: Place, step: u32) -> Option<Entry> {
        let (step, takings) = (
            step.min(self.steps()),
            self.places.takings(space, place, step),
        );
        let taken = takings
            .last()
            .and_then(|&last| self.entry_taken(space, last).filter(|_| last == step));
        let chosen = match self.rules.repeat() {
            Repeat::Copy => match takings
                .first()
                .and_then(|&first| self.entry_taken(space, first))
            {
                None => self.first_of(space, place, step.min(self.possible_steps())),
                taken => taken,
            },
            _ => taken,
        };
        let first_step = self.rounds.at(step).map_or(0, |round| round.first_step - 1);
        let latest = || {
            self.ids_of(space, place, step)
                .last()
                .map(|&id| self.get(space, id))
        };
        chosen
            .or_else(|| latest().filter(|entry| entry.since > first_step || entry.parent.is_none()))
    }
}
