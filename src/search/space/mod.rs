//! What a search moves through: places, the edges between them, and which are ends.

mod graph;
mod jump_points;
mod maze;

use std::ops::Deref;

pub use super::place::Place;
pub use graph::GraphSpace;
pub use maze::MazeSpace;

use super::cost::Cost;
use super::entry::Entry;
use super::outcome::Outcome;
use super::problem::Problem;
use super::rules::Rules;
use crate::model::maze::Direction;

/// Why a place cannot be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Outside,
    Wall,
    /// The cell is open, but the diagonal move to it would cut a wall's corner.
    Corner,
    /// A scan for a jump point met a wall first.
    DeadEnd,
}

/// A way on from a place: where it leads and what it costs, or what stops it.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// A graph has none.
    pub direction: Option<Direction>,
    /// Its place in the neighbour order.
    pub turn: u32,
    pub leads_to: Result<(Place, Cost), Obstacle>,
}

/// One search problem: a space with its start and its ends.
pub trait Space {
    fn name(&self, place: Place) -> String;

    fn start(&self) -> Place;

    /// In the order in which they were given.
    fn ends(&self) -> Vec<Place>;

    fn is_end(&self, place: Place) -> bool;

    /// The estimate of the cost left, if the algorithm uses one.
    fn h(&self, place: Place) -> Option<Cost>;

    /// Why no search can ever be at `place`.
    fn obstacle(&self, place: Place) -> Option<Obstacle>;

    /// The edges that a step looks along, in order. The ends' side pays for walking them the other way.
    fn edges(&self, from: &Entry) -> Vec<Edge>;

    /// The place that lies in `direction` from `place`, even if it cannot be entered.
    fn beside(&self, _place: Place, _direction: Direction) -> Option<Place> {
        None
    }

    /// What the one move from `from` to `to` costs, if there is one.
    fn cost(&self, from: Place, to: Place) -> Option<Cost>;

    /// The places from which one move leads to `place`.
    fn approaches(&self, place: Place) -> Vec<Place>;

    /// The result of going through `way`, from the start to an end.
    fn outcome(&self, way: &[Place]) -> Outcome;

    /// A number below [`Self::size`] for each place of the space, so that facts about places can be kept in arrays.
    fn index(&self, place: Place) -> Option<usize>;

    fn size(&self) -> usize;
}

#[derive(Debug)]
pub enum AnySpace {
    Maze(MazeSpace),
    Graph(GraphSpace),
}

impl AnySpace {
    pub fn new(problem: &Problem, start: usize, rules: Rules) -> Self {
        match problem {
            Problem::Maze(maze) => Self::Maze(MazeSpace::new(maze, start, rules)),
            Problem::Graph(graph) => Self::Graph(GraphSpace::new(graph, start, rules)),
        }
    }

    /// As [`Space::index`], with no `dyn` call, as a picture asks it of every cell.
    #[inline]
    pub fn index(&self, place: Place) -> Option<usize> {
        match self {
            Self::Maze(space) => space.index(place),
            Self::Graph(space) => space.index(place),
        }
    }
}

/// The whole of it, with no search.
impl AnySpace {
    /// Every place that can be entered, in order.
    pub fn places(&self) -> Box<dyn Iterator<Item = Place> + '_> {
        match self {
            Self::Maze(MazeSpace { maze, .. }) => Box::new(
                maze.grid()
                    .positions()
                    .filter(|&at| maze.grid().is_open(at))
                    .map(Place::from),
            ),
            Self::Graph(space) => Box::new(space.graph.nodes().map(Place::from)),
        }
    }

    /// Visits each place from which one move leads to `to`, with that move's cost.
    pub fn each_entrance(&self, to: Place, mut visit: impl FnMut(Place, Cost)) {
        match self {
            Self::Maze(MazeSpace { maze, rules, .. }) => {
                let terrain = maze.grid().get(to.cell()).unwrap_or_default();
                for direction in rules.directions() {
                    if let Some(from) = rules.walk(maze.grid(), to.cell(), direction) {
                        visit(from.into(), rules.prices().of_move(direction, terrain));
                    }
                }
            }
            Self::Graph(space) => {
                space
                    .graph
                    .entrances(to.node())
                    .iter()
                    .for_each(|edge| visit(edge.to.into(), edge.cost.into()));
            }
        }
    }
}

impl Deref for AnySpace {
    type Target = dyn Space;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Maze(space) => space,
            Self::Graph(space) => space,
        }
    }
}
