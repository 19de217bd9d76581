//! What reading a file gives.

use super::error::ReadError;
use super::file_format::Format;
use super::reading::Reading;
use crate::files::document::Document;
use crate::model::maze::{Maze, PointKind};
use crate::search::Problem;

/// A maze as it was read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loaded<P = Maze> {
    /// The maze and what the file says about it.
    pub document: Document<P>,
    /// The format that it was read as.
    pub format: Format,
    /// How the file was read, if that may not be obvious. There is at most one remark, and it is
    /// safe to print.
    pub remarks: Vec<String>,
    pub(crate) reading: Reading,
    /// What saving our JSON over the file would lose, such as `its comments`.
    pub(crate) lost_by_saving: Option<&'static str>,
    /// The points of a graph that nothing gave, and that were made up so that a screen can let the user pick them.
    pub(crate) guessed: Vec<PointKind>,
    /// The kinds of point that neither the file nor an option gave, so that a rule of thumb chose them.
    pub(crate) implied: Vec<PointKind>,
}

impl Loaded {
    /// The same, in the form that may also hold a graph.
    pub(crate) fn into_any(self) -> Loaded<Problem> {
        let Self {
            document,
            format,
            remarks,
            reading,
            lost_by_saving,
            guessed,
            implied,
        } = self;
        Loaded {
            document: document.into_any(),
            format,
            remarks,
            reading,
            lost_by_saving,
            guessed,
            implied,
        }
    }
}

impl Loaded<Problem> {
    /// The same, or the refusal of any other kind of problem.
    pub(crate) fn into_maze(self) -> Result<Loaded, ReadError> {
        let maze = match self.document.problem() {
            Problem::Maze(maze) => maze.clone(),
            Problem::Graph(_) => return Err(ReadError::new(NEEDS_A_MAZE)),
            Problem::Puzzle(puzzle) => {
                return Err(ReadError::new(
                    puzzle.refusal("what was asked for needs a maze, and"),
                ));
            }
        };
        Ok(Loaded {
            document: self.document.with_problem(maze),
            format: self.format,
            remarks: self.remarks,
            reading: self.reading,
            lost_by_saving: self.lost_by_saving,
            guessed: self.guessed,
            implied: self.implied,
        })
    }
}

pub(super) const LINES_LEFT_OUT: &str = "the lines that --lines left out";
pub(super) const NEEDS_A_MAZE: &str = "this is a graph, and what was asked for needs a maze";
