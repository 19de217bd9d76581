//! The states of sliding tiles and of puzzles by rules, as cards that any medium can draw.
//!
//! Such a space is never listed, so its picture is a few states: [`StepCards`] has the one just
//! taken and those that its moves lead to.

use super::look::{Look, Role, StepMark};
use super::search::{Scene, Shading};
use super::shading::CostRange;
use super::tree::Branch;
use crate::model::tiles::BLANK;
use crate::search::{Cost, Entry, Fate, Measure, Place, PuzzleKind, Run, Way};
use crate::support::text::counted;

/// One tile of a board, or the value of one variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FaceTile {
    /// The blank has no number.
    pub number: Option<i64>,
    /// Whether the move that led here slid this tile, or changed this variable.
    pub has_changed: bool,
}

/// What a state looks like: the rows of a board, or one row with a tile for each variable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StateFace {
    pub columns: usize,
    /// In reading order.
    pub tiles: Vec<FaceTile>,
    /// The name of each column's variable. A board has none.
    pub variables: Vec<String>,
}

impl StateFace {
    /// The face of `place`, with whatever differs from the state `before` marked. It is empty
    /// unless the run searches tiles or rules.
    pub fn of(run: &Run, place: Place, before: Option<Place>) -> Self {
        let mut face = Self::unmarked(run, place).unwrap_or_default();
        if let Some(before) = before.and_then(|before| Self::unmarked(run, before)) {
            for (tile, old) in face.tiles.iter_mut().zip(before.tiles) {
                tile.has_changed = tile.number.is_some() && tile.number != old.number;
            }
        }
        face
    }

    fn unmarked(run: &Run, place: Place) -> Option<Self> {
        let puzzle = run.problem().puzzle()?;
        let tile = |number| FaceTile {
            number,
            has_changed: false,
        };
        match puzzle.kind() {
            PuzzleKind::Tiles(_) => {
                let board = puzzle.board(place)?;
                let numbers = board.tiles().iter();
                Some(Self {
                    columns: board.width(),
                    tiles: numbers
                        .map(|&number| tile((number != BLANK).then_some(number.into())))
                        .collect(),
                    variables: Vec::new(),
                })
            }
            PuzzleKind::Rules(rules) => Some(Self {
                columns: rules.variables.len(),
                tiles: puzzle
                    .values(place)?
                    .into_iter()
                    .map(Some)
                    .map(tile)
                    .collect(),
                variables: rules.variables.iter().map(|v| v.name.to_string()).collect(),
            }),
            PuzzleKind::Tour(_) => None,
        }
    }

    pub fn is_board(&self) -> bool {
        self.variables.is_empty()
    }

    pub fn rows(&self) -> usize {
        self.tiles.len() / self.columns.max(1)
    }
}

/// What stands under a card's face.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardFooter {
    /// Those of g, h and f that the algorithm uses.
    Numbers(Vec<(Measure, Cost)>),
    /// A few words, such as why the state was not added.
    Remark(String),
}

/// One state in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateCard {
    pub place: Place,
    /// The action that led here, or a word such as "start".
    pub heading: String,
    pub face: StateFace,
    pub footer: CardFooter,
    /// A state that the search has dropped is plain floor.
    pub look: Look,
}

impl StateCard {
    /// The card of `entry`, with its action and its numbers.
    pub fn of_entry(run: &Run, entry: &Entry<Place>, look: Look) -> Self {
        let measures = run.rules().method().measures().iter();
        let numbers = measures.filter_map(|&measure| Some((measure, entry.value(measure)?)));
        Self {
            footer: CardFooter::Numbers(numbers.collect()),
            ..Self::after_move(run, entry.parent, entry.at, look)
        }
    }

    /// The card of a branch of the search tree.
    pub fn of_branch(run: &Run, branch: &Branch) -> Self {
        let card = Self::of_entry(run, &branch.entry, branch.look);
        match branch.status.dead_end_label() {
            Some(label) if branch.look.role == Role::Floor => card.with_remark(label),
            _ => card,
        }
    }

    /// The card of the state `to`, headed by the action that leads there `from` another.
    pub fn after_move(run: &Run, from: Option<Place>, to: Place, look: Look) -> Self {
        let heading = match from {
            Some(from) => run.space().action(from, to).unwrap_or_default(),
            None => "start",
        };
        Self {
            place: to,
            heading: heading.to_owned(),
            face: StateFace::of(run, to, from),
            footer: CardFooter::Remark(String::new()),
            look,
        }
    }

    fn with_heading(self, heading: &str) -> Self {
        let heading = heading.to_owned();
        Self { heading, ..self }
    }

    pub fn with_remark(self, remark: impl Into<String>) -> Self {
        let footer = CardFooter::Remark(remark.into());
        Self { footer, ..self }
    }
}

/// The picture of one step: a state, and the states that it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepCards {
    /// The state just taken. Before the first step, and once a path is found, this is the start.
    pub from: StateCard,
    /// Each neighbour that the step has looked at, whatever became of it. Beside the start stands
    /// the goal, if it is known.
    pub to: Vec<StateCard>,
    /// Whether `to` holds the neighbours, and not the goal.
    pub is_expansion: bool,
}

impl StepCards {
    /// The work is that of one step, however long the run is.
    pub fn of(scene: Scene<'_>) -> Self {
        let run = scene.run;
        if let Some(way) = scene.found_way() {
            return Self::of_result(run, way);
        }
        let Some(step) = run.step(scene.step.min(run.valid_steps())) else {
            return Self::of_task(scene);
        };
        let next = scene.next_entry().filter(|_| scene.shows_next);
        let done = scene.neighbours_done.unwrap_or(usize::MAX);
        let fates = step.fates().take(done);
        let current = Look::marked(Role::Path(run.start_index()), StepMark::Current);
        Self {
            from: StateCard::of_entry(run, &step.taken, current).with_heading("just taken"),
            to: fates
                .filter_map(|fate| neighbour_card(run, step.taken.at, fate, next))
                .collect(),
            is_expansion: true,
        }
    }

    /// The start and the goal, before any step.
    fn of_task(scene: Scene<'_>) -> Self {
        let run = scene.run;
        let start = run.start().place();
        let look = Look::marked(Role::Frontier, StepMark::Next);
        let from = match run.entry(start, 0) {
            Some(entry) => StateCard::of_entry(run, &entry, look),
            None => StateCard::after_move(run, None, start, look),
        };
        let goal = run.problem().puzzle().and_then(|puzzle| puzzle.goal());
        Self {
            from,
            to: Vec::from_iter(goal.map(|goal| goal_card(run, goal.place, Role::End))),
            is_expansion: false,
        }
    }

    /// The two ends of the path that was found.
    fn of_result(run: &Run, way: &Way) -> Self {
        let role = Role::Path(run.start_index());
        let end = run.outcome().and_then(|outcome| outcome.end());
        let moves = format!("after {}", counted(way.moves(), "move"));
        Self {
            from: StateCard::after_move(run, None, run.start().place(), Look::of(role)),
            to: Vec::from_iter(end.map(|end| goal_card(run, end, role).with_remark(moves))),
            is_expansion: false,
        }
    }
}

fn goal_card(run: &Run, goal: Place, role: Role) -> StateCard {
    StateCard::after_move(run, None, goal, Look::of(role)).with_heading("goal")
}

/// The card of a neighbour of `taken`. `next` is the entry that the next step takes.
fn neighbour_card(
    run: &Run,
    taken: Place,
    fate: &Fate<Place>,
    next: Option<Entry<Place>>,
) -> Option<StateCard> {
    let entry = fate.entry()?;
    let waiting = |mark| {
        let is_next = next == Some(*entry);
        let mark = if is_next { StepMark::Next } else { mark };
        StateCard::of_entry(run, entry, Look::marked(Role::Frontier, mark))
    };
    let dropped = |reason: &str| {
        StateCard::after_move(run, Some(taken), entry.at, Look::of(Role::Floor)).with_remark(reason)
    };
    Some(match fate {
        Fate::Blocked(_) => return None,
        Fate::Added(_) => waiting(StepMark::Added),
        Fate::Improved { .. } | Fate::Restacked(_) | Fate::Reopened { .. } => {
            waiting(StepMark::Improved)
        }
        Fate::CutOff(_) => StateCard::of_entry(run, entry, Look::of(Role::CutOff)),
        Fate::Taken(_) => dropped("taken before"),
        Fate::Kept { .. } | Fate::Met(_) => dropped("seen before"),
        Fate::OnWay(_) => dropped("on the way"),
    })
}

impl<'a> Scene<'a> {
    /// The path that was found, once the step that found it is over.
    pub fn found_way(&self) -> Option<&'a Way> {
        self.outcome()?.way()
    }

    /// The states of a puzzle's path, once the step that found it is over.
    pub fn found_states(&self) -> Option<&'a [Place]> {
        match self.found_way()? {
            Way::Actions { places, .. } => Some(places),
            Way::Moves(_) | Way::Places(_) => None,
        }
    }

    /// Gives the cards of taken states the scene's shading. When shading by a number, returns its
    /// lowest and highest value.
    pub fn shade_cards<'c>(
        &self,
        cards: impl Iterator<Item = &'c mut StateCard>,
    ) -> Option<CostRange> {
        if matches!(self.shading, Shading::Recency) {
            return None;
        }
        let taken = cards.filter(|card| matches!(card.look.role, Role::Taken { .. }));
        self.shade(taken.map(|card| (card.place, &mut card.look)))
    }
}
