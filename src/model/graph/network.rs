//! A finished graph, and the questions that it answers.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::adjacency::Adjacency;
use super::amount::Amount;
use super::edge::{DrawnEdge, Edge, NodeId, OutEdge};
use super::error::MAX_NAME;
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
    /// For each node its h, if any node has one.
    h: Option<Arc<[Option<Amount>]>>,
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
        let network = Network {
            as_listed: Adjacency::new(&edges, names.len(), is_directed),
            names,
            edges,
            is_directed,
            by_name: OnceLock::new(),
            reversed: OnceLock::new(),
        };
        Self {
            h_formula: None,
            network: Arc::new(network),
            h: None,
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

    /// Whether any node has an h.
    pub(crate) fn has_h(&self) -> bool {
        self.h.is_some()
    }

    /// The h of `node`, if one was given.
    pub(crate) fn given_h(&self, node: NodeId) -> Option<Amount> {
        self.h.as_ref()?[node.index()]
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

    pub(crate) fn has_equal_costs(&self) -> bool {
        self.edges()
            .windows(2)
            .all(|pair| pair[0].cost == pair[1].cost)
    }
}

/// Copies with the same nodes and edges.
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
        self.h = self.table_of(given);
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
