//! A graph as layout sees it: undirected, without costs or loops, and with nodes as plain indexes.

use std::collections::VecDeque;

use super::geometry::{DiagramPoint, segments_cross};
use crate::model::graph::{DrawnEdge, Graph, NodeId};

/// Nodes with no path between them count as this times √(node count) edges apart, which is a
/// little less than the width of a typical drawing.
const DISCONNECTED_DISTANCE: f64 = 0.7;
/// The least width that is assumed for that drawing, in edges.
const MIN_DRAWING_WIDTH: f64 = 1.5;

/// Which nodes are joined, and which two are the start and the end.
#[derive(Clone, Debug)]
pub(super) struct Topology {
    pub neighbours: Vec<Vec<usize>>,
    /// Each pair of joined nodes, once.
    pub edges: Vec<(usize, usize)>,
    /// The graph's first start and first end.
    pub start: usize,
    pub end: usize,
    /// Whether the start belongs on the left and the end on the right. That is not asked of a graph
    /// whose file gives any positions.
    pub flows_left_to_right: bool,
}

impl Topology {
    pub fn new(graph: &Graph, drawn_edges: &[DrawnEdge], has_given_positions: bool) -> Self {
        let mut neighbours = vec![Vec::new(); graph.node_count()];
        let mut edges = Vec::new();
        for drawn in drawn_edges {
            let from = drawn.edge.from.index();
            let to = drawn.edge.to.index();
            if from != to && !neighbours[from].contains(&to) {
                neighbours[from].push(to);
                neighbours[to].push(from);
                edges.push((from, to));
            }
        }
        let first = |nodes: &[NodeId]| nodes.first().map_or(0, |node| node.index());
        let start = first(graph.starts());
        let end = first(graph.ends());
        Self {
            neighbours,
            edges,
            start,
            end,
            flows_left_to_right: start != end && !has_given_positions,
        }
    }

    /// The fewest edges between `source` and each node, by breadth-first search.
    pub fn hops_from(&self, source: usize) -> Vec<f64> {
        let node_count = self.neighbours.len();
        let mut hops = vec![None; node_count];
        let mut queue = VecDeque::from([(source, 0.0)]);
        while let Some((node, distance)) = queue.pop_front() {
            if hops[node].is_none() {
                hops[node] = Some(distance);
                for &next in &self.neighbours[node] {
                    queue.push_back((next, distance + 1.0));
                }
            }
        }
        let drawing_width = (node_count as f64).sqrt().max(MIN_DRAWING_WIDTH);
        hops.into_iter()
            .map(|distance| distance.unwrap_or(DISCONNECTED_DISTANCE * drawing_width))
            .collect()
    }

    /// The edges that do not end at `node`.
    pub fn edges_apart_from(&self, node: usize) -> impl Iterator<Item = (usize, usize)> {
        let edges = self.edges.iter().copied();
        edges.filter(move |&(a, b)| a != node && b != node)
    }

    /// How often the edges of `node` cross other edges, if all are drawn straight.
    pub fn crossings(&self, points: &[DiagramPoint], node: usize) -> f64 {
        let mut count = 0.0;
        for &next in &self.neighbours[node] {
            for (a, b) in self.edges_apart_from(node) {
                if segments_cross(points[node], points[next], points[a], points[b]) {
                    count += 1.0;
                }
            }
        }
        count
    }

    /// How far `node` breaks the rule that every other node lies at least `margin` right of the
    /// start and left of the end. The start and the end share the blame for every node.
    pub fn flow_violation(&self, points: &[DiagramPoint], node: usize, margin: f64) -> f64 {
        if !self.flows_left_to_right {
            return 0.0;
        }
        let overshoot = |left: usize, right: usize| {
            if left == right {
                0.0
            } else {
                (points[left].x + margin - points[right].x).max(0.0)
            }
        };
        let violation = |node| overshoot(self.start, node) + overshoot(node, self.end);
        if node == self.start || node == self.end {
            (0..points.len()).map(violation).sum()
        } else {
            violation(node)
        }
    }
}
