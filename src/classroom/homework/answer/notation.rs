//! What the problem says about how its places are written: its names, labels, starts and ends.

use std::collections::{HashMap, HashSet};

use super::actions::ActionNames;
use super::cells;
use super::characters::{is_word_char, unescaped};
use super::lines::without_number;
use super::moves::Move;
use super::names::Names;
use super::states::{Preceding, States};
use crate::model::maze::Position;
use crate::search::{CellNames, Place, Problem, Puzzle, PuzzleKind, Rules, Run, Sides};

/// How many cells or exact names show that an answer is written in them.
const MIN_HABIT: usize = 3;

/// Everything about a problem that reading an answer to it needs.
pub struct Notation<'p> {
    pub problem: &'p Problem,
    pub rules: Rules,
    pub cell_names: CellNames,
    pub names: Option<Names<'p>>,
    pub states: Option<States<'p>>,
    pub actions: Option<ActionNames<'p>>,
    /// Whether the answer has lines that are one number, which may then be the one variable of a state.
    pub has_bare_numbers: bool,
    /// For a puzzle, a run that takes nothing, for its goal test and its moves.
    empty_run: Option<Run>,
    /// Whether the answer writes names in their own case, so that an `a` on its own is a word.
    pub keeps_case: bool,
    /// Whether the answer has cells, so that an `S` on its own is the start and not south.
    pub has_cells: bool,
    starts: HashMap<Place, usize>,
    ends: HashSet<Place>,
    labels: HashMap<String, usize>,
    lower_case_labels: HashMap<String, usize>,
    /// As `trace` heads each start's table.
    titles: HashMap<String, usize>,
}

impl<'p> Notation<'p> {
    pub fn new(problem: &'p Problem, rules: Rules, answer: &str) -> Self {
        let starts = || problem.starts().enumerate().rev();
        let names = problem.graph().map(Names::new);
        let is_exact = |word: &&str| names.as_ref().is_some_and(|names| names.is_exact(word));
        let exact_names = answer.split(|c| !is_word_char(c)).filter(is_exact);
        let is_cell = |bytes: &&[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9' | b' ']);
        let cell_names = rules.coordinates.in_problem(problem);
        let puzzle = problem.puzzle();
        let is_bare_number = |line: &&str| {
            let (_, rest) = without_number(line.trim());
            let (number, figures) = rest.split_once(' ').unwrap_or((rest, "="));
            number.parse::<u64>().is_ok() && figures.contains('=')
        };
        let bare_numbers = answer.lines().filter(is_bare_number);
        Self {
            problem,
            rules,
            states: puzzle.and_then(States::new),
            actions: puzzle.and_then(action_names),
            has_bare_numbers: puzzle.is_some() && bare_numbers.take(MIN_HABIT).count() == MIN_HABIT,
            empty_run: puzzle.map(|_| Run::following(problem, 0, rules, &[])),
            cell_names,
            keeps_case: exact_names.take(MIN_HABIT).count() == MIN_HABIT,
            has_cells: answer.as_bytes().windows(3).filter(is_cell).count() >= MIN_HABIT,
            names,
            starts: starts()
                .map(|(index, start)| (start.place(), index))
                .collect(),
            ends: problem.ends().into_iter().map(|end| end.place()).collect(),
            labels: starts()
                .map(|(index, start)| (start.label().to_owned(), index))
                .collect(),
            lower_case_labels: starts()
                .map(|(index, start)| (start.label().to_lowercase(), index))
                .collect(),
            titles: starts()
                .map(|(index, start)| (format!("Start {}", start.written(cell_names)), index))
                .collect(),
        }
    }

    pub fn start_at(&self, place: Place) -> Option<usize> {
        self.starts.get(&place).copied()
    }

    pub fn is_start(&self, place: Place) -> bool {
        self.starts.contains_key(&place)
    }

    pub fn is_end(&self, place: Place) -> bool {
        match &self.empty_run {
            Some(run) => run.space().is_end(place),
            None => self.ends.contains(&place),
        }
    }

    /// Whether places are the cells of a maze.
    pub const fn is_maze(&self) -> bool {
        self.rules.space_kind.has_cells()
    }

    /// Whether moves are written as directions.
    pub const fn has_directions(&self) -> bool {
        self.rules.space_kind.has_directions()
    }

    /// Whether a state is one number, and so looks like a step's number or a cost.
    pub fn has_one_variable(&self) -> bool {
        self.states
            .is_some_and(|states| states.variables().len() == 1)
    }

    /// The state of a puzzle that `next` leads to, if that move can be made.
    pub fn state_after(&self, place: Place, next: Move) -> Option<Place> {
        match next {
            Move::Towards(direction) => self.empty_run.as_ref()?.space().beside(place, direction),
            Move::Action(action) => {
                let name = self.actions.as_ref()?.name(action);
                Some(self.problem.puzzle()?.after_action(place, name)?.0)
            }
        }
    }

    /// Whether a number such as `f(A) = 9` may belong to `place`. It does not if it names another.
    pub fn may_measure(&self, number: &str, place: Place) -> bool {
        let Some((argument, _)) = number
            .get(1..)
            .and_then(|rest| rest.strip_prefix('(')?.split_once(')'))
        else {
            return true;
        };
        let named: Option<Place> = if let Some(names) = &self.names {
            names.find(argument.trim()).map(Place::from)
        } else if let Some(states) = self.states {
            states
                .at(argument, Preceding::Other)
                .and_then(|state| state.place)
        } else {
            cells::take(argument, self.cell_names, false).map(|(at, _)| at.into())
        };
        named.is_none_or(|named| named == place)
    }

    pub fn only_end(&self) -> Option<Place> {
        self.ends
            .iter()
            .next()
            .copied()
            .filter(|_| self.ends.len() == 1)
    }

    /// Whether a list is over at `place`. A search from both sides takes its ends early, and goes on.
    pub fn stops_at(&self, place: Place) -> bool {
        self.rules.method().sides == Sides::Start && self.is_end(place)
    }

    pub fn has_rounds(&self) -> bool {
        self.rules.method().bound.is_some()
    }

    /// Whether a list that begins here may be a search, even with its numbers the wrong way round.
    pub fn may_begin(&self, place: Place) -> bool {
        let swapped = place.as_cell().map(|at| Position::new(at.y, at.x));
        self.is_start(place) || swapped.is_some_and(|at| self.is_start(at.into()))
    }

    /// Whether `place` is so far outside the maze that it is rather a date or a course's number.
    pub fn is_far_outside(&self, place: Place) -> bool {
        let (Some(maze), Some(at)) = (self.problem.maze(), place.as_cell()) else {
            return false;
        };
        at.x.max(at.y) > maze.grid().width().max(maze.grid().height())
    }

    /// The start whose label is exactly `text`.
    pub fn exact_label(&self, text: &str) -> Option<usize> {
        self.labels.get(text).copied()
    }

    /// The start whose label `text` is, in any letter case.
    pub fn label(&self, text: &str) -> Option<usize> {
        self.exact_label(text)
            .or_else(|| self.lower_case_labels.get(&text.to_lowercase()).copied())
    }

    /// The start whose table `line` heads.
    pub fn title(&self, line: &str) -> Option<usize> {
        let (title, _) = line.trim_start_matches(['#', ' ']).rsplit_once(": ")?;
        self.titles
            .get(title)
            .or_else(|| self.titles.get(&unescaped(title)))
            .copied()
    }
}

fn action_names(puzzle: &Puzzle) -> Option<ActionNames<'_>> {
    match puzzle.kind() {
        PuzzleKind::Rules(rules) => Some(ActionNames::new(&rules.actions)),
        PuzzleKind::Tiles(_) | PuzzleKind::Tour(_) => None,
    }
}
