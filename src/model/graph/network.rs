//! A finished graph, and the questions that it answers.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::adjacency::Adjacency;
use super::amount::Amount;
use super::edge::{DrawnEdge, Edge, NodeId, OutEdge};
use super::error::MAX_NAME;
use super::h_tables::{HTable, HTables};
use crate::support::text::sort_key;

/// A weighted graph of named nodes, with at least one start and one end. Clones share their memory.
///
/// Make one with [`Graph::directed`] or [`Graph::undirected`], or read one with
/// [`read_graph`](crate::read_graph). [`Search::on_graph`](crate::Search::on_graph) searches it.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// The formula that gave the graph its h, if it was made of a maze's junctions.
    pub(crate) h_formula: Option<&'static str>,
    network: Arc<Network>,
    h: HTables,
    /// For each node where to draw it, if that is given for any node.
    positions: Option<Arc<[Option<[f64; 2]>]>>,
    starts: Arc<[NodeId]>,
    ends: Arc<[NodeId]>,
}

/// The nodes and edges, which never change.
#[derive(Debug)]
struct Network {
    /// The names in sorted order, so that a [`NodeId`] is an index.
    names: Vec<Box<str>>,
    edges: Vec<Edge>,
    is_directed: bool,
    as_listed: Adjacency,
    // These two are built when they are first needed.
    by_name: OnceLock<Adjacency>,
    reversed: OnceLock<Adjacency>,
}

impl Network {
    fn new(names: Vec<Box<str>>, edges: Vec<Edge>, is_directed: bool) -> Self {
        Self {
            as_listed: Adjacency::new(&edges, names.len(), is_directed),
            names,
            edges,
            is_directed,
            by_name: OnceLock::new(),
            reversed: OnceLock::new(),
        }
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        self.names == other.names
            && self.edges == other.edges
            && self.is_directed == other.is_directed
    }
}

/// The nodes.
impl Graph {
    /// A graph whose `names` are sorted, and whose `edges` are distinct.
    pub(super) fn new(
        names: Vec<Box<str>>,
        edges: Vec<Edge>,
        is_directed: bool,
        start: NodeId,
        end: NodeId,
    ) -> Self {
        Self {
            h_formula: None,
            network: Arc::new(Network::new(names, edges, is_directed)),
            h: HTables::default(),
            positions: None,
            starts: [start].into(),
            ends: [end].into(),
        }
    }

    /// How many nodes the graph has.
    pub fn node_count(&self) -> usize {
        self.network.names.len()
    }

    /// The names of the starts, in sorted order.
    pub fn start_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.starts.iter().map(|&start| self.name(start))
    }

    /// Every node, in the order of their names.
    pub(crate) fn nodes(
        &self,
    ) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + Clone + use<> {
        (0..self.node_count() as u32).map(NodeId)
    }

    /// The name of `node`, which is safe to print.
    pub(crate) fn name(&self, node: NodeId) -> &str {
        &self.network.names[node.index()]
    }

    /// The node with exactly this name.
    pub(crate) fn find(&self, name: &str) -> Option<NodeId> {
        // No sort key is made of a text too long to be a name, at four bytes a character.
        if name.len() > 4 * MAX_NAME {
            return None;
        }
        let names = &self.network.names;
        let index = names
            .binary_search_by_key(&sort_key(name), |name| sort_key(name))
            .ok()?;
        Some(NodeId(index as u32))
    }

    /// The starts, in the order of their names.
    pub(crate) fn starts(&self) -> &[NodeId] {
        &self.starts
    }

    /// The ends, in the order in which they were given.
    pub(crate) fn ends(&self) -> &[NodeId] {
        &self.ends
    }

    /// Whether the graph has a table of h.
    pub(crate) fn has_h(&self) -> bool {
        self.h.current().is_some()
    }

    /// The names of the tables of h, the default first. A lone table may have none.
    pub(crate) fn h_names(&self) -> Vec<&str> {
        let tables = self.h.all.iter();
        tables.filter_map(|table| table.name.as_deref()).collect()
    }

    /// The name of the table of h that is in use.
    pub(crate) fn h_name(&self) -> Option<&str> {
        self.h.current()?.name.as_deref()
    }

    /// The h of `node` in each table.
    pub(crate) fn every_h(&self, node: NodeId) -> impl Iterator<Item = Amount> {
        let tables = self.h.all.iter();
        tables.map(move |table| table.values[node.index()].unwrap_or_default())
    }

    /// The h of `node` in the table in use, if one was given.
    #[inline]
    pub(crate) fn given_h(&self, node: NodeId) -> Option<Amount> {
        self.h.current()?.values[node.index()]
    }

    /// The h of `node`, which is 0 if none was given.
    #[inline]
    pub(crate) fn h(&self, node: NodeId) -> Amount {
        self.given_h(node).unwrap_or_default()
    }

    /// Where the file would have `node` drawn: x and y, with y down, in any unit.
    pub(crate) fn position(&self, node: NodeId) -> Option<[f64; 2]> {
        self.positions.as_ref()?[node.index()]
    }
}

/// The edges.
impl Graph {
    /// Whether an edge leads only from its first node to its second.
    pub fn is_directed(&self) -> bool {
        self.network.is_directed
    }

    /// The edges as they were listed, each once.
    pub(crate) fn edges(&self) -> &[Edge] {
        &self.network.edges
    }

    /// The lines of a drawing.
    pub(crate) fn drawn_edges(&self) -> impl Iterator<Item = DrawnEdge> {
        self.edges().iter().filter_map(|&edge| {
            if !self.is_directed() {
                return Some(DrawnEdge {
                    edge,
                    is_one_way: false,
                });
            }
            let has_twin = edge.from != edge.to && self.cost(edge.to, edge.from) == Some(edge.cost);
            if has_twin && edge.from > edge.to {
                return None;
            }
            Some(DrawnEdge {
                edge,
                is_one_way: !has_twin,
            })
        })
    }

    /// The edges from `node`, as they were listed.
    #[inline]
    pub(crate) fn out_edges(&self, node: NodeId) -> &[OutEdge] {
        self.network.as_listed.leaving(node)
    }

    /// The edges from `node`, in the order of the names that they lead to.
    #[inline]
    pub(crate) fn out_edges_by_name(&self, node: NodeId) -> &[OutEdge] {
        let sort = || self.network.as_listed.clone().sorted_by_name();
        self.network.by_name.get_or_init(sort).leaving(node)
    }

    /// The edges into `node`, each turned round.
    pub(crate) fn reversed_in_edges(&self, node: NodeId) -> &[OutEdge] {
        if !self.is_directed() {
            return self.out_edges(node);
        }
        let reverse = || {
            let edges: Vec<Edge> = self.edges().iter().map(|edge| edge.reversed()).collect();
            Adjacency::new(&edges, self.node_count(), self.is_directed())
        };
        self.network.reversed.get_or_init(reverse).leaving(node)
    }

    /// What the edge from `from` to `to` costs, if there is one.
    pub(crate) fn cost(&self, from: NodeId, to: NodeId) -> Option<Amount> {
        let edges = self.out_edges_by_name(from);
        let index = edges.binary_search_by_key(&to, |edge| edge.to).ok()?;
        Some(edges[index].cost)
    }

    /// Whether every edge costs 1, so that a drawing need not show the costs.
    pub(crate) fn has_unit_costs(&self) -> bool {
        self.edges().iter().all(|edge| edge.cost == Amount::ONE)
    }

    pub(crate) fn has_equal_costs(&self) -> bool {
        self.edges()
            .windows(2)
            .all(|pair| pair[0].cost == pair[1].cost)
    }
}

/// Changed copies, with the same nodes joined in the same way.
impl Graph {
    /// The graph with other starts and ends. An empty list leaves those points as they are.
    #[must_use]
    pub(crate) fn with_points(mut self, starts: &[NodeId], ends: &[NodeId]) -> Self {
        if !starts.is_empty() {
            let mut starts = without_repeats(starts);
            starts.sort_unstable();
            self.starts = starts.into();
        }
        if !ends.is_empty() {
            self.ends = without_repeats(ends).into();
        }
        self
    }

    /// The graph with these values of h, and no others.
    #[must_use]
    pub(crate) fn with_h(mut self, given: impl IntoIterator<Item = (NodeId, Amount)>) -> Self {
        self.h = HTables::unnamed(self.table_of(given));
        self
    }

    /// The graph with one more named table of h. A table without a name gives way to it.
    #[must_use]
    pub(crate) fn with_named_h(
        mut self,
        name: &str,
        given: impl IntoIterator<Item = (NodeId, Amount)>,
    ) -> Self {
        let values = self.table_of(given);
        let table = HTable {
            name: Some(name.into()),
            values: values.unwrap_or_else(|| vec![None; self.node_count()].into()),
        };
        self.h.all.retain(|table| table.name.is_some());
        self.h.all.push(table);
        self
    }

    /// The graph with the table of this name in use, or the first if there is no such table.
    #[must_use]
    pub(crate) fn using_h(mut self, name: &str) -> Self {
        let index = self.h_names().iter().position(|&known| known == name);
        self.h.in_use = index.unwrap_or(0);
        self
    }

    /// The graph once for each of its tables of h, with that table in use.
    pub(crate) fn using_each_h(&self) -> impl Iterator<Item = Self> {
        (0..self.h.all.len()).map(|index| {
            let mut graph = self.clone();
            graph.h.in_use = index;
            graph
        })
    }

    /// The graph with another h for `node`, or with none, in the table in use.
    #[must_use]
    pub(crate) fn with_node_h(mut self, node: NodeId, h: Option<Amount>) -> Self {
        let node_count = self.node_count();
        self.h.set(node, h, node_count);
        self
    }

    /// The graph with another cost for the edge that leads from `from` to `to`, if there is one.
    #[must_use]
    pub(crate) fn with_cost(mut self, from: NodeId, to: NodeId, cost: Amount) -> Self {
        let is_directed = self.is_directed();
        let mut edges = self.edges().to_vec();
        for edge in &mut edges {
            let is_forwards = edge.from == from && edge.to == to;
            let is_backwards = edge.from == to && edge.to == from;
            if is_forwards || (is_backwards && !is_directed) {
                edge.cost = cost;
            }
        }
        let names = self.network.names.clone();
        self.network = Arc::new(Network::new(names, edges, is_directed));
        self
    }

    /// The graph with the tables of h and the positions of `other`. `source` gives, for each node,
    /// the node of `other` that it stands for.
    #[must_use]
    pub(crate) fn with_tables_of(
        mut self,
        other: &Self,
        source: impl Fn(NodeId) -> Option<NodeId>,
    ) -> Self {
        let sources: Vec<Option<NodeId>> = self.nodes().map(source).collect();
        self.h = other.h.renumbered(&sources);
        let position = |node: NodeId| Some((node, other.position(sources[node.index()]?)?));
        self.positions = self.table_of(self.nodes().filter_map(position));
        self
    }

    /// The graph with these positions for its drawing, and no others.
    #[must_use]
    pub(crate) fn with_positions(
        mut self,
        given: impl IntoIterator<Item = (NodeId, [f64; 2])>,
    ) -> Self {
        self.positions = self.table_of(given);
        self
    }

    /// A table with an item for each node, unless no value is given.
    fn table_of<T: Copy>(
        &self,
        given: impl IntoIterator<Item = (NodeId, T)>,
    ) -> Option<Arc<[Option<T>]>> {
        let mut values = vec![None; self.node_count()];
        for (node, value) in given {
            values[node.index()] = Some(value);
        }
        values.iter().any(Option::is_some).then(|| values.into())
    }
}

fn without_repeats(nodes: &[NodeId]) -> Vec<NodeId> {
    let mut seen = HashSet::new();
    nodes
        .iter()
        .copied()
        .filter(|&node| seen.insert(node))
        .collect()
}
