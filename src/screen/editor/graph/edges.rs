//! The edits to a graph's edges.
//!
//! A graph is directed or not as a whole. So when one edge becomes one-way, each of the others
//! becomes a pair of opposite edges, its *twins*, which are still drawn as one line.

use std::collections::HashSet;

use super::change::{ChangedGraph, EdgeDirection, EdgeName, GraphEditError, find_node, short_name};
use super::content::GraphContent;
use super::draft::GraphDraft;
use crate::model::graph::{Amount, Edge, Graph, NodeId};
use crate::support::text::listed;

type EditResult = Result<ChangedGraph, GraphEditError>;

/// Adds or changes an edge.
pub(super) fn set(
    before: &GraphContent,
    name: &EdgeName,
    cost: Option<Amount>,
    direction: Option<EdgeDirection>,
) -> EditResult {
    let graph = &before.graph;
    let old_direction = name.direction_in(graph);
    let direction = direction
        .or(old_direction)
        .unwrap_or_else(|| EdgeDirection::default_in(graph));
    let mut draft = GraphDraft::of(before);
    let edge = Edge {
        from: draft.node(&name.from),
        to: draft.node(&name.to),
        cost: cost.or(name.cost_in(graph)).unwrap_or(Amount::ONE),
    };
    match direction {
        EdgeDirection::OneWay => {
            split_into_twins(&mut draft);
            if old_direction == Some(EdgeDirection::TwoWay) && edge.from != edge.to {
                draft.edges.retain(|other| !is_opposite(*other, edge));
            }
            put(&mut draft, edge, None);
        }
        EdgeDirection::TwoWay => {
            let index = put(&mut draft, edge, None);
            put(&mut draft, turned(edge), Some(index + 1));
            if old_direction == Some(EdgeDirection::OneWay) {
                merge_twins(&mut draft);
            }
        }
    }
    let content = draft.build()?;
    let report = report_of_set(graph, &content.graph, name, edge.cost);
    Ok(ChangedGraph { content, report })
}

fn report_of_set(before: &Graph, after: &Graph, name: &EdgeName, cost: Amount) -> String {
    let edge = name.written(after);
    let direction = name.direction_in(after).map_or("", EdgeDirection::name);
    if name.cost_in(before).is_some() {
        return format!("The edge {edge} is {direction} and costs {cost}.");
    }
    let mut new_nodes = vec![&name.from, &name.to];
    new_nodes.dedup();
    new_nodes.retain(|node| before.find(node).is_none());
    let names = listed(new_nodes.iter().map(|node| short_name(node)), "and");
    let with_nodes = match new_nodes.len() {
        0 => String::new(),
        1 => format!(", with the new node {names}"),
        _ => format!(", with the new nodes {names}"),
    };
    format!("Added {edge}, {direction}, cost {cost}{with_nodes}.")
}

/// Turns a one-way edge round. An opposite edge of another cost is turned round too.
pub(super) fn reverse(before: &GraphContent, name: &EdgeName) -> EditResult {
    let edge = find_edge(&before.graph, name)?;
    if name.direction_in(&before.graph) == Some(EdgeDirection::TwoWay) {
        return Err(GraphEditError::TwoWayEdge);
    }
    let mut draft = GraphDraft::of(before);
    for other in &mut draft.edges {
        if nodes_of(*other) == nodes_of(edge) {
            *other = turned(*other);
        }
    }
    let content = draft.build()?;
    let report = format!(
        "The edge is now {}.",
        name.reversed().written(&content.graph)
    );
    Ok(ChangedGraph { content, report })
}

pub(super) fn delete(before: &GraphContent, name: &EdgeName) -> EditResult {
    let edge = find_edge(&before.graph, name)?;
    let mut draft = GraphDraft::of(before);
    draft
        .edges
        .retain(|&other| other != edge && other != turned(edge));
    let written = name.written(&before.graph);
    Ok(ChangedGraph {
        content: draft.build()?,
        report: format!("Deleted the edge {written}. Undo brings it back."),
    })
}

/// Makes every edge two-way, or else one-way from the node that it was listed with first.
pub(super) fn set_all(before: &GraphContent, direction: EdgeDirection) -> EditResult {
    let graph = &before.graph;
    let mut draft = GraphDraft::of(before);
    draft.is_directed = direction == EdgeDirection::OneWay;
    draft.edges.clear();
    let mut joined = HashSet::new();
    for &edge in graph.edges() {
        if joined.insert(nodes_of(edge)) {
            draft.edges.push(edge);
        } else if graph.cost(edge.to, edge.from) != Some(edge.cost) {
            if direction == EdgeDirection::TwoWay {
                let from = short_name(graph.name(edge.to));
                let to = short_name(graph.name(edge.from));
                return Err(GraphEditError::UnequalTwins(from, to));
            }
            draft.edges.push(edge);
        }
    }
    Ok(ChangedGraph {
        content: draft.build()?,
        report: format!("Every edge is {}, and so is a new one.", direction.name()),
    })
}

fn find_edge(graph: &Graph, name: &EdgeName) -> Result<Edge, GraphEditError> {
    let from = find_node(graph, &name.from)?;
    let to = find_node(graph, &name.to)?;
    let Some(cost) = graph.cost(from, to) else {
        let from = short_name(&name.from);
        return Err(GraphEditError::NoSuchEdge(from, short_name(&name.to)));
    };
    Ok(Edge { from, to, cost })
}

/// Gives the draft's edge between these nodes its cost, or else inserts `edge`: at `new_index`, or
/// last. Returns its index.
fn put(draft: &mut GraphDraft<'_>, edge: Edge, new_index: Option<usize>) -> usize {
    let is_same = |other: &Edge| {
        let has_same_nodes = nodes_of(*other) == nodes_of(edge);
        has_same_nodes && (other.from == edge.from || !draft.is_directed)
    };
    if let Some(index) = draft.edges.iter().position(is_same) {
        draft.edges[index].cost = edge.cost;
        return index;
    }
    let index = new_index.unwrap_or(draft.edges.len());
    draft.edges.insert(index, edge);
    index
}

/// Makes the draft directed, with the same ways from node to node.
fn split_into_twins(draft: &mut GraphDraft<'_>) {
    if draft.is_directed {
        return;
    }
    draft.is_directed = true;
    let edges = draft.edges.iter();
    draft.edges = edges.flat_map(|&edge| [edge, turned(edge)]).collect();
    // A loop is its own twin.
    draft.edges.dedup();
}

/// The inverse of [`split_into_twins`], if every edge is listed next to its twin.
fn merge_twins(draft: &mut GraphDraft<'_>) {
    let is_twins = |pair: &[Edge]| matches!(*pair, [first, second] if second == turned(first));
    if draft.is_directed && draft.edges.chunks(2).all(is_twins) {
        draft.is_directed = false;
        draft.edges = draft.edges.iter().copied().step_by(2).collect();
    }
}

fn turned(edge: Edge) -> Edge {
    Edge {
        from: edge.to,
        to: edge.from,
        ..edge
    }
}

fn is_opposite(one: Edge, other: Edge) -> bool {
    one.from == other.to && one.to == other.from
}

/// The two nodes of an edge, whichever way it leads.
fn nodes_of(edge: Edge) -> [NodeId; 2] {
    [edge.from.min(edge.to), edge.from.max(edge.to)]
}
