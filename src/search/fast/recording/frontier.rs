//! The frontier at any step: the last checkpoint, plus what has been added since, less what has
//! been taken.
//!
//! A *checkpoint* lists the frontier's cells after one step, as indices into the bordered grid.

use std::collections::HashSet;

use super::recorder::Checkpoint;
use super::store::{MazeRecording, STEPS_PER_TOTAL, count_changes};
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::fast::board::slots_in;
use crate::search::fast::frontier::{Rank, Ranking};
use crate::search::method::Priority;
use crate::search::place::Place;

/// The most moves that a step makes, and so the most parents that a cell can have had.
const MAX_MOVES: usize = 8;

impl MazeRecording {
    /// The first `limit` entries of the frontier after `step`, in the order in which they would be
    /// taken. A step past the last one recorded means the last.
    pub fn frontier(&self, step: u32, limit: usize) -> Vec<Entry<Place>> {
        let step = step.min(self.steps());
        let cells = match self.rules.method().priority {
            Priority::Oldest => self.waiting_cells(step).take(limit).collect(),
            Priority::Newest => self.top_of_stack(step, limit),
            // `engine_choice` gives hill climbing and beam search to the plain engine.
            Priority::Lowest(_) | Priority::NewestThenH | Priority::LayerThenH => {
                self.best_ranked(step, limit)
            }
        };
        cells
            .into_iter()
            .filter_map(|cell| self.entry_of(cell, step))
            .collect()
    }

    /// How many cells the frontier holds after `step`.
    pub fn frontier_len(&self, step: u32) -> usize {
        let step = step.min(self.steps());
        let last_total = step as usize / STEPS_PER_TOTAL;
        let since_total = &self.log.accepted_moves[last_total * STEPS_PER_TOTAL..step as usize];
        let changes = self.change_totals[last_total] + count_changes(since_total);
        let added = changes as usize - self.revisit_count(step);
        self.root_count() + added - step as usize
    }

    /// The most cells that the frontier has held.
    pub fn peak_frontier(&self) -> usize {
        self.log.peak_frontier(self.root_count())
    }

    /// The places in the frontier after `step`, in no set order and some perhaps twice.
    pub fn waiting(&self, step: u32) -> impl Iterator<Item = Place> {
        self.waiting_cells(step.min(self.steps()))
            .map(|cell| self.grid.position(cell).into())
    }

    /// How many new parents had been given by `step`.
    fn revisit_count(&self, step: u32) -> usize {
        self.log
            .revisits
            .partition_point(|&revisit| revisit <= step)
    }

    fn checkpoint_before(&self, step: u32) -> &Checkpoint {
        let count = self
            .checkpoints
            .partition_point(|checkpoint| checkpoint.step <= step);
        &self.checkpoints[count - 1]
    }

    /// The cells in the frontier after `step`, oldest first. A cell appears once for each parent
    /// that it has had since the checkpoint.
    fn waiting_cells(&self, step: u32) -> impl Iterator<Item = u32> {
        let checkpoint = self.checkpoint_before(step);
        let added_since = (checkpoint.step + 1..=step).flat_map(|step| self.cells_changed_by(step));
        let candidates = checkpoint.cells.iter().copied().chain(added_since);
        candidates.filter(move |&cell| !self.is_taken_by(cell, step))
    }

    /// The cells that `step` added or gave a new parent.
    #[inline]
    fn cells_changed_by(&self, step: u32) -> impl Iterator<Item = u32> {
        slots_in(self.changed_slots(step)).filter_map(move |slot| self.reached_by(step, slot))
    }

    fn top_of_stack(&self, step: u32, limit: usize) -> Vec<u32> {
        let checkpoint = self.checkpoint_before(step);
        let newest_first = (checkpoint.step + 1..=step)
            .rev()
            .flat_map(|step| self.cells_changed_by(step))
            .chain(checkpoint.cells.iter().copied());
        // A cell that was pushed again counts only at its highest position.
        let mut listed = HashSet::new();
        newest_first
            .filter(|&cell| !self.is_taken_by(cell, step) && listed.insert(cell))
            .take(limit)
            .collect()
    }

    /// The best `limit` cells of a priority queue, in order.
    fn best_ranked(&self, step: u32, limit: usize) -> Vec<u32> {
        let ranking = Ranking::of(self.rules);
        let with_rank = |cell| (self.rank(&ranking, cell, step), cell);
        let mut ranked: Vec<(Rank, u32)> = match self.next_to_leave(step, limit) {
            Some(cells) => cells.into_iter().map(with_rank).collect(),
            None => self.waiting_cells(step).map(with_rank).collect(),
        };
        // A partial sort is enough, with room for each cell to appear once for each of its parents.
        // A jump point may have had any number of parents.
        let enough = limit.saturating_mul(MAX_MOVES);
        if enough < ranked.len() && !self.is_jump_search {
            ranked.select_nth_unstable(enough);
            ranked.truncate(enough);
        }
        ranked.sort_unstable();
        ranked.dedup();
        ranked
            .into_iter()
            .take(limit)
            .map(|(_, cell)| cell)
            .collect()
    }

    /// The rank that the engine gave the entry which `cell` had after `step`.
    #[inline]
    fn rank(&self, ranking: &Ranking, cell: u32, step: u32) -> Rank {
        let h = self.estimator.at(self.grid.position(cell));
        match self.last_link(cell, step) {
            Some(link) => {
                let arrival = link.step * MAX_MOVES as u32 + link.slot as u32;
                ranking.rank(self.g_through(link, cell), h, arrival)
            }
            None => ranking.rank(Cost::ZERO, h, 0),
        }
    }

    /// A short list that includes the best `limit` cells, found by looking at the steps to come.
    ///
    /// An entry that is taken outranks every entry that stays. So the best cells are the next ones
    /// to be taken unchanged, or else cells that were improved meanwhile. That saves ranking a huge
    /// frontier for each frame. There is no list if the later steps are too few to tell.
    fn next_to_leave(&self, step: u32, limit: usize) -> Option<Vec<u32>> {
        let cell_taken = |later: u32| self.tagged_cell(later).number();
        let takes_unchanged_entry = |&later: &u32| {
            let link = self.last_link(cell_taken(later), later);
            link.is_none_or(|link| link.step <= step)
        };
        let later_steps: Vec<u32> = (step + 1..=self.steps())
            .take(self.frontier_len(step))
            .filter(takes_unchanged_entry)
            .take(limit)
            .collect();
        if later_steps.len() < limit {
            return None;
        }

        let last = *later_steps.last()?;
        let mut improving_steps =
            self.log.revisits[self.revisit_count(step)..self.revisit_count(last)].to_vec();
        improving_steps.dedup();
        let improved = improving_steps
            .into_iter()
            .flat_map(|later| self.cells_changed_by(later))
            .filter(|&cell| self.is_cell_waiting(cell, step));
        Some(
            later_steps
                .into_iter()
                .map(cell_taken)
                .chain(improved)
                .collect(),
        )
    }
}
