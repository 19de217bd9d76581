//! Settling ties as a list of places does.
//!
//! A list names a place, not an entry. Of a place's entries that tie, any will do, unless each bars its own way
//! and the frontier is ranked: then what follows depends on the one meant, and the others must be tried.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::expansion::root;
use super::stepper::Stepper;
use super::trace::{EntryId, Trace};
use crate::search::cost::Cost;
use crate::search::method::Repeat;
use crate::search::rules::SpaceKind;
use crate::search::space::{Place, Space};

/// Steps made again and places looked at, after which no other entry is tried.
const MOST_WORK: usize = 300_000;

impl Stepper {
    /// From step 0, takes as many places of `list` as any way of settling ties allows.
    pub fn follow_ties(&mut self, space: &dyn Space, trace: &mut Trace, list: &[Place]) {
        let (mut work, mut tried) = (0, HashSet::new());
        let mut open = self.attempt(space, trace, list, &[], &mut tried);
        let mut worse: Option<Trace> = None;
        while list
            .get(trace.steps() as usize)
            .is_some_and(|&place| trace.may_offer(space, place))
        {
            let latest = worse.as_ref().unwrap_or(trace);
            let mut another =
                |&(step, _): &(u32, Cost)| Some((step, latest.next_rival(space, step, &mut work)?));
            let next = open.iter().rev().find_map(&mut another);
            if work > MOST_WORK {
                trace.is_in_doubt = true;
                return;
            }
            let Some((step, id)) = next else { return };
            let picks: Vec<_> = (1..step)
                .filter_map(|step| latest.ways.entry(step))
                .chain([id])
                .collect();
            let (mut stepper, mut other) = Self::new(space, trace.rules);
            open = stepper.attempt(space, &mut other, list, &picks, &mut tried);
            work += other.steps() as usize + space.size() / 256;
            if other.steps() > trace.steps() {
                (*self, *trace, worse) = (stepper, other, None);
            } else {
                worse = Some(other);
            }
        }
    }

    /// Takes `picks` and then each place's first entry. It gives the steps whose choice may still matter, with their keys.
    /// It stops where it has taken the same ways as an earlier attempt, in whatever order: `tried` has their hashes.
    fn attempt(
        &mut self,
        space: &dyn Space,
        trace: &mut Trace,
        list: &[Place],
        picks: &[EntryId],
        tried: &mut HashSet<u64>,
    ) -> Vec<(u32, Cost)> {
        let ways_matter = trace.rules.repeat() == Repeat::UnlessOnWay
            && trace.rules.method().ranked_by().is_some();
        let mut open: Vec<(u32, Cost)> = Vec::new();
        let (mut ways, mut all_ways) = (vec![0], 0u64);
        for (index, &place) in list.iter().enumerate() {
            let Some(key) = trace.due(space, trace.steps()).map(|due| due.key()) else {
                break;
            };
            // Once all the entries up to some key have been taken, their order has left no mark.
            while open.pop_if(|(_, earlier)| *earlier < key).is_some() {}
            if !Self::allows(space, trace, place) {
                break;
            }
            match picks.get(index) {
                Some(&id) => self.take_entry(space, trace, id),
                None => _ = self.take(space, trace, place),
            }
            let Some(id) = trace.ways.entry(trace.steps()).filter(|_| ways_matter) else {
                continue;
            };
            open.push((trace.steps(), key));
            let way = BuildHasherDefault::<DefaultHasher>::new()
                .hash_one((ways[trace.record(id).since as usize], place));
            ways.push(way);
            all_ways = all_ways.wrapping_add(way);
            if !tried.insert(all_ways) && index + 1 >= picks.len() {
                break;
            }
        }
        open
    }
}

impl Trace {
    /// Whether the places taken so far, by any ways, could have led to a new entry for `place`.
    fn may_offer(&self, space: &dyn Space, place: Place) -> bool {
        let is_taken = |from| !self.places.takings(space, from, self.steps()).is_empty();
        place != space.start()
            && space.obstacle(place).is_none()
            && space.approaches(place).into_iter().any(is_taken)
    }

    /// The next entry that `step` could have taken for the same place, to another effect than those before it.
    fn next_rival(&self, space: &dyn Space, step: u32, work: &mut usize) -> Option<EntryId> {
        let (chosen, taken) = (self.ways.entry(step)?, self.entry_taken(space, step)?);
        // In a maze every move costs, so without an h each later entry on a way ranks behind all that tie now.
        if *work > MOST_WORK || taken.h.is_none() && self.rules.space_kind == SpaceKind::Maze {
            return None;
        }
        let mut rivals = self.ids_of(space, taken.place, step - 1).to_vec();
        *work += rivals.len() / 16;
        rivals.retain(|&id| {
            self.record(id).until >= step && self.get(space, id).key() == taken.key()
        });
        if rivals.len() < 2 {
            return None;
        }
        rivals.sort_by(|&a, &b| self.compare(space, a, b));
        let mut seen = HashSet::new();
        rivals.into_iter().find(|&id| {
            // A place can come up again before the tie is over only if it would tie when reached at no cost.
            let way = self.way(&self.get(space, id)).inspect(|_| *work += 1);
            let mut barred: Vec<Place> = way
                .filter(|&place| {
                    root(space, self.rules, place, taken.g, taken.side).key() <= taken.key()
                })
                .collect();
            barred.sort_unstable();
            seen.insert(barred) && self.compare(space, chosen, id).is_lt()
        })
    }
}
