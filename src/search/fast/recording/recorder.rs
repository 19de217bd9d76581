//! Runs the engine and hands its steps over in chunks, so that another thread can read them as they come.

use crate::model::maze::{Maze, Position};
use crate::search::fast::engine::Engine;
use crate::search::fast::log::Log;
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;

/// The steps between checkpoints of a small frontier, once a search is under way.
const USUAL_GAP: u32 = 512;

/// The cells of the frontier after some step, as `Engine::waiting` gives them.
#[derive(Debug)]
pub struct Checkpoint {
    pub step: u32,
    pub cells: Box<[u32]>,
}

/// The next stretch of a search, for [`Recording::append`](super::Recording::append).
#[derive(Debug, Default)]
pub struct Chunk {
    pub(super) log: Log,
    pub(super) checkpoints: Vec<Checkpoint>,
    pub(super) outcome: Option<Outcome>,
}

impl Chunk {
    /// The last chunk has one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }
}

pub struct Recorder {
    engine: Engine<Log>,
    next_checkpoint: u32,
}

impl Recorder {
    /// Steps that take about a millisecond, and whose log stays in the cache.
    pub const CHUNK: u32 = 1 << 15;

    pub fn new(maze: &Maze, start: usize, rules: Rules) -> Self {
        let mut engine = Engine::new(maze.grid(), rules);
        engine.aim(maze.ends().iter().map(|end| end.at));
        engine.begin(maze.starts()[start].at);
        Self {
            engine,
            next_checkpoint: 1,
        }
    }

    /// Runs up to `steps` more. The last chunk holds the outcome; after it there are none.
    pub fn record(&mut self, steps: u32) -> Option<Chunk> {
        if self.engine.is_over() {
            return None;
        }
        let log = Log::after(self.engine.steps(), steps.min(Self::CHUNK) as usize);
        let mut chunk = Chunk {
            log,
            ..Chunk::default()
        };
        let last = self.engine.steps().saturating_add(steps);
        while !self.engine.is_over() && self.engine.steps() < last {
            self.engine.advance(
                last.min(self.next_checkpoint) - self.engine.steps(),
                &mut chunk.log,
            );
            if self.engine.steps() == self.next_checkpoint {
                let cells = self.engine.waiting();
                // Spacing them by their size keeps their memory under a byte a step.
                let gap = (cells.len() as u32 * 4).max(USUAL_GAP.min(self.next_checkpoint));
                chunk.checkpoints.push(Checkpoint {
                    step: self.next_checkpoint,
                    cells: cells.into(),
                });
                self.next_checkpoint += gap;
            }
        }
        chunk.outcome = self.engine.outcome();
        Some(chunk)
    }

    /// The engine's own frontier, in order.
    pub fn frontier(&self) -> impl Iterator<Item = Position> {
        self.engine
            .frontier()
            .into_iter()
            .map(|cell| self.engine.board().grid.position(cell))
    }
}
