//! A trial of A* with reopening, to see whether it ends soon enough to be a graph's default search.
//!
//! With an h that is not consistent, reopening can take exponentially many steps (Martelli, 1977),
//! and the search would give up. The engine that can reopen records every step, which is too slow
//! for a trial, so this one keeps only each node's g. It breaks ties by name, as the default does.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::model::graph::{Graph, NodeId};
use crate::search::choices::Weight;
use crate::search::cost::Cost;

/// The most steps and edges, over all the starts. Every step but the first follows an edge, so a
/// search within this limit is also within the default limit of a million steps.
const MAX_WORK: usize = 2_000_000;

/// Whether A* with reopening is over within [`MAX_WORK`], from all of the graph's starts.
pub(super) fn reopening_ends_soon(graph: &Graph, weight: Weight) -> bool {
    let mut trial = ReopeningTrial {
        graph,
        weight,
        ends: graph.ends().iter().copied().collect(),
        g: vec![None; graph.node_count()],
        reached: Vec::new(),
        frontier: BinaryHeap::new(),
        work: 0,
    };
    graph.starts().iter().all(|&start| trial.ends_from(start))
}

struct ReopeningTrial<'a> {
    graph: &'a Graph,
    weight: Weight,
    ends: HashSet<NodeId>,
    /// For each node, the lowest g found so far.
    g: Vec<Option<Cost>>,
    /// The nodes that have a g, so that only those need clearing for the next start.
    reached: Vec<NodeId>,
    frontier: BinaryHeap<Reverse<TrialEntry>>,
    work: usize,
}

/// An entry of the frontier. The order of the fields is the order in which entries are taken.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TrialEntry {
    f: Cost,
    node: NodeId,
    g: Cost,
}

impl ReopeningTrial<'_> {
    /// Searches from `start`, and returns whether the search was over before the work ran out.
    fn ends_from(&mut self, start: NodeId) -> bool {
        self.clear();
        self.offer(start, Cost::millionths(0));
        while let Some(Reverse(TrialEntry { node, g, .. })) = self.frontier.pop() {
            let is_stale = self.g[node.index()] != Some(g);
            if is_stale {
                continue;
            }
            if self.ends.contains(&node) {
                break;
            }
            let edges = self.graph.out_edges(node);
            self.work += 1 + edges.len();
            if self.work >= MAX_WORK {
                return false;
            }
            for edge in edges {
                self.offer(edge.to, g + Cost::from(edge.cost));
            }
        }
        true
    }

    /// Adds `node` to the frontier, unless a way to it is known that costs no more than `g`.
    fn offer(&mut self, node: NodeId, g: Cost) {
        match self.g[node.index()] {
            Some(known) if known <= g => return,
            Some(_) => {}
            None => self.reached.push(node),
        }
        self.g[node.index()] = Some(g);
        let f = g + Cost::from(self.graph.h(node)).weighted(self.weight);
        self.frontier.push(Reverse(TrialEntry { f, node, g }));
    }

    fn clear(&mut self) {
        self.frontier.clear();
        for node in self.reached.drain(..) {
            self.g[node.index()] = None;
        }
    }
}
