//! The reasons for which a grid or a maze is refused.

use super::point::PointKind;
use super::position::Position;

/// Why a [`Grid`](super::Grid) or a [`Maze`](super::Maze) could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the fields are")]
pub enum MazeError {
    #[error("the maze has no cells")]
    Empty,
    #[error("{width}x{height} is too large: the limits are 16,384 a side and 67,108,864 cells")]
    #[non_exhaustive]
    TooLarge { width: u64, height: u64 },
    #[error("{found} cells were given, but the size needs {expected}")]
    #[non_exhaustive]
    CellCount { expected: usize, found: usize },
    /// Never returned, as every byte is a cell.
    #[error("the cell at {at} cannot be {value}")]
    #[non_exhaustive]
    CellValue { at: Position, value: u8 },
    #[error("the maze has no {0}")]
    NoPoint(PointKind),
    #[error("the maze has more than 100,000 {0}s")]
    TooManyPoints(PointKind),
    /// `index` is the point's index in the list that was given.
    #[error("the {kind} at {at} is outside the maze")]
    #[non_exhaustive]
    Outside {
        kind: PointKind,
        index: usize,
        at: Position,
    },
    /// `index` is the point's index in the list that was given.
    #[error("the {kind} at {at} is on a wall")]
    #[non_exhaustive]
    OnWall {
        kind: PointKind,
        index: usize,
        at: Position,
    },
}
