//! Judges a graph's h: at every node whether it is admissible, and on every edge whether it is
//! consistent.

use crate::model::graph::{Edge, Graph, NodeId};
use crate::search::{Cost, CostsToGoal, Space};

/// The true costs of a graph, and every flaw of its h.
#[derive(Default)]
pub struct HeuristicJudgement {
    /// For each node, the cost of the cheapest path to an end, if one can be reached.
    true_costs: Vec<Option<Cost>>,
    /// The nodes whose h is above their true cost.
    pub overestimates: Vec<NodeId>,
    /// The edges along which h falls by more than they cost, each in the direction of the fall.
    pub inconsistencies: Vec<Edge>,
}

impl HeuristicJudgement {
    /// Judges the table of h that `graph` has in use. `space` is that of a search of the graph.
    pub(super) fn of(graph: &Graph, space: &dyn Space) -> Self {
        let Some(space) = space.as_finite() else {
            return Self::default();
        };
        let costs_to_goal = CostsToGoal::new(space);
        let h = |node| Cost::from(graph.h(node));
        let mut judgement = Self::default();
        for from in graph.nodes() {
            let true_cost = costs_to_goal.at(space, from.into());
            judgement.true_costs.push(true_cost);
            if true_cost.is_some_and(|true_cost| h(from) > true_cost) {
                judgement.overestimates.push(from);
            }
            for edge in graph.out_edges_by_name(from) {
                if h(from) > Cost::from(edge.cost) + h(edge.to) {
                    judgement.inconsistencies.push(Edge {
                        from,
                        to: edge.to,
                        cost: edge.cost,
                    });
                }
            }
        }
        judgement
    }

    /// Whether there was anything to judge by. A graph with no end has no true costs.
    pub fn has_true_costs(&self) -> bool {
        !self.true_costs.is_empty()
    }

    pub fn true_cost(&self, node: NodeId) -> Option<Cost> {
        *self.true_costs.get(node.index())?
    }
}
