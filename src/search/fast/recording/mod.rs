//! A search that can be shown at any step without being run again.
//!
//! It stores the cell that each step took, with its g and the moves that changed the frontier, and
//! for each cell the step that took it. Whatever happened to a cell was done by a step that took
//! one of its neighbours, so its whole history follows from their stamps.

mod cells;
mod costs;
mod frontier;
mod recorder;
mod steps;
pub mod views;

use std::collections::HashMap;

use costs::Costs;
use recorder::Checkpoint;
pub use recorder::{Chunk, Recorder};

use super::board::Compass;
use super::log::{Log, Tagged};
use super::marks::BACKWARD;
use crate::model::maze::{Maze, Path, Position};
use crate::search::estimate::Estimator;
use crate::search::method::{Reach, Sides};
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;
use crate::search::space::MazeSpace;

/// Set in the stamp of a cell that was in the frontier at step 0.
const ROOT: u32 = 1 << 31;
/// Steps between running totals of the frontier's changes.
const TALLY_EVERY: usize = 64;

/// A finished or growing search, readable at any step in either direction. [`Search`](crate::Search) makes one.
#[derive(Debug)]
pub struct Recording {
    maze: Maze,
    start: usize,
    rules: Rules,
    /// Whether steps lead to jump points.
    jumps: bool,
    compass: Compass,
    estimator: Estimator,
    log: Log,
    costs: Costs,
    /// For each cell of the bordered grid, a [`Tagged`] step that took it, or 0; and [`ROOT`].
    stamps: Vec<u32>,
    /// How many cells were added or given a new parent before each `TALLY_EVERY`th step.
    tallies: Vec<u32>,
    /// The first holds the roots.
    checkpoints: Vec<Checkpoint>,
    /// For each jump point, the index in the log of the last jump that added or improved it.
    last_jump_to: HashMap<u32, u32>,
    /// For each jump that improved a point, the one that it bettered.
    jump_before: HashMap<u32, u32>,
    outcome: Option<Outcome>,
}

impl Recording {
    /// A recording at step 0, to be fed by a [`Recorder`] with the same maze, start and rules.
    pub(in crate::search) fn empty(space: &MazeSpace) -> Self {
        let MazeSpace {
            ref maze,
            start,
            rules,
            ..
        } = *space;
        let grid = maze.grid();
        let mut stamps = vec![0; grid.bordered().len()];
        let ends = maze
            .ends()
            .iter()
            .filter(|_| rules.method().sides == Sides::Both);
        let mut roots = Vec::new();
        for (point, side) in
            std::iter::once((&maze.starts()[start], 0)).chain(ends.map(|end| (end, BACKWARD)))
        {
            let cell = grid.index(point.at);
            if stamps[cell as usize] == 0 {
                stamps[cell as usize] = Tagged::new(0, side).0 | ROOT;
                roots.push(cell);
            }
        }
        // Pages that are never written cost nothing, and growing would hold two copies at once.
        let most = grid.open_count() as usize;
        Self {
            maze: maze.clone(),
            start,
            rules,
            jumps: rules.method().reach == Reach::JumpPoints,
            compass: Compass::new(grid, rules),
            estimator: space.estimator.clone(),
            log: Log::after(0, most),
            costs: Costs::new(grid, rules),
            stamps,
            tallies: vec![0],
            checkpoints: vec![Checkpoint {
                step: 0,
                cells: roots.into(),
            }],
            last_jump_to: HashMap::new(),
            jump_before: HashMap::new(),
            outcome: None,
        }
    }

    pub(in crate::search) fn append(&mut self, chunk: Chunk) {
        let (first, first_jump) = (self.steps() + 1, self.log.jumps.len() as u32);
        self.log.append(&chunk.log);
        for (index, jump) in (first_jump..).zip(&chunk.log.jumps) {
            if let Some(target) = jump
                .target()
                .filter(|_| self.changed_by(jump.step) >> jump.slot() & 1 != 0)
                && let Some(earlier) = self.last_jump_to.insert(target, index)
            {
                self.jump_before.insert(index, earlier);
            }
        }
        let roots = self.checkpoints[0].cells.len() as u32;
        for (step, taken) in (first..).zip(&chunk.log.taken) {
            // Roots are taken first.
            let root = if step <= roots { ROOT } else { 0 };
            self.stamps[taken.number() as usize] = Tagged::new(step, taken.mark()).0 | root;
        }
        self.add_costs(first);
        for changes in self
            .log
            .changed
            .chunks_exact(TALLY_EVERY)
            .skip(self.tallies.len() - 1)
        {
            self.tallies
                .push(self.tallies[self.tallies.len() - 1] + count_moves(changes));
        }
        self.checkpoints.extend(chunk.checkpoints);
        self.outcome = chunk.outcome;
    }

    /// How many steps have been recorded.
    pub fn steps(&self) -> u32 {
        self.log.taken.len() as u32
    }

    /// The path found, once the search is over and if there is a way out.
    pub fn path(&self) -> Option<&Path> {
        self.outcome.as_ref()?.path()
    }

    /// `None` while the search is still running.
    pub(crate) fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn start(&self) -> Position {
        self.maze.starts()[self.start].at
    }

    /// For each cell of the bordered grid, a [`Tagged`] step that took it.
    pub(in crate::search) fn stamps(&self) -> &[u32] {
        &self.stamps
    }

    /// The cell that `step` took, counting from 1.
    #[inline]
    pub(in crate::search) fn taken(&self, step: u32) -> Option<Position> {
        let taken = self.log.taken.get((step as usize).checked_sub(1)?)?;
        Some(self.maze.grid().position(taken.number()))
    }

    /// A step's number, once for each new parent that it gave.
    pub(in crate::search) fn revisits(&self) -> &[u32] {
        &self.log.revisits
    }

    fn revisits_through(&self, step: u32) -> usize {
        self.log
            .revisits
            .partition_point(|&revisit| revisit <= step)
    }

    fn changed_by(&self, step: u32) -> u8 {
        self.log.changed[step as usize - 1]
    }
}

fn count_moves(sets: &[u8]) -> u32 {
    sets.iter().map(|moves| moves.count_ones()).sum()
}
