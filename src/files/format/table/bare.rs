//! Tables that stand in a text as lines of their own.

use std::collections::HashSet;

use super::Table;
use super::cut::{self, Cut, is_empty};
use super::heading::{self, has_word};
use crate::files::format::ReadOptions;
use crate::files::format::input::{Line, Span};
use crate::files::format::maze::symbols::{DRAWING, Meaning};
use crate::model::maze::PointKind;

/// What a program puts round a string of several lines, and Markdown round code.
const FENCES: [&str; 4] = ["\"\"\"", "'''", "```", "`"];
/// Only so much of a line is looked at to tell what it is.
const PROBE: usize = 1000;

/// The runs of lines between prose, less any text at their edges. With nothing but prose, the whole text,
/// unless it `has_lists` that may be the maze.
pub fn tables<'a>(lines: &[Line<'a>], has_lists: bool, options: &ReadOptions) -> Vec<Table<'a>> {
    let unfenced: Vec<Option<Line>> = lines.iter().map(|&line| unfenced(line)).collect();
    let mut is_row: Vec<bool> = unfenced
        .iter()
        .map(|line| line.is_some_and(|line| !has_word(line.span.text, options)))
        .collect();
    // Letters may be cells, so a line that is like the row beside it is one too.
    let count = lines.len();
    let downwards = (1..count).map(|index| (index, index - 1));
    for (index, beside) in downwards
        .clone()
        .chain(downwards.rev().map(|(lower, upper)| (upper, lower)))
    {
        if let (false, true, Some(line), Some(row)) = (
            is_row[index],
            is_row[beside],
            unfenced[index],
            unfenced[beside],
        ) {
            is_row[index] = resembles(line.span, row.span);
        }
    }
    let kept: Vec<Option<Line>> = unfenced
        .into_iter()
        .zip(is_row)
        .map(|(line, is_row)| line.filter(|_| is_row))
        .collect();
    let runs = kept
        .split(Option::is_none)
        .map(|run| run.iter().flatten().copied().collect::<Vec<_>>());
    let mut tables: Vec<Table> = runs.flat_map(|run| tables_in(&run, options)).collect();
    let is_slight = |table: &Table| matches!(table.filled()[..], [row] if lines.len() > 3 && !has_both_marks(&[row]));
    tables.retain(|table| !is_slight(table));
    if tables.is_empty() && !has_lists {
        tables_in(lines, options)
    } else {
        tables
    }
}

/// The row that shares a line with a fence, or nothing for a fence alone.
pub fn unfenced(line: Line<'_>) -> Option<Line<'_>> {
    let text = line.span.text;
    let is_cell = |fence: &&str| *fence == "`" && text.matches('`').nth(1).is_some();
    let fence = FENCES
        .into_iter()
        .filter(|_| text.len() < PROBE)
        .find(|fence| text.contains(fence) && !is_cell(fence));
    let Some((before, after)) = fence.and_then(|fence| text.split_once(fence)) else {
        return Some(line);
    };
    let row = if before.contains(['=', '(']) {
        after.trim_end_matches('\\')
    } else {
        before
    };
    (!row.trim().is_empty()).then(|| Line {
        span: line.span.part(row),
        ..line
    })
}

/// What follows the sign of a comment, if the line is one.
pub fn uncommented(line: Line<'_>) -> Option<Line<'_>> {
    let text = line.span.text.trim_start();
    let rest = ["#", "//"]
        .into_iter()
        .find_map(|sign| text.strip_prefix(sign))?;
    let rest = rest.strip_prefix(' ').or(rest.is_empty().then_some(rest))?;
    Some(Line {
        span: line.span.part(rest),
        ..line
    })
}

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
    let (cut, alphabet) = (
        Cut::of(&[row], None),
        probe(row.text).collect::<HashSet<char>>(),
    );
    let is_shared = |cell: &Span| probe(cell.text).all(|c| alphabet.contains(&c));
    let cells = || cut.cells(line).take(PROBE).filter(|cell| !cell.is_blank());
    cut.measure(line).written == cut.measure(row).written
        && 2 * cells().filter(is_shared).count() > cells().count()
}

/// A run is one table, unless an empty line parts two that cannot be one.
fn tables_in<'a>(run: &[Line<'a>], options: &ReadOptions) -> Vec<Table<'a>> {
    let mut tables: Vec<Table> = Vec::new();
    let is_break = |line: &Line| is_empty(line.span);
    for paragraph in run.chunk_by(|upper, lower| {
        lower.number == upper.number + 1 && is_break(upper) == is_break(lower)
    }) {
        let next = Table::bare(paragraph);
        match tables
            .last_mut()
            .filter(|table| !are_apart(table, &next, options))
        {
            Some(table) => table.rows.extend(next.rows),
            None => tables.push(next),
        }
    }
    tables
        .into_iter()
        .filter_map(|table| trimmed(table, options))
        .collect()
}

/// Whether each has its own start and end, or its own width.
fn are_apart(upper: &Table, lower: &Table, options: &ReadOptions) -> bool {
    let rows = |table: &Table| {
        table.rows.len() > 1 && heading::numbers(table.rows[table.rows.len() - 1].span).is_none()
    };
    if !rows(lower) || is_empty(lower.rows[0].span) {
        return false;
    }
    // Only the last rows so far, so that many paragraphs cost no more than one.
    let upper = Table::bare(&upper.rows[upper.rows.len().saturating_sub(PROBE)..]).filled();
    let lower = lower.filled();
    let width = |rows: &[Span]| {
        let body = &rows[rows.len() / 2..];
        let cut = Cut::of(body, options.separator);
        let width = cut.measure(*body.first()?).filled;
        (body.len() > 1 && body.iter().all(|&row| cut.measure(row).filled == width))
            .then_some(width)
    };
    has_both_marks(&lower) && has_both_marks(&upper)
        || width(&upper)
            .zip(width(&lower))
            .is_some_and(|(a, b)| a != b)
}

fn has_both_marks(rows: &[Span]) -> bool {
    let has = |marks: &str| {
        rows.iter().any(|row| {
            row.text
                .contains(|c: char| marks.contains(c.to_ascii_uppercase()))
        })
    };
    has(DRAWING.starts) && has(DRAWING.ends)
}

/// The table without the lines at its top and bottom that are unlike its rows, if any row is left.
fn trimmed<'a>(mut table: Table<'a>, options: &ReadOptions) -> Option<Table<'a>> {
    let filled = table.filled();
    let body = cut::sample(&heading::body(&filled));
    let is_text = |line: Span, is_on_top: bool| {
        let is_heading =
            is_on_top && (heading::numbers(line).is_some() || heading::is_index_row(line));
        let others: Vec<Span> = body
            .iter()
            .copied()
            .filter(|row| row.at != line.at)
            .collect();
        !is_heading && !others.is_empty() && is_unlike(line, &others, options)
    };
    let first = filled.iter().position(|&line| !is_text(line, true))?;
    let last = filled
        .iter()
        .rposition(|&line| !is_text(line, false))
        .filter(|&last| last >= first)?;
    // Lines of blanks stay, as far as the text on either side.
    let from = first.checked_sub(1).map_or(0, |above| filled[above].at + 1);
    let to = filled.get(last + 1).map_or(usize::MAX, |below| below.at);
    table.rows.retain(|row| (from..to).contains(&row.span.at));
    Some(table)
}

/// A line is text if it is mostly of characters that the rows lack, and is a rule or has another width;
/// or if it has another width and letters in a row.
fn is_unlike(line: Span, rows: &[Span], options: &ReadOptions) -> bool {
    let alphabet: HashSet<char> = rows
        .iter()
        .map(|row| row.text)
        .chain(options.symbols())
        .flat_map(probe)
        .collect();
    let start = &line.text[..line.text.floor_char_boundary(PROBE)];
    let has_letters = |least: usize| {
        start
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.chars().count() >= least)
    };
    let is_mark = |c: char| {
        matches!(
            DRAWING.meaning(&c.to_string()),
            Some(Meaning::Mark(PointKind::Start | PointKind::End))
        )
    };
    let foreign = probe(line.text)
        .filter(|&c| !alphabet.contains(&c) && (has_letters(2) || !is_mark(c)))
        .count();
    let is_mostly_foreign = 2 * foreign > probe(line.text).count();
    let cut = Cut::of(rows, options.separator);
    let extent = cut.measure(line);
    if rows
        .iter()
        .map(|&row| cut.measure(row))
        .any(|row| row.filled == extent.filled || row.written == extent.written)
    {
        let is_rule = foreign == probe(line.text).count() && heading::is_rule(line.text);
        return is_rule || is_mostly_foreign && has_word(line.text, options);
    }
    is_mostly_foreign || foreign > 0 && has_letters(3)
}
