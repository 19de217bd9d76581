//! A search in progress, which takes whichever waiting entry it is told to, and writes its trace.

use super::agenda::Agenda;
use super::expansion::{ends_search, is_goal, root};
use super::trace::{EntryId, Summary, Trace};
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::method::{Repeat, Sides};
use crate::search::outcome::{Outcome, Stopped};
use crate::search::rules::Rules;
use crate::search::space::{Place, Space};
use crate::search::step::{Fate, Step};

/// What a search needs besides its trace, so that the trace can be read between steps.
pub struct Stepper {
    agenda: Agenda,
    /// How many entries each side has in the frontier.
    waiting: [u32; 2],
    /// The least that this round has cut off, which is the next round's limit.
    least_cut: Option<Cost>,
}

impl Stepper {
    /// A search at step 0.
    pub fn new(space: &dyn Space, rules: Rules) -> (Self, Trace) {
        let mut trace = Trace::new(space, rules);
        let mut stepper = Self {
            agenda: Agenda::new(rules.method().priority),
            waiting: [0; 2],
            least_cut: None,
        };
        let start = root(space, rules, space.start(), Cost::ZERO, Side::Start);
        if rules.method().bound.is_some() {
            let limit = rules
                .depth_limit
                .map_or_else(|| trace.bounded_value(&start), |limit| Cost::whole(limit.0));
            trace.rounds.begin(1, limit);
        }
        stepper.add(space, &mut trace, [start]);
        for end in if rules.method().sides == Sides::Both {
            space.ends()
        } else {
            Vec::new()
        } {
            if trace.ids_of(space, end, 0).is_empty() {
                stepper.add(
                    space,
                    &mut trace,
                    [root(space, rules, end, Cost::ZERO, Side::End)],
                );
            }
        }
        stepper.close_step(space, &mut trace);
        (stepper, trace)
    }

    /// Makes up to `steps` steps as the rules choose them.
    pub fn advance(&mut self, space: &dyn Space, trace: &mut Trace, steps: u32) {
        for _ in 0..steps {
            let Some(id) = due(trace) else { break };
            self.take_entry(space, trace, id);
        }
    }

    /// Makes a step of taking `place`, unless it is not in the frontier or the search is over.
    pub fn take(&mut self, space: &dyn Space, trace: &mut Trace, place: Place) -> bool {
        let id = waiting_id(space, trace, place);
        id.inspect(|&id| self.take_entry(space, trace, id))
            .is_some()
    }

    /// Whether `place` is due, or ties with the one that is.
    pub fn allows(space: &dyn Space, trace: &Trace, place: Place) -> bool {
        let pair = waiting_id(space, trace, place).zip(due(trace));
        pair.is_some_and(|(id, due)| {
            trace
                .get(space, id)
                .ties_with(&trace.get(space, due), trace.rules)
        })
    }

    pub(super) fn take_entry(&mut self, space: &dyn Space, trace: &mut Trace, id: EntryId) {
        let (number, record) = (trace.steps() + 1, trace.record(id).clone());
        trace.take(space, record.place);
        trace
            .ways
            .push(id, (!record.is_root).then_some(record.since));
        let Some(step) = trace.step(space, number) else {
            return;
        };
        self.remove(space, trace, id, step.taken.side);
        for fate in step.fates() {
            match fate {
                Fate::Improved { entry, .. } | Fate::Restacked(entry) => {
                    let old = trace.ids_of(space, entry.place, number).last().copied();
                    old.into_iter()
                        .for_each(|old| self.remove(space, trace, old, entry.side));
                }
                Fate::CutOff(entry) => {
                    let value = trace.bounded_value(entry);
                    self.least_cut = Some(self.least_cut.map_or(value, |least| least.min(value)));
                    trace.rounds.cut_off(number, entry.place);
                }
                _ => {}
            }
        }
        trace.revisits.extend(step.updated().map(|_| number));
        self.add(
            space,
            trace,
            step.fates().filter_map(Fate::changed).copied(),
        );
        trace.outcome =
            found(space, trace, &step).or_else(|| self.run_out(space, trace, step.taken.side));
        self.close_step(space, trace);
    }

    fn add(
        &mut self,
        space: &dyn Space,
        trace: &mut Trace,
        entries: impl IntoIterator<Item = Entry>,
    ) {
        let added: Vec<_> = entries
            .into_iter()
            .map(|entry| (trace.add(space, &entry), entry))
            .collect();
        added
            .iter()
            .for_each(|(_, entry)| self.waiting[entry.side as usize] += 1);
        self.agenda.extend(space, trace, &added);
    }

    fn remove(&mut self, space: &dyn Space, trace: &mut Trace, id: EntryId, side: Side) {
        trace.retire(space, id, trace.steps());
        self.waiting[side as usize] -= 1;
    }

    /// If `side` has nothing left, begins the next round or else says how the search ends.
    fn run_out(&mut self, space: &dyn Space, trace: &mut Trace, side: Side) -> Option<Outcome> {
        let (rules, step) = (trace.rules, trace.steps());
        let is_empty = self.waiting[side as usize] == 0;
        match (self.least_cut, rules.depth_limit) {
            (None, _) if is_empty => return Some(Outcome::NoWayOut),
            (_, Some(limit)) if is_empty => return Some(Outcome::GaveUp(Stopped::Depth(limit.0))),
            _ if rules.may_retake() && step >= rules.max_steps.0 => {
                return Some(Outcome::GaveUp(Stopped::Steps(step)));
            }
            _ => {}
        }
        if let Some(limit) = self.least_cut.take_if(|_| is_empty) {
            trace.rounds.begin(step + 1, limit);
            self.add(
                space,
                trace,
                [Entry {
                    since: step,
                    ..root(space, rules, space.start(), Cost::ZERO, side)
                }],
            );
        }
        None
    }

    /// Notes the frontier, and throws away the copies that stand before the next entry.
    fn close_step(&mut self, space: &dyn Space, trace: &mut Trace) {
        let (len, mut due) = (self.waiting.iter().sum(), self.agenda.first(space, trace));
        let is_spent =
            |trace: &Trace, id| trace.is_spent(space, trace.record(id).place, trace.steps());
        while let Some(id) =
            due.filter(|&id| trace.rules.repeat() == Repeat::Copy && is_spent(trace, id))
        {
            trace.discard(space, id);
            self.waiting[Side::Start as usize] -= 1;
            due = self.agenda.first(space, trace);
        }
        trace.summaries.push(Summary { due, len });
        if due.is_none() {
            trace.outcome.get_or_insert(Outcome::NoWayOut);
        }
        trace.is_complete = trace.outcome.is_some();
    }
}

/// The entry that the rules take next, unless the search is over.
fn due(trace: &Trace) -> Option<EntryId> {
    trace
        .summaries
        .last()?
        .due
        .filter(|_| trace.outcome.is_none())
}

/// The first entry of `place` that can be taken next.
fn waiting_id(space: &dyn Space, trace: &Trace, place: Place) -> Option<EntryId> {
    let due = due(trace)?;
    if trace.record(due).place == place {
        Some(due)
    } else {
        trace.first_id_of(space, place, trace.steps())
    }
}

/// The path, if `step` has completed one.
fn found(space: &dyn Space, trace: &Trace, step: &Step) -> Option<Outcome> {
    let (forward, backward) = match step.fates().next_back() {
        _ if is_goal(space, &step.taken) => (&step.taken, None),
        Some(Fate::Met(other)) if other.side == Side::End => (&step.taken, Some(other)),
        Some(Fate::Met(other)) => (other, Some(&step.taken)),
        Some(last) if ends_search(space, trace.rules, last) => (last.entry()?, None),
        _ => return None,
    };
    let mut way: Vec<Place> = trace.way(forward).collect();
    way.reverse();
    way.extend(backward.into_iter().flat_map(|entry| trace.way(entry)));
    Some(space.outcome(&way))
}
