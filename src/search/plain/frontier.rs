//! A trace's frontier at any step.

use std::cmp::Ordering;

use super::trace::{EntryId, Trace};
use crate::search::entry::Entry;
use crate::search::method::Priority;
use crate::search::space::{Place, Space};

/// Entries are indexed in blocks of this many, so that listing a frontier skips those long gone.
pub(super) const BLOCK: usize = 256;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    /// How many of its entries have left the frontier, and the step at which the last of them did.
    retired: usize,
    until: u32,
}

impl Block {
    pub fn retire(&mut self, until: u32) {
        *self = Self {
            retired: self.retired + 1,
            until,
        };
    }
}

impl Trace {
    pub(super) fn compare(&self, space: &dyn Space, a: EntryId, b: EntryId) -> Ordering {
        self.compare_entries(&self.get(space, a), &self.get(space, b))
    }

    pub fn compare_entries(&self, a: &Entry, b: &Entry) -> Ordering {
        a.compare(b, self.rules, || {
            if a.parent.and(b.parent).is_some() {
                self.compare_ways([a, b])
            } else {
                Ordering::Equal
            }
        })
    }

    /// The entry that the rules would take after `step`.
    pub fn due(&self, space: &dyn Space, step: u32) -> Option<Entry> {
        Some(self.get(space, self.summaries.get(step as usize)?.due?))
    }

    pub fn frontier_len(&self, step: u32) -> usize {
        self.summaries
            .get(step as usize)
            .map_or(0, |summary| summary.len as usize)
    }

    /// The frontier after `step`, in the order of adding. A bare step has none.
    fn waiting(&self, step: u32) -> impl DoubleEndedIterator<Item = EntryId> {
        let added = self.records.partition_point(|record| record.since <= step);
        let known = if step <= self.possible_steps() {
            added
        } else {
            0
        };
        let blocks = (0..known).step_by(BLOCK).zip(&self.blocks);
        let in_use = blocks.filter(move |(_, block)| block.retired < BLOCK || block.until > step);
        let ids = in_use
            .flat_map(move |(first, _)| first..known.min(first + BLOCK))
            .map(|id| EntryId(id as u32));
        ids.filter(move |&id| self.record(id).until > step)
    }

    /// Some entries of a best-first frontier, with its first `limit` among them, if the steps to come soon tell:
    /// one that leaves when it is due outranks all that outlast it.
    fn soonest(&self, step: u32, limit: usize) -> Option<Vec<EntryId>> {
        let later = &self.departures[self
            .departures
            .partition_point(|&id| self.record(id).until <= step)..];
        let soon = later
            .iter()
            .take(self.frontier_len(step))
            .filter(|&&id| self.record(id).since <= step);
        let (mut ids, mut in_turn) = (Vec::new(), 0);
        for &id in soon {
            ids.push(id);
            let before = self.summaries.get(self.record(id).until as usize - 1)?;
            in_turn += usize::from(before.due == Some(id));
            if in_turn >= limit {
                return Some(ids);
            }
        }
        None
    }

    /// Its first `limit` entries in order, with the copies that will be thrown away.
    pub fn frontier(&self, space: &dyn Space, step: u32, limit: usize) -> Vec<Entry> {
        let (ids, get) = (self.waiting(step), |id| self.get(space, id));
        let first = |entries: &mut Vec<Entry>| {
            entries.sort_by(|a, b| self.compare_entries(a, b));
            entries.truncate(limit);
        };
        let mut entries: Vec<Entry> = Vec::new();
        match self.rules.method().priority {
            Priority::Oldest => entries.extend(ids.take(limit).map(get)),
            Priority::Newest => {
                for entry in ids.rev().map(get) {
                    if entries.len() >= limit
                        && entries.last().is_none_or(|last| last.since != entry.since)
                    {
                        break;
                    }
                    entries.push(entry);
                }
            }
            Priority::Lowest(_) => {
                // Once there are enough, only one that beats the last of them is kept.
                let mut worst: Option<Entry> = None;
                for entry in self
                    .soonest(step, limit)
                    .unwrap_or_else(|| ids.collect())
                    .into_iter()
                    .map(get)
                {
                    if worst.is_none_or(|worst| self.compare_entries(&entry, &worst).is_lt()) {
                        entries.push(entry);
                    }
                    if entries.len() > limit.saturating_mul(2) {
                        first(&mut entries);
                        worst = entries.last().copied();
                    }
                }
            }
        }
        first(&mut entries);
        entries
    }

    /// Visits the places that can be taken from it, some perhaps twice.
    pub fn each_waiting(&self, space: &dyn Space, step: u32, visit: impl FnMut(Place)) {
        if self.frontier_len(step) > self.places.reached().len() {
            self.places
                .reached()
                .filter(|&place| self.holds(space, place, step))
                .for_each(visit);
        } else {
            let places = self.waiting(step).map(|id| self.record(id).place);
            places
                .filter(|&place| !self.is_spent(space, place, step))
                .for_each(visit);
        }
    }
}
