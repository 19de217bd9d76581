//! What a run holds.

use std::sync::{Arc, OnceLock};

use crate::search::costs_to_goal::CostsToGoal;
use crate::search::fast::recording::MazeRecording;
use crate::search::plain::Trace;
use crate::search::problem::{Endpoint, Problem};
use crate::search::rules::Rules;
use crate::search::space::Space;

/// A finished or growing search, readable at any step in either direction.
///
/// Step 0 is the first frontier, and "after" a step past the last means after the last.
///
/// `P` is what the space was made from. The program keeps the [`Problem`], in order to draw it.
/// The library's `Recording` keeps only what turns places back into states.
#[derive(Debug)]
pub struct Run<P = Problem> {
    problem: P,
    start_index: usize,
    pub(super) rules: Rules,
    pub(super) space: Arc<dyn Space>,
    pub(super) history: History,
    /// Worked out when the heuristic's accuracy is first asked for.
    pub(super) costs_to_goal: OnceLock<CostsToGoal>,
}

/// The steps so far, in the form that their engine writes.
#[derive(Debug)]
pub(super) enum History {
    Fast(Box<MazeRecording>),
    Plain(Box<Trace>),
}

impl<P> Run<P> {
    pub(super) fn new(
        problem: P,
        start_index: usize,
        rules: Rules,
        space: Arc<dyn Space>,
        history: History,
    ) -> Self {
        Self {
            problem,
            start_index,
            rules,
            space,
            history,
            costs_to_goal: OnceLock::new(),
        }
    }

    /// The run that the plain engine has traced.
    pub(super) fn of_trace(problem: P, start_index: usize, rules: Rules, trace: Trace) -> Self {
        let space = Arc::clone(&trace.space);
        Self::new(
            problem,
            start_index,
            rules,
            space,
            History::Plain(Box::new(trace)),
        )
    }

    /// This run, with something else in place of its problem.
    pub(in crate::search) fn with_problem<Q>(self, problem: Q) -> Run<Q> {
        Run::new(
            problem,
            self.start_index,
            self.rules,
            self.space,
            self.history,
        )
    }

    pub fn problem(&self) -> &P {
        &self.problem
    }

    pub fn space(&self) -> &dyn Space {
        &*self.space
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Which of the problem's starts the search began from.
    pub fn start_index(&self) -> usize {
        self.start_index
    }

    /// The plain engine's trace. Only that engine has rounds, stale entries and invalid steps.
    pub(super) fn trace(&self) -> Option<&Trace> {
        match &self.history {
            History::Fast(_) => None,
            History::Plain(trace) => Some(trace),
        }
    }
}

impl Run {
    /// The start that the search began from.
    pub fn start(&self) -> Endpoint<'_> {
        self.problem.start(self.start_index)
    }
}
