//! The internals that the benchmark times. Not part of the stable API.

mod screen;

use std::path::Path;

pub use screen::Screen;

use crate::files::format::scenario;
use crate::files::generate::{MazeKind, Recipe, Share, max_rocks, rock_field};

use crate::model::maze::{Grid, Maze, Point, Position};
use crate::search::{Cost, Options, Problem, Recording, Rules, Run, Search, Solver};

fn rules(options: &str, grid: &Grid) -> Rules {
    options
        .parse()
        .and_then(|options: Options| Rules::for_grid(options, grid))
        .expect("the options suit the grid")
}

/// The names of the generators.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    MazeKind::ALL.into_iter().map(MazeKind::name)
}

/// A square maze with `loops` percent of its dead ends opened.
pub fn generated(kind: &str, side: u32, loops: u8) -> Maze {
    let (kind, loops) = (
        kind.parse().expect("a known kind"),
        Share::from_percent(loops),
    );
    Recipe {
        kind,
        width: side,
        height: side,
        seed: 1,
        loops,
        ..Recipe::default()
    }
    .maze()
    .expect("a size within limits")
}

/// A square Pathfinder board with `rocks`, or with as many as fit.
pub fn board(side: u32, rocks: u32) -> Maze {
    rock_field(side, side, rocks.min(max_rocks(side, side)), 1).expect("a size within limits")
}

/// The cost from each start, found as `mazescope solve` finds it.
pub fn costs(maze: &Maze, options: &str) -> Vec<Option<f64>> {
    Solver::new(maze, rules(options, maze.grid()))
        .outcomes()
        .map(|outcome| Some(outcome.cost()?.to_f64()))
        .collect()
}

/// A Moving AI map, with the start and goal of some of its problems.
pub struct ProblemSet {
    pub grid: Grid,
    pub problems: Vec<(Position, Position)>,
}

impl ProblemSet {
    /// At most `most` problems, evenly spread through the `.scen` file.
    pub fn sample(path: &Path, most: usize) -> Self {
        let all = scenario::open(path).expect("a problem set");
        let map = all[0].find_map(path).expect("a map beside the problem set");
        let grid = crate::files::format::open(map, &Default::default())
            .expect("a map")
            .document
            .maze
            .grid()
            .clone();
        let sampled = all
            .iter()
            .step_by(all.len().div_ceil(most))
            .map(|problem| (problem.start, problem.goal));
        Self {
            problems: sampled
                .filter(|&(start, goal)| grid.is_open(start) && grid.is_open(goal))
                .collect(),
            grid,
        }
    }

    /// The cost of each problem, found on one thread as `mazescope scenarios` finds it.
    pub fn costs(&self, options: &str) -> Vec<Option<f64>> {
        let maze_of = |&(start, goal): &(Position, Position)| {
            let starts = vec![Point::unlabelled(start)];
            let ends = vec![Point::unlabelled(goal)];
            Maze::new(self.grid.clone(), starts, ends).expect("points on open cells")
        };
        let mut solver = Solver::new(maze_of(&self.problems[0]), rules(options, &self.grid));
        let mut costs = Vec::new();
        for problem in &self.problems {
            solver.retarget(maze_of(problem));
            costs.push(solver.solve(0).outcome.cost().map(Cost::to_f64));
        }
        costs
    }
}

/// The whole search from the first start.
pub fn recorded(maze: &Maze, options: &str) -> Recording {
    Search::new(maze, 0, rules(options, maze.grid()).options())
        .expect("the options suit the grid")
        .finish()
}

/// How many steps the search from the first start makes, all kept as the screen keeps them.
pub fn steps(maze: &Maze, options: &str) -> u32 {
    Run::of(maze, 0, rules(options, maze.grid())).steps()
}

/// The cost of the path that a recording found.
pub fn cost_of(recording: &Recording) -> Option<f64> {
    Some(recording.cost()?.to_f64())
}

/// A graph, read as the commands read it.
pub struct ReadGraph(Problem);

impl ReadGraph {
    pub fn new(text: &str) -> Self {
        Self(
            crate::files::format::read_any(text.as_bytes(), &Default::default())
                .expect("a graph")
                .document
                .maze,
        )
    }

    /// The cost from its start, found as `mazescope solve` finds it.
    pub fn cost(&self, options: &str) -> Option<f64> {
        let rules = options
            .parse()
            .and_then(|options| self.0.rules(options))
            .expect("the options suit a graph");
        Some(
            Solver::new(&self.0, rules)
                .solve(0)
                .outcome
                .cost()?
                .to_f64(),
        )
    }
}
