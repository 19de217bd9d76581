//! A graph as a space.

use std::collections::HashSet;

use super::{Edge, Obstacle, Place, Space};
use crate::model::graph::{Exit, Graph, NodeId};
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;
use crate::search::way::Way;
use crate::search::{Heuristic, Listing};

/// A graph from one of its starts, with the neighbour order and the h of some rules.
#[derive(Debug)]
pub struct GraphSpace {
    pub graph: Graph,
    start: NodeId,
    pub rules: Rules,
    ends: HashSet<NodeId>,
}

impl GraphSpace {
    pub fn new(graph: &Graph, start: usize, rules: Rules) -> Self {
        Self {
            graph: graph.clone(),
            start: graph.starts()[start],
            rules,
            ends: graph.ends().iter().copied().collect(),
        }
    }

    /// The edges from `node`, in the order in which they are looked at.
    #[inline]
    pub fn exits(&self, node: NodeId) -> impl Iterator<Item = Exit> {
        let listing = self.rules.order.listing().unwrap_or(Listing::Names);
        let exits = match listing {
            Listing::Names | Listing::ReverseNames => self.graph.exits_by_name(node),
            Listing::Listed | Listing::ReverseListed => self.graph.exits(node),
        };
        let is_reversed = matches!(listing, Listing::ReverseNames | Listing::ReverseListed);
        (0..exits.len()).map(move |turn| {
            exits[if is_reversed {
                exits.len() - 1 - turn
            } else {
                turn
            }]
        })
    }
}

impl Space for GraphSpace {
    fn name(&self, place: Place) -> String {
        self.index(place)
            .map_or("?", |_| self.graph.name(place.node()))
            .to_owned()
    }

    fn start(&self) -> Place {
        self.start.into()
    }

    fn ends(&self) -> Vec<Place> {
        self.graph.ends().iter().copied().map(Place::from).collect()
    }

    fn is_end(&self, place: Place) -> bool {
        self.ends.contains(&place.node())
    }

    #[inline]
    fn h(&self, place: Place) -> Option<Cost> {
        let given = || {
            if self.rules.heuristic == Heuristic::Zero {
                Default::default()
            } else {
                self.graph.h(place.node())
            }
        };
        self.rules.method().uses_h().then(|| given().into())
    }

    fn obstacle(&self, place: Place) -> Option<Obstacle> {
        self.index(place).is_none().then_some(Obstacle::Outside)
    }

    fn edges(&self, from: &Entry) -> Vec<Edge> {
        let edge = |(turn, exit): (u32, Exit)| Edge {
            direction: None,
            turn,
            leads_to: Ok((exit.to.into(), exit.cost.into())),
        };
        (0..).zip(self.exits(from.place.node())).map(edge).collect()
    }

    fn cost(&self, from: Place, to: Place) -> Option<Cost> {
        self.index(from)?;
        self.graph.cost(from.node(), to.node()).map(Cost::from)
    }

    fn approaches(&self, place: Place) -> Vec<Place> {
        self.graph
            .entrances(place.node())
            .iter()
            .map(|entrance| entrance.to.into())
            .collect()
    }

    fn outcome(&self, way: &[Place]) -> Outcome {
        let costs = way
            .windows(2)
            .filter_map(|pair| self.cost(pair[0], pair[1]));
        Outcome::Found {
            end: way.last().copied().unwrap_or(self.start()),
            way: Way::through(&self.graph, way.iter().map(|place| place.node())),
            cost: costs.fold(Cost::millionths(0), |sum, cost| sum + cost),
        }
    }

    #[inline]
    fn index(&self, place: Place) -> Option<usize> {
        place
            .as_node()
            .map(NodeId::index)
            .filter(|&index| index < self.size())
    }

    fn size(&self) -> usize {
        self.graph.node_count()
    }
}
