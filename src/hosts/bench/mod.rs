//! The private parts of the crate that the benchmark in `benches` times. They are not part of the
//! stable API.
//!
//! This file makes mazes and runs searches, and `screen` draws frames. An `options` argument names
//! an algorithm and its options as `--compare` does, such as `astar:weight=2`. The inputs are the
//! benchmark's own, so a bad one panics.

mod rules;
mod screen;

use std::path::Path;

use rules::{parse_options, rules_for_grid};
pub use screen::{Screen, ScreenCell};

use crate::files::format::{self, scenario};
use crate::files::generate::{MazeKind, Recipe, Share, max_rocks, rock_field};
use crate::model::maze::{Grid, Maze, Point, Position};
use crate::search::{Cost, Problem, Recording, Rules, Run, Search, Solver};

/// Every maze has this seed, so that each run of the benchmark times the same work.
const SEED: u64 = 1;

/// The names of the maze generators.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    MazeKind::ALL.into_iter().map(MazeKind::name)
}

/// A square maze from the generator `kind`, with `loops` percent of its dead ends opened.
pub fn generated(kind: &str, side: u32, loops: u8) -> Maze {
    let recipe = Recipe {
        kind: kind.parse().expect("the kind should name a generator"),
        width: side,
        height: side,
        seed: SEED,
        loops: Share::from_percent(loops),
        ..Recipe::default()
    };
    recipe.maze().expect("the size should be within limits")
}

/// A square Pathfinder board with `rocks` rocks, or with as many as fit.
pub fn board(side: u32, rocks: u32) -> Maze {
    let rocks = rocks.min(max_rocks(side, side));
    rock_field(side, side, rocks, SEED).expect("the size should be within limits")
}

/// The cost from each start, found as `mazescope solve` finds it.
pub fn costs(maze: &Maze, options: &str) -> Vec<Option<f64>> {
    Solver::new(maze, rules_for_grid(options, maze.grid()))
        .outcomes()
        .map(|outcome| Some(outcome.cost()?.to_f64()))
        .collect()
}

/// One problem of a [`ProblemSet`].
#[derive(Clone, Copy)]
pub struct StartAndGoal {
    pub start: Position,
    pub goal: Position,
}

/// A Moving AI map, with some of its problems.
pub struct ProblemSet {
    pub grid: Grid,
    pub problems: Vec<StartAndGoal>,
}

impl ProblemSet {
    /// Reads at most `max_problems` problems, evenly spread through the `.scen` file at `path`.
    pub fn sample(path: &Path, max_problems: usize) -> Self {
        let all = scenario::open(path).expect("the file should be a problem set");
        let map_path = all[0]
            .find_map(path)
            .expect("the map should lie beside its problem set");
        let map = format::open(map_path, &Default::default()).expect("the map should be readable");
        let grid = map.document.maze.grid().clone();
        let problems = all
            .iter()
            .step_by(all.len().div_ceil(max_problems))
            .filter(|problem| grid.is_open(problem.start) && grid.is_open(problem.goal))
            .map(|problem| StartAndGoal {
                start: problem.start,
                goal: problem.goal,
            })
            .collect();
        Self { grid, problems }
    }

    /// The cost of each problem, found on one thread as `mazescope scenarios` finds it.
    pub fn costs(&self, options: &str) -> Vec<Option<f64>> {
        let rules = rules_for_grid(options, &self.grid);
        let mut solver = Solver::new(self.maze_of(self.problems[0]), rules);
        let mut costs = Vec::new();
        for &problem in &self.problems {
            solver.retarget(self.maze_of(problem));
            costs.push(solver.solve(0).outcome.cost().map(Cost::to_f64));
        }
        costs
    }

    fn maze_of(&self, problem: StartAndGoal) -> Maze {
        let starts = vec![Point::unlabelled(problem.start)];
        let ends = vec![Point::unlabelled(problem.goal)];
        Maze::new(self.grid.clone(), starts, ends).expect("the points should be on open cells")
    }
}

/// Records the whole search from the first start, as a user of the library does.
pub fn recorded(maze: &Maze, options: &str) -> Recording {
    Search::new(maze, 0, rules_for_grid(options, maze.grid()).options())
        .expect("the options should suit the grid")
        .finish()
}

/// Records the whole search from the first start, as the screen does, and counts its steps.
pub fn steps(maze: &Maze, options: &str) -> u32 {
    Run::of(maze, 0, rules_for_grid(options, maze.grid())).steps()
}

/// The cost of the path that a recording found.
pub fn cost_of(recording: &Recording) -> Option<f64> {
    Some(recording.cost()?.to_f64())
}

/// A graph or a puzzle, read as the commands read it.
pub struct ReadProblem(Problem);

impl ReadProblem {
    /// Reads `text`, which may be in any format.
    pub fn new(text: &str) -> Self {
        let loaded = format::read_any(text.as_bytes(), &Default::default())
            .expect("the text should be readable");
        Self(loaded.document.maze)
    }

    /// The cost from the first start, found as `mazescope solve` finds it.
    pub fn cost(&self, options: &str) -> Option<f64> {
        let result = Solver::new(&self.0, self.rules(options)).solve(0);
        result.outcome.cost().map(Cost::to_f64)
    }

    /// Records the whole search from the first start, as the screen does, and counts its steps.
    pub fn recorded_steps(&self, options: &str) -> u32 {
        Run::of(&self.0, 0, self.rules(options)).steps()
    }

    fn rules(&self, options: &str) -> Rules {
        let rules = self.0.rules(parse_options(options));
        rules.expect("the options should suit the problem")
    }
}
