//! The state of one game of Pathfinder, and the rules for a move.

use std::sync::Arc;

use crate::model::maze::{Direction, Maze, Path, Position};
use crate::search::Distances;

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOutcome {
    Won,
    /// The player ran into a rock.
    Rock,
    /// The player walked off the edge.
    OffBoard,
}

/// One game on any maze, from its first start. Walls are rocks, and terrain counts as floor.
#[derive(Clone)]
pub struct Game {
    maze: Maze,
    /// Each cell's distance to the nearest end, for hints. Clones of the game share it.
    distances: Arc<Distances>,
    shortest_path: Option<Path>,
    last_open_cell: Position,
    moves: Path,
    outcome: Option<GameOutcome>,
}

impl Game {
    pub fn new(maze: Maze) -> Self {
        let distances = Arc::new(Distances::new(&maze));
        let start = maze.starts()[0].at;
        let shortest_path = distances.outcome_from(start).path().cloned();
        let mut game = Self {
            maze,
            distances,
            shortest_path,
            last_open_cell: start,
            moves: Path::default(),
            outcome: None,
        };
        game.restart();
        game
    }

    /// Begins again on the same board.
    pub fn restart(&mut self) {
        self.moves = Path::default();
        self.move_to(self.start());
    }

    /// Makes a move, unless the game is over or the move is diagonal.
    pub fn play(&mut self, direction: Direction) {
        if self.outcome.is_some() || direction.is_diagonal() {
            return;
        }
        self.moves.push(1, direction);
        let grid = self.maze.grid();
        match self
            .last_open_cell
            .step(direction)
            .filter(|&to| grid.contains(to))
        {
            None => self.outcome = Some(GameOutcome::OffBoard),
            Some(to) if !grid.is_open(to) => self.outcome = Some(GameOutcome::Rock),
            Some(to) => self.move_to(to),
        }
    }

    /// Puts the player on the open cell `at`, which wins the game if it is an end.
    fn move_to(&mut self, at: Position) {
        self.last_open_cell = at;
        self.outcome = self.maze.end_at(at).map(|_| GameOutcome::Won);
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn start(&self) -> Position {
        self.maze.starts()[0].at
    }

    /// The player's `x` and `y`. After a crash this is the rock, or the cell just off the board,
    /// so either number may be -1.
    pub fn position(&self) -> (i32, i32) {
        let x = self.last_open_cell.x as i32;
        let y = self.last_open_cell.y as i32;
        let has_crashed = matches!(
            self.outcome,
            Some(GameOutcome::Rock | GameOutcome::OffBoard)
        );
        if has_crashed && let Some((_, fatal_move)) = self.moves.runs().last() {
            let (dx, dy) = fatal_move.delta();
            return (x + dx, y + dy);
        }
        (x, y)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<GameOutcome> {
        self.outcome
    }

    /// Every move so far, a fatal one included.
    pub fn moves(&self) -> &Path {
        &self.moves
    }

    /// The last open cell that the player stood on.
    pub fn last_open_cell(&self) -> Position {
        self.last_open_cell
    }

    /// The best next move, while the game goes on and can be won.
    pub fn hint(&self) -> Option<Direction> {
        if self.outcome.is_some() {
            return None;
        }
        self.distances.best_move(self.last_open_cell)
    }

    /// A shortest path from the start to an end. A maze from a file may have none.
    pub fn shortest_path(&self) -> Option<&Path> {
        self.shortest_path.as_ref()
    }
}
