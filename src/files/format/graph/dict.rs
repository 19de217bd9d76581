//! A JSON or Python dict from each node to its neighbours, or a list of edges, alone or inside a program.

use std::collections::HashSet;

use super::config::{self, key, number, span};
use super::line::{self, Arrow, Stated, is_name, is_number};
use super::listing::Listing;
use super::{Likeness, edges};
use crate::files::format::config::literal;
use crate::files::format::config::node::{Kind, Member, Node, items};
use crate::files::format::input::{Span, filled_lines};
use crate::files::format::weighing::{Candidate, evidence};
use crate::files::format::{Format, Loaded, ReadError, ReadOptions, table};
use crate::search::Problem;

/// A program's graph begins within this many bytes, and is among this many of its values.
const REACH: usize = 1 << 20;
const MOST_VALUES: usize = 200;

struct Value<'a> {
    at: usize,
    end: usize,
    parsed: Result<Node<'a>, ReadError>,
}

/// The dicts of a program, and its lists of lists that begin with text.
fn values(text: &str, reach: usize) -> impl Iterator<Item = Value<'_>> {
    let (mut read, reach) = (0, text.floor_char_boundary(reach));
    let is_opening = move |at: usize| {
        let near = text[at + 1..text.floor_char_boundary(at + 400)].trim_start();
        let is_wanted = match text.as_bytes()[at] {
            b'{' => near
                .split(['{', '}', '['])
                .next()
                .is_some_and(|key| key.contains(':')),
            _ => near
                .strip_prefix(['(', '['])
                .is_some_and(|edge| edge.trim_start().starts_with(['"', '\''])),
        };
        let line = || {
            text[text.floor_char_boundary(at.saturating_sub(200))..at]
                .rsplit('\n')
                .next()
                .unwrap_or_default()
        };
        is_wanted && !line().contains('#') && !line().contains("//")
    };
    let values = std::iter::from_fn(move || {
        let at = text
            .get(read..reach)?
            .match_indices(['{', '['])
            .map(|(at, _)| read + at)
            .find(|&at| is_opening(at))?;
        let (parsed, end) = literal::parse_in_program(text, at);
        read = text.ceil_char_boundary(end.max(at + 1));
        Some(Value {
            at,
            end: read,
            parsed,
        })
    });
    values.take(MOST_VALUES)
}

/// The format of a value that holds a graph.
fn format_of(value: &Value) -> Option<Format> {
    match &value.parsed.as_ref().ok()?.kind {
        Kind::Object(entries) => leads_to_its_keys(entries).then_some(Format::Neighbours),
        Kind::List(edges) => {
            let is_named = |node: &Node| matches!(&node.kind, Kind::Text(name) if is_name(name));
            let is_edge = |edge: &Node| {
                matches!(&edge.kind, Kind::List(parts)
                    if matches!(&parts[..], [from, to, Node { kind: Kind::Number(_), .. }] if is_named(from) && is_named(to)))
            };
            (2 * edges.iter().filter(|edge| is_edge(edge)).count() > edges.len())
                .then_some(Format::Edges)
        }
        _ => None,
    }
}

fn leads_to_its_keys(entries: &[Member]) -> bool {
    fn gather<'n>(node: &'n Node, names: &mut HashSet<&'n str>) {
        match &node.kind {
            Kind::List(items) => items.iter().for_each(|item| gather(item, names)),
            Kind::Object(entries) => names.extend(entries.iter().map(|entry| &*entry.key)),
            _ => names.extend(span(node, "").map(|name| name.text)),
        }
    }
    if !entries.iter().all(|entry| {
        matches!(
            entry.value.kind,
            Kind::List(_) | Kind::Object(_) | Kind::Null
        )
    }) {
        return false;
    }
    let mut names = HashSet::new();
    entries
        .iter()
        .for_each(|entry| gather(&entry.value, &mut names));
    // Numbered directions lead to 0 and 1.
    let least = if entries.iter().any(|entry| is_number(&entry.key)) {
        3
    } else {
        1
    };
    entries
        .iter()
        .filter(|entry| names.contains(&*entry.key))
        .count()
        >= least
}

/// The ways to read a text as a graph in JSON or in a program's dict or list.
pub fn candidates<'a>(
    text: &'a str,
    options: &'a ReadOptions,
) -> Vec<Candidate<'a, Loaded<Problem>>> {
    let found = values(text, REACH).find_map(|value| format_of(&value));
    let Some(format) = found.filter(|&format| options.format.is_none_or(|asked| asked == format))
    else {
        return Vec::new();
    };
    let build = move || match read(text, format, options) {
        Some(listing) => listing?.finish(options),
        None => Err(ReadError::new(NOT_NEIGHBOURS)),
    };
    let mut candidate =
        Candidate::new("a graph in a dict or a list", build).with_flag("format", format.name());
    if likeness(text, options) == Some((format, Likeness::Certain)) {
        candidate = candidate.with_evidence([evidence::dicts::NAMES_ITS_NODES]);
    }
    vec![candidate]
}

pub fn likeness(text: &str, options: &ReadOptions) -> Option<(Format, Likeness)> {
    let (format, value) =
        values(text, REACH).find_map(|value| Some((format_of(&value)?, value)))?;
    // A program that solves a maze may have a dict of turns, which has no costs.
    let is_rows = |part: &str| {
        table::has_embedded(part, options)
            && crate::files::format::maze::text::read_lines(part, options).is_ok()
    };
    let has_costs = |entry: &Member| {
        items(&entry.value)
            .iter()
            .any(|item| matches!(item.kind, Kind::List(_) | Kind::Object(_)))
    };
    let may_be_turns = matches!(&value.parsed, Ok(Node { kind: Kind::Object(entries), .. }) if !entries.iter().any(has_costs));
    let has_rows = may_be_turns
        && [&text[..value.at], &text[value.end..]]
            .into_iter()
            .any(is_rows);
    Some((
        format,
        if has_rows {
            Likeness::Possible
        } else {
            Likeness::Certain
        },
    ))
}

/// Gives `None` for a text that has no such value.
pub fn read(
    text: &str,
    format: Format,
    options: &ReadOptions,
) -> Option<Result<Listing, ReadError>> {
    let values: Vec<_> = values(text, usize::MAX).collect();
    let mut graphs = values
        .iter()
        .filter(|value| format_of(value) == Some(format));
    let whole = || {
        values
            .first()
            .filter(|value| literal::opening(text) == Some(value.at))
    };
    let chosen = graphs.next().or_else(whole)?;
    let line_of = |value: &Value| text[..value.at].matches('\n').count() + 1;
    let mut read = || {
        let mut listing = match &chosen.parsed.as_ref().map_err(Clone::clone)?.kind {
            Kind::List(edges) => {
                let mut listing =
                    config::of_edges(edges, Format::Edges, Some(options.directed == Some(true)))?;
                listing.remarks.extend(
                    options
                        .directed
                        .is_none()
                        .then(|| edges::TWO_WAY.to_owned()),
                );
                listing
            }
            Kind::Object(entries) => of_neighbours(entries, Format::Neighbours, true)?,
            _ => return Err(ReadError::at(chosen.at, NOT_NEIGHBOURS)),
        };
        if let Some(other) = graphs.next() {
            let (first, other) = (line_of(chosen), line_of(other));
            listing.remarks.push(format!(
                "read the graph in line {first}, and not that in line {other}; --lines chooses"
            ));
        }
        let tables = values.iter().filter(|_| options.h_file.is_none());
        if let Some((value, entries)) = tables
            .filter_map(|value| Some((value, h_table(value, &listing)?)))
            .next()
        {
            listing.set_h(config::h(entries)?)?;
            listing.remarks.push(format!(
                "read the dict in line {} as h; --heuristic zero leaves it out",
                line_of(value)
            ));
        }
        for (kind, names) in filled_lines(text)
            .filter(|line| line.text.contains('='))
            .filter_map(line::points)
        {
            let is_quoted =
                |name: &Span| text[..name.at].ends_with(['"', '\'']) && listing.has(name.text);
            if listing.points[kind as usize].is_empty() && names.iter().all(is_quoted) {
                listing.name_points(kind, &names);
            }
        }
        Ok(listing)
    };
    Some(read())
}

/// The entries of a dict that gives a number for most nodes.
fn h_table<'v, 'a>(value: &'v Value<'a>, listing: &Listing) -> Option<&'v [Member<'a>]> {
    let Kind::Object(entries) = &value.parsed.as_ref().ok()?.kind else {
        return None;
    };
    let given = entries
        .iter()
        .filter(|entry| matches!(entry.value.kind, Kind::Number(_)) && listing.has(&entry.key));
    (2 * given.count() >= listing.node_count().max(entries.len())).then_some(entries)
}

const NOT_NEIGHBOURS: &str =
    "these are not neighbours; write them as ['B', 'C'], [('B', 2), ('C', 5)] or {'B': 2, 'C': 5}";

pub fn of_neighbours(
    entries: &[Member],
    format: Format,
    is_directed: bool,
) -> Result<Listing, ReadError> {
    let mut listing = Listing::new(format, is_directed);
    let has_numbered_nodes = entries.iter().any(|entry| is_number(&entry.key));
    for entry in entries {
        let from = key(entry);
        listing.node(from)?;
        let mut add = |to: Span, cost: Option<&Node>| {
            listing.add(Stated {
                from,
                to: Some(to),
                cost: cost.map(weight).transpose()?,
                way: Arrow::Unstated,
            })
        };
        let is_text = |node: &Node| matches!(&node.kind, Kind::Text(text) if !is_number(text));
        for item in items(&entry.value) {
            match &item.kind {
                Kind::Null => {}
                Kind::Object(costs) => costs
                    .iter()
                    .try_for_each(|entry| add(key(entry), Some(&entry.value)))?,
                Kind::Text(_) => add(span(item, "")?, None)?,
                Kind::Number(_) if has_numbered_nodes => add(span(item, "")?, None)?,
                Kind::List(pair) => match &pair[..] {
                    [cost, to] if is_text(to) && !is_text(cost) => add(span(to, "")?, Some(cost))?,
                    [to, cost] => add(span(to, "a node's name")?, Some(cost))?,
                    _ => return Err(ReadError::at(item.at, NOT_NEIGHBOURS)),
                },
                _ => return Err(ReadError::at(item.at, NOT_NEIGHBOURS)),
            }
        }
    }
    Ok(listing)
}

/// A number, or the one in `{'weight': 2}`.
fn weight<'n>(node: &'n Node) -> Result<Span<'n>, ReadError> {
    let Kind::Object(entries) = &node.kind else {
        return number(node);
    };
    number(
        entries
            .iter()
            .find(|entry| ["weight", "cost"].contains(&&*entry.key))
            .map_or(node, |entry| &entry.value),
    )
}
