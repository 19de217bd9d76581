//! Adding the engine's next chunk of steps to a recording.

use super::cells::ParentLink;
use super::recorder::LogChunk;
use super::store::{MazeRecording, STEPS_PER_TOTAL, StepCosts, count_changes, root_stamp, stamp};
use crate::search::cost::Cost;
use crate::search::fast::log::TaggedNumber;

impl MazeRecording {
    /// Adds the steps that follow those recorded so far.
    pub fn append(&mut self, chunk: LogChunk) {
        let first_step = self.steps() + 1;
        let first_jump = self.log.jumps.len();
        self.log.append(&chunk.log);
        self.index_jumps(first_jump);
        self.stamp_cells(first_step, &chunk.log.taken);
        self.store_costs(first_step);
        self.extend_change_totals();
        self.checkpoints.extend(chunk.checkpoints);
        self.outcome = chunk.outcome;
    }

    /// Links each new jump that changed the frontier to its jump point.
    fn index_jumps(&mut self, first_jump: usize) {
        for index in first_jump..self.log.jumps.len() {
            let jump = self.log.jumps[index];
            if let Some(target) = jump.target()
                && self.has_changed(jump.step, jump.slot())
                && let Some(replaced) = self.last_jump_to.insert(target, index as u32)
            {
                self.replaced_jump.insert(index as u32, replaced);
            }
        }
    }

    /// Notes in each cell of `taken` which step took it, counting from `first_step`.
    fn stamp_cells(&mut self, first_step: u32, taken: &[TaggedNumber]) {
        let root_count = self.root_count() as u32;
        for (step, taken) in (first_step..).zip(taken) {
            // The roots are always the first cells to be taken.
            self.stamps[taken.number() as usize] = if step <= root_count {
                root_stamp(step, taken.mark())
            } else {
                stamp(step, taken.mark())
            };
        }
    }

    /// Works out the g of each step from `first_step` on. Their cells must have been stamped.
    fn store_costs(&mut self, first_step: u32) {
        if matches!(self.costs, StepCosts::FromLevels) {
            return;
        }
        for step in first_step..=self.steps() {
            let taken = self.tagged_cell(step);
            let g = match self.link_when_taken(taken, step) {
                Some(link) => self.g_through(link, taken.number()),
                None => Cost::ZERO,
            };
            match &mut self.costs {
                StepCosts::FromLevels => {}
                StepCosts::Whole(costs) => costs.push(g.to_whole().unwrap_or(0) as u32),
                StepCosts::Exact(costs) => costs.push(g),
            }
        }
    }

    /// The link to its parent that a cell had when `step` took it. A root has none.
    #[inline]
    fn link_when_taken(&self, taken: TaggedNumber, step: u32) -> Option<ParentLink> {
        let cell = taken.number();
        if self.is_root(cell) {
            return None;
        }
        if self.is_jump_search {
            return self.last_link(cell, step);
        }
        // The tag names the last move, and the parent is one such move back.
        let parent = self.moved_back(cell, taken.slot(), 1);
        Some(ParentLink {
            step: self.step_of(parent),
            slot: taken.slot(),
        })
    }

    /// Adds a running total of the frontier's changes for each new whole group of steps.
    fn extend_change_totals(&mut self) {
        let groups_counted = self.change_totals.len() - 1;
        let mut total = self.change_totals[groups_counted];
        for group in self
            .log
            .accepted_moves
            .chunks_exact(STEPS_PER_TOTAL)
            .skip(groups_counted)
        {
            total += count_changes(group);
            self.change_totals.push(total);
        }
    }
}
