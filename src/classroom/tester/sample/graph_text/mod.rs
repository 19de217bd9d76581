//! A graph's file with another graph in it, whatever its syntax.
//!
//! The text is taken as `terms`, which are names and numbers, with gaps between them. A run of terms that spells out
//! the edges, the neighbours, a matrix or the nodes has a `shape`. Such a `section` is written anew with the gaps that
//! it had.

mod section;
mod shape;
mod terms;

use std::collections::HashSet;
use std::ops::Range;

use crate::classroom::tester::setup::{Replacement, spliced};
use crate::model::graph::{Amount, Graph, NodeId};
use section::GraphSection;
use shape::RecordShape;
pub use terms::GraphLayout;
use terms::{GraphTerm, terms};

/// One name outside every section may be a word of a title, or the number of a version.
const MAX_STRAY_NAMES: usize = 1;

/// A graph's text, with the places of its sections and its counts.
pub struct GraphText {
    text: String,
    /// The section of the edges comes first, if there is one.
    sections: Vec<GraphSection>,
    node_counts: Vec<Range<usize>>,
    edge_counts: Vec<Range<usize>>,
}

fn is_numbered(graph: &Graph) -> bool {
    graph
        .nodes()
        .all(|node| graph.name(node).parse::<u32>().is_ok())
}

/// The shapes in which a text may list the edges of `graph`, those with more numbers first.
fn edge_shapes(graph: &Graph) -> Vec<RecordShape> {
    let min_costs = if graph.has_equal_costs() { 0 } else { 1 };
    let mut shapes = Vec::new();
    for costs in (min_costs..=2).rev() {
        shapes.extend(
            [!graph.is_directed(), false].map(|lists_both_ways| RecordShape::Edges {
                costs,
                lists_both_ways,
            }),
        );
        shapes.extend([true, false].map(|lists_all| RecordShape::Neighbours { costs, lists_all }));
    }
    shapes
}

/// The nodes of a matrix, in the order of its columns.
fn matrix_columns(terms: &[GraphTerm], graph: &Graph) -> Vec<NodeId> {
    if is_numbered(graph) {
        return graph.nodes().collect();
    }
    let mut seen = HashSet::new();
    terms
        .iter()
        .filter_map(|term| term.node)
        .filter(|&node| seen.insert(node))
        .collect()
}

impl GraphText {
    /// The form of `text`, unless that says more of the nodes than can be followed.
    pub fn learn(text: &str, graph: &Graph, layout: GraphLayout) -> Option<Self> {
        let mut terms = terms(text, graph, layout);
        let mut sections = Vec::new();
        if layout == GraphLayout::Matrix {
            let columns = matrix_columns(&terms, graph);
            let shapes = [true, false].map(|has_names| RecordShape::Matrix { has_names });
            sections.push(GraphSection::take(
                &mut terms, &shapes, text, graph, &columns,
            )?);
        } else {
            sections.extend(GraphSection::take(
                &mut terms,
                &edge_shapes(graph),
                text,
                graph,
                &[],
            ));
        }
        let edge_count = sections
            .first()
            .map_or(0, |section| section.edge_count(graph));
        let node_shapes = [2, 1, 0].map(|hs| RecordShape::Nodes { hs });
        while let Some(section) = GraphSection::take(&mut terms, &node_shapes, text, graph, &[]) {
            sections.push(section);
        }

        let mut learnt = Self {
            text: text.to_owned(),
            sections,
            node_counts: Vec::new(),
            edge_counts: Vec::new(),
        };
        let mut stray_names = 0;
        for term in terms {
            let is = |count: usize| term.number == Some(Amount::whole(count as u64));
            let is_point =
                |node: NodeId| graph.starts().contains(&node) || graph.ends().contains(&node);
            if learnt.node_counts.is_empty() && is(graph.node_count()) {
                learnt.node_counts.push(term.span);
            } else if learnt.edge_counts.is_empty() && is(edge_count) {
                learnt.edge_counts.push(term.span);
            } else if is(graph.node_count()) && !is_numbered(graph) {
                learnt.node_counts.push(term.span);
            } else if term.node.is_some_and(|node| !is_point(node)) {
                stray_names += 1;
            }
        }
        (stray_names <= MAX_STRAY_NAMES && !learnt.sections.is_empty()).then_some(learnt)
    }

    pub fn write(&self, graph: &Graph) -> Option<String> {
        let mut replacements: Vec<Replacement> = self
            .sections
            .iter()
            .map(|section| section.write(graph))
            .collect::<Option<_>>()?;
        let edge_count = self.sections.first()?.edge_count(graph);
        replacements.extend(
            self.node_counts
                .iter()
                .map(|span| Replacement::new(span, graph.node_count())),
        );
        replacements.extend(
            self.edge_counts
                .iter()
                .map(|span| Replacement::new(span, edge_count)),
        );
        spliced(&self.text, replacements)
    }
}
