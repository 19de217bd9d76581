//! Sets a fast search up, runs it some steps at a time, and gives its result.
//!
//! The order of calls is `new`, `set_ends`, `begin`, `advance` until the search is over, and
//! `outcome`. After `clear_marks`, the same engine can search again without allocating a new grid
//! of marks.

use super::board::SearchBoard;
use super::frontier::Detours;
use super::log::Observer;
use super::marks::{BACKWARD, END, MarkStore, SEEN};
use super::stepper::{SearchLoop, StopReason, fastest_loop};
use crate::model::maze::{Grid, Path, Position};
use crate::search::estimate::Estimator;
use crate::search::method::Sides;
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;
use crate::search::way::Way;

/// A reusable search of one grid by one set of rules. It reports its steps to an observer `O`.
pub struct FastEngine<O> {
    board: SearchBoard,
    marks: MarkStore,
    /// The steps left until the marks are flattened, counted over all this engine's searches.
    paged_steps_left: u32,
    search_loop: Box<dyn SearchLoop<O>>,
    steps: u32,
    /// Why the search is over. It is `None` while a search is under way.
    stop_reason: Option<StopReason>,
}

impl<O: Observer> FastEngine<O> {
    /// An engine with nothing to do until it has ends and a start.
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let board = SearchBoard::new(grid, rules);
        Self {
            search_loop: fastest_loop(&board),
            board,
            marks: MarkStore::new(grid),
            paged_steps_left: MarkStore::steps_before_flattening(grid),
            steps: 0,
            stop_reason: Some(StopReason::FrontierEmpty),
        }
    }

    /// Replaces the ends. There must be at least one, and all must be open cells.
    pub fn set_ends(&mut self, ends: impl Iterator<Item = Position> + Clone) {
        let board = &mut self.board;
        for old_end in board.ends.drain(..) {
            self.marks[old_end as usize] &= !END;
        }
        let indices = ends.clone().map(|end| board.grid.index(end));
        board.ends.extend(indices);
        for &end in &board.ends {
            self.marks[end as usize] |= END;
        }

        // `Detours` is the one frontier whose use depends on the number of ends.
        let detours_suited = Detours::suits(board);
        board.estimator = Estimator::new(board.rules, ends);
        if Detours::suits(board) != detours_suited {
            self.search_loop = fastest_loop(board);
        }
        self.search_loop.ends_changed(board);
    }

    /// Goes to step 0 of a search from `start`, an open cell, and returns the size of the frontier.
    /// The marks of any earlier search must have been cleared.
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

    /// Goes to step 0 of a flood fill: a BFS that spreads from all of `roots` and has no end.
    pub fn begin_flood(&mut self, roots: impl Iterator<Item = Position>) {
        let mut distinct_roots = Vec::new();
        for root in roots {
            let cell = self.board.grid.index(root);
            if self.marks[cell as usize] != SEEN {
                self.marks[cell as usize] = SEEN;
                distinct_roots.push(cell);
            }
        }
        self.reset(&distinct_roots);
    }

    fn reset(&mut self, roots: &[u32]) {
        self.search_loop.reset(&self.board, roots);
        self.steps = 0;
        self.stop_reason = None;
    }

    /// Clears the marks of the search so far, given the cells that it took. The time is
    /// proportional to the size of the search, not of the grid.
    pub fn clear_marks(&mut self, taken: impl Iterator<Item = u32>) {
        for cell in taken {
            self.marks[cell as usize] &= END;
        }
        self.search_loop
            .each_entry(&mut |_, cell| self.marks[cell as usize] &= END);
    }

    /// Runs `steps` more steps, or as many as are left.
    pub fn advance(&mut self, steps: u32, observer: &mut O) {
        let steps_before = self.steps;
        let paged_steps = steps.min(self.paged_steps_left);
        self.run(paged_steps, observer);
        self.paged_steps_left -= self.steps - steps_before;
        if paged_steps < steps && !self.is_over() {
            self.marks.flatten();
            self.run(steps - paged_steps, observer);
        }
    }

    fn run(&mut self, steps: u32, observer: &mut O) {
        if self.is_over() {
            return;
        }
        let batch = self
            .search_loop
            .advance(&self.board, &mut self.marks, steps, observer);
        self.steps += batch.steps;
        self.stop_reason = batch.stop_reason;
    }

    #[cfg(test)]
    pub fn board(&self) -> &SearchBoard {
        &self.board
    }

    /// How many steps the current search has made.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn is_over(&self) -> bool {
        self.stop_reason.is_some()
    }

    /// The cells in the frontier, some perhaps more than once. They are in the order of taking only
    /// for a queue or a stack.
    pub fn waiting_cells(&mut self) -> Vec<u32> {
        self.search_loop.waiting_cells(&self.marks)
    }

    /// The cells in the frontier, each once, in the order in which they will be taken.
    #[cfg(test)]
    pub fn frontier(&self) -> Vec<u32> {
        use std::collections::HashSet;

        use super::marks::TAKEN;

        let mut entries = Vec::new();
        self.search_loop
            .each_entry(&mut |rank, cell| entries.push((rank, cell)));
        entries.sort_unstable();
        let mut listed = HashSet::new();
        entries
            .into_iter()
            .map(|(_, cell)| cell)
            .filter(|&cell| self.marks[cell as usize] & TAKEN == 0 && listed.insert(cell))
            .collect()
    }

    /// The result, once the search is over.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.stop_reason? {
            StopReason::FrontierEmpty => Some(Outcome::NoWayOut),
            StopReason::ReachedEnd(end) => Some(self.found(self.path_from_start(end), end)),
            StopReason::SidesMet { forward, backward } => self.joined_sides(forward, backward),
        }
    }

    fn path_from_start(&self, cell: u32) -> Path {
        let back = self.search_loop.trace_back(&self.board, &self.marks, cell);
        back.path.reversed()
    }

    /// The outcome of a bidirectional search whose sides met at these two adjacent cells.
    fn joined_sides(&self, forward: u32, backward: u32) -> Option<Outcome> {
        let grid = &self.board.grid;
        let (crossing, _) = grid.position(forward).towards(grid.position(backward))?;
        let to_end = self
            .search_loop
            .trace_back(&self.board, &self.marks, backward);

        let mut path = self.path_from_start(forward);
        path.push(1, crossing);
        for &(count, direction) in to_end.path.runs() {
            path.push(count, direction);
        }
        Some(self.found(path, to_end.root))
    }

    fn found(&self, path: Path, end: u32) -> Outcome {
        let grid = &self.board.grid;
        let start = grid.position(self.board.start);
        Outcome::Found {
            end: grid.position(end).into(),
            cost: self.board.rules.prices().of_path(grid, start, &path),
            way: Way::Moves(path),
        }
    }
}
