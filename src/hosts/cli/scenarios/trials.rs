//! Solving the problems of one map on all cores.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, panic, thread};

use indicatif::ProgressBar;

use super::Numbered;
use crate::files::format::scenario::Scenario;
use crate::model::maze::{Grid, Maze, Point};
use crate::search::{Cost, Outcome, Rules, Solver, Stopped, is_fast, route};

/// Some sets give their costs to two decimals.
const TOLERANCE: f64 = 0.01;

/// What a search made of one problem.
pub struct Trial<'a> {
    pub number: usize,
    pub problem: &'a Scenario,
    pub cost: Option<Cost>,
    pub steps: u32,
    pub gave_up: Option<Stopped>,
}

impl Trial<'_> {
    pub fn matches(&self) -> bool {
        self.cost
            .is_some_and(|cost| (cost.to_f64() - self.problem.cost).abs() <= TOLERANCE)
    }
}

fn by_a_whole_run(grid: &Grid, rules: Rules, problem: &Scenario) -> (Outcome, u32) {
    let (starts, ends) = (
        vec![Point::unlabelled(problem.start)],
        vec![Point::unlabelled(problem.goal)],
    );
    let maze = Maze::new(grid.clone(), starts, ends).expect("the problem's points are open cells");
    route(&maze.into(), 0, rules)
}

/// A trial for each problem, in no set order. Each problem's points must be open cells of `grid`.
pub fn run<'a>(
    grid: &Grid,
    rules: Rules,
    problems: &[Numbered<'a>],
    bar: &ProgressBar,
) -> Vec<Trial<'a>> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut solver = is_fast(rules).then(|| Solver::new(grid, rules));
        let mut trials = Vec::new();
        while let Some(&(number, problem)) = problems.get(next.fetch_add(1, Ordering::Relaxed)) {
            let (outcome, steps) = match &mut solver {
                Some(solver) => {
                    solver.aim(iter::once(problem.goal));
                    solver.solve(problem.start)
                }
                None => by_a_whole_run(grid, rules, problem),
            };
            let gave_up = if let Outcome::GaveUp(stopped) = outcome {
                Some(stopped)
            } else {
                None
            };
            trials.push(Trial {
                number,
                problem,
                cost: outcome.cost(),
                steps,
                gave_up,
            });
            bar.inc(1);
        }
        trials
    };
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores.min(problems.len()))
            .map(|_| scope.spawn(work))
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| {
                worker
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause))
            })
            .collect()
    })
}
