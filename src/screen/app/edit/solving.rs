//! Searching the draft again: once for each frame, however many edits came before it.

use std::cell::OnceCell;
use std::time::Duration;

use super::Edit;
use crate::model::maze::{Maze, PointKind};
use crate::present::scene::Tiles;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::screen::app::transport::FRAME;
use crate::screen::editor::Editor;
use crate::search::{Outcome, Recorder, Rules, Run, is_fast, routes_in_pieces};

/// Cells times searches that fit between two frames.
const INSTANT_WORK: u64 = 270_000;
/// The same for the plain stepper, if it takes each cell once.
const INSTANT_PLAIN_WORK: u64 = 20_000;

pub struct Solved {
    /// Of the start that has the focus.
    pub run: Run,
    pub tiles: Option<Tiles>,
    /// One for each start.
    pub outcomes: Vec<Outcome>,
}

pub enum Solving {
    /// There is no start, or no end.
    Impossible,
    /// Quick enough to do when it is first looked at.
    OnSight(OnceCell<Option<Box<Solved>>>),
    /// To be given to a job at the next tick.
    Due,
    Running(Task<Solved>),
    Done(Box<Solved>),
}

impl Solving {
    pub(super) fn of(editor: &Editor, rules: Rules) -> Self {
        let starts = editor.points(PointKind::Start).len() as u64;
        let instant = if is_fast(rules) {
            INSTANT_WORK
        } else {
            INSTANT_PLAIN_WORK
        };
        if starts == 0 || editor.points(PointKind::End).is_empty() {
            Self::Impossible
        } else if (starts + 1) * u64::from(editor.grid().cell_count()) <= instant
            && !rules.may_retake()
        {
            Self::OnSight(OnceCell::new())
        } else {
            Self::Due
        }
    }
}

impl Edit {
    /// The search of the maze as it now is, never of an earlier one.
    pub fn solved(&self, editor: &Editor) -> Option<&Solved> {
        match &self.solving {
            Solving::OnSight(solved) => solved
                .get_or_init(|| {
                    solve(editor.maze().ok()?, self.start, self.rules(editor))
                        .flatten()
                        .next()
                        .map(Box::new)
                })
                .as_deref(),
            Solving::Done(solved) => Some(solved),
            Solving::Impossible | Solving::Due | Solving::Running(_) => None,
        }
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.solving, Solving::Due | Solving::Running(_))
    }

    pub fn next_tick(&self) -> Option<Duration> {
        matches!(self.solving, Solving::Due).then_some(FRAME)
    }

    pub fn tick(&mut self, editor: &Editor, cx: &mut Context) {
        if matches!(self.solving, Solving::Due)
            && let Ok(maze) = editor.maze()
        {
            self.solving = Solving::Running(cx.spawn(solve(maze, self.start, self.rules(editor))));
        }
    }

    pub fn poll(&mut self) {
        if let Solving::Running(task) = &self.solving
            && let Some(solved) = { task.reports().next() }
        {
            self.solving = Solving::Done(Box::new(solved));
        }
    }
}

/// Records the search from `start`, finds the outcome of each start, and reports it all at once.
fn solve(maze: Maze, start: usize, rules: Rules) -> impl Iterator<Item = Option<Solved>> + Send {
    let mut routes = routes_in_pieces(maze.clone(), rules);
    let mut recorder = None;
    let mut solved = Some(Solved {
        run: Run::empty(&maze, start, rules),
        tiles: Tiles::new(maze.grid()),
        outcomes: Vec::new(),
    });
    std::iter::from_fn(move || {
        let Solved {
            run,
            tiles,
            outcomes,
        } = solved.as_mut()?;
        if run.outcome().is_none() {
            let chunk = recorder
                .get_or_insert_with(|| Recorder::new(&maze, start, rules))
                .next()?;
            run.append(chunk);
            tiles.iter_mut().for_each(|tiles| tiles.catch_up(run));
            if run.outcome().is_some() {
                recorder = None;
            }
        } else if maze.starts().len() == 1 {
            outcomes.extend(run.outcome().cloned());
        } else {
            outcomes.extend(routes.next()?);
        }
        Some(solved.take_if(|solved| solved.outcomes.len() == maze.starts().len()))
    })
}
