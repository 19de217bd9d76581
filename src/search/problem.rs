//! What a file holds to be searched: a maze, a graph or a puzzle, with its starts and ends.

use std::sync::Arc;

use super::choices::OptionError;
use super::coordinates::CellNames;
use super::options::Options;
use super::place::Place;
use super::puzzle::{LabelledState, Puzzle, PuzzleKind, Tour};
use super::rules::Rules;
use super::space::{FiniteSpace, GraphSpace, MazeSpace, PuzzleSpace, Space, WholePuzzle};
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Maze, Point};
use crate::support::text::printable;

/// A maze, a graph or a puzzle. Clones share their memory.
///
/// Code that treats the kinds differently matches on them all, so that the compiler finds it when
/// a kind is added. It never concludes that what is not a maze is a graph.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Maze(Maze),
    Graph(Graph),
    Puzzle(Puzzle),
}

impl Problem {
    /// The problem of visiting every end of `maze`, unless it has too many.
    pub fn tour_of(maze: Maze) -> Result<Self, OptionError> {
        let tour = Arc::new(Tour::new(maze)?);
        Ok(Self::Puzzle(Puzzle::new(PuzzleKind::Tour(tour))))
    }

    /// The maze, if the problem can be drawn as cells.
    pub const fn maze(&self) -> Option<&Maze> {
        match self {
            Self::Maze(maze) => Some(maze),
            Self::Graph(_) | Self::Puzzle(_) => None,
        }
    }

    /// The graph, if the problem can be drawn as nodes.
    pub const fn graph(&self) -> Option<&Graph> {
        match self {
            Self::Graph(graph) => Some(graph),
            Self::Maze(_) | Self::Puzzle(_) => None,
        }
    }

    /// The puzzle, if the problem's places are states.
    pub const fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle),
            Self::Maze(_) | Self::Graph(_) => None,
        }
    }

    /// The maze that a search walks through, whether its places are cells or the states of a tour.
    pub fn walked_maze(&self) -> Option<&Maze> {
        match self {
            Self::Maze(maze) => Some(maze),
            Self::Graph(_) => None,
            Self::Puzzle(puzzle) => puzzle.maze(),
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
            Self::Puzzle(puzzle) => Arc::new(PuzzleSpace::new(puzzle, start, rules)),
        }
    }

    /// The space with all its places listed. A puzzle is refused if it has more than `max_states`.
    pub fn whole_space(
        &self,
        rules: Rules,
        max_states: usize,
    ) -> Result<Box<dyn FiniteSpace>, OptionError> {
        let start = self.start(0).place();
        Ok(match self {
            Self::Maze(maze) => Box::new(MazeSpace::new(maze, start, rules)),
            Self::Graph(graph) => Box::new(GraphSpace::new(graph, start, rules)),
            Self::Puzzle(puzzle) => Box::new(WholePuzzle::new(puzzle, rules, max_states)?),
        })
    }

    /// Why there is no way out from `start`, if that can be told without a search.
    pub fn why_no_way_out(&self, start: Place, rules: Rules) -> Option<String> {
        self.puzzle()?.why_no_way_out(start, rules)
    }

    /// Fills in the defaults, or says why the options cannot run here.
    pub fn rules(&self, options: Options) -> Result<Rules, OptionError> {
        match self {
            Self::Maze(maze) => Rules::for_maze(options, maze),
            Self::Graph(graph) => Rules::for_graph(options, graph),
            Self::Puzzle(puzzle) => Rules::for_puzzle(options, puzzle),
        }
    }

    /// As [`Self::rules`], but a graph or a puzzle with an h gets plain A* by default, however flawed the h.
    pub fn rules_trusting_h(&self, options: Options) -> Result<Rules, OptionError> {
        match self {
            Self::Maze(maze) => Rules::for_maze(options, maze),
            Self::Graph(graph) => Rules::for_graph_trusting_h(options, graph),
            Self::Puzzle(puzzle) => Rules::for_puzzle_trusting_h(options, puzzle),
        }
    }

    /// The names of the problem's own heuristics, the default first, if it names any.
    pub fn heuristic_names(&self) -> Vec<&str> {
        match self {
            Self::Maze(_) => Vec::new(),
            Self::Graph(graph) => graph.h_names(),
            Self::Puzzle(puzzle) => puzzle.heuristic_names(),
        }
    }

    /// The word for the problem in a message, such as `maze` or `graph`.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Maze(_) => "maze",
            Self::Graph(_) => "graph",
            Self::Puzzle(puzzle) => puzzle.noun(),
        }
    }

    /// As [`Self::noun`], in one word that can name a file.
    pub const fn short_noun(&self) -> &'static str {
        match self {
            Self::Maze(_) => "maze",
            Self::Graph(_) => "graph",
            Self::Puzzle(_) => "puzzle",
        }
    }

    /// How many places a search could take.
    pub fn place_count(&self) -> u32 {
        match self {
            Self::Maze(maze) => maze.grid().open_count(),
            Self::Graph(graph) => graph.node_count() as u32,
            Self::Puzzle(puzzle) => puzzle.max_states_taken(),
        }
    }

    pub fn start_count(&self) -> usize {
        match self {
            Self::Maze(maze) => maze.starts().len(),
            Self::Graph(graph) => graph.starts().len(),
            Self::Puzzle(puzzle) => puzzle.starts().len(),
        }
    }

    /// Whether `place` is one of the problem's cells, nodes or states.
    pub fn contains(&self, place: Place) -> bool {
        match self {
            Self::Maze(maze) => place.as_cell().is_some_and(|at| maze.grid().contains(at)),
            Self::Graph(graph) => place
                .as_node()
                .is_some_and(|node| node.index() < graph.node_count()),
            Self::Puzzle(puzzle) => puzzle.contains(place),
        }
    }

    /// The start with this index.
    pub fn start(&self, index: usize) -> Endpoint<'_> {
        match self {
            Self::Maze(maze) => Endpoint::Cell(&maze.starts()[index]),
            Self::Graph(graph) => Endpoint::of_node(graph, graph.starts()[index]),
            Self::Puzzle(puzzle) => Endpoint::State {
                state: &puzzle.starts()[index],
                point: puzzle.maze().map(|maze| &maze.starts()[index]),
            },
        }
    }

    pub fn starts(&self) -> impl DoubleEndedIterator<Item = Endpoint<'_>> + ExactSizeIterator {
        (0..self.start_count()).map(|index| self.start(index))
    }

    /// The ends, in the order in which they were given. Those of a tour are cells and not states,
    /// and a puzzle by rules lists none.
    pub fn ends(&self) -> Vec<Endpoint<'_>> {
        match self {
            Self::Maze(maze) => maze.ends().iter().map(Endpoint::Cell).collect(),
            Self::Graph(graph) => graph
                .ends()
                .iter()
                .map(|&end| Endpoint::of_node(graph, end))
                .collect(),
            Self::Puzzle(puzzle) => match puzzle.maze() {
                Some(maze) => maze.ends().iter().map(Endpoint::Cell).collect(),
                None => Vec::from_iter(puzzle.goal().map(Endpoint::of_goal)),
            },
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
            Self::Puzzle(puzzle) => match puzzle.maze() {
                Some(maze) => maze
                    .end_at(puzzle.tour_state(place)?.at)
                    .map(Endpoint::Cell),
                None => {
                    let goal = puzzle.goal().filter(|goal| goal.place == place)?;
                    Some(Endpoint::of_goal(goal))
                }
            },
        }
    }
}

/// A start or an end, with its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint<'a> {
    Cell(&'a Point),
    Node(NodeId, &'a str),
    State {
        state: &'a LabelledState,
        /// The start of the maze, if this is a tour's.
        point: Option<&'a Point>,
    },
}

impl<'a> Endpoint<'a> {
    fn of_node(graph: &'a Graph, node: NodeId) -> Self {
        Self::Node(node, graph.name(node))
    }

    const fn of_goal(state: &'a LabelledState) -> Self {
        Self::State { state, point: None }
    }

    /// The point of a maze that this is or begins at.
    pub const fn point(self) -> Option<&'a Point> {
        match self {
            Self::Cell(point) => Some(point),
            Self::Node(..) => None,
            Self::State { point, .. } => point,
        }
    }

    pub fn place(self) -> Place {
        match self {
            Self::Cell(point) => point.at.into(),
            Self::Node(node, _) => node.into(),
            Self::State { state, .. } => state.place,
        }
    }

    pub fn label(self) -> &'a str {
        match self {
            Self::Cell(point) => &point.label,
            Self::Node(_, name) => name,
            Self::State { state, .. } => &state.label,
        }
    }

    /// The point as a sentence names it, such as `A at 3,4` or `Arad`. It is safe to print.
    pub fn written(self, names: CellNames) -> String {
        match self.point() {
            Some(Point { at, label }) => format!("{} at {}", printable(label), names.format(*at)),
            None => self.label().into(),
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
