//! Picks the engine for a search of a puzzle, runs it, and turns its packed path into an outcome.

use super::best_first::BestFirst;
use super::breadth_first::BreadthFirst;
use super::deepening::Deepening;
use super::engine::{PuzzleEngine, SearchEnd};
use crate::search::method::Priority;
use crate::search::outcome::{LimitReached, Outcome};
use crate::search::place::Place;
use crate::search::puzzle::{MoveGenerator, Puzzle, PuzzleKind, TileMoves};
use crate::search::rules::Rules;
use crate::search::space::{PuzzleSpace, Space};

/// A search of a puzzle that keeps no record.
pub struct PuzzleSearch {
    engine: Box<dyn PuzzleEngine>,
    puzzle: Puzzle,
    start: Place,
    rules: Rules,
    steps: u32,
}

impl PuzzleSearch {
    /// A search at step 0 by rules that `EngineChoice` allows, if `start` is a sound state.
    pub fn new(puzzle: &Puzzle, start: Place, rules: Rules) -> Option<Self> {
        let state = puzzle.state(start)?;
        let engine = match puzzle.kind() {
            // The engines are compiled a second time for these, the standard benchmark of searches.
            PuzzleKind::Tiles(tiles) if state.len() == 1 => {
                let heuristic = puzzle.heuristic_in_use(rules);
                let moves = TileMoves::<1>::new(tiles, rules.order.moves(), heuristic);
                engine_for(puzzle, Box::new(moves), &state, rules)
            }
            PuzzleKind::Tiles(_) | PuzzleKind::Rules(_) | PuzzleKind::Tour(_) => {
                engine_for(puzzle, puzzle.moves(rules), &state, rules)
            }
        };
        Some(Self {
            engine: engine?,
            puzzle: puzzle.clone(),
            start,
            rules,
            steps: 0,
        })
    }

    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// Makes up to `steps` more steps, and gives the outcome if that ends the search.
    pub fn advance(&mut self, steps: u32) -> Option<Outcome> {
        let max_steps = self.rules.max_steps.0;
        let last_step = self.steps.saturating_add(steps).min(max_steps);
        match self.engine.run_to(last_step, &mut self.steps) {
            Ok(()) if self.steps < max_steps => None,
            Ok(()) => Some(Outcome::GaveUp(LimitReached::StepsAmongStates(max_steps))),
            Err(SearchEnd::Found(words)) => Some(self.outcome_of_path(&words)),
            Err(SearchEnd::NoWayOut) => Some(Outcome::NoWayOut),
            Err(SearchEnd::GaveUp(limit)) => Some(Outcome::GaveUp(limit)),
        }
    }

    fn outcome_of_path(&self, words: &[u64]) -> Outcome {
        let width = self.puzzle.states().width();
        let states = words.chunks_exact(width);
        let path: Vec<Place> = states.map(|state| self.puzzle.place(state)).collect();
        PuzzleSpace::new(&self.puzzle, self.start, self.rules).outcome(&path)
    }
}

fn engine_for<M: MoveGenerator + ?Sized + 'static>(
    puzzle: &Puzzle,
    moves: Box<M>,
    start: &[u64],
    rules: Rules,
) -> Option<Box<dyn PuzzleEngine>> {
    let appraisal = moves.appraise(start).ok()?;
    Some(match rules.method().priority {
        Priority::Oldest => {
            let max_states = puzzle.max_states_taken() as usize;
            Box::new(BreadthFirst::new(
                moves, start, appraisal, rules, max_states,
            ))
        }
        Priority::Lowest(_) => Box::new(BestFirst::new(moves, start, appraisal, rules)),
        Priority::Newest => Box::new(Deepening::new(moves, start, appraisal, rules)),
        Priority::NewestThenH | Priority::LayerThenH => return None,
    })
}
