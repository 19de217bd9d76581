//! The edits to a graph's nodes: their names, their h, and which are the starts and the ends.

use super::change::{ChangedGraph, GraphEditError, find_node, short_name};
use super::content::GraphContent;
use super::draft::GraphDraft;
use crate::model::graph::{Amount, Graph, NodeId};
use crate::model::maze::PointKind;
use crate::support::text::{counted, listed, listed_up_to};

/// A report names at most this many nodes, and counts the rest.
const MAX_NAMED_NODES: usize = 4;

type EditResult = Result<ChangedGraph, GraphEditError>;

/// The first of `A` to `Z`, and then of `N1`, `N2` and so on, that names no node.
pub fn free_node_name(graph: &Graph) -> String {
    let letters = ('A'..='Z').map(String::from);
    let numbered = (1..).map(|number: u32| format!("N{number}"));
    let mut names = letters.chain(numbered);
    names
        .find(|name| graph.find(name).is_none())
        .unwrap_or_default()
}

fn check_unused(graph: &Graph, name: &str) -> Result<(), GraphEditError> {
    match graph.find(name) {
        Some(_) => Err(GraphEditError::NameInUse(short_name(name))),
        None => Ok(()),
    }
}

pub(super) fn add(before: &GraphContent, name: &str) -> EditResult {
    check_unused(&before.graph, name)?;
    let mut draft = GraphDraft::of(before);
    draft.node(name);
    Ok(ChangedGraph {
        content: draft.build()?,
        report: format!("Added the node {}.", short_name(name)),
    })
}

pub(super) fn rename(before: &GraphContent, old: &str, new: &str) -> EditResult {
    let node = find_node(&before.graph, old)?;
    if new != old {
        check_unused(&before.graph, new)?;
    }
    let mut draft = GraphDraft::of(before);
    draft.rename(node, new);
    Ok(ChangedGraph {
        content: draft.build()?,
        report: format!("Renamed {} to {}.", short_name(old), short_name(new)),
    })
}

pub(super) fn delete(before: &GraphContent, name: &str) -> EditResult {
    let node = find_node(&before.graph, name)?;
    if before.graph.node_count() == 1 {
        return Err(GraphEditError::LastNode);
    }
    let mut draft = GraphDraft::of(before);
    draft.delete(node);
    let content = draft.build()?;

    let mut subject = short_name(name);
    for kind in [PointKind::End, PointKind::Start] {
        if before.points(kind).contains(&node) {
            subject = format!("the {kind} {}", short_name(name));
        }
    }
    let mut deleted = vec![subject];
    let edges = before.graph.drawn_edges().count() - content.graph.drawn_edges().count();
    let notes = before.notes.len() - content.notes.len();
    for (count, noun) in [(edges, "edge"), (notes, "note")] {
        match count {
            0 => {}
            1 => deleted.push(format!("its {noun}")),
            _ => deleted.push(format!("its {}", counted(count, noun))),
        }
    }
    let pronoun = if deleted.len() == 1 { "it" } else { "them" };
    let deleted = listed(deleted, "and");
    Ok(ChangedGraph {
        content,
        report: format!("Deleted {deleted}. Undo brings {pronoun} back."),
    })
}

pub(super) fn set_h(
    before: &GraphContent,
    values: &[(String, Option<Amount>)],
    table: Option<&str>,
) -> EditResult {
    let mut graph = match table {
        Some(table) => before.graph.clone().using_h(table),
        None => before.graph.clone(),
    };
    let mut clauses = Vec::new();
    for (name, h) in values {
        let node = find_node(&graph, name)?;
        graph = graph.with_node_h(node, *h);
        let name = short_name(name);
        clauses.push(match h {
            Some(h) => format!("h({name}) = {h}"),
            None => format!("no h for {name}"),
        });
    }
    // Which table is in use is the search's choice, and no part of the document.
    if let Some(table) = before.graph.h_name() {
        graph = graph.using_h(table);
    }
    Ok(ChangedGraph {
        content: GraphContent {
            graph,
            ..before.clone()
        },
        report: format!("Set {}.", listed_up_to(clauses, MAX_NAMED_NODES, "and")),
    })
}

pub(super) fn set_points(before: &GraphContent, kind: PointKind, names: &[String]) -> EditResult {
    let nodes = names.iter().map(|name| find_node(&before.graph, name));
    let nodes: Vec<NodeId> = nodes.collect::<Result<_, _>>()?;
    let content = before.clone().with_points(kind, &nodes);

    let names = content.point_names(kind);
    let listed = listed_up_to(
        names.iter().map(|name| short_name(name)),
        MAX_NAMED_NODES,
        "and",
    );
    let report = match names.len() {
        0 => format!("That was the only {kind}."),
        1 => format!("The {kind} is {listed}."),
        _ => format!("The {kind}s are {listed}."),
    };
    Ok(ChangedGraph { content, report })
}
