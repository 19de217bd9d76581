//! A first row or column that only numbers the others, as pandas and R write them.

use crate::files::format::ReadOptions;
use crate::files::format::input::Span;
use crate::files::format::table::Table;
use crate::files::format::table::cut::{self, Cut, is_empty};
use crate::files::format::table::heading::{count_up, is_index_row};
use crate::files::format::table::prose::PROBE;

/// A row or a column alone is an index only if it is this long.
pub const MIN_INDEX: usize = 4;

/// How many lines on top, and columns on the left, are an index.
#[derive(Clone, Copy, Default)]
pub struct TableIndex {
    pub rows: usize,
    pub columns: usize,
}

impl TableIndex {
    pub fn of(table: &Table, options: &ReadOptions) -> Self {
        let filled = table.filled();
        let cut = Cut::of(&filled, options.separator);
        let [top, next, ..] = filled[..] else {
            return Self::default();
        };
        if table.is_embedded || !matches!(cut, Cut::Delimited(_) | Cut::Words) {
            return Self::default();
        }
        let first_cells: Vec<Span> = filled
            .iter()
            .filter_map(|&row| cut.cells(row).next())
            .collect();
        let top_cells: Vec<Span> = cut.cells(top).filter(|cell| !cell.is_blank()).collect();
        let rows = table
            .rows
            .iter()
            .take_while(|row| is_empty(row.span))
            .count()
            + 1;

        let has_corner = top_cells.len() + 1 == cut.measure(next).used && is_index_row(top);
        let is_numbered_below = count_up(first_cells.iter().skip(1).copied());
        if has_corner && filled.len() > 2 && is_numbered_below {
            return Self { rows, columns: 1 };
        }
        if counts_from("0", &top_cells) && counts_from("0", &first_cells) {
            return Self { rows, columns: 1 };
        }
        if options.lines.is_none() && counts_from("0", &top_cells) {
            return Self { rows, columns: 0 };
        }
        // Costs may count up from 1 by chance, but then the other columns have such costs too.
        let is_numbered = counts_from("0", &first_cells)
            || counts_from("1", &first_cells) && !has_costs_after_first_column(&filled, cut);
        if is_numbered {
            return Self {
                rows: 0,
                columns: 1,
            };
        }
        Self::default()
    }

    /// What to say of the index, if there is one.
    pub fn remark(self) -> Option<&'static str> {
        match (self.rows, self.columns) {
            (0, 0) => None,
            (_, 0) => Some("read the first row as the numbers of the columns"),
            (0, _) => Some("read the first column as the numbers of the rows"),
            _ => Some("read the first row and column as the numbers of the others"),
        }
    }
}

fn counts_from(first: &str, cells: &[Span]) -> bool {
    cells.len() >= MIN_INDEX && cells[0].text == first && count_up(cells.iter().copied())
}

fn has_costs_after_first_column(rows: &[Span], cut: Cut) -> bool {
    let is_cost = |cell: Span| cell.text.parse::<f64>().is_ok_and(|number| number > 1.0);
    cut::sample(rows)
        .into_iter()
        .any(|row| cut.cells(row).skip(1).take(PROBE).any(is_cost))
}
