//! Making a run on one thread for a reader on another.
//!
//! The reader begins with [`Run::empty`], and appends each [`RunUpdate`] that a [`Recorder`] gives.

use std::sync::Arc;

use super::runner::PLAIN_CHUNK_STEPS;
use super::store::{History, Run};
use crate::search::engine_choice::EngineChoice;
use crate::search::fast::recording::{LogChunk, MazeRecorder};
use crate::search::outcome::Outcome;
use crate::search::plain::{PlainStepper, Trace};
use crate::search::problem::Problem;
use crate::search::rules::Rules;

/// A trace cannot be handed over in parts. So that the reader has something to show meanwhile, a
/// copy is sent after this many steps.
const PREVIEW_STEPS: [u32; 2] = [PLAIN_CHUNK_STEPS, 16 * PLAIN_CHUNK_STEPS];
/// No copy is sent of a trace with more places or entries than this.
const MAX_PREVIEW_SIZE: usize = 1 << 21;

/// What a [`Recorder`] has done since its last item, for [`Run::append`].
pub struct RunUpdate(Update);

enum Update {
    /// The fast engine's next steps.
    MoreSteps(Box<LogChunk>),
    /// All the plain engine's steps so far.
    WholeTrace(Box<Trace>),
    /// The plain engine is still at work.
    Nothing,
}

impl RunUpdate {
    /// How the search ended, if this is the last item.
    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.0 {
            Update::MoreSteps(steps) => steps.outcome(),
            Update::WholeTrace(trace) => trace.outcome.as_ref(),
            Update::Nothing => None,
        }
    }
}

impl Run {
    /// Adds a recorder's next item to a run that began [`Self::empty`].
    pub fn append(&mut self, chunk: RunUpdate) {
        match chunk.0 {
            Update::MoreSteps(steps) => {
                if let History::Fast(recording) = &mut self.history {
                    recording.append(*steps);
                }
            }
            Update::WholeTrace(trace) => {
                // A space may number its states as it meets them, so only the trace's own will do.
                self.space = Arc::clone(&trace.space);
                self.history = History::Plain(trace);
            }
            Update::Nothing => {}
        }
    }
}

/// A search by the rules that hands its steps over. Each item takes about a millisecond, and the
/// last one holds the outcome.
pub struct Recorder(RecorderState);

enum RecorderState {
    Fast(Box<MazeRecorder>),
    Plain(PlainStepper, Box<Trace>),
    Finished,
}

impl Recorder {
    /// A search at step 0, from the start with index `start`.
    pub fn new(problem: impl Into<Problem>, start: usize, rules: Rules) -> Self {
        let problem = problem.into();
        Self(match EngineChoice::of(&problem, rules) {
            EngineChoice::FastMaze(maze) => {
                RecorderState::Fast(Box::new(MazeRecorder::new(maze, start, rules)))
            }
            EngineChoice::FastGraph(_) | EngineChoice::FastPuzzle(_) | EngineChoice::Plain => {
                let space = problem.space(start, rules);
                let (stepper, trace) = PlainStepper::new(space, rules);
                RecorderState::Plain(stepper, Box::new(trace))
            }
        })
    }
}

impl Iterator for Recorder {
    type Item = RunUpdate;

    fn next(&mut self) -> Option<RunUpdate> {
        // The state is taken out, so that a finished trace can be handed over without a copy.
        let update = match std::mem::replace(&mut self.0, RecorderState::Finished) {
            RecorderState::Fast(mut recorder) => {
                let steps = recorder.record(MazeRecorder::CHUNK_STEPS)?;
                self.0 = RecorderState::Fast(recorder);
                Update::MoreSteps(Box::new(steps))
            }
            RecorderState::Plain(mut stepper, mut trace) => {
                stepper.advance(&mut trace, PLAIN_CHUNK_STEPS);
                if trace.is_complete {
                    Update::WholeTrace(trace)
                } else {
                    let preview = preview_of(&trace);
                    self.0 = RecorderState::Plain(stepper, trace);
                    preview
                }
            }
            RecorderState::Finished => return None,
        };
        Some(RunUpdate(update))
    }
}

fn preview_of(trace: &Trace) -> Update {
    let is_small = trace.space.size().max(trace.entry_count()) <= MAX_PREVIEW_SIZE;
    if is_small && PREVIEW_STEPS.contains(&trace.steps()) {
        Update::WholeTrace(Box::new(trace.clone()))
    } else {
        Update::Nothing
    }
}
