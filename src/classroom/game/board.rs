//! Pathfinder's random boards. A size, a number of rocks and a seed give the same board for ever.

use std::fmt;

use crate::files::generate::{max_rocks, rock_field};
use crate::model::maze::{Grid, Maze, MazeError};
use crate::support::text::{counted, with_commas};

/// The default number of rocks is one for this many cells.
const CELLS_PER_ROCK: u32 = 10;

/// Why a board cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error(transparent)]
    Size(#[from] MazeError),
    #[error("too many rocks: a {width}x{height} board with a way through holds at most {}", with_commas(.max))]
    TooManyRocks { width: u32, height: u32, max: u32 },
}

/// The settings of a random board, checked to be possible. Displays as `10x10, 10 rocks, seed 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSettings {
    width: u32,
    height: u32,
    rocks: u32,
    seed: u64,
}

impl Default for BoardSettings {
    fn default() -> Self {
        Self {
            width: 10,
            height: 10,
            rocks: 10,
            seed: 0,
        }
    }
}

impl BoardSettings {
    /// Checks the settings. By default a tenth of the cells are rocks, or as many as fit.
    pub fn new(width: u32, height: u32, rocks: Option<u32>, seed: u64) -> Result<Self, BoardError> {
        Grid::check_size(width.into(), height.into())?;
        let max = max_rocks(width, height);
        let default_rocks = max.min(width * height / CELLS_PER_ROCK);
        let rocks = rocks.unwrap_or(default_rocks);
        if rocks > max {
            return Err(BoardError::TooManyRocks { width, height, max });
        }
        Ok(Self {
            width,
            height,
            rocks,
            seed,
        })
    }

    pub fn cell_count(self) -> u32 {
        self.width * self.height
    }

    pub fn seed(self) -> u64 {
        self.seed
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The flags of `mazescope play` that give this board.
    pub fn flags(self) -> String {
        format!(
            "--width {} --height {} --rocks {} --seed {}",
            self.width, self.height, self.rocks, self.seed
        )
    }

    /// Generates the board.
    pub fn maze(self) -> Maze {
        rock_field(self.width, self.height, self.rocks, self.seed).expect("the size was checked")
    }
}

impl fmt::Display for BoardSettings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}x{}, {}, seed {}",
            self.width,
            self.height,
            counted(self.rocks, "rock"),
            self.seed
        )
    }
}
