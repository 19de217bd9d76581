//! The frontier panel: which entries are in view, and the room that their table needs.

use unicode_width::UnicodeWidthStr;

use crate::model::maze::Position;
use crate::present::scene::Scene;
use crate::screen::app::watch::parts::activity::Activity;
use crate::screen::app::watch::parts::lane::Lane;
use crate::screen::app::watch::parts::quiz;
use crate::search::Coordinates;
use crate::search::{Entry, Place, Problem, Rules, Sides};

/// Only this many of a graph's names are measured for the panel's width.
const MAX_NAMES_MEASURED: usize = 200;
const MIN_NAME_COLUMNS: usize = 5;
const MAX_NAME_COLUMNS: usize = 14;
/// A state cannot be told from the beginning of its name, so a board of 15 tiles has room in full.
const MAX_STATE_COLUMNS: usize = 37;
/// The border, the marks, and the number that ranks the frontier.
const NARROW_FIXED_COLUMNS: usize = 11;
/// The digits that are allowed for in a graph's costs.
const GRAPH_DIGITS: usize = 2;
/// A decimal point and two digits.
const FRACTION_COLUMNS: usize = 3;
const COLUMN_GAP: usize = 2;
/// The column that says which side of a bidirectional search an entry belongs to.
const SIDE_COLUMNS: usize = 7;
/// The border, the marks, the `since` column and the gaps beside the names.
const FIXED_COLUMNS: usize = 16;
const MIN_PREFERRED_WIDTH: usize = 29;
const MIN_LISTED_ENTRIES: usize = 2;

/// How far the frontier's list is scrolled.
#[derive(Default)]
pub struct FrontierPanel {
    /// How many entries lie above the first one in view.
    scroll: usize,
}

impl FrontierPanel {
    /// The entries that fill `rows` rows. The list scrolls further if that brings the cursor's entry
    /// into view.
    pub fn visible_entries(
        &self,
        scene: Scene<'_>,
        activity: &Activity,
        rows: usize,
    ) -> Vec<Entry<Place>> {
        let entries = if activity.is_quiz() {
            quiz::candidates(scene.run, scene.step)
        } else {
            scene.frontier(self.scroll + rows)
        };
        let cursor_row = entries
            .iter()
            .position(|entry| Some(entry.at) == activity.cursor())
            .unwrap_or(0);
        let max_scroll = entries.len().saturating_sub(rows);
        let scroll_to_cursor = (cursor_row + 1).saturating_sub(rows);
        let first = self.scroll.min(max_scroll).max(scroll_to_cursor);
        entries.into_iter().skip(first).take(rows).collect()
    }

    /// Scrolls a list of `entry_count` entries, of which `rows` are in view.
    pub fn scroll_by(&mut self, distance: i32, entry_count: usize, rows: usize) {
        let max_scroll = entry_count.saturating_sub(rows);
        self.scroll = self
            .scroll
            .saturating_add_signed(distance as isize)
            .min(max_scroll);
    }

    pub fn reset_scroll(&mut self) {
        self.scroll = 0;
    }
}

/// The width, with the border, at which the table has all its columns.
pub fn preferred_width(problem: &Problem, rules: Rules) -> usize {
    let name_columns = longest_name(problem).max(MIN_NAME_COLUMNS);
    let mut number_columns = cost_digits(problem) + COLUMN_GAP;
    if rules.has_fractions() {
        number_columns += FRACTION_COLUMNS;
    }

    // Each row has two names: the place and its parent.
    let mut width = FIXED_COLUMNS + 2 * name_columns;
    width += rules.method().measures().len() * number_columns;
    if rules.method().sides == Sides::Both {
        width += SIDE_COLUMNS;
    }
    width.max(MIN_PREFERRED_WIDTH)
}

/// The width, with the border, that holds each name and the number that ranks it.
pub fn narrow_width(problem: &Problem) -> usize {
    longest_name(problem) + NARROW_FIXED_COLUMNS
}

/// The rows for the heading and the largest frontier, if its size is known.
pub fn preferred_rows(lane: &Lane) -> Option<usize> {
    let entries = lane.peak_frontier?.max(MIN_LISTED_ENTRIES);
    Some(1 + entries)
}

/// The columns to allow for the name of a place.
fn longest_name(problem: &Problem) -> usize {
    match problem {
        Problem::Maze(maze) => {
            let far_corner = Position::new(maze.grid().width(), maze.grid().height());
            far_corner.to_string().len()
        }
        Problem::Puzzle(puzzle) => {
            let name = puzzle.name(puzzle.starts()[0].place, Coordinates::Xy);
            // A later state may have one more digit than the start.
            (name.unwrap_or_default().width() + 1).min(MAX_STATE_COLUMNS)
        }
        Problem::Graph(graph) => {
            let nodes = graph.nodes().take(MAX_NAMES_MEASURED);
            let longest = nodes.map(|node| graph.name(node).width()).max();
            longest.unwrap_or(0).min(MAX_NAME_COLUMNS)
        }
    }
}

/// The digits to allow for the whole part of g, h or f.
fn cost_digits(problem: &Problem) -> usize {
    match problem {
        Problem::Maze(maze) => maze.grid().open_count().to_string().len(),
        Problem::Graph(_) | Problem::Puzzle(_) => GRAPH_DIGITS,
    }
}
