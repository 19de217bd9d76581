//! Making a run by the rules, all at once or a chunk of steps at a time.

use std::sync::Arc;

use super::store::{History, Run};
use crate::search::engine_choice::EngineChoice;
use crate::search::fast::recording::{MazeRecorder, MazeRecording};
use crate::search::plain::PlainStepper;
use crate::search::problem::Problem;
use crate::search::rules::Rules;
use crate::search::space::Space;

/// This many steps of the plain engine take about a millisecond.
pub(super) const PLAIN_CHUNK_STEPS: u32 = 1 << 12;

impl Run {
    /// The whole search from the start with index `start`.
    pub fn of(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        GrowingRun::new(problem, start, rules).finish()
    }

    /// A run at step 0, to be fed by a `Recorder` that was made with the same arguments.
    pub fn empty(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        let problem = problem.into();
        let space = problem.space(start, rules);
        match EngineChoice::of(&problem, rules) {
            EngineChoice::FastMaze(maze) => {
                let history = History::Fast(Box::new(MazeRecording::empty(maze, start, rules)));
                Self::new(problem, start, rules, space, history)
            }
            EngineChoice::FastGraph(_) | EngineChoice::FastPuzzle(_) | EngineChoice::Plain => {
                let (_, trace) = PlainStepper::new(space, rules);
                Self::of_trace(problem, start, rules, trace)
            }
        }
    }

    /// As [`Self::of`], always by the plain engine.
    #[cfg(test)]
    pub fn by_definition(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        let problem = problem.into();
        let space = problem.space(start, rules);
        let (mut stepper, mut trace) = PlainStepper::new(space, rules);
        stepper.advance(&mut trace, u32::MAX);
        Self::of_trace(problem, start, rules, trace)
    }
}

/// The engine that adds steps to one [`Run`].
pub enum RunEngine {
    Fast(Box<MazeRecorder>),
    Plain(PlainStepper),
}

impl RunEngine {
    /// The engine for a search from the start with index `start`, and its run at step 0.
    pub fn on_problem(problem: Problem, start: usize, rules: Rules) -> (Self, Run) {
        match EngineChoice::of(&problem, rules) {
            EngineChoice::FastMaze(maze) => {
                let recorder = Box::new(MazeRecorder::new(maze, start, rules));
                (Self::Fast(recorder), Run::empty(problem, start, rules))
            }
            EngineChoice::FastGraph(_) | EngineChoice::FastPuzzle(_) | EngineChoice::Plain => {
                let space = problem.space(start, rules);
                let (stepper, trace) = PlainStepper::new(space, rules);
                (
                    Self::Plain(stepper),
                    Run::of_trace(problem, start, rules, trace),
                )
            }
        }
    }

    /// The engine for a search of any space, and its run at step 0.
    pub fn in_space(space: Arc<dyn Space>, rules: Rules) -> (Self, Run<()>) {
        let (stepper, trace) = PlainStepper::new(space, rules);
        (Self::Plain(stepper), Run::of_trace((), 0, rules, trace))
    }

    /// As many steps as this engine makes in about a millisecond.
    pub fn chunk_steps(&self) -> u32 {
        match self {
            Self::Fast(_) => MazeRecorder::CHUNK_STEPS,
            Self::Plain(_) => PLAIN_CHUNK_STEPS,
        }
    }

    /// Adds up to `steps` steps to this engine's `run`. Returns false if the search was over already.
    pub fn advance<P>(&mut self, run: &mut Run<P>, steps: u32) -> bool {
        if run.is_complete() {
            return false;
        }
        match (self, &mut run.history) {
            (Self::Fast(recorder), History::Fast(recording)) => {
                let Some(chunk) = recorder.record(steps) else {
                    return false;
                };
                recording.append(chunk);
                true
            }
            (Self::Plain(stepper), History::Plain(trace)) => {
                stepper.advance(trace, steps);
                true
            }
            (Self::Fast(_), History::Plain(_)) | (Self::Plain(_), History::Fast(_)) => false,
        }
    }
}

/// A search by the rules that runs a chunk of steps at a time, and can be read in between.
pub struct GrowingRun {
    engine: RunEngine,
    run: Run,
}

impl GrowingRun {
    /// A search at step 0, from the start with index `start`.
    pub fn new(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        let (engine, run) = RunEngine::on_problem(problem.into(), start, rules);
        Self { engine, run }
    }

    /// The steps so far.
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Runs for about a millisecond. Returns false if the search was over already.
    pub fn advance(&mut self) -> bool {
        self.advance_by(self.engine.chunk_steps())
    }

    /// Runs up to `steps` more steps. Returns false if the search was over already.
    pub fn advance_by(&mut self, steps: u32) -> bool {
        self.engine.advance(&mut self.run, steps)
    }

    /// Runs the rest of the search.
    pub fn finish(mut self) -> Run {
        while self.advance() {}
        self.run
    }
}
