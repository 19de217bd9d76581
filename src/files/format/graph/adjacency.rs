//! A graph as a matrix of costs, in which each row leads to the columns.

use std::collections::{HashMap, HashSet};

use super::cell_sample::suggests_cells;
use super::content::{all_lines, sample};
use super::cost_matrix::{
    CostMatrix, MatrixEntry, Outline, are_lists_called, is_no_edge, nested_lists, rows_of,
};
use super::direction::{DirectionEvidence, ListedPairs, Symmetry};
use super::fields::{amount, cells, is_amount, is_name};
use super::h_file;
use super::leftovers::{Extent, Leftovers, ask_which_lines};
use super::line;
use super::listing::Listing;
use super::survey::{Survey, is_like_cells};
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{
    CALLED_SO, LISTED_ONCE, LOOPS, NAMED_NODES, STANDS_APART, SYMMETRIC, ZERO_DIAGONAL,
};
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::graph::Amount;
use crate::support::text::counted;

/// The symmetry of a matrix is judged by this many of its rows and columns.
const SAMPLE_NODES: usize = 64;
/// A longer text is read as a matrix only if it begins like one, whatever the options suggest.
const MAX_BYTES_ON_A_HINT: usize = 4 << 20;

/// Looks for a matrix in a text. `is_suggested` says whether an option suggests that it is a graph.
pub fn survey(text: &str, is_suggested: bool, options: &ReadOptions) -> Option<Survey> {
    let is_large = sample(text).len() < text.len();
    let is_worth_reading = is_suggested && text.len() <= MAX_BYTES_ON_A_HINT;
    if is_large && !is_worth_reading && (suggests_cells(options) || !begins_like_a_matrix(text)) {
        return None;
    }
    let matrix = CostMatrix::find(rows_of(text))?;
    let names = names_of(&matrix, options);
    let nodes: HashSet<String> = names.iter().cloned().collect();
    let others = matrix.lines.len() - matrix.extent.len();
    if nodes.len() < matrix.size
        || names.iter().any(|name| is_like_cells(name))
        || others > 2 * matrix.size + 2
    {
        return None;
    }
    let mut corner = HashMap::new();
    for MatrixEntry { row, column, cell } in matrix
        .entries()
        .take_while(|entry| entry.row < SAMPLE_NODES)
    {
        if column < SAMPLE_NODES && !is_no_edge(cell.text) {
            corner.insert((row, column), cell.text);
        }
    }
    let diagonal: Vec<&str> = (0..SAMPLE_NODES)
        .filter_map(|node| corner.get(&(node, node)).copied())
        .collect();
    let has_loops = !diagonal.iter().all(|cell| may_mean_no_edge(cell));
    let is_symmetric = corner
        .iter()
        .all(|(&(row, column), cost)| corner.get(&(column, row)) == Some(cost));
    let are_named = names.iter().all(|name| is_name(name));
    let is_named_twice = are_named && matrix.has_row_names && !matrix.column_names.is_empty();
    if !are_named && !is_suggested && (matrix.size < 3 || corner.is_empty() && !is_large) {
        return None;
    }

    let has_fractions = corner
        .values()
        .any(|cost| cost.parse().is_ok_and(|cost: f64| cost.fract() != 0.0));
    let is_called_so = are_lists_called(text, &["graph", "adj"]);
    if has_loops && !(is_suggested || is_named_twice || has_fractions || is_called_so) {
        return None;
    }

    let mut evidence = Vec::new();
    evidence.extend(is_called_so.then_some(CALLED_SO));
    if !has_loops {
        evidence.push(ZERO_DIAGONAL);
    } else if !is_named_twice {
        evidence.push(LOOPS);
    }
    if is_symmetric || matrix.outline != Outline::Square {
        evidence.push(SYMMETRIC);
    }
    // A spreadsheet may have letters above a maze too.
    if is_named_twice || are_named && !has_loops {
        evidence.push(NAMED_NODES);
    }
    Some(Survey { evidence, nodes })
}

/// Whether the first rows have names or a zero diagonal. This rules out most large mazes quickly.
fn begins_like_a_matrix(text: &str) -> bool {
    const ROWS: usize = 48;
    const MIN_NAMES: usize = 12;
    const BYTES: usize = 1 << 20;
    const ROW_BYTES: usize = 2000;
    let rows: Vec<Span> = rows_of(&text[..text.floor_char_boundary(BYTES)])
        .into_iter()
        .take(ROWS)
        .map(|row| row.part(&row.text[..row.text.floor_char_boundary(ROW_BYTES)]))
        .collect();
    let has_diagonal = |top: usize, left: usize| {
        let mut rows = rows.iter().skip(top).enumerate();
        rows.all(|(index, &row)| {
            cells(row)
                .nth(left + index)
                .is_some_and(|cell| is_no_edge(cell.text) || may_mean_no_edge(cell.text))
        })
    };
    let has_names = |&row: &Span| {
        let names: HashSet<&str> = cells(row)
            .map(|cell| cell.text)
            .filter(|text| is_name(text))
            .collect();
        names.len() >= MIN_NAMES
    };
    rows.len() > 3
        && (rows.iter().any(has_names)
            || (0..3).any(|top| has_diagonal(top, 0) || has_diagonal(top, 1)))
}

/// The nodes in the order of the columns. With no names they count from 0, unless the options name
/// a node that only counting from 1 has.
fn names_of(matrix: &CostMatrix, options: &ReadOptions) -> Vec<String> {
    let names = match &matrix.column_names[..] {
        [] => matrix.row_names(),
        names => names.to_vec(),
    };
    if names.is_empty() {
        let is_named = |node: usize| options.names().any(|name| name.parse() == Ok(node));
        let first = usize::from(is_named(matrix.size) && !is_named(0));
        (first..first + matrix.size)
            .map(|node| node.to_string())
            .collect()
    } else {
        names.iter().map(|name| name.text.to_owned()).collect()
    }
}

/// Whether a number is of the kind that people write for no edge: -1, 999, 10000 or a huge one.
fn may_mean_no_edge(cell: &str) -> bool {
    let whole = cell.strip_suffix(".0").unwrap_or(cell);
    let is_nines = whole.len() >= 2 && whole.bytes().all(|digit| digit == b'9');
    let is_round = whole.len() >= 4 && whole.trim_end_matches('0') == "1";
    whole == "-1"
        || is_nines
        || is_round
        || is_amount(cell) && cell.parse().is_ok_and(|number: f64| number > 1e6)
}

/// The number other than 0 that stands for no edge, if there is one.
fn number_for_no_edge<'a>(
    matrix: &CostMatrix<'a>,
    options: &'a ReadOptions,
) -> Result<Option<&'a str>, ReadError> {
    if let Some(walls) = &options.walls {
        return Ok(Some(walls));
    }
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let mut has_other_way = false;
    for MatrixEntry { row, column, cell } in matrix.entries() {
        if is_no_edge(cell.text) {
            has_other_way |= row != column;
        } else {
            *counts.entry(cell.text).or_default() += 1;
        }
    }
    let value = |text: &str| text.parse::<f64>().unwrap_or_default();
    let by_size = |a: &&str, b: &&str| value(a).total_cmp(&value(b));
    let extremes = [
        counts.keys().copied().min_by(by_size),
        counts.keys().copied().max_by(by_size),
    ];
    let is_extreme =
        |text: &&str| may_mean_no_edge(text) && (value(text) < 0.0 || Some(*text) == extremes[1]);
    let Some(number) = extremes.into_iter().flatten().find(is_extreme) else {
        return Ok(None);
    };
    let next = counts
        .keys()
        .copied()
        .filter(|&text| text != number)
        .max_by(by_size);
    let is_negative = value(number) < 0.0;
    let stands_apart = is_negative || next.is_some_and(|next| value(number) >= 10.0 * value(next));
    // Beside another way to write no edge, such a number is a cost unless it is far above the rest.
    if (has_other_way || counts[number] == 1) && (is_negative || !stands_apart) {
        return Ok(None);
    }
    let candidate = |claim: String, walls: &'a str| {
        Candidate::new(claim, move || Ok(walls))
            .with_flag("format", "adjacency")
            .with_flag("walls", walls)
    };
    let is_clear = stands_apart && !has_other_way;
    let candidates = vec![
        candidate(
            format!("{number} means that the graph has no edge there"),
            number,
        )
        .with_evidence(is_clear.then_some(STANDS_APART)),
        candidate(format!("{number} is a cost"), "0"),
    ];
    Ok(Some(weigh(candidates, |a, b| a == b)?.value))
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Listing, ReadError> {
    let mut listing = Listing::new(Format::Adjacency, true);
    let mut lines = nested_lists(text).map_or_else(|| all_lines(text), Ok)?;
    let h = h_file::take_from(&mut lines);
    lines.retain(|&line| match line::points(line) {
        Some((kind, names)) => {
            listing.name_points(kind, &names);
            false
        }
        None => true,
    });
    let matrix = CostMatrix::find(lines.clone()).ok_or_else(|| why_no_matrix(&lines))?;
    let names = names_of(&matrix, options);
    let column_names = add_nodes(&matrix, &names, &mut listing)?;
    let row_names = matrix.row_names();
    if let Some(name) = row_names.iter().find(|name| !listing.has(name.text)) {
        let cause = format!(
            "no column is called {}; name the rows as the columns",
            quoted(name.text)
        );
        return Err(ReadError::at(name.at, cause));
    }
    let no_edge = number_for_no_edge(&matrix, options)?;
    let mut pairs = ListedPairs::default();
    let mut below_diagonal = 0;
    let mut above_diagonal = 0;
    for MatrixEntry { row, column, cell } in matrix.entries() {
        if is_no_edge(cell.text) || Some(cell.text) == no_edge {
            continue;
        }
        let cost: Amount =
            amount(cell).map_err(|error| error.with_hint("for no edge, write 0 or inf"))?;
        let from = *row_names.get(row).unwrap_or(&column_names[row]);
        listing.edge(from, column_names[column], cost)?;
        pairs.add(from.text, column_names[column].text, cost);
        below_diagonal += usize::from(column < row);
        above_diagonal += usize::from(column > row);
    }
    if !h.is_empty() {
        listing.set_h(h_file::parse(&h)?)?;
    }
    if matrix.column_names.is_empty() && !matrix.has_row_names {
        listing.remarks.push(format!(
            "read as an adjacency matrix whose nodes count from {}",
            names[0]
        ));
    }
    if let Some(number) = no_edge.filter(|_| options.walls.is_none()) {
        listing.remarks.push(format!("read {number} as no edge"));
    }
    let edges = below_diagonal + above_diagonal;
    let mut edge_counts = vec![edges];
    if pairs.symmetry() == Symmetry::Full {
        edge_counts.push(edges / 2);
    }
    account_for_the_rest(&matrix, edge_counts, &mut listing, text, options)?;

    let mut direction = DirectionEvidence::as_written();
    if matrix.outline != Outline::Square {
        direction.one_way.clear();
    }
    if edges > 1 && below_diagonal.min(above_diagonal) == 0 || matrix.outline != Outline::Square {
        direction.two_way.push(LISTED_ONCE);
    }
    let above = &text[..matrix.lines[matrix.extent.start].at];
    direction.settle(&mut listing, above, options)?;
    Ok(listing)
}

/// Adds the nodes, and gives each column's name with its place in the text.
fn add_nodes<'n>(
    matrix: &CostMatrix,
    names: &'n [String],
    listing: &mut Listing,
) -> Result<Vec<Span<'n>>, ReadError> {
    let row_names = matrix.row_names();
    let mut nodes = Vec::new();
    for (index, text) in names.iter().enumerate() {
        let typed = matrix.column_names.get(index).or(row_names.get(index));
        let at = typed.map_or(0, |name| name.at);
        if listing.has(text) {
            return Err(ReadError::at(
                at,
                format!("two nodes are called {}; rename one", quoted(text)),
            ));
        }
        listing.node(Span { at, text })?;
        nodes.push(Span { at, text });
    }
    Ok(nodes)
}

/// Uses the lines around the matrix, or asks whether they can be left out.
fn account_for_the_rest(
    matrix: &CostMatrix,
    edge_counts: Vec<usize>,
    listing: &mut Listing,
    text: &str,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let leftovers = Leftovers {
        above: &matrix.lines[..matrix.extent.start],
        below: &matrix.lines[matrix.extent.end..],
        edge_counts,
        needs_edge_count: false,
        has_costs: true,
    };
    let extent = Extent::of(&matrix.lines[matrix.extent.clone()]);
    match (leftovers.account_for(listing, options)?, extent) {
        (Some(line), Some(extent)) => ask_which_lines(text, &[extent], line),
        _ => Ok(()),
    }
}

/// Names the first line that keeps the rows from being a square of costs.
fn why_no_matrix(lines: &[Span]) -> ReadError {
    let is_cost = |cell: &Span| is_amount(cell.text) || is_no_edge(cell.text);
    let is_row = |&&line: &&Span| cells(line).skip(1).any(|cell| is_amount(cell.text));
    let rows: Vec<Span> = lines.iter().filter(is_row).copied().collect();
    if let Some(cell) = rows
        .iter()
        .find_map(|&row| cells(row).skip(1).find(|cell| !is_cost(cell)))
    {
        let cause = format!(
            "{} is not a number; for no edge, write 0 or inf",
            quoted(cell.text)
        );
        return ReadError::at(cell.at, cause);
    }
    let width = |row: Span| cells(row).filter(is_cost).count();
    match rows.iter().find(|&&row| width(row) != rows.len()) {
        Some(&row) => ReadError::at(
            row.at,
            format!(
                "this line has {} and the graph's matrix has {}; make it square, or choose it with --lines",
                counted(width(row), "column"),
                counted(rows.len(), "row")
            ),
        ),
        None => {
            ReadError::new("there is no square matrix of costs for a graph; choose it with --lines")
        }
    }
}
