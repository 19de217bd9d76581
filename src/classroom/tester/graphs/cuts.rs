//! The ways to make a graph simpler: fewer nodes, fewer edges, and smaller numbers.

use std::sync::Arc;

use super::promises::Graphs;
use super::sketch::{GraphSketch, SketchEdge};
use crate::classroom::tester::family::Cut;
use crate::model::graph::{Amount, Graph};

/// One change to a sketch. Nodes and edges are given by their index.
#[derive(Clone, Copy)]
enum Simplification {
    RemoveNode(usize),
    /// The node is removed, and each way through it becomes an edge.
    BypassNode(usize),
    RemoveEdge(usize),
    LowerH {
        node: usize,
        h: Amount,
    },
    LowerCost {
        edge: usize,
        cost: Amount,
    },
}

impl Graphs {
    /// The cuts of `graph`, the boldest first.
    pub(super) fn cuts_of<'a>(&'a self, graph: &Graph) -> Vec<Cut<'a>> {
        let sketch = Arc::new(self.sketch_of(graph));
        let mut cuts = Vec::<Cut>::new();
        for change in self.simplifications(&sketch) {
            let sketch = Arc::clone(&sketch);
            cuts.push(Box::new(move || {
                self.finish(&self.simplified(&sketch, change))
            }));
        }
        cuts
    }

    fn sketch_of(&self, graph: &Graph) -> GraphSketch {
        let lists_edges_twice = self.is_two_way && graph.is_directed();
        let edges = graph
            .edges()
            .iter()
            .filter(|edge| !(lists_edges_twice && edge.from > edge.to))
            .map(|edge| SketchEdge {
                from: edge.from.index(),
                to: edge.to.index(),
                cost: edge.cost,
            });
        GraphSketch {
            names: graph
                .nodes()
                .map(|node| graph.name(node).to_owned())
                .collect(),
            edges: edges.collect(),
            h: graph.nodes().map(|node| graph.h(node)).collect(),
        }
    }

    fn simplifications(&self, sketch: &GraphSketch) -> Vec<Simplification> {
        let mut changes = Vec::new();
        for (node, name) in sketch.names.iter().enumerate() {
            if !self.names[..self.required].contains(name) {
                changes.push(Simplification::RemoveNode(node));
                changes.push(Simplification::BypassNode(node));
            }
        }
        changes.extend((0..sketch.edges.len()).map(Simplification::RemoveEdge));
        for (node, &old) in sketch.h.iter().enumerate() {
            changes.extend(lower_amounts(old, 0).map(|h| Simplification::LowerH { node, h }));
        }
        if !self.sample.has_equal_costs() {
            for (edge, old) in sketch.edges.iter().enumerate() {
                let costs = lower_amounts(old.cost, 1);
                changes.extend(costs.map(|cost| Simplification::LowerCost { edge, cost }));
            }
        }
        changes
    }

    fn simplified(&self, sketch: &GraphSketch, change: Simplification) -> GraphSketch {
        let mut sketch = sketch.clone();
        match change {
            Simplification::RemoveNode(node) => self.remove_node(&mut sketch, node),
            Simplification::BypassNode(node) => {
                self.add_bypasses(&mut sketch, node);
                self.remove_node(&mut sketch, node);
            }
            Simplification::RemoveEdge(edge) => {
                sketch.edges.remove(edge);
            }
            Simplification::LowerH { node, h } => sketch.h[node] = h,
            Simplification::LowerCost { edge, cost } => sketch.edges[edge].cost = cost,
        }
        sketch
    }

    /// Adds an edge for each way through `node`, unless its two ends are joined already.
    fn add_bypasses(&self, sketch: &mut GraphSketch, node: usize) {
        let moves = self.moves_in(sketch);
        for inward in moves.iter().filter(|edge| edge.to == node) {
            for onward in moves.iter().filter(|edge| edge.from == node) {
                let from = inward.from;
                let to = onward.to;
                let joins = |edge: &SketchEdge| edge.from == from && edge.to == to;
                let is_needless = from == to || self.is_two_way && from > to;
                if is_needless || moves.iter().any(joins) {
                    continue;
                }
                let mut cost = inward.cost;
                if !self.sample.has_equal_costs() {
                    cost.millionths += onward.cost.millionths;
                }
                sketch.edges.push(SketchEdge { from, to, cost });
            }
        }
    }

    fn remove_node(&self, sketch: &mut GraphSketch, node: usize) {
        sketch
            .edges
            .retain(|edge| edge.from != node && edge.to != node);
        for edge in &mut sketch.edges {
            for index in [&mut edge.from, &mut edge.to] {
                if *index > node {
                    *index -= 1;
                }
            }
        }
        sketch.h.remove(node);
        if self.is_numbered {
            // The later nodes are renumbered, so that no number is left out.
            sketch.names.pop();
        } else {
            sketch.names.remove(node);
        }
    }
}

/// Whole amounts to try in place of `amount`: `min`, a half, and one less.
fn lower_amounts(amount: Amount, min: u64) -> impl Iterator<Item = Amount> {
    let whole = amount.to_f64().ceil() as u64;
    let mut candidates = vec![min, whole / 2, whole.saturating_sub(1)];
    candidates.dedup();
    candidates
        .into_iter()
        .filter(move |&lower| lower >= min)
        .map(Amount::whole)
        .filter(move |&lower| lower < amount)
}
