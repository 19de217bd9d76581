//! A run of rows in a text, before anything is known about its cells.

use super::cut::is_empty;
use crate::files::format::input::{Line, Span};
use crate::files::format::reading::Lines;

/// Rows, perhaps under a size header.
#[derive(Clone)]
pub struct Table<'a> {
    /// Lines of blanks are among them, and empty lines are not.
    pub rows: Vec<Line<'a>>,
    /// Whether the rows are lists or strings, so that they have no margin.
    pub is_embedded: bool,
}

impl<'a> Table<'a> {
    /// A table whose rows are lines of their own.
    pub fn bare(rows: &[Line<'a>]) -> Self {
        Self {
            rows: rows.to_vec(),
            is_embedded: false,
        }
    }

    /// The lines on which the first and the last row begin.
    pub fn lines(&self) -> Lines {
        Lines::spanning(self.rows.iter().map(|row| row.number))
    }

    /// As [`Self::lines`], without the blank ones at either end.
    pub fn filled_lines(&self) -> Lines {
        let filled = self.rows.iter().filter(|row| !is_empty(row.span));
        Lines::spanning(filled.map(|row| row.number))
    }

    /// The rows that are not blank.
    pub fn filled(&self) -> Vec<Span<'a>> {
        self.rows
            .iter()
            .map(|row| row.span)
            .filter(|&row| !is_empty(row))
            .collect()
    }
}
