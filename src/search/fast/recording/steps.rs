//! One step in full, with what became of each neighbour.

use super::Recording;
use super::cells::Link;
use super::views::{Fate, Neighbour, Node, Step};
use crate::model::maze::{Direction, Position};
use crate::search::entry::Side;
use crate::search::fast::log::Jump;
use crate::search::method::Repeat;
use crate::search::outcome::Outcome;

impl Recording {
    /// The step with this number, counting from 1, if it has been recorded.
    pub fn step(&self, number: u32) -> Option<Step> {
        let taken = self.node(self.taken(number)?, number)?;
        let end = match self.outcome().filter(|_| number == self.steps()) {
            Some(&Outcome::Found { end, .. }) => Some(end.cell()),
            _ => None,
        };
        let mut neighbours = Vec::new();
        if end != Some(taken.at) || taken.side == Side::End {
            for slot in self.slots_tried_by(number) {
                let (direction, fate) = (
                    self.compass.directions[slot],
                    self.fate(&taken, Link { step: number, slot }),
                );
                neighbours.push(Neighbour { direction, fate });
                if matches!(fate, Fate::Met(_))
                    || matches!(fate, Fate::Added(node) if Some(node.at) == end)
                {
                    break;
                }
            }
        }
        Some(Step {
            number,
            taken,
            neighbours,
        })
    }

    fn slots_tried_by(&self, step: u32) -> Vec<usize> {
        if self.jumps {
            self.jumps_of(step).iter().map(|jump| jump.slot()).collect()
        } else {
            (0..self.rules.directions().len()).collect()
        }
    }

    fn fate(&self, from: &Node, link: Link) -> Fate {
        if let Some(obstacle) = self.obstacle(from.at, self.compass.directions[link.slot]) {
            return obstacle;
        }
        let reached = self
            .reached_by(link.step, link.slot)
            .and_then(|cell| Some((cell, self.node_of(cell, link.step)?)));
        let Some((cell, node)) = reached else {
            return Fate::DeadEnd;
        };
        if node.since == link.step {
            match self.node_of(cell, link.step - 1) {
                None => Fate::Added(node),
                Some(_) if self.rules.repeat() == Repeat::Restack => Fate::Restacked(node),
                Some(before) => Fate::Improved {
                    node,
                    was: before.g,
                },
            }
        } else if node.side != from.side {
            Fate::Met(node)
        } else if self.is_taken_by(cell, link.step) {
            Fate::Taken(node)
        } else {
            Fate::Kept {
                node,
                offered: self.g_through(link, cell),
            }
        }
    }

    fn obstacle(&self, from: Position, direction: Direction) -> Option<Fate> {
        let grid = self.maze.grid();
        match from.step(direction).filter(|&to| grid.contains(to)) {
            None => Some(Fate::Outside),
            Some(to) if !grid.is_open(to) => Some(Fate::Wall),
            Some(_) => self
                .rules
                .walk(grid, from, direction)
                .is_none()
                .then_some(Fate::Corner),
        }
    }

    /// The cell at which the move in `slot` ended, if it ended on one.
    #[inline]
    pub(super) fn reached_by(&self, step: u32, slot: usize) -> Option<u32> {
        if self.jumps {
            self.jumps_of(step)
                .iter()
                .find(|jump| jump.slot() == slot)?
                .target()
        } else {
            Some(
                self.log.taken[step as usize - 1]
                    .number()
                    .wrapping_add(self.compass.offsets[slot]),
            )
        }
    }

    pub(super) fn jumps_of(&self, step: u32) -> &[Jump] {
        let from = &self.log.jumps[self.log.jumps.partition_point(|jump| jump.step < step)..];
        &from[..from.iter().take_while(|jump| jump.step == step).count()]
    }
}
