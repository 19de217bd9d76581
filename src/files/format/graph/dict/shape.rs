//! The shapes in which a value holds a graph, and the reader of each.

use std::collections::HashSet;

use super::edge_set::EdgeSet;
use super::neighbours::{self, Adjacent, NEIGHBOURS};
use super::node_list::{self, ListedNode};
use super::records::{self, EdgeColumn, is_edge_record};
use crate::files::format::config::names::{self, is_one_of, names_costs, plain};
use crate::files::format::config::node::{Kind, Member, Node};
use crate::files::format::graph::line::{is_name, is_number};
use crate::files::format::{Format, ReadError, ReadOptions};

/// A graph is looked for under this many levels of keys.
const MAX_DEPTH: usize = 3;

const NODES: &str = "nodes vertices vertexes cities";

/// How a value gives its edges.
enum Edges<'n> {
    List(Vec<&'n Node<'n>>),
    Columns(Vec<EdgeColumn<'n>>),
    Neighbours(Vec<Adjacent<'n>>),
}

/// A graph that was found in a value.
pub struct Shape<'n> {
    edges: Edges<'n>,
    /// The nodes, if they are listed apart from the edges.
    pub nodes: Vec<ListedNode<'n>>,
    /// The members of the objects round the graph, which may give its direction, h and points.
    pub siblings: Vec<&'n Member<'n>>,
    /// Where a second graph begins, if the value has one.
    rival: Option<usize>,
}

/// Whether the name of a variable or a key says that it holds a graph.
pub fn names_a_graph(name: &str) -> bool {
    let name = plain(name);
    let parts = ["graph", "adj", "neighbo"];
    parts.iter().any(|part| name.contains(part)) || is_one_of(&name, "g tree") || names_edges(&name)
}

/// Whether a name says that a list holds edges, even if they are all numbers.
fn names_edges(name: &str) -> bool {
    plain(name).contains("edge") || is_one_of(name, "links arcs roads routes connections")
}

impl<'n> Shape<'n> {
    fn new(edges: Edges<'n>) -> Self {
        Self {
            edges,
            nodes: Vec::new(),
            siblings: Vec::new(),
            rival: None,
        }
    }

    /// The graph in a value that is called `name`, or that is a whole file if it has no name.
    pub fn of(node: &'n Node, name: Option<&str>) -> Option<Self> {
        Self::at_depth(node, name, 0)
    }

    fn at_depth(node: &'n Node, name: Option<&str>, depth: usize) -> Option<Self> {
        match &node.kind {
            Kind::List(items) if items.iter().any(has_neighbours) => {
                Self::of_node_records(node_list::read(node))
            }
            Kind::List(items) => Self::of_list(items, name),
            Kind::Object(members) => Self::of_object(members, name, depth),
            _ => None,
        }
    }

    fn of_list(items: &'n [Node], name: Option<&str>) -> Option<Self> {
        let is_called_edges = match name {
            Some(name) => names_edges(name),
            None => are_numbered_edges(items),
        };
        let is_named = |node: &Node| matches!(&node.kind, Kind::Text(name) if is_name(name));
        let is_edge = |item: &&Node| match item.as_list() {
            Some([_, _] | [_, _, _]) if is_called_edges => true,
            Some([_, _, attributes]) if attributes.as_object().is_some() => true,
            Some([from, to]) => name.is_none() && is_named(from) && is_named(to),
            Some([cost, from, to]) if cost.is_number() => is_named(from) && is_named(to),
            Some([from, to, cost]) => is_named(from) && is_named(to) && cost.is_number(),
            _ => is_edge_record(item),
        };
        if 2 * items.iter().filter(is_edge).count() > items.len() {
            return Some(Self::new(Edges::List(items.iter().collect())));
        }
        None
    }

    fn of_object(members: &'n [Member], name: Option<&str>, depth: usize) -> Option<Self> {
        if let Some(columns) = records::columns(members) {
            return Some(Self::new(Edges::Columns(columns)));
        }
        if let Some(shape) = Self::of_dict(members, name) {
            return Some(shape);
        }
        if !members.is_empty() && members.iter().all(|member| is_edge_record(&member.value)) {
            let records = members.iter().map(|member| &member.value);
            return Some(Self::new(Edges::List(records.collect())));
        }
        if depth == MAX_DEPTH {
            return None;
        }
        let mut shape = Self::among(members, depth)?;
        shape.siblings.extend(members);
        Some(shape)
    }

    /// A dict from each node to its neighbours.
    fn of_dict(members: &'n [Member], name: Option<&str>) -> Option<Self> {
        let nodes = neighbours::of_members(members);
        let is_numbered = members.iter().any(|member| is_number(&member.key));
        // A program's numbered directions lead to 0 and 1.
        let needed = if is_numbered && !name.is_none_or(names_a_graph) {
            3
        } else {
            1
        };
        let is_node_link = names::value(members, NODES).is_some();
        if is_node_link || neighbours::count_reached(&nodes) < needed {
            return None;
        }
        let mut shape = Self::new(Edges::Neighbours(nodes));
        if members.iter().any(|member| has_neighbours(&member.value)) {
            shape.nodes = node_list::of_members(members);
        }
        Some(shape)
    }

    /// The graph under one of the keys of an object, with the nodes under another.
    fn among(members: &'n [Member], depth: usize) -> Option<Self> {
        let nodes = names::value(members, NODES)
            .map(node_list::read)
            .unwrap_or_default();
        if let Some(lists) = names::value(members, "adjacency").and_then(Node::as_list)
            && lists.len() == nodes.len()
            && lists
                .iter()
                .flat_map(Node::as_list)
                .flatten()
                .all(|item| item.as_object().is_some())
            && lists.iter().all(|list| list.as_list().is_some())
        {
            let mut shape = Self::new(Edges::Neighbours(node_list::with_neighbours(&nodes, lists)));
            shape.nodes = nodes;
            return Some(shape);
        }
        let mut found: Vec<(&Member, Self)> = members
            .iter()
            .filter_map(|member| {
                Some((
                    member,
                    Self::at_depth(&member.value, Some(&member.key), depth + 1)?,
                ))
            })
            .collect();
        if found.iter().any(|(member, _)| names_a_graph(&member.key)) {
            found.retain(|(member, _)| names_a_graph(&member.key));
        }
        let rival = found.get(1).map(|(member, _)| member.at);
        let (_, mut shape) = found.into_iter().next()?;
        shape.rival = shape.rival.or(rival);
        if shape.nodes.is_empty() {
            shape.nodes = nodes;
        }
        Some(shape)
    }

    /// Nodes that each list their neighbours, as in `[{"id": "A", "neighbors": ["B"]}]`.
    fn of_node_records(nodes: Vec<ListedNode<'n>>) -> Option<Self> {
        let adjacent = node_list::with_own_neighbours(&nodes);
        if neighbours::count_reached(&adjacent) == 0 {
            return None;
        }
        let mut shape = Self::new(Edges::Neighbours(adjacent));
        shape.nodes = nodes;
        Some(shape)
    }

    pub fn format(&self) -> Format {
        match self.edges {
            Edges::List(_) | Edges::Columns(_) => Format::Edges,
            Edges::Neighbours(_) => Format::Neighbours,
        }
    }

    /// Whether it may be a maze solver's dict of turns, such as `{'N': ['E', 'W'], …}`.
    pub fn may_be_turns(&self) -> bool {
        let Edges::Neighbours(nodes) = &self.edges else {
            return false;
        };
        [4, 8].contains(&nodes.len())
            && nodes.iter().all(|adjacent| {
                let names = adjacent.neighbours.as_list();
                names.is_some_and(|names| names.iter().all(|name| name.span().is_some()))
            })
    }

    /// Whether it is rows of numbers, as a maze may be too.
    pub fn is_only_numbers(&self) -> bool {
        let is_numbers = |edge: &&Node| {
            edge.as_list()
                .is_some_and(|parts| parts.iter().all(Node::is_number))
        };
        self.siblings.is_empty()
            && matches!(&self.edges, Edges::List(edges) if edges.iter().all(is_numbers))
    }

    /// A key beside the edges, or in a node's record, that seems to hold costs.
    pub fn key_of_costs(&self) -> Option<&'n str> {
        let beside = self
            .siblings
            .iter()
            .copied()
            .filter(|member| member.value.span().is_none());
        let in_nodes = self.nodes.iter().flat_map(|node| node.members);
        let mut keys = beside.chain(in_nodes).map(|member| &*member.key);
        keys.find(|key| names_costs(key))
    }

    pub fn read(&self, options: &ReadOptions) -> Result<EdgeSet<'n>, ReadError> {
        if let Some(at) = self.rival {
            return Err(ReadError::at(
                at,
                "this is a second graph; keep one of the two, or choose its lines with --lines",
            ));
        }
        let mut set = match &self.edges {
            Edges::List(edges) => records::of_edges(edges.iter().copied())?,
            Edges::Columns(columns) => records::of_columns(columns)?,
            Edges::Neighbours(nodes) => neighbours::read(nodes, options)?,
        };
        node_list::add_to(&mut set, &self.nodes);
        if let Some(is_directed) = self
            .siblings
            .iter()
            .find_map(|member| stated_direction(member))
        {
            set.is_directed = Some(is_directed);
        }
        Ok(set)
    }
}

/// Whether lists such as `[0, 1, 4]` join too many different numbers to be the rows of a maze.
fn are_numbered_edges(items: &[Node]) -> bool {
    const MIN_COUNT: usize = 4;
    let mut nodes = HashSet::new();
    for item in items {
        let Some([from, to, ..]) = item.as_list() else {
            return false;
        };
        match (from.as_u32(), to.as_u32()) {
            (Some(from), Some(to)) if from != to => nodes.extend([from, to]),
            _ => return false,
        }
    }
    items.len().min(nodes.len()) >= MIN_COUNT
}

/// Whether a value is a node's record that lists its neighbours.
fn has_neighbours(node: &Node) -> bool {
    node.as_object()
        .is_some_and(|record| names::value(record, NEIGHBOURS).is_some())
}

/// Whether a member such as `"directed": true` or `"type": "undirected"` makes the edges one-way.
fn stated_direction(member: &Member) -> Option<bool> {
    let is_key = |names| is_one_of(&member.key, names);
    match &member.value.kind {
        Kind::Bool(is_set) if is_key("directed isdirected oriented") => Some(*is_set),
        Kind::Bool(is_set) if is_key("undirected bidirectional") => Some(!is_set),
        Kind::Text(text) if is_key("directed") => text.to_lowercase().parse().ok(),
        Kind::Number(number) if is_key("directed") => Some(*number != "0"),
        Kind::Text(text) if is_one_of(text, "directed digraph dag") => Some(true),
        Kind::Text(text) if is_one_of(text, "undirected") => Some(false),
        Kind::Object(members) if is_key("options meta metadata graph config settings") => {
            members.iter().find_map(stated_direction)
        }
        _ => None,
    }
}
