//! A search as every reader sees it, whichever engine made it.

mod making;
mod recorded;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

pub use making::{Chunk, Follower, Recorder, Runner};

use super::audit::{Accuracy, CostsLeft};
use super::choices::Weight;
use super::cost::Cost;
use super::entry::{Entry, Side};
use super::fast::log::Tagged;
use super::fast::recording::Recording;
use super::outcome::Outcome;
use super::plain::{Round, Trace};
use super::problem::{Problem, Terminus};
use super::rules::Rules;
use super::space::{AnySpace, Obstacle, Place, Space};
use super::step::Step;
use super::way::Way;
use crate::model::maze::{Path, Position};

/// A finished or growing search, readable at any step in either direction.
///
/// Step 0 is the first frontier, and "after" a step past the last means after the last.
#[derive(Debug)]
pub struct Run {
    problem: Problem,
    start: usize,
    rules: Rules,
    space: AnySpace,
    log: Log,
    costs_left: OnceLock<CostsLeft>,
}

#[derive(Debug)]
enum Log {
    Fast(Box<Recording>),
    Plain(Box<Trace>),
}

/// What a search knows of a place after some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Blocked(Obstacle),
    Unreached,
    Waiting(Entry),
    Taken { step: u32 },
}

/// What is searched, and how.
impl Run {
    pub fn space(&self) -> &dyn Space {
        &*self.space
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn start(&self) -> Terminus<'_> {
        self.problem.start(self.start)
    }

    /// The start's place among those of its problem.
    pub fn start_index(&self) -> usize {
        self.start
    }
}

/// The steps.
impl Run {
    /// How many are known so far.
    pub fn steps(&self) -> u32 {
        match &self.log {
            Log::Fast(recording) => recording.steps(),
            Log::Plain(trace) => trace.steps(),
        }
    }

    /// All of them, unless a student's list takes a place that is not waiting. From there on its steps are bare:
    /// each has the place taken, and nothing else.
    pub fn possible_steps(&self) -> u32 {
        match &self.log {
            Log::Fast(recording) => recording.steps(),
            Log::Plain(trace) => trace.possible_steps(),
        }
    }

    /// Whether it has all the steps that it will ever have. A list may do so and have no outcome.
    pub fn is_complete(&self) -> bool {
        match &self.log {
            Log::Fast(recording) => recording.outcome().is_some(),
            Log::Plain(trace) => trace.is_complete,
        }
    }

    /// Whether a run guided by a list left it with some ways of settling ties untried, as there were too many.
    pub fn is_in_doubt(&self) -> bool {
        self.trace().is_some_and(|trace| trace.is_in_doubt)
    }

    /// The place that `step` took, counting from 1.
    #[inline]
    pub fn taken(&self, step: u32) -> Option<Place> {
        match &self.log {
            Log::Fast(recording) => recording.taken(step).map(Place::from),
            Log::Plain(trace) => trace.taken(step),
        }
    }

    /// Every place taken, in order.
    pub fn order(&self) -> impl Iterator<Item = Place> {
        (1..).map_while(|step| self.taken(step))
    }

    /// The step with this number in full, unless it is bare or there is none.
    pub fn step(&self, number: u32) -> Option<Step> {
        match &self.log {
            Log::Fast(recording) => recording
                .step(number)
                .map(|step| recorded::step(&step, self.rules())),
            Log::Plain(trace) => trace.step(&*self.space, number),
        }
    }

    fn trace(&self) -> Option<&Trace> {
        if let Log::Plain(trace) = &self.log {
            Some(trace)
        } else {
            None
        }
    }

    /// The round that `step` belongs to, if the search goes in rounds.
    pub fn round(&self, step: u32) -> Option<Round> {
        self.trace()?.rounds.at(step)
    }

    /// How many steps came before that round.
    pub fn before_round(&self, step: u32) -> u32 {
        self.round(step).map_or(0, |round| round.first_step - 1)
    }

    /// The places that that round has cut off by `step`.
    pub fn cut_off(&self, step: u32) -> impl Iterator<Item = Place> {
        self.trace()
            .into_iter()
            .flat_map(move |trace| trace.rounds.cuts(step))
    }

    /// How many ways to them it has cut off.
    pub fn cut_count(&self, step: u32) -> usize {
        self.trace().map_or(0, |trace| trace.rounds.cut_count(step))
    }

    /// The number of `entry` that its round's limit applies to.
    pub fn bounded_value(&self, entry: &Entry) -> Cost {
        self.trace()
            .map_or_else(|| entry.key(), |trace| trace.bounded_value(entry))
    }

    /// How many different places it has taken.
    pub fn places_taken(&self) -> usize {
        let is_taken = |&place: &Place| self.taken_at(place).is_some();
        self.trace().map_or(self.steps() as usize, |trace| {
            trace.places.reached().filter(is_taken).count()
        })
    }

    /// The first step after `step` that gives a place in the frontier a new parent.
    pub fn next_revisit(&self, step: u32) -> Option<u32> {
        let revisits = match &self.log {
            Log::Fast(recording) => recording.revisits(),
            Log::Plain(trace) => &trace.revisits,
        };
        revisits
            .get(revisits.partition_point(|&revisit| revisit <= step))
            .copied()
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        match &self.log {
            Log::Fast(recording) => recording.outcome(),
            Log::Plain(trace) => trace.outcome.as_ref(),
        }
    }

    /// The outcome, if `step` is the one that ended the search.
    pub fn outcome_at(&self, step: u32) -> Option<&Outcome> {
        self.outcome()
            .filter(|_| step.min(self.steps()) == self.possible_steps())
    }

    pub fn way(&self) -> Option<&Way> {
        self.outcome()?.way()
    }

    /// The moves of its way through a maze.
    pub fn path(&self) -> Option<&Path> {
        self.outcome()?.path()
    }
}

/// The frontier.
impl Run {
    /// Its first `limit` entries after `step` in the order in which they would come up, spent copies among them.
    pub fn frontier(&self, step: u32, limit: usize) -> Vec<Entry> {
        let rules = self.rules();
        match &self.log {
            Log::Fast(recording) => recording
                .frontier(step, limit)
                .iter()
                .map(|node| recorded::entry(node, rules))
                .collect(),
            Log::Plain(trace) => trace.frontier(&*self.space, step.min(self.steps()), limit),
        }
    }

    /// Whether the entries of `place` are copies that will be thrown away, as it has been taken by `step`.
    pub fn is_spent(&self, place: Place, step: u32) -> bool {
        self.trace()
            .is_some_and(|trace| trace.is_spent(&*self.space, place, step))
    }

    /// The entry that `step` took out of the frontier when it gave `place` a new one.
    pub fn replaced(&self, place: Place, step: u32) -> Option<Entry> {
        let before = step
            .checked_sub(1)
            .filter(|_| !self.rules().repeat().keeps_copies())?;
        self.is_waiting(place, before)
            .then(|| self.entry(place, before))?
    }

    /// As [`Self::frontier`] in the middle of `step`, before it has added or changed the `pending` places.
    pub fn frontier_during(&self, step: u32, pending: &[Place], limit: usize) -> Vec<Entry> {
        let mut entries = self.frontier(step, limit.saturating_add(pending.len()));
        if !pending.is_empty() {
            entries.retain(|entry| entry.since < step || !pending.contains(&entry.place));
            entries.extend(
                pending
                    .iter()
                    .filter_map(|&place| self.replaced(place, step)),
            );
            entries.sort_by(|a, b| match self.trace() {
                Some(trace) => trace.compare_entries(a, b),
                None => a.compare(b, self.rules(), || std::cmp::Ordering::Equal),
            });
        }
        entries.truncate(limit);
        entries
    }

    /// Its first entry after `step` that is not spent. That is what the next step takes, unless a student chose otherwise.
    pub fn due(&self, step: u32) -> Option<Entry> {
        match &self.log {
            // Where the next step is known, that saves ranking them all.
            Log::Fast(_) => match self.taken(step.saturating_add(1)) {
                Some(next) => self.entry(next, step),
                None => self.frontier(step, 1).pop(),
            },
            Log::Plain(trace) => trace.due(&*self.space, step.min(self.steps())),
        }
    }

    pub fn frontier_len(&self, step: u32) -> usize {
        match &self.log {
            Log::Fast(recording) => recording.frontier_len(step),
            Log::Plain(trace) => trace.frontier_len(step.min(self.steps())),
        }
    }

    /// The most entries that it has held.
    pub fn peak_frontier(&self) -> usize {
        match &self.log {
            Log::Fast(recording) => recording.peak_frontier(),
            Log::Plain(trace) => (0..=trace.possible_steps())
                .map(|step| trace.frontier_len(step))
                .max()
                .unwrap_or(0),
        }
    }

    /// Visits its places after `step` in no set order, some perhaps twice.
    #[inline]
    pub fn each_waiting(&self, step: u32, visit: impl FnMut(Place)) {
        match &self.log {
            Log::Fast(recording) => recording.waiting(step).map(Place::from).for_each(visit),
            Log::Plain(trace) => trace.each_waiting(&*self.space, step.min(self.steps()), visit),
        }
    }
}

/// One place.
impl Run {
    /// The entry that stands for `place` after `step`, waiting or taken. Of several, it is the one just taken,
    /// the copy that wins, or else the latest.
    pub fn entry(&self, place: impl Into<Place>, step: u32) -> Option<Entry> {
        let place = place.into();
        match &self.log {
            Log::Fast(recording) => recording
                .node(place.cell(), step)
                .map(|node| recorded::entry(&node, self.rules())),
            Log::Plain(trace) => trace.entry(&*self.space, place, step),
        }
    }

    /// How w·h at `place` stands to the true cost left, if there is an h and a way to an end.
    /// The first call searches the whole space.
    pub fn accuracy(&self, place: Place) -> Option<Accuracy> {
        let h = self
            .space
            .h(place)?
            .weighted(if self.rules.method().uses_f() {
                self.rules.weight
            } else {
                Weight::ONE
            });
        let left = self
            .costs_left
            .get_or_init(|| CostsLeft::in_space(&self.space))
            .at(&*self.space, place)?;
        Some(Accuracy::of(self.rules, h, left))
    }

    /// The first `limit` entries made for `place`, in order.
    pub fn history(&self, place: Place, limit: usize) -> Vec<Entry> {
        if let Some(trace) = self.trace() {
            return trace.history(&*self.space, place).take(limit).collect();
        }
        let earlier = |entry: &Entry| self.entry(place, entry.since.checked_sub(1)?);
        let history: Vec<Entry> =
            std::iter::successors(self.entry(place, u32::MAX), earlier).collect();
        history.into_iter().rev().take(limit).collect()
    }

    /// The step at which `entry` left the frontier, if it has: by being taken, replaced or thrown away.
    pub fn departure(&self, entry: &Entry) -> Option<u32> {
        if let Some(trace) = self.trace() {
            return trace.departure(&*self.space, entry);
        }
        let later = self
            .history(entry.place, usize::MAX)
            .into_iter()
            .find(|later| later.since > entry.since);
        later
            .map(|later| later.since)
            .or_else(|| self.taken_at(entry.place))
    }

    /// The steps that took `place`, up to `step`.
    pub fn takings(&self, place: impl Into<Place>, step: u32) -> Cow<'_, [u32]> {
        match self.trace() {
            Some(trace) => trace
                .places
                .takings(&*self.space, place.into(), step)
                .into(),
            None => self
                .taken_by(place, step)
                .iter()
                .map(|&(step, _)| step)
                .collect(),
        }
    }

    /// The first step that took `place`, if any has so far.
    pub fn taken_at(&self, place: impl Into<Place>) -> Option<u32> {
        self.takings(place, u32::MAX).first().copied()
    }

    /// The step and the side that last took `place` by `step`, within that step's round.
    #[inline]
    pub fn taken_by(&self, place: impl Into<Place>, step: u32) -> Option<(u32, Side)> {
        let place = place.into();
        match &self.log {
            Log::Fast(recording) => recording.taken_by(self.space.index(place)?, step),
            Log::Plain(trace) => {
                let step = step.min(self.steps());
                let is_in_round = |&last: &u32| {
                    trace
                        .rounds
                        .at(step)
                        .is_none_or(|round| round.first_step <= last)
                };
                let last = trace
                    .places
                    .takings(&*self.space, place, step)
                    .last()
                    .copied()
                    .filter(is_in_round)?;
                Some((
                    last,
                    trace
                        .entry_taken(&*self.space, last)
                        .map_or(Side::Start, |entry| entry.side),
                ))
            }
        }
    }

    /// Whether `place` is in the frontier after `step`.
    #[inline]
    pub fn is_waiting(&self, place: impl Into<Place>, step: u32) -> bool {
        let place = place.into();
        match &self.log {
            Log::Fast(recording) => self
                .space
                .index(place)
                .is_some_and(|cell| recording.is_waiting(cell, step)),
            Log::Plain(trace) => trace.holds(&*self.space, place, step.min(self.steps())),
        }
    }

    pub fn standing(&self, place: Place, step: u32) -> Standing {
        if let Some(obstacle) = self.space.obstacle(place) {
            return Standing::Blocked(obstacle);
        }
        let waiting = match self.trace() {
            Some(trace) => trace.first_of(&*self.space, place, step.min(self.steps())),
            None => self
                .is_waiting(place, step)
                .then(|| self.entry(place, step))
                .flatten(),
        };
        let taken = || {
            self.taken_by(place, step)
                .map(|(step, _)| Standing::Taken { step })
        };
        waiting
            .map(Standing::Waiting)
            .or_else(taken)
            .unwrap_or(Standing::Unreached)
    }

    /// The entry that `step` took, and then each entry on the way to it.
    pub fn way_back(&self, step: u32) -> impl Iterator<Item = Entry> {
        let taken = self.taken(step).and_then(|place| self.entry(place, step));
        std::iter::successors(taken, |entry| self.entry(entry.parent?, entry.since))
    }

    /// Visits `place` and then each parent in turn, as they stood after `step`. Jump points are not adjacent.
    #[inline]
    pub fn each_ancestor(&self, place: Place, step: u32, visit: impl FnMut(Place)) {
        match &self.log {
            Log::Fast(recording) => recording
                .ancestry(place.cell(), step)
                .map(Place::from)
                .for_each(visit),
            Log::Plain(trace) => self
                .entry(place, step)
                .iter()
                .flat_map(|entry| trace.way(entry))
                .for_each(visit),
        }
    }
}

/// Quick ways through all the cells of a large maze, for its overview.
impl Run {
    /// For each of these cells of row `y`, the first step that took it, or 0.
    pub fn taken_in_row(&self, y: u32, columns: Range<u32>) -> impl Iterator<Item = u32> {
        let stamps = match &self.log {
            Log::Fast(recording) => recording.stamps(),
            Log::Plain(trace) => &trace.places.stamps,
        };
        let first = self
            .space
            .index(Position::new(columns.start, y).into())
            .unwrap_or(stamps.len());
        stamps[first..]
            .iter()
            .take(columns.len())
            .map(|&stamp| Tagged(stamp).number())
    }

    /// The cell that `step` took, if no earlier step had.
    #[inline]
    pub fn first_taken(&self, step: u32) -> Option<Position> {
        match &self.log {
            Log::Fast(recording) => recording.taken(step),
            Log::Plain(trace) => trace
                .taken(step)
                .filter(|&place| self.taken_at(place) == Some(step))
                .map(Place::cell),
        }
    }
}
