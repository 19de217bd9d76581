//! Picks the search of a puzzle when no algorithm is chosen, and checks that a search can run on it.
//!
//! The default finds a cheapest path. For tiles and tours it is A*, as their heuristics are
//! consistent. A puzzle by rules gets BFS or Dijkstra, because its h cannot be trusted unseen.

use super::refusals;
use crate::search::choices::{Algorithm, OptionError};
use crate::search::options::{Options, Rules};
use crate::search::outcome::LimitReached;
use crate::search::puzzle::{Puzzle, PuzzleKind};

impl Rules {
    /// Fills in the defaults for `puzzle`, or says why the options cannot run on it.
    pub fn for_puzzle(options: Options, puzzle: &Puzzle) -> Result<Self, OptionError> {
        let PuzzleKind::Rules(_) = puzzle.kind() else {
            return Self::for_puzzle_trusting_h(options, puzzle);
        };
        // Whoever chooses a weight or a heuristic wants a search that uses them.
        if options.weight.is_some() || options.heuristic.is_some() {
            return Self::for_puzzle_trusting_h(options, puzzle);
        }
        Self::for_puzzle_by(options, puzzle, uninformed_algorithm(puzzle))
    }

    /// As [`Self::for_puzzle`], but any puzzle that has an h gets A* by default.
    pub fn for_puzzle_trusting_h(options: Options, puzzle: &Puzzle) -> Result<Self, OptionError> {
        let default_algorithm = if puzzle.has_h() {
            Algorithm::AStar
        } else {
            uninformed_algorithm(puzzle)
        };
        Self::for_puzzle_by(options, puzzle, default_algorithm)
    }

    fn for_puzzle_by(
        options: Options,
        puzzle: &Puzzle,
        default_algorithm: Algorithm,
    ) -> Result<Self, OptionError> {
        let options = options.with_heuristic_among(&puzzle.heuristic_names())?;
        let algorithm = options.algorithm.unwrap_or(default_algorithm);
        let rules = Self::unchecked(puzzle.space_kind(), options, algorithm);
        refusals::check_on_states(rules, options)?;
        match puzzle.kind() {
            PuzzleKind::Tiles(_) => {}
            PuzzleKind::Tour(tour) => tour.check_size(rules)?,
            // A search finds the mistakes in later states, as it adds them.
            PuzzleKind::Rules(_) => {
                if let Some(start) = puzzle.state(puzzle.starts()[0].place) {
                    let appraisal = puzzle.moves(rules).appraise(&start);
                    appraisal.map_err(LimitReached::Mistake)?;
                }
            }
        }
        Ok(rules)
    }
}

fn uninformed_algorithm(puzzle: &Puzzle) -> Algorithm {
    if Rules::maze_defaults(Algorithm::Bfs).has_equal_moves_on(puzzle) {
        Algorithm::Bfs
    } else {
        Algorithm::Dijkstra
    }
}
