//! What a sample graph may promise to a program, and whether another graph keeps those promises.

use super::sketch::{GraphSketch, SketchEdge};
use crate::classroom::tester::family::least;
use crate::model::graph::{Amount, Graph, GraphBuilder, NodeId};
use crate::search::{Algorithm, HeuristicAudit, Options, Problem, Rules};

/// How many letters are added to the sample's names, so that a graph can be larger than it.
const MAX_NEW_NAMES: usize = 9;

/// The graphs that are like a sample.
pub struct Graphs {
    pub(super) sample: Graph,
    /// The names to use, in order.
    pub(super) names: Vec<String>,
    /// Every graph has so many of the first names.
    pub(super) required: usize,
    /// Whether the names are numbers, of which a program may expect none to be left out.
    pub(super) is_numbered: bool,
    /// Whether each edge leads both ways, be it listed once or twice.
    pub(super) is_two_way: bool,
    pub(super) is_acyclic: bool,
    /// Whether an edge leaves every end.
    pub(super) ends_lead_on: bool,
    /// Whether an edge leaves every node that is not an end.
    others_lead_on: bool,
    needs_way_out: bool,
}

impl Graphs {
    pub fn like(sample: &Graph, needs_way_out: bool) -> Self {
        let is_numbered = sample
            .nodes()
            .all(|node| sample.name(node).parse::<u32>().is_ok());
        let is_required = |node: &NodeId| {
            let mut points = sample.starts().iter().chain(sample.ends());
            points.any(|point| node == point || is_numbered && node < point)
        };
        let (required, others): (Vec<_>, Vec<_>) = sample.nodes().partition(is_required);
        let mut names: Vec<String> = required
            .iter()
            .chain(&others)
            .map(|&node| sample.name(node).to_owned())
            .collect();
        if !is_numbered {
            names.extend(unused_letters(sample, &names));
        }
        Self {
            sample: sample.clone(),
            names,
            required: required.len(),
            is_numbered,
            is_two_way: sample.drawn_edges().all(|edge| !edge.is_one_way),
            is_acyclic: sample.is_directed() && is_acyclic(sample),
            ends_lead_on: ends_lead_on(sample),
            others_lead_on: others_lead_on(sample),
            needs_way_out,
        }
    }

    /// Every move that a search can make in `sketch`.
    pub(super) fn moves_in(&self, sketch: &GraphSketch) -> Vec<SketchEdge> {
        if self.is_two_way {
            sketch.edges_both_ways()
        } else {
            sketch.edges.clone()
        }
    }

    /// The graph of `sketch`, if it keeps every promise.
    pub(super) fn finish(&self, sketch: &GraphSketch) -> Option<Problem> {
        let graph = self.build(sketch)?;
        let breaks_promise = self.is_acyclic && !is_acyclic(&graph)
            || self.ends_lead_on && !ends_lead_on(&graph)
            || self.others_lead_on && !others_lead_on(&graph)
            || !is_consistent(&graph);
        if breaks_promise {
            return None;
        }
        let rules = Rules::for_graph(Options::default(), &graph).ok()?;
        let problem = Problem::Graph(graph);
        let has_way_out = |start| least(&problem, start, rules).is_some();
        if self.needs_way_out && !(0..problem.start_count()).all(has_way_out) {
            return None;
        }
        Some(problem)
    }

    /// The graph of `sketch`, unless one of its nodes has no edge.
    fn build(&self, sketch: &GraphSketch) -> Option<Graph> {
        let mut edges = if self.sample.is_directed() {
            self.moves_in(sketch)
        } else {
            sketch.edges.clone()
        };
        edges.sort_unstable();
        let mut builder = GraphBuilder::default();
        for edge in edges {
            let from = &*sketch.names[edge.from];
            let to = &*sketch.names[edge.to];
            builder.add_edge(from, to, edge.cost).ok()?;
        }
        let (graph, _) = builder.build(self.sample.is_directed()).ok()?;

        let mut estimates = Vec::new();
        for (name, &h) in sketch.names.iter().zip(&sketch.h) {
            let node = graph.find(name)?;
            if self.sample.has_h() {
                estimates.push((node, h));
            }
        }
        let namesakes = |points: &[NodeId]| -> Option<Vec<NodeId>> {
            let names = points.iter().map(|&node| self.sample.name(node));
            names.map(|name| graph.find(name)).collect()
        };
        let starts = namesakes(self.sample.starts())?;
        let ends = namesakes(self.sample.ends())?;
        Some(graph.with_h(estimates).with_points(&starts, &ends))
    }
}

/// Letters that name no node of `sample`, in the case of the first of `names`.
fn unused_letters(sample: &Graph, names: &[String]) -> Vec<String> {
    let is_lowercase = names
        .first()
        .is_some_and(|name| name.starts_with(char::is_lowercase));
    let letters = if is_lowercase { 'a'..='z' } else { 'A'..='Z' };
    letters
        .map(String::from)
        .filter(|name| sample.find(name).is_none())
        .take(MAX_NEW_NAMES)
        .collect()
}

/// Whether `graph` has no cycle, by Kahn's algorithm.
fn is_acyclic(graph: &Graph) -> bool {
    let mut in_degrees: Vec<usize> = graph
        .nodes()
        .map(|node| graph.reversed_in_edges(node).len())
        .collect();
    let mut sources: Vec<NodeId> = graph
        .nodes()
        .filter(|node| in_degrees[node.index()] == 0)
        .collect();
    while let Some(node) = sources.pop() {
        for edge in graph.out_edges(node) {
            in_degrees[edge.to.index()] -= 1;
            if in_degrees[edge.to.index()] == 0 {
                sources.push(edge.to);
            }
        }
    }
    in_degrees.iter().all(|&degree| degree == 0)
}

fn ends_lead_on(graph: &Graph) -> bool {
    let mut ends = graph.ends().iter();
    ends.all(|&end| !graph.out_edges(end).is_empty())
}

fn others_lead_on(graph: &Graph) -> bool {
    let mut others = graph.nodes().filter(|node| !graph.ends().contains(node));
    others.all(|node| !graph.out_edges(node).is_empty())
}

/// Whether h is 0 at the ends and never falls by more than an edge costs. Every kind of A* can rely
/// on such an h.
fn is_consistent(graph: &Graph) -> bool {
    let Ok(rules) = Rules::for_graph(Algorithm::AStar.into(), graph) else {
        return false;
    };
    let audit = HeuristicAudit::of(&graph.into(), rules);
    audit.inconsistency.is_none() && graph.ends().iter().all(|&end| graph.h(end) == Amount::ZERO)
}
