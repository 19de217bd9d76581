//! One BFS backwards from all the ends, which tells every cell its best move.
//!
//! A cell stores only its distance modulo 3, as a *layer* in one byte. Neighbours differ in
//! distance by at most one move, so that is enough to tell which neighbour is closer to an end.

use super::board::MoveTable;
use super::engine::FastEngine;
use super::log::{StepLog, TaggedNumber};
use crate::model::maze::{Direction, Grid, Maze, Path, Position};
use crate::search::choices::Algorithm;
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;
use crate::search::way::Way;

// A cell that is neither unreached nor an end has the layer 1 + its distance modulo 3.
const UNREACHED: u8 = 0;
const AT_END: u8 = 4;

/// For each layer, the layer of the cells that are one move farther from the ends.
const NEXT_LAYER: [u8; 5] = [UNREACHED, 2, 3, 1, 2];

/// How many steps the BFS makes before it checks whether it has gone far enough.
const STEPS_PER_BATCH: u32 = 4096;

/// The path with the fewest moves from any cell to an end. It is the path that BFS from that cell
/// would find.
pub struct Distances {
    grid: Grid,
    move_table: MoveTable,
    rules: Rules,
    /// The layer of each cell of the bordered grid.
    layers: Vec<u8>,
}

impl Distances {
    /// The distances of all cells, with straight moves in reading order.
    pub fn new(maze: &Maze) -> Self {
        Self::flood(maze, Rules::maze_defaults(Algorithm::Bfs), |_| false)
    }

    /// The distances of the starts and of all nearer cells, with the moves of `rules`.
    pub fn as_far_as_starts(maze: &Maze, rules: Rules) -> Self {
        let mut unreached = maze.starts();
        Self::flood(maze, rules, |so_far| {
            while let Some((start, rest)) = unreached.split_first()
                && so_far.layer(start.at) != UNREACHED
            {
                unreached = rest;
            }
            unreached.is_empty()
        })
    }

    /// Runs the BFS until it has reached every cell that it can, or `is_far_enough` says to stop.
    fn flood(maze: &Maze, mut rules: Rules, mut is_far_enough: impl FnMut(&Self) -> bool) -> Self {
        rules.algorithm = Algorithm::Bfs;
        let grid = maze.grid();
        let mut distances = Self {
            grid: grid.clone(),
            move_table: MoveTable::new(grid, rules),
            rules,
            layers: vec![UNREACHED; grid.bordered().len()],
        };
        for end in maze.ends() {
            distances.layers[grid.index(end.at) as usize] = AT_END;
        }

        let mut engine = FastEngine::new(grid, rules);
        let mut log = StepLog::default();
        engine.begin_flood(maze.ends().iter().map(|end| end.at));
        while !engine.is_over() && !is_far_enough(&distances) {
            engine.advance(STEPS_PER_BATCH, &mut log);
            for &taken in &log.taken {
                distances.set_layer_from_parent(taken);
            }
            log.clear();
        }
        distances
    }

    fn set_layer_from_parent(&mut self, taken: TaggedNumber) {
        let cell = taken.number();
        if self.layers[cell as usize] != AT_END {
            let parent = cell.wrapping_sub(self.move_table.offsets[taken.slot()]);
            self.layers[cell as usize] = NEXT_LAYER[usize::from(self.layers[parent as usize])];
        }
    }

    fn layer(&self, at: Position) -> u8 {
        self.layers[self.grid.index(at) as usize]
    }

    /// The first move in the neighbour order that gets closer to an end. There is none on an end,
    /// or where there is no way out.
    pub fn best_move(&self, from: Position) -> Option<Direction> {
        if !self.grid.contains(from) {
            return None;
        }
        let layer = self.layer(from);
        if layer == UNREACHED || layer == AT_END {
            return None;
        }
        let cell = self.grid.index(from);
        for (direction, offset) in self.rules.directions().zip(self.move_table.offsets) {
            let neighbour_layer = self.layers[cell.wrapping_add(offset) as usize];
            if NEXT_LAYER[usize::from(neighbour_layer)] != layer {
                continue;
            }
            // A reached neighbour is open, so only a corner can still block the move.
            if !direction.is_diagonal() || self.rules.walk(&self.grid, from, direction).is_some() {
                return Some(direction);
            }
        }
        None
    }

    /// The shortest way out from `start`, a cell of the grid.
    pub fn outcome_from(&self, start: Position) -> Outcome {
        let mut path = Path::default();
        let mut at = start;
        while let Some(direction) = self.best_move(at) {
            path.push(1, direction);
            at = at.moved(direction, 1);
        }
        if self.layer(at) != AT_END {
            return Outcome::NoWayOut;
        }
        Outcome::Found {
            end: at.into(),
            cost: self.rules.prices().of_path(&self.grid, start, &path),
            way: Way::Moves(path),
        }
    }
}
