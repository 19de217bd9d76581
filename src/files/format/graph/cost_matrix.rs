//! Finding a matrix of costs among a file's lines: square or triangular, with or without names.

use std::collections::HashSet;
use std::ops::Range;

use super::content::{content, sample};
use super::fields::{cells, counts_up, fields, is_amount, is_name};
use crate::files::format::input::Span;
use crate::model::graph::MAX_NODES;

/// What people write for no edge, besides 0.
const NO_EDGE: [&str; 17] = [
    "",
    "-",
    "x",
    "∞",
    "inf",
    "+inf",
    "infinity",
    "oo",
    "nan",
    "na",
    "none",
    "null",
    "math.inf",
    "np.inf",
    "float('inf')",
    "float(\"inf\")",
    "sys.maxsize",
];

pub fn is_no_edge(cell: &str) -> bool {
    cell == "0"
        || cell.parse() == Ok(0.0)
        || NO_EDGE.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

fn is_cost(cell: &str) -> bool {
    is_amount(cell) || is_no_edge(cell)
}

fn start_of_nested_lists(text: &str) -> Option<usize> {
    let opens = |&at: &usize| text[at + 1..].trim_start().starts_with(['[', '{']);
    sample(text)
        .match_indices(['[', '{'])
        .map(|(at, _)| at)
        .find(opens)
}

/// The innermost lists, if the text has lists in a list.
pub fn nested_lists(text: &str) -> Option<Vec<Span<'_>>> {
    let start = start_of_nested_lists(text)?;
    let lists = text[start + 1..].split_inclusive([']', '}']);
    let lists = lists.map_while(|list| list.strip_suffix([']', '}'])?.split_once(['[', '{']));
    let rows = lists.map(|(_, row)| Span { at: 0, text }.part(row));
    Some(rows.take(MAX_NODES).collect())
}

/// Whether the text's lists in a list follow a name that has one of `words` in it.
pub fn are_lists_called(text: &str, words: &[&str]) -> bool {
    let Some(start) = start_of_nested_lists(text) else {
        return false;
    };
    let line = text[..start]
        .trim_end()
        .lines()
        .next_back()
        .unwrap_or_default()
        .to_lowercase();
    words.iter().any(|word| line.contains(word))
}

/// The lines of a text, or its innermost lists.
pub fn rows_of(text: &str) -> Vec<Span<'_>> {
    nested_lists(text).unwrap_or_else(|| content(text).take(2 * MAX_NODES).collect())
}

/// Which cells a matrix has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    Square,
    /// Each row is one longer than the last.
    LowerHalf,
    /// Each row is one shorter than the last.
    UpperHalf,
}

/// What a line is like as a row of a matrix.
#[derive(Clone, Copy, PartialEq, Eq)]
struct RowShape {
    is_named: bool,
    /// The cells after its name.
    costs: usize,
}

impl RowShape {
    /// `None` if the line has something other than a name and costs.
    fn of(line: Span) -> Option<Self> {
        let mut cells = cells(line).take(MAX_NODES);
        let is_named = !is_cost(cells.next()?.text);
        let mut costs = usize::from(!is_named);
        for cell in cells {
            if !is_cost(cell.text) {
                return None;
            }
            costs += 1;
        }
        (costs > 0).then_some(Self { is_named, costs })
    }
}

/// A matrix of costs, and where it is among the lines.
pub struct CostMatrix<'a> {
    pub lines: Vec<Span<'a>>,
    /// The lines with costs.
    pub rows: Range<usize>,
    /// The lines with costs, and with the names that stand above or below them.
    pub extent: Range<usize>,
    pub outline: Outline,
    /// The number of nodes. A half with no diagonal has one row fewer.
    pub size: usize,
    pub has_row_names: bool,
    /// Empty if the columns have no names.
    pub column_names: Vec<Span<'a>>,
}

impl<'a> CostMatrix<'a> {
    pub fn find(lines: Vec<Span<'a>>) -> Option<Self> {
        let shapes: Vec<Option<RowShape>> = lines.iter().map(|&line| RowShape::of(line)).collect();
        let outlines = [Outline::Square, Outline::LowerHalf, Outline::UpperHalf];
        let (outline, rows) = outlines
            .into_iter()
            .rev()
            .map(|outline| (outline, longest_run(&shapes, outline)))
            .filter(|(outline, rows)| *outline == Outline::Square || rows.len() > 2)
            .max_by_key(|(_, rows)| rows.len())?;
        let mut matrix = Self {
            has_row_names: (*shapes.get(rows.start)?)?.is_named,
            size: rows.len(),
            extent: rows.clone(),
            column_names: Vec::new(),
            lines,
            rows,
            outline,
        };
        match outline {
            Outline::Square => matrix.fit_square()?,
            Outline::LowerHalf | Outline::UpperHalf => matrix.fit_half()?,
        }
        if matrix.column_names.is_empty() {
            matrix.find_names();
        }
        (matrix.size > 1).then_some(matrix)
    }

    /// Sees whether the rows are square, once any row and column that number them are set aside.
    fn fit_square(&mut self) -> Option<()> {
        let top: Vec<Span> = cells(self.lines[self.rows.start]).collect();
        let mut numbers: Vec<Span> = top
            .iter()
            .copied()
            .filter(|cell| is_amount(cell.text))
            .collect();
        let lines = &self.lines[self.rows.clone()];
        // A separator at the end of each row leaves an empty cell there.
        let ends_in_blank = |&line: &Span| cells(line).last().is_some_and(|cell| cell.is_blank());
        let width = top.len() - usize::from(self.has_row_names);
        let fits = |rows: usize, costs: usize| {
            rows == costs || rows + 1 == costs && lines.iter().all(ends_in_blank)
        };
        let are_numbered = |lines: &[Span<'a>]| {
            counts_up(
                lines
                    .iter()
                    .filter_map(|&line| Some(cells(line).next()?.text)),
            )
        };
        let is_top_numbered = numbers.len() > 1 && counts_up(numbers.iter().map(|cell| cell.text));
        let below = &lines[1..];
        // Only nodes that lie along a line have costs that count up from the corner both ways.
        let is_a_line = below
            .first()
            .is_some_and(|&row| counts_up(cells(row).skip(1).map(|cell| cell.text)));
        let has_zero_corner = is_top_numbered
            && below.len() > 2
            && numbers.len() == lines.len()
            && top[0].text == "0"
            && are_numbered(lines)
            && !is_a_line;
        if has_zero_corner {
            numbers.remove(0);
        }
        if is_top_numbered && numbers.len() == below.len() {
            let has_corner = top[0].is_blank() || has_zero_corner;
            if has_corner && !are_numbered(below)
                || !fits(below.len(), width - usize::from(has_corner))
            {
                return None;
            }
            self.has_row_names |= has_corner;
            self.column_names = numbers;
            self.rows.start += 1;
            self.size -= 1;
        } else if !self.has_row_names
            && lines.len() > 2
            && are_numbered(lines)
            && fits(lines.len(), width - 1)
        {
            self.has_row_names = true;
        } else if !fits(lines.len(), width) {
            return None;
        }
        Some(())
    }

    /// Sees whether the rows run down to one cell, and whether they include the diagonal.
    fn fit_half(&mut self) -> Option<()> {
        let is_lower = self.outline == Outline::LowerHalf;

        let shortest = if is_lower {
            self.rows.start
        } else {
            self.rows.end - 1
        };
        if self.costs(self.lines[shortest]).count() != 1 {
            return None;
        }
        let has_zero_diagonal = self.lines[self.rows.clone()].iter().all(|&line| {
            let mut costs = self.costs(line);
            let nearest = if is_lower { costs.last() } else { costs.next() };
            nearest.is_some_and(|cell| is_no_edge(cell.text))
        });
        let counted = self
            .rows
            .start
            .checked_sub(1)
            .and_then(|above| self.lines[above].text.trim().parse::<usize>().ok());
        if counted == Some(self.size + 1) && !self.has_row_names {
            self.size += 1;
        } else if !has_zero_diagonal {
            return None;
        }
        Some(())
    }

    /// Takes the names from a line above or below the rows, or from a line for each node.
    fn find_names(&mut self) {
        let Range { start, end } = self.rows;
        let size = self.size;
        let mut places = Vec::new();
        places.extend(start.checked_sub(1).map(|above| above..start));
        if !self.has_row_names {
            places.extend(start.checked_sub(size).map(|above| above..start));
            places.extend([end..end + 1, end..end + size]);
        }
        for place in places {
            let names: Vec<Span> = match self.lines.get(place.clone()) {
                Some(&[line]) => self.names_in_header(line),
                Some(lines) => lines
                    .iter()
                    .filter_map(|&line| fields(line).next())
                    .collect(),
                None => continue,
            };
            let are_names = names.iter().all(|name| !is_amount(name.text))
                || place.end == start && size > 2 && counts_up(names.iter().map(|name| name.text))
                || self.has_row_names
                    && names
                        .iter()
                        .map(|name| name.text)
                        .eq(self.row_names().iter().map(|name| name.text));
            if names.len() == size && are_names {
                self.column_names = names;
                self.extent = place.start.min(start)..place.end.max(end);
                return;
            }
        }
    }

    /// The names in a header, without the word in its corner. A title has none.
    fn names_in_header(&self, line: Span<'a>) -> Vec<Span<'a>> {
        let mut names: Vec<Span> = fields(line).take(MAX_NODES).collect();
        let has_label = line.text.contains(':');
        if (self.has_row_names || has_label) && names.len() == self.size + 1 {
            names.remove(0);
        }
        let row_names: HashSet<&str> = self.row_names().iter().map(|name| name.text).collect();
        let is_title = if self.has_row_names {
            !names.iter().any(|name| row_names.contains(name.text))
        } else {
            names
                .iter()
                .any(|name| is_name(name.text) && name.text.to_lowercase().starts_with("matri"))
        };
        if is_title { Vec::new() } else { names }
    }

    pub fn row_lines(&self) -> &[Span<'a>] {
        &self.lines[self.rows.clone()]
    }

    /// Empty if the rows have no names.
    pub fn row_names(&self) -> Vec<Span<'a>> {
        if !self.has_row_names {
            return Vec::new();
        }
        self.row_lines()
            .iter()
            .filter_map(|&line| cells(line).next())
            .collect()
    }

    fn costs(&self, line: Span<'a>) -> impl Iterator<Item = Span<'a>> + use<'a> {
        cells(line).skip(usize::from(self.has_row_names))
    }

    /// Every cell, row by row.
    pub fn entries(&self) -> impl Iterator<Item = MatrixEntry<'a>> {
        let gap = self.size - self.rows.len();
        self.row_lines()
            .iter()
            .enumerate()
            .flat_map(move |(index, &line)| {
                let (row, first_column) = match self.outline {
                    Outline::Square => (index, 0),
                    Outline::LowerHalf => (index + gap, 0),
                    Outline::UpperHalf => (index, index + gap),
                };
                let columns = (first_column..self.size).zip(self.costs(line));
                columns.map(move |(column, cell)| MatrixEntry { row, column, cell })
            })
    }
}

/// One cell of a matrix, with its row and column counted from 0.
pub struct MatrixEntry<'a> {
    pub row: usize,
    pub column: usize,
    pub cell: Span<'a>,
}

/// The run of rows with this outline that has the most cells.
fn longest_run(shapes: &[Option<RowShape>], outline: Outline) -> Range<usize> {
    let follows = |above: &Option<RowShape>, below: &Option<RowShape>| match (above, below) {
        (Some(above), Some(below)) if above.is_named == below.is_named => match outline {
            Outline::Square => below.costs == above.costs,
            Outline::LowerHalf => below.costs == above.costs + 1,
            Outline::UpperHalf => below.costs + 1 == above.costs,
        },
        _ => false,
    };
    let mut best = 0..0;
    let mut most_cells = 0;
    let mut at = 0;
    for run in shapes.chunk_by(follows) {
        let cells: usize = run.iter().flatten().map(|shape| shape.costs).sum();
        if cells > most_cells {
            most_cells = cells;
            best = at..at + run.len();
        }
        at += run.len();
    }
    best
}
