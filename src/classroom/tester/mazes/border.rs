//! The two axes of a maze, and which of its sides are closed by walls.

use std::ops::Range;

use crate::model::maze::{Grid, Maze, Position};

/// Across a maze, or down it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MazeAxis {
    X,
    Y,
}

impl MazeAxis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    pub const fn coordinate(self, at: Position) -> u32 {
        match self {
            Self::X => at.x,
            Self::Y => at.y,
        }
    }

    /// The number of columns, or of rows.
    pub fn length(self, grid: &Grid) -> u32 {
        match self {
            Self::X => grid.width(),
            Self::Y => grid.height(),
        }
    }
}

/// How many lines of wall, 0 or 1, close each end of an axis.
#[derive(Clone, Copy, Default)]
pub struct WallLines {
    /// On the left, or at the top.
    pub first: u32,
    /// On the right, or at the bottom.
    pub last: u32,
}

/// The sides of a maze that are all wall, but for gaps that hold a start or an end.
#[derive(Clone, Copy, Default)]
pub struct ClosedBorder {
    x: WallLines,
    y: WallLines,
}

impl ClosedBorder {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let right = grid.width() - 1;
        let bottom = grid.height() - 1;
        let is_shut = |x: u32, y: u32| {
            let at = Position::new(x, y);
            let is_corner = (x == 0 || x == right) && (y == 0 || y == bottom);
            let mut points = maze.starts().iter().chain(maze.ends());
            !grid.is_open(at) || !is_corner && points.any(|point| point.at == at)
        };
        let column = |x| u32::from((0..=bottom).all(|y| is_shut(x, y)));
        let row = |y| u32::from((0..=right).all(|x| is_shut(x, y)));
        Self {
            x: WallLines {
                first: column(0),
                last: column(right),
            },
            y: WallLines {
                first: row(0),
                last: row(bottom),
            },
        }
    }

    pub const fn along(self, axis: MazeAxis) -> WallLines {
        match axis {
            MazeAxis::X => self.x,
            MazeAxis::Y => self.y,
        }
    }

    /// Whether every side that `other` closes is closed here too.
    pub fn includes(self, other: Self) -> bool {
        MazeAxis::BOTH.into_iter().all(|axis| {
            let own = self.along(axis);
            let wanted = other.along(axis);
            own.first >= wanted.first && own.last >= wanted.last
        })
    }

    /// The columns, or the rows, of `grid` that are not a closed side.
    pub fn inside(self, grid: &Grid, axis: MazeAxis) -> Range<u32> {
        let walls = self.along(axis);
        walls.first..axis.length(grid) - walls.last
    }

    /// Whether a cell is in `grid` and on no closed side.
    pub fn encloses(self, grid: &Grid, at: Position) -> bool {
        MazeAxis::BOTH
            .into_iter()
            .all(|axis| self.inside(grid, axis).contains(&axis.coordinate(at)))
    }
}
