//! A graph as it is listed, a name and an edge at a time.

use std::collections::HashMap;
use std::sync::Arc;

use super::adjacency::Adjacency;

use super::{Amount, Edge, Graph, GraphError, MAX_EDGES, MAX_NAME, MAX_NODES, Network, NodeId};
use crate::support::text::{excerpt, printable, sort_key};

#[derive(Default)]
pub struct Builder {
    /// Numbered as they come, until [`Self::build`] sorts them.
    ids: HashMap<Box<str>, NodeId>,
    edges: Vec<Edge>,
}

/// An edge that was listed again with another cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubled {
    pub kept: Edge,
    pub dropped: Amount,
}

impl Builder {
    /// Adds a node, unless it is there. Every name in a graph is safe to print.
    pub fn node(&mut self, name: &str) -> Result<(), GraphError> {
        self.id(name).map(drop)
    }

    pub fn has(&self, name: &str) -> bool {
        self.ids.contains_key(name)
    }

    /// In no order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.ids.keys().map(|name| &**name)
    }

    pub fn edge(&mut self, from: &str, to: &str, cost: Amount) -> Result<(), GraphError> {
        if self.edges.len() == MAX_EDGES {
            return Err(GraphError::TooManyEdges);
        }
        let edge = Edge {
            from: self.id(from)?,
            to: self.id(to)?,
            cost,
        };
        self.edges.push(edge);
        Ok(())
    }

    fn id(&mut self, name: &str) -> Result<NodeId, GraphError> {
        match self.ids.get(name) {
            Some(&id) => Ok(id),
            None if name.trim().is_empty() => Err(GraphError::NoName),
            None if name.chars().count() > MAX_NAME => Err(GraphError::LongName(excerpt(name, 24))),
            None if printable(name) != name => Err(GraphError::Unprintable(excerpt(name, 24))),
            None if self.ids.len() == MAX_NODES => Err(GraphError::TooManyNodes),
            None => {
                let id = NodeId(self.ids.len() as u32);
                self.ids.insert(name.into(), id);
                Ok(id)
            }
        }
    }

    /// The graph from the first node listed to the last, with no h and no positions.
    pub fn build(mut self, is_directed: bool) -> Result<(Graph, Vec<Doubled>), GraphError> {
        let mut named: Vec<(Box<str>, NodeId)> = self.ids.into_iter().collect();
        named.sort_by_cached_key(|(name, _)| sort_key(name));
        let mut sorted = vec![NodeId(0); named.len()];
        for (rank, (_, listed)) in (0..).zip(&named) {
            sorted[listed.index()] = NodeId(rank);
        }
        let (&first, &last) = sorted.first().zip(sorted.last()).ok_or(GraphError::Empty)?;
        for edge in &mut self.edges {
            (edge.from, edge.to) = (sorted[edge.from.index()], sorted[edge.to.index()]);
        }
        let doubled = keep_cheapest(&mut self.edges, named.len(), is_directed);
        let network = Network {
            listed: Adjacency::of(&self.edges, named.len(), is_directed),
            names: named.into_iter().map(|(name, _)| name).collect(),
            edges: self.edges,
            is_directed,
            by_name: Default::default(),
            reversed: Default::default(),
        };
        let (starts, ends) = ([first].into(), [last].into());
        Ok((
            Graph {
                network: Arc::new(network),
                h: None,
                h_formula: None,
                at: None,
                starts,
                ends,
            },
            doubled,
        ))
    }
}

/// Of edges that join the same nodes the same way, leaves the first, with the least of their costs.
fn keep_cheapest(edges: &mut Vec<Edge>, nodes: usize, is_directed: bool) -> Vec<Doubled> {
    let pair = |edge: &Edge| {
        let (from, to) = if is_directed || edge.from < edge.to {
            (edge.from, edge.to)
        } else {
            (edge.to, edge.from)
        };
        from.index() as u64 * nodes as u64 + to.index() as u64
    };
    let mut by_pair: Vec<(u64, u32)> = edges.iter().map(pair).zip(0..).collect();
    by_pair.sort_unstable();
    let (mut is_repeat, mut doubled) = (vec![false; edges.len()], Vec::new());
    for same in by_pair
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|same| same.len() > 1)
    {
        let mut costs: Vec<Amount> = same
            .iter()
            .map(|&(_, index)| edges[index as usize].cost)
            .collect();
        costs.sort_unstable();
        let first = &mut edges[same[0].1 as usize];
        first.cost = costs[0];
        doubled.extend(
            costs
                .last()
                .filter(|&&most| most > costs[0])
                .map(|&dropped| Doubled {
                    kept: *first,
                    dropped,
                }),
        );
        same[1..]
            .iter()
            .for_each(|&(_, index)| is_repeat[index as usize] = true);
    }
    let mut is_repeat = is_repeat.into_iter();
    edges.retain(|_| is_repeat.next() == Some(false));
    doubled
}
