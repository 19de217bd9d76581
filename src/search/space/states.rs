//! A space that is given by a successor function, with its states numbered as they are met.

use std::fmt::{self, Debug};
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use indexmap::{IndexMap, IndexSet};

use super::interface::{Space, Successor};
use crate::search::choices::{EdgeOrder, Heuristic};
use crate::search::cost::Cost;
use crate::search::entry::Entry;
use crate::search::place::Place;
use crate::search::rules::Rules;
use crate::support::text::sort_key;

/// A search gives up when it has met this many different states, at about 200 bytes each.
const MAX_STATES: usize = 2_000_000;

/// A search problem of your own, for [`Search::in_space`](crate::Search::in_space).
///
/// States are made only as the search meets them, so the space may be huge or endless. Each method
/// must always give the same answer for the same state: a recording stores little, and asks again
/// when you look back at a step.
pub trait StateSpace: Send + Sync + 'static {
    /// One state. Two states that are equal are the same place.
    type State: Clone + Eq + Hash + Debug + Send + Sync;

    /// The state in which the search begins.
    fn start(&self) -> Self::State;

    /// Whether reaching `state` solves the problem.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The states that are one move away, each with that move's cost, in the order in which to try
    /// them. A state that is listed twice keeps its first position and its least cost.
    fn successors(&self, state: &Self::State) -> Vec<(Self::State, Cost)>;

    /// An estimate of the cost from `state` to a goal, for A*, IDA* and greedy search. It is zero
    /// by default.
    fn heuristic(&self, _state: &Self::State) -> Cost {
        Cost::default()
    }

    /// What to call `state`, which `order=names` sorts by. It is the `Debug` form by default.
    fn name(&self, state: &Self::State) -> String {
        format!("{state:?}")
    }
}

/// Makes a [`Space`] of a [`StateSpace`], by giving each new state the next number.
pub struct NumberedSpace<P: StateSpace> {
    problem: P,
    rules: Rules,
    /// Every state met so far. A state's number is its index, and the start's is 0.
    ///
    /// A run shares its space with whoever reads it, and yet each step may meet new states.
    states: Mutex<IndexSet<P::State>>,
}

impl<P: StateSpace> NumberedSpace<P> {
    pub fn new(problem: P, rules: Rules) -> Self {
        let states = Mutex::new(IndexSet::from([problem.start()]));
        Self {
            problem,
            rules,
            states,
        }
    }

    /// The state that `place` stands for.
    pub fn state(&self, place: Place) -> Option<P::State> {
        let number = place.as_state()?;
        self.states().get_index(number as usize).cloned()
    }

    /// The place that stands for `state`, if the search has met it.
    pub fn place(&self, state: &P::State) -> Option<Place> {
        let number = self.states().get_index_of(state)?;
        Some(Place::of_state(number as u32))
    }

    fn states(&self) -> MutexGuard<'_, IndexSet<P::State>> {
        // A panic in the user's code leaves the numbers as they were, so they can still be read.
        self.states.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The distinct successors of `from` with their costs, in the neighbour order.
    fn moves_from(&self, from: Place) -> IndexMap<Place, Cost> {
        let Some(from) = self.state(from) else {
            return IndexMap::new();
        };
        let mut successors = self.problem.successors(&from);
        let listing = self.rules.order.edge_order().unwrap_or(EdgeOrder::Listed);
        if matches!(listing, EdgeOrder::Names | EdgeOrder::ReverseNames) {
            successors.sort_by_cached_key(|(state, _)| sort_key(&self.problem.name(state)));
        }

        let mut moves = IndexMap::with_capacity(successors.len());
        let mut states = self.states();
        for (state, cost) in successors {
            let (number, _) = states.insert_full(state);
            let cost = cost.in_millionths();
            let least = moves.entry(Place::of_state(number as u32)).or_insert(cost);
            *least = cost.min(*least);
        }
        if matches!(listing, EdgeOrder::ReverseListed | EdgeOrder::ReverseNames) {
            moves.reverse();
        }
        moves
    }
}

impl<P: StateSpace> Space for NumberedSpace<P> {
    fn start(&self) -> Place {
        Place::of_state(0)
    }

    fn is_end(&self, place: Place) -> bool {
        self.state(place)
            .is_some_and(|state| self.problem.is_goal(&state))
    }

    fn successors(&self, from: &Entry<Place>) -> Vec<Successor> {
        self.moves_from(from.at)
            .into_iter()
            .zip(0..)
            .map(|(place_and_cost, neighbour_index)| Successor {
                direction: None,
                neighbour_index,
                leads_to: Ok(place_and_cost),
            })
            .collect()
    }

    fn h(&self, place: Place) -> Option<Cost> {
        if !self.rules.method().uses_h() {
            return None;
        }
        if self.rules.heuristic == Heuristic::Zero {
            return Some(Cost::millionths(0));
        }
        Some(self.problem.heuristic(&self.state(place)?).in_millionths())
    }

    fn name(&self, place: Place) -> String {
        match self.state(place) {
            Some(state) => self.problem.name(&state),
            None => "?".to_owned(),
        }
    }

    fn index(&self, place: Place) -> Option<usize> {
        place.as_state().map(|number| number as usize)
    }

    fn size(&self) -> usize {
        self.states().len()
    }

    fn has_filled_memory(&self, _trace_bytes: usize) -> bool {
        self.size() >= MAX_STATES
    }

    fn cost(&self, from: Place, to: Place) -> Option<Cost> {
        self.moves_from(from).get(&to).copied()
    }
}

impl<P: StateSpace> Debug for NumberedSpace<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NumberedSpace")
            .field("states_met", &self.size())
            .finish_non_exhaustive()
    }
}
