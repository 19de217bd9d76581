//! Which paths a search finds: by its rules, with other ties, or by the student's own order.

use crate::classroom::homework::conventions::{search_taking, variants};
use crate::classroom::homework::marking::{Marker, Strictness};
use crate::classroom::homework::orders::keys;
use crate::search::{ManualSearch, Measure, Outcome, Place, Reach, Run, Sides, Solver};

/// Whether `outcome` is this `path`, which begins with the start.
pub fn has_path(outcome: &Outcome, path: &[Place]) -> bool {
    match (outcome.way(), path.first()) {
        (Some(way), Some(&start)) => way.places(start).eq(path.iter().copied()),
        _ => false,
    }
}

/// The search from one start, as far as paths are concerned.
pub struct Finder<'p> {
    pub marker: Marker<'p>,
    pub start: usize,
    /// The student's own order of places.
    pub order: Option<Vec<Place>>,
}

impl Finder<'_> {
    /// What the search finds by its rules.
    pub fn outcome(&self) -> Outcome {
        let solver = &mut Solver::new(self.marker.problem, self.marker.rules);
        solver.solve(self.start).outcome
    }

    /// Whether the search ends in a way that passes `test`. Where ties are free, it settles them as
    /// the student's order does, or else by any fixed rule.
    pub fn finds(&self, test: impl Fn(&Outcome) -> bool) -> bool {
        let marker = self.marker;
        if marker.strictness == Strictness::Exact {
            return test(&self.outcome());
        }
        let Some(order) = self.right_order() else {
            return variants(marker.rules)
                .into_iter()
                .any(|rules| test(&Solver::new(marker.problem, rules).solve(self.start).outcome));
        };
        let passes = |run: Run| run.outcome().is_some_and(&test);
        keys::key(marker, self.start, order).is_ok_and(passes)
            || keys::other_keys(marker, self.start, order).any(passes)
    }

    /// The student's order, if there is one and it is right.
    pub fn right_order(&self) -> Option<&[Place]> {
        let order = self.order.as_deref()?;
        keys::is_right(self.marker, self.start, order).then_some(order)
    }

    /// What the student's order finds, if that order is wrong. One that stops before it takes an end
    /// finds the path to an end that it has reached.
    pub fn outcome_of_wrong_order(&self) -> Option<Outcome> {
        let order = self.order.as_deref()?;
        if self.right_order().is_some() {
            return None;
        }
        let mut search = search_taking(self.marker, self.start, order);
        let run = search.run();
        let mut ends = Vec::new();
        match run.space().as_finite() {
            Some(space) => ends = space.ends(),
            None => run.for_each_waiting(run.steps(), |place| {
                if run.space().is_end(place) {
                    ends.push(place);
                }
            }),
        }
        for end in ends {
            search.take(end);
        }
        search.run().outcome().cloned()
    }

    /// Whether ties are free, and some way of settling them gives `path`.
    pub fn can_find(&self, path: &[Place], is_cheapest: bool) -> bool {
        if self.marker.strictness == Strictness::Exact {
            return false;
        }
        is_cheapest && self.can_find_any_cheapest(path) || self.finds_by_favouring(path)
    }

    /// Whether the search ties all cheapest paths in a way that a list of places cannot settle: between
    /// copies of one place, or between jumps.
    fn can_find_any_cheapest(&self, path: &[Place]) -> bool {
        let rules = self.marker.rules;
        let method = rules.method();
        let ranks_by_cost = matches!(method.ranked_by(), Some(Measure::G | Measure::F));
        let has_hidden_ties = rules.repeat().keeps_copies() || method.reach == Reach::JumpPoints;
        if !ranks_by_cost || !has_hidden_ties {
            return false;
        }
        let search = ManualSearch::new(self.marker.problem, self.start, rules);
        search.run().space().outcome(path).cost() == self.outcome().cost()
    }

    /// Whether the search finds `path` if every tie goes to the path's next place.
    fn finds_by_favouring(&self, path: &[Place]) -> bool {
        let rules = self.marker.rules;
        let mut search = ManualSearch::new(self.marker.problem, self.start, rules);
        let mut ahead = path;
        while let Some(next) = search.next_place() {
            // Each round of an iterative search begins the path again.
            let run = search.run();
            if run
                .next_entry(run.steps())
                .is_some_and(|entry| entry.parent.is_none())
                && Some(&next) == path.first()
            {
                ahead = path;
            }
            let mut place = next;
            if let [first, rest @ ..] = ahead
                && search.allows(*first)
            {
                place = *first;
                ahead = rest;
            } else if let [rest @ .., last] = ahead
                && rules.method().sides == Sides::Both
                && search.allows(*last)
            {
                place = *last;
                ahead = rest;
            }
            search.take(place);
        }
        let outcome = search.run().outcome();
        outcome.is_some_and(|outcome| has_path(outcome, path))
    }
}
