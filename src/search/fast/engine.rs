//! A search from start to outcome: its marks, and the `stepper` that changes them.

use super::board::Board;
use super::frontier::Detours;
use super::log::Watcher;
use super::marks::{BACKWARD, END, SEEN, Store, TAKEN};
use super::stepper::{Stepper, Stop, stepper_for};
use crate::model::maze::{Grid, Position};
use crate::search::estimate::Estimator;
use crate::search::method::Sides;
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;
use crate::search::way::Way;

/// A search that can be run some steps at a time, watched by a `W`, and then used again.
pub struct Engine<W> {
    board: Board,
    marks: Store,
    /// Steps until the marks are flattened, counted over all its searches.
    paged_steps: u32,
    algorithm: Box<dyn Stepper<W>>,
    steps: u32,
    stop: Option<Stop>,
}

impl<W: Watcher> Engine<W> {
    /// An engine with nothing to do until [`Self::aim`] and [`Self::begin`].
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let board = Board::new(grid, rules);
        let algorithm = stepper_for(&board);
        let (marks, paged_steps) = (Store::new(grid), Store::break_even(grid));
        Self {
            marks,
            paged_steps,
            board,
            algorithm,
            steps: 0,
            stop: Some(Stop::RanOut),
        }
    }

    /// Sets the ends, which must be open cells, at least one.
    pub fn aim(&mut self, ends: impl Iterator<Item = Position> + Clone) {
        let Self { board, marks, .. } = self;
        board
            .ends
            .drain(..)
            .for_each(|end| marks[end as usize] &= !END);
        board
            .ends
            .extend(ends.clone().map(|end| board.grid.index(end)));
        board
            .ends
            .iter()
            .for_each(|&end| marks[end as usize] |= END);
        let suited = Detours::suits(board);
        board.estimator = Estimator::new(board.rules, ends);
        if Detours::suits(board) != suited {
            self.algorithm = stepper_for(board);
        }
        self.algorithm.aim(board);
    }

    /// Goes to step 0 of a search from `start`, an open cell, and gives the size of its frontier.
    /// Any earlier search must have been forgotten.
    pub fn begin(&mut self, start: Position) -> usize {
        self.board.start = self.board.grid.index(start);
        let mut roots = vec![self.board.start];
        self.marks[self.board.start as usize] |= SEEN;
        if self.board.rules.method().sides == Sides::Both {
            for &end in &self.board.ends {
                if self.marks[end as usize] & SEEN == 0 {
                    self.marks[end as usize] |= SEEN | BACKWARD;
                    roots.push(end);
                }
            }
        }
        self.reset(&roots);
        roots.len()
    }

    /// Goes to step 0 of a BFS that spreads from all of `roots` and looks for nothing.
    pub fn flood(&mut self, roots: impl Iterator<Item = Position>) {
        let mut cells: Vec<u32> = roots.map(|root| self.board.grid.index(root)).collect();
        cells.retain(|&cell| std::mem::replace(&mut self.marks[cell as usize], SEEN) != SEEN);
        self.reset(&cells);
    }

    fn reset(&mut self, roots: &[u32]) {
        self.algorithm.reset(&self.board, roots);
        (self.steps, self.stop) = (0, None);
    }

    /// Clears the marks of the search so far, given the cells that it took, in time proportional to them.
    pub fn forget(&mut self, taken: impl Iterator<Item = u32>) {
        taken.for_each(|cell| self.marks[cell as usize] &= END);
        self.algorithm
            .each_entry(&mut |_, cell| self.marks[cell as usize] &= END);
    }

    /// Runs `steps` more steps, or as many as are left.
    pub fn advance(&mut self, steps: u32, watcher: &mut W) {
        let (before, paged) = (self.steps, steps.min(self.paged_steps));
        self.run(paged, watcher);
        self.paged_steps -= self.steps - before;
        if paged < steps && self.stop.is_none() {
            self.marks.flatten();
            self.run(steps - paged, watcher);
        }
    }

    fn run(&mut self, steps: u32, watcher: &mut W) {
        if self.stop.is_none() {
            let (done, stop) = self
                .algorithm
                .advance(&self.board, &mut self.marks, steps, watcher);
            self.steps += done;
            self.stop = stop;
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn is_over(&self) -> bool {
        self.stop.is_some()
    }

    /// The cells in the frontier, perhaps more than once. Only a queue's and a stack's are in order.
    pub fn waiting(&mut self) -> Vec<u32> {
        self.algorithm.waiting(&self.marks)
    }

    /// The cells in the frontier, in the order in which they will be taken.
    pub fn frontier(&self) -> Vec<u32> {
        let mut entries = Vec::new();
        self.algorithm
            .each_entry(&mut |rank, cell| entries.push((rank, cell)));
        entries.sort_unstable();
        let mut listed = std::collections::HashSet::new();
        entries
            .into_iter()
            .map(|(_, cell)| cell)
            .filter(|&cell| self.marks[cell as usize] & TAKEN == 0 && listed.insert(cell))
            .collect()
    }

    /// The result, once the search is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let grid = &self.board.grid;
        let way_home = |cell| self.algorithm.way_home(&self.board, &self.marks, cell);
        let (path, end) = match self.stop? {
            Stop::RanOut => return Some(Outcome::NoWayOut),
            Stop::AtEnd(end) => (way_home(end).0.reversed(), end),
            Stop::Met { forward, backward } => {
                let mut path = way_home(forward).0.reversed();
                let (rest, end) = way_home(backward);
                let (crossing, _) = grid.position(forward).towards(grid.position(backward))?;
                path.push(1, crossing);
                rest.runs()
                    .iter()
                    .for_each(|&(count, direction)| path.push(count, direction));
                (path, end)
            }
        };
        let cost = self
            .board
            .rules
            .prices()
            .of_path(grid, grid.position(self.board.start), &path);
        Some(Outcome::Found {
            end: grid.position(end).into(),
            way: Way::Moves(path),
            cost,
        })
    }
}
