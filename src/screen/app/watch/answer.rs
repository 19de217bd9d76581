//! A student's work on one start, to be shown as a run.

use crate::classroom::homework::{Kind, Mark};
use crate::present::explain::{Phrase, phrase};
use crate::search::{Place, Problem, Rules, Run, Way};

/// An order of cells is shown one a step, and a path all at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub title: String,
    pub mark: Mark,
}

impl Answer {
    /// A path takes no steps.
    pub(super) fn run(&self, problem: &Problem, rules: Rules) -> Run {
        Run::following(
            problem,
            self.mark.start,
            rules,
            if self.is_path() {
                &[]
            } else {
                &self.mark.places
            },
        )
    }

    pub fn verdict(&self) -> Phrase {
        phrase![
            if self.mark.fault.is_some() {
                "Wrong. "
            } else {
                "Right. "
            },
            &self.mark.message
        ]
    }

    pub fn is_path(&self) -> bool {
        self.mark.kind == Kind::Path
    }

    /// The path as far as it can be walked, if the answer is one.
    pub fn way(&self, problem: &Problem) -> Option<Way> {
        let places = &self.mark.places;
        let moves = places
            .windows(2)
            .filter_map(|pair| pair[0].cell().towards(pair[1].cell()));
        (self.is_path() && !places.is_empty()).then(|| match problem {
            Problem::Maze(_) => Way::Moves(moves.map(|(direction, _)| direction).collect()),
            Problem::Graph(graph) => Way::through(graph, places.iter().map(|place| place.node())),
        })
    }

    /// The place at which it first goes wrong, once `step` has come to that.
    pub fn mistake_by(&self, step: u32) -> Option<Place> {
        let (first_wrong, cells) = (self.mark.first_wrong?, &self.mark.places);
        match self.mark.kind {
            Kind::Path => cells.last().copied(),
            Kind::Order => cells
                .get(first_wrong as usize - 1)
                .copied()
                .filter(|_| first_wrong <= step),
        }
    }

    /// The step that best shows how it differs.
    pub fn telling_step(&self) -> u32 {
        self.mark
            .first_wrong
            .filter(|_| !self.is_path())
            .unwrap_or(u32::MAX)
    }
}
