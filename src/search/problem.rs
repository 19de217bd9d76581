//! What is searched: a maze or a graph, with its starts and ends.

use super::choices::{Coordinates, OptionError};
use super::options::Options;
use super::rules::Rules;
use super::space::Place;
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Maze, Point};
use crate::support::text::printable;

/// Clones share their memory.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Maze(Maze),
    Graph(Graph),
}

impl Problem {
    pub const fn maze(&self) -> Option<&Maze> {
        if let Self::Maze(maze) = self {
            Some(maze)
        } else {
            None
        }
    }

    pub const fn graph(&self) -> Option<&Graph> {
        if let Self::Graph(graph) = self {
            Some(graph)
        } else {
            None
        }
    }

    /// Fills in the defaults, or says why the options cannot run here.
    pub fn rules(&self, options: Options) -> Result<Rules, OptionError> {
        match self {
            Self::Maze(maze) => Rules::for_maze(options, maze),
            Self::Graph(graph) => Rules::for_graph(options, graph),
        }
    }

    /// `maze` or `graph`.
    pub const fn noun(&self) -> &'static str {
        match self {
            Self::Maze(_) => "maze",
            Self::Graph(_) => "graph",
        }
    }

    /// How many places a search could take.
    pub fn place_count(&self) -> u32 {
        match self {
            Self::Maze(maze) => maze.grid().open_count(),
            Self::Graph(graph) => graph.node_count() as u32,
        }
    }

    pub fn start_count(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.starts().len(),
            Self::Graph(graph) => graph.starts().len(),
        }
    }

    /// Whether `place` is one of its cells or nodes.
    pub fn contains(&self, place: Place) -> bool {
        match self {
            Self::Maze(maze) => maze.grid().contains(place.cell()),
            Self::Graph(graph) => {
                place == place.node().into() && place.node().index() < graph.node_count()
            }
        }
    }

    /// The start with this index.
    pub fn start(&self, index: usize) -> Terminus<'_> {
        match self {
            Self::Maze(maze) => Terminus::Cell(&maze.starts()[index]),
            Self::Graph(graph) => {
                Terminus::Node(graph.starts()[index], graph.name(graph.starts()[index]))
            }
        }
    }

    pub fn starts(&self) -> impl DoubleEndedIterator<Item = Terminus<'_>> + ExactSizeIterator {
        (0..self.start_count()).map(|index| self.start(index))
    }

    /// In the order in which they were given.
    pub fn ends(&self) -> Vec<Terminus<'_>> {
        match self {
            Self::Maze(maze) => maze.ends().iter().map(Terminus::Cell).collect(),
            Self::Graph(graph) => graph
                .ends()
                .iter()
                .map(|&end| Terminus::Node(end, graph.name(end)))
                .collect(),
        }
    }

    /// The end that a search has reached at `place`.
    pub fn end_at(&self, place: Place) -> Option<Terminus<'_>> {
        match self {
            Self::Maze(maze) => maze.end_at(place.cell()).map(Terminus::Cell),
            Self::Graph(graph) => graph
                .ends()
                .iter()
                .find(|&&end| place == end.into())
                .map(|&end| Terminus::Node(end, graph.name(end))),
        }
    }
}

/// A start or an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terminus<'a> {
    Cell(&'a Point),
    Node(NodeId, &'a str),
}

impl<'a> Terminus<'a> {
    pub fn place(self) -> Place {
        match self {
            Self::Cell(point) => point.at.into(),
            Self::Node(node, _) => node.into(),
        }
    }

    pub fn label(self) -> &'a str {
        match self {
            Self::Cell(point) => &point.label,
            Self::Node(_, name) => name,
        }
    }

    /// `A at 3,4` or `Arad`, safe to print.
    pub fn written(self, coordinates: Coordinates) -> String {
        match self {
            Self::Cell(Point { at, label }) => {
                format!("{} at {}", printable(label), coordinates.written(*at))
            }
            Self::Node(_, name) => name.into(),
        }
    }
}

impl From<Maze> for Problem {
    fn from(maze: Maze) -> Self {
        Self::Maze(maze)
    }
}

impl From<&Maze> for Problem {
    fn from(maze: &Maze) -> Self {
        Self::Maze(maze.clone())
    }
}

impl From<&Graph> for Problem {
    fn from(graph: &Graph) -> Self {
        Self::Graph(graph.clone())
    }
}

impl From<&Self> for Problem {
    fn from(problem: &Self) -> Self {
        problem.clone()
    }
}
