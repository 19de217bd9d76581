//! Making a run that takes the places of a student's list.

use super::store::{History, Run};
use crate::search::entry::{Entry, Side};
use crate::search::place::Place;
use crate::search::plain::{PlainStepper, Trace, match_ties};
use crate::search::problem::Problem;
use crate::search::rules::Rules;

impl Run {
    /// The run that takes the places of `list`, right or wrong.
    pub fn following(
        problem: impl Into<Problem>,
        start: usize,
        rules: Rules,
        list: &[Place],
    ) -> Self {
        let problem = problem.into();
        let space = problem.space(start, rules);
        let (mut stepper, mut trace) = PlainStepper::new(space, rules);
        let mut is_valid = true;
        for &place in list {
            is_valid = is_valid && stepper.take(&mut trace, place);
            if !is_valid {
                trace.begin_step(place);
            }
        }
        trace.is_complete = true;
        Self::of_trace(problem, start, rules, trace)
    }

    /// The run that breaks every tie as `list` does, for as long as the algorithm allows the list.
    /// It then makes one more right step, which takes an end if a tie allows that.
    pub fn guided_by(
        problem: impl Into<Problem>,
        start: usize,
        rules: Rules,
        list: &[Place],
    ) -> Self {
        let problem = problem.into();
        let space = problem.space(start, rules);
        let (mut stepper, mut trace) = match_ties(space, rules, list);
        if let Some(end) = end_that_may_be_next(&trace) {
            stepper.take(&mut trace, end);
        } else {
            stepper.advance(&mut trace, 1);
        }
        trace.is_complete = true;
        Self::of_trace(problem, start, rules, trace)
    }
}

/// The best of the ends that the next step may take.
fn end_that_may_be_next(trace: &Trace) -> Option<Place> {
    let ends = trace.space.as_finite()?.ends();
    let best = ends
        .into_iter()
        .filter(|&end| trace.may_take_next(end))
        .filter_map(|end| trace.best_waiting_entry(end, trace.steps()))
        .filter(|entry| entry.side == Side::Start)
        .min_by(|a, b| trace.compare_entries(a, b))?;
    Some(best.at)
}

/// A search that is told what to take, a step at a time.
pub struct ManualSearch {
    stepper: PlainStepper,
    run: Run,
}

impl ManualSearch {
    /// A search at step 0, from the start with index `start`.
    pub fn new(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        let problem = problem.into();
        let space = problem.space(start, rules);
        let (stepper, trace) = PlainStepper::new(space, rules);
        Self {
            stepper,
            run: Run::of_trace(problem, start, rules, trace),
        }
    }

    /// The steps so far.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The place that the rules take next, unless the search is over.
    pub fn next_place(&self) -> Option<Place> {
        if self.run.is_complete() {
            return None;
        }
        Some(self.run.next_entry(self.run.steps())?.at)
    }

    /// Whether `place` is next by the rules, or ties with the place that is.
    pub fn allows(&self, place: Place) -> bool {
        self.run
            .trace()
            .is_some_and(|trace| trace.may_take_next(place))
    }

    /// Makes a step that takes `place`, unless it is not in the frontier or the search is over.
    pub fn take(&mut self, place: Place) -> Option<Entry<Place>> {
        if let History::Plain(trace) = &mut self.run.history
            && self.stepper.take(trace, place)
        {
            return trace.entry_taken(trace.steps());
        }
        None
    }
}
