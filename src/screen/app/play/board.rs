//! Where a game's board comes from, and making the board ready to play.

use crate::classroom::game::{BoardSettings, Game};
use crate::model::maze::Maze;
use crate::present::scene::Tiles;

/// Where a board comes from.
#[derive(Clone)]
pub enum BoardSource {
    Random(BoardSettings),
    /// The maze that was being watched, and its title.
    Watched(Maze, String),
}

/// A game on a board, with the tiles that make a large board quick to draw.
pub struct ReadyBoard {
    pub game: Game,
    pub tiles: Option<Tiles>,
}

impl BoardSource {
    /// Makes the board and a game on it, which is slow if the board is large.
    pub(super) fn prepare(&self) -> ReadyBoard {
        let maze = match self {
            Self::Random(board) => board.maze(),
            Self::Watched(maze, _) => maze.clone(),
        };
        ReadyBoard {
            tiles: Tiles::new(maze.grid()),
            game: Game::new(maze),
        }
    }

    pub(super) fn cell_count(&self) -> u32 {
        match self {
            Self::Random(board) => board.cell_count(),
            Self::Watched(maze, _) => maze.grid().cell_count(),
        }
    }

    pub fn title(&self) -> String {
        match self {
            Self::Random(board) => board.to_string(),
            Self::Watched(_, title) => title.clone(),
        }
    }
}
