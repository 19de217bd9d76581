//! The rounds of an iterative search, and what each cut off.

use std::collections::HashSet;

use crate::search::cost::Cost;
use crate::search::space::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub first_step: u32,
    /// A number of moves, or an f.
    pub limit: Cost,
}

/// Empty for a search that does not go in rounds.
#[derive(Clone, Debug, Default)]
pub struct Rounds {
    rounds: Vec<Round>,
    /// The step of each neighbour that was beyond the limit.
    cuts: Vec<u32>,
    /// The first of those for each place in each round, and the places of the last round.
    first_cuts: Vec<(u32, Place)>,
    cut_places: HashSet<Place>,
}

impl Rounds {
    pub(super) fn begin(&mut self, first_step: u32, limit: Cost) {
        self.rounds.push(Round {
            number: self.rounds.len() as u32 + 1,
            first_step,
            limit,
        });
        self.cut_places.clear();
    }

    pub(super) fn cut_off(&mut self, step: u32, place: Place) {
        self.cuts.push(step);
        if self.cut_places.insert(place) {
            self.first_cuts.push((step, place));
        }
    }

    /// The round that `step` belongs to. Step 0 is in the first.
    pub fn at(&self, step: u32) -> Option<Round> {
        self.rounds[..self
            .rounds
            .partition_point(|round| round.first_step <= step.max(1))]
            .last()
            .copied()
    }

    /// The places that that round has cut off by `step`.
    pub fn cuts(&self, step: u32) -> impl Iterator<Item = Place> {
        self.of_round(&self.first_cuts, |&(cut_at, _)| cut_at, step)
            .iter()
            .map(|&(_, place)| place)
    }

    /// How many ways to them it has cut off.
    pub fn cut_count(&self, step: u32) -> usize {
        self.of_round(&self.cuts, |&cut_at| cut_at, step).len()
    }

    fn of_round<'a, T>(&self, cuts: &'a [T], step_of: impl Fn(&T) -> u32, step: u32) -> &'a [T] {
        let before = |step: u32| cuts.partition_point(|cut| step_of(cut) < step);
        &cuts[self.at(step).map_or(0, |round| before(round.first_step))
            ..before(step.saturating_add(1))]
    }
}
