//! Expanding an entry: what a step does with each neighbour, under each rule for repeats.

use super::entries::EntryId;
use super::trace::Trace;
use crate::search::choices::StopOn;
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::method::{Bound, Repeat};
use crate::search::place::Place;
use crate::search::space::Successor;
use crate::search::step::{Fate, Neighbour, Step};

impl Trace {
    /// The step with this number in full, if it is valid.
    ///
    /// This reads only what earlier steps wrote. So it serves both the stepper, which is making the
    /// step, and anyone who looks back at the step later.
    pub fn step(&self, number: u32) -> Option<Step<Place>> {
        let taken = self.entry_taken(number)?;
        let discarded = self.entries.discarded_by(number);
        let neighbours = if self.is_goal(&taken) {
            Vec::new()
        } else {
            self.expand(&taken, number)
        };
        Some(Step {
            number,
            discarded: discarded.iter().map(|&id| self.entry(id)).collect(),
            taken,
            neighbours,
            pruned: self.pruned(number),
        })
    }

    fn expand(&self, taken: &Entry<Place>, step: u32) -> Vec<Neighbour<Place>> {
        let successors = self.space.successors(taken);
        let mut neighbours = Vec::with_capacity(successors.len());
        for Successor {
            direction,
            neighbour_index,
            leads_to,
        } in successors
        {
            let fate = match leads_to {
                Err(obstacle) => Fate::Blocked(obstacle),
                Ok((place, cost)) => self.fate_of(Entry {
                    parent: Some(taken.at),
                    since: step,
                    direction,
                    neighbour_index,
                    layer: self.layer_added_by(step),
                    ..self.root_entry(place, taken.g + cost, taken.side)
                }),
            };
            neighbours.push(Neighbour { direction, fate });
            if self.ends_search(&fate) {
                break;
            }
        }
        neighbours
    }

    /// What becomes of `new`, the entry that a neighbour would get by way of the entry taken.
    fn fate_of(&self, new: Entry<Place>) -> Fate<Place> {
        let repeat = self.rules.repeat();
        let step = new.since;
        if repeat == Repeat::UnlessOnWay && self.is_on_path(new.at, step) {
            return Fate::OnWay(new);
        }
        if let Some(round) = self.rounds.at(step)
            && self.bounded_value(&new) > round.limit
        {
            return Fate::CutOff(new);
        }
        if repeat.keeps_copies() {
            return Fate::Added(new);
        }
        match self.entry_ids(new.at, step - 1).last() {
            None => Fate::Added(new),
            // A place that was cut off from the beam is forgotten.
            Some(&old) if self.was_pruned_before(old, step) => Fate::Added(new),
            Some(&old) => self.fate_of_repeat(new, self.entry(old)),
        }
    }

    fn was_pruned_before(&self, id: EntryId, step: u32) -> bool {
        let stored = self.entries.get(id);
        stored.is_pruned && stored.until < step
    }

    /// The choice between a place's `old` entry and a `new` one, where it may have only one.
    fn fate_of_repeat(&self, new: Entry<Place>, old: Entry<Place>) -> Fate<Place> {
        if old.side != new.side {
            return Fate::Met(old);
        }
        // Having left the frontier would not tell, because a replaced entry has left it too.
        let last_taken = self.steps_taking(new.at, new.since).last();
        let was_taken = last_taken.is_some_and(|&step| step > old.since);
        let is_cheaper = new.g < old.g;
        match self.rules.repeat() {
            Repeat::Drop | Repeat::Restack | Repeat::Relax if was_taken => Fate::Taken(old),
            Repeat::Restack => Fate::Restacked(new),
            Repeat::Reopen if was_taken && is_cheaper => Fate::Reopened {
                entry: new,
                was: old.g,
            },
            Repeat::Relax | Repeat::Reopen if is_cheaper => Fate::Improved {
                entry: new,
                was: old.g,
            },
            _ => Fate::Kept {
                entry: old,
                offered: new.g,
            },
        }
    }

    /// The number that a round's limit applies to: the entry's depth, or its f.
    pub fn bounded_value(&self, entry: &Entry<Place>) -> Cost {
        match self.rules.method().bound {
            Some(Bound::Moves) => Cost::whole(self.depth_of(entry)),
            Some(Bound::F) | None => entry.key(),
        }
    }

    /// Whether taking `entry` ends the search.
    pub(super) fn is_goal(&self, entry: &Entry<Place>) -> bool {
        entry.side == Side::Start && self.space.is_end(entry.at)
    }

    /// Whether a neighbour with this fate ends the search, in the middle of a step.
    pub(super) fn ends_search(&self, fate: &Fate<Place>) -> bool {
        if matches!(fate, Fate::Met(_)) {
            return true;
        }
        self.rules.stop_on == StopOn::Added
            && fate
                .pushed()
                .is_some_and(|entry| self.space.is_end(entry.at))
    }
}
