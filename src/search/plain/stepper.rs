//! The search loop: take an entry, expand it, update the frontier, and see whether the search is over.

use std::sync::Arc;

use super::beam::BeamLayers;
use super::entries::EntryId;
use super::open_list::{KeyedEntry, OpenList};
use super::trace::{FrontierSummary, Trace};
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::method::Sides;
use crate::search::outcome::{LimitReached, Outcome};
use crate::search::place::Place;
use crate::search::rules::Rules;
use crate::search::space::Space;
use crate::search::step::{Fate, Step};

/// A search that might never end gives up when it has added this many entries, at about 52 bytes
/// each. `--max-steps` alone does not bound its memory, as one step may add thousands of entries.
const MAX_ENTRIES: usize = 10_000_000;
/// About what a trace needs for each entry, step and place reached.
const BYTES_PER_ENTRY: usize = 52;
const BYTES_PER_STEP: usize = 40;
const BYTES_PER_PLACE: usize = 160;

/// What a search in progress needs besides its [`Trace`].
///
/// The two are apart so that the trace can be read between steps, and kept when the search is over.
pub struct PlainStepper {
    open_list: OpenList,
    /// How many entries the frontier holds for each [`Side`].
    waiting: [u32; 2],
    /// The least depth or f that this round has cut off, which will be the next round's limit.
    next_limit: Option<Cost>,
    /// The layers of the frontier, if the search has a beam.
    beam: Option<Box<BeamLayers>>,
}

impl PlainStepper {
    /// A search at step 0, and its trace.
    pub fn new(space: Arc<dyn Space>, rules: Rules) -> (Self, Trace) {
        let mut stepper = Self {
            open_list: OpenList::new(rules.method().priority),
            waiting: [0; 2],
            next_limit: None,
            beam: rules.method().has_beam().then(Box::default),
        };
        let mut trace = Trace::new(space, rules);
        let start = start_entry(&trace);
        if rules.method().bound.is_some() {
            let limit = match rules.depth_limit {
                Some(limit) => Cost::whole(limit.0),
                None => trace.bounded_value(&start),
            };
            trace.rounds.begin(1, limit);
        }
        stepper.add(&mut trace, [&start]);
        if rules.method().sides == Sides::Both {
            stepper.add_ends(&mut trace);
        }
        stepper.finish_step(&mut trace);
        (stepper, trace)
    }

    /// Seeds the backward half of a bidirectional search.
    fn add_ends(&mut self, trace: &mut Trace) {
        let ends = trace.space.as_finite().map(|space| space.ends());
        for end in ends.unwrap_or_default() {
            // An end may be listed twice, or be the start.
            if trace.entry_ids(end, 0).is_empty() {
                let root = trace.root_entry(end, Cost::ZERO, Side::End);
                self.add(trace, [&root]);
            }
        }
    }

    /// Makes up to `steps` steps, as the rules choose them.
    pub fn advance(&mut self, trace: &mut Trace, steps: u32) {
        for _ in 0..steps {
            let Some(id) = trace.next_id() else { break };
            self.take_entry(trace, id);
        }
    }

    /// Makes a step that takes `place`, whether or not the rules would choose it. Returns false if
    /// the place is not in the frontier, or the search is over.
    pub fn take(&mut self, trace: &mut Trace, place: Place) -> bool {
        let Some(id) = trace.id_to_take(place) else {
            return false;
        };
        self.take_entry(trace, id);
        true
    }

    /// Makes a step that takes an entry of the frontier.
    pub(super) fn take_entry(&mut self, trace: &mut Trace, id: EntryId) {
        let stored = *trace.entries.get(id);
        let parent_step = if stored.is_root {
            None
        } else {
            Some(stored.since)
        };
        trace.begin_step(stored.place);
        trace.tree.push(id, parent_step);
        let Some(step) = trace.step(trace.steps()) else {
            return;
        };
        self.remove(trace, id);
        self.update_frontier(trace, &step);
        trace.outcome = path_found(trace, &step).or_else(|| mistake_made(trace, &step));
        if trace.outcome.is_none() {
            self.prune_if_layer_is_done(trace);
            trace.outcome = self.failure(trace, stored.side);
        }
        if trace.outcome.is_none() && self.waiting[stored.side as usize] == 0 {
            self.begin_next_round(trace);
        }
        self.finish_step(trace);
    }

    /// Lets the first of the places that are to be taken next win any tie for room in the beam.
    pub(super) fn favour_in_beam(&mut self, trace: &Trace, upcoming: &[Place]) {
        if let Some(beam) = &mut self.beam {
            let width = trace.rules.beam_width.0 as usize;
            beam.favour(&upcoming[..width.min(upcoming.len())]);
        }
    }

    fn prune_if_layer_is_done(&mut self, trace: &mut Trace) {
        let Some(beam) = &mut self.beam else {
            return;
        };
        if !beam.is_layer_done(trace) {
            return;
        }
        for id in beam.prune(trace, trace.rules.beam_width.0 as usize) {
            self.remove(trace, id);
            trace.entries.mark_pruned(id);
            let place = trace.entries.get(id).place;
            trace.rounds.cut_off(trace.steps(), place);
        }
    }

    fn update_frontier(&mut self, trace: &mut Trace, step: &Step<Place>) {
        for fate in step.fates() {
            match fate {
                Fate::Improved { entry, .. } | Fate::Restacked(entry) => {
                    if let Some(&replaced) = trace.entry_ids(entry.at, step.number).last() {
                        self.remove(trace, replaced);
                    }
                }
                Fate::CutOff(entry) => {
                    let value = trace.bounded_value(entry);
                    self.next_limit = Some(self.next_limit.map_or(value, |least| least.min(value)));
                    trace.rounds.cut_off(step.number, entry.at);
                }
                _ => {}
            }
        }
        for _ in step.updated() {
            trace.revisits.push(step.number);
        }
        self.add(trace, step.fates().filter_map(Fate::pushed));
    }

    fn add<'a>(&mut self, trace: &mut Trace, entries: impl IntoIterator<Item = &'a Entry<Place>>) {
        let mut added = Vec::new();
        for entry in entries {
            self.waiting[entry.side as usize] += 1;
            let id = trace.add(entry);
            let key = match &mut self.beam {
                Some(beam) => {
                    beam.add(id);
                    Cost::whole(entry.layer)
                }
                None => entry.key(),
            };
            added.push(KeyedEntry { key, id });
        }
        self.open_list.extend(trace, &added);
    }

    fn remove(&mut self, trace: &mut Trace, id: EntryId) {
        self.waiting[trace.entries.get(id).side as usize] -= 1;
        trace.remove(id, trace.steps());
    }

    /// Why the search must end with no path after a step by `side`, if it must.
    fn failure(&self, trace: &Trace, side: Side) -> Option<Outcome> {
        if self.waiting[side as usize] == 0 {
            if self.next_limit.is_none() {
                return Some(ran_out(trace));
            }
            if let Some(limit) = trace.rules.depth_limit {
                return Some(Outcome::GaveUp(LimitReached::Depth(limit.0)));
            }
        }
        limit_reached(trace).map(Outcome::GaveUp)
    }

    /// Starts an iterative search again from its root, with a higher limit.
    fn begin_next_round(&mut self, trace: &mut Trace) {
        if let Some(limit) = self.next_limit.take() {
            trace.rounds.begin(trace.steps() + 1, limit);
            let root = Entry {
                since: trace.steps(),
                ..start_entry(trace)
            };
            self.add(trace, [&root]);
        }
    }

    /// Records the frontier's size and its next entry, after throwing away any stale entries that
    /// stand before that one.
    fn finish_step(&mut self, trace: &mut Trace) {
        let len = self.waiting.iter().sum();
        let mut next = self.open_list.first(trace);
        while let Some(id) = next
            && trace.is_stale(trace.entries.get(id).place, trace.steps())
        {
            trace.discard(id);
            self.waiting[Side::Start as usize] -= 1;
            next = self.open_list.first(trace);
        }
        trace.summaries.push(FrontierSummary { next, len });
        if next.is_none() && trace.outcome.is_none() {
            trace.outcome = Some(ran_out(trace));
        }
        trace.is_complete = trace.outcome.is_some();
    }
}

/// What may be taken next.
impl Trace {
    /// The entry that the rules take next, unless the search is over.
    fn next_id(&self) -> Option<EntryId> {
        if self.outcome.is_some() {
            return None;
        }
        self.summaries.last()?.next
    }

    /// The entry that a step would take if it were told to take `place`.
    fn id_to_take(&self, place: Place) -> Option<EntryId> {
        let next = self.next_id()?;
        if self.entries.get(next).place == place {
            return Some(next);
        }
        self.best_waiting_id(place, self.steps())
    }

    /// Whether `place` is next by the rules, or ties with the entry that is.
    pub fn may_take_next(&self, place: Place) -> bool {
        match (self.id_to_take(place), self.next_id()) {
            (Some(id), Some(next)) => self.entry(id).ties_with(&self.entry(next), self.rules),
            _ => false,
        }
    }
}

/// The outcome of a search that has nothing left to take, and no further round.
fn ran_out(trace: &Trace) -> Outcome {
    let rules = trace.rules;
    if rules.method().has_beam() && trace.rounds.cut_count(trace.steps()) > 0 {
        Outcome::GaveUp(LimitReached::Beam(rules.beam_width.0))
    } else {
        Outcome::NoWayOut
    }
}

fn start_entry(trace: &Trace) -> Entry<Place> {
    trace.root_entry(trace.space.start(), Cost::ZERO, Side::Start)
}

/// The limit that stops a search which might otherwise never end.
fn limit_reached(trace: &Trace) -> Option<LimitReached> {
    let rules = trace.rules;
    if !rules.may_give_up() {
        return None;
    }
    if trace.steps() >= rules.max_steps.0 {
        return Some(if rules.space_kind.has_states() {
            LimitReached::StepsAmongStates(trace.steps())
        } else {
            LimitReached::Steps(trace.steps())
        });
    }
    // A step in a maze adds at most eight entries, so there the steps bound the memory too.
    if rules.space_kind.has_cells() {
        return None;
    }
    let trace_bytes = trace.entry_count() * BYTES_PER_ENTRY
        + trace.steps() as usize * BYTES_PER_STEP
        + trace.places.reached().len() * BYTES_PER_PLACE;
    if trace.entry_count() >= MAX_ENTRIES || trace.space.has_filled_memory(trace_bytes) {
        return Some(LimitReached::Entries(trace.entry_count() as u32));
    }
    None
}

/// The outcome, if a puzzle's rules could not be worked out in the state that `step` took.
fn mistake_made(trace: &Trace, step: &Step<Place>) -> Option<Outcome> {
    let mistake = trace.space.mistake_at(step.taken.at)?;
    Some(Outcome::GaveUp(LimitReached::Mistake(mistake)))
}

/// The outcome, if `step` has completed a path from the start to an end.
fn path_found(trace: &Trace, step: &Step<Place>) -> Option<Outcome> {
    // Only a bidirectional search has a backward half of the path.
    let (forward, backward) = if trace.is_goal(&step.taken) {
        (&step.taken, None)
    } else {
        match step.fates().next_back()? {
            Fate::Met(other) if other.side == Side::End => (&step.taken, Some(other)),
            Fate::Met(other) => (other, Some(&step.taken)),
            last if trace.ends_search(last) => (last.entry()?, None),
            _ => return None,
        }
    };
    let mut path: Vec<Place> = trace.path_back(forward).collect();
    path.reverse();
    if let Some(backward) = backward {
        path.extend(trace.path_back(backward));
    }
    Some(trace.space.outcome(&path))
}
