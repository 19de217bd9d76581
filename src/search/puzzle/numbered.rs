//! A puzzle of any kind, with the numbers that make places of its states.

use std::cmp::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::actions::{self, RuleMoves, RulePuzzle};
use super::moves::MoveGenerator;
use super::table::StateTable;
use super::tiles::TilePuzzle;
use super::tour::{Tour, TourMoves, TourState};
use crate::model::maze::{Direction, Maze};
use crate::model::tiles::TileBoard;
use crate::search::choices::{
    Coordinates, EdgeOrder, Heuristic, MaxSteps, SpaceKind, TILE_HEURISTICS, TOUR_HEURISTICS,
    Weight,
};
use crate::search::cost::Cost;
use crate::search::options::Rules;
use crate::search::place::Place;
use crate::support::text::printable;

/// What a puzzle is, as its file gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleKind {
    Tiles(TilePuzzle),
    Rules(Arc<RulePuzzle>),
    Tour(Arc<Tour>),
}

/// A problem whose states are made as a search meets them. Clones share their memory.
///
/// A state keeps its place for as long as the puzzle lives, whichever search met it first. So the
/// order of places means nothing; [`Self::compare`] orders them by their states.
#[derive(Clone, Debug)]
pub struct Puzzle(Arc<SharedPuzzle>);

#[derive(Debug)]
struct SharedPuzzle {
    kind: PuzzleKind,
    starts: Vec<LabelledState>,
    /// Only sliding tiles have one goal that can be named.
    goal: Option<LabelledState>,
    states: Mutex<StateTable>,
}

/// A start or the goal.
#[derive(Debug, PartialEq, Eq)]
pub struct LabelledState {
    pub place: Place,
    /// The label of a maze's start, or else the state's written form.
    pub label: String,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind()
    }
}

impl Puzzle {
    pub fn new(kind: PuzzleKind) -> Self {
        let mut states = StateTable::new(match &kind {
            PuzzleKind::Tiles(tiles) => tiles.width(),
            PuzzleKind::Rules(rules) => rules.variables.len(),
            PuzzleKind::Tour(_) => 2,
        });
        let mut labelled = |state: &[u64], label: String| LabelledState {
            place: Place::of_state(states.number(state).number),
            label,
        };
        let mut starts = Vec::new();
        let mut goal = None;
        match &kind {
            PuzzleKind::Tiles(tiles) => {
                starts.push(labelled(
                    &tiles.pack(tiles.start()),
                    tiles.start().to_string(),
                ));
                goal = Some(labelled(
                    &tiles.pack(tiles.goal()),
                    tiles.goal().to_string(),
                ));
            }
            PuzzleKind::Rules(rules) => {
                let state = rules.start_state();
                starts.push(labelled(&state, actions::written(&values_of(&state))));
            }
            PuzzleKind::Tour(tour) => {
                for start in tour.maze().starts() {
                    starts.push(labelled(
                        &tour.start_state(start.at).pack(),
                        start.label.clone(),
                    ));
                }
            }
        }
        Self(Arc::new(SharedPuzzle {
            kind,
            starts,
            goal,
            states: Mutex::new(states),
        }))
    }

    pub fn kind(&self) -> &PuzzleKind {
        &self.0.kind
    }

    pub fn space_kind(&self) -> SpaceKind {
        match self.kind() {
            PuzzleKind::Tiles(_) => SpaceKind::Tiles,
            PuzzleKind::Rules(_) => SpaceKind::States,
            PuzzleKind::Tour(_) => SpaceKind::Tour,
        }
    }

    /// What a message calls this kind of puzzle.
    pub fn noun(&self) -> &'static str {
        match self.kind() {
            PuzzleKind::Tiles(_) => "sliding-tile puzzle",
            PuzzleKind::Rules(_) => "puzzle given by rules",
            PuzzleKind::Tour(_) => "maze with every end to visit",
        }
    }

    /// The error for a `feature`, such as `the editor`, that cannot apply to this puzzle.
    pub fn refusal(&self, feature: &str) -> String {
        let advice = match self.kind() {
            PuzzleKind::Tiles(_) | PuzzleKind::Rules(_) => "",
            PuzzleKind::Tour(_) => "; --visit any makes it a plain maze",
        };
        format!("{feature} cannot take a {}{advice}", self.noun())
    }

    /// The maze that a tour walks through.
    pub fn maze(&self) -> Option<&Maze> {
        match self.kind() {
            PuzzleKind::Tour(tour) => Some(tour.maze()),
            PuzzleKind::Tiles(_) | PuzzleKind::Rules(_) => None,
        }
    }

    pub fn starts(&self) -> &[LabelledState] {
        &self.0.starts
    }

    pub fn goal(&self) -> Option<&LabelledState> {
        self.0.goal.as_ref()
    }

    /// Whether the puzzle has a heuristic other than zero.
    pub fn has_h(&self) -> bool {
        match self.kind() {
            PuzzleKind::Tiles(_) | PuzzleKind::Tour(_) => true,
            PuzzleKind::Rules(rules) => rules.h_named(None).is_some(),
        }
    }

    /// The names that `--heuristic` takes besides `zero`, the default first.
    pub fn heuristic_names(&self) -> Vec<&str> {
        match self.kind() {
            PuzzleKind::Tiles(_) => TILE_HEURISTICS.to_vec(),
            PuzzleKind::Rules(rules) => rules.heuristics.iter().map(|h| &*h.name).collect(),
            PuzzleKind::Tour(_) => TOUR_HEURISTICS.to_vec(),
        }
    }

    /// A bound on how many different states one search can take.
    pub fn max_states_taken(&self) -> u32 {
        let state_count = match self.kind() {
            PuzzleKind::Tiles(tiles) => tiles.board_count(),
            PuzzleKind::Rules(_) => u32::MAX,
            PuzzleKind::Tour(tour) => {
                let sets_of_ends = 2_u32.saturating_pow(tour.maze().ends().len() as u32);
                sets_of_ends.saturating_mul(tour.maze().grid().open_count())
            }
        };
        state_count.min(MaxSteps::MAX)
    }

    /// Why there is no way out from `start`, if that can be told without a search.
    pub fn why_no_way_out(&self, start: Place, rules: Rules) -> Option<String> {
        match self.kind() {
            PuzzleKind::Tiles(tiles) => {
                let reason = "the board has the wrong parity: moves reach only half of all boards, \
                              and the goal is in the other half; swap any two tiles to mend it";
                (!self.board(start)?.can_reach(tiles.goal())).then(|| reason.into())
            }
            PuzzleKind::Rules(_) => None,
            PuzzleKind::Tour(tour) => {
                let end = tour.unreachable_end(self.tour_state(start)?.at, rules)?;
                let cell = rules.coordinates.in_grid(tour.maze().grid()).format(end.at);
                let label = printable(&end.label);
                Some(format!("the end {label} at {cell} cannot be reached"))
            }
        }
    }

    /// The name of the heuristic that a search by `rules` works out, unless it needs none. A puzzle
    /// by rules may have one whose name is empty.
    pub(in crate::search) fn heuristic_in_use(&self, rules: Rules) -> Option<&str> {
        if !rules.method().uses_h() || rules.heuristic == Heuristic::Zero {
            return None;
        }
        Some(match rules.heuristic_name {
            Some(name) => name.text(),
            None => self.heuristic_names().first().copied().unwrap_or_default(),
        })
    }

    /// The successor function of a search by `rules`.
    pub(in crate::search) fn moves(&self, rules: Rules) -> Box<dyn MoveGenerator> {
        let heuristic = self.heuristic_in_use(rules);
        match self.kind() {
            PuzzleKind::Tiles(tiles) => tiles.moves(rules.order.moves(), heuristic),
            PuzzleKind::Rules(puzzle) => {
                let order = rules.order.edge_order().unwrap_or(EdgeOrder::Listed);
                let h = heuristic.and_then(|name| puzzle.h_named(Some(name)));
                Box::new(RuleMoves::new(puzzle, order, h, rules.weight))
            }
            PuzzleKind::Tour(tour) => Box::new(TourMoves::new(tour, rules, heuristic)),
        }
    }

    /// The direction of the move with this `action`, in a puzzle whose moves have directions.
    pub(in crate::search) fn direction_of(&self, action: u16) -> Option<Direction> {
        match self.kind() {
            PuzzleKind::Tiles(_) | PuzzleKind::Tour(_) => {
                Direction::ALL.get(usize::from(action)).copied()
            }
            PuzzleKind::Rules(_) => None,
        }
    }

    /// What the move with this `action` is called: a rule's name, or a direction such as `up`.
    pub(in crate::search) fn action_name(&self, action: u16) -> Option<&str> {
        match self.kind() {
            PuzzleKind::Tiles(_) | PuzzleKind::Tour(_) => Some(self.direction_of(action)?.word()),
            PuzzleKind::Rules(rules) => Some(&rules.actions.get(usize::from(action))?.name),
        }
    }
}

/// From places to states, and back.
impl Puzzle {
    pub(in crate::search) fn states(&self) -> MutexGuard<'_, StateTable> {
        let states = self.0.states.lock();
        states.unwrap_or_else(PoisonError::into_inner)
    }

    /// The packed state that `place` stands for.
    pub(in crate::search) fn state(&self, place: Place) -> Option<Vec<u64>> {
        Some(self.states().get(place.as_state()?)?.to_vec())
    }

    pub(in crate::search) fn place(&self, state: &[u64]) -> Place {
        Place::of_state(self.states().number(state).number)
    }

    /// Whether `place` is one of this puzzle's states.
    pub fn contains(&self, place: Place) -> bool {
        place
            .as_state()
            .is_some_and(|number| (number as usize) < self.states().len())
    }

    /// Compares two states by their numbers, in order.
    pub fn compare(&self, first: Place, second: Place) -> Ordering {
        let states = self.states();
        let state = |place: Place| states.get(place.as_state()?);
        state(first).cmp(&state(second))
    }

    /// The board at `place`, if this is a sliding-tile puzzle.
    pub fn board(&self, place: Place) -> Option<TileBoard> {
        match self.kind() {
            PuzzleKind::Tiles(tiles) => Some(tiles.unpack(&self.state(place)?)),
            PuzzleKind::Rules(_) | PuzzleKind::Tour(_) => None,
        }
    }

    /// The variables' values at `place`, if this is a puzzle by rules.
    pub fn values(&self, place: Place) -> Option<Vec<i64>> {
        match self.kind() {
            PuzzleKind::Rules(_) => Some(values_of(&self.state(place)?)),
            PuzzleKind::Tiles(_) | PuzzleKind::Tour(_) => None,
        }
    }

    /// Where the action called `name` leads from `place` and what it costs, if it is a move there.
    /// A search sees only one of two actions that reach the same state, but a person may use either.
    pub fn after_action(&self, place: Place, name: &str) -> Option<(Place, Cost)> {
        let PuzzleKind::Rules(rules) = self.kind() else {
            return None;
        };
        let moves = RuleMoves::new(rules, EdgeOrder::Listed, None, Weight::ONE);
        let (state, cost) = moves.apply_named(name, &self.state(place)?)?;
        Some((self.place(&state), cost))
    }

    /// The cell and the ends left at `place`, if this is a tour.
    pub fn tour_state(&self, place: Place) -> Option<TourState> {
        match self.kind() {
            PuzzleKind::Tour(_) => Some(TourState::unpack(&self.state(place)?)),
            PuzzleKind::Tiles(_) | PuzzleKind::Rules(_) => None,
        }
    }

    /// The written form of the state at `place`: `724/5_6/831`, `(0,3)`, or a cell with the labels
    /// of the ends left, as in `3,4{W,X}`.
    pub fn name(&self, place: Place, coordinates: Coordinates) -> Option<String> {
        Some(match self.kind() {
            PuzzleKind::Tiles(_) => self.board(place)?.to_string(),
            PuzzleKind::Rules(_) => actions::written(&self.values(place)?),
            PuzzleKind::Tour(tour) => {
                let state = self.tour_state(place)?;
                let cell = coordinates.in_grid(tour.maze().grid()).format(state.at);
                let label = |index: usize| printable(&tour.maze().ends()[index].label);
                let labels: Vec<_> = state.indices_left().map(label).collect();
                format!("{cell}{{{}}}", labels.join(","))
            }
        })
    }

    /// The place of the board or the values whose written form is `text`, whether or not any moves
    /// lead there. Spaces are ignored, and the blank may be `0`.
    pub fn find(&self, text: &str) -> Option<Place> {
        let text: String = text.split_whitespace().collect();
        let state = match self.kind() {
            PuzzleKind::Tiles(tiles) => {
                let board = parse_board(&text.replace('_', "0"), tiles.goal())?;
                tiles.pack(&board)
            }
            PuzzleKind::Rules(rules) => {
                let numbers = text.trim_start_matches('(').trim_end_matches(')');
                let words = numbers
                    .split(',')
                    .map(|n| n.parse().ok().map(actions::pack));
                let state: Vec<u64> = words.collect::<Option<_>>()?;
                (state.len() == rules.variables.len()).then_some(state)?
            }
            PuzzleKind::Tour(_) => return None,
        };
        Some(self.place(&state))
    }
}

fn values_of(state: &[u64]) -> Vec<i64> {
    state.iter().copied().map(actions::unpack).collect()
}

/// The board of the same size as `sample` that `text` writes, with or without commas.
fn parse_board(text: &str, sample: &TileBoard) -> Option<TileBoard> {
    let numbers: Option<Vec<u32>> = if text.contains(',') {
        text.split([',', '/']).map(|n| n.parse().ok()).collect()
    } else {
        let digits = text.chars().filter(|&c| c != '/');
        digits.map(|digit| digit.to_digit(10)).collect()
    };
    let board = TileBoard::new(sample.width(), &numbers?).ok()?;
    (board.height() == sample.height()).then_some(board)
}
