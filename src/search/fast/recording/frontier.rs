//! The frontier at any step: the last checkpoint, plus what has been added since, less what has been taken.

use std::collections::HashSet;

use super::views::Node;
use super::{Checkpoint, Recording, TALLY_EVERY, count_moves};
use crate::model::maze::Position;
use crate::search::cost::Cost;
use crate::search::fast::board::slots_in;
use crate::search::fast::frontier::{Rank, Ranking};
use crate::search::method::Priority;

impl Recording {
    /// The first `limit` cells of the frontier after `step`, in the order in which they would be taken.
    ///
    /// A step past the last one recorded means the last.
    pub fn frontier(&self, step: u32, limit: usize) -> Vec<Node> {
        let step = step.min(self.steps());
        let checkpoint = self.checkpoint_before(step);
        let since = checkpoint.step + 1..=step;
        let cells = match self.rules.method().priority {
            Priority::Oldest => self.waiting_cells(step).take(limit).collect(),
            Priority::Newest => {
                let stacked = since
                    .rev()
                    .flat_map(|step| self.cells_changed_by(step))
                    .chain(checkpoint.cells.iter().copied());
                let mut listed = HashSet::new();
                stacked
                    .filter(|&cell| !self.is_taken_by(cell, step) && listed.insert(cell))
                    .take(limit)
                    .collect()
            }
            Priority::Lowest(_) => self.best_ranked(step, limit),
        };
        cells
            .into_iter()
            .filter_map(|cell| self.node_of(cell, step))
            .collect()
    }

    /// How many cells the frontier holds after `step`.
    pub fn frontier_len(&self, step: u32) -> usize {
        let step = step.min(self.steps());
        let tally = step as usize / TALLY_EVERY;
        let changes = self.tallies[tally]
            + count_moves(&self.log.changed[tally * TALLY_EVERY..step as usize]);
        self.checkpoints[0].cells.len() + changes as usize
            - self.revisits_through(step)
            - step as usize
    }

    /// The most cells that the frontier has held.
    pub(in crate::search) fn peak_frontier(&self) -> usize {
        self.log.peak_frontier(self.checkpoints[0].cells.len())
    }

    /// The cells of the frontier after `step` in no set order, some perhaps twice.
    pub(in crate::search) fn waiting(&self, step: u32) -> impl Iterator<Item = Position> {
        self.waiting_cells(step.min(self.steps()))
            .map(|cell| self.maze.grid().position(cell))
    }

    fn checkpoint_before(&self, step: u32) -> &Checkpoint {
        &self.checkpoints[self
            .checkpoints
            .partition_point(|checkpoint| checkpoint.step <= step)
            - 1]
    }

    /// For a queue these are in order.
    fn waiting_cells(&self, step: u32) -> impl Iterator<Item = u32> {
        let checkpoint = self.checkpoint_before(step);
        let since = (checkpoint.step + 1..=step).flat_map(|step| self.cells_changed_by(step));
        checkpoint
            .cells
            .iter()
            .copied()
            .chain(since)
            .filter(move |&cell| !self.is_taken_by(cell, step))
    }

    #[inline]
    fn cells_changed_by(&self, step: u32) -> impl Iterator<Item = u32> {
        slots_in(self.changed_by(step)).filter_map(move |slot| self.reached_by(step, slot))
    }

    /// Some cells of a best-first frontier, with its first `limit` among them, if the steps to come soon tell.
    ///
    /// An entry that is taken outranks all that outlast it. Only those that were improved meanwhile may have come first.
    fn soonest(&self, step: u32, limit: usize) -> Option<Vec<u32>> {
        let cell_of = |later: u32| self.log.taken[later as usize - 1].number();
        let was_waiting = |&later: &u32| {
            self.last_link(cell_of(later), later)
                .is_none_or(|link| link.step <= step)
        };
        let soon = (step + 1..=self.steps()).take(self.frontier_len(step));
        let takings: Vec<u32> = soon.filter(was_waiting).take(limit).collect();
        let last = *takings.last().filter(|_| takings.len() == limit)?;
        let mut revisits =
            self.log.revisits[self.revisits_through(step)..self.revisits_through(last)].to_vec();
        revisits.dedup();
        let changed = revisits
            .into_iter()
            .flat_map(|later| self.cells_changed_by(later));
        let improved = changed.filter(|&cell| self.is_waiting(cell as usize, step));
        Some(takings.into_iter().map(cell_of).chain(improved).collect())
    }

    fn best_ranked(&self, step: u32, limit: usize) -> Vec<u32> {
        let ranking = Ranking::of(self.rules);
        let rank = |cell: u32| -> (Rank, u32) {
            let link = self.last_link(cell, step);
            let (g, arrival) = link.map_or((Cost::ZERO, 0), |link| {
                (self.g_through(link, cell), link.step * 8 + link.slot as u32)
            });
            (
                ranking.rank(
                    g,
                    self.estimator.at(self.maze.grid().position(cell)),
                    arrival,
                ),
                cell,
            )
        };
        let mut ranked: Vec<_> = match self.soonest(step, limit) {
            Some(cells) => cells.into_iter().map(rank).collect(),
            None => self.waiting_cells(step).map(rank).collect(),
        };
        // A cell is there once for each parent that it has had, which is at most one for each move.
        let enough = limit.saturating_mul(8);
        if enough < ranked.len() && !self.jumps {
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
}
