//! Every state that a search of a puzzle can reach, listed by a breadth-first search.

use std::cmp::Ordering;

use super::interface::{FiniteSpace, Space, Successor};
use super::puzzle::PuzzleSpace;
use crate::search::choices::OptionError;
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::outcome::{LimitReached, Outcome};
use crate::search::place::Place;
use crate::search::puzzle::{Puzzle, PuzzleKind};
use crate::search::rules::Rules;
use crate::support::text::with_commas;

/// A space with more moves than this for each state allowed is too large as well.
const MAX_MOVES_PER_STATE: usize = 10;

/// A move, as its destination lists it.
#[derive(Clone, Copy, Debug)]
struct IncomingMove {
    to: Place,
    from: Place,
    cost: Cost,
}

/// A puzzle's space with all its states and moves known. As in a search, a goal is not expanded.
#[derive(Debug)]
pub struct WholePuzzle {
    space: PuzzleSpace,
    /// In breadth-first order from the starts.
    places: Vec<Place>,
    /// Sorted by destination.
    moves: Vec<IncomingMove>,
}

impl WholePuzzle {
    /// Lists the space, unless it has more than `max_states` or its rules make a mistake.
    pub fn new(puzzle: &Puzzle, rules: Rules, max_states: usize) -> Result<Self, OptionError> {
        if let PuzzleKind::Tiles(tiles) = puzzle.kind()
            && tiles.board_count() as usize > max_states
        {
            return Err(too_large(max_states, "states"));
        }
        let space = PuzzleSpace::new(puzzle, puzzle.starts()[0].place, rules);
        let mut listed = ListedPlaces::default();
        for start in puzzle.starts() {
            listed.add(start.place);
        }
        let max_moves = MAX_MOVES_PER_STATE * max_states;
        let mut moves = Vec::new();
        let mut next = 0;
        while let Some(&from) = listed.in_order.get(next) {
            next += 1;
            if space.is_end(from) {
                continue;
            }
            for (to, found) in space.moves_from(from) {
                listed.add(to);
                let cost = found.cost;
                moves.push(IncomingMove { to, from, cost });
            }
            if let Some(mistake) = space.mistake_at(from) {
                return Err(LimitReached::Mistake(mistake).into());
            }
            if listed.in_order.len() > max_states {
                return Err(too_large(max_states, "states"));
            }
            if moves.len() > max_moves {
                return Err(too_large(max_moves, "moves"));
            }
        }
        moves.sort_unstable_by_key(|found| (found.to, found.from));
        Ok(Self {
            space,
            places: listed.in_order,
            moves,
        })
    }
}

fn too_large(limit: usize, what: &str) -> OptionError {
    OptionError(format!(
        "this needs the whole space, which is too large: it has more than {} {what}",
        with_commas(limit)
    ))
}

/// Distinct states, in the order of adding.
#[derive(Default)]
struct ListedPlaces {
    in_order: Vec<Place>,
    is_listed: Vec<bool>,
}

impl ListedPlaces {
    fn add(&mut self, place: Place) {
        let index = place.as_state().unwrap_or_default() as usize;
        if index >= self.is_listed.len() {
            self.is_listed.resize(index + 1, false);
        }
        if !self.is_listed[index] {
            self.is_listed[index] = true;
            self.in_order.push(place);
        }
    }
}

impl Space for WholePuzzle {
    fn start(&self) -> Place {
        self.space.start()
    }

    fn is_end(&self, place: Place) -> bool {
        self.space.is_end(place)
    }

    fn successors(&self, from: &Entry<Place>) -> Vec<Successor> {
        self.space.successors(from)
    }

    fn h(&self, place: Place) -> Option<Cost> {
        self.space.h(place)
    }

    fn name(&self, place: Place) -> String {
        self.space.name(place)
    }

    fn index(&self, place: Place) -> Option<usize> {
        self.space.index(place)
    }

    fn size(&self) -> usize {
        self.space.size()
    }

    fn cost(&self, from: Place, to: Place) -> Option<Cost> {
        self.space.cost(from, to)
    }

    fn action(&self, from: Place, to: Place) -> Option<&str> {
        self.space.action(from, to)
    }

    fn compare(&self, first: Place, second: Place) -> Ordering {
        self.space.compare(first, second)
    }

    fn outcome(&self, path: &[Place]) -> Outcome {
        self.space.outcome(path)
    }

    fn as_finite(&self) -> Option<&dyn FiniteSpace> {
        Some(self)
    }
}

impl FiniteSpace for WholePuzzle {
    fn places(&self) -> Box<dyn Iterator<Item = Place> + '_> {
        Box::new(self.places.iter().copied())
    }

    fn ends(&self) -> Vec<Place> {
        self.places().filter(|&place| self.is_end(place)).collect()
    }

    fn for_each_predecessor(&self, to: Place, visit: &mut dyn FnMut(Place, Cost)) {
        let first = self.moves.partition_point(|found| found.to < to);
        for found in self.moves[first..]
            .iter()
            .take_while(|found| found.to == to)
        {
            visit(found.from, found.cost);
        }
    }
}
