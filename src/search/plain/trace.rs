//! The plain engine's record of a search: its stores, and how they are written.

use std::sync::Arc;

use super::entries::{EntryId, EntryStore, StoredEntry};
use super::places::{PlaceHistories, PlaceHistory};
use super::rounds::Rounds;
use super::tree::StepTree;
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::rules::Rules;
use crate::search::space::Space;

/// The frontier as a step left it.
#[derive(Clone, Debug)]
pub(super) struct FrontierSummary {
    /// The entry that the rules take next, stale entries aside.
    pub next: Option<EntryId>,
    pub len: u32,
}

/// All that a search by the plain engine has done so far.
///
/// A step's neighbours are not stored. They follow from the steps before, and are worked out again
/// when somebody asks for them.
#[derive(Clone, Debug)]
pub struct Trace {
    pub space: Arc<dyn Space>,
    pub(super) rules: Rules,
    pub(super) entries: EntryStore,
    pub places: PlaceHistories,
    pub(super) tree: StepTree,
    pub rounds: Rounds,
    /// The place that each step took.
    taken: Vec<Place>,
    /// One for step 0, and one for each valid step.
    pub(super) summaries: Vec<FrontierSummary>,
    /// A step's number, once for each place to which it gave a new parent.
    pub revisits: Vec<u32>,
    pub outcome: Option<Outcome>,
    /// Whether the trace has all the steps that it will ever have.
    pub is_complete: bool,
    /// Whether matching a student's ties was abandoned with some possibilities untried.
    pub is_in_doubt: bool,
}

impl Trace {
    pub(super) fn new(space: Arc<dyn Space>, rules: Rules) -> Self {
        Self {
            places: PlaceHistories::new(space.size()),
            space,
            rules,
            entries: EntryStore::default(),
            tree: StepTree::default(),
            rounds: Rounds::default(),
            taken: Vec::new(),
            summaries: Vec::new(),
            revisits: Vec::new(),
            outcome: None,
            is_complete: false,
            is_in_doubt: false,
        }
    }

    /// Begins a step that takes `place`.
    ///
    /// This is all that is recorded of an invalid step, in which a student takes a place that is
    /// not in the frontier, and perhaps not even in the space.
    pub fn begin_step(&mut self, place: Place) {
        self.taken.push(place);
        if let Some(index) = self.space.index(place) {
            self.places.take(index, place, self.steps());
        }
    }

    /// Records that `entry` joins the frontier.
    pub(super) fn add(&mut self, entry: &Entry<Place>) -> EntryId {
        let id = self.entries.add(entry);
        if let Some(history) = self.history_mut(entry.at) {
            history.entries.push(id);
        }
        id
    }

    /// Records that the entry leaves the frontier in `step`.
    pub(super) fn remove(&mut self, id: EntryId, step: u32) {
        self.entries.remove(id, step);
        if let Some(history) = self.history_mut(self.entries.get(id).place) {
            history.removals.push(step);
        }
    }

    /// Records that the coming step throws the stale entry away before it takes another.
    pub(super) fn discard(&mut self, id: EntryId) {
        self.remove(id, self.steps() + 1);
        self.entries.mark_discarded(id);
    }

    fn history_mut(&mut self, place: Place) -> Option<&mut PlaceHistory> {
        let index = self.space.index(place)?;
        Some(self.places.get_or_insert(index, place))
    }

    pub fn steps(&self) -> u32 {
        self.taken.len() as u32
    }

    /// How many steps came before the first invalid one.
    pub fn valid_steps(&self) -> u32 {
        self.summaries.len() as u32 - 1
    }

    /// How many entries have been added to the frontier in all.
    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// The place that `step` took, counting from 1.
    pub fn taken(&self, step: u32) -> Option<Place> {
        let index = (step as usize).checked_sub(1)?;
        self.taken.get(index).copied()
    }

    /// The entry that `step` took, if the step is valid.
    pub fn entry_taken(&self, step: u32) -> Option<Entry<Place>> {
        Some(self.entry(self.tree.entry(step)?))
    }

    /// A stored entry in full.
    pub(super) fn entry(&self, id: EntryId) -> Entry<Place> {
        let stored = self.entries.get(id);
        let h = self.space.h(stored.place);
        let parent = if stored.is_root {
            None
        } else {
            self.taken(stored.since)
        };
        Entry {
            at: stored.place,
            g: stored.g,
            h,
            f: self.rules.f(stored.g, h),
            parent,
            since: stored.since,
            direction: stored.direction,
            neighbour_index: stored.neighbour_index,
            side: stored.side,
            layer: self.layer_of(stored),
        }
    }

    /// An entry's [`Entry::layer`].
    pub(super) fn layer_of(&self, stored: &StoredEntry) -> u32 {
        if stored.is_root {
            0
        } else {
            self.layer_added_by(stored.since)
        }
    }

    /// The [`Entry::layer`] of the entries that `step` adds.
    pub(super) fn layer_added_by(&self, step: u32) -> u32 {
        if self.rules.method().has_beam() {
            self.tree.depth(step) + 1
        } else {
            0
        }
    }

    /// The entries that beam search cut off at the end of `step`, from the lowest h up.
    pub fn pruned(&self, step: u32) -> Vec<Entry<Place>> {
        if !self.rules.method().has_beam() {
            return Vec::new();
        }
        let ids = self.entries.pruned_by(step);
        ids.map(|id| self.entry(id)).collect()
    }

    /// An entry for `place` that has no parent.
    pub(super) fn root_entry(&self, place: Place, g: Cost, side: Side) -> Entry<Place> {
        let h = self.space.h(place);
        Entry {
            at: place,
            g,
            h,
            f: self.rules.f(g, h),
            parent: None,
            since: 0,
            direction: None,
            neighbour_index: 0,
            layer: 0,
            side,
        }
    }
}
