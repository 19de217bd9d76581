//! Runs the engine, and hands its steps over in chunks, with checkpoints of the frontier.

use crate::model::maze::Maze;
use crate::search::fast::engine::FastEngine;
use crate::search::fast::log::StepLog;
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;

/// The least number of steps between checkpoints. The first few gaps double up to this.
const MIN_CHECKPOINT_GAP: u32 = 512;

/// The cells in the frontier after one step, some perhaps twice.
#[derive(Debug)]
pub struct Checkpoint {
    pub step: u32,
    pub cells: Box<[u32]>,
}

/// The next steps of a search, for `MazeRecording::append`.
#[derive(Debug)]
pub struct LogChunk {
    pub(super) log: StepLog,
    pub(super) checkpoints: Vec<Checkpoint>,
    pub(super) outcome: Option<Outcome>,
}

impl LogChunk {
    /// How the search ended, if this is the last chunk.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}

/// A search of a maze by the fast engine that logs its steps.
pub struct MazeRecorder {
    engine: FastEngine<StepLog>,
    next_checkpoint: u32,
}

impl MazeRecorder {
    /// This many steps take about a millisecond, and their log stays in the processor's cache.
    pub const CHUNK_STEPS: u32 = 1 << 15;

    /// A search at step 0, from the start with index `start`.
    pub fn new(maze: &Maze, start: usize, rules: Rules) -> Self {
        let mut engine = FastEngine::new(maze.grid(), rules);
        engine.set_ends(maze.ends().iter().map(|end| end.at));
        engine.begin(maze.starts()[start].at);
        Self {
            engine,
            next_checkpoint: 1,
        }
    }

    /// Runs up to `steps` more steps. The last chunk holds the outcome, and after it there is none.
    pub fn record(&mut self, steps: u32) -> Option<LogChunk> {
        if self.engine.is_over() {
            return None;
        }
        let mut log = StepLog::after(self.engine.steps(), steps.min(Self::CHUNK_STEPS) as usize);
        let mut checkpoints = Vec::new();
        let last_step = self.engine.steps().saturating_add(steps);
        while !self.engine.is_over() && self.engine.steps() < last_step {
            let pause_at = last_step.min(self.next_checkpoint);
            self.engine
                .advance(pause_at - self.engine.steps(), &mut log);
            if self.engine.steps() == self.next_checkpoint {
                checkpoints.push(self.take_checkpoint());
            }
        }
        Some(LogChunk {
            log,
            checkpoints,
            outcome: self.engine.outcome(),
        })
    }

    fn take_checkpoint(&mut self) -> Checkpoint {
        let step = self.next_checkpoint;
        let cells = self.engine.unsorted_frontier();
        // Waiting a step for each byte of the checkpoint keeps their memory under a byte a step.
        let bytes = (cells.len() * size_of::<u32>()) as u32;
        self.next_checkpoint += bytes.max(MIN_CHECKPOINT_GAP.min(step));
        Checkpoint {
            step,
            cells: cells.into(),
        }
    }

    /// The engine's own frontier, in order, which tests compare with a recording's.
    #[cfg(test)]
    pub fn frontier(&self) -> Vec<crate::search::Place> {
        let grid = &self.engine.board().grid;
        self.engine
            .sorted_frontier()
            .into_iter()
            .map(|cell| grid.position(cell).into())
            .collect()
    }
}
