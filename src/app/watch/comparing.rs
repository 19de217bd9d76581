//! Several searches side by side, or a student's answer beside the right one.

use super::opening::MOST_LANES;
use super::solved::Solved;
use super::{Activity, Overlay, Watch};
use crate::app::context::Context;
use crate::explain;
use crate::homework::{Kind, Mark};
use crate::search::{Algorithm, Recording, Rules};

/// A student's work on one start. A path is shown all at once, and an order of cells one a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub title: String,
    pub mark: Mark,
}

impl Answer {
    pub(super) fn steps(&self) -> u32 {
        if self.mark.kind == Kind::Order { self.mark.cells.len() as u32 } else { 0 }
    }

    /// The step that best shows how it differs.
    pub fn telling_step(&self) -> u32 {
        self.mark.first_wrong.filter(|_| self.mark.kind == Kind::Order).unwrap_or(u32::MAX)
    }
}

impl Watch {
    /// Adds the best-known algorithm that is not yet on screen, with the same moves.
    pub(super) fn add_lane(&mut self, cx: &mut Context) {
        let mut rules = self.rules();
        if rules.len() == MOST_LANES {
            return cx.say("Four searches are the most. Delete drops the picked one.");
        }
        let usual = [Algorithm::AStar, Algorithm::Bfs, Algorithm::Greedy, Algorithm::Dfs];
        let absent = usual.into_iter().find(|&algorithm| rules.iter().all(|lane| lane.algorithm != algorithm));
        rules.extend(absent.map(|algorithm| Rules { algorithm, ..self.lane().rules().optimal() }));
        (self.focus, self.answer, self.solved) = (rules.len() - 1, None, Solved::default());
        self.restart(self.start, &rules, cx);
        self.play_from_the_top();
    }

    pub(super) fn remove_lane(&mut self, cx: &mut Context) {
        if self.lanes.len() > 1 {
            self.lanes.remove(self.focus);
        }
        self.focus = self.focus.min(self.lanes.len() - 1);
        if self.lanes.len() == 1 {
            self.stop_comparing(cx);
        }
        self.measure();
    }

    /// Keeps only the search that has the focus.
    pub(super) fn stop_comparing(&mut self, cx: &mut Context) {
        self.lanes = vec![self.lanes.swap_remove(self.focus)];
        (self.focus, self.answer, self.solved, self.overlay) = (0, None, Solved::default(), Overlay::Recency);
        let (maze, rules) = (self.maze().clone(), self.lane().rules());
        self.solved.require(self.start, &maze, rules, cx);
        self.measure();
    }

    pub(super) fn focus_on(&mut self, lane: usize, cx: &mut Context) {
        if lane < self.lanes.len() && lane != self.focus {
            (self.focus, self.beat) = (lane, None);
            if let Activity::Inspect(inspector) = &self.activity {
                self.inspect(inspector.at, cx);
            }
        }
    }

    pub(super) fn go_to_first_difference(&mut self, cx: &mut Context) {
        let recordings: Vec<&Recording> = self.lanes.iter().map(|lane| &lane.recording).collect();
        match self.answer.as_ref().map(Answer::telling_step).or_else(|| explain::first_difference(&recordings)) {
            Some(step) => self.transport.pause_at(step),
            None => cx.say("These searches take the same cells in the same order."),
        }
    }
}
