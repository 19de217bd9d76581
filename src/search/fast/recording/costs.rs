//! The g of the cell that each step took, in as little memory as the rules allow.

use super::cells::Link;
use super::{ROOT, Recording};
use crate::model::maze::Grid;
use crate::search::cost::Cost;
use crate::search::fast::frontier::BucketQueue;
use crate::search::fast::log::Tagged;
use crate::search::method::{Priority, Sides};
use crate::search::rules::Rules;

#[derive(Debug)]
pub(super) enum Costs {
    /// The log has each rise of g + h, from which g follows.
    Layered,
    Whole(Vec<u32>),
    Exact(Vec<Cost>),
}

impl Costs {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let is_bfs =
            (rules.method().priority, rules.method().sides) == (Priority::Oldest, Sides::Start);
        if rules.diagonal
            || grid
                .open_count()
                .checked_mul(grid.dearest().into())
                .is_none()
        {
            Self::Exact(Vec::new())
        } else if BucketQueue::suits(grid, rules) || is_bfs && !grid.has_terrain() {
            Self::Layered
        } else {
            Self::Whole(Vec::with_capacity(grid.open_count() as usize))
        }
    }
}

impl Recording {
    /// Works out the g of each step from `first` on. Their cells must have been stamped.
    pub(super) fn add_costs(&mut self, first: u32) {
        if matches!(self.costs, Costs::Layered) {
            return;
        }
        for step in first..=self.steps() {
            let taken = self.log.taken[step as usize - 1];
            let g = self
                .final_link(taken, step)
                .map_or(Cost::ZERO, |link| self.g_through(link, taken.number()));
            match &mut self.costs {
                Costs::Layered => {}
                Costs::Whole(costs) => costs.push(g.to_whole().unwrap_or(0) as u32),
                Costs::Exact(costs) => costs.push(g),
            }
        }
    }

    /// The link that a cell had when `step` took it. Its mark names the parent, unless that is a jump away.
    #[inline]
    fn final_link(&self, taken: Tagged, step: u32) -> Option<Link> {
        let (cell, slot) = (taken.number(), taken.slot());
        if self.stamps[cell as usize] & ROOT != 0 {
            None
        } else if self.jumps {
            self.last_link(cell, step)
        } else {
            Some(Link {
                step: self.step_of(cell.wrapping_sub(self.compass.offsets[slot])),
                slot,
            })
        }
    }

    #[inline]
    pub(super) fn g_taken(&self, step: u32) -> Cost {
        let index = step as usize - 1;
        match &self.costs {
            Costs::Layered => {
                let level = match self.log.rises.partition_point(|rise| rise.step <= step) {
                    0 => self.estimator.whole_at(self.start()),
                    count => self.log.rises[count - 1].level,
                };
                Cost::whole(
                    level
                        - self
                            .estimator
                            .whole_at(self.maze.grid().position(self.log.taken[index].number())),
                )
            }
            Costs::Whole(costs) => Cost::whole(costs[index]),
            Costs::Exact(costs) => costs[index],
        }
    }
}
