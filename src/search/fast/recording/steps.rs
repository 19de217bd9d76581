//! One step in full, with what became of each neighbour.
//!
//! A *slot* is a move's place in the neighbour order. A cell's *link* is the step and the slot
//! that gave the cell its parent.

use super::cells::ParentLink;
use super::store::MazeRecording;
use crate::model::maze::Position;
use crate::search::entry::{Entry, Side};
use crate::search::method::Repeat;
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::space::destination;
use crate::search::step::{Fate, Neighbour, Obstacle, Step};

impl MazeRecording {
    /// The step with this number, counting from 1, if it has been recorded.
    pub fn step(&self, number: u32) -> Option<Step<Place>> {
        let at = self.taken(number)?;
        let taken = self.entry(at.into(), number)?;
        let is_last = number == self.steps();
        let end_reached = if is_last {
            self.outcome().and_then(Outcome::end)
        } else {
            None
        };
        let mut step = Step {
            number,
            discarded: Vec::new(),
            pruned: Vec::new(),
            taken,
            neighbours: Vec::new(),
        };
        if end_reached == Some(taken.at) && taken.side == Side::Start {
            return Some(step);
        }

        for slot in self.slots_tried_by(number) {
            let fate = self.fate(at, taken.side, ParentLink { step: number, slot });
            let direction = Some(self.move_table.directions[slot]);
            step.neighbours.push(Neighbour { direction, fate });
            let ends_search = match fate {
                Fate::Met(_) => true,
                Fate::Added(entry) => Some(entry.at) == end_reached,
                _ => false,
            };
            if ends_search {
                break;
            }
        }
        Some(step)
    }

    fn slots_tried_by(&self, step: u32) -> Vec<usize> {
        if self.is_jump_search {
            self.jumps_of(step).iter().map(|jump| jump.slot()).collect()
        } else {
            (0..self.rules.directions().len()).collect()
        }
    }

    /// What became of the neighbour that `side` tried by the move of `link`, from the cell `from`.
    fn fate(&self, from: Position, side: Side, link: ParentLink) -> Fate<Place> {
        let direction = self.move_table.directions[link.slot];
        if let Err(obstacle) = destination(&self.grid, self.rules, from, direction) {
            return Fate::Blocked(obstacle);
        }
        let Some(cell) = self.reached_by(link.step, link.slot) else {
            return Fate::Blocked(Obstacle::DeadEnd);
        };
        let Some(entry) = self.entry_of(cell, link.step) else {
            return Fate::Blocked(Obstacle::DeadEnd);
        };
        if entry.since == link.step {
            self.fate_of_new_entry(cell, entry)
        } else if entry.side != side {
            Fate::Met(entry)
        } else if self.is_taken_by(cell, link.step) {
            Fate::Taken(entry)
        } else {
            Fate::Kept {
                entry,
                offered: self.g_through(link, cell),
            }
        }
    }

    fn fate_of_new_entry(&self, cell: u32, entry: Entry<Place>) -> Fate<Place> {
        match self.entry_of(cell, entry.since - 1) {
            None => Fate::Added(entry),
            Some(_) if self.rules.repeat() == Repeat::Restack => Fate::Restacked(entry),
            Some(before) => Fate::Improved {
                entry,
                was: before.g,
            },
        }
    }
}
