//! A student's marked work on one start, as the watch screen shows it.

use crate::classroom::homework::{Kind, Mark};
use crate::model::maze::Direction;
use crate::present::explain::{Phrase, phrase};
use crate::search::{LAST_STEP, Place, Problem, Rules, Run, Way};

/// A student's answer with its mark. An order of places is shown one place a step, and a path all
/// at once.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkedAnswer {
    pub title: String,
    pub mark: Mark,
}

impl MarkedAnswer {
    /// The run that takes the places in the student's order. A path makes a run with no steps.
    pub(super) fn run(&self, problem: &Problem, rules: Rules) -> Run {
        let order: &[Place] = if self.is_path() {
            &[]
        } else {
            &self.mark.places
        };
        Run::following(problem, self.mark.start, rules, order)
    }

    pub fn is_wrong(&self) -> bool {
        self.mark.fault.is_some()
    }

    /// "Right." or "Wrong.", and the marker's message.
    pub fn verdict(&self) -> Phrase {
        let opening = if self.is_wrong() {
            "Wrong. "
        } else {
            "Right. "
        };
        phrase![opening, &self.mark.message]
    }

    pub fn is_path(&self) -> bool {
        self.mark.kind == Kind::Path
    }

    /// The student's path as far as it can be walked, if the answer is a path.
    pub fn way(&self, problem: &Problem) -> Option<Way> {
        let places = &self.mark.places;
        if !self.is_path() || places.is_empty() {
            return None;
        }
        Some(match problem {
            Problem::Maze(_) => {
                let pairs = places.windows(2);
                let moves = pairs.filter_map(|pair| move_between(pair[0], pair[1]));
                Way::Moves(moves.collect())
            }
            Problem::Puzzle(_) => return None,
            Problem::Graph(graph) => {
                Way::through(graph, places.iter().filter_map(|place| place.as_node()))
            }
        })
    }

    /// The place at which the answer first goes wrong, once playback has reached the mistake.
    pub fn mistake_by(&self, step: u32) -> Option<Place> {
        let wrong_step = self.mark.first_wrong?;
        let places = &self.mark.places;
        match self.mark.kind {
            Kind::Path => places.last().copied(),
            Kind::Order if wrong_step <= step => places.get(wrong_step as usize - 1).copied(),
            Kind::Order => None,
        }
    }

    /// The step that best shows how the answer differs: an order's first wrong step, or else the
    /// end of the timeline.
    pub fn step_to_show(&self) -> u32 {
        match self.mark.first_wrong {
            Some(step) if !self.is_path() => step,
            _ => LAST_STEP,
        }
    }
}

fn move_between(from: Place, to: Place) -> Option<Direction> {
    let (direction, _) = from.as_cell()?.towards(to.as_cell()?)?;
    Some(direction)
}
