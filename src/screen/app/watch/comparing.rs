//! Several searches side by side, or a student's answer beside the right one.

use super::opening::MOST_LANES;
use super::solved::Solved;
use super::{Activity, Answer, Lane, Overlay, Watch};
use crate::present::explain;
use crate::screen::app::context::Context;
use crate::search::{Algorithm, Options, Rules, Run};

impl Watch {
    /// Adds the best-known algorithm that is not yet on screen, with the same moves and course.
    pub(super) fn add_lane(&mut self, cx: &mut Context) {
        if self.lanes.len() == MOST_LANES {
            return cx.say("Four searches are the most. Delete drops the picked one.");
        }
        // With no h, A* would be Dijkstra under another name, and greedy search would be blind.
        let has_h = self.problem().graph().is_none_or(|graph| graph.has_h());
        let usual = match (has_h, self.lane().rules().has_equal_moves(self.problem())) {
            (false, _) => [
                Algorithm::Dijkstra,
                Algorithm::Bfs,
                Algorithm::Dfs,
                Algorithm::Iddfs,
            ],
            (true, false) => [
                Algorithm::AStar,
                Algorithm::Bfs,
                Algorithm::Dijkstra,
                Algorithm::Greedy,
            ],
            (true, true) => [
                Algorithm::AStar,
                Algorithm::Bfs,
                Algorithm::Greedy,
                Algorithm::Dfs,
            ],
        };
        let is_absent = |&algorithm: &Algorithm| {
            self.searches()
                .all(|lane| lane.rules().algorithm != algorithm)
        };
        let Some(algorithm) = usual.into_iter().find(is_absent) else {
            return;
        };
        let (course, moves) = (
            self.lane().rules().course,
            self.lane().rules().optimal().options(),
        );
        let coordinates = Some(self.lane().rules().coordinates);
        let options = Options {
            course,
            coordinates,
            order: moves.order.filter(|_| course.is_none()),
            ..moves
        };
        let rules = Rules::filled_on(self.lane().rules().space_kind, options, algorithm);
        self.lanes
            .push(Lane::new(self.problem(), self.start, rules, cx));
        (self.focus, self.solved) = (self.lanes.len() - 1, Solved::default());
        self.show_new_lane(cx);
    }

    /// Plays from the top, but a comparison that was paused part of the way stays there: someone has asked a question.
    pub(super) fn show_new_lane(&mut self, cx: &mut Context) {
        let step = self.step();
        let stays = self.is_comparing()
            && !self.transport.playing
            && step > 0
            && !self.transport.is_at_end();
        self.adapt_pace();
        self.rewind(cx);
        if stays {
            self.transport.pause_at(step);
        } else {
            self.play_from_the_top();
        }
        self.follow(cx);
    }

    pub(super) fn remove_lane(&mut self, cx: &mut Context) {
        if self.lanes.len() > 1 {
            self.lanes.remove(self.focus);
        }
        self.focus = self.focus.min(self.lanes.len() - 1);
        if self.lanes.len() == 1 {
            self.stop_comparing(cx);
        }
        if !self.can_shade(self.overlay) {
            self.overlay = Overlay::Recency;
        }
        self.measure();
    }

    /// Keeps only the search that has the focus.
    pub(super) fn stop_comparing(&mut self, cx: &mut Context) {
        self.lanes = vec![self.lanes.swap_remove(self.focus)];
        (self.focus, self.solved, self.overlay) = (0, Solved::default(), Overlay::Recency);
        let (problem, rules) = (self.problem().clone(), self.lane().rules());
        self.solved.require(self.start, &problem, rules, cx);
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
        let runs: Vec<&Run> = self.lanes.iter().map(|lane| &lane.run).collect();
        match self
            .lane()
            .answer
            .as_ref()
            .map(Answer::telling_step)
            .or_else(|| explain::first_difference(&runs))
        {
            Some(step) => self.transport.pause_at(step),
            None => cx.say(format!(
                "These searches take the same {}s in the same order.",
                self.noun()
            )),
        }
    }
}
