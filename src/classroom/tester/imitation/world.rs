//! A maze or a graph as an imitation sees it: its start, ends, neighbours and h.

use std::ops::Range;

use super::design::{Distance, Flaw, Imitation};
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::{Direction, Grid, Position, WALL};
use crate::search::{Endpoint, Place, Problem, Rules};

/// A cell's x and y, which may be outside the maze, or a node's number and 0.
pub type Spot = (i32, i32);

fn spot_of(point: Endpoint) -> Spot {
    match point {
        Endpoint::Cell(point) => (point.at.x as i32, point.at.y as i32),
        Endpoint::Node(node, _) => (node.0 as i32, 0),
        // The tester refuses puzzles, so their states need no spots.
        Endpoint::State { .. } => (0, 0),
    }
}

fn cell_of((x, y): Spot) -> Position {
    Position::new(x as u32, y as u32)
}

fn node_of((number, _): Spot) -> NodeId {
    NodeId(number as u32)
}

/// The cell or node of `problem` that a spot stands for.
pub fn place_of(problem: &Problem, spot: Spot) -> Place {
    match problem {
        Problem::Maze(_) => cell_of(spot).into(),
        Problem::Graph(_) => node_of(spot).into(),
        Problem::Puzzle(_) => problem.start(0).place(),
    }
}

/// The width and the height that hold the spots of `problem`.
pub fn size_in_spots(problem: &Problem) -> (i32, i32) {
    match problem {
        Problem::Maze(maze) => (maze.grid().width() as i32, maze.grid().height() as i32),
        Problem::Graph(graph) => (graph.node_count() as i32, 1),
        Problem::Puzzle(_) => (1, 1),
    }
}

/// A move to a neighbour.
#[derive(Clone, Copy)]
pub struct Hop {
    pub to: Spot,
    /// An edge of a graph has no direction, and is given as `Right`.
    pub direction: Direction,
    pub cost: f64,
}

/// A problem, with the mistakes that one imitation makes in reading it.
pub struct World<'a> {
    imitation: &'a Imitation,
    problem: &'a Problem,
    rules: Rules,
    width: i32,
    height: i32,
    ends: Vec<Spot>,
}

impl<'a> World<'a> {
    pub fn new(imitation: &'a Imitation, problem: &'a Problem, rules: Rules) -> Self {
        let (width, height) = size_in_spots(problem);
        let ends = problem.ends().into_iter();
        Self {
            imitation,
            problem,
            rules,
            width,
            height,
            ends: ends.map(|end| read_point(imitation, end)).collect(),
        }
    }

    pub fn spot_count(&self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn start(&self, index: usize) -> Spot {
        read_point(self.imitation, self.problem.start(index))
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.wrapped(spot) == spot
    }

    pub fn is_end(&self, spot: Spot) -> bool {
        match self.imitation.flaw {
            Flaw::NegativeIndexes {
                shares_ends: true, ..
            } => self.ends.contains(&self.wrapped(spot)),
            _ => self.ends.contains(&spot),
        }
    }

    /// The key under which the search records that it has reached `spot`.
    pub fn record_key(&self, spot: Spot) -> Spot {
        match self.imitation.flaw {
            Flaw::NegativeIndexes {
                shares_records: true,
                ..
            } => self.wrapped(spot),
            _ => spot,
        }
    }

    /// Whether a neighbour of `spot` has an index so negative that even Python refuses it.
    pub fn has_bad_index_beside(&self, (x, y): Spot) -> bool {
        matches!(self.imitation.flaw, Flaw::NegativeIndexes { .. })
            && (x <= -self.width || y <= -self.height)
    }

    pub fn h(&self, spot: Spot) -> f64 {
        match self.problem {
            Problem::Puzzle(_) => 0.0,
            Problem::Graph(graph) => graph.h(node_of(spot)).to_f64(),
            Problem::Maze(_) => {
                let distances = self.ends.iter().map(|&end| self.distance(spot, end));
                distances.fold(f64::MAX, f64::min)
            }
        }
    }

    /// The moves from a spot, in the imitation's order.
    pub fn hops(&self, from: Spot) -> Vec<Hop> {
        match self.problem {
            Problem::Puzzle(_) => Vec::new(),
            Problem::Graph(graph) => self.hops_in_graph(graph, node_of(from)),
            Problem::Maze(maze) => {
                let moves = self.imitation.order.moves.into_iter();
                moves
                    .filter(|&direction| self.knows_move(direction))
                    .filter_map(|direction| self.hop_in_maze(maze.grid(), from, direction))
                    .collect()
            }
        }
    }

    fn wrapped(&self, (x, y): Spot) -> Spot {
        (x.rem_euclid(self.width), y.rem_euclid(self.height))
    }

    fn distance(&self, (x, y): Spot, (end_x, end_y): Spot) -> f64 {
        let dx = f64::from(x.abs_diff(end_x));
        let dy = f64::from(y.abs_diff(end_y));
        match self.imitation.distance {
            Distance::ByMoves if self.rules.diagonal => {
                let saved_by_diagonal = 2.0 - self.rules.prices().diagonal.to_f64();
                dx + dy - saved_by_diagonal * dx.min(dy)
            }
            Distance::ByMoves => dx + dy,
            Distance::Euclidean => (dx * dx + dy * dy).sqrt(),
            Distance::Squared => dx * dx + dy * dy,
        }
    }

    fn hops_in_graph(&self, graph: &Graph, node: NodeId) -> Vec<Hop> {
        let order = self.imitation.order;
        let edges = if order.is_by_name {
            graph.out_edges_by_name(node)
        } else {
            graph.out_edges(node)
        };
        let mut hops: Vec<Hop> = edges
            .iter()
            .map(|edge| Hop {
                to: (edge.to.0 as i32, 0),
                direction: Direction::Right,
                cost: edge.cost.to_f64(),
            })
            .collect();
        if order.is_reversed {
            hops.reverse();
        }
        hops
    }

    fn knows_move(&self, direction: Direction) -> bool {
        if direction.is_diagonal() && !self.rules.diagonal {
            return false;
        }
        !matches!(self.imitation.flaw, Flaw::Omits(omitted) if omitted.contains(&direction))
    }

    fn hop_in_maze(&self, grid: &Grid, from: Spot, direction: Direction) -> Option<Hop> {
        let (dx, dy) = direction.delta();
        let mut to = (from.0 + dx, from.1 + dy);
        let (columns, rows) = self.bounds();
        if !columns.contains(&to.0) || !rows.contains(&to.1) {
            return None;
        }
        let terrain = grid.get(cell_of(self.wrapped(to)))?;
        if terrain == WALL {
            return None;
        }
        if direction.is_diagonal() {
            // The rule for corners may block the move.
            let cell = cell_of(self.wrapped(from));
            self.rules.walk(grid, cell, direction)?;
        }
        if let Flaw::Modulo { .. } = self.imitation.flaw {
            to = self.wrapped(to);
        }
        Some(Hop {
            to,
            direction,
            cost: self.rules.prices().of_move(direction, terrain).to_f64(),
        })
    }

    /// The columns and the rows that pass the imitation's test of bounds.
    fn bounds(&self) -> (Range<i32>, Range<i32>) {
        let Self { width, height, .. } = *self;
        match self.imitation.flaw {
            Flaw::ShortBounds { columns, rows } => (0..width - columns, 0..height - rows),
            Flaw::NegativeIndexes { .. } => (-width..width, -height..height),
            Flaw::Modulo { is_both_ways: true } => (-1..width + 1, -1..height + 1),
            Flaw::Modulo { .. } => (-1..width, -1..height),
            _ => (0..width, 0..height),
        }
    }
}

/// Where an imitation takes a start or an end to be.
fn read_point(imitation: &Imitation, point: Endpoint) -> Spot {
    let (x, y) = spot_of(point);
    match imitation.flaw {
        Flaw::Swaps { points: true, .. } => (y, x),
        _ => (x, y),
    }
}
