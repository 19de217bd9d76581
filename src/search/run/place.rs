//! Questions to a run about one place: its entries, when it was taken, and the path to it.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use super::store::{History, Run};
use crate::model::maze::Position;
use crate::search::audit::Accuracy;
use crate::search::choices::Weight;
use crate::search::costs_to_goal::CostsToGoal;
use crate::search::entry::{Entry, Side};
use crate::search::fast::log::TaggedNumber;
use crate::search::place::Place;
use crate::search::step::LAST_STEP;
use crate::search::step::Obstacle;

/// What a search knows of a place after some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceStatus {
    /// No search can ever be there.
    Blocked(Obstacle),
    Unreached,
    /// The place is in the frontier, and this is its best entry.
    Waiting(Entry<Place>),
    Taken {
        step: u32,
    },
}

/// A place's entries.
impl<P> Run<P> {
    /// What the search knows of `place` after `step`.
    pub fn status(&self, place: Place, step: u32) -> PlaceStatus {
        if let Some(obstacle) = self.space.obstacle(place) {
            PlaceStatus::Blocked(obstacle)
        } else if let Some(entry) = self.waiting_entry(place, step) {
            PlaceStatus::Waiting(entry)
        } else if let Some((step, _)) = self.taken_by(place, step) {
            PlaceStatus::Taken { step }
        } else {
            PlaceStatus::Unreached
        }
    }

    fn waiting_entry(&self, place: Place, step: u32) -> Option<Entry<Place>> {
        match &self.history {
            History::Fast(recording) if recording.is_waiting(place, step) => {
                recording.entry(place, step)
            }
            History::Fast(_) => None,
            History::Plain(trace) => trace.best_waiting_entry(place, step.min(trace.steps())),
        }
    }

    /// Whether `place` is in the frontier after `step`.
    #[inline]
    pub fn is_waiting(&self, place: impl Into<Place>, step: u32) -> bool {
        match &self.history {
            History::Fast(recording) => recording.is_waiting(place.into(), step),
            History::Plain(trace) => trace.is_waiting(place.into(), step.min(trace.steps())),
        }
    }

    /// The entry that stands for `place` after `step`, whether it is waiting or taken. Of several,
    /// it is the one just taken, or the copy that wins, or else the latest.
    pub fn entry(&self, place: impl Into<Place>, step: u32) -> Option<Entry<Place>> {
        match &self.history {
            History::Fast(recording) => recording.entry(place.into(), step),
            History::Plain(trace) => trace.current_entry(place.into(), step),
        }
    }

    /// The first `limit` entries that were made for `place`, in order.
    pub fn entries_of(&self, place: Place, limit: usize) -> Vec<Entry<Place>> {
        match &self.history {
            History::Fast(recording) => {
                let replaced =
                    |entry: &Entry<Place>| recording.entry(place, entry.since.checked_sub(1)?);
                let mut entries: Vec<_> =
                    iter::successors(recording.entry(place, LAST_STEP), replaced).collect();
                entries.reverse();
                entries.truncate(limit);
                entries
            }
            History::Plain(trace) => trace.entries_of(place).take(limit).collect(),
        }
    }

    /// Whether any entries of `place` are stale after `step`: the place has been taken, so they
    /// will be thrown away when they come up.
    pub fn is_stale(&self, place: Place, step: u32) -> bool {
        self.trace()
            .is_some_and(|trace| trace.is_stale(place, step))
    }

    /// The entry that `step` removed from the frontier when it gave `place` a new one.
    pub fn replaced(&self, place: Place, step: u32) -> Option<Entry<Place>> {
        let before = step.checked_sub(1)?;
        if self.rules.repeat().keeps_copies() || !self.is_waiting(place, before) {
            return None;
        }
        self.entry(place, before)
    }

    /// The step that took, replaced or threw away `entry`, if any has.
    pub fn removal_step(&self, entry: &Entry<Place>) -> Option<u32> {
        if let Some(trace) = self.trace() {
            return trace.removal_step(entry);
        }
        let entries = self.entries_of(entry.at, usize::MAX);
        match entries.iter().find(|later| later.since > entry.since) {
            Some(replacement) => Some(replacement.since),
            None => self.taken_at(entry.at),
        }
    }

    /// How w·h at `place` compares with the true cost left, if there is an h and an end can be
    /// reached. The first call searches the whole space, which must be finite.
    pub fn accuracy(&self, place: Place) -> Option<Accuracy> {
        let weight = if self.rules.method().uses_f() {
            self.rules.weight
        } else {
            Weight::ONE
        };
        let h = self.space.h(place)?.weighted(weight);
        let space = self.space.as_finite()?;
        let costs = self.costs_to_goal.get_or_init(|| CostsToGoal::new(space));
        Some(Accuracy::of(self.rules, h, costs.at(space, place)?))
    }
}

/// When a place was taken.
impl<P> Run<P> {
    /// The steps that took `place`, up to `step`.
    pub fn steps_taking(&self, place: impl Into<Place>, step: u32) -> Cow<'_, [u32]> {
        match &self.history {
            History::Fast(recording) => match recording.taken_by(place.into(), step) {
                Some((step, _)) => Cow::Owned(vec![step]),
                None => Cow::Borrowed(&[]),
            },
            History::Plain(trace) => Cow::Borrowed(trace.steps_taking(place.into(), step)),
        }
    }

    /// The first step that took `place`, if any has so far.
    pub fn taken_at(&self, place: impl Into<Place>) -> Option<u32> {
        self.steps_taking(place, LAST_STEP).first().copied()
    }

    /// The step and the side that last took `place` by `step`, within that step's round.
    #[inline]
    pub fn taken_by(&self, place: impl Into<Place>, step: u32) -> Option<(u32, Side)> {
        match &self.history {
            History::Fast(recording) => recording.taken_by(place.into(), step),
            History::Plain(trace) => {
                let step = step.min(trace.steps());
                let last = *trace.steps_taking(place.into(), step).last()?;
                if last <= trace.rounds.steps_before_round(step) {
                    return None;
                }
                let side = trace
                    .entry_taken(last)
                    .map_or(Side::Start, |entry| entry.side);
                Some((last, side))
            }
        }
    }

    /// How many different places have been taken.
    pub fn places_taken(&self) -> usize {
        match &self.history {
            History::Fast(recording) => recording.steps() as usize,
            History::Plain(trace) => trace
                .places
                .reached()
                .filter(|&place| self.taken_at(place).is_some())
                .count(),
        }
    }

    /// For each of these cells of row `y`, the first step that took it, or 0. The overview of a
    /// large maze needs this to be quick.
    pub fn taken_in_row(&self, y: u32, columns: Range<u32>) -> impl Iterator<Item = u32> {
        let stamps = match &self.history {
            History::Fast(recording) => recording.stamps(),
            History::Plain(trace) => trace.places.first_taken(),
        };
        let first_cell = Position::new(columns.start, y);
        let first = self.space.index(first_cell.into()).unwrap_or(stamps.len());
        stamps[first..]
            .iter()
            .take(columns.len())
            .map(|&stamp| TaggedNumber(stamp).number())
    }

    /// The cell that `step` took, if no earlier step had taken it.
    #[inline]
    pub fn first_taken(&self, step: u32) -> Option<Position> {
        match &self.history {
            History::Fast(recording) => recording.taken(step),
            History::Plain(trace) => {
                let place = trace.taken(step)?;
                if self.taken_at(place) == Some(step) {
                    place.as_cell()
                } else {
                    None
                }
            }
        }
    }
}

/// The path to a place.
impl<P> Run<P> {
    /// The entry that `step` took, and then each entry before it on its path.
    pub fn path_back(&self, step: u32) -> impl Iterator<Item = Entry<Place>> {
        let taken = self.taken(step).and_then(|place| self.entry(place, step));
        iter::successors(taken, |entry| self.entry(entry.parent?, entry.since))
    }

    /// Visits `place` and then each parent in turn, as they stood after `step`. In a jump point
    /// search these are the jump points alone.
    #[inline]
    pub fn for_each_ancestor(&self, place: Place, step: u32, visit: impl FnMut(Place)) {
        match &self.history {
            History::Fast(recording) => recording.ancestry(place, step).for_each(visit),
            History::Plain(trace) => {
                if let Some(entry) = trace.current_entry(place, step) {
                    trace.path_back(&entry).for_each(visit);
                }
            }
        }
    }
}
