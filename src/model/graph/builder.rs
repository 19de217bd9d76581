//! Building a graph as it is listed, a node and an edge at a time.

use std::collections::HashMap;

use super::amount::Amount;
use super::edge::{Edge, NodeId};
use super::error::{GraphError, MAX_EDGES, MAX_NAME, MAX_NODES};
use super::network::Graph;
use crate::support::text::{excerpt, printable, sort_key};

/// The nodes and edges listed so far.
#[derive(Default)]
pub struct GraphBuilder {
    /// Nodes are numbered as they come, until [`Self::build`] sorts them by name.
    ids: HashMap<Box<str>, NodeId>,
    /// The same for the names that fit in a number. A large graph has such names, and finding one
    /// here follows no pointer, which would miss the processor's cache.
    packed_ids: HashMap<u64, NodeId>,
    edges: Vec<Edge>,
}

/// An edge that was listed again with another cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuplicateEdge {
    /// The edge with its least cost.
    pub kept: Edge,
    /// The highest cost that it was listed with.
    pub dropped: Amount,
}

impl GraphBuilder {
    /// Adds a node, unless it is there. A name that is not safe to print is refused.
    pub fn add_node(&mut self, name: &str) -> Result<(), GraphError> {
        self.id(name)?;
        Ok(())
    }

    /// Adds an edge, and its nodes unless they are there.
    pub fn add_edge(&mut self, from: &str, to: &str, cost: Amount) -> Result<(), GraphError> {
        if self.edges.len() == MAX_EDGES {
            return Err(GraphError::TooManyEdges);
        }
        let from = self.id(from)?;
        let to = self.id(to)?;
        self.edges.push(Edge { from, to, cost });
        Ok(())
    }

    /// Whether a node with this name has been added.
    pub fn has(&self, name: &str) -> bool {
        self.ids.contains_key(name)
    }

    /// The names so far, in no set order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.ids.keys().map(|name| &**name)
    }

    /// The number of the node called `name`, which is added if it is new.
    fn id(&mut self, name: &str) -> Result<NodeId, GraphError> {
        let packed = packed(name);
        let known = match packed {
            Some(packed) => self.packed_ids.get(&packed),
            None => self.ids.get(name),
        };
        if let Some(&id) = known {
            return Ok(id);
        }
        check_name(name)?;
        if self.ids.len() == MAX_NODES {
            return Err(GraphError::TooManyNodes);
        }
        let id = NodeId(self.ids.len() as u32);
        self.ids.insert(name.into(), id);
        if let Some(packed) = packed {
            self.packed_ids.insert(packed, id);
        }
        Ok(id)
    }

    /// The graph, and the edges that were listed with more than one cost.
    ///
    /// The graph starts at the first node listed and ends at the last. It has no h and no positions.
    pub fn build(mut self, is_directed: bool) -> Result<(Graph, Vec<DuplicateEdge>), GraphError> {
        let mut by_name: Vec<(Box<str>, NodeId)> = self.ids.into_iter().collect();
        by_name.sort_by_cached_key(|(name, _)| sort_key(name));
        // For each node in the order of listing, its number in the order of names.
        let mut new_ids = vec![NodeId(0); by_name.len()];
        for (rank, (_, listed)) in (0..).zip(&by_name) {
            new_ids[listed.index()] = NodeId(rank);
        }
        let (Some(&start), Some(&end)) = (new_ids.first(), new_ids.last()) else {
            return Err(GraphError::Empty);
        };
        for edge in &mut self.edges {
            edge.from = new_ids[edge.from.index()];
            edge.to = new_ids[edge.to.index()];
        }
        let duplicates = merge_duplicates(&mut self.edges, is_directed);
        let names = by_name.into_iter().map(|(name, _)| name).collect();
        Ok((
            Graph::new(names, self.edges, is_directed, start, end),
            duplicates,
        ))
    }
}

/// A name of up to eight bytes as one number, filled up with a byte that UTF-8 never has.
fn packed(name: &str) -> Option<u64> {
    let bytes = name.bytes();
    (name.len() <= size_of::<u64>())
        .then(|| bytes.fold(u64::MAX, |packed, byte| (packed << 8) | u64::from(byte)))
}

fn check_name(name: &str) -> Result<(), GraphError> {
    if name.trim().is_empty() {
        Err(GraphError::NoName)
    } else if name.chars().count() > MAX_NAME {
        Err(GraphError::LongName(excerpt(name, 24)))
    } else if printable(name) != name {
        Err(GraphError::Unprintable(excerpt(name, 24)))
    } else {
        Ok(())
    }
}

/// An edge's two ends, and its position in the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ListedEdge {
    /// Both nodes in one number, which sorts more quickly than a pair.
    ends: u64,
    position: usize,
}

/// Of the edges that join the same nodes the same way, leaves the first, with the least cost.
fn merge_duplicates(edges: &mut Vec<Edge>, is_directed: bool) -> Vec<DuplicateEdge> {
    let mut listed = Vec::with_capacity(edges.len());
    for (position, &edge) in edges.iter().enumerate() {
        let edge = if is_directed || edge.from < edge.to {
            edge
        } else {
            edge.reversed()
        };
        let ends = (u64::from(edge.from.0) << 32) | u64::from(edge.to.0);
        listed.push(ListedEdge { ends, position });
    }
    listed.sort_unstable();

    let mut is_kept = vec![true; edges.len()];
    let mut duplicates = Vec::new();
    for group in listed.chunk_by(|a, b| a.ends == b.ends) {
        let [first, others @ ..] = group else {
            continue;
        };
        if others.is_empty() {
            continue;
        }
        let mut least = edges[first.position].cost;
        let mut highest = least;
        for other in others {
            least = least.min(edges[other.position].cost);
            highest = highest.max(edges[other.position].cost);
            is_kept[other.position] = false;
        }
        edges[first.position].cost = least;
        if highest > least {
            duplicates.push(DuplicateEdge {
                kept: edges[first.position],
                dropped: highest,
            });
        }
    }
    let mut is_kept = is_kept.into_iter();
    edges.retain(|_| is_kept.next() == Some(true));
    duplicates
}
