//! Whether a search is sure to find a cheapest path, and if not, why.

use super::Rules;
use crate::model::maze::Grid;
use crate::search::choices::{Heuristic, StopOn, Weight};
use crate::search::method::{Guarantee, Repeat};
use crate::search::problem::Problem;

impl Rules {
    /// What to tell a user whose w·h can be more than the true cost left, so that the cheapest path may be missed.
    pub fn overestimate_warning(self) -> Option<String> {
        let diagonal = self.prices().diagonal.to_f64();
        let is_too_long = match self.heuristic {
            _ if !self.method().uses_f() => return None,
            Heuristic::Zero | Heuristic::Given | Heuristic::Formula => return None,
            _ if self.weight > Weight::ONE => {
                return Some(format!(
                    "a heuristic weighted by {} is not admissible",
                    self.weight
                ));
            }
            Heuristic::Manhattan => diagonal < 2.0,
            Heuristic::Euclidean => {
                self.diagonal_cost.is_some() && diagonal < std::f64::consts::SQRT_2
            }
            Heuristic::Octile | Heuristic::Chebyshev => false,
        };
        let cost = self
            .diagonal_cost
            .map(|cost| format!(" that cost {cost}"))
            .unwrap_or_default();
        (self.diagonal && is_too_long).then(|| {
            format!(
                "{} distance is not admissible with diagonal moves{cost}",
                self.heuristic.title()
            )
        })
    }

    /// Whether the search counts on an h of which only an [`Audit`](crate::search::Audit) can tell if it is admissible.
    pub fn needs_audit(self) -> bool {
        self.method().uses_f() && matches!(self.heuristic, Heuristic::Given | Heuristic::Formula)
    }

    pub(super) fn has_equal_moves_in(self, grid: &Grid) -> bool {
        grid.is_uniform() && (!self.diagonal || self.prices().diagonal == self.prices().straight)
    }

    pub fn has_equal_moves(self, problem: &Problem) -> bool {
        match problem {
            Problem::Maze(maze) => self.has_equal_moves_in(maze.grid()),
            Problem::Graph(graph) => graph.has_equal_costs(),
        }
    }

    /// Whether a cheaper way to a place that is waiting can be lost, though the algorithm ranks by cost.
    fn drops_cheaper_ways(self, problem: &Problem) -> bool {
        // Dijkstra is safe where a place costs the same from each side.
        let sides_differ = || {
            problem
                .graph()
                .map_or(self.diagonal, |graph| !graph.has_equal_costs())
        };
        self.repeat() == Repeat::Drop && (self.method().uses_h() || sides_differ())
    }

    pub const fn guarantee(self) -> Guarantee {
        match self.depth_limit {
            Some(_) => {
                Guarantee::Nothing("a depth-limited search keeps the first path within its limit")
            }
            None => self.method().guarantee,
        }
    }

    /// Why a path found may not be a cheapest one, as far as that can be told without an audit of h.
    pub fn caveat(self, problem: &Problem) -> Option<String> {
        let counted = || match problem {
            Problem::Maze(maze) if maze.grid().is_uniform() => {
                "moves, and a diagonal one costs more"
            }
            Problem::Maze(_) => "moves and ignores terrain",
            Problem::Graph(_) => "edges and ignores their costs",
        };
        match (self.guarantee(), self.overestimate_warning()) {
            (Guarantee::Nothing(reason), _) => Some(reason.into()),
            (Guarantee::FewestMoves, _) if self.has_equal_moves(problem) => None,
            (Guarantee::FewestMoves, _) => {
                Some(format!("{} counts {}", self.method().title, counted()))
            }
            (Guarantee::Cheapest, Some(warning)) => Some(warning),
            (Guarantee::Cheapest, None) if self.stop_on == StopOn::Added => {
                Some("it stops when an end is added, before cheaper ways are ruled out".into())
            }
            (Guarantee::Cheapest, None) => self.drops_cheaper_ways(problem).then(|| {
                format!(
                    "it keeps the first way to each {}, though a later one may be cheaper",
                    self.noun()
                )
            }),
        }
    }

    /// Whether every path found is sure to be a cheapest one, with no audit to tell.
    pub fn is_optimal_on(self, problem: &Problem) -> bool {
        !self.needs_audit() && self.caveat(problem).is_none()
    }
}
