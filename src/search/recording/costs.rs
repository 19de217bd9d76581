//! The g of the cell that each step took, in as little memory as the rules allow.

use super::{ROOT, Recording};
use crate::maze::Grid;
use crate::search::board::BACKWARD;
use crate::search::cost::Cost;
use crate::search::frontier::Layers;
use crate::search::log::Tagged;
use crate::search::options::Algorithm;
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
        if rules.diagonal {
            Self::Exact(Vec::new())
        } else if Layers::suits(rules) || rules.algorithm == Algorithm::Bfs && !grid.has_terrain() {
            Self::Layered
        } else {
            Self::Whole(Vec::with_capacity(grid.open_count() as usize))
        }
    }
}

impl Recording {
    /// Works out the g of each step from `first` on. Their cells must have been stamped.
    pub(super) fn add_costs(&mut self, first: u32) {
        let steps = first..self.steps() + 1;
        match &mut self.costs {
            Costs::Layered => {}
            Costs::Whole(costs) => {
                for taken in &self.log.taken[first as usize - 1..] {
                    let cell = taken.number();
                    let parent = cell.wrapping_sub(self.compass.offsets[taken.slot()]);
                    let entered = if taken.mark() & BACKWARD == 0 { cell } else { parent };
                    let parent_step = Tagged(self.stamps[parent as usize]).number() as usize;
                    costs.push(if self.stamps[cell as usize] & ROOT != 0 {
                        0
                    } else {
                        costs[parent_step - 1] + u32::from(self.maze.grid().bordered()[entered as usize])
                    });
                }
            }
            Costs::Exact(_) => {
                for step in steps {
                    let cell = self.log.taken[step as usize - 1].number();
                    let g = self.last_link(cell, step).map_or(Cost::ZERO, |link| self.g_through(link, cell));
                    if let Costs::Exact(costs) = &mut self.costs {
                        costs.push(g);
                    }
                }
            }
        }
    }

    pub(super) fn g_taken(&self, step: u32) -> Cost {
        let index = step as usize - 1;
        match &self.costs {
            Costs::Layered => {
                let level = match self.log.rises.partition_point(|rise| rise.step <= step) {
                    0 => self.estimator.whole_at(self.start().at),
                    count => self.log.rises[count - 1].level,
                };
                Cost::whole(level - self.estimator.whole_at(self.maze.grid().position(self.log.taken[index].number())))
            }
            Costs::Whole(costs) => Cost::whole(costs[index]),
            Costs::Exact(costs) => costs[index],
        }
    }
}
