//! Solves the problems of one map, on all cores.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, panic, thread};

use indicatif::ProgressBar;

use crate::files::format::scenario::Scenario;
use crate::model::maze::{Grid, Maze, MazeError, Point};
use crate::search::{CellNames, Cost, LimitReached, Outcome, Rules, SearchResult, Solver};

/// How far a cost may be from the published one. Some sets give their costs to two decimals.
const COST_TOLERANCE: f64 = 0.01;

/// A problem of a `.scen` file.
#[derive(Clone, Copy)]
pub struct NumberedScenario<'a> {
    /// Its place in the file, counting from 1.
    pub number: usize,
    pub scenario: &'a Scenario,
}

/// What a search made of one problem.
pub struct ScenarioResult<'a> {
    pub number: usize,
    pub scenario: &'a Scenario,
    pub cell_names: CellNames,
    /// The cost of the path that was found, if one was.
    pub cost: Option<Cost>,
    pub steps: u32,
    pub gave_up: Option<LimitReached>,
}

impl ScenarioResult<'_> {
    pub fn matches_published_cost(&self) -> bool {
        self.cost
            .is_some_and(|cost| (cost.to_f64() - self.scenario.cost).abs() <= COST_TOLERANCE)
    }
}

/// The map with the start and the goal of one problem.
pub fn maze_of(grid: Grid, scenario: &Scenario) -> Result<Maze, MazeError> {
    let start = Point::unlabelled(scenario.start);
    let end = Point::unlabelled(scenario.goal);
    Maze::new(grid, vec![start], vec![end])
}

/// A result for each problem, in no set order. Each problem's points must be open cells of `grid`.
pub fn solve_all<'a>(
    grid: &Grid,
    rules: Rules,
    problems: &[NumberedScenario<'a>],
    bar: &ProgressBar,
) -> Vec<ScenarioResult<'a>> {
    // Problems differ widely in cost, so each thread takes the next one whenever it is free.
    let next_index = AtomicUsize::new(0);
    let work = || {
        let take_next = || {
            problems
                .get(next_index.fetch_add(1, Ordering::Relaxed))
                .copied()
        };
        solve_each(grid, rules, iter::from_fn(take_next), bar)
    };
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores.min(problems.len()))
            .map(|_| scope.spawn(work))
            .collect();
        let mut results = Vec::new();
        for worker in workers {
            match worker.join() {
                Ok(solved) => results.extend(solved),
                Err(payload) => panic::resume_unwind(payload),
            }
        }
        results
    })
}

/// Solves problems on one thread, which reuses its solver's memory from one to the next.
fn solve_each<'a>(
    grid: &Grid,
    rules: Rules,
    problems: impl Iterator<Item = NumberedScenario<'a>>,
    bar: &ProgressBar,
) -> Vec<ScenarioResult<'a>> {
    let mut solver: Option<Solver> = None;
    let mut results = Vec::new();
    for NumberedScenario { number, scenario } in problems {
        let maze = maze_of(grid.clone(), scenario).expect("the problem's points are open cells");
        let solver = solver.get_or_insert_with(|| Solver::new(&maze, rules));
        solver.retarget(maze);
        let SearchResult { outcome, steps } = solver.solve(0);
        let gave_up = match outcome {
            Outcome::GaveUp(stopped) => Some(stopped),
            _ => None,
        };
        results.push(ScenarioResult {
            number,
            scenario,
            cell_names: rules.coordinates.in_grid(grid),
            cost: outcome.cost(),
            steps,
            gave_up,
        });
        bar.inc(1);
    }
    results
}
