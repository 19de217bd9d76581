//! Turning a small puzzle into a graph, with a node for each state and an edge for each move.

use super::choices::{Algorithm, OptionError};
use super::cost::Cost;
use super::entry::{Entry, Side};
use super::options::Options;
use super::place::Place;
use super::problem::Problem;
use super::space::FiniteSpace;
use crate::model::graph::{Amount, Graph, GraphBuilder, GraphError, NodeId};

/// The graph of the whole space of `puzzle`, unless that has more than `max_states`. It has the
/// moves and the h that `options` give, and lists each node's edges in the neighbour order.
pub fn state_graph(
    puzzle: &Problem,
    options: Options,
    max_states: usize,
) -> Result<Graph, OptionError> {
    let has_h = puzzle.puzzle().is_some_and(|puzzle| puzzle.has_h());
    let algorithm = if has_h {
        Algorithm::AStar
    } else {
        Algorithm::Dijkstra
    };
    let moves = Options {
        order: options.order,
        course: options.course,
        diagonal: options.diagonal,
        corners: options.corners,
        diagonal_cost: options.diagonal_cost,
        coordinates: options.coordinates,
        ..algorithm.into()
    };
    let rules = puzzle.rules(moves.with_heuristic(options.heuristic_choice()))?;
    let space = puzzle.whole_space(rules, max_states)?;
    if space.ends().is_empty() {
        return Err(OptionError(
            "no moves lead to a goal, so the graph of this puzzle would have no end".into(),
        ));
    }
    let graph = connect(&*space).map_err(|error| OptionError(error.to_string()))?;

    let node_of = |place: Place| graph.find(&space.name(place));
    let starts: Vec<NodeId> = puzzle.starts().filter_map(|s| node_of(s.place())).collect();
    let ends: Vec<NodeId> = space.ends().into_iter().filter_map(node_of).collect();
    let estimates: Vec<(NodeId, Amount)> = space
        .places()
        .filter_map(|place| Some((node_of(place)?, amount_of(space.h(place)?))))
        .collect();
    let graph = graph.with_points(&starts, &ends);
    Ok(if has_h {
        graph.with_h(estimates)
    } else {
        graph
    })
}

/// The nodes and the edges. As in a search, no move leaves a goal.
fn connect(space: &dyn FiniteSpace) -> Result<Graph, GraphError> {
    let mut builder = GraphBuilder::default();
    for from in space.places() {
        let name = space.name(from);
        builder.add_node(&name)?;
        if space.is_end(from) {
            continue;
        }
        for successor in space.successors(&bare_entry(from)) {
            if let Ok((to, cost)) = successor.leads_to {
                builder.add_edge(&name, &space.name(to), amount_of(cost))?;
            }
        }
    }
    let is_directed = true;
    let (graph, _) = builder.build(is_directed)?;
    Ok(graph)
}

fn amount_of(cost: Cost) -> Amount {
    Amount {
        millionths: (cost.to_f64() * 1e6).round() as u64,
    }
}

/// An entry with no path, since a puzzle's moves depend on the state alone.
const fn bare_entry(at: Place) -> Entry<Place> {
    Entry {
        at,
        g: Cost::ZERO,
        h: None,
        f: None,
        parent: None,
        since: 0,
        layer: 0,
        direction: None,
        neighbour_index: 0,
        side: Side::Start,
    }
}
