//! Every entry that a search has made, with the steps between which it was in the frontier.

use crate::model::maze::Direction;
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::place::Place;

/// The `until` of an entry that has not left the frontier.
const STILL_WAITING: u32 = u32::MAX;
/// Entries are grouped in blocks of this many, so that listing a frontier can skip a whole block
/// whose entries have all left.
const BLOCK_LEN: usize = 256;

/// An entry's position in the order of adding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryId(u32);

/// An entry without its h, f and parent, which can be worked out again.
#[derive(Clone, Copy, Debug)]
pub struct StoredEntry {
    pub place: Place,
    pub g: Cost,
    /// The step that added the entry.
    pub since: u32,
    /// The step that took, replaced, discarded or cut off the entry.
    pub until: u32,
    pub neighbour_index: u32,
    pub direction: Option<Direction>,
    pub side: Side,
    pub is_root: bool,
    /// Whether beam search cut the entry off.
    pub is_pruned: bool,
}

impl StoredEntry {
    /// Whether the entry is in the frontier now.
    pub fn is_waiting(&self) -> bool {
        self.until == STILL_WAITING
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    /// How many of the block's entries have left the frontier.
    removed: usize,
    /// The step at which the latest of them left.
    last_removal: u32,
}

/// The store of entries. Nothing is ever deleted from it, so it can tell any step's frontier.
#[derive(Clone, Debug, Default)]
pub struct EntryStore {
    entries: Vec<StoredEntry>,
    blocks: Vec<Block>,
    /// The entries that have left the frontier, in the order of leaving.
    removed: Vec<EntryId>,
    /// Those of them that were stale and thrown away.
    discarded: Vec<EntryId>,
}

impl EntryStore {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, id: EntryId) -> &StoredEntry {
        &self.entries[id.0 as usize]
    }

    pub fn add(&mut self, entry: &Entry<Place>) -> EntryId {
        let id = EntryId(self.entries.len() as u32);
        if self.entries.len().is_multiple_of(BLOCK_LEN) {
            self.blocks.push(Block::default());
        }
        self.entries.push(StoredEntry {
            place: entry.at,
            g: entry.g,
            since: entry.since,
            until: STILL_WAITING,
            neighbour_index: entry.neighbour_index,
            direction: entry.direction,
            side: entry.side,
            is_root: entry.parent.is_none(),
            is_pruned: false,
        });
        id
    }

    /// Records that the entry leaves the frontier in `step`.
    pub fn remove(&mut self, id: EntryId, step: u32) {
        self.entries[id.0 as usize].until = step;
        let block = &mut self.blocks[id.0 as usize / BLOCK_LEN];
        block.removed += 1;
        block.last_removal = step;
        self.removed.push(id);
    }

    /// Records that the entry, which has just been removed, was stale.
    pub fn mark_discarded(&mut self, id: EntryId) {
        self.discarded.push(id);
    }

    /// Records that the entry, which has just been removed, had no room in the beam.
    pub fn mark_pruned(&mut self, id: EntryId) {
        self.entries[id.0 as usize].is_pruned = true;
    }

    /// The entries that beam search cut off at the end of `step`.
    pub fn pruned_by(&self, step: u32) -> impl Iterator<Item = EntryId> {
        let from_step = self.removed_after(step.saturating_sub(1)).iter().copied();
        from_step
            .take_while(move |&id| self.get(id).until == step)
            .filter(|&id| self.get(id).is_pruned)
    }

    /// The stale entries that `step` threw away.
    pub fn discarded_by(&self, step: u32) -> &[EntryId] {
        let first = self
            .discarded
            .partition_point(|&id| self.get(id).until < step);
        let from_step = &self.discarded[first..];
        let count = from_step
            .iter()
            .take_while(|&&id| self.get(id).until == step)
            .count();
        &from_step[..count]
    }

    /// The entries that left the frontier after `step`, in the order of leaving.
    pub fn removed_after(&self, step: u32) -> &[EntryId] {
        let first = self
            .removed
            .partition_point(|&id| self.get(id).until <= step);
        &self.removed[first..]
    }

    /// The entries in the frontier after `step`, in the order of adding.
    pub fn waiting_after(&self, step: u32) -> impl DoubleEndedIterator<Item = EntryId> {
        let added = self.entries.partition_point(|entry| entry.since <= step);
        (0..added)
            .step_by(BLOCK_LEN)
            .zip(&self.blocks)
            .filter(move |(_, block)| block.removed < BLOCK_LEN || block.last_removal > step)
            .flat_map(move |(first, _)| first..added.min(first + BLOCK_LEN))
            .map(|index| EntryId(index as u32))
            .filter(move |&id| self.get(id).until > step)
    }
}
