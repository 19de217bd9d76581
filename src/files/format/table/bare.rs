//! Tables that stand in a text as lines of their own.

use std::collections::HashSet;

use super::block::Table;
use super::cut::{self, Cut, is_empty};
use super::heading;
use super::number_lines::{size_numbers, split_at_numbers};
use super::prose::{self, PROBE, has_both_marks, has_word};
use crate::files::format::ReadOptions;
use crate::files::format::input::{Line, Span};
use crate::files::format::maze::symbols::DRAWING;
use crate::files::format::reading::Meaning;

/// What a program puts round a string of several lines, and Markdown round code.
const FENCES: [&str; 4] = ["\"\"\"", "'''", "```", "`"];

/// The runs of lines between prose, less any text at their edges.
pub fn tables<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Vec<Table<'a>> {
    let mut tables = Vec::new();
    for run in possible_rows(lines, options).split(Option::is_none) {
        let run: Vec<Line> = run.iter().flatten().copied().collect();
        tables.extend(tables_in(&run, options));
    }
    // One row alone in a longer text is a stray line, unless it has both marks.
    if lines.len() > 3 {
        tables.retain(|table| !matches!(table.filled()[..], [row] if !has_both_marks(&[row])));
    }
    tables
}

/// The table in lines that the user gave. All of them are rows, but for numbers that cannot be.
pub fn stated_tables<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Vec<Table<'a>> {
    let whole = Table::bare(lines);
    if Cut::of(&whole.filled(), options.separator).has_blank_cells() {
        return vec![whole];
    }
    let parts = split_at_numbers(lines, options.separator);
    parts.into_iter().map(Table::bare).collect()
}

/// Each line without its fence, or `None` where the line is prose.
fn possible_rows<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Vec<Option<Line<'a>>> {
    let unfenced: Vec<Option<Line>> = lines.iter().map(|&line| unfenced(line)).collect();
    let mut rows: Vec<Option<Line>> = unfenced
        .iter()
        .map(|line| line.filter(|line| !has_word(line.span.text, options)))
        .collect();
    // Letters may be cells, so a line that is like the row beside it is one too.
    let downwards = (1..lines.len()).map(|index| (index, index - 1));
    let upwards = (1..lines.len()).rev().map(|index| (index - 1, index));
    for (index, beside) in downwards.chain(upwards) {
        if let (None, Some(line), Some(row)) = (rows[index], unfenced[index], rows[beside])
            && resembles(line.span, row.span)
        {
            rows[index] = Some(line);
        }
    }
    rows
}

/// The row that shares a line with a fence, or nothing for a fence alone.
pub fn unfenced(line: Line<'_>) -> Option<Line<'_>> {
    let text = line.span.text;
    if text.len() >= PROBE {
        return Some(line);
    }
    let is_cell = |fence: &str| fence == "`" && text.matches('`').count() > 1;
    let fence = FENCES
        .into_iter()
        .find(|fence| text.contains(fence) && !is_cell(fence));
    let Some((before, after)) = fence.and_then(|fence| text.split_once(fence)) else {
        return Some(line);
    };
    let row = if before.contains(['=', '(']) {
        after.trim_end_matches('\\')
    } else {
        before
    };
    (!row.trim().is_empty()).then(|| line.part(row))
}

/// What follows the marker of a comment, if the line is one.
pub fn uncommented(line: Line<'_>) -> Option<Line<'_>> {
    let text = line.span.text.trim_start();
    let rest = ["#", "//"]
        .into_iter()
        .find_map(|marker| text.strip_prefix(marker))?;
    if rest.is_empty() {
        return Some(line.part(rest));
    }
    Some(line.part(rest.strip_prefix(' ')?))
}

/// The characters at the beginning of `text` that may be cells.
fn probe(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars()
        .take(PROBE)
        .filter(|&c| !cut::is_padding(c) && c != '"')
}

/// Whether `line` has as many cells as `row`, and mostly the same characters.
fn resembles(line: Span, row: Span) -> bool {
    if is_empty(row) {
        return false;
    }
    let cut = Cut::of(&[row], None);
    let alphabet: HashSet<char> = probe(row.text).collect();
    // In `S,inf,1` the short cells show a row, so that the word can be named as a mistake in it.
    let is_short_field =
        |cell: &Span| matches!(cut, Cut::Delimited(_)) && cell.text.trim().chars().count() == 1;
    let is_shared =
        |cell: &Span| is_short_field(cell) || probe(cell.text).all(|c| alphabet.contains(&c));
    let cells = || cut.cells(line).take(PROBE).filter(|cell| !cell.is_blank());
    cut.measure(line).written == cut.measure(row).written
        && 2 * cells().filter(is_shared).count() > cells().count()
}

/// The tables in a run of lines, which are parted by numbers that are no row, and by an empty line
/// between two that cannot be one.
pub fn tables_in<'a>(run: &[Line<'a>], options: &ReadOptions) -> Vec<Table<'a>> {
    let is_one_paragraph = |upper: &Line, lower: &Line| {
        lower.number == upper.number + 1 && is_empty(upper.span) == is_empty(lower.span)
    };
    let mut tables: Vec<Table> = Vec::new();
    for paragraph in run.chunk_by(is_one_paragraph) {
        let next = Table::bare(paragraph);
        match tables.last_mut() {
            Some(table) if !are_apart(table, &next, options) => table.rows.extend(next.rows),
            _ => tables.push(next),
        }
    }
    tables
        .iter()
        .flat_map(|table| split_at_numbers(&table.rows, options.separator))
        .filter_map(|rows| trimmed(Table::bare(rows), options))
        .collect()
}

/// Whether each table has its own start and end, or its own width.
fn are_apart(upper: &Table, lower: &Table, options: &ReadOptions) -> bool {
    let [first, .., last] = lower.rows[..] else {
        return false;
    };
    let ends_in_pair = size_numbers(last.span).is_some_and(|numbers| numbers.len() == 2);
    if is_empty(first.span) || ends_in_pair {
        return false;
    }
    // Only the last rows so far are looked at, so that many paragraphs cost no more than one.
    let upper = Table::bare(&upper.rows[upper.rows.len().saturating_sub(PROBE)..]).filled();
    let lower = lower.filled();
    if has_both_marks(&lower) && has_both_marks(&upper) {
        return true;
    }
    match (even_width(&upper, options), even_width(&lower, options)) {
        (Some(upper), Some(lower)) => upper != lower,
        _ => false,
    }
}

/// The width of the lower half of the rows, if those are several and all alike.
fn even_width(rows: &[Span], options: &ReadOptions) -> Option<usize> {
    let body = &rows[rows.len() / 2..];
    let cut = Cut::of(body, options.separator);
    let width = cut.measure(*body.first()?).filled;
    let is_even = body.len() > 1 && body.iter().all(|&row| cut.measure(row).filled == width);
    is_even.then_some(width)
}

/// The table without the lines at its top and bottom that are unlike its rows, if any row is left.
fn trimmed<'a>(mut table: Table<'a>, options: &ReadOptions) -> Option<Table<'a>> {
    let filled = table.filled();
    if is_framed(&filled) {
        return Some(table);
    }
    let body = cut::sample(&heading::body(&filled));
    let is_text = |line: Span| {
        let others: Vec<Span> = body
            .iter()
            .copied()
            .filter(|row| row.at != line.at)
            .collect();
        !others.is_empty() && is_unlike(line, &others, options)
    };
    let is_heading = |line: Span| size_numbers(line).is_some() || heading::is_index_row(line);
    let first = filled
        .iter()
        .position(|&line| is_heading(line) || !is_text(line))?;
    let last = filled.iter().rposition(|&line| !is_text(line))?;
    if last < first {
        return None;
    }
    // Lines of blanks stay, as far as the text on either side.
    let from = first.checked_sub(1).map_or(0, |above| filled[above].at + 1);
    let to = filled.get(last + 1).map_or(usize::MAX, |below| below.at);
    table.rows.retain(|row| (from..to).contains(&row.span.at));
    Some(table)
}

/// Whether the first and the last line are rules as wide as the rows, and so the maze's own walls.
fn is_framed(lines: &[Span]) -> bool {
    let [top, second, .., bottom] = lines else {
        return false;
    };
    let width = |line: &Span| line.text.trim_end().chars().count();
    let is_wall = |line: &Span| prose::is_rule(line.text) && width(line) == width(second);
    is_wall(top) && is_wall(bottom) && second.text.trim_start().starts_with('|')
}

/// A line is text if it is mostly of characters that the rows lack, and is a rule or has another
/// width; or if it has another width and letters in a row.
fn is_unlike(line: Span, rows: &[Span], options: &ReadOptions) -> bool {
    let alphabet: HashSet<char> = rows
        .iter()
        .map(|row| row.text)
        .chain(options.symbols())
        .flat_map(probe)
        .collect();
    let longest_word = prose::beginning(line.text)
        .split(|c: char| !c.is_alphabetic())
        .map(|word| word.chars().count())
        .max()
        .unwrap_or(0);
    let is_lone_mark = |c: char| {
        longest_word < 2 && matches!(DRAWING.meaning(&c.to_string()), Some(Meaning::Mark(_)))
    };
    let all = probe(line.text).count();
    let foreign = probe(line.text)
        .filter(|&c| !alphabet.contains(&c) && !is_lone_mark(c))
        .count();
    let is_mostly_foreign = 2 * foreign > all;

    let cut = Cut::of(rows, options.separator);
    let extent = cut.measure(line);
    let is_as_wide = rows
        .iter()
        .map(|&row| cut.measure(row))
        .any(|row| row.filled == extent.filled || row.written == extent.written);
    if is_as_wide {
        let is_rule = foreign == all && prose::is_rule(line.text);
        is_rule || is_mostly_foreign && has_word(line.text, options)
    } else {
        is_mostly_foreign || foreign > 0 && longest_word >= 3
    }
}
