//! One BFS backwards from all ends, which tells every cell its best move.

use super::board::Compass;
use super::engine::Engine;
use super::log::{Log, Tagged};
use crate::model::maze::{Direction, Grid, Maze, Path, Position};
use crate::search::choices::Algorithm;
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;
use crate::search::way::Way;

/// The layer of the ends, and 0 for a cell not reached. Other cells hold 1 + their distance modulo 3:
/// neighbours differ by at most one move, so that is enough to tell which is closer.
const AT_END: u8 = 4;
const NEXT_LAYER: [u8; 5] = [0, 2, 3, 1, 2];

/// The way to the nearest end from any cell, in fewest moves. It is the path that BFS from there finds.
pub struct Distances {
    grid: Grid,
    compass: Compass,
    rules: Rules,
    layers: Vec<u8>,
}

impl Distances {
    /// For every cell, with straight moves in reading order.
    pub fn new(maze: &Maze) -> Self {
        Self::spread(maze, Rules::plain(Algorithm::Bfs), |_| false)
    }

    /// For the starts and all cells nearer than they are, with the moves of `rules`.
    pub fn as_far_as_starts(maze: &Maze, rules: Rules) -> Self {
        let mut starts = maze.starts().iter().peekable();
        Self::spread(maze, rules, |so_far| {
            while starts
                .next_if(|start| so_far.layer(start.at) != 0)
                .is_some()
            {}
            starts.peek().is_none()
        })
    }

    fn spread(maze: &Maze, rules: Rules, mut enough: impl FnMut(&Self) -> bool) -> Self {
        let (grid, rules) = (
            maze.grid(),
            Rules {
                algorithm: Algorithm::Bfs,
                ..rules
            },
        );
        let mut layers = vec![0; grid.bordered().len()];
        maze.ends()
            .iter()
            .for_each(|end| layers[grid.index(end.at) as usize] = AT_END);
        let mut distances = Self {
            grid: grid.clone(),
            compass: Compass::new(grid, rules),
            rules,
            layers,
        };
        let (mut engine, mut log) = (Engine::new(grid, rules), Log::default());
        engine.flood(maze.ends().iter().map(|end| end.at));
        while !engine.is_over() && !enough(&distances) {
            engine.advance(4096, &mut log);
            log.taken.iter().for_each(|&taken| distances.note(taken));
            log.clear();
        }
        distances
    }

    fn note(&mut self, taken: Tagged) {
        let cell = taken.number();
        if self.layers[cell as usize] != AT_END {
            let parent = cell.wrapping_sub(self.compass.offsets[taken.slot()]);
            self.layers[cell as usize] = NEXT_LAYER[usize::from(self.layers[parent as usize])];
        }
    }

    fn layer(&self, at: Position) -> u8 {
        self.layers[self.grid.index(at) as usize]
    }

    /// The first move in the neighbour order that gets closer. There is none on an end, or with no way out.
    pub fn best_move(&self, from: Position) -> Option<Direction> {
        let layer = self
            .grid
            .contains(from)
            .then(|| self.layer(from))
            .filter(|&layer| layer != 0 && layer != AT_END)?;
        let cell = self.grid.index(from);
        let is_closer = |&(direction, offset): &(Direction, u32)| {
            NEXT_LAYER[usize::from(self.layers[cell.wrapping_add(offset) as usize])] == layer
                && (!direction.is_diagonal()
                    || self.rules.walk(&self.grid, from, direction).is_some())
        };
        self.rules
            .directions()
            .zip(self.compass.offsets)
            .find(is_closer)
            .map(|(direction, _)| direction)
    }

    /// The shortest way out from `start`, a cell of the grid.
    pub fn outcome_from(&self, start: Position) -> Outcome {
        let (mut path, mut end) = (Path::default(), start);
        while let Some(direction) = self.best_move(end) {
            path.push(1, direction);
            end = end.moved(direction, 1);
        }
        if self.layer(end) != AT_END {
            return Outcome::NoWayOut;
        }
        Outcome::Found {
            end: end.into(),
            cost: self.rules.prices().of_path(&self.grid, start, &path),
            way: Way::Moves(path),
        }
    }
}
