//! A puzzle as a space.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::interface::{Space, Successor};
use crate::model::maze::Direction;
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::outcome::{Outcome, RuleMistake};
use crate::search::place::Place;
use crate::search::puzzle::{Appraisal, MoveGenerator, MoveList, MoveSource, Puzzle, PuzzleMove};
use crate::search::rules::Rules;
use crate::search::way::{ActionList, Way};

/// A recorded search gives up when it and the puzzle's states take this much memory.
const MAX_BYTES: usize = 700 << 20;
/// It also gives up when the states that it has added take this much, as they outlast the search.
const MAX_NEW_STATE_BYTES: usize = 250 << 20;

/// A puzzle from one start, with the moves and the heuristic that the rules choose.
#[derive(Debug)]
pub struct PuzzleSpace {
    puzzle: Puzzle,
    start: Place,
    rules: Rules,
    moves: Box<dyn MoveGenerator>,
    notes: Mutex<StateNotes>,
    /// The memory that the puzzle's states took when this space was made.
    bytes_before: usize,
}

/// What has been worked out about states so far.
#[derive(Debug, Default)]
struct StateNotes {
    /// The appraisals by the states' numbers. The plain engine asks for h at every comparison.
    appraisals: Vec<Option<Appraisal>>,
    /// The states whose moves could not be worked out.
    mistakes: HashMap<Place, RuleMistake>,
}

impl StateNotes {
    fn remember(&mut self, number: u32, appraisal: Appraisal) {
        let index = number as usize;
        if index >= self.appraisals.len() {
            self.appraisals.resize(index + 1, None);
        }
        self.appraisals[index] = Some(appraisal);
    }
}

impl PuzzleSpace {
    pub fn new(puzzle: &Puzzle, start: Place, rules: Rules) -> Self {
        let moves = puzzle.moves(rules);
        Self {
            puzzle: puzzle.clone(),
            start,
            rules,
            moves,
            notes: Mutex::default(),
            bytes_before: puzzle.states().bytes(),
        }
    }

    fn notes(&self) -> MutexGuard<'_, StateNotes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The appraisal of `place`. There is none only for a state that no search can reach, because
    /// a mistake ends a search before it adds the state.
    fn appraisal(&self, place: Place) -> Option<Appraisal> {
        let number = place.as_state()?;
        if let Some(&Some(known)) = self.notes().appraisals.get(number as usize) {
            return Some(known);
        }
        let appraisal = self.moves.appraise(&self.puzzle.state(place)?).ok()?;
        self.notes().remember(number, appraisal);
        Some(appraisal)
    }

    /// The moves from `from`. There are none if the rules make a mistake there.
    fn move_list(&self, from: Place) -> MoveList {
        let mut list = MoveList::default();
        let (Some(state), Some(appraisal)) = (self.puzzle.state(from), self.appraisal(from)) else {
            return list;
        };
        let source = MoveSource {
            state: &state,
            h: appraisal.h,
            arrived_by: None,
        };
        if let Err(mistake) = self.moves.expand(source, &mut list) {
            self.notes().mistakes.insert(from, mistake);
            list.clear();
        }
        list
    }

    /// The moves from `from`, each with the place that it reaches.
    pub fn moves_from(&self, from: Place) -> Vec<(Place, PuzzleMove)> {
        let list = self.move_list(from);
        let mut moves = Vec::with_capacity(list.moves.len());
        let mut notes = self.notes();
        let mut states = self.puzzle.states();
        for (&next, state) in list.iter(self.moves.width()) {
            let number = states.number(state).number;
            notes.remember(number, next.reached);
            moves.push((Place::of_state(number), next));
        }
        moves
    }

    fn move_between(&self, from: Place, to: Place) -> Option<PuzzleMove> {
        let wanted = self.puzzle.state(to)?;
        let list = self.move_list(from);
        let mut moves = list.iter(wanted.len());
        let (&found, _) = moves.find(|&(_, state)| state == wanted)?;
        Some(found)
    }
}

impl Space for PuzzleSpace {
    fn start(&self) -> Place {
        self.start
    }

    fn is_end(&self, place: Place) -> bool {
        self.appraisal(place).is_some_and(|known| known.is_goal)
    }

    fn successors(&self, from: &Entry<Place>) -> Vec<Successor> {
        (0..)
            .zip(self.moves_from(from.at))
            .map(|(neighbour_index, (place, next))| Successor {
                direction: self.puzzle.direction_of(next.action),
                neighbour_index,
                leads_to: Ok((place, next.cost)),
            })
            .collect()
    }

    fn h(&self, place: Place) -> Option<Cost> {
        if !self.rules.method().uses_h() {
            return None;
        }
        Some(self.appraisal(place)?.h)
    }

    fn name(&self, place: Place) -> String {
        let name = self.puzzle.name(place, self.rules.coordinates);
        name.unwrap_or_else(|| "?".to_owned())
    }

    fn index(&self, place: Place) -> Option<usize> {
        place.as_state().map(|number| number as usize)
    }

    fn size(&self) -> usize {
        self.puzzle.states().len()
    }

    fn cost(&self, from: Place, to: Place) -> Option<Cost> {
        Some(self.move_between(from, to)?.cost)
    }

    fn action(&self, from: Place, to: Place) -> Option<&str> {
        self.puzzle.action_name(self.move_between(from, to)?.action)
    }

    fn beside(&self, place: Place, direction: Direction) -> Option<Place> {
        let mut moves = self.moves_from(place).into_iter();
        let (to, _) =
            moves.find(|(_, next)| self.puzzle.direction_of(next.action) == Some(direction))?;
        Some(to)
    }

    fn compare(&self, first: Place, second: Place) -> Ordering {
        self.puzzle.compare(first, second)
    }

    fn mistake_at(&self, place: Place) -> Option<RuleMistake> {
        self.notes().mistakes.get(&place).copied()
    }

    fn has_filled_memory(&self, trace_bytes: usize) -> bool {
        let for_appraisals = size_of_val(&self.notes().appraisals[..]);
        let for_states = self.puzzle.states().bytes();
        for_states - self.bytes_before > MAX_NEW_STATE_BYTES
            || trace_bytes + for_appraisals + for_states > MAX_BYTES
    }

    fn outcome(&self, path: &[Place]) -> Outcome {
        let moves: Vec<PuzzleMove> = path
            .windows(2)
            .filter_map(|pair| self.move_between(pair[0], pair[1]))
            .collect();
        let actions = moves.iter().map(|next| next.action);
        let actions = if self.rules.space_kind.has_directions() {
            let directions = actions.filter_map(|action| self.puzzle.direction_of(action));
            ActionList::Directions(directions.collect())
        } else {
            let names = actions.filter_map(|action| self.puzzle.action_name(action));
            ActionList::Names(names.map(str::to_owned).collect())
        };
        Outcome::Found {
            end: path.last().copied().unwrap_or(self.start),
            way: Way::Actions {
                places: path.to_vec(),
                actions,
            },
            cost: moves.iter().fold(Cost::ZERO, |sum, next| sum + next.cost),
        }
    }
}
