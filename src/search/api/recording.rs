//! Looking back through the steps of a search.

use std::sync::Arc;

use super::state_map::StateMap;
use crate::model::maze::{Path, Position};
use crate::search::choices::OptionError;
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::run::Run;
use crate::search::step::Step;

/// A finished or growing search, readable at any step in either direction.
/// A [`Search`](crate::Search) makes one.
///
/// Step 0 is the first frontier, and a step past the last one recorded means the last.
#[derive(Debug)]
pub struct Recording<S = Position> {
    pub(super) run: Run<Arc<dyn StateMap<S>>>,
}

impl<S> Recording<S> {
    /// How many steps have been recorded.
    pub fn steps(&self) -> u32 {
        self.run.steps()
    }

    /// The step with this number, counting from 1, if it has been recorded.
    pub fn step(&self, number: u32) -> Option<Step<S>> {
        self.run
            .step(number)?
            .with_states(|place| self.state_of(place))
    }

    /// The first `limit` entries of the frontier after `step`, in the order in which they would
    /// come up.
    pub fn frontier(&self, step: u32, limit: usize) -> Vec<Entry<S>> {
        let entries = self.run.frontier(step, limit).into_iter();
        entries
            .filter_map(|entry| entry.with_states(|place| self.state_of(place)))
            .collect()
    }

    /// How many entries the frontier holds after `step`.
    pub fn frontier_len(&self, step: u32) -> usize {
        self.run.frontier_len(step)
    }

    /// The entry of `state` as it stood after `step`, if the search had reached it by then. Of
    /// several entries, it is the one just taken, or the copy that wins, or else the latest.
    pub fn entry(&self, state: S, step: u32) -> Option<Entry<S>> {
        let place = self.run.problem().place_of(&state)?;
        self.run
            .entry(place, step)?
            .with_states(|place| self.state_of(place))
    }

    /// Every state on the path found, from the start to the goal, once the search has found one.
    pub fn states_on_path(&self) -> Option<Vec<S>> {
        let places = self.run.way()?.places(self.run.space().start());
        places.map(|place| self.state_of(place)).collect()
    }

    /// The cost of the path found, once the search has found one.
    pub fn cost(&self) -> Option<Cost> {
        self.run.outcome()?.cost()
    }

    /// Why the search stopped at a limit such as `max-steps`, if it did. A finished search that has
    /// no path and did not give up has shown that there is none.
    pub fn gave_up(&self) -> Option<OptionError> {
        match *self.run.outcome()? {
            Outcome::GaveUp(limit) => Some(limit.into()),
            Outcome::Found { .. } | Outcome::NoWayOut => None,
        }
    }

    fn state_of(&self, place: Place) -> Option<S> {
        self.run.problem().state_of(place)
    }
}

impl Recording<Position> {
    /// The moves of the path found in a maze, once the search has found one.
    pub fn path(&self) -> Option<&Path> {
        self.run.path()
    }
}
