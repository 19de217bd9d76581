//! Asking whether the numbers above the rows may be passed over, when they do not fit those rows.

use super::layout::{EmptyLines, Rows};
use crate::files::format::input::{Line, Span};
use crate::files::format::table::Table;
use crate::files::format::table::cut::{self, Cut, is_empty};
use crate::files::format::table::heading::{self, Headed, HeaderOrder};
use crate::files::format::table::number_lines::few_numbers;
use crate::files::format::weighing::evidence::layout::UNEXPLAINED;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::maze::Grid;
use crate::support::text::counted;

/// For a table that cannot be cut as a whole, the question that offers its rows without the lines
/// of numbers on top. There is none if the fault lies in the rows.
pub fn question(table: &Table, options: &ReadOptions) -> Option<ReadError> {
    if table.is_embedded || options.lines.is_some() {
        return None;
    }
    let (on_top, below) = split(table, options)?;
    let below = Table::bare(below);
    let rows = Rows::of(&below, HeaderOrder::Either, EmptyLines::Floor, options).ok()?;
    let width = rows.sheet.width as usize;
    let height = rows.sheet.height as usize;
    if height < 2 || has_another_fault(table, on_top, width, options) {
        return None;
    }
    let claim = format!(
        "the maze is the {} of {}, whatever the numbers in {} say",
        counted(height, "row"),
        counted(width, "cell"),
        Table::bare(on_top).filled_lines().in_words()
    );
    let candidate = Candidate::new(claim, || Ok(()))
        .with_flag("lines", rows.lines)
        .with_evidence([UNEXPLAINED]);
    weigh(vec![candidate], PartialEq::eq).err()
}

/// Parts a table into the lines of numbers on top that are unlike its rows, and the rest.
fn split<'r, 'a>(
    table: &'r Table<'a>,
    options: &ReadOptions,
) -> Option<(&'r [Line<'a>], &'r [Line<'a>])> {
    let filled = table.filled();
    let lower_half = cut::sample(&filled[filled.len() / 2..]);
    let cut = Cut::of(&lower_half, options.separator);
    let width = cut.measure(*lower_half.last()?).filled;
    let is_numbers = |line: Span| {
        let Some(numbers) = few_numbers(line) else {
            return false;
        };
        // A packed row is one number, so `3 3` is no row even above `110`.
        cut.measure(line).filled != width || cut == Cut::Packed && numbers.len() > 1
    };
    let first_row = table
        .rows
        .iter()
        .position(|line| !is_empty(line.span) && !is_numbers(line.span))?;
    let (on_top, below) = table.rows.split_at(first_row);
    let has_numbers = on_top.iter().any(|line| !is_empty(line.span));
    has_numbers.then_some((on_top, below))
}

/// Whether the lines `on_top` are rather a size beyond the limits, or end in a mistyped row: one
/// that the header counts, or one alone that has only the symbols of the rows.
fn has_another_fault(table: &Table, on_top: &[Line], width: usize, options: &ReadOptions) -> bool {
    let Headed { header, rows } = heading::headed(&table.rows, HeaderOrder::Either, options);
    if let Some(header) = header {
        let [first, second] = header.numbers[..] else {
            return false;
        };
        let height = Table::bare(rows).filled().len();
        return header.fits(width, height, HeaderOrder::Either)
            || Grid::check_size(first.max(1), second.max(1)).is_err();
    }
    let [only] = Table::bare(on_top).filled()[..] else {
        return false;
    };
    let others = cut::sample(&Table::bare(&table.rows[on_top.len()..]).filled());
    let is_in_rows = |c: char| others.iter().any(|row| row.text.contains(c));
    only.text.trim().chars().all(is_in_rows)
}
