//! Pathfinder: walk from the start to an end without running into a rock or off the board.

mod board;
pub mod plain;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::model::maze::{Direction, Maze, Path, Position};
use crate::search::Distances;
pub use board::Board;

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Rock,
    OffBoard,
}

/// One game on any maze, from its first start. Walls are rocks, and terrain counts as floor.
#[derive(Clone)]
pub struct Game {
    maze: Maze,
    distances: Arc<Distances>,
    shortest: Option<Path>,
    footing: Position,
    moves: Path,
    outcome: Option<Outcome>,
}

impl Game {
    pub fn new(maze: Maze) -> Self {
        let distances = Arc::new(Distances::new(&maze));
        let start = maze.starts()[0].at;
        let shortest = distances.outcome_from(start).path().cloned();
        let mut game = Self {
            maze,
            distances,
            shortest,
            footing: start,
            moves: Path::default(),
            outcome: None,
        };
        game.restart();
        game
    }

    /// The same board again.
    pub fn restart(&mut self) {
        self.moves = Path::default();
        self.arrive(self.start());
    }

    /// Makes a move, unless the game is over or the move is diagonal.
    pub fn play(&mut self, direction: Direction) {
        if self.outcome.is_some() || direction.is_diagonal() {
            return;
        }
        self.moves.push(1, direction);
        let grid = self.maze.grid();
        match self.footing.step(direction).filter(|&to| grid.contains(to)) {
            None => self.outcome = Some(Outcome::OffBoard),
            Some(to) if !grid.is_open(to) => self.outcome = Some(Outcome::Rock),
            Some(to) => self.arrive(to),
        }
    }

    fn arrive(&mut self, at: Position) {
        self.footing = at;
        self.outcome = self.maze.end_at(at).map(|_| Outcome::Won);
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn start(&self) -> Position {
        self.maze.starts()[0].at
    }

    /// The player's `x` and `y`. After leaving the board, one of them is -1, the width or the height.
    pub fn position(&self) -> (i32, i32) {
        let crash = self
            .outcome
            .filter(|&outcome| outcome != Outcome::Won)
            .and(self.moves.runs().last());
        let (dx, dy) = crash.map_or((0, 0), |(_, direction)| direction.delta());
        (self.footing.x as i32 + dx, self.footing.y as i32 + dy)
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every move so far, a fatal one included.
    pub fn moves(&self) -> &Path {
        &self.moves
    }

    /// The last open cell that the player stood on.
    pub fn footing(&self) -> Position {
        self.footing
    }

    /// The best next move, while the game goes on and can be won.
    pub fn hint(&self) -> Option<Direction> {
        self.distances
            .best_move(self.footing)
            .filter(|_| self.outcome.is_none())
    }

    /// The fewest moves from the start. A maze from a file may have no way through.
    pub fn shortest(&self) -> Option<&Path> {
        self.shortest.as_ref()
    }
}
