//! Whether h is admissible and consistent on a maze or a graph, with the worst witness if it is not.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::choices::{Heuristic, Weight};
use super::cost::Cost;
use super::problem::Problem;
use super::rules::Rules;
use super::space::{AnySpace, Place, Space};

/// A place whose w·h is more than the true cost left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overestimate {
    pub at: Place,
    pub h: Cost,
    pub left: Cost,
}

/// An edge along which w·h falls by more than the edge costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inconsistency {
    pub places: [Place; 2],
    pub h: [Cost; 2],
    pub cost: Cost,
}

/// The facts about w·h over a whole problem. Of equally bad witnesses each is the first, by the order of places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Audit {
    pub overestimate: Option<Overestimate>,
    pub inconsistency: Option<Inconsistency>,
    pub places: usize,
    /// How many of them have too high an h.
    pub overestimated: usize,
    /// How many have no way to an end, so that no h is too high.
    pub stranded: usize,
}

impl Audit {
    /// `rules` must use h.
    pub fn of(problem: &Problem, rules: Rules) -> Self {
        let (space, mut audit) = (AnySpace::new(problem, 0, rules), Self::default());
        let costs_left = CostsLeft::in_space(&space);
        for at in space.places() {
            let (h, left) = (estimate(&*space, rules, at), costs_left.at(&*space, at));
            audit.places += 1;
            audit.stranded += usize::from(left.is_none());
            if let Some(found) = left.and_then(|left| Overestimate::of(rules, at, h, left)) {
                audit.overestimated += 1;
                keep_worse(&mut audit.overestimate, found, |found| {
                    (found.excess(), Reverse(found.at))
                });
            }
            space.each_entrance(at, |from, cost| {
                if let Some(found) =
                    Inconsistency::of(rules, [from, at], [estimate(&*space, rules, from), h], cost)
                {
                    keep_worse(&mut audit.inconsistency, found, |found| {
                        (found.excess(), Reverse(found.places))
                    });
                }
            });
        }
        audit
    }

    /// What can make a search by `rules` miss the best path, where the name of its heuristic does not tell.
    pub fn of_dangers(problem: &Problem, rules: Rules) -> Self {
        if !rules.needs_audit() {
            return Self::default();
        }
        let audit = Self::of(problem, rules);
        // A search that takes a place again can mend the g of one taken too early.
        Self {
            inconsistency: audit.inconsistency.filter(|_| !rules.may_retake()),
            ..audit
        }
    }
}

fn keep_worse<T: Copy, K: Ord>(worst: &mut Option<T>, found: T, badness: impl Fn(T) -> K) {
    if worst.is_none_or(|worst| badness(found) > badness(worst)) {
        *worst = Some(found);
    }
}

fn estimate(space: &dyn Space, rules: Rules, at: Place) -> Cost {
    space.h(at).unwrap_or_default().weighted(rules.weight)
}

/// Whether `h` is above `bound` by more than rounding can have put it there: a tick, times the weight.
fn exceeds(rules: Rules, h: Cost, bound: Cost) -> bool {
    let is_rounded = matches!(rules.heuristic, Heuristic::Euclidean | Heuristic::Formula);
    let slack = if is_rounded {
        rules.weight.thousandths.div_ceil(Weight::ONE.thousandths)
    } else {
        0
    };
    h > bound + h.with_ticks(slack.into())
}

impl Overestimate {
    pub fn at(space: &dyn Space, rules: Rules, at: Place, left: Cost) -> Option<Self> {
        Self::of(rules, at, estimate(space, rules, at), left)
    }

    fn of(rules: Rules, at: Place, h: Cost, left: Cost) -> Option<Self> {
        exceeds(rules, h, left).then_some(Self { at, h, left })
    }

    pub fn excess(self) -> Cost {
        self.h.saturating_sub(self.left)
    }
}

impl Inconsistency {
    pub fn on(space: &dyn Space, rules: Rules, places: [Place; 2], cost: Cost) -> Option<Self> {
        Self::of(
            rules,
            places,
            places.map(|at| estimate(space, rules, at)),
            cost,
        )
    }

    fn of(rules: Rules, places: [Place; 2], h: [Cost; 2], cost: Cost) -> Option<Self> {
        exceeds(rules, h[0], cost + h[1]).then_some(Self { places, h, cost })
    }

    pub fn excess(self) -> Cost {
        self.h[0].saturating_sub(self.cost + self.h[1])
    }
}

/// How an estimate stands to the true cost left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    /// It is this share of it, from 0 to 1.
    Share(f64),
    TooHigh,
}

impl Accuracy {
    pub(super) fn of(rules: Rules, h: Cost, left: Cost) -> Self {
        match exceeds(rules, h, left) {
            true => Self::TooHigh,
            false if h >= left => Self::Share(1.0),
            false => Self::Share(h.to_f64() / left.to_f64()),
        }
    }
}

/// The true cost from each place to an end, by one Dijkstra search backwards from them all.
#[derive(Debug)]
pub struct CostsLeft(Vec<Cost>);

impl CostsLeft {
    pub(super) fn in_space(space: &AnySpace) -> Self {
        let mut left = vec![Cost::HIGHEST; space.size()];
        let mut heap: BinaryHeap<_> = space
            .ends()
            .into_iter()
            .map(|end| Reverse((Cost::ZERO, end)))
            .collect();
        space
            .ends()
            .into_iter()
            .filter_map(|end| space.index(end))
            .for_each(|end| left[end] = Cost::ZERO);
        while let Some(Reverse((so_far, at))) = heap.pop() {
            if space.index(at).is_some_and(|index| left[index] == so_far) {
                space.each_entrance(at, |from, cost| {
                    let offered = so_far + cost;
                    if let Some(index) = space
                        .index(from)
                        .filter(|&index| offered.ticks() < left[index].ticks())
                    {
                        left[index] = offered;
                        heap.push(Reverse((offered, from)));
                    }
                });
            }
        }
        Self(left)
    }

    /// There is none for a place with no way to an end.
    pub fn at(&self, space: &dyn Space, place: Place) -> Option<Cost> {
        self.0
            .get(space.index(place)?)
            .copied()
            .filter(|left| left.ticks() != Cost::HIGHEST.ticks())
    }
}
