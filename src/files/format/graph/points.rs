//! A graph's starts and ends: those that are asked for, the file's, or those that their names imply.

use super::fields::is_same_name;
use super::named::{Named, some_names};
use crate::files::format::error::quoted;
use crate::files::format::{Locator, ReadError, ReadOptions};
use crate::model::graph::{Amount, Graph, NodeId};
use crate::model::maze::PointKind;
use crate::support::text::closest_name;

/// The names that make a node the start, and the end. Only those after the first two get a remark.
const DEFAULT_NAMES: [[&str; 5]; 2] = [
    ["S", "Start", "start", "START", "s"],
    ["G", "Goal", "goal", "GOAL", "g"],
];

/// The node called `name`, which is typed at the offset `at` or in an option.
pub fn find(graph: &Graph, name: &str, at: Option<usize>) -> Result<NodeId, ReadError> {
    graph.find(name).ok_or_else(|| {
        let fix = match closest_name(name, names(graph)) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("it has {}", some_names(names(graph))),
        };
        let cause = format!("the graph has no node {}; {fix}", quoted(name));
        at.map_or_else(|| ReadError::new(&cause), |at| ReadError::at(at, &cause))
    })
}

fn names(graph: &Graph) -> impl Iterator<Item = &str> {
    graph.nodes().map(|node| graph.name(node))
}

fn locate(graph: &Graph, locator: &Locator) -> Result<NodeId, ReadError> {
    let typed = match locator {
        Locator::Named(name) => name.clone(),
        Locator::At(at) => format!("{},{}", at.x, at.y),
    };
    // The option has lost its brackets and spaces, so `(3, 4)` is found by what it parses as.
    let is_meant = |name: &str| is_same_name(name, &typed) || name.parse().as_ref() == Ok(locator);
    let meant = || graph.nodes().find(|&node| is_meant(graph.name(node)));
    match graph.find(&typed).or_else(meant) {
        Some(node) => Ok(node),
        None => find(graph, &typed, None),
    }
}

/// The node that is a start or an end by its name.
pub fn usual(graph: &Graph, kind: PointKind) -> Option<NodeId> {
    let mut named = DEFAULT_NAMES[kind as usize]
        .iter()
        .filter_map(|name| graph.find(name));
    named.find(|&node| kind == PointKind::Start || graph.h(node) == Amount::ZERO)
}

/// The graph with its points, and which of them had to be made up.
pub fn settle(
    graph: Graph,
    own: &[Vec<Named>; 2],
    options: &ReadOptions,
    remarks: &mut Vec<String>,
) -> Result<(Graph, Vec<PointKind>), ReadError> {
    let mut missing = Vec::new();
    let mut choose = |kind: PointKind| {
        let mut nodes = given(&graph, &own[kind as usize], options.locators(kind))?;
        if nodes.is_empty() {
            nodes = implied(&graph, kind, remarks);
        }
        if nodes.is_empty() {
            missing.push(kind);
        }
        Ok::<_, ReadError>(nodes)
    };
    let starts = choose(PointKind::Start)?;
    let ends = choose(PointKind::End)?;
    if !missing.is_empty() && !options.may_guess() {
        let kinds: Vec<_> = missing.iter().map(ToString::to_string).collect();
        return Err(ReadError::new(format!(
            "the graph has no {}; give --{} NAME, from {}",
            kinds.join(" or "),
            kinds.join(" NAME and --"),
            some_names(names(&graph))
        )));
    }
    Ok((graph.with_points(&starts, &ends), missing))
}

/// The nodes that the options ask for, or else those that the file names.
fn given(graph: &Graph, own: &[Named], asked: &[Locator]) -> Result<Vec<NodeId>, ReadError> {
    if asked.is_empty() {
        own.iter()
            .map(|point| find(graph, &point.name, Some(point.at)))
            .collect()
    } else {
        asked.iter().map(|locator| locate(graph, locator)).collect()
    }
}

/// The nodes that are a start or an end by their names, or ends by an h of 0.
fn implied(graph: &Graph, kind: PointKind, remarks: &mut Vec<String>) -> Vec<NodeId> {
    if let Some(node) = usual(graph, kind) {
        if !DEFAULT_NAMES[kind as usize][..2].contains(&graph.name(node)) {
            remarks.push(format!(
                "no {kind} is given, so it is the node {}; --{kind} moves it",
                graph.name(node)
            ));
        }
        return vec![node];
    }
    let is_end =
        |&node: &NodeId| kind == PointKind::End && graph.given_h(node) == Some(Amount::ZERO);
    let ends: Vec<_> = graph.nodes().filter(is_end).collect();
    if !ends.is_empty() {
        let names = some_names(ends.iter().map(|&node| graph.name(node)));
        remarks.push(format!(
            "no end is given, so it is where h is 0: {names}; --end moves it"
        ));
    }
    ends
}
