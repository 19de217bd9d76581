//! Answers without the steps.

use std::collections::HashMap;

use super::choices::{Algorithm, OptionError};
use super::cost::Cost;
use super::fast;
use super::fast::distances::Distances;
use super::fast::engine::Engine;
use super::fast::log::{Log, Watcher};
use super::options::Options;
use super::outcome::Outcome;
use super::problem::Problem;
use super::rules::Rules;
use super::run::{Run, Runner};
use super::space::{GraphSpace, Place};
use super::way::Way;
use crate::model::maze::{Grid, Maze, Path, Point, Position};

/// Steps that take about a millisecond.
const PIECE: u32 = 1 << 15;

/// What the search from one start found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Where it began.
    pub start: Point,
    /// The way out, if there is one.
    pub route: Option<Route>,
    /// The algorithm that ran.
    pub algorithm: Algorithm,
    /// How many cells it took from the frontier.
    pub steps: u32,
}

/// A way from a start to an end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The end that was reached.
    pub end: Point,
    /// The moves.
    pub path: Path,
    /// What the moves cost together.
    pub cost: Cost,
}

/// Searches from each start in turn, in label order.
///
/// ```
/// use mazescope::{Algorithm, Grid, Maze, Point};
///
/// let grid = Grid::new(2, 2, &[1, 0, 1, 1])?;
/// let maze = Maze::new(grid, vec![Point::new(0, 0, "A")], vec![Point::new(1, 1, "X")])?;
/// let solutions = mazescope::solve(&maze, Algorithm::AStar.into())?;
/// assert_eq!(solutions[0].route.as_ref().unwrap().path.to_string(), "1D1R");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the options cannot run on this maze, as jump point search cannot on terrain, or a search gives up.
pub fn solve(maze: &Maze, options: Options) -> Result<Vec<Solution>, OptionError> {
    let rules = Rules::for_maze(options, maze)?;
    let ends: HashMap<Position, &Point> =
        maze.ends().iter().rev().map(|end| (end.at, end)).collect();
    let solution = |(start, (outcome, steps)): (&Point, (Outcome, u32))| {
        let route = match outcome {
            Outcome::Found {
                end,
                way: Way::Moves(path),
                cost,
            } => ends.get(&end.cell()).map(|&end| Route {
                end: end.clone(),
                path,
                cost,
            }),
            Outcome::Found { .. } | Outcome::NoWayOut => None,
            Outcome::GaveUp(stopped) => return Err(stopped.into()),
        };
        Ok(Solution {
            start: start.clone(),
            route,
            algorithm: rules.algorithm,
            steps,
        })
    };
    maze.starts()
        .iter()
        .zip(each_start(maze, rules))
        .map(solution)
        .collect()
}

/// The same outcomes as [`solve`] without the step counts, which lets BFS serve all starts with one search.
pub fn routes(
    problem: impl Into<Problem>,
    rules: Rules,
) -> Box<dyn Iterator<Item = Outcome> + Send> {
    match problem.into() {
        Problem::Maze(maze) if shares_one_search(&maze, rules) => {
            let distances = Distances::as_far_as_starts(&maze, rules);
            Box::new(start_cells(&maze).map(move |start| distances.outcome_from(start)))
        }
        problem => Box::new(each_start(problem, rules).map(|(outcome, _)| outcome)),
    }
}

/// The outcome and the steps from the start with index `start`.
pub fn route(problem: &Problem, start: usize, rules: Rules) -> (Outcome, u32) {
    match problem {
        Problem::Maze(maze) if fast::follows(rules) => {
            unwatched(maze, maze.starts()[start].at, rules)
        }
        Problem::Graph(graph) if fast::graph::follows(rules) => {
            fast::graph::solve(&GraphSpace::new(graph, start, rules))
        }
        _ => {
            let run = Run::of(problem, start, rules);
            (
                run.outcome().cloned().unwrap_or(Outcome::NoWayOut),
                run.steps(),
            )
        }
    }
}

/// As [`routes`], for a job: each item is a short piece of the work, and those that end a search hold its outcome.
pub fn routes_in_pieces(
    problem: impl Into<Problem>,
    rules: Rules,
) -> impl Iterator<Item = Option<Outcome>> + Send {
    let problem = problem.into();
    let (mut distances, mut solver, mut runner, mut is_under_way, mut index) =
        (None, None, None, false, 0);
    std::iter::from_fn(move || {
        let start = (index < problem.start_count()).then(|| problem.start(index).place())?;
        let outcome = match &problem {
            Problem::Maze(maze) if shares_one_search(maze, rules) => Some(
                distances
                    .get_or_insert_with(|| Distances::as_far_as_starts(maze, rules))
                    .outcome_from(start.cell()),
            ),
            Problem::Maze(maze) if fast::follows(rules) => {
                let solver = solver.get_or_insert_with(|| Solver::aimed_at_ends(maze, rules));
                if !is_under_way {
                    solver.engine.begin(start.cell());
                }
                solver.advance()
            }
            _ => {
                runner
                    .get_or_insert_with(|| Runner::new(&problem, index, rules))
                    .advance();
                runner
                    .take_if(|runner| runner.run().is_complete())
                    .and_then(|runner| runner.run().outcome().cloned())
            }
        };
        is_under_way = outcome.is_none();
        index += usize::from(outcome.is_some());
        Some(outcome)
    })
}

/// A search from any place, by rules that the fast engine follows, for a job: each item is a short piece of the
/// work, and the last holds the outcome.
pub fn route_in_pieces(
    problem: impl Into<Problem>,
    start: Place,
    rules: Rules,
) -> impl Iterator<Item = Option<Outcome>> + Send {
    let (problem, mut engine, mut is_over) = (problem.into(), None, false);
    std::iter::from_fn(move || {
        let outcome = match &problem {
            _ if is_over => return None,
            Problem::Maze(maze) => {
                let engine = engine.get_or_insert_with(|| begun(maze, start.cell(), rules));
                engine.advance(PIECE, &mut ());
                engine.outcome()
            }
            Problem::Graph(graph) => Some(
                route(
                    &Problem::Graph(graph.clone().with_points(&[start.node()], &[])),
                    0,
                    rules,
                )
                .0,
            ),
        };
        is_over = outcome.is_some();
        Some(outcome)
    })
}

fn shares_one_search(maze: &Maze, rules: Rules) -> bool {
    let breadth_first = rules.algorithm == Algorithm::Bfs
        || rules.algorithm == Algorithm::Dijkstra && maze.grid().is_uniform() && !rules.diagonal;
    breadth_first && fast::follows(rules) && maze.starts().len() > 2
}

/// As [`route`], from each start in turn.
pub fn each_start(
    problem: impl Into<Problem>,
    rules: Rules,
) -> Box<dyn Iterator<Item = (Outcome, u32)> + Send> {
    match problem.into() {
        Problem::Maze(maze) if fast::follows(rules) && maze.starts().len() > 1 => {
            let mut solver = Solver::aimed_at_ends(&maze, rules);
            Box::new(start_cells(&maze).map(move |start| solver.solve(start)))
        }
        problem => {
            Box::new((0..problem.start_count()).map(move |start| route(&problem, start, rules)))
        }
    }
}

/// What a search found, and how much it did.
pub struct Effort {
    pub outcome: Outcome,
    pub steps: u32,
    pub peak_frontier: usize,
}

/// The effort of the search from the start with any index. The searches share what it takes to set them up.
pub fn efforts(problem: &Problem, rules: Rules) -> impl FnMut(usize) -> Effort {
    let mut solver = problem
        .maze()
        .filter(|_| fast::follows(rules))
        .map(|maze| Solver::aimed_at_ends(maze, rules));
    move |start| match &mut solver {
        Some(solver) => solver.measure(problem.start(start).place().cell()),
        None => {
            let run = Run::of(problem, start, rules);
            let outcome = run.outcome().cloned().unwrap_or(Outcome::NoWayOut);
            Effort {
                outcome,
                steps: run.steps(),
                peak_frontier: run.peak_frontier(),
            }
        }
    }
}

fn start_cells(maze: &Maze) -> std::vec::IntoIter<Position> {
    maze.starts()
        .iter()
        .map(|start| start.at)
        .collect::<Vec<_>>()
        .into_iter()
}

/// A lone search clears nothing, so nothing need watch it.
fn begun(maze: &Maze, start: Position, rules: Rules) -> Engine<()> {
    let mut engine = Engine::new(maze.grid(), rules);
    engine.aim(maze.ends().iter().map(|end| end.at));
    engine.begin(start);
    engine
}

fn unwatched(maze: &Maze, start: Position, rules: Rules) -> (Outcome, u32) {
    finish(&mut begun(maze, start, rules), &mut ())
}

fn finish<W: Watcher>(engine: &mut Engine<W>, watcher: &mut W) -> (Outcome, u32) {
    engine.advance(u32::MAX, watcher);
    (
        engine.outcome().unwrap_or(Outcome::NoWayOut),
        engine.steps(),
    )
}

/// Many searches on one grid, by rules that the fast engine follows. Each clears only the cells that it touched.
pub struct Solver {
    engine: Engine<Log>,
    log: Log,
}

impl Solver {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        Self {
            engine: Engine::new(grid, rules),
            log: Log::default(),
        }
    }

    /// The outcome of one search from `start`, any open cell, to the ends of `maze`.
    #[cfg(test)]
    pub fn once(maze: &Maze, start: Position, rules: Rules) -> Outcome {
        unwatched(maze, start, rules).0
    }

    /// Sets the ends for the searches that follow: open cells, at least one.
    pub fn aim(&mut self, ends: impl Iterator<Item = Position> + Clone) {
        self.engine.aim(ends);
    }

    /// The outcome and the steps of a search from `start`, an open cell.
    pub fn solve(&mut self, start: Position) -> (Outcome, u32) {
        self.engine.begin(start);
        let result = finish(&mut self.engine, &mut self.log);
        self.clear();
        result
    }

    fn measure(&mut self, start: Position) -> Effort {
        let roots = self.engine.begin(start);
        let (outcome, steps) = finish(&mut self.engine, &mut self.log);
        let peak_frontier = self.log.peak_frontier(roots);
        self.clear();
        Effort {
            outcome,
            steps,
            peak_frontier,
        }
    }

    fn aimed_at_ends(maze: &Maze, rules: Rules) -> Self {
        let mut solver = Self::new(maze.grid(), rules);
        solver.aim(maze.ends().iter().map(|end| end.at));
        solver
    }

    /// Runs a piece of the search that has been begun, and gives its outcome if that ends it.
    fn advance(&mut self) -> Option<Outcome> {
        self.engine.advance(PIECE, &mut self.log);
        self.engine.outcome().inspect(|_| self.clear())
    }

    fn clear(&mut self) {
        self.engine
            .forget(self.log.taken.iter().map(|taken| taken.number()));
        self.log.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::maze::FLOOR;

    #[test]
    fn searches_in_pieces_find_what_whole_ones_do() {
        let starts = vec![
            Point::new(0, 0, "A"),
            Point::new(240, 3, "B"),
            Point::new(9, 200, "C"),
        ];
        let maze = Maze::new(
            Grid::filled(250, 250, FLOOR).unwrap(),
            starts,
            vec![Point::new(249, 249, "X")],
        )
        .unwrap();
        for algorithm in [
            Algorithm::Bfs,
            Algorithm::Dfs,
            Algorithm::AStar,
            Algorithm::Bidirectional,
        ] {
            let rules = Rules::plain(algorithm);
            assert!(
                routes_in_pieces(maze.clone(), rules)
                    .flatten()
                    .eq(routes(&maze, rules)),
                "{algorithm}"
            );
        }
        let (rules, start) = (Rules::plain(Algorithm::Bfs), Position::new(0, 0));
        let pieces: Vec<_> = route_in_pieces(&maze, start.into(), rules).collect();
        assert_eq!(pieces, [None, Some(Solver::once(&maze, start, rules))]);
    }
}
