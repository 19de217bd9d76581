//! A node a line, with the nodes that it leads to: `A: B 2, C 5`, `A: B,2 C,5`, or networkx's `A B C`.

use std::collections::HashSet;

use super::columns::SOME_COSTS;
use super::content::{all_lines, content, is_heading};
use super::direction::{DirectionEvidence, ListedPairs, Symmetry};
use super::edge_table::SAMPLE_LINES;
use super::fields::{
    amount, counts_up, fields, is_amount, is_name, is_number, name_and_number, separator, split,
    unquoted,
};
use super::h_file::{self, TypedH};
use super::leftovers::{Extent, Leftovers, ask_which_lines};
use super::line::{self, Arrow, Stated};
use super::listing::Listing;
use super::survey::{Survey, is_like_cells};
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{
    GRAPH_NOTATION, LINE_FOR_EACH_NODE, LISTED_ONCE, NAMED_NODES, SYMMETRIC,
};
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::graph::Amount;
use crate::model::maze::PointKind;

const PUNCTUATION: &str = ",;:=|()[]{}\t";

/// A node, and the text that lists its neighbours.
#[derive(Clone, Copy)]
struct NodeLine<'a> {
    line: Span<'a>,
    node: Span<'a>,
    rest: Span<'a>,
}

impl<'a> NodeLine<'a> {
    /// Parts a line at its first colon or arrow.
    fn at_colon(line: Span<'a>) -> Option<Self> {
        let before_colon = split(line, |c| c == ':')
            .next()
            .filter(|node| node.end() < line.end());
        let at_colon =
            before_colon.map(|node| (unquoted(node), line.part(&line.text[node.text.len() + 1..])));
        let at_arrow = line::at_arrow(line)
            .filter(|&(_, way, _)| way == Arrow::Forward)
            .map(|(node, _, rest)| (node, rest));
        let (node, rest) = at_colon
            .into_iter()
            .chain(at_arrow)
            .min_by_key(|(_, rest)| rest.at)?;
        // In `A,B:2` the colon is the cost's.
        separator(node)
            .is_none()
            .then_some(Self { line, node, rest })
    }

    /// Parts a line after its first field.
    fn at_first_field(line: Span<'a>) -> Option<Self> {
        let trimmed = line.trim();
        let begins_with_a_number = trimmed
            .words()
            .next()
            .is_some_and(|word| is_number(word.text));
        let separator = separator(trimmed).filter(|_| !begins_with_a_number);
        let is_end = |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator);
        let node = split(trimmed, is_end).next()?;
        Some(Self {
            line,
            node: unquoted(node),
            rest: trimmed.part(&trimmed.text[node.text.len()..]),
        })
    }

    /// The names and the numbers after the node. A `-1` only ends the list.
    fn tokens(self, at_spaces: bool) -> impl Iterator<Item = Span<'a>> {
        let is_separator = move |c: char| PUNCTUATION.contains(c) || at_spaces && c.is_whitespace();
        let mut rest = self.rest.trim();
        if is_number(self.node.text)
            && let Some(list) = rest.text.strip_suffix("-1")
        {
            rest = rest.part(list);
        }
        split(rest, is_separator)
            .map(unquoted)
            .filter(|token| !token.is_blank())
    }
}

/// A neighbour as it is typed.
struct Neighbour<'a> {
    name: Span<'a>,
    cost: Option<Span<'a>>,
}

/// A file's lines, and those among them that list neighbours.
struct NeighbourLines<'a> {
    above: Vec<Span<'a>>,
    rows: Vec<NodeLine<'a>>,
    below: Vec<Span<'a>>,
    /// The nodes that have a line.
    nodes: HashSet<&'a str>,
    has_colons: bool,
    /// Whether spaces part the neighbours, so that no name has any.
    at_spaces: bool,
    /// Whether the punctuation or the names show that a number after a neighbour is its cost.
    shows_costs: bool,
}

impl<'a> NeighbourLines<'a> {
    fn find(lines: &[Span<'a>]) -> Self {
        let has_colons = has_colons(&lines[..lines.len().min(SAMPLE_LINES)]);
        let part = if has_colons {
            NodeLine::at_colon
        } else {
            NodeLine::at_first_field
        };
        let first = (0..lines.len().min(SAMPLE_LINES))
            .find(|&index| {
                part(lines[index])
                    .is_some_and(|row| !is_title(row, &lines[index + 1..], has_colons))
            })
            .unwrap_or(0);
        let mut nodes = HashSet::new();
        let mut rows = Vec::new();
        for row in lines[first..].iter().map_while(|&line| part(line)) {
            // A named node with only a number begins a table of h.
            let is_h = !is_number(row.node.text) && TypedH::of_row(row.line).is_some();
            if is_h && nodes.iter().all(|node: &&str| !is_number(node)) {
                break;
            }
            nodes.insert(row.node.text);
            rows.push(row);
        }
        let sample = &rows[..rows.len().min(SAMPLE_LINES)];
        let is_pair = |word: Span| {
            word.text
                .split_once(',')
                .is_some_and(|(name, cost)| !name.is_empty() && is_number(cost))
        };
        let has_glued_pairs = sample.iter().any(|row| {
            row.rest
                .words()
                .take(2)
                .filter(|&word| is_pair(word))
                .count()
                == 2
        });
        let has = |marks: &[char]| {
            sample
                .iter()
                .any(|row| row.rest.text.trim().contains(marks))
        };
        let has_spaced_pairs = sample.iter().any(|row| {
            let mut items = row.rest.text.split([',', ';']);
            row.rest.text.contains([',', ';'])
                && items.all(|item| item.split_whitespace().count() != 1)
        });
        Self {
            above: lines[..first].to_vec(),
            below: lines[first + rows.len()..].to_vec(),
            at_spaces: has_glued_pairs
                || !has(&[',', ';']) && !nodes.iter().any(|node| node.contains(' ')),
            shows_costs: has_glued_pairs
                || has_spaced_pairs
                || has(&['(', ':', '='])
                || !sample.iter().any(|row| is_number(row.node.text)),
            has_colons,
            nodes,
            rows,
        }
    }

    /// The neighbours in a row. With `has_costs`, a number after one is its cost.
    fn neighbours(
        &self,
        row: NodeLine<'a>,
        has_costs: bool,
    ) -> impl Iterator<Item = Neighbour<'a>> {
        let mut tokens = row.tokens(self.at_spaces).peekable();
        std::iter::from_fn(move || {
            let token = tokens.next()?;
            let (name, mut cost) = if self.nodes.contains(token.text) {
                (token, None)
            } else {
                name_and_number(token)
            };
            if cost.is_none() && has_costs {
                cost = tokens.next_if(|next| is_number(next.text));
            }
            Some(Neighbour { name, cost })
        })
    }

    fn symmetry(&self, has_costs: bool) -> Symmetry {
        let mut pairs = ListedPairs::default();
        for &row in &self.rows {
            for neighbour in self.neighbours(row, has_costs) {
                pairs.add(row.node.text, neighbour.name.text, Amount::ONE);
            }
        }
        pairs.symmetry()
    }

    fn repeats_a_neighbour(&self, has_costs: bool) -> bool {
        let repeats = |&row: &NodeLine<'a>| {
            let mut seen = HashSet::new();
            !self
                .neighbours(row, has_costs)
                .all(|neighbour| seen.insert(neighbour.name.text))
        };
        // One repeat may be a slip, but a maze has them in most rows.
        4 * self.rows.iter().filter(|row| repeats(row)).count() > self.rows.len()
    }

    /// Whether every other number could be a cost, as in `0: 1 4 2 3`.
    fn may_alternate(&self) -> bool {
        self.rows
            .iter()
            .all(|row| row.tokens(self.at_spaces).count() % 2 == 0)
            && !self.repeats_a_neighbour(true)
    }

    /// Whether a number after a neighbour is its cost. Among numbered nodes that may be a question.
    fn has_costs(&self, options: &ReadOptions) -> Result<bool, ReadError> {
        if self.shows_costs || !self.may_alternate() {
            return Ok(self.shows_costs);
        }
        if let Some(column) = &options.cost_column {
            return Ok(!column.eq_ignore_ascii_case("none"));
        }
        let candidate = |has_costs: bool, claim: &str, column: &str| {
            let is_symmetric = self.symmetry(has_costs) == Symmetry::Full;
            let names = || {
                self.rows
                    .iter()
                    .flat_map(|&row| self.neighbours(row, has_costs))
            };
            let all_have_lines = names().all(|neighbour| self.nodes.contains(neighbour.name.text));
            Candidate::new(claim, move || Ok(has_costs))
                .with_flag("cost-column", column)
                .with_evidence(is_symmetric.then_some(SYMMETRIC))
                .with_evidence(all_have_lines.then_some(LINE_FOR_EACH_NODE))
        };
        let candidates = vec![
            candidate(
                false,
                "every number is a node, and every edge costs 1",
                "none",
            ),
            candidate(true, "each neighbour is followed by its cost", "2"),
        ];
        Ok(weigh(candidates, bool::eq)?.value)
    }

    /// Whether each row gives the number of its neighbours before them, as in `0 2 1 3`.
    fn has_degrees(&self) -> bool {
        let begins_with_count = |row: &NodeLine, width: usize| {
            let mut tokens = row.tokens(true);
            let degree = tokens
                .next()
                .and_then(|first| first.text.parse::<usize>().ok());
            degree.and_then(|degree| degree.checked_mul(width)) == Some(tokens.count())
        };
        self.rows.len() > 2
            && [1, 2]
                .into_iter()
                .any(|width| self.rows.iter().all(|row| begins_with_count(row, width)))
    }
}

/// Whether most lines have a colon or an arrow, of those that are more than a name.
fn has_colons(lines: &[Span]) -> bool {
    let lists = lines
        .iter()
        .filter(|&&line| fields(line).nth(1).is_some() || line.text.contains(':'));
    let (with, without): (Vec<Span>, Vec<Span>) =
        lists.partition(|&&line| NodeLine::at_colon(line).is_some());
    let is_h = |line: &&Span| TypedH::of_row(**line).is_some();
    with.len() > without.len() - without.iter().filter(is_h).count()
}

/// Whether a line above the others is a title or a count, and no node's.
fn is_title(row: NodeLine, below: &[Span], has_colons: bool) -> bool {
    let tokens: Vec<Span> = row.tokens(true).take(SAMPLE_LINES).collect();
    let occurs = |word: &Span| {
        let words =
            |line| split(line, |c| PUNCTUATION.contains(c) || c.is_whitespace()).map(unquoted);
        below.iter().any(|&line| {
            line.text.contains(word.text) && words(line).any(|other| other.text == word.text)
        })
    };
    if is_number(row.node.text) {
        let counts_the_lines = row.node.text.parse() == Ok(below.len());
        let has_another_line = below.iter().any(|&line| {
            fields(line)
                .next()
                .is_some_and(|first| first.text == row.node.text)
        });
        let is_count = counts_the_lines && (has_another_line || !occurs(&row.node));
        return !has_colons && tokens.len() < 2 && is_count;
    }
    if has_colons {
        return is_heading(row.node) && !occurs(&row.node);
    }
    let is_a_name_below = |word: &Span| !is_amount(word.text) && occurs(word);
    let is_lone_node = tokens.is_empty() && row.node.text.len() <= 2;
    !below.is_empty() && !is_lone_node && !occurs(&row.node) && !tokens.iter().any(is_a_name_below)
}

/// Looks for lists of neighbours in `sample`, the start of a text.
pub fn survey(sample: &str, is_complete: bool) -> Option<Survey> {
    let mut lines: Vec<Span> = content(sample).collect();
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
    if shared < least && is_complete || is_maze_like || are_edges(&list, all_have_lines) {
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
        if is_heading(row.line) && row.node.text.len() > 4 && is_heading(row.node) {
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
