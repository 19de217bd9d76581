//! Lines of a few numbers that stand among rows and are none: sizes, counts and coordinates.

use std::collections::{BTreeMap, HashSet};

use super::cut::{self, Cut, RowSample, is_empty};
use super::prose::{PROBE, beginning};
use crate::files::format::input::{Line, Span};
use crate::files::format::reading::Separator;

/// A size and two points are six numbers.
const MAX_NUMBERS: usize = 6;
const MAX_LENGTH: usize = 80;

/// The numbers on a line that has only a few, and brackets, as in `31x29` or `(0, 3)`.
pub fn few_numbers(line: Span) -> Option<Vec<u64>> {
    if line.text.len() > MAX_LENGTH {
        return None;
    }
    let is_between = |c: char| c.is_whitespace() || ",;\"()[]".contains(c);
    let text = line.text.trim_matches(is_between);
    let is_digit = |c: char| c.is_ascii_digit();
    if !text.starts_with(is_digit) || !text.ends_with(is_digit) {
        return None;
    }
    let numbers: Vec<u64> = text
        .split(|c: char| is_between(c) || "xX×".contains(c))
        .filter(|token| !token.is_empty())
        .map(|token| token.parse().ok())
        .collect::<Option<_>>()?;
    let is_packed_row = numbers.len() == 1 && text.len() > 1 && text.starts_with('0');
    (numbers.len() <= MAX_NUMBERS && !is_packed_row).then_some(numbers)
}

/// The numbers on a line that may be a size header, as `31 29`, `31,29` and `31x29` may.
pub fn size_numbers(line: Span) -> Option<Vec<u64>> {
    // A spreadsheet pads a header with empty cells.
    let line = line.part(line.text.trim_matches(cut::is_padding));
    let numbers = few_numbers(line)?;
    (numbers.len() <= 2 && !line.text.contains(['(', '['])).then_some(numbers)
}

/// What the rows of a run have in common.
struct RowPattern<'a> {
    cut: Cut,
    width: usize,
    has_digits: bool,
    symbols: HashSet<&'a str>,
}

impl<'a> RowPattern<'a> {
    fn of(filled: &[Span<'a>], separator: Option<Separator>) -> Option<Self> {
        let length = |row: &Span| row.text.trim_end().len();
        let mut lengths: Vec<usize> = filled.iter().map(length).collect();
        lengths.sort_unstable();
        let median = *lengths.get(lengths.len() / 2)?;
        let is_surely_row = |row: &Span| match few_numbers(*row) {
            Some(numbers) => {
                numbers.len() > 2 && length(row).abs_diff(median) < 2 || is_long_run(*row)
            }
            None => true,
        };
        let rows: Vec<Span> = filled.iter().copied().filter(is_surely_row).collect();
        let rows = cut::sample(&rows);
        let cut = Cut::of(&rows, separator);
        let mut widths = BTreeMap::new();
        for &row in &rows {
            *widths.entry(cut.measure(row).filled).or_insert(0) += 1;
        }
        let (width, _) = widths.into_iter().max_by_key(|&(_, count)| count)?;
        let cells = rows.iter().flat_map(|&row| cut.cells(row).take(PROBE));
        Some(Self {
            cut,
            width,
            has_digits: RowSample::new(&rows).has_digits(),
            symbols: cells.map(|cell| cell.text).collect(),
        })
    }

    /// Whether a line of the run is a few numbers that cannot be a row, not even a short one.
    fn excludes(&self, run: &[Line], index: usize) -> bool {
        let line = run[index].span;
        let Some(numbers) = few_numbers(line) else {
            return false;
        };
        let above = run[..index].last();
        let follows_gap = above.is_some_and(|above| above.number + 1 < run[index].number);
        let extent = self.cut.measure(line);
        let mut has_row_width = extent.filled == self.width || extent.written == self.width;
        // In a list of packed mazes, the size of one may be as wide as the rows of another.
        if let (true, Some(above), Some(below)) = (self.cut.is_packed(), above, run.get(index + 1))
        {
            let [upper, lower] = [above, below].map(|row| self.cut.measure(row.span).filled);
            has_row_width = extent.filled == upper && upper == lower;
        }
        let is_foreign = |cell: Span| !self.symbols.contains(cell.text);
        let has_foreign_cell = self.cut.cells(line).any(is_foreign);
        match self.cut {
            Cut::Packed if numbers.len() == 1 => has_foreign_cell && extent.filled + 2 < self.width,
            Cut::Packed if line.text.trim_matches(cut::is_padding).contains(',') => true,
            Cut::Packed => {
                let has_foreign_space =
                    line.text.trim().contains(' ') && !self.symbols.contains(" ");
                has_foreign_space && (!has_row_width || follows_gap || !self.has_digits)
            }
            // Among blank floor, `  5   5` is a row with terrain.
            Cut::Drawn | Cut::Spaced { .. } => {
                let is_tight = !line.text.starts_with(' ') && !line.text.trim().contains("  ");
                has_foreign_cell && is_tight && (!has_row_width || line.text.contains(','))
            }
            _ if has_row_width => false,
            _ if numbers.len() <= 2 => has_foreign_cell || follows_gap,
            _ => has_foreign_cell && numbers.contains(&(self.width as u64)),
        }
    }
}

/// Whether a line has three or more digits in a run, as packed rows have and most sizes have not.
fn is_long_run(line: Span) -> bool {
    let text = beginning(line.text).trim();
    text.len() > 2 && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Splits a run of lines before each group of numbers that is no row, as those end one maze and may
/// head the next. A later part with fewer than two rows is dropped.
pub fn split_at_numbers<'r, 'a>(
    run: &'r [Line<'a>],
    separator: Option<Separator>,
) -> Vec<&'r [Line<'a>]> {
    let is_stray = strays(run, separator);
    let is_row = |index: &usize| !is_stray[*index] && !is_empty(run[*index].span);
    let mut bounds = vec![0];
    let mut follows_row = false;
    for (index, &is_numbers) in is_stray.iter().enumerate() {
        if is_numbers && follows_row {
            bounds.push(index);
        }
        follows_row = is_row(&index) || follows_row && !is_numbers;
    }
    bounds.push(run.len());

    let mut parts = Vec::new();
    for bound in bounds.windows(2) {
        let range = bound[0]..bound[1];
        if bound[0] > 0 && range.clone().filter(is_row).count() < 2 {
            continue;
        }
        // Numbers that cannot be a size header are left above the part.
        let is_no_header =
            |&index: &usize| is_stray[index] && size_numbers(run[index].span).is_none();
        let first = range
            .rev()
            .find(is_no_header)
            .map_or(bound[0], |index| index + 1);
        parts.push(&run[first..bound[1]]);
    }
    parts
}

/// For each line of a run, whether it is numbers that are no row.
fn strays(run: &[Line], separator: Option<Separator>) -> Vec<bool> {
    let mut is_stray = vec![false; run.len()];
    if run.iter().all(|line| few_numbers(line.span).is_none()) {
        return is_stray;
    }
    let spans = run.iter().map(|line| line.span);
    let filled: Vec<Span> = spans.filter(|&line| !is_empty(line)).collect();
    let Some(pattern) = RowPattern::of(&filled, separator) else {
        return is_stray;
    };
    for (index, is_stray) in is_stray.iter_mut().enumerate() {
        *is_stray = pattern.excludes(run, index);
    }
    // `0 0` may be a short row of a matrix, but not beside `4 7`.
    let is_pair = |line: &Line| {
        size_numbers(line.span).is_some_and(|numbers| numbers.len() == 2)
            && pattern.cut.measure(line.span).written != pattern.width
    };
    for index in 1..run.len() {
        let are_pairs = is_pair(&run[index - 1]) && is_pair(&run[index]);
        if are_pairs && (is_stray[index - 1] || is_stray[index]) {
            is_stray[index - 1..=index].fill(true);
        }
    }
    is_stray
}
