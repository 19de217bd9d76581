//! Picks the search of a graph when no algorithm is chosen, so that it finds a cheapest path.
//!
//! | The graph's h | The search |
//! |---|---|
//! | There is none | Dijkstra, or BFS if all edges cost the same |
//! | Admissible and consistent | A* |
//! | Admissible only | A* with reopening, or Dijkstra if reopening would take too long |
//! | Not admissible | Dijkstra |
//!
//! What the user did choose always holds. A weight or a heuristic asks for A*, and a course or a
//! rule for repeats decides about reopening.

use super::refusals;
use super::reopening::reopening_ends_soon;
use crate::model::graph::Graph;
use crate::search::audit::HeuristicAudit;
use crate::search::choices::{Algorithm, Heuristic, OptionError, Repeats, SpaceKind};
use crate::search::options::{Options, Rules};
use crate::search::problem::Problem;

/// The rules that some options come to, and why they are not A*'s if that was to be expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenSearch {
    pub rules: Rules,
    /// What is wrong with the graph's h, if Dijkstra runs in place of A* for that reason.
    pub rejected_h: Option<HeuristicAudit>,
}

impl From<Rules> for ChosenSearch {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            rejected_h: None,
        }
    }
}

impl ChosenSearch {
    /// Fills in the defaults for `graph`, or says why the options cannot run on it.
    ///
    /// With no algorithm chosen this looks at every edge, and for a flawed h it searches the whole
    /// graph. So it is not for code that runs at every frame.
    pub fn for_graph(options: Options, graph: &Graph) -> Result<Self, OptionError> {
        let trusting = Rules::for_graph_trusting_h(options, graph)?;
        if options.algorithm.is_some() || HeuristicAudit::is_surely_flawless(graph, trusting) {
            return Ok(trusting.into());
        }
        let audit = HeuristicAudit::of(&graph.into(), trusting);
        if audit.overestimate.is_none() {
            if options.repeats.is_some() || options.course.is_some() {
                return Ok(trusting.into());
            }
            if reopening_ends_soon(&trusting.with_chosen_h(graph), trusting.weight) {
                let reopening = Rules {
                    repeats: Repeats::Reopen,
                    ..trusting
                };
                return Ok(reopening.into());
            }
        }
        if asks_for_a_star(options, graph) {
            return Ok(trusting.into());
        }
        Ok(Self {
            rules: Rules::unchecked(SpaceKind::Graph, options, Algorithm::Dijkstra),
            rejected_h: Some(audit),
        })
    }
}

impl Problem {
    /// As [`Self::rules`], and also tells whether the default search had to do without h.
    pub fn choose_search(&self, options: Options) -> Result<ChosenSearch, OptionError> {
        match self {
            Self::Maze(maze) => Rules::for_maze(options, maze).map(ChosenSearch::from),
            Self::Graph(graph) => ChosenSearch::for_graph(options, graph),
            Self::Puzzle(puzzle) => Rules::for_puzzle(options, puzzle).map(ChosenSearch::from),
        }
    }
}

impl Rules {
    /// Fills in the defaults for `graph` with no audit: if there is an h, the default is plain A*.
    pub fn for_graph_trusting_h(options: Options, graph: &Graph) -> Result<Self, OptionError> {
        let options = options.with_heuristic_among(&graph.h_names())?;
        let default_algorithm = if graph.has_h() && options.heuristic != Some(Heuristic::Zero) {
            Algorithm::AStar
        } else if graph.has_equal_costs() {
            Algorithm::Bfs
        } else {
            Algorithm::Dijkstra
        };
        let algorithm = options.algorithm.unwrap_or(default_algorithm);
        let rules = Self::unchecked(SpaceKind::Graph, options, algorithm);
        refusals::check_on_graph(rules, options, graph)?;
        Ok(rules)
    }
}

/// Whether the user has chosen something that Dijkstra would ignore: a weight, a heuristic, or the
/// formula that gave a maze's junctions their h.
fn asks_for_a_star(options: Options, graph: &Graph) -> bool {
    options.weight.is_some() || options.heuristic.is_some() || graph.h_formula.is_some()
}
