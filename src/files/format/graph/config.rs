//! A config that has `graph` where a maze's has `maze`.

use super::dict::context::{self, Binding};
use super::dict::edge_set::EdgeSet;
use super::dict::values::{coordinate, h_table, node_name};
use super::dict::{self, costs, neighbours, records};
use super::line::Arrow;
use super::listing::{Listing, Named};
use super::points::usual;
use crate::files::document::Note;
use crate::files::format::config::keys::{ConfigKind, GRAPH_KEYS, Reader, check_repeats, known};
use crate::files::format::config::names::{self, names_costs, names_h, point_kind};
use crate::files::format::config::node::{Kind, Member, Node, items, object};
use crate::files::format::error::quoted;
use crate::files::format::loaded::NEEDS_A_MAZE;
use crate::files::format::{Format, Loaded, ReadError, ReadOptions};
use crate::model::graph::{Amount, Graph};
use crate::model::maze::PointKind;
use crate::search::{HeuristicName, Problem};
use crate::support::text::printable;

/// The keys that give the graph itself, and not how to show it.
const OWN_KEYS: [&str; 6] = ["graph", "directed", "h", "at", "start", "end"];
const MAX_H_TABLES: usize = 16;

/// Reads the graph in a file's one value, if it has one: as our config, or as other people's JSON.
pub fn read(
    root: &Node,
    lost: Option<&'static str>,
    options: &ReadOptions,
) -> Option<Result<Loaded<Problem>, ReadError>> {
    let members = root.as_object().unwrap_or_default();
    let Some(graph) = members.iter().find(|member| member.is("graph")) else {
        return dict::read_value(root, options);
    };
    // networkx keeps a graph's attributes under `graph`, and other programs keep its nodes there.
    let has_edges = |members| names::value(members, "edges links adjacency").is_some();
    let is_foreign = match &graph.value.kind {
        Kind::Object(inner) => has_edges(members) || has_edges(inner),
        _ => has_edges(members) && names::value(members, "nodes").is_some(),
    };
    if is_foreign && let Some(result) = dict::read_value(root, options) {
        return Some(result);
    }
    Some(read_members(members, lost, options))
}

fn read_members(
    members: &[Member],
    lost: Option<&'static str>,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    check_repeats(members, &GRAPH_KEYS)?;
    let mut listing = listing(members, options)?;
    let stand_ins = add_stand_ins(&mut listing, members, options)?;
    let own_starts: Vec<String> = listing.points[PointKind::Start as usize]
        .iter()
        .map(|start| start.name.clone())
        .collect();
    let mut loaded = listing.finish(options)?;
    let mut reader = Reader::new(lost);
    let graph = loaded.document.problem().graph();
    if let Some(graph) = graph {
        reader.kind = ConfigKind::Graph(graph.clone());
    }
    for member in members {
        if stand_ins.contains(&member.at) {
            // `goal` is our own second name for `end`, which takes its place in a saved file.
            if !member.is("goal") {
                reader.keep(member);
            }
        } else if known(&member.key, &OWN_KEYS).is_none() && !is_named_tables(member) {
            reader.entry(known(&member.key, &GRAPH_KEYS), member)?;
        }
    }
    if let Some(graph) = graph {
        keep_notes_of_starts(&mut reader, graph, &own_starts, options);
    }
    for remark in &reader.remarks {
        loaded.remarks.push(printable(remark).into_owned());
    }
    Ok(Loaded {
        document: reader.details.with_problem(loaded.document.maze),
        lost_by_saving: reader.lost,
        ..loaded
    })
}

/// Reads keys such as `goal` and `heuristic` in place of ours that are missing. Gives their offsets.
fn add_stand_ins(
    listing: &mut Listing,
    members: &[Member],
    options: &ReadOptions,
) -> Result<Vec<usize>, ReadError> {
    let mut offsets = Vec::new();
    let mut lacks_h = value(members, "h").is_none() && !members.iter().any(is_named_tables);
    for member in members
        .iter()
        .filter(|member| known(&member.key, &GRAPH_KEYS).is_none())
    {
        let bindings = [Binding::from(member)];
        if let Some(kind) = point_kind(&member.key)
            && listing.points[kind as usize].is_empty()
        {
            context::add_points(listing, &bindings);
            if !listing.points[kind as usize].is_empty() {
                offsets.push(member.at);
            }
        } else if lacks_h && names_h(&member.key) && member.value.as_object().is_some() {
            context::add_h(listing, &bindings, options)?;
            lacks_h = false;
            offsets.push(member.at);
        }
    }
    Ok(offsets)
}

/// Drops the notes of the starts that are not used. A note with no label belongs to the first of the
/// file's `own` starts.
fn keep_notes_of_starts(reader: &mut Reader, graph: &Graph, own: &[String], options: &ReadOptions) {
    let first_own = own.iter().filter_map(|name| graph.find(name)).min();
    let first = first_own.or_else(|| usual(graph, PointKind::Start));
    let is_start = |node| graph.starts().binary_search(&node).is_ok();
    let shows = |note: &Note| match &note.label {
        Some(label) => graph.find(label).is_some_and(is_start),
        None => first.is_none_or(is_start),
    };
    let notes = &mut reader.details.notes;
    let Some(hidden) = notes.iter().find(|note| !shows(note)) else {
        return;
    };
    if options.starts.is_empty() {
        let label = quoted(hidden.label.as_deref().unwrap_or_default());
        reader.remark(format!(
            "a note is for {label}, which is not a start, so it never shows"
        ));
    } else {
        notes.retain(shows);
        reader
            .lost
            .get_or_insert("the notes of the starts that --start left out");
    }
}

/// The value of one of our keys, unless it is null.
fn value<'n, 'a>(members: &'n [Member<'a>], key: &str) -> Option<&'n Node<'a>> {
    let member = members.iter().find(|member| member.is(key))?;
    (!matches!(member.value.kind, Kind::Null)).then_some(&member.value)
}

fn listing(members: &[Member], options: &ReadOptions) -> Result<Listing, ReadError> {
    if options.needs_maze {
        return Err(ReadError::new(NEEDS_A_MAZE));
    }
    let edges = value(members, "graph").map_or(&[][..], items);
    let mut listing = list_edges(edges, members, options)?;
    if let Some(table) = value(members, "h") {
        listing.set_h(table_of_h(table)?)?;
    }
    for member in members.iter().filter(|member| is_named_tables(member)) {
        if listing.has_h() {
            return Err(ReadError::at(
                member.at,
                "the config gives h already; move every table into one 'heuristics', each under a name",
            ));
        }
        add_named_tables(&mut listing, member.value.as_object().unwrap_or_default())?;
    }
    if let Some(table) = value(members, "at") {
        let positions = object(table, "a table of positions", "{S: [0, 1]}")?;
        listing.set_positions(positions.iter().map(position).collect::<Result<_, _>>()?)?;
    }
    for (kind, key) in [(PointKind::Start, "start"), (PointKind::End, "end")] {
        for point in value(members, key).map_or(&[][..], items) {
            let name = node_name(point)?;
            // In a graph with no other nodes, the name cannot be a misspelling.
            if edges.is_empty() {
                listing.node(name.span())?;
            }
            listing.name_points(kind, &[name.span()]);
        }
    }
    Ok(listing)
}

/// Whether `member` is `heuristics: {h1: {…}, …}`. With numbers for values, it is one table of h.
fn is_named_tables(member: &Member) -> bool {
    let tables = member.value.as_object().unwrap_or_default();
    member.is("heuristics") && tables.iter().any(|table| table.value.as_object().is_some())
}

fn table_of_h(table: &Node) -> Result<Vec<Named<Amount>>, ReadError> {
    h_table(object(table, "a table of h", "{S: 7, A: 5}")?)
}

fn add_named_tables(listing: &mut Listing, tables: &[Member]) -> Result<(), ReadError> {
    if let Some(extra) = tables.get(MAX_H_TABLES) {
        let cause = format!("there are more than {MAX_H_TABLES} tables of h, which is the limit");
        return Err(ReadError::at(extra.at, cause));
    }
    for (index, table) in tables.iter().enumerate() {
        let name = table.key.parse::<HeuristicName>();
        let name = name.map_err(|error| ReadError::at(table.at, error))?;
        // `--heuristic` ignores case.
        let is_same =
            |other: &Member| other.key.trim().to_lowercase() == name.text().to_lowercase();
        if tables[..index].iter().any(is_same) {
            let cause = format!("two tables of h are called '{name}'; rename one");
            return Err(ReadError::at(table.at, cause));
        }
        listing.add_named_h(name, table_of_h(&table.value)?)?;
    }
    Ok(())
}

fn list_edges(
    edges: &[Node],
    members: &[Member],
    options: &ReadOptions,
) -> Result<Listing, ReadError> {
    let stated = stated_direction(members)?;
    if edges.first().is_some_and(records::is_edge_record) {
        let mut set = records::of_edges(edges)?;
        set.is_directed = stated;
        return costs::settle(&set, Format::Config, options);
    }
    if let [only] = edges
        && let Some(dict) = only.as_object()
    {
        let mut set = neighbours::read(&neighbours::of_members(dict), options)?;
        set.is_directed = stated.or(Some(true));
        let mut keys = members.iter().map(|member| &*member.key);
        set.costs_elsewhere = keys.find(|key| names_costs(key));
        return costs::settle(&set, Format::Config, options);
    }
    refuse_rows_of_nodes(edges)?;
    let mut set = records::of_edges(edges)?;
    let arrow = set.edges.iter().find(|edge| edge.way == Arrow::Forward);
    if let (Some(arrow), Some(false), None) = (arrow, stated, options.directed) {
        return Err(ReadError::at(
            arrow.from.at,
            "this edge has an arrow, but 'directed' is false; change one of the two",
        ));
    }
    set.is_directed = stated.or(Some(arrow.is_some()));
    if options.cost_column.is_some() || has_attribute_dicts(&set) {
        return costs::settle(&set, Format::Config, options);
    }
    // In our own list, an edge with no cost has the cost 1, whatever the others have.
    let costs: Vec<Amount> = costs::costs_under(&set, "cost")?;
    set.listing(&costs, Format::Config, options)
}

fn has_attribute_dicts(set: &EdgeSet) -> bool {
    let mut attributes = set.edges.iter().flat_map(|edge| edge.attributes.iter());
    attributes.any(|attribute| attribute.name != "cost")
}

/// Refuses lists of numbers that have a row for each node, and only look like edges.
fn refuse_rows_of_nodes(edges: &[Node]) -> Result<(), ReadError> {
    let Some(rows) = edges.iter().map(Node::as_list).collect::<Option<Vec<_>>>() else {
        return Ok(());
    };
    let count = rows.len();
    let cells = || rows.iter().copied().flatten();
    if count < 3 || !cells().all(Node::is_number) {
        return Ok(());
    }
    let is_square = rows.iter().all(|row| row.len() == count);
    let is_index = |cell: &Node| cell.as_u32().is_some_and(|index| (index as usize) < count);
    let is_uneven = rows.iter().any(|row| row.len() != rows[0].len());
    let cause = if is_square && (count > 3 || (0..count).all(|at| rows[at][at].as_u32() == Some(0)))
    {
        "this is a row of a matrix, and 'graph' takes edges such as ['S', 'A', 2]; \
         add --format adjacency"
    } else if is_uneven && cells().all(is_index) {
        "these lists may be edges or each node's neighbours; write edges as ['0', '1', 2], \
         or neighbours as {0: [1, 2]}"
    } else {
        return Ok(());
    };
    Err(ReadError::at(edges[0].at, cause))
}

fn stated_direction(members: &[Member]) -> Result<Option<bool>, ReadError> {
    let Some(node) = value(members, "directed") else {
        return Ok(None);
    };
    match node.kind {
        Kind::Bool(is_directed) => Ok(Some(is_directed)),
        _ => Err(ReadError::at(
            node.at,
            "'directed' is true or false, with no quotes",
        )),
    }
}

fn position(member: &Member) -> Result<Named<[f64; 2]>, ReadError> {
    let coordinate = |node: &Node| coordinate(node.span()?.text);
    if let [x, y] = items(&member.value)
        && let (Some(x), Some(y)) = (coordinate(x), coordinate(y))
    {
        return Ok(Named::new(member.key_span(), [x, y]));
    }
    Err(ReadError::at(
        member.value.at,
        "this is not a position; write x and y, as in [0, 1]",
    ))
}
