//! The rounds of an iterative deepening search, and what each round cut off.

use std::collections::HashSet;

use crate::search::cost::Cost;
use crate::search::place::Place;

/// One depth-first pass of an iterative deepening search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The round's number, from 1.
    pub number: u32,
    pub first_step: u32,
    /// The most moves, or the highest f, that an entry of this round may have.
    pub limit: Cost,
}

/// How many entries had been cut off, in all rounds, by the end of a step.
#[derive(Clone, Copy, Debug)]
struct CutTotal {
    step: u32,
    total: usize,
}

/// The step at which a round first cut off an entry for a place.
#[derive(Clone, Copy, Debug)]
struct FirstCut {
    step: u32,
    place: Place,
}

/// The rounds so far. A search that does not deepen iteratively has none, but what its beam cuts
/// off is recorded here too.
#[derive(Clone, Debug, Default)]
pub struct Rounds {
    rounds: Vec<Round>,
    /// One item for each step that cut something off. An item for each cut could fill the memory,
    /// as a step in a dense graph may make thousands.
    cut_totals: Vec<CutTotal>,
    first_cuts: Vec<FirstCut>,
    /// The places that the latest round has cut off.
    cut_in_this_round: HashSet<Place>,
}

impl Rounds {
    /// Begins the next round.
    pub fn begin(&mut self, first_step: u32, limit: Cost) {
        let number = self.rounds.len() as u32 + 1;
        self.rounds.push(Round {
            number,
            first_step,
            limit,
        });
        self.cut_in_this_round.clear();
    }

    /// Records that `step` found an entry for `place` to be beyond the limit.
    pub fn cut_off(&mut self, step: u32, place: Place) {
        match self.cut_totals.last_mut() {
            Some(last) if last.step == step => last.total += 1,
            last => {
                let total = last.map_or(0, |last| last.total) + 1;
                self.cut_totals.push(CutTotal { step, total });
            }
        }
        if self.cut_in_this_round.insert(place) {
            self.first_cuts.push(FirstCut { step, place });
        }
    }

    /// The round that `step` belongs to. Step 0 is in the first.
    pub fn at(&self, step: u32) -> Option<Round> {
        let begun = self
            .rounds
            .partition_point(|round| round.first_step <= step.max(1));
        self.rounds[..begun].last().copied()
    }

    /// How many steps came before the round that `step` belongs to.
    pub fn steps_before_round(&self, step: u32) -> u32 {
        self.at(step).map_or(0, |round| round.first_step - 1)
    }

    /// The places that the round of `step` has cut off by then.
    pub fn places_cut(&self, step: u32) -> impl Iterator<Item = Place> {
        let count_by = |step| self.first_cuts.partition_point(|cut| cut.step <= step);
        let this_round = count_by(self.steps_before_round(step))..count_by(step);
        self.first_cuts[this_round].iter().map(|cut| cut.place)
    }

    /// How many entries the round of `step` has cut off by then.
    pub fn cut_count(&self, step: u32) -> usize {
        let total_by = |step| {
            let known = self.cut_totals.partition_point(|cuts| cuts.step <= step);
            self.cut_totals[..known].last().map_or(0, |cuts| cuts.total)
        };
        total_by(step) - total_by(self.steps_before_round(step))
    }
}
