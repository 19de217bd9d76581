//! Dijkstra and A* on a graph, with a binary heap and no record of the steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::model::graph::{Graph, NodeId};
use crate::search::choices::Ties;
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::rules::Rules;
use crate::search::space::{GraphSpace, Space};

/// The g of a node that has not been reached.
const UNREACHED: u64 = u64::MAX;

/// An entry of the heap. The fields are compared in this order, and the least entry is taken first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HeapEntry {
    /// g + w·h, in millionths.
    f: u64,
    /// h if ties go to the lower h, and otherwise 0.
    tie_by_h: u64,
    /// The entry's age, or its complement if ties go to the newest, or 0 if they go by name.
    tie_by_age: u32,
    /// Nodes are numbered in the order of their names.
    node: NodeId,
}

/// A search of a graph that can be run some steps at a time.
pub struct GraphSearch {
    space: GraphSpace,
    rules: Rules,
    /// For each node, the cost of the best path so far, in millionths.
    g: Vec<u64>,
    /// For each node, the node before it on that path. The start is its own parent.
    parents: Vec<NodeId>,
    is_taken: Vec<bool>,
    heap: BinaryHeap<Reverse<HeapEntry>>,
    entries_added: u32,
    steps: u32,
}

impl GraphSearch {
    /// A search at step 0.
    pub fn new(graph: &Graph, start: NodeId, rules: Rules) -> Self {
        let mut g = vec![UNREACHED; graph.node_count()];
        g[start.index()] = 0;
        let root = HeapEntry {
            f: 0,
            tie_by_h: 0,
            tie_by_age: 0,
            node: start,
        };
        Self {
            space: GraphSpace::new(graph, start.into(), rules),
            rules,
            g,
            parents: vec![start; graph.node_count()],
            is_taken: vec![false; graph.node_count()],
            heap: BinaryHeap::from([Reverse(root)]),
            entries_added: 0,
            steps: 0,
        }
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Makes up to `steps` more steps, and gives the outcome if that ends the search.
    pub fn advance(&mut self, steps: u32) -> Option<Outcome> {
        let last_step = self.steps.saturating_add(steps);
        while self.steps < last_step {
            let Some(Reverse(HeapEntry { node, .. })) = self.heap.pop() else {
                return Some(Outcome::NoWayOut);
            };
            // An improved entry ranks before the one that it replaces, which is skipped here.
            if self.is_taken[node.index()] {
                continue;
            }
            self.is_taken[node.index()] = true;
            self.steps += 1;
            if self.space.is_end(node.into()) {
                return Some(self.space.outcome(&self.path_to(node)));
            }
            self.relax_edges_from(node);
        }
        None
    }

    fn relax_edges_from(&mut self, node: NodeId) {
        let g_here = self.g[node.index()];
        for edge in self.space.edges_from(node) {
            let next = edge.to.index();
            let g = g_here + edge.cost.millionths;
            if g < self.g[next] && !self.is_taken[next] {
                self.g[next] = g;
                self.parents[next] = node;
                self.entries_added += 1;
                let entry = self.heap_entry(edge.to, g);
                self.heap.push(Reverse(entry));
            }
        }
    }

    fn heap_entry(&self, node: NodeId, g: u64) -> HeapEntry {
        let h = self.space.h(node.into()).unwrap_or_default();
        let age = self.entries_added;
        let (tie_by_h, tie_by_age) = match self.rules.tie_rule() {
            Ties::LowerH => (h.ticks(), age),
            Ties::Newest => (0, !age),
            Ties::Name => (0, 0),
            Ties::Oldest | Ties::Path => (0, age),
        };
        HeapEntry {
            f: g + h.weighted(self.rules.weight).ticks(),
            tie_by_h,
            tie_by_age,
            node,
        }
    }

    fn path_to(&self, end: NodeId) -> Vec<Place> {
        let mut path = vec![Place::from(end)];
        let mut node = end;
        while self.parents[node.index()] != node {
            node = self.parents[node.index()];
            path.push(node.into());
        }
        path.reverse();
        path
    }
}
