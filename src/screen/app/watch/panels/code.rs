//! The pseudocode panel: the algorithm's lines, wrapped to the panel's width.

use crate::present::explain::{CodeRow, pseudocode};
use crate::search::Rules;
use crate::support::text::wrap;

/// The column before each row, for the pointer to the current line.
const POINTER_COLUMNS: u16 = 1;
/// The rest of a wrapped line is indented by this much more than its beginning.
const HANGING_INDENT: usize = 2;
/// The border, the pointer and a margin on the right.
const FIXED_COLUMNS: usize = 4;

/// The pseudocode of `rules`, wrapped for a pane with this many columns inside its border.
pub fn wrapped_code(rules: Rules, columns: u16) -> Vec<CodeRow> {
    let columns = columns.saturating_sub(POINTER_COLUMNS);
    let mut rows = Vec::new();
    for CodeRow { line, text } in pseudocode(rules) {
        let first_row_len = wrap(&text, columns).first().map_or(0, |row| row.len());
        let (first_row, rest) = text.split_at(first_row_len);
        rows.push(CodeRow {
            line,
            text: first_row.to_owned(),
        });

        let indent = text.len() - text.trim_start().len() + HANGING_INDENT;
        for part in wrap(rest.trim_start(), columns.saturating_sub(indent as u16)) {
            rows.push(CodeRow {
                line,
                text: " ".repeat(indent) + part,
            });
        }
    }
    rows
}

/// The width, with the border, at which no line is wrapped.
pub fn preferred_width(rules: Rules) -> usize {
    let rows = pseudocode(rules);
    let longest = rows.iter().map(|row| row.text.chars().count()).max();
    longest.unwrap_or(0) + FIXED_COLUMNS
}

/// The rows that the code takes in a pane with this many columns inside its border.
pub fn preferred_rows(rules: Rules, columns: u16) -> usize {
    wrapped_code(rules, columns).len()
}
