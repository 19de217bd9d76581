//! Lists of edges: tuples, records with a source and a target, and the tables that pandas writes.

use std::collections::HashMap;
use std::rc::Rc;

use super::edge_set::{Attribute, AttributedEdge, EdgeSet};
use super::values::{attributes, cost_or_attributes, node_name, record, scalar};
use crate::files::format::ReadError;
use crate::files::format::config::names::{self, is_one_of};
use crate::files::format::config::node::{Kind, Member, Node};
use crate::files::format::graph::line::{self, Arrow, is_number};

/// The keys of an edge's first node, and of its second.
const FROM: &str = "source from src u origin start parent node1 city1 vertex1 id1 v1 n1 a";
const TO: &str = "target to dst dest destination v end child node2 city2 vertex2 id2 v2 n2 b";

const NOT_AN_EDGE: &str = "this is not an edge; write it as 'S A 2' or ['S', 'A', 2]";

/// Whether a value is an object that names both ends of an edge.
pub fn is_edge_record(node: &Node) -> bool {
    let Some(members) = record(node, FROM) else {
        return false;
    };
    [FROM, TO].into_iter().all(|keys| {
        names::node_member(members, keys).is_some_and(|end| node_name(&end.value).is_ok())
    })
}

/// Reads edges, each a record, a tuple or a line of text.
pub fn of_edges<'n>(
    edges: impl IntoIterator<Item = &'n Node<'n>>,
) -> Result<EdgeSet<'n>, ReadError> {
    let mut set = EdgeSet::default();
    for edge in edges {
        match &edge.kind {
            Kind::Object(_) => set.push(of_record(edge)?)?,
            Kind::List(parts) => add_tuple(&mut set, parts, edge.at)?,
            _ => add_lines(&mut set, edge)?,
        }
    }
    Ok(set)
}

fn of_record<'n>(edge: &'n Node) -> Result<AttributedEdge<'n>, ReadError> {
    let members = record(edge, FROM).unwrap_or_default();
    let (Some(from), Some(to)) = (
        names::node_member(members, FROM),
        names::node_member(members, TO),
    ) else {
        return Err(ReadError::at(
            edge.at,
            "this edge does not name both its nodes; give it a 'source' and a 'target'",
        ));
    };
    Ok(AttributedEdge {
        from: node_name(&from.value)?,
        to: node_name(&to.value)?,
        way: way_of(members),
        attributes: attributes(members, &[&from.key, &to.key]),
    })
}

/// Which way an edge's record says that it leads.
fn way_of(members: &[Member]) -> Arrow {
    for member in members {
        let is_one_way = match &member.value.kind {
            Kind::Bool(is_set) if is_one_of(&member.key, "directed isdirected oneway") => *is_set,
            Kind::Bool(is_set) if is_one_of(&member.key, "undirected bidirectional twoway") => {
                !is_set
            }
            Kind::Text(ends) if member.key == "arrows" => ends == "to",
            _ => continue,
        };
        return if is_one_way {
            Arrow::Forward
        } else {
            Arrow::Both
        };
    }
    Arrow::Unstated
}

fn add_tuple<'n>(set: &mut EdgeSet<'n>, parts: &'n [Node], at: usize) -> Result<(), ReadError> {
    let is_word = |node: &Node| matches!(&node.kind, Kind::Text(text) if !is_number(text));
    let (from, to, attributes) = match parts {
        [node] => {
            set.nodes.push(node_name(node)?);
            return Ok(());
        }
        [from, to] => (from, to, Rc::default()),
        [cost, from, to] if cost.is_number() && is_word(from) && is_word(to) => {
            (from, to, cost_or_attributes(cost)?)
        }
        [from, to, cost] => (from, to, cost_or_attributes(cost)?),
        _ => return Err(ReadError::at(at, NOT_AN_EDGE)),
    };
    set.push(AttributedEdge {
        from: node_name(from)?,
        to: node_name(to)?,
        way: Arrow::Unstated,
        attributes,
    })
}

/// Adds an edge such as `S A 2` for each line of a string.
fn add_lines<'n>(set: &mut EdgeSet<'n>, node: &'n Node) -> Result<(), ReadError> {
    let text = node
        .span()
        .ok_or_else(|| ReadError::at(node.at, NOT_AN_EDGE))?;
    for line in text.lines().filter(|line| !line.is_blank()) {
        let stated = line::edge(line)?;
        let Some(to) = stated.to else {
            set.nodes.push(stated.from.into());
            continue;
        };
        let cost = stated.cost.map(|cost| Attribute {
            name: "cost".into(),
            value: cost.into(),
        });
        set.push(AttributedEdge {
            from: stated.from.into(),
            to: to.into(),
            way: stated.way,
            attributes: cost.into_iter().collect(),
        })?;
    }
    Ok(())
}

/// One column of a table of edges, with its cells under the names of their rows.
pub struct EdgeColumn<'n> {
    name: &'n str,
    at: usize,
    cells: Vec<(String, &'n Node<'n>)>,
}

/// The columns of a table of edges, as pandas writes one by default or with the orient `list` or
/// `split`.
pub fn columns<'n>(members: &'n [Member]) -> Option<Vec<EdgeColumn<'n>>> {
    let columns = if let Some(header) = names::value(members, "columns") {
        split_columns(header.as_list()?, names::value(members, "data")?.as_list()?)?
    } else {
        // Nodes may be called A and B, so single letters are too weak a sign of a table.
        let is_key = |keys| {
            members
                .iter()
                .any(|m| m.key.len() > 1 && is_one_of(&m.key, keys))
        };
        if !is_key(FROM) || !is_key(TO) {
            return None;
        }
        members.iter().map(column).collect::<Option<_>>()?
    };
    let from = find_column(&columns, FROM)?;
    let to = find_column(&columns, TO)?;
    let has_same_rows = from.cells.len() == to.cells.len()
        && columns
            .iter()
            .all(|column| column.cells.len() == from.cells.len())
        && from.cells.iter().zip(&to.cells).all(|(a, b)| a.0 == b.0);
    // In a dict of neighbours, the nodes `start` and `end` would name the other keys.
    let names_a_column = from.cells.iter().any(|(row, cell)| {
        let name = cell.span().map_or("", |name| name.text);
        columns
            .iter()
            .any(|column| column.name == row || column.name == name)
    });
    (has_same_rows && !names_a_column && !from.cells.is_empty()).then_some(columns)
}

fn column<'n>(member: &'n Member) -> Option<EdgeColumn<'n>> {
    let cells: Vec<_> = match &member.value.kind {
        Kind::List(cells) => (0..).map(|row: usize| row.to_string()).zip(cells).collect(),
        Kind::Object(cells) => cells
            .iter()
            .map(|cell| (cell.key.to_string(), &cell.value))
            .collect(),
        _ => return None,
    };
    Some(EdgeColumn {
        name: &member.key,
        at: member.at,
        cells,
    })
}

fn split_columns<'n>(header: &'n [Node], rows: &'n [Node]) -> Option<Vec<EdgeColumn<'n>>> {
    let mut columns = Vec::new();
    for (index, name) in header.iter().enumerate() {
        let mut cells = Vec::new();
        for (number, row) in rows.iter().enumerate() {
            cells.push((number.to_string(), row.as_list()?.get(index)?));
        }
        columns.push(EdgeColumn {
            name: name.span()?.text,
            at: name.at,
            cells,
        });
    }
    Some(columns)
}

fn find_column<'c, 'n>(columns: &'c [EdgeColumn<'n>], keys: &str) -> Option<&'c EdgeColumn<'n>> {
    keys.split(' ')
        .find_map(|key| columns.iter().find(|column| is_one_of(column.name, key)))
}

/// Reads the table that [`columns`] found.
pub fn of_columns<'n>(columns: &[EdgeColumn<'n>]) -> Result<EdgeSet<'n>, ReadError> {
    let (Some(from), Some(to)) = (find_column(columns, FROM), find_column(columns, TO)) else {
        return Err(ReadError::new(NOT_AN_EDGE));
    };
    let mut by_row: HashMap<&str, Vec<Attribute>> = HashMap::new();
    for column in columns
        .iter()
        .filter(|column| ![from.at, to.at].contains(&column.at))
    {
        for (row, cell) in &column.cells {
            if let Some(value) = scalar(cell) {
                let name = column.name.into();
                by_row
                    .entry(row)
                    .or_default()
                    .push(Attribute { name, value });
            }
        }
    }
    let mut set = EdgeSet::default();
    for ((row, from), (_, to)) in from.cells.iter().zip(&to.cells) {
        set.push(AttributedEdge {
            from: node_name(from)?,
            to: node_name(to)?,
            way: Arrow::Unstated,
            attributes: by_row.remove(row.as_str()).unwrap_or_default().into(),
        })?;
    }
    Ok(set)
}
