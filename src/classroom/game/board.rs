//! The random boards, each known by its size, rocks and seed.

use std::fmt;

use crate::files::generate::{most_rocks, rock_field};
use crate::model::maze::{Grid, Maze, MazeError};
use crate::support::text::{counted, grouped};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error(transparent)]
    Size(#[from] MazeError),
    #[error("too many rocks: a {width}x{height} board with a way through holds at most {}", grouped(.most))]
    TooManyRocks { width: u32, height: u32, most: u32 },
}

/// A board that can be made. Displays as `10x10, 10 rocks, seed 7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    width: u32,
    height: u32,
    rocks: u32,
    seed: u64,
}

impl Default for Board {
    fn default() -> Self {
        Self {
            width: 10,
            height: 10,
            rocks: 10,
            seed: 0,
        }
    }
}

impl Board {
    /// With no count of rocks, a tenth of the cells or as many as fit.
    pub fn new(width: u32, height: u32, rocks: Option<u32>, seed: u64) -> Result<Self, BoardError> {
        Grid::check_size(width.into(), height.into())?;
        let most = most_rocks(width, height);
        match rocks.unwrap_or(most.min(width * height / 10)) {
            rocks if rocks > most => Err(BoardError::TooManyRocks {
                width,
                height,
                most,
            }),
            rocks => Ok(Self {
                width,
                height,
                rocks,
                seed,
            }),
        }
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

    pub fn maze(self) -> Maze {
        rock_field(self.width, self.height, self.rocks, self.seed).expect("the size was checked")
    }
}

impl fmt::Display for Board {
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
