//! Finding a run that breaks its ties as a student's list of places does.
//!
//! The list names places, not entries, and a place may have several entries that tie. Usually it
//! does not matter which of them is taken. It does matter in a best-first search with cycle
//! checking (`--repeats path`): each entry has its own path, and so rules out other neighbours.
//! There, when the list cannot be followed any further, we backtrack and try another entry.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::entries::EntryId;
use super::stepper::PlainStepper;
use super::trace::Trace;
use crate::search::cost::Cost;
use crate::search::method::Repeat;
use crate::search::place::Place;
use crate::search::rules::Rules;
use crate::search::space::Space;

/// Backtracking can take exponential time, so it stops after this much work. One unit is about one
/// step replayed, or one place of a path looked at.
const MAX_WORK: usize = 300_000;
/// How many places' worth of empty arrays a new trace makes for one unit of work.
const PLACES_PER_UNIT: usize = 256;
/// How many entries can be filtered for one unit of work.
const ENTRIES_PER_UNIT: usize = 16;

/// A search that has taken as many places of `list` as any way of breaking ties allows.
pub fn match_ties(space: Arc<dyn Space>, rules: Rules, list: &[Place]) -> (PlainStepper, Trace) {
    let mut matcher = TieMatcher {
        space,
        rules,
        list,
        work: 0,
        states_seen: HashSet::new(),
    };
    let best = matcher.best_attempt();
    (best.stepper, best.trace)
}

/// One try at following the list.
struct Attempt {
    stepper: PlainStepper,
    trace: Trace,
    /// The steps at which another entry might have led to a different frontier now.
    choice_points: Vec<ChoicePoint>,
}

struct ChoicePoint {
    step: u32,
    /// The key of the entry that the step took.
    key: Cost,
}

struct TieMatcher<'a> {
    space: Arc<dyn Space>,
    rules: Rules,
    list: &'a [Place],
    work: usize,
    /// A hash of each set of paths that some attempt has taken, so that none is explored twice.
    states_seen: HashSet<u64>,
}

impl TieMatcher<'_> {
    fn best_attempt(&mut self) -> Attempt {
        let mut best = self.attempt(&[]);
        // Backtracking goes on from the latest attempt, even if that was no better than the best.
        let mut later_attempt: Option<Attempt> = None;
        while self.might_go_further(&best.trace) {
            let forced = self.next_choices(later_attempt.as_ref().unwrap_or(&best));
            if self.work > MAX_WORK {
                best.trace.is_in_doubt = true;
                break;
            }
            let Some(forced) = forced else { break };
            let attempt = self.attempt(&forced);
            self.work += attempt.trace.steps() as usize + self.space.size() / PLACES_PER_UNIT;
            if attempt.trace.steps() > best.trace.steps() {
                best = attempt;
                later_attempt = None;
            } else {
                later_attempt = Some(attempt);
            }
        }
        best
    }

    /// Follows the list for as long as the rules allow. The first steps take the `forced` entries,
    /// and each later step takes its place's best entry.
    fn attempt(&mut self, forced: &[EntryId]) -> Attempt {
        let (mut stepper, mut trace) = PlainStepper::new(Arc::clone(&self.space), self.rules);
        let paths_matter =
            self.rules.repeat() == Repeat::UnlessOnWay && self.rules.method().ranked_by().is_some();
        let mut choice_points: Vec<ChoicePoint> = Vec::new();
        // The hash of each step's path, and their sum, which is the same in whatever order they came.
        let mut path_hashes = vec![0];
        let mut state_hash = 0u64;
        for (index, &place) in self.list.iter().enumerate() {
            let Some(next) = trace.next_entry(trace.steps()) else {
                break;
            };
            // Once every entry with some key has been taken, their order no longer matters.
            while choice_points
                .last()
                .is_some_and(|point| point.key < next.key())
            {
                choice_points.pop();
            }
            if !trace.may_take_next(place) {
                break;
            }
            stepper.favour_in_beam(&trace, &self.list[index + 1..]);
            if let Some(&id) = forced.get(index) {
                stepper.take_entry(&mut trace, id);
            } else {
                stepper.take(&mut trace, place);
            }
            if paths_matter && let Some(id) = trace.tree.entry(trace.steps()) {
                choice_points.push(ChoicePoint {
                    step: trace.steps(),
                    key: next.key(),
                });
                let parent_hash = path_hashes[trace.entries.get(id).since as usize];
                let path_hash =
                    BuildHasherDefault::<DefaultHasher>::new().hash_one((parent_hash, place));
                path_hashes.push(path_hash);
                state_hash = state_hash.wrapping_add(path_hash);
                let is_new = self.states_seen.insert(state_hash);
                if !is_new && index + 1 >= forced.len() {
                    break;
                }
            }
        }
        Attempt {
            stepper,
            trace,
            choice_points,
        }
    }

    /// Whether other entries for the places taken so far could have added the list's next place.
    fn might_go_further(&self, trace: &Trace) -> bool {
        let Some(&place) = self.list.get(trace.steps() as usize) else {
            return false;
        };
        if place == self.space.start() || self.space.obstacle(place).is_some() {
            return false;
        }
        let Some(space) = self.space.as_finite() else {
            return true;
        };
        let is_taken = |from| !trace.steps_taking(from, trace.steps()).is_empty();
        space.predecessors(place).into_iter().any(is_taken)
    }

    /// The entries that the next attempt must take: those of `attempt`, up to its last choice point
    /// that has an untried alternative, and then that alternative.
    fn next_choices(&mut self, attempt: &Attempt) -> Option<Vec<EntryId>> {
        let trace = &attempt.trace;
        for point in attempt.choice_points.iter().rev() {
            if let Some(alternative) = self.next_alternative(trace, point.step) {
                let earlier = (1..point.step).filter_map(|step| trace.tree.entry(step));
                return Some(earlier.chain([alternative]).collect());
            }
        }
        None
    }

    /// The next entry that `step` could have taken for the same place, skipping any whose path
    /// rules out the same places as an earlier one's.
    fn next_alternative(&mut self, trace: &Trace, step: u32) -> Option<EntryId> {
        let chosen = trace.tree.entry(step)?;
        let taken = trace.entry(chosen);
        // Every move in a maze has a cost, so with no h a child always ranks behind the whole tie.
        let children_never_tie = taken.h.is_none() && self.rules.space_kind.has_cells();
        if self.work > MAX_WORK || children_never_tie {
            return None;
        }
        let mut tied = trace.entry_ids(taken.at, step - 1).to_vec();
        self.work += tied.len() / ENTRIES_PER_UNIT;
        tied.retain(|&id| {
            trace.entries.get(id).until >= step && trace.entry(id).key() == taken.key()
        });
        if tied.len() < 2 {
            return None;
        }
        tied.sort_by(|&a, &b| trace.compare_ids(a, b));

        let mut effects_seen = HashSet::new();
        for id in tied {
            let mut ruled_out = Vec::new();
            for place in trace.path_back(&trace.entry(id)) {
                self.work += 1;
                // A place matters only if it could join this tie, at best by a move that is free.
                if trace.root_entry(place, taken.g, taken.side).key() <= taken.key() {
                    ruled_out.push(place);
                }
            }
            ruled_out.sort_unstable();
            if effects_seen.insert(ruled_out) && trace.compare_ids(chosen, id).is_lt() {
                return Some(id);
            }
        }
        None
    }
}
