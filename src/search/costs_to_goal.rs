//! The true cost from every place to its nearest end, which textbooks call h*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::Cost;
use super::place::Place;
use super::space::FiniteSpace;

/// Stands for a place from which no end can be reached. An `Option` would double the memory.
const UNREACHABLE: Cost = Cost::HIGHEST;

/// The true cost left from each place of one space, by the place's index.
#[derive(Debug)]
pub struct CostsToGoal(Vec<Cost>);

impl CostsToGoal {
    /// Runs Dijkstra's algorithm backwards from all the ends at once.
    pub fn new(space: &dyn FiniteSpace) -> Self {
        Self::towards(space, space.ends())
    }

    /// As [`Self::new`], with other `ends` than the space's own.
    pub fn towards(space: &dyn FiniteSpace, ends: Vec<Place>) -> Self {
        let mut costs = vec![UNREACHABLE; space.size()];
        let mut heap = BinaryHeap::new();
        for end in ends {
            if let Some(index) = space.index(end) {
                costs[index] = Cost::ZERO;
                heap.push(Reverse((Cost::ZERO, end)));
            }
        }
        while let Some(Reverse((cost_here, place))) = heap.pop() {
            let is_stale = space
                .index(place)
                .is_none_or(|index| costs[index] != cost_here);
            if is_stale {
                continue;
            }
            space.for_each_predecessor(place, &mut |from, move_cost| {
                let cost = cost_here + move_cost;
                if let Some(index) = space.index(from)
                    && cost.ticks() < costs[index].ticks()
                {
                    costs[index] = cost;
                    heap.push(Reverse((cost, from)));
                }
            });
        }
        Self(costs)
    }

    /// The cost left from `place`, unless no end can be reached from it.
    pub fn at(&self, space: &dyn FiniteSpace, place: Place) -> Option<Cost> {
        let cost = *self.0.get(space.index(place)?)?;
        (cost.ticks() != UNREACHABLE.ticks()).then_some(cost)
    }
}
