//! The traits through which a search sees any space.

use std::cmp::Ordering;
use std::fmt::Debug;

use crate::model::maze::Direction;
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::outcome::{Outcome, RuleMistake};
use crate::search::place::Place;
use crate::search::step::Obstacle;
use crate::search::way::{NamedPlace, Way};

/// One move that a step tries.
#[derive(Clone, Copy, Debug)]
pub struct Successor {
    /// Only the moves of a maze, of sliding tiles and of a tour have a direction.
    pub direction: Option<Direction>,
    /// Where the move stands in the neighbour order.
    pub neighbour_index: u32,
    /// The place that the move reaches and what it costs, or what stops it.
    pub leads_to: Result<(Place, Cost), Obstacle>,
}

/// A search problem: a start, a goal test, successors with costs, a heuristic and names.
///
/// A space is made for one set of rules, which choose its moves, their order and its heuristic.
pub trait Space: Debug + Send + Sync {
    fn start(&self) -> Place;

    /// The goal test.
    fn is_end(&self, place: Place) -> bool;

    /// The moves that a step tries after taking `from`, in order.
    fn successors(&self, from: &Entry<Place>) -> Vec<Successor>;

    /// The estimate of the cost left, if the algorithm uses one.
    fn h(&self, place: Place) -> Option<Cost>;

    /// What people call `place`.
    fn name(&self, place: Place) -> String;

    /// A small number for `place`, so that facts about places can be kept in arrays. A place that
    /// is not in the space has none.
    fn index(&self, place: Place) -> Option<usize>;

    /// A bound on every index given so far. It grows in a space that numbers states as it meets them.
    fn size(&self) -> usize;

    /// What the one move from `from` to `to` costs, if there is such a move.
    fn cost(&self, from: Place, to: Place) -> Option<Cost>;

    /// What a puzzle calls the move from `from` to `to`, such as `fill a` or `left`.
    fn action(&self, _from: Place, _to: Place) -> Option<&str> {
        None
    }

    /// The order in which `--ties name` and `--ties path` put two places.
    fn compare(&self, first: Place, second: Place) -> Ordering {
        first.cmp(&second)
    }

    /// Why `place`, whose successors have been asked for, got none though it may have some.
    fn mistake_at(&self, _place: Place) -> Option<RuleMistake> {
        None
    }

    /// Whether the states met so far leave no room for a trace of this size to grow.
    fn has_filled_memory(&self, _trace_bytes: usize) -> bool {
        false
    }

    /// Why no search can ever be at `place`.
    fn obstacle(&self, place: Place) -> Option<Obstacle> {
        match self.index(place) {
            Some(_) => None,
            None => Some(Obstacle::Outside),
        }
    }

    /// The place that lies in `direction` from `place`. In a maze it may be a wall.
    fn beside(&self, _place: Place, _direction: Direction) -> Option<Place> {
        None
    }

    /// The outcome of a search that found `path`, which leads from the start to an end.
    fn outcome(&self, path: &[Place]) -> Outcome {
        let costs = path
            .windows(2)
            .filter_map(|pair| self.cost(pair[0], pair[1]));
        let named = |&place: &Place| NamedPlace {
            place,
            name: self.name(place),
        };
        Outcome::Found {
            end: path.last().copied().unwrap_or(self.start()),
            way: Way::Places(path.iter().map(named).collect()),
            cost: costs.fold(Cost::millionths(0), |sum, cost| sum + cost),
        }
    }

    /// The whole space, if it can be listed without searching it.
    fn as_finite(&self) -> Option<&dyn FiniteSpace> {
        None
    }
}

/// A space that can list its places and be walked backwards.
///
/// Bidirectional search needs that, and so does comparing a heuristic with the true costs.
pub trait FiniteSpace: Space {
    /// Every place that can be entered, in order.
    fn places(&self) -> Box<dyn Iterator<Item = Place> + '_>;

    /// The ends, in the order in which they were given.
    fn ends(&self) -> Vec<Place>;

    /// Visits each place from which one move leads to `to`, with that move's cost.
    fn for_each_predecessor(&self, to: Place, visit: &mut dyn FnMut(Place, Cost));

    /// The places from which one move leads to `to`.
    fn predecessors(&self, to: Place) -> Vec<Place> {
        let mut places = Vec::new();
        self.for_each_predecessor(to, &mut |from, _| places.push(from));
        places
    }
}
