//! The path that a search found, in any kind of space.

use std::fmt;

use super::place::Place;
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::Path;

/// A path from a start to an end. It displays as `2R1D` or as `S → A → G`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Way {
    /// In a maze: runs of moves, which stay small on a path of millions of cells.
    Moves(Path),
    /// In any other space: each place in turn, from the start.
    Places(Vec<NamedPlace>),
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
        }
    }

    /// The path's moves, if it leads through a maze.
    pub const fn path(&self) -> Option<&Path> {
        match self {
            Self::Moves(path) => Some(path),
            Self::Places(_) => None,
        }
    }

    /// Every place on the path, beginning with `start`.
    pub fn places(&self, start: Place) -> Box<dyn Iterator<Item = Place> + '_> {
        match (self, start.as_cell()) {
            (Self::Moves(path), Some(start)) => Box::new(path.cells(start).map(Place::from)),
            (Self::Moves(_), None) => Box::new(std::iter::empty()),
            (Self::Places(places), _) => Box::new(places.iter().map(|named| named.place)),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(path) => path.fmt(f),
            Self::Places(places) => {
                let names: Vec<&str> = places.iter().map(|named| named.name.as_str()).collect();
                f.write_str(&names.join(" → "))
            }
        }
    }
}
