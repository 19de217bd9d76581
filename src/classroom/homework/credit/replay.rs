//! Replaying a wrong list as the search that the student made, so that one mistake does not cost every
//! later step.
//!
//! A place out of turn may mean several things. Each is tried, and the one that makes the most of the
//! rest of the list is kept.

use crate::classroom::homework::marking::{Marker, Strictness};
use crate::search::{ManualSearch, Place, Run};

/// Trying a repair replays the search. About this many steps may be replayed in all, and
/// [`BUDGET_PER_STEP`] more for each step of the key.
const BASE_BUDGET: usize = 50_000;
const BUDGET_PER_STEP: usize = 30;
/// Setting up a search for this many places costs about as much as one step.
const PLACES_PER_STEP: usize = 64;
/// A repair is judged by the list up to this many further mistakes.
const MAX_MISTAKES_AHEAD: usize = 3;

/// How a step of the replayed search came to be made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Right,
    LostTie,
    /// The student took another place, or wrote another in its stead.
    WrongChoice,
    /// The list leaves the step out, or stops before it.
    Omitted,
}

/// One step of the replayed search.
pub struct ReplayedStep {
    pub verdict: Verdict,
    /// Where the step's place is in the student's list, if it is there.
    pub row: Option<usize>,
}

/// A student's list as a whole search.
pub struct Replay {
    search: ManualSearch,
    pub steps: Vec<ReplayedStep>,
    /// How many places of the list are no step of the search.
    pub extra_places: usize,
}

impl Replay {
    /// Follows `list`, and then finishes the search by the rules.
    pub fn of(marker: Marker, start: usize, list: &[Place], key_length: usize) -> Self {
        let mut attempt = Attempt::new(marker, start, key_length);
        let mut budget = BASE_BUDGET + BUDGET_PER_STEP * key_length;
        // No search that went astray is longer than this. The rest is a loop, and to take it would
        // fill a tree search's frontier with copies, which makes every later step slower.
        let longest_search = 2 * key_length + 2 * marker.problem.place_count() as usize;
        for (row, &place) in list.iter().enumerate() {
            if attempt.take_in_turn(place, row) {
                continue;
            }
            if row > longest_search {
                attempt.repair(Repair::Extra, place, row);
                continue;
            }
            let run = attempt.replay.run();
            let trial_steps = key_length + run.steps() as usize;
            let setup = run.space().size() / PLACES_PER_STEP;
            budget = budget.saturating_sub(Repair::ALL.len() * trial_steps + setup);
            let repair = if budget > 0 {
                attempt.best_repair(place, &list[row + 1..])
            } else {
                Repair::Chosen
            };
            attempt.repair(repair, place, row);
        }
        while attempt.take_next(Verdict::Omitted) {}
        attempt.replay
    }

    pub fn run(&self) -> &Run {
        self.search.run()
    }
}

/// What a place out of turn may mean.
#[derive(Clone, Copy)]
enum Repair {
    /// The student took the place, and went on from there.
    Chosen,
    /// The places that come before it were left out.
    PassedOver,
    /// The place was written in the stead of the right one.
    Miswritten,
    /// The place is one too many.
    Extra,
}

impl Repair {
    /// Of equally good repairs, the last here wins.
    const ALL: [Self; 4] = [
        Self::Extra,
        Self::Miswritten,
        Self::PassedOver,
        Self::Chosen,
    ];
}

/// A replay in progress.
struct Attempt<'p> {
    marker: Marker<'p>,
    start: usize,
    key_length: usize,
    replay: Replay,
}

impl<'p> Attempt<'p> {
    fn new(marker: Marker<'p>, start: usize, key_length: usize) -> Self {
        Self {
            marker,
            start,
            key_length,
            replay: Replay {
                search: ManualSearch::new(marker.problem, start, marker.rules),
                steps: Vec::new(),
                extra_places: 0,
            },
        }
    }

    /// Takes `place` if it is in the frontier, and says whether it was.
    fn take(&mut self, place: Place, verdict: Verdict, row: Option<usize>) -> bool {
        let is_taken = self.replay.search.take(place).is_some();
        if is_taken {
            self.replay.steps.push(ReplayedStep { verdict, row });
        }
        is_taken
    }

    /// Takes `place` if that is right now.
    fn take_in_turn(&mut self, place: Place, row: usize) -> bool {
        let search = &self.replay.search;
        let is_right = match self.marker.strictness {
            Strictness::Exact => search.next_place() == Some(place),
            Strictness::AnyTies => search.allows(place),
        };
        is_right && self.take(place, Verdict::Right, Some(row))
    }

    /// Takes the place that the rules take, unless the search is over.
    fn take_next(&mut self, verdict: Verdict) -> bool {
        match self.replay.search.next_place() {
            Some(next) => self.take(next, verdict, None),
            None => false,
        }
    }

    /// Goes past `place`, which is out of turn, and says whether the repair fits.
    fn repair(&mut self, repair: Repair, place: Place, row: usize) -> bool {
        let fits = match repair {
            Repair::Chosen if self.replay.search.allows(place) => {
                self.take(place, Verdict::LostTie, Some(row))
            }
            Repair::Chosen => self.take(place, Verdict::WrongChoice, Some(row)),
            Repair::PassedOver => self.pass_over_until(place, row),
            Repair::Miswritten => self.take_next(Verdict::WrongChoice),
            Repair::Extra => {
                self.replay.extra_places += 1;
                true
            }
        };
        if !fits {
            self.replay.extra_places += 1;
        }
        fits
    }

    fn pass_over_until(&mut self, place: Place, row: usize) -> bool {
        for _ in 0..self.key_length {
            if !self.take_next(Verdict::Omitted) {
                return false;
            }
            if self.take_in_turn(place, row) {
                return true;
            }
        }
        false
    }

    /// The repair for `place` after which the most of `rest` is right.
    fn best_repair(&self, place: Place, rest: &[Place]) -> Repair {
        let right_after = |&repair: &Repair| {
            let mut trial = Self::new(self.marker, self.start, self.key_length);
            for taken in self.replay.run().order() {
                trial.replay.search.take(taken);
            }
            if trial.repair(repair, place, 0) {
                Some(trial.count_right(rest))
            } else {
                None
            }
        };
        let best = Repair::ALL.into_iter().max_by_key(right_after);
        best.unwrap_or(Repair::Chosen)
    }

    /// How many places of `list` are right before it goes wrong a few times.
    fn count_right(&mut self, list: &[Place]) -> usize {
        let mut right = 0;
        let mut mistakes = 0;
        for &place in list {
            if self.take_in_turn(place, 0) {
                right += 1;
            } else if mistakes == MAX_MISTAKES_AHEAD {
                break;
            } else {
                mistakes += 1;
                self.replay.search.take(place);
            }
        }
        right
    }
}
