//! Finding the table of cells in a text, whatever stands round it.
//!
//! The candidates are the runs of lists or strings in a program, and the runs of lines that are not prose.
//! The maze is the first that has at least half as many known cells as any.

pub mod bare;
pub mod cut;
pub mod drawn;
mod embedded;
pub mod heading;
pub mod sheet;

use super::input::{Line, Span, gather, numbered_lines};
use super::maze::symbols::DRAWING;
use super::reading::Lines;
use super::{ReadError, ReadOptions};
use crate::support::text::listed;
use cut::{Cut, SAMPLE_ROWS, is_empty};

/// Rows, perhaps under a size header.
#[derive(Clone)]
pub(super) struct Table<'a> {
    /// Lines of blanks are among them, and empty lines are not.
    pub rows: Vec<Line<'a>>,
    /// Whether the rows are lists or strings, so that they have no margin.
    pub is_embedded: bool,
}

pub(super) struct Found<'a> {
    pub table: Table<'a>,
    pub title: Option<String>,
    /// The lines with other text on them, as the first and the last on each side of the table.
    pub passed_over: Vec<Lines>,
    /// Other tables that may as well be the maze.
    pub rivals: Vec<Lines>,
}

pub(super) fn find<'a>(text: &'a str, options: &ReadOptions) -> Result<Found<'a>, ReadError> {
    let lines = gather(numbered_lines(text))?;
    let mut tables = embedded::tables(text, &lines, options)?;
    let overlaps = |a: &Table, b: &Table| {
        a.lines().first <= b.lines().last && b.lines().first <= a.lines().last
    };
    let has_lists = tables.iter().any(|list| list.rows.len() > 1);
    let mut bare = if options.lines.is_some() {
        vec![Table::bare(&lines)]
    } else {
        bare::tables(&lines, has_lists, options)
    };
    bare.retain(|table| {
        !table.rows.is_empty()
            && !tables
                .iter()
                .any(|list| list.rows.len() > 1 && overlaps(list, table))
    });
    tables.extend(bare);
    tables.sort_by_key(|table| table.lines().first);

    let sizes: Vec<usize> = match &tables[..] {
        [_] => vec![1],
        tables => tables
            .iter()
            .map(|table| table.known_cells(options))
            .collect(),
    };
    let most = sizes.iter().copied().max().unwrap_or(0);
    let Some(chosen) = sizes.iter().position(|&size| 2 * size >= most) else {
        return Err(ReadError::new("there are no rows of cells in the file"));
    };
    let is_rival = |&(index, table): &(usize, &Table)| {
        index != chosen
            && table.rows.len() > 1
            && sizes[index] > 0
            && 2 * sizes[index] >= sizes[chosen]
    };
    let rivals = tables
        .iter()
        .enumerate()
        .filter(is_rival)
        .map(|(_, table)| table.filled_lines())
        .collect();
    let table = tables.swap_remove(chosen);
    let (title, passed_over) = surroundings(&table, &lines, options);
    Ok(Found {
        table,
        title,
        passed_over,
        rivals,
    })
}

/// Whether a text has rows in lists or strings.
pub(super) fn has_embedded(text: &str, options: &ReadOptions) -> bool {
    let tables =
        gather(numbered_lines(text)).and_then(|lines| embedded::tables(text, &lines, options));
    tables.is_ok_and(|tables| tables.iter().any(|table| table.rows.len() > 1))
}

/// The first line of prose above the table is its title. That is all of it read, unless it has numbers too.
fn surroundings(
    table: &Table,
    lines: &[Line],
    options: &ReadOptions,
) -> (Option<String>, Vec<Lines>) {
    let (first, last) = (table.rows[0], table.rows[table.rows.len() - 1]);
    let says_something =
        |line: &&Line| !is_empty(line.span) && !heading::is_punctuation(line.span.text);
    let mut above: Vec<&Line> = lines
        .iter()
        .filter(|line| line.number < first.number)
        .filter(says_something)
        .collect();
    let below: Vec<&Line> = lines
        .iter()
        .filter(|line| line.number > last.number)
        .filter(says_something)
        .collect();
    let is_prose = |line: &&&Line| heading::has_word(line.span.text, options);
    let opens_a_string = above
        .last()
        .is_some_and(|line| line.span.text.contains('=') && bare::unfenced(**line).is_none());
    let is_program = (table.is_embedded || opens_a_string) && above.len() + below.len() > 1;
    let title = above
        .iter()
        .find(is_prose)
        .filter(|_| !is_program)
        .map(|line| heading::title(line.span));
    let numbers = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
            .count()
    };
    if matches!(above[..], [only] if title.is_some() && numbers(only.span.text) < 2) {
        above.clear();
    }
    let span = |lines: &[&Line]| {
        Some(Lines {
            first: lines.first()?.number,
            last: lines.last()?.number,
        })
    };
    let mut passed_over: Vec<Lines> = [span(&above), span(&below)].into_iter().flatten().collect();
    let shares_a_line = |line: &Line| {
        let before = line
            .span
            .text
            .get(..first.span.at.saturating_sub(line.span.at))
            .unwrap_or_default();
        let after = line
            .span
            .text
            .get(last.span.end().saturating_sub(line.span.at)..)
            .unwrap_or_default();
        line.number == first.number && numbers(before) > 1
            || line.number == last.number && numbers(after) > 1
    };
    if passed_over.is_empty() && table.is_embedded && lines.iter().any(shares_a_line) {
        passed_over.push(table.lines());
    }
    (title.flatten(), passed_over)
}

impl<'a> Table<'a> {
    pub fn bare(rows: &[Line<'a>]) -> Self {
        Self {
            rows: rows.to_vec(),
            is_embedded: false,
        }
    }

    /// There must be a row.
    pub fn lines(&self) -> Lines {
        Lines {
            first: self.rows[0].number,
            last: self.rows[self.rows.len() - 1].number,
        }
    }

    /// As [`Self::lines`], without the blank ones at either end.
    pub fn filled_lines(&self) -> Lines {
        let mut numbers = self
            .rows
            .iter()
            .filter(|row| !is_empty(row.span))
            .map(|row| row.number);
        let first = numbers.next().unwrap_or(0);
        Lines {
            first,
            last: numbers.next_back().unwrap_or(first),
        }
    }

    /// The rows that are not blank.
    pub fn filled(&self) -> Vec<Span<'a>> {
        self.rows
            .iter()
            .map(|row| row.span)
            .filter(|&row| !is_empty(row))
            .collect()
    }

    /// About how many cells are numbers, or symbols that have a meaning.
    fn known_cells(&self, options: &ReadOptions) -> usize {
        let rows = self.filled();
        let sample = cut::sample(&rows);
        let is_known = |cell: &Span| {
            let is_named = options.symbols().any(|named| named.contains(cell.text));
            !cell.is_blank()
                && (is_named
                    || DRAWING.meaning(cell.text).is_some()
                    || cell.text.parse::<f64>().is_ok())
        };
        let cut = Cut::of(&sample, options.separator);
        let known: usize = sample
            .iter()
            .map(|&row| cut.cells(row).filter(is_known).count())
            .sum();
        known * rows.len() / sample.len().clamp(1, SAMPLE_ROWS)
    }
}

impl Found<'_> {
    /// What to tell of the text that was not read. `lacks_points` is whether that text may have been needed.
    pub fn remarks(&self, read: Lines, lacks_points: bool) -> Vec<String> {
        let mut remarks = Vec::new();
        if !self.passed_over.is_empty() {
            let others = match self.passed_over[..] {
                [same] if same == self.table.lines() => "the rest".to_owned(),
                _ => listed(self.passed_over.iter().map(|lines| lines.in_words()), "and"),
            };
            let points = if lacks_points {
                ", and --start and --end place the points"
            } else {
                ""
            };
            remarks.push(format!(
                "read the maze in {} and passed over {others}; --lines chooses{points}",
                read.in_words()
            ));
        }
        if let Some(rival) = self.rivals.first() {
            remarks.push(format!(
                "there is another table in {}; --lines {rival} reads that",
                rival.in_words()
            ));
        }
        remarks
    }
}
