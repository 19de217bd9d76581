//! Checking whether a heuristic is admissible and consistent, and finding the worst counterexample.
//!
//! Throughout, "h" means the heuristic times its weight, since that is what a search uses.

use std::cmp::Reverse;

use super::choices::{Heuristic, OptionError, SpaceKind, Weight};
use super::cost::Cost;
use super::costs_to_goal::CostsToGoal;
use super::place::Place;
use super::problem::Problem;
use super::rules::Rules;
use super::space::Space;
use crate::model::graph::{Graph, NodeId};

/// The most states of a puzzle that are listed for an audit.
const MAX_AUDITED_STATES: usize = 1_000_000;

/// What holds of a heuristic over a whole problem.
///
/// Of equally bad counterexamples, the one reported is the first in the order of places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeuristicAudit {
    /// The worst place, if h is not admissible.
    pub overestimate: Option<Overestimate>,
    /// The worst edge, if h is not consistent.
    pub inconsistency: Option<Inconsistency>,
    /// How many places were checked.
    pub places: usize,
    /// How many of those places have too high an h.
    pub overestimated: usize,
    /// How many of those places cannot reach an end, so that no h is too high for them.
    pub stranded: usize,
}

impl HeuristicAudit {
    /// As [`Self::try_of`], but a space that cannot be listed gives an audit of no places.
    pub fn of(problem: &Problem, rules: Rules) -> Self {
        Self::try_of(problem, rules).unwrap_or_default()
    }

    /// Checks every place and every edge. The algorithm of `rules` must use h.
    pub fn try_of(problem: &Problem, rules: Rules) -> Result<Self, OptionError> {
        let mut audit = Self::default();
        let space = problem.whole_space(rules, MAX_AUDITED_STATES)?;
        let space = &*space;
        let costs_to_goal = CostsToGoal::new(space);
        for place in space.places() {
            let h = weighted_h(space, rules, place);
            audit.places += 1;
            match costs_to_goal.at(space, place) {
                None => audit.stranded += 1,
                Some(left) => {
                    if let Some(found) = Overestimate::of(rules, place, h, left) {
                        audit.add_overestimate(found);
                    }
                }
            }
            space.for_each_predecessor(place, &mut |from, cost| {
                let h_before = weighted_h(space, rules, from);
                if let Some(found) = Inconsistency::of(rules, [from, place], [h_before, h], cost) {
                    audit.add_inconsistency(found);
                }
            });
        }
        Ok(audit)
    }

    /// Only the flaws that can make a search by `rules` miss the cheapest path. A heuristic whose
    /// name already tells whether it is safe is not checked.
    pub fn of_harmful_flaws(problem: &Problem, rules: Rules) -> Self {
        if !rules.needs_audit() {
            return Self::default();
        }
        let mut audit = Self::of(problem, rules);
        // A search that may take a place again can correct the g of a place taken too early.
        if rules.may_retake() {
            audit.inconsistency = None;
        }
        audit
    }

    /// Whether a search of `graph` by `rules` relies on no h, or on one that is consistent and 0 at
    /// every end, and therefore admissible too. Unlike an audit, this needs only one pass over the
    /// edges.
    pub fn is_surely_flawless(graph: &Graph, rules: Rules) -> bool {
        if !rules.needs_audit() {
            return true;
        }
        let graph = &rules.with_chosen_h(graph);
        let h = |node: NodeId| Cost::from(graph.h(node)).weighted(rules.weight);
        let is_consistent_from = |node: NodeId| {
            let h_here = h(node);
            let mut edges = graph.out_edges(node).iter();
            edges.all(|edge| h_here <= Cost::from(edge.cost) + h(edge.to))
        };
        let is_zero_at_ends = graph.ends().iter().all(|&end| h(end) == Cost::ZERO);
        is_zero_at_ends && graph.nodes().all(is_consistent_from)
    }

    fn add_overestimate(&mut self, found: Overestimate) {
        self.overestimated += 1;
        let badness = |flaw: Overestimate| (flaw.excess(), Reverse(flaw.at));
        if self
            .overestimate
            .is_none_or(|worst| badness(found) > badness(worst))
        {
            self.overestimate = Some(found);
        }
    }

    fn add_inconsistency(&mut self, found: Inconsistency) {
        let badness = |flaw: Inconsistency| (flaw.excess(), Reverse(flaw.places));
        if self
            .inconsistency
            .is_none_or(|worst| badness(found) > badness(worst))
        {
            self.inconsistency = Some(found);
        }
    }
}

/// A place whose h is more than the true cost left, which makes the heuristic inadmissible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overestimate {
    pub at: Place,
    pub h: Cost,
    /// The true cost from there to an end.
    pub true_cost: Cost,
}

impl Overestimate {
    /// The overestimate at one place, if h there is more than `true_cost`.
    pub fn at(space: &dyn Space, rules: Rules, at: Place, true_cost: Cost) -> Option<Self> {
        Self::of(rules, at, weighted_h(space, rules, at), true_cost)
    }

    fn of(rules: Rules, at: Place, h: Cost, true_cost: Cost) -> Option<Self> {
        exceeds(rules, h, true_cost).then_some(Self { at, h, true_cost })
    }

    /// By how much h is too high.
    pub fn excess(self) -> Cost {
        self.h.saturating_sub(self.true_cost)
    }
}

/// An edge along which h falls by more than the edge costs, which makes the heuristic inconsistent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inconsistency {
    /// Where the edge begins and where it ends.
    pub places: [Place; 2],
    /// h at those two places.
    pub h: [Cost; 2],
    pub cost: Cost,
}

impl Inconsistency {
    /// The inconsistency on one edge, if there is one.
    pub fn on(space: &dyn Space, rules: Rules, places: [Place; 2], cost: Cost) -> Option<Self> {
        let h = places.map(|place| weighted_h(space, rules, place));
        Self::of(rules, places, h, cost)
    }

    fn of(rules: Rules, places: [Place; 2], h: [Cost; 2], cost: Cost) -> Option<Self> {
        let [h_before, h_after] = h;
        exceeds(rules, h_before, cost + h_after).then_some(Self { places, h, cost })
    }

    /// By how much h falls too fast.
    pub fn excess(self) -> Cost {
        let [h_before, h_after] = self.h;
        h_before.saturating_sub(self.cost + h_after)
    }
}

/// How h at one place compares with the true cost left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    /// h is this share of the true cost, from 0 to 1.
    Share(f64),
    TooHigh,
}

impl Accuracy {
    pub(super) fn of(rules: Rules, h: Cost, true_cost: Cost) -> Self {
        if exceeds(rules, h, true_cost) {
            Self::TooHigh
        } else if h >= true_cost {
            Self::Share(1.0)
        } else {
            Self::Share(h.to_f64() / true_cost.to_f64())
        }
    }
}

fn weighted_h(space: &dyn Space, rules: Rules, place: Place) -> Cost {
    space.h(place).unwrap_or_default().weighted(rules.weight)
}

/// Whether `h` is above `bound` by more than rounding can explain.
fn exceeds(rules: Rules, h: Cost, bound: Cost) -> bool {
    // These heuristics are rounded to a tick, and the weight multiplies that error.
    let is_rounded = matches!(rules.heuristic, Heuristic::Euclidean | Heuristic::Formula)
        || rules.space_kind == SpaceKind::States;
    let slack_ticks = if is_rounded {
        rules.weight.thousandths.div_ceil(Weight::ONE.thousandths)
    } else {
        0
    };
    h > bound + h.with_ticks(slack_ticks.into())
}
