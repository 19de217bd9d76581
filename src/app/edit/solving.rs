//! Searching the draft again: once for each frame, however many edits came before it.

use std::cell::OnceCell;
use std::time::Duration;

use super::Edit;
use crate::app::context::Context;
use crate::app::task::Task;
use crate::app::transport::FRAME;
use crate::editor::Editor;
use crate::maze::{Maze, PointKind};
use crate::scene::Tiles;
use crate::search::{Outcome, Recording, Rules, Search, routes};

/// Cells times searches that fit between two frames.
const INSTANT_WORK: u64 = 270_000;

pub struct Solved {
    /// Of the start that has the focus.
    pub recording: Recording,
    pub tiles: Option<Tiles>,
    /// One for each start.
    pub outcomes: Vec<Outcome>,
}

pub(super) enum Solving {
    /// There is no start, or no end.
    Impossible,
    /// Quick enough to do when it is first looked at.
    OnSight(OnceCell<Option<Box<Solved>>>),
    /// To be given to another thread at the next tick.
    Due,
    Running(Task<Solved>),
    Done(Box<Solved>),
}

impl Solving {
    pub(super) fn of(editor: &Editor) -> Self {
        let starts = editor.points(PointKind::Start).len() as u64;
        if starts == 0 || editor.points(PointKind::End).is_empty() {
            Self::Impossible
        } else if (starts + 1) * u64::from(editor.grid().cell_count()) <= INSTANT_WORK {
            Self::OnSight(OnceCell::new())
        } else {
            Self::Due
        }
    }
}

impl Edit {
    /// The search of the maze as it now is, never of an earlier one.
    pub fn solved(&self) -> Option<&Solved> {
        match &self.solving {
            Solving::OnSight(solved) => solved
                .get_or_init(|| solve(&self.editor.maze().ok()?, self.start, self.rules(), || true).map(Box::new))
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

    pub fn tick(&mut self, cx: &mut Context) {
        if matches!(self.solving, Solving::Due)
            && let Ok(maze) = self.editor.maze()
        {
            let (start, rules) = (self.start, self.rules());
            self.solving = Solving::Running(cx.spawn(move |reporter| {
                if let Some(solved) = solve(&maze, start, rules, || reporter.is_wanted()) {
                    reporter.report(solved);
                }
            }));
        }
    }

    pub(super) fn poll(&mut self) {
        if let Solving::Running(task) = &self.solving
            && let Some(solved) = { task.reports().next() }
        {
            self.solving = Solving::Done(Box::new(solved));
        }
    }
}

/// Gives up as soon as it is no longer `wanted`.
fn solve(maze: &Maze, start: usize, rules: Rules, wanted: impl Fn() -> bool) -> Option<Solved> {
    let mut search = Search::by_rules(maze, start, rules);
    while wanted().then(|| search.advance())? {}
    let recording = search.finish();
    let outcomes = match maze.starts() {
        [_] => vec![recording.outcome()?.clone()],
        _ => routes(maze, rules).map(|outcome| wanted().then_some(outcome)).collect::<Option<_>>()?,
    };
    let mut tiles = Tiles::new(maze.grid());
    tiles.iter_mut().for_each(|tiles| tiles.catch_up(&recording));
    Some(Solved { recording, tiles, outcomes })
}
