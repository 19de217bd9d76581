//! The edges that leave each node, in one array.

use super::{Amount, Edge, NodeId};

/// An edge as seen from the node that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exit {
    pub to: NodeId,
    pub cost: Amount,
}

#[derive(Clone, Debug)]
pub(super) struct Adjacency {
    /// Where each node's exits begin, and where the last one's end.
    firsts: Vec<u32>,
    exits: Vec<Exit>,
}

impl Adjacency {
    /// In the order of `edges`, where a two-way edge counts for both its ends.
    pub fn of(edges: &[Edge], nodes: usize, is_directed: bool) -> Self {
        let both_ways = |edge: &Edge| {
            let back = (!is_directed && edge.from != edge.to).then(|| edge.reversed());
            std::iter::once(*edge).chain(back)
        };
        let mut firsts = vec![0; nodes + 1];
        edges
            .iter()
            .flat_map(both_ways)
            .for_each(|edge| firsts[edge.from.index() + 1] += 1);
        for node in 0..nodes {
            firsts[node + 1] += firsts[node];
        }
        let mut free = firsts.clone();
        let mut exits = vec![
            Exit {
                to: NodeId(0),
                cost: Amount::ZERO
            };
            firsts[nodes] as usize
        ];
        for Edge { from, to, cost } in edges.iter().flat_map(both_ways) {
            exits[free[from.index()] as usize] = Exit { to, cost };
            free[from.index()] += 1;
        }
        Self { firsts, exits }
    }

    /// With each node's exits in the order of their names.
    pub fn sorted(mut self) -> Self {
        for span in self.firsts.windows(2) {
            self.exits[span[0] as usize..span[1] as usize].sort_unstable_by_key(|exit| exit.to);
        }
        self
    }

    #[inline]
    pub fn from(&self, node: NodeId) -> &[Exit] {
        &self.exits[self.firsts[node.index()] as usize..self.firsts[node.index() + 1] as usize]
    }
}
