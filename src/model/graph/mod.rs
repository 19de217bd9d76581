//! Named nodes, the edges between them with their costs, h, and the starts and ends. A [`Graph`] is valid once built.

mod adjacency;
mod amount;
mod builder;

#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use adjacency::Adjacency;

use crate::support::text::sort_key;
pub use adjacency::Exit;
pub use amount::Amount;
pub use builder::{Builder, Doubled};

pub const MAX_NODES: usize = 100_000;
pub const MAX_EDGES: usize = 1_000_000;
/// The most characters in a name.
pub const MAX_NAME: usize = 100;

/// A node's place among the names of its graph, so nodes sort as their names do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub cost: Amount,
}

impl Edge {
    const fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
            ..self
        }
    }
}

/// An edge as it is drawn: two that differ only in their direction are one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub edge: Edge,
    pub is_one_way: bool,
}

/// Why a [`Graph`] could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GraphError {
    #[error("the graph has no nodes; list its edges, as in 'S A 2'")]
    Empty,
    #[error("the graph has more than 100,000 nodes, which is the limit")]
    TooManyNodes,
    #[error("the graph has more than 1,000,000 edges, which is the limit")]
    TooManyEdges,
    #[error("a node has no name; give it one")]
    NoName,
    #[error("the name '{0}' is longer than 100 characters; shorten it")]
    LongName(String),
    #[error("the name '{0}' holds a control character; take that out")]
    Unprintable(String),
    #[error("'{0}' is not a number; write one such as 2 or 1.5")]
    NotANumber(String),
    #[error(
        "{0} is negative, and these searches count on a way never getting cheaper as it grows; use 0 or more"
    )]
    Negative(String),
    #[error("{0} is more than 1,000,000, which is the limit; divide all the numbers by one number")]
    TooDear(String),
}

/// A graph with at least one start and one end. Clones share their memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// The formula that gave its h, if it is made of a maze's junctions.
    pub h_formula: Option<&'static str>,
    network: Arc<Network>,
    /// These two have an item for each node.
    h: Option<Arc<[Option<Amount>]>>,
    at: Option<Arc<[Option<[f64; 2]>]>>,
    starts: Arc<[NodeId]>,
    ends: Arc<[NodeId]>,
}

#[derive(Debug)]
struct Network {
    names: Vec<Box<str>>,
    edges: Vec<Edge>,
    is_directed: bool,
    listed: Adjacency,
    by_name: OnceLock<Adjacency>,
    reversed: OnceLock<Adjacency>,
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        (&self.names, &self.edges, self.is_directed)
            == (&other.names, &other.edges, other.is_directed)
    }
}

/// The nodes.
impl Graph {
    pub fn node_count(&self) -> usize {
        self.network.names.len()
    }

    /// In the order of their names.
    pub fn nodes(
        &self,
    ) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + Clone + use<> {
        (0..self.node_count() as u32).map(NodeId)
    }

    pub fn name(&self, node: NodeId) -> &str {
        &self.network.names[node.index()]
    }

    /// The node with exactly this name.
    pub fn find(&self, name: &str) -> Option<NodeId> {
        let wanted = (name.len() <= 4 * MAX_NAME).then(|| sort_key(name))?;
        self.network
            .names
            .binary_search_by_key(&wanted, |name| sort_key(name))
            .ok()
            .map(|at| NodeId(at as u32))
    }

    /// In the order of their names.
    pub fn starts(&self) -> &[NodeId] {
        &self.starts
    }

    /// In the order in which they were given.
    pub fn ends(&self) -> &[NodeId] {
        &self.ends
    }

    pub fn has_h(&self) -> bool {
        self.h.is_some()
    }

    pub fn given_h(&self, node: NodeId) -> Option<Amount> {
        self.h.as_ref()?[node.index()]
    }

    /// It is 0 where none is given.
    #[inline]
    pub fn h(&self, node: NodeId) -> Amount {
        self.given_h(node).unwrap_or_default()
    }

    /// Where the file would have it drawn: x and y, with y down, in any unit.
    pub fn at(&self, node: NodeId) -> Option<[f64; 2]> {
        self.at.as_ref()?[node.index()]
    }
}

/// The edges.
impl Graph {
    /// Whether an edge leads only from its first node to its second.
    pub fn is_directed(&self) -> bool {
        self.network.is_directed
    }

    /// As they were listed, each once.
    pub fn edges(&self) -> &[Edge] {
        &self.network.edges
    }

    /// The lines of a drawing.
    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.edges().iter().filter_map(|&edge| {
            let is_paired =
                edge.from != edge.to && self.cost(edge.to, edge.from) == Some(edge.cost);
            let is_second = self.is_directed() && is_paired && edge.from > edge.to;
            (!is_second).then_some(Link {
                edge,
                is_one_way: self.is_directed() && !is_paired,
            })
        })
    }

    /// The edges from `node`, as they were listed.
    #[inline]
    pub fn exits(&self, node: NodeId) -> &[Exit] {
        self.network.listed.from(node)
    }

    /// The same, in the order of the names that they lead to.
    #[inline]
    pub fn exits_by_name(&self, node: NodeId) -> &[Exit] {
        self.network
            .by_name
            .get_or_init(|| self.network.listed.clone().sorted())
            .from(node)
    }

    /// The edges into `node`, each turned round.
    pub fn entrances(&self, node: NodeId) -> &[Exit] {
        let reversed = || {
            let edges: Vec<Edge> = self.edges().iter().map(|edge| edge.reversed()).collect();
            Adjacency::of(&edges, self.node_count(), true)
        };
        if self.is_directed() {
            self.network.reversed.get_or_init(reversed).from(node)
        } else {
            self.exits(node)
        }
    }

    /// What the edge costs, if there is one.
    pub fn cost(&self, from: NodeId, to: NodeId) -> Option<Amount> {
        let exits = self.exits_by_name(from);
        exits
            .binary_search_by_key(&to, |exit| exit.to)
            .ok()
            .map(|at| exits[at].cost)
    }

    pub fn has_equal_costs(&self) -> bool {
        self.edges()
            .windows(2)
            .all(|pair| pair[0].cost == pair[1].cost)
    }
}

/// The same nodes and edges, with something else.
impl Graph {
    /// An empty list leaves those points as they are.
    #[must_use]
    pub fn with_points(self, starts: &[NodeId], ends: &[NodeId]) -> Self {
        let distinct = |given: &[NodeId], before: &[NodeId]| -> Vec<NodeId> {
            let mut seen = std::collections::HashSet::new();
            (if given.is_empty() { before } else { given })
                .iter()
                .copied()
                .filter(|&node| seen.insert(node))
                .collect()
        };
        let (mut starts, ends) = (distinct(starts, &self.starts), distinct(ends, &self.ends));
        starts.sort_unstable();
        Self {
            starts: starts.into(),
            ends: ends.into(),
            ..self
        }
    }

    #[must_use]
    pub fn with_h(self, given: impl IntoIterator<Item = (NodeId, Amount)>) -> Self {
        Self {
            h: self.for_each_node(given),
            ..self
        }
    }

    #[must_use]
    pub fn with_positions(self, given: impl IntoIterator<Item = (NodeId, [f64; 2])>) -> Self {
        Self {
            at: self.for_each_node(given),
            ..self
        }
    }

    fn for_each_node<T: Copy>(
        &self,
        given: impl IntoIterator<Item = (NodeId, T)>,
    ) -> Option<Arc<[Option<T>]>> {
        let mut values = vec![None; self.node_count()];
        given
            .into_iter()
            .for_each(|(node, value)| values[node.index()] = Some(value));
        values.iter().any(Option::is_some).then(|| values.into())
    }
}

#[cfg(test)]
impl Graph {
    /// A test graph in one line, from S to G: `S>A 2, A>G, Z | S 3, A 1`. Edges with `-` for `>` are two-way.
    pub fn sketch(text: &str) -> Self {
        let (edges, h) = text.split_once('|').unwrap_or((text, ""));
        let mut builder = Builder::default();
        for item in edges.split(',') {
            match item.trim().split(['>', '-', ' ']).collect::<Vec<_>>()[..] {
                [from, to, cost] => builder.edge(from, to, cost.parse().unwrap()),
                [from, to] => builder.edge(from, to, Amount::ONE),
                _ => builder.node(item.trim()),
            }
            .unwrap();
        }
        let graph = builder.build(edges.contains('>')).unwrap().0;
        let pairs = h.split(',').filter_map(|pair| pair.trim().split_once(' '));
        let h: Vec<_> = pairs
            .map(|(name, h)| (graph.find(name).unwrap(), h.parse().unwrap()))
            .collect();
        let (start, end) = (graph.find("S"), graph.find("G"));
        graph
            .with_h(h)
            .with_points(start.as_slice(), end.as_slice())
    }
}
