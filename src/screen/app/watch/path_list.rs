//! The list of every start's path, wrapped between its runs or its names.

use unicode_width::UnicodeWidthStr;

use super::{Panel, Watch};
use crate::model::graph::NodeId;
use crate::model::maze::{Direction, Path};
use crate::screen::app::chrome;
use crate::screen::app::context::Context;
use crate::search::{Outcome, Way};
use crate::support::text::printable;

/// With more starts than this, there is no gap between them.
const MOST_SPACED: usize = 4;

/// How far a start has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<'a> {
    Done(&'a Outcome),
    Searching,
    Waiting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathLine<'a> {
    Heading(usize, Progress<'a>),
    Runs(&'a [(u32, Direction)]),
    /// Some of a way's nodes, and whether they are its first.
    Nodes(&'a [(NodeId, String)], bool),
    /// Between one start and the next.
    Gap,
}

/// The runs of `path` in lines of at most `columns`, none split.
pub fn wrapped_runs(path: &Path, columns: usize) -> impl Iterator<Item = &[(u32, Direction)]> {
    let mut rest = path.runs();
    std::iter::from_fn(move || {
        let mut used = 0;
        let fitting = rest.iter().take_while(|(count, direction)| {
            used += count.ilog10() as usize + 1 + direction.letters().len();
            used <= columns
        });
        rest.split_off(..fitting.count().max(1))
    })
}

/// `way` in lines of at most `columns`, with no run or name split.
pub fn way_lines(way: &Way, columns: usize) -> Box<dyn Iterator<Item = PathLine<'_>> + '_> {
    let mut rest = match way {
        Way::Moves(path) => return Box::new(wrapped_runs(path, columns).map(PathLine::Runs)),
        Way::Nodes(nodes) => &nodes[..],
    };
    Box::new((0..).map_while(move |line| {
        // Each name has an arrow and two spaces before it, but for the first of all, and the first space of a line.
        let (mut used, room) = (0, columns + if line == 0 { 3 } else { 1 });
        let fitting = rest.iter().take_while(|(_, name)| {
            used += name.width() + 3;
            used <= room
        });
        Some(PathLine::Nodes(
            rest.split_off(..fitting.count().max(1))?,
            line == 0,
        ))
    }))
}

impl Watch {
    pub fn progress(&self, start: usize) -> Progress<'_> {
        let outcome = match start.cmp(&self.start) {
            std::cmp::Ordering::Less => self.solved.get(start),
            std::cmp::Ordering::Equal => self
                .run()
                .outcome_at(self.step())
                .filter(|_| self.beat.is_none()),
            std::cmp::Ordering::Greater => return Progress::Waiting,
        };
        outcome.map_or(Progress::Searching, Progress::Done)
    }

    /// The paths of the starts before this one, each with its start's index.
    pub fn earlier_paths(&self) -> Vec<(usize, &Path)> {
        (0..self.start)
            .filter_map(|start| Some((start, self.solved.get(start)?.path()?)))
            .collect()
    }

    /// A line for each start that has been solved, for the shell.
    pub fn summary(&self) -> String {
        let lines =
            (0..self.problem().start_count()).filter_map(|start| match self.progress(start) {
                Progress::Done(outcome) => {
                    let way = outcome
                        .way()
                        .map_or_else(|| outcome.lack().to_owned(), Way::to_string);
                    Some(format!(
                        "{}: {way}\n",
                        printable(self.problem().start(start).label())
                    ))
                }
                _ => None,
            });
        lines.collect()
    }

    fn lines_of(&self, start: usize, columns: usize) -> impl Iterator<Item = PathLine<'_>> {
        let progress = self.progress(start);
        let way = match progress {
            Progress::Done(outcome) => outcome.way(),
            _ => None,
        };
        let runs = way.into_iter().flat_map(move |way| way_lines(way, columns));
        let gap = (start + 1 < self.problem().start_count()
            && self.problem().start_count() <= MOST_SPACED)
            .then_some(PathLine::Gap);
        std::iter::once(PathLine::Heading(start, progress))
            .chain(runs)
            .chain(gap)
    }

    /// How many lines the list has, up to `most`.
    pub(super) fn path_rows_so_far(&self, columns: usize, most: usize) -> usize {
        (0..self.problem().start_count())
            .flat_map(|start| self.lines_of(start, columns))
            .take(most)
            .count()
    }

    /// About how many lines the list will have when every start is done, up to `most`.
    pub(super) fn path_rows(&self, columns: usize, most: usize) -> usize {
        let rows = |way: &Way| way_lines(way, columns).take(most).count();
        let (starts, like_this) = (
            self.problem().start_count(),
            self.run().way().map_or(1, rows),
        );
        let of_start = |start| {
            1 + self
                .solved
                .get(start)
                .map_or(like_this, |outcome| outcome.way().map_or(0, rows))
        };
        let gaps = if starts <= MOST_SPACED { starts - 1 } else { 0 };
        ((0..starts.min(most)).map(of_start).sum::<usize>() + gaps).min(most)
    }

    /// Unless the user has scrolled, as early as still shows the current start whole.
    fn paths_top(&self, columns: usize, rows: usize) -> (usize, usize) {
        self.paths_top.unwrap_or_else(|| {
            let mut used = 0;
            let fitting = (0..=self.start).rev().take_while(|&start| {
                used += self.lines_of(start, columns).take(rows + 1).count();
                used <= rows
            });
            (fitting.last().unwrap_or(self.start), 0)
        })
    }

    /// The lines from the top of a list of this size on, and whether any come before them.
    pub fn path_lines(
        &self,
        columns: usize,
        rows: usize,
    ) -> (impl Iterator<Item = PathLine<'_>>, bool) {
        let (first, skipped) = self.paths_top(columns, rows);
        let lines = (first..self.problem().start_count())
            .flat_map(move |start| self.lines_of(start, columns));
        (lines.skip(skipped), (first, skipped) != (0, 0))
    }

    pub(super) fn scroll_paths(&mut self, by: i32, cx: &Context) {
        let Some(area) = self.layout(cx).panel(Panel::Paths).map(chrome::text_area) else {
            return;
        };
        let (columns, rows) = (usize::from(area.width), usize::from(area.height));
        for _ in 0..by.abs() {
            let length = |start| self.lines_of(start, columns).count();
            self.paths_top = Some(match self.paths_top(columns, rows) {
                top if by > 0 && self.path_lines(columns, rows).0.nth(rows).is_none() => top,
                (start, line) if by > 0 && line + 1 < length(start) => (start, line + 1),
                (start, _) if by > 0 => (start + 1, 0),
                (0, 0) => (0, 0),
                (start, 0) => (start - 1, length(start - 1) - 1),
                (start, line) => (start, line - 1),
            });
        }
    }
}
