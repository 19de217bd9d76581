//! A square matrix of costs, with or without names above it and beside it.

use std::collections::{HashMap, HashSet};

use super::Likeness;
use super::line::{amount, content, is_name, is_number, separator, split, unquoted};
use super::listing::Listing;
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::files::format::{Format, ReadError};
use crate::model::graph::{Amount, GraphError, MAX_NODES};
use crate::support::text::counted;

const NO_EDGE: [&str; 11] = [
    "",
    "-",
    "∞",
    "inf",
    "infinity",
    "none",
    "null",
    "math.inf",
    "np.inf",
    "float('inf')",
    "float(\"inf\")",
];

fn is_no_edge(cell: Span) -> bool {
    cell.text.parse() == Ok(0.0)
        || NO_EDGE
            .iter()
            .any(|word| word.eq_ignore_ascii_case(cell.text))
}

fn is_cost(cell: Span) -> bool {
    is_number(cell.text) || is_no_edge(cell)
}

fn cells(row: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let row = row.part(row.text.trim_matches([' ', '|', '[', ']', '{', '}']));
    let separator = separator(row);
    let cells = split(row, move |c| {
        separator.map_or(c.is_whitespace(), |separator| c == separator)
    });
    cells
        .filter(move |cell| separator.is_some() || !cell.text.is_empty())
        .map(unquoted)
}

/// The innermost lists, if the text has lists in a list, and else its lines.
fn rows(text: &str) -> Vec<Span<'_>> {
    let opens = |&(at, _): &(usize, &str)| text[at + 1..].trim_start().starts_with(['[', '{']);
    let Some((start, _)) = text[..text.floor_char_boundary(1 << 16)]
        .match_indices(['[', '{'])
        .find(opens)
    else {
        return content(text).take(MAX_NODES).collect();
    };
    let lists = text[start + 1..].split_inclusive([']', '}']);
    let lists = lists.map_while(|list| list.strip_suffix([']', '}'])?.split_once(['[', '{']));
    lists
        .map(|(_, row)| Span { at: 0, text }.part(row))
        .take(MAX_NODES)
        .collect()
}

struct Matrix<'a> {
    above: Vec<Span<'a>>,
    /// Empty if there is no header.
    columns: Vec<Span<'a>>,
    has_row_names: bool,
    rows: Vec<Span<'a>>,
}

impl<'a> Matrix<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let mut above = rows(text);
        let last = *above.last()?;
        let width = cells(last).take(MAX_NODES).count();
        // A row of empty cells may be a node's, but a title or a count has nothing under its other columns.
        let is_title = |&row: &Span| {
            let is_alone =
                cells(row).skip(1).all(|cell| cell.is_blank()) && !cells(row).all(is_cost);
            cells(row).take(width).count() + 1 < width
                || is_alone && above.len() > width
                || width == 2 && cells(row).count() == 1
        };
        let titles = above.iter().take_while(|row| is_title(row)).count();
        let mut rows = above.split_off(titles);
        let top: Vec<_> = cells(*rows.first()?).take(width).collect();
        let counts_up = |first| {
            (first..)
                .zip(&top[1..])
                .all(|(index, cell): (usize, _)| cell.text.parse() == Ok(index))
        };
        let has_corner = top.len() + 1 == width
            || width > 2 && !is_number(top[0].text) && (counts_up(0) || counts_up(1));
        let has_row_names = has_corner || !cells(last).take(1).all(is_cost);
        let has_header = has_corner
            || !top
                .iter()
                .skip(usize::from(has_row_names))
                .all(|&cell| is_cost(cell));
        let mut columns = Vec::new();
        if has_header {
            rows.remove(0);
            columns.extend(
                top.iter()
                    .skip(usize::from(has_row_names && top.len() == width))
                    .filter(|name| !name.is_blank()),
            );
        }
        Some(Self {
            above,
            columns,
            has_row_names,
            rows,
        })
    }

    fn row_names(&self) -> Vec<Span<'a>> {
        self.rows
            .iter()
            .filter(|_| self.has_row_names)
            .filter_map(|&row| cells(row).next())
            .collect()
    }

    fn costs(&self, row: Span<'a>) -> impl Iterator<Item = Span<'a>> + use<'a> {
        cells(row).skip(usize::from(self.has_row_names))
    }
}

pub fn likeness(text: &str, head: &[Span]) -> Option<Likeness> {
    // Most mazes are ruled out by their first lines, however large they are.
    let is_diagonal_from = |top: usize, left: usize| {
        let mut rows = head.iter().skip(top).take(12).enumerate();
        top + 1 < head.len()
            && rows.all(|(index, &row)| cells(row).nth(left + index).is_none_or(is_no_edge))
    };
    let has_names = head
        .iter()
        .take(3)
        .any(|&row| cells(row).filter(|cell| is_name(cell.text)).count() > 1);
    let has_names = has_names
        || head
            .iter()
            .take(4)
            .filter(|&&row| cells(row).take(1).any(|cell| is_name(cell.text)))
            .count()
            > 2;
    let is_parted = head.iter().take(4).any(|&row| cells(row).nth(1).is_some());
    if !is_parted
        || !has_names && !(0..3).any(|top| is_diagonal_from(top, 0) || is_diagonal_from(top, 1))
    {
        return None;
    }
    let matrix = Matrix::of(text)?;
    let (size, sample) = (matrix.rows.len(), || {
        matrix.rows.iter().take(super::HEAD_LINES)
    });
    let is_square = sample().all(|&row| {
        (size..=size + 1).contains(&matrix.costs(row).filter(|&cell| is_cost(cell)).count())
    });
    let has_no_loops = sample()
        .enumerate()
        .all(|(index, &row)| matrix.costs(row).nth(index).is_some_and(is_no_edge));
    let named = |names: &[Span]| {
        names
            .iter()
            .map(|name| name.text.to_owned())
            .filter(|name| is_name(name))
            .collect::<HashSet<_>>()
    };
    let (columns, rows) = (named(&matrix.columns), named(&matrix.row_names()));
    let has_numbers = sample().any(|&row| matrix.costs(row).any(|cell| is_number(cell.text)));
    let is_named = size > 1
        && has_numbers
        && if matrix.has_row_names {
            rows.len()
        } else {
            columns.len()
        } == size;
    let has_edges = sample().any(|&row| !matrix.costs(row).all(is_no_edge));
    // A maze has no more than a start and an end in its first column.
    if is_named
        && (is_square && (has_no_loops || rows.len() > 2)
            || columns.intersection(&rows).count() > 1)
    {
        Some(Likeness::Certain)
    } else {
        (size > 2 && is_square && has_no_loops && has_edges).then_some(Likeness::Possible)
    }
}

pub fn read(text: &str) -> Result<Listing, ReadError> {
    let matrix = Matrix::of(text).ok_or_else(|| ReadError::new(GraphError::Empty))?;
    let (size, numbers): (usize, Vec<String>) = (
        matrix.rows.len(),
        (0..matrix.rows.len())
            .map(|index| index.to_string())
            .collect(),
    );
    let numbers: Vec<_> = numbers.iter().map(|text| Span { at: 0, text }).collect();
    let row_names = matrix.row_names();
    let names = [&matrix.columns, &row_names]
        .into_iter()
        .find(|names| !names.is_empty())
        .unwrap_or(&numbers);
    let not_square = |at, count| {
        let (cells, rows) = (counted(count, "column"), counted(size, "row"));
        ReadError::at(
            at,
            format!(
                "this line has {cells} and the matrix has {rows}; make it square, or choose it with --lines"
            ),
        )
    };
    let mut listing = Listing::new(Format::Adjacency, true);
    for &name in names {
        if listing.has(name.text) {
            return Err(ReadError::at(
                name.at,
                format!("two nodes are called {}; rename one", quoted(name.text)),
            ));
        }
        listing.node(name)?;
    }
    if names.len() != size {
        return Err(not_square(names[0].at, names.len()));
    }
    let mut counts = HashMap::new();
    for (index, &row) in matrix.rows.iter().enumerate() {
        let from = *row_names.get(index).unwrap_or(&names[index]);
        if !listing.has(from.text) {
            return Err(ReadError::at(
                from.at,
                format!(
                    "no column is called {}; name the rows as the columns",
                    quoted(from.text)
                ),
            ));
        }
        let mut columns = 0;
        for cell in matrix.costs(row) {
            match names.get(columns) {
                None if cell.is_blank() => continue,
                Some(&to) if !is_no_edge(cell) => {
                    let cost = amount(cell)
                        .map_err(|error| error.with_hint("for no edge, write 0 or inf"))?;
                    *counts.entry(cost).or_insert(0) += 1;
                    listing.edge(from, to, cost)?;
                }
                _ => {}
            }
            columns += 1;
        }
        if columns != size {
            return Err(not_square(row.at, columns));
        }
    }
    listing.remarks.extend(on_huge_cost(&counts));
    listing.pass_over(&matrix.above)?;
    Ok(listing)
}

/// People write a number such as 9999 for no edge.
fn on_huge_cost(counts: &HashMap<Amount, usize>) -> Option<String> {
    let (&most, &count) = counts.iter().max()?;
    let next = counts.keys().filter(|&&cost| cost < most).max()?;
    let is_nines = most >= Amount::whole(99) && most.to_string().bytes().all(|digit| digit == b'9');
    (count > 1 && (is_nines || most >= Amount::whole(100) && most.millionths >= 10 * next.millionths))
        .then(|| format!("read {most} as a cost, {count} times; if it means that there is no edge, write 0 or inf"))
}
