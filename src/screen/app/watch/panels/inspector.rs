//! The size of the inspector's panel, which is the same for every place so that moving the cursor
//! does not change the layout.

/// The width, with the border, at which few lines are wrapped.
pub const PREFERRED_WIDTH: usize = 36;
const ROWS_AT_PREFERRED_WIDTH: usize = 7;
/// A narrower panel wraps more lines, and gets one more row for every so many columns missing.
const MISSING_COLUMNS_PER_ROW: usize = 3;

/// The rows inside the border of a panel that is `width` wide with its border.
pub fn preferred_rows(width: u16) -> usize {
    let missing_columns = PREFERRED_WIDTH.saturating_sub(width.into());
    ROWS_AT_PREFERRED_WIDTH + missing_columns / MISSING_COLUMNS_PER_ROW
}
