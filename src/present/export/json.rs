//! The values that the JSON of several commands shares. Scripts rely on their fields.

use serde::{Serialize, Serializer};

use crate::model::maze::Position;
use crate::search::{Cost, Place, Problem, Terminus, Way};

/// A whole number where the cost is one, and otherwise rounded to six decimals.
#[derive(Clone, Copy)]
pub struct Number(pub Cost);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_whole() {
            Some(whole) => serializer.serialize_u64(whole),
            None => serializer.serialize_f64((self.0.to_f64() * 1e6).round() / 1e6),
        }
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Cell {
    x: u32,
    y: u32,
}

impl From<Position> for Cell {
    fn from(Position { x, y }: Position) -> Self {
        Self { x, y }
    }
}

/// A cell, a node or a point. A node has only a label.
#[derive(Clone, Copy, Serialize)]
pub struct Location<'a> {
    #[serde(flatten)]
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
}

impl<'a> Location<'a> {
    pub fn of(problem: &'a Problem, place: Place) -> Self {
        Self {
            cell: problem.maze().map(|_| place.cell().into()),
            label: problem.graph().map(|graph| graph.name(place.node())),
        }
    }
}

impl<'a> From<Terminus<'a>> for Location<'a> {
    fn from(point: Terminus<'a>) -> Self {
        let cell = if let Terminus::Cell(point) = point {
            Some(point.at.into())
        } else {
            None
        };
        Self {
            cell,
            label: Some(point.label()),
        }
    }
}

/// A string of moves, or a list of names.
pub struct Path<'a>(pub &'a Way);

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Way::Moves(path) => serializer.collect_str(path),
            Way::Nodes(nodes) => serializer.collect_seq(nodes.iter().map(|(_, name)| name)),
        }
    }
}
