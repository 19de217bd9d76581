//! What a recording stores, and the simplest questions about it.
//!
//! A *root* is a cell that is in the frontier at step 0. A *slot* is a move's place in the
//! neighbour order.

use std::collections::HashMap;

use super::recorder::Checkpoint;
use crate::model::maze::{Grid, Maze, Position};
use crate::search::cost::Cost;
use crate::search::estimate::Estimator;
use crate::search::fast::board::MoveTable;
use crate::search::fast::frontier::BucketQueue;
use crate::search::fast::log::{JumpScan, StepLog, TaggedNumber};
use crate::search::fast::marks::BACKWARD;
use crate::search::method::{Priority, Reach, Sides};
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::rules::Rules;

/// This bit is set in the stamp of a cell that was in the frontier at step 0.
const ROOT: u32 = 1 << 31;
/// How many steps lie between two running totals of the frontier's changes.
pub(super) const STEPS_PER_TOTAL: usize = 64;

/// The *stamp* of a cell that `step` took: the step's number, tagged with the part of the cell's
/// `mark` that leads to its parent. A cell that has not been taken has the step 0.
#[inline]
pub(super) fn stamp(step: u32, mark: u8) -> u32 {
    TaggedNumber::new(step, mark).0
}

/// The stamp of a root, which also has the bit [`ROOT`].
#[inline]
pub(super) fn root_stamp(step: u32, mark: u8) -> u32 {
    stamp(step, mark) | ROOT
}

/// A finished or growing search of a maze by the fast engine.
///
/// A `cell: u32` in this module is an index into the grid with its border of walls.
#[derive(Debug)]
pub struct MazeRecording {
    pub(super) grid: Grid,
    pub(super) start: Position,
    pub(super) rules: Rules,
    /// Whether a step leads to jump points rather than to the cells next door.
    pub(super) is_jump_search: bool,
    pub(super) move_table: MoveTable,
    pub(super) estimator: Estimator,
    pub(super) log: StepLog,
    pub(super) costs: StepCosts,
    /// The [`stamp`] of each cell.
    pub(super) stamps: Vec<u32>,
    /// How many cells had been added or given a new parent, at every [`STEPS_PER_TOTAL`]th step.
    pub(super) change_totals: Vec<u32>,
    /// The frontier at some of the steps. The first checkpoint holds the roots.
    pub(super) checkpoints: Vec<Checkpoint>,
    /// For each jump point, the index in the log of the last jump that added or improved it.
    pub(super) last_jump_to: HashMap<u32, u32>,
    /// For each jump that improved a jump point, the index of the jump that it replaced.
    pub(super) replaced_jump: HashMap<u32, u32>,
    pub(super) outcome: Option<Outcome>,
}

/// The g of the cell that each step took, in as little memory as the rules allow.
#[derive(Debug)]
pub(super) enum StepCosts {
    /// Nothing is stored: the log has each step at which g + h rose, and g follows from that.
    FromLevels,
    /// Every g is a whole number that fits in four bytes.
    Whole(Vec<u32>),
    Exact(Vec<Cost>),
}

impl StepCosts {
    fn new(grid: &Grid, rules: Rules) -> Self {
        let method = rules.method();
        let is_plain_bfs = method.priority == Priority::Oldest && method.sides == Sides::Start;
        let highest_g = grid.open_count().checked_mul(grid.max_cell_cost().into());
        if rules.diagonal || highest_g.is_none() {
            Self::Exact(Vec::new())
        } else if BucketQueue::suits(grid, rules) || (is_plain_bfs && !grid.has_terrain()) {
            Self::FromLevels
        } else {
            Self::Whole(Vec::with_capacity(grid.open_count() as usize))
        }
    }
}

impl MazeRecording {
    /// A recording at step 0, to be fed by a `MazeRecorder` that was made with the same arguments.
    pub fn empty(maze: &Maze, start: usize, rules: Rules) -> Self {
        let grid = maze.grid();
        let start = maze.starts()[start].at;
        let ends = maze.ends().iter().map(|end| end.at);

        let mut stamps = vec![0; grid.bordered().len()];
        let mut roots = vec![grid.index(start)];
        stamps[grid.index(start) as usize] = ROOT;
        if rules.method().sides == Sides::Both {
            for cell in ends.clone().map(|end| grid.index(end)) {
                if stamps[cell as usize] == 0 {
                    stamps[cell as usize] = root_stamp(0, BACKWARD);
                    roots.push(cell);
                }
            }
        }

        Self {
            grid: grid.clone(),
            start,
            rules,
            is_jump_search: rules.method().reach == Reach::JumpPoints,
            move_table: MoveTable::new(grid, rules),
            estimator: Estimator::new(rules, ends),
            // Room for every step is reserved at once. Pages that are never written cost nothing,
            // whereas growing would briefly hold two copies.
            log: StepLog::after(0, grid.open_count() as usize),
            costs: StepCosts::new(grid, rules),
            stamps,
            change_totals: vec![0],
            checkpoints: vec![Checkpoint {
                step: 0,
                cells: roots.into(),
            }],
            last_jump_to: HashMap::new(),
            replaced_jump: HashMap::new(),
            outcome: None,
        }
    }

    /// How many steps have been recorded.
    #[inline]
    pub fn steps(&self) -> u32 {
        self.log.taken.len() as u32
    }

    /// How the search ended, once it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// For each cell, the bits of a [`TaggedNumber`] whose number is the step that took it, or 0.
    pub fn stamps(&self) -> &[u32] {
        &self.stamps
    }

    /// The cell that `step` took, counting from 1.
    #[inline]
    pub fn taken(&self, step: u32) -> Option<Position> {
        let taken = self.log.taken.get((step as usize).checked_sub(1)?)?;
        Some(self.grid.position(taken.number()))
    }

    /// A step's number, once for each cell to which it gave a new parent.
    pub fn revisits(&self) -> &[u32] {
        &self.log.revisits
    }

    /// The index of the cell that `place` is, if it lies in the maze.
    #[inline]
    pub(super) fn cell_of(&self, place: Place) -> Option<u32> {
        let at = place.as_cell()?;
        self.grid.contains(at).then(|| self.grid.index(at))
    }

    pub(super) fn root_count(&self) -> usize {
        self.checkpoints[0].cells.len()
    }

    #[inline]
    pub(super) fn is_root(&self, cell: u32) -> bool {
        self.stamps[cell as usize] & ROOT != 0
    }

    /// The step that took `cell`, or 0 if none has.
    #[inline]
    pub(super) fn step_of(&self, cell: u32) -> u32 {
        TaggedNumber(self.stamps[cell as usize]).number()
    }

    #[inline]
    pub(super) fn is_taken_by(&self, cell: u32, step: u32) -> bool {
        (1..=step).contains(&self.step_of(cell))
    }

    /// The cell that `step` took, tagged with the move that led to it.
    #[inline]
    pub(super) fn tagged_cell(&self, step: u32) -> TaggedNumber {
        self.log.taken[step as usize - 1]
    }

    /// A bit for each slot whose move, in `step`, added a cell or gave it a new parent.
    #[inline]
    pub(super) fn changed_slots(&self, step: u32) -> u8 {
        self.log.accepted_moves[step as usize - 1]
    }

    #[inline]
    pub(super) fn has_changed(&self, step: u32, slot: usize) -> bool {
        (self.changed_slots(step) >> slot) & 1 != 0
    }

    /// The cell from which `count` moves in the direction of `slot` lead to `cell`.
    #[inline]
    pub(super) fn moved_back(&self, cell: u32, slot: usize, count: u32) -> u32 {
        // A move up or left is stored as a wrapped negative offset.
        cell.wrapping_sub(self.move_table.offsets[slot].wrapping_mul(count))
    }

    /// The cell at which the move in `slot` ended in `step`. A scan that met a wall has none.
    #[inline]
    pub(super) fn reached_by(&self, step: u32, slot: usize) -> Option<u32> {
        if self.is_jump_search {
            let jump = self
                .jumps_of(step)
                .iter()
                .find(|jump| jump.slot() == slot)?;
            jump.target()
        } else {
            Some(
                self.tagged_cell(step)
                    .number()
                    .wrapping_add(self.move_table.offsets[slot]),
            )
        }
    }

    /// The scans that `step` of a jump point search made.
    pub(super) fn jumps_of(&self, step: u32) -> &[JumpScan] {
        let first = self.log.jumps.partition_point(|jump| jump.step < step);
        let from_step = &self.log.jumps[first..];
        let count = from_step
            .iter()
            .take_while(|jump| jump.step == step)
            .count();
        &from_step[..count]
    }
}

/// How many cells were added or given a new parent by the steps with these changed slots.
pub(super) fn count_changes(changed_slots: &[u8]) -> u32 {
    changed_slots.iter().map(|slots| slots.count_ones()).sum()
}
