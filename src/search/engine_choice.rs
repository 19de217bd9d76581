//! The one place that decides which engine runs a search.

use super::choices::{StopOn, Ties};
use super::method::Repeat;
use super::problem::Problem;
use super::rules::Rules;
use crate::model::graph::Graph;
use crate::model::maze::Maze;

/// The quickest engine that can follow some rules on some problem.
pub enum EngineChoice<'a> {
    /// The fast engine, which can also record its steps.
    FastMaze(&'a Maze),
    /// The fast search of a graph. It records nothing, so a run uses the plain engine instead.
    FastGraph(&'a Graph),
    Plain,
}

impl<'a> EngineChoice<'a> {
    pub fn of(problem: &'a Problem, rules: Rules) -> Self {
        match problem {
            Problem::Maze(maze) if is_fast(rules) => Self::FastMaze(maze),
            Problem::Graph(graph) if suits_fast_graph(rules) => Self::FastGraph(graph),
            Problem::Maze(_) | Problem::Graph(_) => Self::Plain,
        }
    }
}

/// Whether the fast engine follows these rules: in a maze, with one entry for a cell, and with
/// ties broken by h or by age.
pub fn is_fast(rules: Rules) -> bool {
    rules.space_kind.has_cells()
        && matches!(
            rules.repeat(),
            Repeat::Drop | Repeat::Restack | Repeat::Relax
        )
        && matches!(rules.tie_rule(), Ties::LowerH | Ties::Oldest | Ties::Newest)
}

fn suits_fast_graph(rules: Rules) -> bool {
    rules.repeat() == Repeat::Relax
        && rules.tie_rule() != Ties::Path
        && rules.stop_on == StopOn::Taken
}
