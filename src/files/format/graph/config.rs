//! A config that has `graph` where a maze's has `maze`.

use super::line::{self, Arrow, Stated, amount};
use super::listing::{Listing, Named};
use super::points::usual;
use crate::files::format::config::keys::{ConfigKind, Reader, known};
use crate::files::format::config::node::{Kind, Member, Node, items, object, string};
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::files::format::{Format, Loaded, ReadError, ReadOptions};
use crate::model::graph::{Amount, Graph};
use crate::model::maze::PointKind;
use crate::search::Problem;
use crate::support::text::printable;

/// The graph's own come first.
pub const KEYS: [&str; 14] = [
    "graph",
    "directed",
    "h",
    "at",
    "start",
    "end",
    "version",
    "title",
    "about",
    "search",
    "notes",
    "ask",
    "coordinates",
    "generated",
];

pub fn read(
    entries: &[Member],
    lost: Option<&'static str>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let listing = listing(entries, options)?;
    let own_starts: Vec<String> = listing.points[0]
        .iter()
        .map(|start| start.name.clone())
        .collect();
    let mut loaded = listing.finish(options)?;
    let mut reader = Reader::new(lost);
    let graph = loaded.document.problem().graph();
    if let Some(graph) = graph {
        reader.kind = ConfigKind::Graph(graph.clone());
    }
    for entry in entries
        .iter()
        .filter(|entry| known(&entry.key, &KEYS[..6]).is_none())
    {
        reader.entry(known(&entry.key, &KEYS), entry)?;
    }
    if let Some(graph) = graph {
        keep_notes_of_starts(&mut reader, graph, &own_starts, options);
    }
    loaded.remarks.extend(
        reader
            .remarks
            .iter()
            .map(|remark| printable(remark).into_owned()),
    );
    Ok(Loaded {
        document: reader.details.with_problem(loaded.document.maze),
        lost_by_saving: reader.lost,
        ..loaded
    })
}

/// A note with no label belongs to the first of the file's own starts.
fn keep_notes_of_starts(reader: &mut Reader, graph: &Graph, own: &[String], options: &ReadOptions) {
    let first = own
        .iter()
        .filter_map(|name| graph.find(name))
        .min()
        .or_else(|| usual(graph, PointKind::Start));
    let shows =
        |label: Option<&String>| match label.map(|label| graph.find(label)).or(first.map(Some)) {
            Some(node) => node.is_some_and(|node| graph.starts().binary_search(&node).is_ok()),
            None => true,
        };
    let notes = &mut reader.details.notes;
    let Some(hidden) = notes.iter().find(|note| !shows(note.label.as_ref())) else {
        return;
    };
    if options.starts.is_empty() {
        let label = quoted(hidden.label.as_deref().unwrap_or_default());
        reader.remark(format!(
            "a note is for {label}, which is not a start, so it never shows"
        ));
    } else {
        notes.retain(|note| shows(note.label.as_ref()));
        reader
            .lost
            .get_or_insert("the notes of the starts that --start left out");
    }
}

fn listing(entries: &[Member], options: &ReadOptions) -> Result<Listing, ReadError> {
    let value = |key| {
        let entry = entries
            .iter()
            .find(|entry| entry.key.eq_ignore_ascii_case(key));
        entry
            .map(|entry| &entry.value)
            .filter(|node| !matches!(node.kind, Kind::Null))
    };
    let directed = match value("directed") {
        None => None,
        Some(Node {
            kind: Kind::Bool(is_directed),
            ..
        }) => Some(*is_directed),
        Some(other) => {
            return Err(ReadError::at(
                other.at,
                "'directed' is true or false, with no quotes",
            ));
        }
    };
    let edges = value("graph").map_or(&[][..], items);
    let directed = options.directed.or(directed);
    let mut listing = match edges {
        [
            Node {
                kind: Kind::Object(neighbours),
                ..
            },
        ] => super::dict::of_neighbours(neighbours, Format::Config, directed.unwrap_or(true))?,
        _ => of_edges(edges, Format::Config, directed)?,
    };
    if let Some(table) = value("h") {
        listing.set_h(h(object(table, "a table of h", "{S: 7, A: 5}")?)?)?;
    }
    if let Some(table) = value("at") {
        let entries = object(table, "a table of positions", "{S: [0, 1]}")?;
        listing.set_positions(entries.iter().map(position).collect::<Result<_, _>>()?)?;
    }
    for (index, key) in ["start", "end"].into_iter().enumerate() {
        for point in value(key).map_or(&[][..], items) {
            let name = span(point, "a node's name")?;
            // With no other nodes, it is not a slip for one.
            if edges.is_empty() {
                listing.node(name)?;
            }
            listing.points[index].push(Named::new(name, ()));
        }
    }
    Ok(listing)
}

/// Unless the direction is given, arrows make the graph directed.
pub fn of_edges(
    edges: &[Node],
    format: Format,
    directed: Option<bool>,
) -> Result<Listing, ReadError> {
    let is_arrow = |line| line::at_arrow(line).is_some_and(|(_, way, _)| way == Arrow::Forward);
    let arrow = edges.iter().flat_map(lines).find(|&line| is_arrow(line));
    if let (Some(arrow), Some(false)) = (arrow, directed) {
        return Err(ReadError::at(
            arrow.at,
            "this edge has an arrow, but 'directed' is false; change one of the two",
        ));
    }
    let mut listing = Listing::new(format, directed.unwrap_or(arrow.is_some()));
    for edge in edges {
        match &edge.kind {
            Kind::Text(_) | Kind::Number(_) => {
                lines(edge).try_for_each(|text| listing.add(line::edge(text)?))?
            }
            Kind::List(parts) if (1..=3).contains(&parts.len()) => listing.add(Stated {
                from: span(&parts[0], "a node's name")?,
                to: parts
                    .get(1)
                    .map(|to| span(to, "a node's name"))
                    .transpose()?,
                cost: parts.get(2).map(number).transpose()?,
                way: Arrow::Unstated,
            })?,
            _ => {
                return Err(ReadError::at(
                    edge.at,
                    "this is not an edge; write it as 'S A 2' or ['S', 'A', 2]",
                ));
            }
        }
    }
    Ok(listing)
}

/// The lines of a value that is text.
fn lines<'n>(node: &'n Node) -> impl Iterator<Item = Span<'n>> {
    let is_plain = matches!(node.kind, Kind::Text(_) | Kind::Number(_));
    is_plain
        .then(|| span(node, "").ok())
        .flatten()
        .into_iter()
        .flat_map(Span::lines)
        .filter(|line| !line.is_blank())
}

pub fn span<'n>(node: &'n Node, what: &str) -> Result<Span<'n>, ReadError> {
    Ok(Span {
        at: node.at + usize::from(matches!(node.kind, Kind::Text(_))),
        text: string(node, what)?,
    })
}

pub fn number<'n>(node: &'n Node) -> Result<Span<'n>, ReadError> {
    span(node, "")
        .map_err(|_| ReadError::at(node.at, "this is not a number; write one such as 2 or 1.5"))
}

pub fn key<'n>(entry: &'n Member) -> Span<'n> {
    Span {
        at: entry.at,
        text: &entry.key,
    }
}

pub fn h(entries: &[Member]) -> Result<Vec<Named<Amount>>, ReadError> {
    entries
        .iter()
        .map(|entry| Ok(Named::new(key(entry), amount(number(&entry.value)?)?)))
        .collect()
}

pub fn coordinate(typed: &str) -> Option<f64> {
    typed
        .trim()
        .parse()
        .ok()
        .filter(|value: &f64| value.abs() <= 1e12)
}

fn position(entry: &Member) -> Result<Named<[f64; 2]>, ReadError> {
    let coordinate = |node| coordinate(string(node, "").ok()?);
    let pair = if let [x, y] = items(&entry.value) {
        coordinate(x).zip(coordinate(y))
    } else {
        None
    };
    pair.map(|pair| Named::new(key(entry), pair.into()))
        .ok_or_else(|| {
            ReadError::at(
                entry.value.at,
                "this is not a position; write x and y, as in [0, 1]",
            )
        })
}
