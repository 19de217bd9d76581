//! Writing and reading a cell's two numbers in the order that the user chose.
//!
//! `Rules::coordinates` alone decides which number comes first. A `Position` always displays as
//! `x,y`, so text for people goes through this file.

use super::choices::{Coordinates, Course};
use super::options::Options;
use crate::model::maze::Position;

impl Coordinates {
    /// The order that `course` uses. CS50 writes the row first.
    pub(super) const fn default_for(course: Option<Course>) -> Self {
        match course {
            Some(Course::Cs50) => Self::RowCol,
            Some(Course::Cs188 | Course::Aima) | None => Self::Xy,
        }
    }

    /// The numbers of `at`, in the order in which they are written.
    pub const fn numbers(self, at: Position) -> [u32; 2] {
        match self {
            Self::Xy => [at.x, at.y],
            Self::RowCol => [at.y, at.x],
        }
    }

    /// The cell that is written with these two numbers.
    pub const fn cell(self, first: u32, second: u32) -> Position {
        match self {
            Self::Xy => Position::new(first, second),
            Self::RowCol => Position::new(second, first),
        }
    }

    /// `at` as text, such as `3,1`.
    pub fn format(self, at: Position) -> String {
        let [first, second] = self.numbers(at);
        format!("{first},{second}")
    }

    /// The names of the two numbers, in the order in which they are written.
    pub const fn axes(self) -> [&'static str; 2] {
        match self {
            Self::Xy => ["x", "y"],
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
        }
    }
}

impl Options {
    /// The chosen order of coordinates, or else the course's.
    pub(crate) fn coordinates_in_force(self) -> Coordinates {
        self.coordinates
            .unwrap_or(Coordinates::default_for(self.course))
    }
}
