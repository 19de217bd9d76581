//! Dijkstra and A* on a graph, with a binary heap and no record of the steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::model::graph::{Graph, MAX_EDGES, NodeId};
use crate::search::choices::{Ties, Weight};
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::rules::Rules;
use crate::search::space::{GraphSpace, Space};

/// The g of a node that has not been reached.
const UNREACHED: u64 = u64::MAX;

const EDGES_PER_CACHE_LINE: usize = 4;
/// The processor loads any further lines unasked, once it sees them read in order.
const TOUCHED_LINES: usize = 3;
/// How many bits hold an entry's [`HeapEntry::order`].
const ORDER_BITS: u32 = 24;
const ORDER_MASK: u32 = (1 << ORDER_BITS) - 1;
// Each way along an edge adds at most one entry.
const _: () = assert!(2 * MAX_EDGES < ORDER_MASK as usize);

/// An entry of the heap, of which the least is taken first. It is one number, so that comparing two
/// takes no branch. From the highest bit down it holds f in 64 bits, the h that breaks a tie in 40,
/// which is enough for the largest [`Amount`](crate::model::graph::Amount), and its order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HeapEntry(u128);

impl HeapEntry {
    fn new(f: u64, tie_by_h: u64, order: u32) -> Self {
        let tie = (tie_by_h << ORDER_BITS) | u64::from(order & ORDER_MASK);
        Self((u128::from(f) << u64::BITS) | u128::from(tie))
    }

    /// What breaks the last tie: the entry's age, its complement if ties go to the newest, or its
    /// node if they go by name.
    fn order(self) -> u32 {
        self.0 as u32 & ORDER_MASK
    }
}

/// The frontier: a binary heap in which an improved entry does not remove the one that it replaces.
struct Heap {
    entries: BinaryHeap<Reverse<HeapEntry>>,
    /// The node of each entry, by its age.
    nodes: Vec<NodeId>,
    ties: Ties,
    weight: Weight,
}

impl Heap {
    fn new(rules: Rules) -> Self {
        Self {
            entries: BinaryHeap::new(),
            nodes: Vec::new(),
            ties: rules.tie_rule(),
            weight: rules.weight,
        }
    }

    fn add(&mut self, node: NodeId, g: u64, space: &GraphSpace) {
        let h = space.h(node.into()).unwrap_or_default();
        let f = g + h.weighted(self.weight).ticks();
        let age = self.nodes.len() as u32;
        self.nodes.push(node);
        let entry = match self.ties {
            Ties::LowerH => HeapEntry::new(f, h.ticks(), age),
            Ties::Newest => HeapEntry::new(f, 0, !age),
            // Nodes are numbered in the order of their names.
            Ties::Name => HeapEntry::new(f, 0, node.0),
            Ties::Oldest | Ties::Path => HeapEntry::new(f, 0, age),
        };
        self.entries.push(Reverse(entry));
    }

    fn peek(&self) -> Option<NodeId> {
        let order = self.entries.peek()?.0.order();
        Some(match self.ties {
            Ties::Name => NodeId(order),
            Ties::Newest => self.nodes[(!order & ORDER_MASK) as usize],
            Ties::LowerH | Ties::Oldest | Ties::Path => self.nodes[order as usize],
        })
    }

    fn pop(&mut self) -> Option<NodeId> {
        let node = self.peek();
        self.entries.pop();
        node
    }
}

/// A search of a graph that can be run some steps at a time.
pub struct GraphSearch {
    space: GraphSpace,
    /// For each node, the cost of the best path so far, in millionths.
    g: Vec<u64>,
    /// For each node, the node before it on that path. The start is its own parent.
    parents: Vec<NodeId>,
    is_taken: Vec<bool>,
    frontier: Heap,

    steps: u32,
}

impl GraphSearch {
    /// A search at step 0.
    pub fn new(graph: &Graph, start: NodeId, rules: Rules) -> Self {
        let mut g = vec![UNREACHED; graph.node_count()];
        g[start.index()] = 0;
        let mut search = Self {
            space: GraphSpace::new(graph, start.into(), rules),
            g,
            parents: vec![start; graph.node_count()],
            is_taken: vec![false; graph.node_count()],
            frontier: Heap::new(rules),
            steps: 0,
        };
        search.frontier.add(start, 0, &search.space);
        search
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Makes up to `steps` more steps, and gives the outcome if that ends the search.
    pub fn advance(&mut self, steps: u32) -> Option<Outcome> {
        let last_step = self.steps.saturating_add(steps);
        while self.steps < last_step {
            let Some(node) = self.frontier.pop() else {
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
            self.touch_next_edges();
            self.relax_edges_from(node);
        }
        None
    }

    /// Starts to load the edges that the next step will probably need, while this step has its own
    /// to work on. In a large graph, waiting for them is most of a step.
    fn touch_next_edges(&self) {
        if let Some(next) = self.frontier.peek() {
            let edges = self.space.edges_from(next);
            for edge in edges.step_by(EDGES_PER_CACHE_LINE).take(TOUCHED_LINES) {
                std::hint::black_box(edge.to);
            }
        }
    }

    fn relax_edges_from(&mut self, node: NodeId) {
        let space = &self.space;
        let g_here = self.g[node.index()];
        for edge in space.edges_from(node) {
            let next = edge.to.index();
            let g = g_here + edge.cost.millionths;
            if g < self.g[next] && !self.is_taken[next] {
                self.g[next] = g;
                self.parents[next] = node;
                self.frontier.add(edge.to, g, space);
            }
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
