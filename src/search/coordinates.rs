//! Which of a cell's two numbers comes first, wherever they are written without their names.

use super::choices::{Coordinates, Course};
use super::options::Options;
use crate::model::maze::Position;

impl Coordinates {
    /// The numbers of `at`, in the order in which they are written.
    pub const fn numbers(self, at: Position) -> [u32; 2] {
        match self {
            Self::Xy => [at.x, at.y],
            Self::RowCol => [at.y, at.x],
        }
    }

    /// The cell that is written with these numbers.
    pub const fn cell(self, first: u32, second: u32) -> Position {
        let [x, y] = self.numbers(Position::new(first, second));
        Position::new(x, y)
    }

    pub fn written(self, at: Position) -> String {
        let [first, second] = self.numbers(at);
        format!("{first},{second}")
    }

    /// What the numbers are called, in the order in which they are written.
    pub const fn axes(self) -> [&'static str; 2] {
        match self {
            Self::Xy => ["x", "y"],
            Self::RowCol => ["row", "col"],
        }
    }

    /// `x,y` or `row,col`.
    pub fn form(self) -> String {
        self.axes().join(",")
    }

    /// How a cell is written, as a sentence.
    pub const fn about(self) -> &'static str {
        match self {
            Self::Xy => "A cell is written x,y: column, then row.",
            Self::RowCol => "A cell is written row,col: row, then column.",
        }
    }
}

impl Options {
    /// Those that are chosen, or else the course's.
    pub(crate) fn coordinates_in_force(self) -> Coordinates {
        self.coordinates
            .unwrap_or(if self.course == Some(Course::Cs50) {
                Coordinates::RowCol
            } else {
                Coordinates::Xy
            })
    }
}
