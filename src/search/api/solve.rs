//! Solving a maze from all its starts, with no record of the steps.

use std::collections::HashMap;

use crate::model::maze::{Maze, Path, Point};
use crate::search::choices::{Algorithm, OptionError};
use crate::search::cost::Cost;
use crate::search::options::Options;
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::rules::Rules;
use crate::search::solver::Solver;
use crate::search::way::Way;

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
    let mut ends: HashMap<Place, &Point> = HashMap::new();
    for end in maze.ends() {
        ends.entry(end.at.into()).or_insert(end);
    }
    let mut solver = Solver::new(maze, rules);
    let mut solutions = Vec::new();
    for (index, start) in maze.starts().iter().enumerate() {
        let result = solver.solve(index);
        let route = match result.outcome.into_result()? {
            Outcome::Found {
                end,
                way: Way::Moves(path),
                cost,
            } => ends.get(&end).map(|&end| Route {
                end: end.clone(),
                path,
                cost,
            }),
            _ => None,
        };
        solutions.push(Solution {
            start: start.clone(),
            route,
            algorithm: rules.algorithm,
            steps: result.steps,
        });
    }
    Ok(solutions)
}
