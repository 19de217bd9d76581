//! The edges that leave each node, all in one array. This layout is known as compressed sparse rows.

use super::amount::Amount;
use super::edge::{Edge, NodeId, OutEdge};

#[derive(Clone, Debug)]
pub struct Adjacency {
    /// For each node, where its edges begin in `edges`. A last item says where they all end.
    offsets: Vec<u32>,
    edges: Vec<OutEdge>,
}

impl Adjacency {
    /// Groups `edges` by the node that they leave, keeping their order. A two-way edge leaves both
    /// its ends.
    pub fn new(edges: &[Edge], node_count: usize, is_directed: bool) -> Self {
        let leads_back = |edge: &Edge| !is_directed && edge.from != edge.to;

        // This is a counting sort. First count each node's edges, and turn the counts into offsets.
        let mut offsets = vec![0; node_count + 1];
        for edge in edges {
            offsets[edge.from.index() + 1] += 1;
            if leads_back(edge) {
                offsets[edge.to.index() + 1] += 1;
            }
        }
        for node in 0..node_count {
            offsets[node + 1] += offsets[node];
        }

        // Then put each edge in its node's next free position.
        let unset = OutEdge {
            to: NodeId(0),
            cost: Amount::ZERO,
        };
        let mut grouped = vec![unset; offsets[node_count] as usize];
        let mut next_free = offsets.clone();
        let mut insert = |Edge { from, to, cost }| {
            grouped[next_free[from.index()] as usize] = OutEdge { to, cost };
            next_free[from.index()] += 1;
        };
        for edge in edges {
            insert(*edge);
            if leads_back(edge) {
                insert(edge.reversed());
            }
        }
        Self {
            offsets,
            edges: grouped,
        }
    }

    /// Sorts each node's edges by the names that they lead to.
    pub fn sorted_by_name(mut self) -> Self {
        for bounds in self.offsets.windows(2) {
            self.edges[bounds[0] as usize..bounds[1] as usize].sort_unstable_by_key(|edge| edge.to);
        }
        self
    }

    /// The edges that leave `node`.
    #[inline]
    pub fn leaving(&self, node: NodeId) -> &[OutEdge] {
        let first = self.offsets[node.index()] as usize;
        let end = self.offsets[node.index() + 1] as usize;
        &self.edges[first..end]
    }
}
