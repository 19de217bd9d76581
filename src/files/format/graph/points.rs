//! A graph's starts and ends: those that are asked for, the file's, or the usual ones.

use super::listing::{Named, some_names};
use crate::files::format::error::quoted;
use crate::files::format::{Locator, ReadError, ReadOptions};
use crate::model::graph::{Amount, Graph, NodeId};
use crate::model::maze::PointKind;
use crate::support::text::closest_name;

/// The names that make a node the start, and the end. Only those after the first two get a remark.
const USUAL: [[&str; 5]; 2] = [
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
    match locator {
        Locator::Named(name) => find(graph, name, None),
        // The option has lost its brackets and spaces, so a name such as `(3, 4)` is found by what it parses as.
        Locator::At(at) => find(graph, &format!("{},{}", at.x, at.y), None).or_else(|error| {
            graph
                .nodes()
                .find(|&node| graph.name(node).parse().as_ref() == Ok(locator))
                .ok_or(error)
        }),
    }
}

/// The node that is a start or an end by its name.
pub fn usual(graph: &Graph, kind: PointKind) -> Option<NodeId> {
    let mut named = USUAL[kind as usize]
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
    let (mut chosen, mut missing) = ([Vec::new(), Vec::new()], Vec::new());
    for kind in [PointKind::Start, PointKind::End] {
        let given: Result<Vec<_>, _> = match options.locators(kind) {
            [] => own[kind as usize]
                .iter()
                .map(|point| find(&graph, &point.name, Some(point.at)))
                .collect(),
            asked => asked
                .iter()
                .map(|locator| locate(&graph, locator))
                .collect(),
        };
        let nodes = Some(given?)
            .filter(|nodes| !nodes.is_empty())
            .unwrap_or_else(|| implied(&graph, kind, remarks));
        missing.extend(nodes.is_empty().then_some(kind));
        chosen[kind as usize] = nodes;
    }
    if !missing.is_empty() && !options.may_guess() {
        let kinds: Vec<_> = missing.iter().map(ToString::to_string).collect();
        let (what, flags, nodes) = (
            kinds.join(" or "),
            kinds.join(" NAME and --"),
            some_names(names(&graph)),
        );
        return Err(ReadError::new(format!(
            "the graph has no {what}; give --{flags} NAME, from {nodes}"
        )));
    }
    Ok((graph.with_points(&chosen[0], &chosen[1]), missing))
}

fn implied(graph: &Graph, kind: PointKind, remarks: &mut Vec<String>) -> Vec<NodeId> {
    if let Some(node) = usual(graph, kind) {
        if !USUAL[kind as usize][..2].contains(&graph.name(node)) {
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
