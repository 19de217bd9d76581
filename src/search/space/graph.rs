//! A graph as a space.

use super::interface::{FiniteSpace, Space, Successor};
use crate::model::graph::{Amount, Graph, NodeId, OutEdge};
use crate::search::choices::{EdgeOrder, Heuristic};
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::place::Place;
use crate::search::rules::Rules;

/// A graph from one start, with the neighbour order and the heuristic that the rules choose.
#[derive(Debug)]
pub struct GraphSpace {
    graph: Graph,
    start: Place,
    rules: Rules,
    /// Sorted, as a binary search of a few ends is quicker than hashing.
    ends: Vec<NodeId>,
}

impl GraphSpace {
    pub fn new(graph: &Graph, start: Place, rules: Rules) -> Self {
        let mut ends = graph.ends().to_vec();
        ends.sort_unstable();
        Self {
            graph: rules.with_chosen_h(graph),
            start,
            rules,
            ends,
        }
    }

    /// The edges from `node`, in the neighbour order.
    #[inline]
    pub fn edges_from(&self, node: NodeId) -> impl Iterator<Item = OutEdge> {
        let listing = self.rules.order.edge_order().unwrap_or(EdgeOrder::Names);
        let edges = match listing {
            EdgeOrder::Names | EdgeOrder::ReverseNames => self.graph.out_edges_by_name(node),
            EdgeOrder::Listed | EdgeOrder::ReverseListed => self.graph.out_edges(node),
        };
        let is_reversed = matches!(listing, EdgeOrder::ReverseNames | EdgeOrder::ReverseListed);
        (0..edges.len()).map(move |index| {
            if is_reversed {
                edges[edges.len() - 1 - index]
            } else {
                edges[index]
            }
        })
    }

    /// The node that `place` is, if it is one of this graph's.
    #[inline]
    pub fn node(&self, place: Place) -> Option<NodeId> {
        place
            .as_node()
            .filter(|node| node.index() < self.graph.node_count())
    }
}

impl Space for GraphSpace {
    fn start(&self) -> Place {
        self.start
    }

    fn is_end(&self, place: Place) -> bool {
        place
            .as_node()
            .is_some_and(|node| self.ends.binary_search(&node).is_ok())
    }

    fn successors(&self, from: &Entry<Place>) -> Vec<Successor> {
        let Some(from) = self.node(from.at) else {
            return Vec::new();
        };
        self.edges_from(from)
            .zip(0..)
            .map(|(edge, neighbour_index)| Successor {
                direction: None,
                neighbour_index,
                leads_to: Ok((edge.to.into(), edge.cost.into())),
            })
            .collect()
    }

    #[inline]
    fn h(&self, place: Place) -> Option<Cost> {
        if !self.rules.method().uses_h() {
            return None;
        }
        if self.rules.heuristic == Heuristic::Zero {
            return Some(Amount::ZERO.into());
        }
        Some(self.graph.h(self.node(place)?).into())
    }

    fn name(&self, place: Place) -> String {
        match self.node(place) {
            Some(node) => self.graph.name(node).to_owned(),
            None => "?".to_owned(),
        }
    }

    #[inline]
    fn index(&self, place: Place) -> Option<usize> {
        self.node(place).map(NodeId::index)
    }

    fn size(&self) -> usize {
        self.graph.node_count()
    }

    fn cost(&self, from: Place, to: Place) -> Option<Cost> {
        let amount = self.graph.cost(self.node(from)?, self.node(to)?)?;
        Some(amount.into())
    }

    fn as_finite(&self) -> Option<&dyn FiniteSpace> {
        Some(self)
    }
}

impl FiniteSpace for GraphSpace {
    fn places(&self) -> Box<dyn Iterator<Item = Place> + '_> {
        Box::new(self.graph.nodes().map(Place::from))
    }

    fn ends(&self) -> Vec<Place> {
        self.graph.ends().iter().copied().map(Place::from).collect()
    }

    fn for_each_predecessor(&self, to: Place, visit: &mut dyn FnMut(Place, Cost)) {
        let Some(to) = self.node(to) else { return };
        for reversed in self.graph.reversed_in_edges(to) {
            visit(reversed.to.into(), reversed.cost.into());
        }
    }
}
