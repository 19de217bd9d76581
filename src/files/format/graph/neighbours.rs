//! A node a line, with the nodes that it leads to: `A: B 2, C 5`, `A: B,2 C,5`, or networkx's `A B C`.

use std::collections::HashSet;

use super::columns::SOME_COSTS;
use super::content::{all_lines, content, is_heading};
use super::direction::{DirectionEvidence, Symmetry};
use super::edge_table::SAMPLE_LINES;
use super::fields::{amount, counts_up, is_amount, is_name, is_number, separator};
use super::h_file::{self, TypedH};
use super::leftovers::{Extent, Leftovers, ask_which_lines};
use super::line::{self, Arrow, Stated};
use super::listing::Listing;
use super::neighbour_lines::{Neighbour, NeighbourLines, NodeLine};
use super::survey::{Survey, is_like_cells};
use super::unnumbered_rows::UnnumberedRows;
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{
    GRAPH_NOTATION, LINE_FOR_EACH_NODE, LISTED_ONCE, NAMED_NODES, SYMMETRIC,
};

use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::graph::Amount;
use crate::model::maze::PointKind;

/// Looks for lists of neighbours in `sample`, the start of a text.
pub fn survey(sample: &str, is_complete: bool) -> Option<Survey> {
    let mut lines: Vec<Span> = content(sample).collect();
    if let Some(rows) = UnnumberedRows::of(&lines) {
        return Some(Survey {
            evidence: vec![LINE_FOR_EACH_NODE, SYMMETRIC],
            nodes: rows.node_names().collect(),
        });
    }
    h_file::take_from(&mut lines);
    take_points(&mut lines, &mut Listing::new(Format::Neighbours, true));
    let list = NeighbourLines::find(&lines);
    let rows = &list.rows;
    let is_node = |node: &&str| (is_name(node) || is_number(node)) && !is_like_cells(node);
    if 3 * rows.len() <= lines.len()
        || 4 * list.nodes.len() <= 3 * rows.len()
        || !list.nodes.iter().all(is_node)
    {
        return None;
    }
    let has_costs = list.shows_costs || list.may_alternate() && list.repeats_a_neighbour(false);
    let neighbours = |row| list.neighbours(row, has_costs);
    let mentioned: HashSet<&str> = rows
        .iter()
        .flat_map(|&row| {
            neighbours(row)
                .map(|to| to.name.text)
                .filter(move |&to| to != row.node.text)
        })
        .collect();
    let shared = mentioned.intersection(&list.nodes).count();
    let all_have_lines = shared == mentioned.len();
    let are_named = list.nodes.iter().all(|node| is_name(node));
    // The numbered rows of a maze name the rows 0 and 1.
    let least = if are_named { 1 } else { 2 };
    let is_maze_like = list.repeats_a_neighbour(has_costs) && !list.has_degrees();
    let is_unlike_neighbours = shared < least && is_complete || are_edges(&list, all_have_lines);
    if is_maze_like || is_unlike_neighbours && !list.has_two_numbers_each() {
        return None;
    }
    // With no colons, a fault such as `A B 5km` or `New York Boston 2` is likelier an edge's.
    let costed = rows
        .iter()
        .flat_map(|&row| neighbours(row))
        .map(|to| to.cost.is_some());
    let has_a_fault = costed.collect::<HashSet<bool>>().len() > 1
        || are_named
            && mentioned
                .iter()
                .any(|name| name.starts_with(|c: char| c.is_ascii_digit()) && !is_number(name));
    if !list.has_colons && has_a_fault || rows.iter().any(|row| begins_a_part(row.node)) {
        return None;
    }
    let is_numbered_in_order = counts_up(rows.iter().map(|row| row.node.text));
    if !list.has_colons
        && (list.nodes.len() < rows.len() || !are_named && !all_have_lines && !is_numbered_in_order)
    {
        return None;
    }
    let mut evidence = Vec::new();
    let has_pairs = list.shows_costs && rows.iter().all(|row| is_number(row.node.text));
    evidence.extend((list.has_colons || has_pairs).then_some(GRAPH_NOTATION));
    evidence.extend(are_named.then_some(NAMED_NODES));
    evidence.extend((all_have_lines || is_numbered_in_order).then_some(LINE_FOR_EACH_NODE));
    let nodes = mentioned
        .union(&list.nodes)
        .map(|&node| node.to_owned())
        .collect();
    Some(Survey { evidence, nodes })
}

/// Whether what stands in a node's place is a heading, such as `Edges`, and no name such as `Graph 2`.
fn begins_a_part(node: Span) -> bool {
    is_heading(node) && node.words().count() == 1
}

/// Whether each line is simply one edge, as in `S -> A 2` or `1 2 5`.
fn are_edges(list: &NeighbourLines, all_have_lines: bool) -> bool {
    let width = |row: &NodeLine| row.tokens(true).count();
    // Two short lines at the top may count the nodes and the edges.
    let is_count = |row: &&NodeLine| is_number(row.node.text) && width(row) < 2 && !list.has_colons;
    let rows = &list.rows[list.rows.iter().take(2).take_while(is_count).count()..];
    let widths: HashSet<usize> = rows.iter().map(width).collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    let is_ragged = widths.len() > 1;
    if list.has_colons {
        let is_numbered_and_ragged = is_ragged && !list.shows_costs;
        return !is_numbered_and_ragged && rows.iter().all(|row| is_one_edge(row.line, list));
    }
    let has_a_cost = |row: &NodeLine| {
        let is_weighted = |edge: Stated| edge.cost.is_some_and(|cost| is_amount(cost.text));
        line::edge(row.line).is_ok_and(is_weighted) || row.line.text.contains('{')
    };
    let has_a_dash = |row: &NodeLine| line::at_arrow(row.line).is_some();
    if !is_number(list.rows[0].node.text) && rows.iter().all(has_a_cost)
        || rows.iter().any(has_a_dash)
    {
        return true;
    }
    let has_numbers = rows
        .iter()
        .any(|row| row.tokens(true).any(|token| is_amount(token.text)));
    match widest {
        0 | 1 => true,
        _ if !has_numbers => false,
        // With costs, the second neighbour of some node has two more tokens.
        _ if list.shows_costs => widest == 2 || !is_ragged && !all_have_lines,
        2 => !(all_have_lines && (is_ragged || list.symmetry(false) == Symmetry::Full)),
        _ => !is_ragged && !all_have_lines,
    }
}

/// Whether a line with an arrow or colons is `S -> A 2` or `S:A:2`, and not `S -> A B`.
fn is_one_edge(line: Span, list: &NeighbourLines) -> bool {
    let Ok(Stated {
        to: Some(to),
        cost,
        way,
        ..
    }) = line::edge(line)
    else {
        return false;
    };
    let lists_nodes =
        !list.nodes.contains(to.text) && to.words().any(|word| list.nodes.contains(word.text));
    match way {
        Arrow::Unstated => cost.is_some() && separator(line) == Some(':'),
        Arrow::Forward | Arrow::Both => !to.is_blank() && !lists_nodes,
    }
}

/// Takes out lines such as `Start: A` and `Goal: G`. A node may be called `start`, so they name the
/// points only as a pair, and if no edge leads to `goal`.
fn take_points(lines: &mut Vec<Span>, listing: &mut Listing) {
    let is_apart = |line: Span| {
        let label = line
            .text
            .split([':', '='])
            .next()
            .unwrap_or_default()
            .trim();
        lines
            .iter()
            .filter(|other| other.text.contains(label))
            .count()
            == 1
    };
    let labelled: Vec<_> = lines
        .iter()
        .filter_map(|&line| Some((line, line::points(line)?)))
        .take(SAMPLE_LINES)
        .collect();
    let has = |wanted| {
        labelled
            .iter()
            .any(|&(line, (kind, _))| kind == wanted && is_apart(line))
    };
    if !has(PointKind::Start) || !has(PointKind::End) {
        return;
    }
    for (_, (kind, names)) in &labelled {
        listing.name_points(*kind, names);
    }
    lines.retain(|line| labelled.iter().all(|(taken, _)| taken.at != line.at));
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Listing, ReadError> {
    let mut listing = Listing::new(Format::Neighbours, true);
    let mut lines = all_lines(text)?;
    if let Some(rows) = UnnumberedRows::of(&lines) {
        return rows.listing();
    }
    let h = h_file::take_from(&mut lines);
    take_points(&mut lines, &mut listing);
    let mut list = NeighbourLines::find(&lines);
    let Some(&first) = list.rows.first() else {
        return Err(ReadError::new(
            "no line lists a node's neighbours; write each as A: B 2, C 5",
        ));
    };
    if list.has_degrees() {
        let cause = "each node of this graph is followed by the number of its neighbours; remove those numbers";
        return Err(ReadError::at(first.rest.trim().at, cause));
    }
    if list.has_colons
        && let [line, later @ ..] = &list.below[..]
        && !is_heading(*line)
        && TypedH::of_row(*line).is_none()
        && later.iter().any(|&line| NodeLine::at_colon(line).is_some())
    {
        return Err(ReadError::at(
            line.at,
            "this line has no colon; write it as A: B 2, C 5",
        ));
    }
    let has_costs = list.has_costs(options)?;
    let edges = add_edges(&list, has_costs, &mut listing, options)?;
    if !h.is_empty() {
        listing.set_h(h_file::parse(&h)?)?;
    }
    take_unlabelled_points(&mut list.above, &mut listing);
    let leftovers = Leftovers {
        above: &list.above,
        below: &list.below,
        edge_counts: vec![edges, edges / 2],
        needs_edge_count: false,
        has_costs,
    };
    if let Some(line) = leftovers.account_for(&mut listing, options)? {
        let last = list.rows.last().map_or(first.line, |row| row.line);
        ask_which_lines(
            text,
            &[Extent {
                first: first.line,
                last,
            }],
            line,
        )?;
    }
    let mut direction = DirectionEvidence::as_written();
    // networkx writes a two-way edge only on the line of its first node.
    if !list.has_colons && list.symmetry(has_costs) == Symmetry::Absent {
        direction.two_way.push(LISTED_ONCE);
    }
    direction.settle(&mut listing, &text[..first.line.at], options)?;
    Ok(listing)
}

/// Adds the nodes and their edges, and gives the number of edges.
fn add_edges(
    list: &NeighbourLines,
    has_costs: bool,
    listing: &mut Listing,
    options: &ReadOptions,
) -> Result<usize, ReadError> {
    let ignores_costs = options
        .cost_column
        .as_ref()
        .is_some_and(|column| column.eq_ignore_ascii_case("none"));
    let mut is_weighted = None;
    let mut edges = 0;
    for &row in &list.rows {
        if begins_a_part(row.node) {
            let cause = "another part begins here; choose the lines of the graph with --lines";
            return Err(ReadError::at(row.line.at, cause));
        }
        listing.node(row.node)?;
        for Neighbour { name, cost } in list.neighbours(row, has_costs) {
            if is_number(name.text) && !is_number(row.node.text) && !list.nodes.contains(name.text)
            {
                let cause =
                    "this number follows no neighbour; write the node's line as A: B 2, C 5";
                return Err(ReadError::at(name.at, cause));
            }
            if name.text.contains("->") {
                let cause = "a second arrow may lead on from the last node or from the first; write the line as A: B, C";
                return Err(ReadError::at(name.at, cause));
            }
            if *is_weighted.get_or_insert(cost.is_some()) != cost.is_some() {
                return Err(ReadError::at(name.at, SOME_COSTS));
            }
            let cost = match cost {
                Some(cost) if !ignores_costs => amount(cost)?,
                _ => Amount::ONE,
            };
            listing.edge(row.node, name, cost)?;
            edges += 1;
        }
    }
    Ok(edges)
}

/// Takes the last two lines above the graph for its start and its ends, if they are only nodes.
fn take_unlabelled_points(above: &mut Vec<Span>, listing: &mut Listing) {
    if let [.., start, ends] = above[..]
        && !is_number(start.text.trim())
        && listing.has(start.text.trim())
        && (listing.has(ends.text.trim()) || ends.words().all(|end| listing.has(end.text)))
    {
        listing.name_points(PointKind::Start, &[start.trim()]);
        listing.name_points(PointKind::End, &[ends.trim()]);
        above.truncate(above.len() - 2);
    }
}
