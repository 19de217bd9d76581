//! A way from a start to an end, through a maze or a graph.

use std::fmt;

use super::space::Place;
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::Path;

/// Displays as `2R1D` or `S → A → G`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Way {
    Moves(Path),
    /// From the start on, each with its name.
    Nodes(Vec<(NodeId, String)>),
}

impl Way {
    pub fn through(graph: &Graph, nodes: impl IntoIterator<Item = NodeId>) -> Self {
        Self::Nodes(
            nodes
                .into_iter()
                .map(|node| (node, graph.name(node).to_owned()))
                .collect(),
        )
    }

    /// How many moves or edges it has.
    pub fn moves(&self) -> usize {
        match self {
            Self::Moves(path) => path.len(),
            Self::Nodes(nodes) => nodes.len() - 1,
        }
    }

    /// Its moves, if it leads through a maze.
    pub const fn path(&self) -> Option<&Path> {
        if let Self::Moves(path) = self {
            Some(path)
        } else {
            None
        }
    }

    /// Every place on it, beginning with `start`.
    pub fn places(&self, start: Place) -> Box<dyn Iterator<Item = Place> + '_> {
        match self {
            Self::Moves(path) => Box::new(path.cells(start.cell()).map(Place::from)),
            Self::Nodes(nodes) => Box::new(nodes.iter().map(|&(node, _)| node.into())),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(path) => path.fmt(f),
            Self::Nodes(nodes) => f.write_str(
                &nodes
                    .iter()
                    .map(|(_, name)| &**name)
                    .collect::<Vec<_>>()
                    .join(" → "),
            ),
        }
    }
}
