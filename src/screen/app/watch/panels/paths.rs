//! The paths panel: every start with the path found from it, as one scrolling list.
//!
//! A maze may have thousands of starts and a path thousands of lines, so lines are made lazily, and
//! the scroll position is a start and a line within that start.

use std::cmp::Ordering;

use ratatui::layout::Size;

use super::way_lines::{WayLine, way_lines};
use crate::model::maze::Path;
use crate::screen::app::watch::parts::earlier_outcomes::EarlierOutcomes;
use crate::search::{Outcome, Problem, Way};
use crate::support::text::printable;

/// The panel's width with its border. Paths are wrapped to whatever width there is.
pub const PREFERRED_WIDTH: usize = 26;
/// With more starts than this, no blank line is left between them.
const MAX_STARTS_WITH_GAPS: usize = 4;

/// How far the search from one start has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartProgress<'a> {
    Done(&'a Outcome),
    Searching,
    Waiting,
}

impl<'a> StartProgress<'a> {
    fn way(self) -> Option<&'a Way> {
        match self {
            Self::Done(outcome) => outcome.way(),
            Self::Searching | Self::Waiting => None,
        }
    }
}

/// One line of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathLine<'a> {
    Heading {
        start: usize,
        progress: StartProgress<'a>,
    },
    Way(WayLine<'a>),
    /// The blank line between one start and the next.
    Gap,
}

/// Names a line of the list by its start and its index among that start's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineAddress {
    start: usize,
    line: usize,
}

impl LineAddress {
    /// The first line of the whole list.
    pub const FIRST: Self = Self::heading_of(0);

    const fn heading_of(start: usize) -> Self {
        Self { start, line: 0 }
    }
}

/// What is known of every start's path at the step on screen.
#[derive(Clone, Copy)]
pub struct PathList<'a> {
    pub problem: &'a Problem,
    pub earlier: &'a EarlierOutcomes,
    /// The index of the start being searched from.
    pub current_start: usize,
    /// The current start's outcome, once playback has reached it.
    pub current_outcome: Option<&'a Outcome>,
    /// The way that the current start's search will find, whatever the step.
    pub final_way: Option<&'a Way>,
}

impl<'a> PathList<'a> {
    fn progress(self, start: usize) -> StartProgress<'a> {
        let outcome = match start.cmp(&self.current_start) {
            Ordering::Less => self.earlier.get(start),
            Ordering::Equal => self.current_outcome,
            Ordering::Greater => return StartProgress::Waiting,
        };
        outcome.map_or(StartProgress::Searching, StartProgress::Done)
    }

    /// The paths through a maze from the starts before the current one, each with its start's index.
    pub fn earlier_paths(self) -> Vec<(usize, &'a Path)> {
        (0..self.current_start)
            .filter_map(|start| Some((start, self.earlier.get(start)?.path()?)))
            .collect()
    }

    /// A line of plain text for each start that has been solved.
    pub fn summary(self) -> String {
        let mut summary = String::new();
        for (index, start) in self.problem.starts().enumerate() {
            let StartProgress::Done(outcome) = self.progress(index) else {
                continue;
            };
            let result = match outcome.way() {
                Some(way) => way.to_string(),
                None => outcome.no_path_text().to_owned(),
            };
            summary += &format!("{}: {result}\n", printable(start.label()));
        }
        summary
    }

    /// How many starts, counted from the first, have a blank line after them.
    fn gap_count(self) -> usize {
        let starts = self.problem.start_count();
        if starts <= MAX_STARTS_WITH_GAPS {
            starts - 1
        } else {
            0
        }
    }

    fn lines_of(self, start: usize, columns: usize) -> impl Iterator<Item = PathLine<'a>> {
        let progress = self.progress(start);
        let heading = PathLine::Heading { start, progress };
        let way = progress.way().map(|way| way_lines(way, columns));
        let gap = (start < self.gap_count()).then_some(PathLine::Gap);
        std::iter::once(heading)
            .chain(way.into_iter().flatten().map(PathLine::Way))
            .chain(gap)
    }

    /// The lines from `first` to the end of a list that is `columns` wide.
    pub fn lines_from(
        self,
        first: LineAddress,
        columns: usize,
    ) -> impl Iterator<Item = PathLine<'a>> {
        (first.start..self.problem.start_count())
            .flat_map(move |start| self.lines_of(start, columns))
            .skip(first.line)
    }

    /// How many lines the list has at this step, up to `limit`.
    pub fn rows_so_far(self, columns: usize, limit: usize) -> usize {
        self.lines_from(LineAddress::FIRST, columns)
            .take(limit)
            .count()
    }

    /// About how many lines the list will have when every start is done, up to `limit`. A path that
    /// is not yet known is guessed to be as long as the current start's.
    pub fn preferred_rows(self, columns: usize, limit: usize) -> usize {
        let rows_of = |way: &Way| way_lines(way, columns).take(limit).count();
        let guess = self.final_way.map_or(1, rows_of);

        let mut rows = self.gap_count();
        for start in 0..self.problem.start_count().min(limit) {
            let way_rows = match self.earlier.get(start) {
                Some(outcome) => outcome.way().map_or(0, rows_of),
                None => guess,
            };
            rows += 1 + way_rows;
        }
        rows.min(limit)
    }

    /// The earliest heading from which a list of this size still shows the current start whole.
    fn top_following_search(self, size: Size) -> LineAddress {
        let rows = usize::from(size.height);
        let mut top_start = self.current_start;
        let mut used = 0;
        for start in (0..=self.current_start).rev() {
            used += self
                .lines_of(start, size.width.into())
                .take(rows + 1)
                .count();
            if used > rows {
                break;
            }
            top_start = start;
        }
        LineAddress::heading_of(top_start)
    }

    /// The top line after scrolling down by one, which stops once the last line is in view.
    fn scrolled_down(self, top: LineAddress, size: Size) -> LineAddress {
        let columns = usize::from(size.width);
        let is_end_in_view = self
            .lines_from(top, columns)
            .nth(size.height.into())
            .is_none();
        if is_end_in_view {
            top
        } else if top.line + 1 < self.lines_of(top.start, columns).count() {
            LineAddress {
                line: top.line + 1,
                ..top
            }
        } else {
            LineAddress::heading_of(top.start + 1)
        }
    }

    /// The top line after scrolling up by one.
    fn scrolled_up(self, top: LineAddress, size: Size) -> LineAddress {
        if top.line > 0 {
            LineAddress {
                line: top.line - 1,
                ..top
            }
        } else if top.start > 0 {
            let start = top.start - 1;
            let line = self.lines_of(start, size.width.into()).count() - 1;
            LineAddress { start, line }
        } else {
            top
        }
    }
}

/// How far the list of paths is scrolled.
#[derive(Clone, Copy, Default)]
pub struct PathsPanel {
    /// The first line in view, once the user has scrolled. Until then the list follows the search.
    top: Option<LineAddress>,
}

impl PathsPanel {
    /// The first line in view, when the list has a text area of this size.
    pub fn top(self, list: PathList<'_>, size: Size) -> LineAddress {
        self.top.unwrap_or_else(|| list.top_following_search(size))
    }

    /// The panel after scrolling down by `distance` lines, or up if `distance` is negative.
    pub fn scrolled_by(self, distance: i32, list: PathList<'_>, size: Size) -> Self {
        let mut top = self.top(list, size);
        for _ in 0..distance.abs() {
            top = if distance > 0 {
                list.scrolled_down(top, size)
            } else {
                list.scrolled_up(top, size)
            };
        }
        Self { top: Some(top) }
    }

    /// Lets the list follow the search again.
    pub fn reset_scroll(&mut self) {
        self.top = None;
    }
}
