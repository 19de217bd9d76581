//! Searches the edited maze again: at most once a frame, however many edits came before the frame.

use std::cell::OnceCell;

use crate::model::maze::{Maze, PointKind};
use crate::present::scene::Tiles;
use crate::screen::app::task::Task;
use crate::screen::editor::MazeEditor;
use crate::search::{Outcome, Recorder, Rules, Run, Solver, is_fast};

/// The most cells, summed over all searches, that the fast engine can take between two frames.
const FAST_CELLS_PER_FRAME: u64 = 270_000;
/// The same for the plain stepper, if it takes each cell only once.
const PLAIN_CELLS_PER_FRAME: u64 = 20_000;

/// Everything that the editor's search depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct SearchInputs {
    pub(super) revision: u64,
    pub(super) start: usize,
    pub(super) rules: Rules,
}

/// How far the editor's search has got.
pub enum Solving {
    /// There is no start, or no end.
    Impossible,
    /// The search is quick enough to run when its result is first asked for.
    OnDemand(OnceCell<Option<Box<EditSolution>>>),
    /// The search will be given to a job at the next tick.
    Scheduled,
    Running(Task<EditSolution>),
    Done(Box<EditSolution>),
}

impl Solving {
    /// Decides how to search the maze in `editor`, without starting the search.
    pub(super) fn new(editor: &MazeEditor, rules: Rules) -> Self {
        let starts = editor.points(PointKind::Start).len() as u64;
        if starts == 0 || editor.points(PointKind::End).is_empty() {
            return Self::Impossible;
        }
        let budget = if is_fast(rules) {
            FAST_CELLS_PER_FRAME
        } else {
            PLAIN_CELLS_PER_FRAME
        };
        // One search is recorded, and each start has another for its outcome.
        let cells = (starts + 1) * u64::from(editor.grid().cell_count());
        if cells <= budget && !rules.may_give_up() {
            Self::OnDemand(OnceCell::new())
        } else {
            Self::Scheduled
        }
    }
}

/// The finished search of the edited maze.
pub struct EditSolution {
    /// The search from the start that has the focus.
    pub run: Run,
    pub tiles: Option<Tiles>,
    /// The outcome of each start.
    pub outcomes: Vec<Outcome>,
}

impl EditSolution {
    /// Does all the work of [`Self::in_chunks`] before returning.
    pub(super) fn at_once(maze: Maze, start: usize, rules: Rules) -> Option<Self> {
        Self::in_chunks(maze, start, rules).flatten().next()
    }

    /// A job that records the search from `start`, and then finds the outcome of each start. Its
    /// only report is the whole solution.
    pub(super) fn in_chunks(
        maze: Maze,
        start: usize,
        rules: Rules,
    ) -> impl Iterator<Item = Option<Self>> + Send {
        let start_count = maze.starts().len();
        let mut routes = Solver::new(maze.clone(), rules).outcomes_in_chunks();
        let mut recorder = None;
        let mut unfinished = Some(Self {
            run: Run::empty(&maze, start, rules),
            tiles: Tiles::new(maze.grid()),
            outcomes: Vec::new(),
        });
        std::iter::from_fn(move || {
            let solution = unfinished.as_mut()?;
            match solution.run.outcome() {
                None => {
                    let chunks = recorder.get_or_insert_with(|| Recorder::new(&maze, start, rules));
                    solution.run.append(chunks.next()?);
                    if let Some(tiles) = &mut solution.tiles {
                        tiles.catch_up(&solution.run);
                    }
                    if solution.run.outcome().is_some() {
                        // Free the recorder's memory before the other starts are searched.
                        recorder = None;
                    }
                }
                Some(outcome) if start_count == 1 => solution.outcomes.push(outcome.clone()),
                Some(_) => solution.outcomes.extend(routes.next()?),
            }
            let finished = unfinished.take_if(|solution| solution.outcomes.len() == start_count);
            Some(finished)
        })
    }
}
