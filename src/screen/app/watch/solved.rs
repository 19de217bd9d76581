//! The outcomes of the starts before the current one, whose runs are not kept.

use std::ops::Range;

use super::lane::is_instant;
use crate::model::maze::Maze;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::search::{Outcome, Problem, Rules, routes, routes_in_pieces};

#[derive(Default)]
pub struct Solved {
    /// For the first starts, with no gaps.
    outcomes: Vec<Outcome>,
    task: Option<Task<Outcome>>,
}

impl Solved {
    pub fn get(&self, start: usize) -> Option<&Outcome> {
        self.outcomes.get(start)
    }

    /// Keeps an outcome that is known anyway, if it is the next one missing.
    pub fn offer(&mut self, start: usize, outcome: &Outcome) {
        if start == self.outcomes.len() {
            self.task = None;
            self.outcomes.push(outcome.clone());
        }
    }

    /// Sets about finding the outcomes of the first `count` starts.
    pub fn require(&mut self, count: usize, problem: &Problem, rules: Rules, cx: &mut Context) {
        let Some(rest) = from_starts(problem, self.outcomes.len()..count) else {
            return;
        };
        if is_instant(&rest, rest.start_count()) && !rules.may_retake() {
            self.task = None;
            self.outcomes.extend(routes(&rest, rules));
        } else {
            self.task = Some(cx.spawn(routes_in_pieces(rest, rules)));
        }
    }

    pub fn poll(&mut self) {
        self.outcomes
            .extend(self.task.iter().flat_map(Task::reports));
    }
}

/// `problem` with only these of its starts, if it has any of them.
fn from_starts(problem: &Problem, starts: Range<usize>) -> Option<Problem> {
    match problem {
        Problem::Maze(maze) => Maze::new(
            maze.grid().clone(),
            maze.starts().get(starts)?.to_vec(),
            maze.ends().to_vec(),
        )
        .ok()
        .map(Into::into),
        Problem::Graph(graph) => {
            let starts = graph
                .starts()
                .get(starts)
                .filter(|starts| !starts.is_empty())?;
            Some(Problem::Graph(graph.clone().with_points(starts, &[])))
        }
    }
}
