//! Whether a search is sure to find a cheapest path, and if not, why.

use std::f64::consts::SQRT_2;

use crate::model::maze::Grid;
use crate::search::choices::{Heuristic, StopOn, Weight};
use crate::search::method::{Guarantee, Repeat};
use crate::search::options::Rules;
use crate::search::problem::Problem;
use crate::search::puzzle::{Puzzle, PuzzleKind};

impl Rules {
    /// A warning if w·h is known to be inadmissible, so that the cheapest path may be missed.
    pub fn overestimate_warning(self) -> Option<String> {
        if !self.method().uses_f() || self.heuristic == Heuristic::Zero || self.needs_audit() {
            return None;
        }
        if self.weight > Weight::ONE {
            let weight = self.weight;
            return Some(format!(
                "a heuristic weighted by {weight} is not admissible"
            ));
        }
        if !self.overestimates_diagonal_move() {
            return None;
        }
        let name = self.heuristic.title();
        let mut warning = format!("{name} distance is not admissible with diagonal moves");
        if let Some(cost) = self.diagonal_cost {
            warning += &format!(" that cost {cost}");
        }
        Some(warning)
    }

    /// Whether a named heuristic counts more for one diagonal move than the move costs.
    fn overestimates_diagonal_move(self) -> bool {
        if !self.diagonal {
            return false;
        }
        let cost = self.prices().diagonal.to_f64();
        match self.heuristic {
            Heuristic::Manhattan => cost < 2.0,
            Heuristic::Euclidean => self.diagonal_cost.is_some() && cost < SQRT_2,
            Heuristic::Octile | Heuristic::Chebyshev | Heuristic::Zero => false,
            Heuristic::Given | Heuristic::Formula => false,
        }
    }

    /// Whether the search relies on an h that only a [`HeuristicAudit`](crate::search::HeuristicAudit)
    /// can show to be admissible.
    pub fn needs_audit(self) -> bool {
        let is_users_own = match self.heuristic {
            Heuristic::Formula => true,
            Heuristic::Given => !self.space_kind.has_built_in_h(),
            _ => false,
        };
        self.method().uses_f() && is_users_own
    }

    /// Whether every move that these rules allow on `grid` costs the same.
    pub(super) fn has_equal_moves_in(self, grid: &Grid) -> bool {
        let prices = self.prices();
        grid.is_uniform() && (!self.diagonal || prices.diagonal == prices.straight)
    }

    /// Whether every move that these rules allow in `problem` costs the same.
    pub fn has_equal_moves(self, problem: &Problem) -> bool {
        match problem {
            Problem::Maze(maze) => self.has_equal_moves_in(maze.grid()),
            Problem::Graph(graph) => graph.has_equal_costs(),
            Problem::Puzzle(puzzle) => self.has_equal_moves_on(puzzle),
        }
    }

    pub(super) fn has_equal_moves_on(self, puzzle: &Puzzle) -> bool {
        match puzzle.kind() {
            PuzzleKind::Tiles(_) => true,
            PuzzleKind::Rules(rules) => rules.has_equal_costs(),
            PuzzleKind::Tour(tour) => self.has_equal_moves_in(tour.maze().grid()),
        }
    }

    /// What the algorithm promises of its path, before the other options are considered.
    pub const fn guarantee(self) -> Guarantee {
        match self.depth_limit {
            Some(_) => {
                Guarantee::Nothing("a depth-limited search keeps the first path within its limit")
            }
            None => self.method().guarantee,
        }
    }

    /// Why a path found may not be a cheapest one, as far as can be told without an audit of h.
    pub fn caveat(self, problem: &Problem) -> Option<String> {
        match self.guarantee() {
            Guarantee::Nothing(reason) => Some(reason.into()),
            Guarantee::FewestMoves => self.fewest_moves_caveat(problem),
            Guarantee::Cheapest => self.cheapest_path_caveat(problem),
        }
    }

    /// Whether every path found is sure to be a cheapest one, with no need for an audit.
    pub fn is_optimal_on(self, problem: &Problem) -> bool {
        !self.needs_audit() && self.caveat(problem).is_none()
    }

    /// Why the path with the fewest moves may not be the cheapest.
    fn fewest_moves_caveat(self, problem: &Problem) -> Option<String> {
        if self.has_equal_moves(problem) {
            return None;
        }
        let what_it_counts = match problem {
            Problem::Maze(maze) if maze.grid().is_uniform() => {
                "moves, and a diagonal one costs more"
            }
            Problem::Maze(_) => "moves and ignores terrain",
            Problem::Graph(_) => "edges and ignores their costs",
            Problem::Puzzle(_) => "moves and ignores their costs",
        };
        Some(format!(
            "{} counts {what_it_counts}",
            self.algorithm.title()
        ))
    }

    /// Which option, if any, breaks the guarantee of an algorithm that ranks by cost.
    fn cheapest_path_caveat(self, problem: &Problem) -> Option<String> {
        if let Some(warning) = self.overestimate_warning() {
            return Some(warning);
        }
        if self.stop_on == StopOn::Added {
            return Some("it stops when an end is added, before cheaper ways are ruled out".into());
        }
        if self.may_drop_cheaper_path(problem) {
            return Some(format!(
                "it keeps the first way to each {}, though a later one may be cheaper",
                self.place_noun()
            ));
        }
        None
    }

    /// Whether a cheaper path to a place in the frontier can be found later, and be dropped.
    fn may_drop_cheaper_path(self, problem: &Problem) -> bool {
        if self.repeat() != Repeat::Drop {
            return false;
        }
        if self.method().uses_h() {
            return true;
        }
        // Dijkstra's first path to a place is the cheapest if all moves into it cost the same.
        match problem {
            Problem::Maze(_) => self.diagonal,
            Problem::Graph(_) | Problem::Puzzle(_) => !self.has_equal_moves(problem),
        }
    }
}
