//! What a step does with the entry that it takes.

use super::trace::Trace;
use crate::search::choices::StopOn;
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::method::{Bound, Repeat};
use crate::search::rules::Rules;
use crate::search::space::{Edge, Place, Space};
use crate::search::step::{Fate, Neighbour, Step};

impl Trace {
    /// Step `number`, unless it is bare. It follows from the steps before, so a trace need not keep it.
    pub fn step(&self, space: &dyn Space, number: u32) -> Option<Step> {
        let (rules, taken) = (self.rules, self.entry_taken(space, number)?);
        let discarded = self
            .discarded_by(number)
            .map(|id| self.get(space, id))
            .collect();
        let mut step = Step {
            number,
            discarded,
            taken,
            neighbours: Vec::new(),
        };
        if is_goal(space, &taken) {
            return Some(step);
        }
        let edges = space.edges(&taken);
        step.neighbours.reserve_exact(edges.len());
        for Edge {
            direction,
            turn,
            leads_to,
        } in edges
        {
            let fate = match leads_to {
                Err(obstacle) => Fate::Blocked(obstacle),
                Ok((place, cost)) => {
                    let by_this_way = Entry {
                        parent: Some(taken.place),
                        direction,
                        since: number,
                        turn,
                        ..root(space, rules, place, taken.g + cost, taken.side)
                    };
                    self.fate_of(space, by_this_way)
                }
            };
            step.neighbours.push(Neighbour { direction, fate });
            if ends_search(space, rules, &fate) {
                break;
            }
        }
        Some(step)
    }

    fn fate_of(&self, space: &dyn Space, new: Entry) -> Fate {
        let (repeat, step) = (self.rules.repeat(), new.since);
        if repeat == Repeat::UnlessOnWay && self.is_on_way(space, new.place, step) {
            return Fate::OnWay(new);
        } else if self
            .rounds
            .at(step)
            .is_some_and(|round| self.bounded_value(&new) > round.limit)
        {
            return Fate::CutOff(new);
        } else if repeat.keeps_copies() {
            return Fate::Added(new);
        }
        let Some(&id) = self.ids_of(space, new.place, step - 1).last() else {
            return Fate::Added(new);
        };
        let old = self.get(space, id);
        // An entry that this step replaced has left the frontier too, but was not taken.
        let is_taken = self
            .places
            .takings(space, new.place, step)
            .last()
            .is_some_and(|&last| last > old.since);
        match repeat {
            _ if old.side != new.side => Fate::Met(old),
            Repeat::Reopen if is_taken && new.g < old.g => Fate::Reopened {
                entry: new,
                was: old.g,
            },
            _ if is_taken && repeat != Repeat::Reopen => Fate::Taken(old),
            Repeat::Restack => Fate::Restacked(new),
            Repeat::Relax | Repeat::Reopen if new.g < old.g => Fate::Improved {
                entry: new,
                was: old.g,
            },
            _ => Fate::Kept {
                entry: old,
                offered: new.g,
            },
        }
    }

    /// The number of an entry that a round's limit applies to.
    pub fn bounded_value(&self, entry: &Entry) -> Cost {
        match self.rules.method().bound {
            Some(Bound::Moves) => {
                Cost::whole(entry.parent.map_or(0, |_| self.ways.moves(entry.since) + 1))
            }
            Some(Bound::F) | None => entry.key(),
        }
    }
}

/// An entry with its numbers and no parent.
pub fn root(space: &dyn Space, rules: Rules, place: Place, g: Cost, side: Side) -> Entry {
    let h = space.h(place);
    Entry {
        place,
        g,
        h,
        f: rules.f(g, h),
        parent: None,
        direction: None,
        since: 0,
        turn: 0,
        side,
    }
}

/// Whether taking `entry` ends the search.
pub fn is_goal(space: &dyn Space, entry: &Entry) -> bool {
    entry.side == Side::Start && space.is_end(entry.place)
}

pub fn ends_search(space: &dyn Space, rules: Rules, fate: &Fate) -> bool {
    let adds_end = || {
        fate.changed()
            .is_some_and(|entry| space.is_end(entry.place))
    };
    matches!(fate, Fate::Met(_)) || rules.stop_on == StopOn::Added && adds_end()
}
