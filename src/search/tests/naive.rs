//! The rules of a search, written as plainly as possible: a list that is sorted again after every step.

use std::collections::{HashMap, HashSet};

use crate::maze::{Maze, Position};
use crate::search::{Algorithm, Heuristic, Rules, StopOn, Ties};

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub at: Position,
    pub g: f64,
    pub h: f64,
    pub parent: Option<Position>,
    age: i64,
    layer: u32,
    backward: bool,
}

pub struct Naive<'a> {
    maze: &'a Maze,
    rules: Rules,
    pub frontier: Vec<Cell>,
    pub reached: HashMap<Position, Cell>,
    taken: HashSet<Position>,
    clock: i64,
    over: bool,
}

/// Rounds away the error of adding floats, so that equal costs tie.
fn exact(value: f64) -> i64 {
    (value * 1e5).round() as i64
}

impl<'a> Naive<'a> {
    pub fn new(maze: &'a Maze, start: usize, rules: Rules) -> Self {
        let mut naive = Self {
            maze,
            rules,
            frontier: vec![],
            reached: HashMap::new(),
            taken: HashSet::new(),
            clock: 0,
            over: false,
        };
        let ends = maze.ends().iter().filter(|_| rules.algorithm == Algorithm::Bidirectional).map(|end| (end.at, true));
        for (at, backward) in [(maze.starts()[start].at, false)].into_iter().chain(ends) {
            if !naive.reached.contains_key(&at) {
                naive.enter(Cell { at, g: 0.0, h: naive.h(at), parent: None, age: 0, layer: 0, backward });
            }
        }
        naive
    }

    fn h(&self, at: Position) -> f64 {
        let to = |end: Position| {
            let (dx, dy) = (f64::from(at.x.abs_diff(end.x)), f64::from(at.y.abs_diff(end.y)));
            match self.rules.heuristic {
                Heuristic::Manhattan => dx + dy,
                Heuristic::Octile => dx.max(dy) + (2f64.sqrt() - 1.0) * dx.min(dy),
                Heuristic::Euclidean => dx.hypot(dy),
                Heuristic::Chebyshev => dx.max(dy),
                Heuristic::Zero => 0.0,
            }
        };
        self.maze.ends().iter().map(|end| to(end.at)).fold(f64::INFINITY, f64::min)
    }

    fn enter(&mut self, mut cell: Cell) {
        self.clock += 1;
        cell.age = self.clock;
        self.frontier.retain(|other| other.at != cell.at);
        self.frontier.push(cell);
        self.reached.insert(cell.at, cell);
    }

    /// Runs a step, and gives the cell taken and those that it added or gave a new parent.
    pub fn step(&mut self) -> Option<(Cell, Vec<Position>)> {
        if self.over || self.frontier.is_empty() {
            return None;
        }
        let (grid, algorithm) = (self.maze.grid(), self.rules.algorithm);
        let cell = self.frontier.remove(0);
        self.taken.insert(cell.at);
        self.over = !cell.backward && self.maze.end_at(cell.at).is_some();
        let mut changed = vec![];
        for direction in self.rules.directions() {
            let Some(at) = grid.walk(cell.at, direction).filter(|_| !self.over) else { continue };
            let terrain = f64::from(grid.get(if cell.backward { cell.at } else { at }).unwrap());
            let g = cell.g + terrain * if direction.is_diagonal() { 2f64.sqrt() } else { 1.0 };
            let wanted = match (self.reached.get(&at), algorithm) {
                (None, _) => true,
                (Some(old), _) if old.backward != cell.backward => {
                    self.over = true;
                    false
                }
                _ if self.taken.contains(&at) => false,
                (Some(old), Algorithm::Dijkstra | Algorithm::AStar) => exact(g) < exact(old.g),
                _ => algorithm == Algorithm::Dfs,
            };
            if wanted {
                self.enter(Cell { at, g, h: self.h(at), parent: Some(cell.at), layer: cell.layer + 1, ..cell });
                changed.push(at);
                self.over = self.rules.stop_on == StopOn::Added && self.maze.end_at(at).is_some();
            }
        }
        self.over |= !self.frontier.iter().any(|other| other.backward == cell.backward);
        let (weight, ties) = (f64::from(self.rules.weight.thousandths) / 1000.0, self.rules.ties);
        self.frontier.sort_by_key(|other| {
            let f = exact(other.g + weight * other.h);
            match algorithm {
                Algorithm::Bfs => (0, 0, other.age),
                Algorithm::Bidirectional => (other.layer.into(), other.backward.into(), other.age),
                // The sort is stable, so older cells keep their order under this step's.
                Algorithm::Dfs => (i64::from(other.parent != Some(cell.at)), 0, 0),
                Algorithm::Dijkstra => (exact(other.g), 0, other.age),
                Algorithm::Greedy => (exact(other.h), 0, other.age),
                _ if ties == Ties::LowerH => (f, exact(other.h), other.age),
                _ if ties == Ties::Oldest => (f, 0, other.age),
                _ => (f, 0, -other.age),
            }
        });
        Some((cell, changed))
    }
}
