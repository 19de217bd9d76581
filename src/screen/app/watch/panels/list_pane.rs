//! Where the rows lie in a pane that lists entries under a heading, as the frontier and the tree do.

use ratatui::layout::{Position as Spot, Rect};

/// The top border and the heading.
const ROWS_ABOVE_LIST: u16 = 2;
/// The bottom border.
const ROWS_BELOW_LIST: u16 = 1;

/// How many entries `pane` has room for.
pub fn list_rows(pane: Rect) -> usize {
    pane.height
        .saturating_sub(ROWS_ABOVE_LIST + ROWS_BELOW_LIST)
        .into()
}

/// The row of the list that lies under `spot`, counted from the first row in view.
pub fn row_at(pane: Rect, spot: Spot) -> Option<usize> {
    spot.y
        .checked_sub(pane.y + ROWS_ABOVE_LIST)
        .map(usize::from)
}
