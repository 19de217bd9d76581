//! What a file holds to be searched: a maze or a graph, with its starts and ends.

use std::sync::Arc;

use super::choices::OptionError;
use super::coordinates::CellNames;
use super::options::Options;
use super::place::Place;
use super::rules::Rules;
use super::space::{GraphSpace, MazeSpace, Space};
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Maze, Point};
use crate::support::text::printable;

/// A maze or a graph. Clones share their memory.
///
/// Code that treats the kinds differently matches on them all, so that the compiler finds it when
/// a kind is added. It never concludes that what is not a maze is a graph.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Maze(Maze),
    Graph(Graph),
}

impl Problem {
    /// The maze, if the problem can be drawn as cells.
    pub const fn maze(&self) -> Option<&Maze> {
        match self {
            Self::Maze(maze) => Some(maze),
            Self::Graph(_) => None,
        }
    }

    /// The graph, if the problem can be drawn as nodes.
    pub const fn graph(&self) -> Option<&Graph> {
        match self {
            Self::Graph(graph) => Some(graph),
            Self::Maze(_) => None,
        }
    }

    /// The space that a search by `rules` moves through, from the start with index `start`.
    pub(super) fn space(&self, start: usize, rules: Rules) -> Arc<dyn Space> {
        self.space_from(self.start(start).place(), rules)
    }

    /// As [`Self::space`], from any place.
    pub(super) fn space_from(&self, start: Place, rules: Rules) -> Arc<dyn Space> {
        match self {
            Self::Maze(maze) => Arc::new(MazeSpace::new(maze, start, rules)),
            Self::Graph(graph) => Arc::new(GraphSpace::new(graph, start, rules)),
        }
    }

    /// Fills in the defaults, or says why the options cannot run here.
    pub fn rules(&self, options: Options) -> Result<Rules, OptionError> {
        match self {
            Self::Maze(maze) => Rules::for_maze(options, maze),
            Self::Graph(graph) => Rules::for_graph(options, graph),
        }
    }

    /// As [`Self::rules`], but a graph with an h gets plain A* by default, however flawed the h.
    pub fn rules_trusting_h(&self, options: Options) -> Result<Rules, OptionError> {
        match self {
            Self::Maze(maze) => Rules::for_maze(options, maze),
            Self::Graph(graph) => Rules::for_graph_trusting_h(options, graph),
        }
    }

    /// The names of the problem's own heuristics, the default first, if it names any.
    pub fn heuristic_names(&self) -> Vec<&str> {
        match self {
            Self::Maze(_) => Vec::new(),
            Self::Graph(graph) => graph.h_names(),
        }
    }

    /// The word for the problem in a message: `maze` or `graph`.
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

    /// Whether `place` is one of the problem's cells or nodes.
    pub fn contains(&self, place: Place) -> bool {
        match self {
            Self::Maze(maze) => place.as_cell().is_some_and(|at| maze.grid().contains(at)),
            Self::Graph(graph) => place
                .as_node()
                .is_some_and(|node| node.index() < graph.node_count()),
        }
    }

    /// The start with this index.
    pub fn start(&self, index: usize) -> Endpoint<'_> {
        match self {
            Self::Maze(maze) => Endpoint::Cell(&maze.starts()[index]),
            Self::Graph(graph) => Endpoint::of_node(graph, graph.starts()[index]),
        }
    }

    pub fn starts(&self) -> impl DoubleEndedIterator<Item = Endpoint<'_>> + ExactSizeIterator {
        (0..self.start_count()).map(|index| self.start(index))
    }

    /// The ends, in the order in which they were given.
    pub fn ends(&self) -> Vec<Endpoint<'_>> {
        match self {
            Self::Maze(maze) => maze.ends().iter().map(Endpoint::Cell).collect(),
            Self::Graph(graph) => graph
                .ends()
                .iter()
                .map(|&end| Endpoint::of_node(graph, end))
                .collect(),
        }
    }

    /// The end that a search has reached at `place`.
    pub fn end_at(&self, place: Place) -> Option<Endpoint<'_>> {
        match self {
            Self::Maze(maze) => maze.end_at(place.as_cell()?).map(Endpoint::Cell),
            Self::Graph(graph) => {
                let end = graph.ends().iter().find(|&&end| place == end.into())?;
                Some(Endpoint::of_node(graph, *end))
            }
        }
    }
}

/// A start or an end, with its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint<'a> {
    Cell(&'a Point),
    Node(NodeId, &'a str),
}

impl<'a> Endpoint<'a> {
    fn of_node(graph: &'a Graph, node: NodeId) -> Self {
        Self::Node(node, graph.name(node))
    }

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

    /// The point as a sentence names it, such as `A at 3,4` or `Arad`. It is safe to print.
    pub fn written(self, names: CellNames) -> String {
        match self {
            Self::Cell(Point { at, label }) => {
                format!("{} at {}", printable(label), names.format(*at))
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
