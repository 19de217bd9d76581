//! Translating between places and the states that a library user knows.

use std::fmt::Debug;

use crate::model::graph::Graph;
use crate::model::maze::Position;
use crate::search::place::Place;
use crate::search::space::{NumberedSpace, StateSpace};

/// Says which state of type `S` each place of one space stands for.
pub trait StateMap<S>: Debug + Send + Sync {
    fn state_of(&self, place: Place) -> Option<S>;

    fn place_of(&self, state: &S) -> Option<Place>;
}

/// A maze's states are the positions of its cells.
#[derive(Debug)]
pub struct CellPositions;

impl StateMap<Position> for CellPositions {
    fn state_of(&self, place: Place) -> Option<Position> {
        place.as_cell()
    }

    fn place_of(&self, at: &Position) -> Option<Place> {
        Some(Place::from(*at))
    }
}

/// A graph's states are the names of its nodes.
impl StateMap<String> for Graph {
    fn state_of(&self, place: Place) -> Option<String> {
        Some(self.name(place.as_node()?).to_owned())
    }

    fn place_of(&self, name: &String) -> Option<Place> {
        self.find(name).map(Place::from)
    }
}

impl<P: StateSpace> StateMap<P::State> for NumberedSpace<P> {
    fn state_of(&self, place: Place) -> Option<P::State> {
        self.state(place)
    }

    fn place_of(&self, state: &P::State) -> Option<Place> {
        self.place(state)
    }
}
