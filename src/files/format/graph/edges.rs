//! An edge a line, perhaps under a title, a header or counts, and perhaps with a table of h.

use std::ops::Range;

use super::columns::{Columns, CostSource, SOME_COSTS};
use super::content::all_lines;
use super::direction::{DirectionEvidence, ListedPairs};
use super::edge_table::{EdgeTable, LineShape, strip_tags_and_terminator};
use super::fields::{amount, fields, is_amount};
use super::first_row;
use super::h_file::{self, TypedH};
use super::leftovers::{Extent, Leftovers, ask_which_lines};
use super::line::{self, Arrow, EdgeRow, TOO_MANY_FIELDS};
use super::listing::Listing;
use super::number_stream::NumberStream;

use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{HIGHER_NODE_FIRST, UNDER_COUNTS};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::graph::Amount;

/// A question offers at most this many blocks of lines.
const MAX_BLOCKS: usize = 5;

pub fn read(text: &str, options: &ReadOptions) -> Result<Listing, ReadError> {
    let mut listing = Listing::new(Format::Edges, false);
    let mut lines = all_lines(text)?;
    if let Some(stream) = NumberStream::of(&lines) {
        lines = stream.rows(stream.choose(options)?);
    }
    strip_tags_and_terminator(&mut lines);

    let mut h = h_file::take_from(&mut lines);
    h.extend(take_rows_of_h(&mut lines));
    lines.retain(|&line| match line::points(line) {
        Some((kind, names)) => {
            listing.name_points(kind, &names);
            false
        }
        None => true,
    });
    let first_line = lines.first().copied();
    let Some(mut table) = EdgeTable::find(lines, options) else {
        return Err(why_no_edges(first_line));
    };
    let first = table.lines[table.rows.start];
    check_width(&table, &table.row(first)?, first)?;
    let had_row_of_counts = first_row::drop_if_no_edge(&mut table, text, options)?;

    let columns = Columns::choose(&table, options)?;
    let has_arrows = (text.contains(['>', '→']) || columns.has_way_column())
        && table
            .edge_rows()
            .any(|row| columns.way_of(&row) == Some(Arrow::Forward));
    listing.is_directed = options.directed.unwrap_or(has_arrows);
    let pairs = add_edges(&table, &columns, &mut listing)?;
    listing.remarks.extend(columns.remark(&table));
    if !h.is_empty() {
        listing.set_h(h_file::parse(&h)?)?;
    }
    account_for_the_rest(&table, &columns, &mut listing, text, options)?;
    if !has_arrows && options.directed.is_none() {
        let above = &text[..table.lines[table.top()].at];
        let hint = if had_row_of_counts || table.is_under_numbers() {
            Some(UNDER_COUNTS)
        } else {
            has_descending_edge(&table, &columns).then_some(HIGHER_NODE_FIRST)
        };
        DirectionEvidence::for_lines_of_edges(pairs.symmetry(), hint).settle(
            &mut listing,
            above,
            options,
        )?;
    }
    Ok(listing)
}

/// Whether the edges are bare numbers, and some edge names the higher node first.
fn has_descending_edge(table: &EdgeTable, columns: &Columns) -> bool {
    let number = |row: &EdgeRow, column: usize| row.fields.get(column)?.text.parse::<u64>().ok();
    let descends = |row: EdgeRow| {
        let ends = number(&row, columns.from).zip(number(&row, columns.to));
        row.way == Arrow::Unstated && ends.is_some_and(|(from, to)| from > to)
    };
    table.header.is_none() && table.shape.is_from_a_number && table.edge_rows().any(descends)
}

fn why_no_edges(first_line: Option<Span>) -> ReadError {
    let cause = "no line is an edge; write each as two nodes and perhaps a cost, as in S A 2";
    match first_line {
        Some(line) => line::edge(line)
            .err()
            .unwrap_or_else(|| ReadError::at(line.at, cause)),
        None => ReadError::new(cause),
    }
}

/// Takes out rows such as `h A 4`, unless `h` is a node like any other.
fn take_rows_of_h<'a>(lines: &mut Vec<Span<'a>>) -> Vec<TypedH<'a>> {
    let as_h = |line: Span<'a>| {
        line.text
            .trim_start()
            .strip_prefix('h')?
            .strip_prefix([' ', '\t', ',', ';'])?;
        match fields(line).take(4).collect::<Vec<_>>()[..] {
            [_, name, h] if is_amount(h.text) => Some(TypedH { name, h }),
            _ => None,
        }
    };
    let table: Vec<TypedH> = lines.iter().filter_map(|&line| as_h(line)).collect();
    if table.is_empty() {
        return table;
    }
    let has_a_zero = table.iter().any(|typed| typed.h.text.parse() == Ok(0.0));
    let is_like_h = |name: Span| {
        let is_small_letter =
            name.text.len() == 1 && name.text.bytes().all(|b| b.is_ascii_lowercase());
        name.text == "h" || is_small_letter && !has_a_zero
    };
    let others = lines.iter().filter(|&&line| as_h(line).is_none());
    if table.len() == lines.len() || others.flat_map(|&line| fields(line).take(2)).any(is_like_h) {
        return Vec::new();
    }
    lines.retain(|&line| as_h(line).is_none());
    table
}

/// Adds the rows of `table`, and gives the pairs whose direction is left open.
fn add_edges<'a>(
    table: &EdgeTable<'a>,
    columns: &Columns<'a>,
    listing: &mut Listing,
) -> Result<ListedPairs, ReadError> {
    let mut pairs = ListedPairs::default();
    let mut has_decimal_commas = false;
    let mut first_with_point = None;
    for &line in &table.lines[table.rows.clone()] {
        let row = table.row(line)?;
        if let [name] = row.fields[..] {
            listing.node(name)?;
            continue;
        }
        check_width(table, &row, line)?;
        let edge = columns.edge(&row, line)?;
        let Some(to) = edge.to else {
            listing.node(edge.from)?;
            continue;
        };
        let cost = edge.cost.map_or(Ok(Amount::ONE), amount)?;
        if let Some(typed) = edge.cost {
            has_decimal_commas |= typed.text.contains(',');
            first_with_point =
                first_with_point.or(Some(typed).filter(|typed| typed.text.contains('.')));
        }
        listing.edge(edge.from, to, cost)?;
        match edge.way {
            Arrow::Unstated => pairs.add(edge.from.text, to.text, cost),
            Arrow::Both if listing.is_directed => listing.edge(to, edge.from, cost)?,
            Arrow::Both | Arrow::Forward => {}
        }
    }
    match first_with_point {
        Some(typed) if has_decimal_commas => Err(ReadError::at(
            typed.at,
            "other costs have a decimal comma, so this point may mark thousands; write them all one way",
        )),
        _ => Ok(pairs),
    }
}

fn check_width(table: &EdgeTable, row: &EdgeRow, line: Span) -> Result<(), ReadError> {
    let expected = match &table.header {
        Some(header) => header.names.len(),
        None => table.shape.width,
    };
    let width = row.fields.len();
    let cause = if width == expected {
        return Ok(());
    } else if table.header.is_some() {
        "this line does not have the header's columns; mend the one or the other"
    } else if width.max(expected) == 3 {
        SOME_COSTS
    } else if expected <= 3 {
        TOO_MANY_FIELDS
    } else {
        "this line does not have the columns of the other edges; mend or remove it"
    };
    Err(ReadError::at(line.trim().at, cause))
}

/// Uses the lines around the edges, or asks which lines are the graph.
fn account_for_the_rest<'a>(
    table: &EdgeTable<'a>,
    columns: &Columns<'a>,
    listing: &mut Listing,
    text: &str,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let edges = table
        .rows
        .clone()
        .filter(|&index| table.is_edge(index))
        .count();
    let mut edge_counts = vec![edges, 2 * edges];
    if edges % 2 == 0 && are_listed_both_ways(table, columns) {
        edge_counts.push(edges / 2);
    }
    let leftovers = Leftovers {
        above: &table.lines[..table.top()],
        below: &table.lines[table.rows.end..],
        edge_counts,
        needs_edge_count: true,
        has_costs: columns.cost != CostSource::Nowhere,
    };
    let other_edge = table.other_blocks.iter().find(|block| block.len() > 1);
    let unexplained = match other_edge {
        Some(block) => Some(table.lines[block.start]),
        None => leftovers.account_for(listing, options)?,
    };
    let Some(line) = unexplained else {
        return Ok(());
    };
    // A line that has a node and an edge's columns is an edge with a fault in its cost, but above
    // numbered nodes it may be counts and a switch, as `4 3 D` is.
    let row = table.row(line)?;
    if row.fields.len() == table.shape.width
        && !(table.shape.is_from_a_number && line.at < table.lines[table.rows.start].at)
        && row.fields.iter().take(2).any(|name| listing.has(name.text))
        && let Some(cost) = columns.edge(&row, line)?.cost
    {
        amount(cost)?;
    }
    let extents: Vec<Extent> = possible_blocks(table)
        .into_iter()
        .filter_map(|block| Extent::of(&table.lines[block]))
        .collect();
    ask_which_lines(text, &extents, line)
}

fn are_listed_both_ways<'a>(table: &EdgeTable<'a>, columns: &Columns<'a>) -> bool {
    let pair = |row: EdgeRow<'a>| {
        Some([
            row.fields.get(columns.from)?.text,
            row.fields.get(columns.to)?.text,
        ])
    };
    let mut pairs = table.edge_rows().filter_map(pair);
    table.top() > 0
        && pairs
            .next()
            .is_some_and(|[from, to]| pairs.any(|other| other == [to, from]))
}

/// The blocks of lines that may be the edges, with the likeliest first.
fn possible_blocks(table: &EdgeTable) -> Vec<Range<usize>> {
    let Range { start, end } = table.rows;
    let mut blocks = Vec::new();
    // A count may tell where the edges end, or where they begin after a table of nodes.
    let is_count = |&(_, shape): &(&Span, &LineShape)| shape.is_from_a_number;
    let above = table.lines[..table.top()]
        .iter()
        .zip(&table.shapes)
        .filter(is_count)
        .take(2);
    let counts: Vec<usize> = above
        .flat_map(|(&line, _)| fields(line).take(2))
        .filter_map(|field| field.text.parse().ok())
        .collect();
    if let [nodes, edges, ..] = counts[..]
        && (1..end - start).contains(&edges)
    {
        let follow_the_nodes = nodes.checked_add(edges) == Some(end - start);
        if follow_the_nodes {
            blocks.push(end - edges..end);
        } else if 2 * edges >= end - start {
            blocks.push(table.top()..start + edges);
        }
    }
    blocks.push(table.top()..end);
    // Neighbouring lines with the same columns may be edges whose nodes are named in another way.
    let first = (0..start)
        .rev()
        .take_while(|&index| table.is_edge(index))
        .last();
    let last = (end..table.lines.len())
        .take_while(|&index| table.is_edge(index))
        .last();
    let is_numbered = |index: usize| table.shapes[index].is_from_a_number;
    if table.header.is_none()
        && first
            .or(last)
            .is_some_and(|other| is_numbered(other) || is_numbered(start))
    {
        blocks.push(first.unwrap_or(start)..last.map_or(end, |last| last + 1));
    }
    blocks.extend(
        table
            .other_blocks
            .iter()
            .filter(|block| block.len() > 1)
            .take(MAX_BLOCKS)
            .cloned(),
    );
    // So may a block of numbers with other columns.
    let mut at = 0;
    for same in table.shapes.chunk_by(|a, b| a == b) {
        let is_other = same[0].is_to_a_number && same[0].is_from_a_number && same[0] != table.shape;
        if is_other && same.len() > 2 && blocks.len() < MAX_BLOCKS {
            blocks.push(at..at + same.len());
        }
        at += same.len();
    }
    blocks
}
