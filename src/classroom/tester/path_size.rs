//! The size of a path in each unit that a program may print, and of a best path.

use super::convention::LengthUnit;
use crate::classroom::homework::Figure;
use crate::search::{Algorithm, Cost, Guarantee, Place, Problem, Rules, Solver};

/// A program may round √2 to 1.41, which changes a cost by less than this share.
const DIAGONAL_ROUNDING: f64 = 0.004;
pub const COST_TOLERANCE: f64 = 1e-4;

/// The size of a path, in every unit.
#[derive(Clone, Copy)]
pub struct PathSize {
    pub cost: f64,
    pub moves: usize,
    /// What the terrain under the start costs.
    pub start_cost: f64,
}

impl PathSize {
    /// The size of `path`, unless it has a move that cannot be made.
    pub fn of(path: &[Place], problem: &Problem, rules: Rules) -> Option<Self> {
        let mut cost = Cost::ZERO;
        for pair in path.windows(2) {
            cost = cost + move_cost(pair[0], pair[1], problem, rules)?;
        }
        Some(Self {
            cost: cost.to_f64(),
            moves: path.len().checked_sub(1)?,
            start_cost: terrain_cost(*path.first()?, problem),
        })
    }

    /// The size of a best path from a start, by what `rules` promise.
    pub fn best(problem: &Problem, start: usize, rules: Rules) -> Option<Self> {
        let outcome = Solver::new(problem, best_rules(rules)).solve(start).outcome;
        Some(Self {
            cost: outcome.cost()?.to_f64(),
            moves: outcome.way()?.moves(),
            start_cost: terrain_cost(problem.start(start).place(), problem),
        })
    }

    pub fn in_unit(self, unit: LengthUnit) -> f64 {
        match unit {
            LengthUnit::Cost => self.cost,
            LengthUnit::Moves => self.moves as f64,
            LengthUnit::Places => (self.moves + 1) as f64,
            LengthUnit::CostWithStart => self.cost + self.start_cost,
            LengthUnit::TenfoldCost => 10.0 * self.cost,
        }
    }

    /// Whether `number` is this size in `unit`, as closely as a program computes it.
    pub fn is(self, number: Figure, unit: LengthUnit, rules: Rules) -> bool {
        let expected = self.in_unit(unit);
        let has_roots = rules.diagonal && rules.diagonal_cost.is_none() && expected.fract() != 0.0;
        let tolerance = if has_roots {
            DIAGONAL_ROUNDING * expected
        } else {
            COST_TOLERANCE
        };
        number.is_near(expected) || (number.value - expected).abs() <= tolerance
    }
}

/// Rules that find a best path, by the measure that `rules` promise.
pub fn best_rules(rules: Rules) -> Rules {
    let optimal = rules.optimal();
    match rules.guarantee() {
        Guarantee::FewestMoves => {
            Rules::unchecked(rules.space_kind, optimal.options(), Algorithm::Bfs)
        }
        Guarantee::Cheapest | Guarantee::Nothing(_) => optimal,
    }
}

fn terrain_cost(place: Place, problem: &Problem) -> f64 {
    let terrain = problem
        .maze()
        .zip(place.as_cell())
        .and_then(|(maze, at)| maze.grid().get(at));
    terrain.map_or(0.0, f64::from)
}

fn move_cost(from: Place, to: Place, problem: &Problem, rules: Rules) -> Option<Cost> {
    match problem {
        Problem::Maze(maze) => {
            let grid = maze.grid();
            let from = from.as_cell().filter(|&at| grid.contains(at))?;
            let to = to.as_cell().filter(|&at| grid.contains(at))?;
            let (direction, _) = from.towards(to)?;
            let is_allowed = (rules.diagonal || !direction.is_diagonal())
                && rules.walk(grid, from, direction) == Some(to);
            if !is_allowed {
                return None;
            }
            Some(rules.prices().of_move(direction, grid.get(to)?))
        }
        Problem::Graph(graph) => graph.cost(from.as_node()?, to.as_node()?).map(Cost::from),
        Problem::Puzzle(_) => None,
    }
}
