//! The outcomes of the starts before the current one, whose runs are not kept.

use std::ops::Range;

use super::search_job::is_instant;
use crate::model::maze::Maze;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::search::{Outcome, Problem, Rules, Solver};

/// The outcomes of a problem's first few starts, and the job that is finding more.
#[derive(Default)]
pub struct EarlierOutcomes {
    /// Indexed by start, with no gaps.
    outcomes: Vec<Outcome>,
    task: Option<Task<Outcome>>,
}

impl EarlierOutcomes {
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

    /// Finds the missing outcomes of the starts before `start`, at once or in a job.
    pub fn solve_up_to(&mut self, start: usize, problem: &Problem, rules: Rules, cx: &mut Context) {
        let Some(unsolved) = with_only_starts(problem, self.outcomes.len()..start) else {
            return;
        };
        if is_instant(&unsolved, unsolved.start_count()) && !rules.may_retake() {
            self.task = None;
            self.outcomes
                .extend(Solver::new(&unsolved, rules).outcomes());
        } else {
            self.task = Some(cx.spawn(Solver::new(unsolved, rules).outcomes_in_chunks()));
        }
    }

    /// Takes in the outcomes that the job has found.
    pub fn poll(&mut self) {
        if let Some(task) = &self.task {
            self.outcomes.extend(task.reports());
        }
    }
}

/// `problem` with only the starts in this range of indices, or `None` if that leaves no start.
fn with_only_starts(problem: &Problem, range: Range<usize>) -> Option<Problem> {
    if range.is_empty() {
        return None;
    }
    match problem {
        Problem::Maze(maze) => {
            let starts = maze.starts().get(range)?.to_vec();
            let maze = Maze::new(maze.grid().clone(), starts, maze.ends().to_vec()).ok()?;
            Some(Problem::Maze(maze))
        }
        Problem::Puzzle(puzzle) => {
            let maze = puzzle.maze()?;
            let starts = maze.starts().get(range)?.to_vec();
            let maze = Maze::new(maze.grid().clone(), starts, maze.ends().to_vec()).ok()?;
            Problem::tour_of(maze).ok()
        }
        Problem::Graph(graph) => {
            let starts = graph.starts().get(range)?;
            Some(Problem::Graph(graph.clone().with_points(starts, &[])))
        }
    }
}
