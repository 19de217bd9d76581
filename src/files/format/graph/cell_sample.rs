//! What speaks for and against a maze, in a text that could also be a graph.

use std::collections::{HashMap, HashSet};

use super::content::{is_comment, sample};
use super::cost_matrix::{are_lists_called, nested_lists};
use super::fields::{fields, is_amount, is_name};
use crate::files::format::input::{Span, filled_lines};
use crate::files::format::weighing::Evidence;
use crate::files::format::weighing::evidence::graphs::{
    CALLED_SO, FEW_SYMBOLS, NOT_CELLS, POINTS_ARE_CELLS,
};
use crate::files::format::{Format, Locator, ReadOptions};
use crate::model::maze::{MAX_TERRAIN, PointKind};

/// A wall, a floor, a start, an end and one more.
const MAX_SYMBOLS: usize = 5;
/// A start and an end.
const MAX_MARKS: usize = 2;
/// What programs call a maze.
const MAZE_WORDS: [&str; 6] = ["maze", "grid", "level", "board", "labyrinth", "labirin"];

/// The start of a text, seen as a table of cells.
pub struct CellSample<'a> {
    text: &'a str,
    is_complete: bool,
    /// The lines that have the commonest number of fields.
    rows: Vec<Vec<&'a str>>,
    counts: HashMap<&'a str, usize>,
}

impl<'a> CellSample<'a> {
    pub fn of(whole: &'a str) -> Self {
        let text = sample(whole);
        let is_complete = text.len() == whole.len();
        let mut lines = nested_lists(text).unwrap_or_default();
        if lines.is_empty() {
            lines.extend(filled_lines(text).filter(|&line| !is_comment(line)));
        }

        let mut rows: Vec<Vec<&str>> = lines.into_iter().map(cells_of).collect();
        let mut widths: HashMap<usize, usize> = HashMap::new();
        for row in &rows {
            *widths.entry(row.len()).or_default() += 1;
        }
        let commonest = widths
            .into_iter()
            .max_by_key(|&(width, count)| (count, width));
        rows.retain(|row| commonest.is_some_and(|(width, _)| row.len() == width));
        let mut counts = HashMap::new();
        for &cell in rows.iter().flatten() {
            *counts.entry(cell).or_default() += 1;
        }
        Self {
            text,
            is_complete,
            rows,
            counts,
        }
    }

    /// The format by which a user would choose the maze.
    pub fn format(&self) -> Format {
        let digits = self.text.bytes().filter(u8::is_ascii_digit).count();
        let strokes = self.text.matches(['#', '.', '*', 'X', '█']).count();
        if digits >= strokes {
            Format::Matrix
        } else {
            Format::Drawing
        }
    }

    fn has_few_symbols(&self) -> bool {
        let repeats_a_symbol =
            |row: &&Vec<&str>| row.iter().collect::<HashSet<_>>().len() < row.len();
        self.counts.len() <= MAX_SYMBOLS
            && 2 * self.rows.iter().filter(repeats_a_symbol).count() > self.rows.len()
    }

    fn count(&self, symbol: &str) -> usize {
        self.counts.get(symbol).copied().unwrap_or(0)
    }

    /// Whether the start that an option names is in one cell, among few other symbols.
    pub fn has_marks(&self, options: &ReadOptions) -> bool {
        let is_bit = |cell: &str| cell == "0" || cell == "1";
        let has_only_bits_and_marks = !options.names().any(is_bit)
            && self
                .counts
                .keys()
                .all(|&cell| is_bit(cell) || options.names().any(|name| name == cell));
        let is_lone =
            |start: &str| self.count(start) == 1 || !self.is_complete && self.count(start) == 0;
        (self.has_few_symbols() || has_only_bits_and_marks)
            && options.names().next().is_some()
            && options.names_of(PointKind::Start).all(is_lone)
            && !self.lacks_a_mark(options)
    }

    /// Whether an option names a number that the text does not have.
    fn lacks_a_mark(&self, options: &ReadOptions) -> bool {
        let is_missing = |name: &str| {
            let mut words = self
                .text
                .split(|c: char| !c.is_alphanumeric() && c != '-' && c != '.');
            is_amount(name) && self.count(name) == 0 && !words.any(|word| word == name)
        };
        self.is_complete && options.names().any(is_missing)
    }

    /// Whether the options name numbers that cannot be this table's marks, and so must be nodes.
    pub fn needs_nodes(&self, options: &ReadOptions) -> bool {
        /// A mark is in at most one of this many cells.
        const MIN_RARITY: usize = 6;
        let cells: usize = self.counts.values().sum();
        let numbers = self.counts.iter().filter(|(cell, _)| is_amount(cell));
        let is_numeric = 3 * numbers.map(|(_, count)| count).sum::<usize>() > 2 * cells;
        let names_two_numbers = !options.starts.is_empty()
            && !options.ends.is_empty()
            && options.names().filter(|name| is_amount(name)).count() > 1;
        let is_common = |name: &str| {
            let count = self.count(name);
            count > 1 && (MIN_RARITY * count > cells || !self.has_few_symbols())
        };
        let has_no_marks =
            self.lacks_a_mark(options) && !options.names().any(|name| self.count(name) == 1);
        let is_table = self.rows.first().is_some_and(|row| row.len() > 1);
        is_table
            && is_numeric
            && names_two_numbers
            && (options.names_of(PointKind::Start).any(is_common)
                || has_no_marks
                || self.rows.len() == 1 && self.counts.len() > 4)
    }

    /// Whether the text draws a maze, whose rows a graph would take for comments or prose.
    pub fn is_drawn(&self) -> bool {
        let drawn = filled_lines(self.text)
            .filter(|&line| is_drawn_row(line))
            .count();
        drawn > 2 && 2 * drawn >= self.rows.len() || is_drawn_with_a_letter(self.text)
    }

    /// The evidence on a maze, where its rival is a graph in lines of text.
    pub fn evidence(&self, options: &ReadOptions) -> Vec<Evidence> {
        let is_no_cell = |cell: &&str| match cell.parse::<f64>() {
            Ok(number) => {
                number.is_finite() && (number.fract() != 0.0 || number > f64::from(MAX_TERRAIN))
            }
            Err(_) => is_name(cell) && cell.len() > 2,
        };
        let letters = self.counts.keys().filter(|cell| is_name(cell)).count();
        let has_other_cells = letters > MAX_MARKS || self.counts.keys().any(is_no_cell);
        let mut evidence = Vec::new();
        evidence.extend(are_lists_called(self.text, &MAZE_WORDS).then_some(CALLED_SO));
        if self.has_few_symbols() {
            evidence.push(FEW_SYMBOLS);
        }
        if self.lacks_a_mark(options) || !self.has_few_symbols() && has_other_cells {
            evidence.push(NOT_CELLS);
        }
        if self.has_marks(options) || suggests_cells(options) {
            evidence.push(POINTS_ARE_CELLS);
        }
        evidence
    }

    /// The evidence on a maze, where its rival is a dict: a program may hold both.
    pub fn evidence_in_program(&self, options: &ReadOptions) -> Vec<Evidence> {
        const MIN_ROWS: usize = 3;
        let symbols = |line: Span| -> Vec<char> {
            line.text
                .chars()
                .filter(|&c| !"[]{}(),;'\" \t".contains(c))
                .collect()
        };
        let rows: Vec<Vec<char>> = filled_lines(self.text).map(symbols).collect();
        let is_grid = |rows: &[Vec<char>]| {
            let different: HashSet<char> = rows.iter().flatten().copied().collect();
            let is_wide = rows
                .iter()
                .all(|row| row.len() > 3 || row.len() == 3 && different.len() == 2);
            is_wide && different.len() <= MAX_SYMBOLS && !different.contains(&':')
        };
        let mut evidence = Vec::new();
        evidence.extend(are_lists_called(self.text, &MAZE_WORDS).then_some(CALLED_SO));
        if rows.windows(MIN_ROWS).any(is_grid) {
            evidence.push(FEW_SYMBOLS);
        }
        if suggests_cells(options) {
            evidence.push(POINTS_ARE_CELLS);
        }
        evidence
    }
}

/// Whether a line is walls and floor with at most some lone marks, as `#S..#` and `| | |` are.
fn is_drawn_row(line: Span) -> bool {
    // `O--O-O` has more dashes than an edge such as `A--B`, and fewer names.
    let packed = line.text.trim();
    if packed.len() > 4 && packed.chars().all(|c| "Oo-SEG".contains(c)) {
        return true;
    }
    let has_a_word = line
        .text
        .as_bytes()
        .windows(2)
        .any(|pair| pair.iter().all(u8::is_ascii_alphanumeric));
    let is_mark = |c: char| !c.is_alphanumeric() || "SEG".contains(c);
    line.text.matches(['#', '%', '.', '|']).count() > 1
        && !has_a_word
        && (is_comment(line) || line.text.chars().all(is_mark))
}

/// Whether most lines are equally long, and are nearly all blanks and the letter of a wall such as `MMMM`.
fn is_drawn_with_a_letter(text: &str) -> bool {
    const MIN_WALL_LENGTH: usize = 4;
    let wall_of = |line: Span| {
        let mut runs = line.text.as_bytes().windows(MIN_WALL_LENGTH);
        let run =
            runs.find(|run| run[0].is_ascii_alphabetic() && run.iter().all(|&c| c == run[0]))?;
        Some((run[0], line.text.len()))
    };
    let Some((wall, width)) = filled_lines(text).find_map(wall_of) else {
        return false;
    };
    let rows: Vec<Span> = filled_lines(text)
        .filter(|line| line.text.len() == width)
        .collect();
    let cells = rows.iter().flat_map(|row| row.text.bytes());
    let others = cells.filter(|&cell| cell != wall && cell != b' ').count();
    rows.len() > 2 && 2 * rows.len() > filled_lines(text).count() && 5 * others < rows.len() * width
}

/// The fields of a line, or its digits if they are packed together.
fn cells_of(line: Span<'_>) -> Vec<&str> {
    let text = line.text.trim();
    if text.len() > 3 && text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.split_inclusive(|_| true).collect()
    } else {
        fields(line).map(|field| field.text).collect()
    }
}

/// Whether an option speaks of cells, as `--start 3,4` does.
pub fn suggests_cells(options: &ReadOptions) -> bool {
    let mut points = options.starts.iter().chain(&options.ends);
    options.separator.is_some() || points.any(|point| matches!(point, Locator::At(_)))
}
