//! The one place that decides which engine runs a search.
//!
//! The matches here list every algorithm, so a new one must say whether a fast engine follows it.

use super::choices::{Algorithm, StopOn, Ties};
use super::method::Repeat;
use super::problem::Problem;
use super::puzzle::Puzzle;
use super::rules::Rules;
use crate::model::graph::Graph;
use crate::model::maze::Maze;

/// The quickest engine that can follow some rules on some problem.
pub enum EngineChoice<'a> {
    /// The fast engine, which can also record its steps.
    FastMaze(&'a Maze),
    /// The fast search of a graph. It records nothing, so a run uses the plain engine instead.
    FastGraph(&'a Graph),
    /// The fast search of a puzzle, which records nothing either.
    FastPuzzle(&'a Puzzle),
    Plain,
}

impl<'a> EngineChoice<'a> {
    pub fn of(problem: &'a Problem, rules: Rules) -> Self {
        match problem {
            Problem::Maze(maze) if is_fast(rules) => Self::FastMaze(maze),
            Problem::Graph(graph) if suits_fast_graph(rules) => Self::FastGraph(graph),
            Problem::Puzzle(puzzle) if suits_fast_puzzle(rules) => Self::FastPuzzle(puzzle),
            Problem::Maze(_) | Problem::Graph(_) | Problem::Puzzle(_) => Self::Plain,
        }
    }
}

/// Whether the fast engine follows these rules: in a maze, with one entry for a cell, and with
/// ties broken by h or by age.
pub fn is_fast(rules: Rules) -> bool {
    let follows_algorithm = match rules.algorithm {
        Algorithm::Bfs
        | Algorithm::Dfs
        | Algorithm::Dijkstra
        | Algorithm::AStar
        | Algorithm::Greedy
        | Algorithm::Bidirectional
        | Algorithm::Jps => true,
        Algorithm::Iddfs | Algorithm::IdaStar | Algorithm::HillClimbing | Algorithm::Beam => false,
    };
    follows_algorithm
        && rules.space_kind.has_cells()
        && matches!(
            rules.repeat(),
            Repeat::Drop | Repeat::Restack | Repeat::Relax
        )
        && matches!(rules.tie_rule(), Ties::LowerH | Ties::Oldest | Ties::Newest)
}

/// Whether the fast search of a graph follows these rules.
fn suits_fast_graph(rules: Rules) -> bool {
    let follows_algorithm = match rules.algorithm {
        Algorithm::Dijkstra | Algorithm::AStar => true,
        Algorithm::Bfs
        | Algorithm::Dfs
        | Algorithm::Greedy
        | Algorithm::Bidirectional
        | Algorithm::Jps
        | Algorithm::Iddfs
        | Algorithm::IdaStar
        | Algorithm::HillClimbing
        | Algorithm::Beam => false,
    };
    follows_algorithm
        && rules.repeat() == Repeat::Relax
        && rules.tie_rule() != Ties::Path
        && rules.stop_on == StopOn::Taken
}

/// Whether the fast search of a puzzle follows these rules.
fn suits_fast_puzzle(rules: Rules) -> bool {
    let has_one_entry_per_state = matches!(
        rules.repeat(),
        Repeat::Drop | Repeat::Relax | Repeat::Reopen
    );
    match rules.algorithm {
        Algorithm::Bfs | Algorithm::Dijkstra | Algorithm::AStar | Algorithm::Greedy => {
            has_one_entry_per_state && !matches!(rules.tie_rule(), Ties::Name | Ties::Path)
        }
        Algorithm::Iddfs | Algorithm::IdaStar => true,
        Algorithm::Dfs
        | Algorithm::Bidirectional
        | Algorithm::Jps
        | Algorithm::HillClimbing
        | Algorithm::Beam => false,
    }
}
