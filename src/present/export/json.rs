//! The JSON form of costs, places and paths, which several commands share. Users' scripts rely on
//! the fields, so none may be renamed or removed.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use crate::model::maze::Position;
use crate::search::{ActionList, Coordinates, Cost, Endpoint, Place, Problem, Way};

/// A cost, as an integer if it is whole, and otherwise rounded to six decimals.
#[derive(Clone, Copy)]
pub struct CostJson(pub Cost);

impl Serialize for CostJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cost = self.0;
        match cost.to_whole() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64((cost.to_f64() * 1e6).round() / 1e6),
        }
    }
}

/// A cell, as `x` and `y` whichever coordinates the user reads.
#[derive(Clone, Copy, Serialize)]
pub struct CellJson {
    x: u32,
    y: u32,
}

impl From<Position> for CellJson {
    fn from(Position { x, y }: Position) -> Self {
        Self { x, y }
    }
}

/// A place. A cell has `x` and `y`, a node or a state has a `label`, and a maze's start or end has all three.
#[derive(Clone, Serialize)]
pub struct LocationJson<'a> {
    #[serde(flatten)]
    cell: Option<CellJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<Cow<'a, str>>,
}

impl<'a> LocationJson<'a> {
    pub fn of(problem: &'a Problem, place: Place) -> Self {
        Self {
            cell: cell_of(problem, place).map(CellJson::from),
            label: stored_name(problem, place),
        }
    }
}

impl<'a> From<Endpoint<'a>> for LocationJson<'a> {
    fn from(terminus: Endpoint<'a>) -> Self {
        Self {
            cell: terminus.point().map(|point| point.at.into()),
            label: Some(terminus.label().into()),
        }
    }
}

/// The cell that `place` is, or at which a tour is in that state.
pub(super) fn cell_of(problem: &Problem, place: Place) -> Option<Position> {
    match problem.puzzle() {
        Some(puzzle) => Some(puzzle.tour_state(place)?.at),
        None => place.as_cell(),
    }
}

/// The name that `problem` holds for `place`. A cell has only its coordinates.
pub(super) fn stored_name(problem: &Problem, place: Place) -> Option<Cow<'_, str>> {
    match problem {
        Problem::Maze(_) => None,
        Problem::Graph(graph) => place.as_node().map(|node| graph.name(node).into()),
        Problem::Puzzle(puzzle) => puzzle.name(place, Coordinates::Xy).map(Cow::from),
    }
}

/// A path, as a string of moves that have directions, or a list of the names of nodes or actions.
pub struct PathJson<'a>(pub &'a Way);

impl Serialize for PathJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Way::Moves(path) => serializer.collect_str(path),
            Way::Places(places) => serializer.collect_seq(places.iter().map(|place| &place.name)),
            Way::Actions { actions, .. } => match actions {
                ActionList::Directions(path) => serializer.collect_str(path),
                ActionList::Names(names) => serializer.collect_seq(names),
            },
        }
    }
}
