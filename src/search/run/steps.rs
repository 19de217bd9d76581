//! Questions to a run about its steps, its rounds and its outcome.

use super::store::{History, Run};
use crate::model::maze::Path;
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::plain::Round;
use crate::search::step::Step;
use crate::search::way::Way;

impl<P> Run<P> {
    /// How many steps are known so far.
    pub fn steps(&self) -> u32 {
        match &self.history {
            History::Fast(recording) => recording.steps(),
            History::Plain(trace) => trace.steps(),
        }
    }

    /// How many steps some search could have made.
    ///
    /// That is all of them, unless a student's list takes a place that is not in the frontier. From
    /// there on the steps are *invalid*, and nothing is known of them but the place taken.
    pub fn valid_steps(&self) -> u32 {
        match &self.history {
            History::Fast(recording) => recording.steps(),
            History::Plain(trace) => trace.valid_steps(),
        }
    }

    /// Whether the run has all the steps that it will ever have. A student's list may be complete
    /// and yet have no outcome.
    pub fn is_complete(&self) -> bool {
        match &self.history {
            History::Fast(recording) => recording.outcome().is_some(),
            History::Plain(trace) => trace.is_complete,
        }
    }

    /// Whether [`Run::guided_by`] left its list with some ways of breaking ties untried, because
    /// there were too many.
    pub fn is_in_doubt(&self) -> bool {
        self.trace().is_some_and(|trace| trace.is_in_doubt)
    }

    /// The place that `step` took, counting from 1.
    #[inline]
    pub fn taken(&self, step: u32) -> Option<Place> {
        match &self.history {
            History::Fast(recording) => recording.taken(step).map(Place::from),
            History::Plain(trace) => trace.taken(step),
        }
    }

    /// Every place taken, in order.
    pub fn order(&self) -> impl Iterator<Item = Place> {
        (1..).map_while(|step| self.taken(step))
    }

    /// The step with this number in full, if there is one and it is valid.
    pub fn step(&self, number: u32) -> Option<Step<Place>> {
        match &self.history {
            History::Fast(recording) => recording.step(number),
            History::Plain(trace) => trace.step(number),
        }
    }

    /// What a puzzle calls the move that led to `entry`, such as `fill a` or `left`.
    pub fn action_to(&self, entry: &Entry<Place>) -> Option<&str> {
        self.space.action(entry.parent?, entry.at)
    }

    /// The first step after `step` that gives a place a new parent.
    pub fn next_revisit(&self, step: u32) -> Option<u32> {
        let revisits = match &self.history {
            History::Fast(recording) => recording.revisits(),
            History::Plain(trace) => &trace.revisits,
        };
        let next = revisits.partition_point(|&revisit| revisit <= step);
        revisits.get(next).copied()
    }

    /// The round that `step` belongs to, if the search deepens iteratively.
    pub fn round(&self, step: u32) -> Option<Round> {
        self.trace()?.rounds.at(step)
    }

    /// How many steps came before the round that `step` belongs to.
    pub fn steps_before_round(&self, step: u32) -> u32 {
        self.trace()
            .map_or(0, |trace| trace.rounds.steps_before_round(step))
    }

    /// The places that the beam, or the round of `step`, has cut off by then.
    pub fn cut_off(&self, step: u32) -> impl Iterator<Item = Place> {
        let places = self.trace().map(|trace| trace.rounds.places_cut(step));
        places.into_iter().flatten()
    }

    /// The entries that beam search cut off at the end of `step`, from the lowest h up.
    pub fn pruned(&self, step: u32) -> Vec<Entry<Place>> {
        self.trace().map_or(Vec::new(), |trace| trace.pruned(step))
    }

    /// The step at whose end beam search cut `entry` off, if any has.
    pub fn pruning_step(&self, entry: &Entry<Place>) -> Option<u32> {
        self.trace()?.pruning_step(entry)
    }

    /// How many entries the round of `step` has cut off by then.
    pub fn cut_count(&self, step: u32) -> usize {
        self.trace().map_or(0, |trace| trace.rounds.cut_count(step))
    }

    /// The number that a round's limit applies to: the entry's depth, or its f.
    pub fn bounded_value(&self, entry: &Entry<Place>) -> Cost {
        match &self.history {
            History::Fast(_) => entry.key(),
            History::Plain(trace) => trace.bounded_value(entry),
        }
    }

    /// How the search ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.history {
            History::Fast(recording) => recording.outcome(),
            History::Plain(trace) => trace.outcome.as_ref(),
        }
    }

    /// The outcome, if `step` is the one that ended the search.
    pub fn outcome_at(&self, step: u32) -> Option<&Outcome> {
        if step.min(self.steps()) == self.valid_steps() {
            self.outcome()
        } else {
            None
        }
    }

    /// The path found.
    pub fn way(&self) -> Option<&Way> {
        self.outcome()?.way()
    }

    /// The moves of the path found, if it leads through a maze.
    pub fn path(&self) -> Option<&Path> {
        self.outcome()?.path()
    }
}
