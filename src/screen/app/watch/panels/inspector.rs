//! The size of the inspector's panel, which is the same for every place so that moving the cursor
//! does not change the layout.

use crate::search::Problem;

/// The width, with the border, at which few lines are wrapped.
pub const PREFERRED_WIDTH: usize = 36;
const ROWS_AT_PREFERRED_WIDTH: usize = 7;
/// A node has a line for its edges, and is often improved.
const EXTRA_ROWS_FOR_NODES: usize = 2;
/// A state has variables and an action, and its long name wraps more lines.
const EXTRA_ROWS_FOR_STATES: usize = 4;
/// A narrower panel wraps more lines, and gets one more row for every so many columns missing.
const MISSING_COLUMNS_PER_ROW: usize = 3;

/// The rows inside the border of a panel that is `width` wide with its border.
pub fn preferred_rows(problem: &Problem, width: u16) -> usize {
    let extra_rows = match problem {
        Problem::Maze(_) => 0,
        Problem::Graph(_) => EXTRA_ROWS_FOR_NODES,
        Problem::Puzzle(_) => EXTRA_ROWS_FOR_STATES,
    };
    let missing_columns = PREFERRED_WIDTH.saturating_sub(width.into());
    ROWS_AT_PREFERRED_WIDTH + extra_rows + missing_columns / MISSING_COLUMNS_PER_ROW
}
