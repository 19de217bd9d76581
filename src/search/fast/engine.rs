//! Sets a fast search up, runs it some steps at a time, and gives its result.
//!
//! The order of calls is `new`, `set_ends`, `begin`, `advance` until the search is over, and
//! `outcome`. After `clear_marks`, the same engine can search again without allocating a new grid
//! of marks.
//!
//! A cell here is a `u32`: its index in the grid's flat array, which has a border of walls. Its
//! *mark* is a byte of flags such as [`SEEN`] and [`END`]. The marks begin *paged*: memory is taken
//! only for the parts of the grid that a search touches, which suits a short search. Once the
//! engine has made enough steps to repay the work, they are *flattened* into one array for the
//! whole grid, which is quicker to read.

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
    /// How many steps the current search has made.
    steps_made: u32,
    /// Why the search is over. It is `None` only while a search is under way.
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
            steps_made: 0,
            // No search has begun, so the frontier is empty and `advance` must do nothing.
            stop_reason: Some(StopReason::FrontierEmpty),
        }
    }

    /// Replaces the ends. There must be at least one, and all must be open cells.
    pub fn set_ends(&mut self, ends: impl Iterator<Item = Position> + Clone) {
        let board = &mut self.board;
        for old_end in board.ends.drain(..) {
            clear_end_flag(&mut self.marks[old_end as usize]);
        }
        let indices = ends.clone().map(|end| board.grid.index(end));
        board.ends.extend(indices);
        for &end in &board.ends {
            self.marks[end as usize] |= END;
        }

        // The `Detours` frontier serves only a single end, and no other frontier depends on the
        // ends. `suits` reads the ends from the estimator, so asking before and after the estimator
        // is replaced tells whether the loop must be replaced too.
        let suited_old_ends = Detours::suits(board);
        board.estimator = Estimator::new(board.rules, ends);
        let suits_new_ends = Detours::suits(board);
        if suits_new_ends != suited_old_ends {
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
    /// The engine must be new, and the roots must be open cells.
    pub fn begin_flood(&mut self, roots: impl Iterator<Item = Position>) {
        let mut distinct_roots = Vec::new();
        for root in roots {
            let cell = self.board.grid.index(root);
            if self.marks[cell as usize] & SEEN == 0 {
                self.marks[cell as usize] |= SEEN;
                distinct_roots.push(cell);
            }
        }
        self.reset(&distinct_roots);
    }

    /// Goes to step 0, with `roots` as the cells in the frontier.
    fn reset(&mut self, roots: &[u32]) {
        self.search_loop.reset(&self.board, roots);
        self.steps_made = 0;
        self.stop_reason = None;
    }

    /// Clears the marks of the search so far, given the cells that it took. The time is
    /// proportional to the size of the search, not of the grid.
    pub fn clear_marks(&mut self, taken: impl Iterator<Item = u32>) {
        for cell in taken {
            clear_search_flags(&mut self.marks[cell as usize]);
        }
        self.search_loop
            .each_entry(&mut |_, cell| clear_search_flags(&mut self.marks[cell as usize]));
    }

    /// Makes `max_steps` more steps, or fewer if the search ends. If the time comes to flatten the
    /// marks, the steps are made in two batches, one before and one after.
    pub fn advance(&mut self, max_steps: u32, observer: &mut O) {
        let made_before = self.steps_made;
        let first_batch = max_steps.min(self.paged_steps_left);
        self.run_batch(first_batch, observer);
        self.paged_steps_left -= self.steps_made - made_before;
        if first_batch < max_steps && !self.is_over() {
            // Flattening does nothing to marks that are flat already.
            self.marks.flatten();
            self.run_batch(max_steps - first_batch, observer);
        }
    }

    /// Calls the search loop once, with the marks in their present form.
    fn run_batch(&mut self, max_steps: u32, observer: &mut O) {
        if self.is_over() {
            return;
        }
        let batch = self
            .search_loop
            .advance(&self.board, &mut self.marks, max_steps, observer);
        self.steps_made += batch.steps;
        self.stop_reason = batch.stop_reason;
    }

    #[cfg(test)]
    pub fn board(&self) -> &SearchBoard {
        &self.board
    }

    /// How many steps the current search has made.
    pub fn steps(&self) -> u32 {
        self.steps_made
    }

    pub fn is_over(&self) -> bool {
        self.stop_reason.is_some()
    }

    /// The cells in the frontier, found quickly for a checkpoint: a cell may be listed more than
    /// once, and the order is that of taking only for a queue or a stack.
    pub fn unsorted_frontier(&mut self) -> Vec<u32> {
        self.search_loop.unsorted_frontier(&self.marks)
    }

    /// The cells in the frontier, each once, in the order in which they will be taken.
    #[cfg(test)]
    pub fn sorted_frontier(&self) -> Vec<u32> {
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

    /// The path to `cell`, which was reached from the start.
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

    /// The outcome of a search that reached the cell `end` by `path`.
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

/// Makes a cell an end no longer, and leaves the rest of its mark.
#[inline]
fn clear_end_flag(mark: &mut u8) {
    *mark &= !END;
}

/// Forgets all that a search learnt about an open cell. Only whether the cell is an end remains.
#[inline]
fn clear_search_flags(mark: &mut u8) {
    *mark &= END;
}
