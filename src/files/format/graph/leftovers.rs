//! Accounting for the lines above and below a graph: counts, lists of nodes, a table of h, prose.
//!
//! Any other line makes it a question which lines are the graph.

use std::collections::HashSet;

use super::content::is_heading;
use super::direction::stated_above;
use super::fields::{fields, is_amount, name_and_number, unquoted};
use super::h_file::{self, TypedH};
use super::line::at_arrow;
use super::listing::Listing;
use crate::files::format::error::quoted;
use crate::files::format::input::{Span, numbered_lines};
use crate::files::format::reading::Lines;
use crate::files::format::weighing::evidence::graphs::UNEXPLAINED;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{ReadError, ReadOptions};
use crate::model::graph::MAX_NODES;
use crate::support::text::with_commas;

/// The lines around a graph, and what is known of the graph between them.
pub struct Leftovers<'s, 'a> {
    pub above: &'s [Span<'a>],
    pub below: &'s [Span<'a>],
    /// The numbers that would rightly count its edges.
    pub edge_counts: Vec<usize>,
    /// Whether two numbers above it must include one of `edge_counts`, as they do in `n m`.
    pub needs_edge_count: bool,
    pub has_costs: bool,
}

/// A line beside the graph, in fields.
struct Leftover<'a> {
    line: Span<'a>,
    fields: Vec<Span<'a>>,
    is_below: bool,
}

impl Leftover<'_> {
    fn is_all_numbers(&self) -> bool {
        self.fields.iter().all(|field| is_amount(field.text))
    }

    /// Whether two lines could be rows of one table.
    fn is_like(&self, other: &Self) -> bool {
        let kinds = |line: &Self| -> Vec<bool> {
            line.fields
                .iter()
                .map(|field| is_amount(field.text))
                .collect()
        };
        self.is_below == other.is_below && kinds(self) == kinds(other)
    }
}

impl<'a> Leftovers<'_, 'a> {
    /// Adds to `listing` what the lines say, and gives the first that nothing explains.
    pub fn account_for(
        &self,
        listing: &mut Listing,
        options: &ReadOptions,
    ) -> Result<Option<Span<'a>>, ReadError> {
        let above = self.above.iter().map(|&line| (line, false));
        let below = self.below.iter().map(|&line| (line, true));
        let lines: Vec<Leftover> = above
            .chain(below)
            .map(|(line, is_below)| Leftover {
                line,
                fields: leftover_fields(line),
                is_below,
            })
            .filter(|leftover| !leftover.fields.is_empty())
            .collect();
        let mut counts = Vec::new();
        let mut prose = Vec::new();
        for rows in lines.chunk_by(Leftover::is_like) {
            if self.take_table_of_nodes(rows, listing, &mut prose)? {
                continue;
            }
            for row in rows {
                if lists_the_nodes(&row.fields, listing) {
                    row.fields.iter().try_for_each(|&name| listing.node(name))?;
                } else if row.is_all_numbers() && !row.is_below {
                    counts.extend(row.fields.iter().map(|number| (row.line, number.text)));
                } else if row.is_all_numbers() {
                    let is_known =
                        |number: &Span| number.text == "-1" || is_point(number.text, options);
                    if !row.fields.iter().all(is_known) {
                        return Ok(Some(row.line));
                    }
                } else if let [name] = row.fields[..]
                    && (row.is_below || listing.has(name.text))
                    && !is_heading(row.line)
                {
                    listing.node(name)?;
                } else if is_prose(row, listing) && !is_switch(row.line.text.trim()) {
                    prose.push(row.line);
                } else {
                    return Ok(Some(row.line));
                }
            }
        }
        listing.remarks.extend(remark_on(&prose));
        Ok(self.first_wrong_count(&counts, listing, options))
    }

    /// Uses rows that each begin with another node: a list of them, their h, or where they lie.
    fn take_table_of_nodes(
        &self,
        rows: &[Leftover<'a>],
        listing: &mut Listing,
        prose: &mut Vec<Span<'a>>,
    ) -> Result<bool, ReadError> {
        let names: HashSet<&str> = rows.iter().map(|row| row.fields[0].text).collect();
        let nodes = names.iter().filter(|name| listing.has(name)).count();
        let first = &rows[0];
        let are_numbered = first.is_all_numbers();
        let covers_the_nodes = if are_numbered {
            nodes == listing.node_count() && nodes > 2
        } else {
            2 * nodes > listing.node_count()
        };
        let has_only_numbers_after = first.fields[1..].iter().all(|field| is_amount(field.text));
        if rows.len() < 2
            || names.len() < rows.len()
            || !covers_the_nodes
            || !has_only_numbers_after
        {
            return Ok(false);
        }
        match first.fields.len() {
            1 => {
                let named = rows.iter().filter(|row| !is_heading(row.line));
                named
                    .into_iter()
                    .try_for_each(|row| listing.node(row.fields[0]))?;
            }
            2 => {
                let has_a_zero = rows.iter().any(|row| row.fields[1].text.parse() == Ok(0.0));
                if listing.has_h() || !has_a_zero && (are_numbered || !first.is_below) {
                    return Ok(false);
                }
                let as_h = |row: &Leftover<'a>| TypedH {
                    name: row.fields[0],
                    h: row.fields[1],
                };
                listing.set_h(h_file::parse(&rows.iter().map(as_h).collect::<Vec<_>>())?)?;
            }
            // With no costs on the edges, the distances between such positions may be meant.
            _ if self.has_costs && !are_numbered => prose.extend(rows.iter().map(|row| row.line)),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The line of the first number above the graph that counts neither its nodes nor its edges.
    fn first_wrong_count(
        &self,
        counts: &[(Span<'a>, &str)],
        listing: &Listing,
        options: &ReadOptions,
    ) -> Option<Span<'a>> {
        let nodes = listing.node_count();
        let value = |text: &str| text.parse::<usize>().ok();
        let counts_edges = |text: &str| value(text).is_some_and(|n| self.edge_counts.contains(&n));
        let has_edge_count = counts.iter().any(|&(_, text)| counts_edges(text));
        if self.needs_edge_count && counts.len() > 1 && !has_edge_count {
            return counts.last().map(|&(line, _)| line);
        }
        // Nodes with no edges are counted too, so one number may be larger than the nodes that are
        // known. But one that is just short of the lines may tell where the edges end.
        let is_just_short = |n: usize| self.edge_counts.iter().any(|&all| n < all && all <= n + 2);
        let has_the_points = options
            .names()
            .all(|name| counts.iter().any(|&(_, text)| text == name));
        let mut has_node_count = counts.iter().any(|&(_, text)| value(text) == Some(nodes));
        for &(line, text) in counts {
            if value(text) == Some(nodes)
                || counts_edges(text)
                || has_the_points && is_point(text, options)
            {
                continue;
            }
            let may_count_nodes = value(text)
                .is_some_and(|n| n + 1 >= nodes && (has_edge_count || !is_just_short(n)));
            if has_node_count || !may_count_nodes {
                return Some(line);
            }
            has_node_count = true;
        }
        None
    }
}

/// A line's fields, where a name with spaces may stand before a colon.
fn leftover_fields(line: Span<'_>) -> Vec<Span<'_>> {
    match TypedH::of_row(line) {
        Some(TypedH { name, h }) => vec![name, h],
        None => fields(line).take(MAX_NODES).collect(),
    }
}

/// Whether a field may say that a graph is one-way or two-way.
fn is_switch(field: &str) -> bool {
    ["0", "1", "D", "true", "false"]
        .iter()
        .any(|switch| switch.eq_ignore_ascii_case(field))
}

fn is_point(name: &str, options: &ReadOptions) -> bool {
    options.names().any(|point| point == name)
}

/// Whether one line names every node, as `A B C D` does.
fn lists_the_nodes(names: &[Span], listing: &Listing) -> bool {
    let different: HashSet<&str> = names.iter().map(|name| name.text).collect();
    let nodes = different.iter().filter(|name| listing.has(name)).count();
    let least = if different.iter().any(|name| is_amount(name)) {
        4
    } else {
        3
    };
    nodes >= least && nodes == listing.node_count() && nodes == names.len()
}

/// Whether a line is only words for people, and no edge that was typed in another way.
fn is_prose(row: &Leftover, listing: &Listing) -> bool {
    const SHORT: usize = 3;
    let is_node = |field: &Span| !is_amount(field.text) && listing.has(field.text);
    let is_short = row.fields.len() <= SHORT;
    let numbers = row
        .fields
        .iter()
        .filter(|field| is_amount(field.text))
        .count();
    let ends_in_a_number = name_and_number(row.line).1.is_some();
    let is_labelled = row.line.text.contains([':', '=']) || is_heading(row.line);
    let begins_with_a_node = listing.has(row.fields[0].text);
    if begins_with_a_node && (is_short || numbers > 0)
        || at_arrow(row.line).is_some_and(|(from, ..)| listing.has(from.text))
    {
        return false;
    }
    let has_a_node = row.fields.iter().any(is_node)
        || ends_in_a_number && row.fields[0].words().any(|word| is_node(&word));
    let is_like_an_edge = has_a_node && (is_short || ends_in_a_number)
        || row.fields.len() >= SHORT && 2 * numbers > row.fields.len()
        || row.fields.len() == SHORT && ends_in_a_number && row.is_below;
    is_labelled || !is_like_an_edge
}

fn remark_on(prose: &[Span]) -> Option<String> {
    let (first, others) = prose.split_first()?;
    let first = quoted(unquoted(*first).text);
    Some(match others.len() {
        0 => format!("passed over the line {first}"),
        more => format!(
            "passed over the line {first} and {} more",
            with_commas(more)
        ),
    })
}

/// A part of a text that may be the graph, from the start of `first` to the end of `last`.
#[derive(Clone, Copy)]
pub struct Extent<'a> {
    pub first: Span<'a>,
    pub last: Span<'a>,
}

impl<'a> Extent<'a> {
    pub fn of(lines: &[Span<'a>]) -> Option<Self> {
        Some(Self {
            first: *lines.first()?,
            last: *lines.last()?,
        })
    }

    fn lines_in(self, text: &str) -> Lines {
        Lines {
            first: line_number(text, self.first),
            last: line_number(text, self.last),
        }
    }

    /// The reading that takes only this part of `text` for the graph.
    pub fn candidate<T: 'a>(self, text: &str, claim: &str, value: T) -> Candidate<'a, T> {
        let lines = self.lines_in(text);
        let claim = format!("the graph is {}{claim}", lines.in_words());
        let candidate = Candidate::new(claim, move || Ok(value)).with_flag("lines", lines);
        // The line that states the direction would be left out with the rest.
        match stated_above(&text[..self.first.at]) {
            Some(is_directed) => candidate.with_flag("directed", is_directed),
            None => candidate,
        }
    }
}

fn line_number(text: &str, part: Span) -> usize {
    numbered_lines(text)
        .find(|line| line.span.end() >= part.end())
        .map_or(1, |line| line.number)
}

/// Asks which of `extents` is the graph, as nothing explains the line `unexplained`.
pub fn ask_which_lines(text: &str, extents: &[Extent], unexplained: Span) -> Result<(), ReadError> {
    let left_out = format!(
        ", without {} in line {}",
        quoted(unexplained.text.trim()),
        line_number(text, unexplained)
    );
    let mut candidates = Vec::new();
    for extent in extents {
        let is_within = (extent.first.at..extent.last.end()).contains(&unexplained.at);
        let claim = if is_within { "" } else { &left_out };
        candidates.push(extent.candidate(text, claim, ()));
        let above = &text[..extent.first.at];
        let may_give_direction = unexplained.at < above.len()
            && stated_above(above).is_none()
            && (unexplained.words().count() == 1
                || fields(unexplained)
                    .next()
                    .is_some_and(|first| is_amount(first.text)))
            && fields(unexplained)
                .last()
                .is_some_and(|last| is_switch(last.text));
        if may_give_direction && extents.len() == 1 {
            candidates.push(
                extent
                    .candidate(text, ", and is one-way", ())
                    .with_flag("directed", true),
            );
        }
    }
    let candidates = candidates
        .into_iter()
        .map(|candidate| candidate.with_evidence([UNEXPLAINED]));
    weigh(candidates.collect(), |(), ()| false)?;
    Ok(())
}
