//! Writing and reading a cell's two numbers in the order that the user chose.
//!
//! `Rules::coordinates` alone decides how a cell is written. A `Position` always displays as
//! `x,y`, so text for people goes through this file.

use std::ops::Range;

use super::choices::{Coordinates, Course};
use super::options::Options;
use super::problem::Problem;
use crate::model::maze::{Grid, Position};

impl Coordinates {
    /// The order that `course` uses. CS50 writes the row first.
    pub(super) const fn default_for(course: Option<Course>) -> Self {
        match course {
            Some(Course::Cs50) => Self::RowCol,
            Some(Course::Cs188 | Course::Aima | Course::Mit) | None => Self::Xy,
        }
    }

    /// These coordinates, as they name the cells of `grid`.
    pub fn in_grid(self, grid: &Grid) -> CellNames {
        CellNames {
            coordinates: self,
            last_row: grid.height() - 1,
        }
    }

    /// As [`Self::in_grid`]. A graph has no cells, so the result is then never used.
    pub fn in_problem(self, problem: &Problem) -> CellNames {
        CellNames {
            coordinates: self,
            last_row: problem
                .walked_maze()
                .map_or(0, |maze| maze.grid().height() - 1),
        }
    }

    /// The names of the two numbers, in the order in which they are written.
    pub const fn axes(self) -> [&'static str; 2] {
        match self {
            Self::Xy | Self::XyUp => ["x", "y"],
            Self::RowCol => ["row", "col"],
        }
    }

    /// `x,y` or `row,col`.
    pub fn pattern(self) -> String {
        self.axes().join(",")
    }

    /// A sentence that says how a cell is written.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Xy => "A cell is written x,y: column, then row.",
            Self::RowCol => "A cell is written row,col: row, then column.",
            Self::XyUp => "A cell is written x,y: column, then row from the bottom.",
        }
    }
}

/// [`Coordinates`] in one maze, whose height matters if y counts from the bottom.
#[derive(Clone, Copy, Debug)]
pub struct CellNames {
    coordinates: Coordinates,
    last_row: u32,
}

impl CellNames {
    /// The number that is written for a row. The same call finds the row for a number, even
    /// outside the maze.
    pub const fn row_number(self, row: u32) -> u32 {
        match self.coordinates {
            Coordinates::Xy | Coordinates::RowCol => row,
            Coordinates::XyUp => self.last_row.wrapping_sub(row),
        }
    }

    /// The numbers that are written for `rows`, from the lowest.
    pub fn row_numbers(self, rows: Range<u32>) -> Range<u32> {
        let height = self.last_row + 1;
        match self.coordinates {
            Coordinates::Xy | Coordinates::RowCol => rows,
            Coordinates::XyUp => height.saturating_sub(rows.end)..height.saturating_sub(rows.start),
        }
    }

    /// `at`, with [`Self::row_number`] for its row.
    pub const fn with_counted_row(self, at: Position) -> Position {
        Position::new(at.x, self.row_number(at.y))
    }

    /// The numbers of `at`, in the order in which they are written.
    pub const fn numbers(self, at: Position) -> [u32; 2] {
        let at = self.with_counted_row(at);
        match self.coordinates {
            Coordinates::Xy | Coordinates::XyUp => [at.x, at.y],
            Coordinates::RowCol => [at.y, at.x],
        }
    }

    /// The cell that is written with these two numbers.
    pub const fn cell(self, first: u32, second: u32) -> Position {
        self.with_counted_row(match self.coordinates {
            Coordinates::Xy | Coordinates::XyUp => Position::new(first, second),
            Coordinates::RowCol => Position::new(second, first),
        })
    }

    /// `at` as text, such as `3,1`.
    pub fn format(self, at: Position) -> String {
        let [first, second] = self.numbers(at);
        format!("{first},{second}")
    }
}

impl Options {
    /// The chosen order of coordinates, or else the course's.
    pub(crate) fn coordinates_in_force(self) -> Coordinates {
        self.coordinates
            .unwrap_or(Coordinates::default_for(self.course))
    }
}
