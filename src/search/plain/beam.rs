//! Beam search's pruning: when a layer has been taken, all but the best of the next are cut off.

use std::collections::HashMap;

use super::entries::EntryId;
use super::trace::Trace;
use crate::search::place::Place;

/// The frontier's entries, split into the layer that is being taken and those behind it.
#[derive(Default)]
pub struct BeamLayers {
    /// The entries that the last pruning kept, with the best last.
    kept: Vec<EntryId>,
    /// The entries that no pruning has looked at yet.
    unpruned: Vec<EntryId>,
    /// The places that a student's list takes next. They win a tie for the beam's last room.
    favoured: Vec<Place>,
}

impl BeamLayers {
    pub fn add(&mut self, id: EntryId) {
        self.unpruned.push(id);
    }

    pub fn favour(&mut self, places: &[Place]) {
        self.favoured = places.to_vec();
    }

    /// Whether nothing is left to take of the layer that was kept last.
    pub fn is_layer_done(&mut self, trace: &Trace) -> bool {
        while let Some(&id) = self.kept.last() {
            let entry = trace.entries.get(id);
            if entry.is_waiting() && !trace.is_stale(entry.place, trace.steps()) {
                return false;
            }
            self.kept.pop();
        }
        true
    }

    /// Keeps the best `width` entries of the next layer, and gives the rest, from the lowest h up.
    pub fn prune(&mut self, trace: &Trace, width: usize) -> Vec<EntryId> {
        let mut layer = self.take_next_layer(trace);
        // The sorts are stable, so a tie goes to a favoured entry, and then to the oldest.
        self.move_favoured_to_front(trace, &mut layer);
        layer.sort_by_cached_key(|&id| trace.entry(id).key());
        let pruned = layer.split_off(width.min(layer.len()));
        layer.reverse();
        self.kept = layer;
        pruned
    }

    /// The waiting entries of the shallowest layer, oldest first. There are deeper ones only if a
    /// student has taken an entry out of turn.
    fn take_next_layer(&mut self, trace: &Trace) -> Vec<EntryId> {
        self.unpruned
            .retain(|&id| trace.entries.get(id).is_waiting());
        let layer_of = |id: EntryId| trace.layer_of(trace.entries.get(id));
        let next = self.unpruned.iter().map(|&id| layer_of(id)).min();
        self.unpruned
            .extract_if(.., |&mut id| Some(layer_of(id)) == next)
            .collect()
    }

    /// A place that is favoured twice moves two of its entries.
    fn move_favoured_to_front(&self, trace: &Trace, layer: &mut Vec<EntryId>) {
        let mut counts: HashMap<Place, usize> = HashMap::new();
        for &place in &self.favoured {
            *counts.entry(place).or_default() += 1;
        }
        let is_favoured = |id: &mut EntryId| match counts.get_mut(&trace.entries.get(*id).place) {
            Some(count) if *count > 0 => {
                *count -= 1;
                true
            }
            _ => false,
        };
        let favoured: Vec<EntryId> = layer.extract_if(.., is_favoured).collect();
        layer.splice(..0, favoured);
    }
}
