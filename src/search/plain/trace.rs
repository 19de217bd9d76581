//! The plain stepper's log: every entry that it made, with the steps between which it waited.

use super::frontier::{BLOCK, Block};
use super::places::Places;
use super::rounds::Rounds;
use super::ways::Ways;
use crate::model::maze::Direction;
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;
use crate::search::space::{Place, Space};

const STILL_WAITING: u32 = u32::MAX;

/// An entry's place in the order of adding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryId(pub(super) u32);

/// An entry, less what its space can work out again.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub place: Place,
    g: Cost,
    pub since: u32,
    /// The step that took, replaced or discarded it.
    pub until: u32,
    turn: u32,
    direction: Option<Direction>,
    side: Side,
    pub is_root: bool,
}

/// The frontier as a step left it.
#[derive(Clone, Debug)]
pub(super) struct Summary {
    /// The first entry that would not be thrown away.
    pub due: Option<EntryId>,
    pub len: u32,
}

#[derive(Clone, Debug)]
pub struct Trace {
    pub(super) rules: Rules,
    pub(super) records: Vec<Record>,
    pub(super) blocks: Vec<Block>,
    /// The entries that have left the frontier, in order.
    pub(super) departures: Vec<EntryId>,
    pub places: Places,
    pub(super) ways: Ways,
    pub rounds: Rounds,
    taken: Vec<Place>,
    /// From step 0 to the last that was possible.
    pub(super) summaries: Vec<Summary>,
    /// The copies that were thrown away, in order.
    discarded: Vec<EntryId>,
    /// The steps that gave a place a new parent.
    pub revisits: Vec<u32>,
    pub outcome: Option<Outcome>,
    /// Whether it has all the steps that it will ever have.
    pub is_complete: bool,
    /// Whether it left a list that ties settled otherwise might have allowed.
    pub is_in_doubt: bool,
}

/// Writing.
impl Trace {
    pub(super) fn new(space: &dyn Space, rules: Rules) -> Self {
        Self {
            rules,
            records: Vec::new(),
            blocks: Vec::new(),
            departures: Vec::new(),
            places: Places::new(space),
            ways: Ways::default(),
            rounds: Rounds::default(),
            taken: Vec::new(),
            summaries: Vec::new(),
            discarded: Vec::new(),
            revisits: Vec::new(),
            outcome: None,
            is_complete: false,
            is_in_doubt: false,
        }
    }

    /// Begins a step. One that is never closed is bare: it takes a place, and nothing else is known of it.
    pub fn take(&mut self, space: &dyn Space, place: Place) {
        self.taken.push(place);
        self.places.take(space, place, self.taken.len() as u32);
    }

    pub(super) fn add(&mut self, space: &dyn Space, entry: &Entry) -> EntryId {
        let Entry {
            place,
            g,
            since,
            turn,
            direction,
            side,
            ..
        } = *entry;
        let (id, is_root) = (EntryId(self.records.len() as u32), entry.parent.is_none());
        self.records.push(Record {
            place,
            g,
            since,
            until: STILL_WAITING,
            turn,
            direction,
            side,
            is_root,
        });
        self.blocks
            .resize(self.records.len().div_ceil(BLOCK), Block::default());
        self.places.add(space, place, id);
        id
    }

    /// The entry leaves the frontier in step `until`.
    pub(super) fn retire(&mut self, space: &dyn Space, id: EntryId, until: u32) {
        self.records[id.0 as usize].until = until;
        self.blocks[id.0 as usize / BLOCK].retire(until);
        self.departures.push(id);
        self.places.leave(space, self.record(id).place, until);
    }

    /// The entry is thrown away before the next step takes another.
    pub(super) fn discard(&mut self, space: &dyn Space, id: EntryId) {
        self.retire(space, id, self.steps() + 1);
        self.discarded.push(id);
    }
}

/// Reading steps and entries.
impl Trace {
    pub fn steps(&self) -> u32 {
        self.taken.len() as u32
    }

    /// The steps before the bare ones.
    pub fn possible_steps(&self) -> u32 {
        self.summaries.len() as u32 - 1
    }

    pub fn taken(&self, step: u32) -> Option<Place> {
        self.taken.get((step as usize).checked_sub(1)?).copied()
    }

    pub(super) fn record(&self, id: EntryId) -> &Record {
        &self.records[id.0 as usize]
    }

    pub(super) fn is_waiting(&self, id: EntryId) -> bool {
        self.record(id).until == STILL_WAITING
    }

    pub(super) fn get(&self, space: &dyn Space, id: EntryId) -> Entry {
        let Record {
            place,
            g,
            since,
            turn,
            direction,
            side,
            is_root,
            ..
        } = *self.record(id);
        let (h, parent) = (space.h(place), self.taken(since).filter(|_| !is_root));
        Entry {
            place,
            g,
            h,
            f: self.rules.f(g, h),
            parent,
            direction,
            since,
            turn,
            side,
        }
    }

    /// The entry that `step` took, unless that is bare.
    pub fn entry_taken(&self, space: &dyn Space, step: u32) -> Option<Entry> {
        Some(self.get(space, self.ways.entry(step)?))
    }

    /// The entries that `step` threw away.
    pub(super) fn discarded_by(&self, step: u32) -> impl Iterator<Item = EntryId> {
        let first = self
            .discarded
            .partition_point(|&id| self.record(id).until < step);
        self.discarded[first..]
            .iter()
            .copied()
            .take_while(move |&id| self.record(id).until == step)
    }
}
