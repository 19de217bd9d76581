//! The path that a search found, in any kind of space.

use std::fmt;

use super::place::Place;
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::Path;

/// A path from a start to an end. It displays as `2R1D`, as `S → A → G`, or as a list of actions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Way {
    /// In a maze: runs of moves, which stay small on a path of millions of cells.
    Moves(Path),
    /// In a graph or a library user's space: each place in turn, from the start.
    Places(Vec<NamedPlace>),
    /// In a puzzle: each state in turn, from the start, and the actions between them.
    Actions {
        places: Vec<Place>,
        actions: ActionList,
    },
}

/// The moves of a path through a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ActionList {
    /// The moves of the blank, or of a tour through a maze.
    Directions(Path),
    /// The names of the rules' actions, which are safe to print.
    Names(Vec<String>),
}

/// A place with its name, so that a [`Way`] can be shown without its space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedPlace {
    pub place: Place,
    pub name: String,
}

impl Way {
    /// The path through these nodes of `graph`.
    pub fn through(graph: &Graph, nodes: impl IntoIterator<Item = NodeId>) -> Self {
        let named = |node: NodeId| NamedPlace {
            place: node.into(),
            name: graph.name(node).to_owned(),
        };
        Self::Places(nodes.into_iter().map(named).collect())
    }

    /// How many moves or edges the path has.
    pub fn moves(&self) -> usize {
        match self {
            Self::Moves(path) => path.len(),
            Self::Places(places) => places.len().saturating_sub(1),
            Self::Actions { places, .. } => places.len().saturating_sub(1),
        }
    }

    /// The path's moves, if they have directions.
    pub const fn path(&self) -> Option<&Path> {
        match self {
            Self::Moves(path)
            | Self::Actions {
                actions: ActionList::Directions(path),
                ..
            } => Some(path),
            Self::Places(_) | Self::Actions { .. } => None,
        }
    }

    /// Every place on the path, beginning with `start`.
    pub fn places(&self, start: Place) -> Box<dyn Iterator<Item = Place> + '_> {
        match (self, start.as_cell()) {
            (Self::Moves(path), Some(start)) => Box::new(path.cells(start).map(Place::from)),
            (Self::Moves(_), None) => Box::new(std::iter::empty()),
            (Self::Places(places), _) => Box::new(places.iter().map(|named| named.place)),
            (Self::Actions { places, .. }, _) => Box::new(places.iter().copied()),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(path) => path.fmt(f),
            Self::Actions { actions, .. } => match actions {
                ActionList::Directions(path) => path.fmt(f),
                ActionList::Names(names) => f.write_str(&names.join(", ")),
            },
            Self::Places(places) => {
                let names: Vec<&str> = places.iter().map(|named| named.name.as_str()).collect();
                f.write_str(&names.join(" → "))
            }
        }
    }
}
