//! The inspector's cursor, and the true distance from the place under it to an end.

use super::search_job::is_instant;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::search::{Cost, Outcome, Place, Run, Solver};

/// The least cost from the inspected place to an end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrueDistance {
    /// A job is still searching.
    Measuring,
    NoWayOut,
    /// The search for a best path gave up.
    Unknown,
    Known(Cost),
}

impl TrueDistance {
    fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Found { cost, .. } => Self::Known(*cost),
            Outcome::NoWayOut => Self::NoWayOut,
            Outcome::GaveUp(_) => Self::Unknown,
        }
    }

    pub fn cost(self) -> Option<Cost> {
        match self {
            Self::Known(cost) => Some(cost),
            Self::Measuring | Self::NoWayOut | Self::Unknown => None,
        }
    }
}

/// A cursor on one place. Moving the cursor makes a new inspector, which cancels the old one's job.
pub struct Inspector {
    pub place: Place,
    pub distance: TrueDistance,
    task: Option<Task<Outcome>>,
}

impl Inspector {
    /// Measures the distance from `place` with the moves that `run` may make, at once or in a job.
    pub fn new(place: Place, run: &Run, cx: &mut Context) -> Self {
        let mut inspector = Self {
            place,
            distance: TrueDistance::NoWayOut,
            task: None,
        };
        if run.space().obstacle(place).is_some() {
            return inspector;
        }
        let search =
            Solver::new(run.problem().clone(), run.rules().optimal()).outcome_in_chunks(place);
        if !is_instant(run.problem(), 1) {
            inspector.distance = TrueDistance::Measuring;
            inspector.task = Some(cx.spawn_serial(search));
        } else if let Some(outcome) = search.flatten().next() {
            inspector.distance = TrueDistance::of(&outcome);
        }
        inspector
    }

    /// Takes in the distance, if the job has found it.
    pub fn poll(&mut self) {
        if let Some(outcome) = Task::take_result(&mut self.task) {
            self.distance = TrueDistance::of(&outcome);
        }
    }
}
