//! The part of a maze's document that editing changes, and the changes themselves.
//!
//! Applying a [`MazeChange`] returns the change that takes it back. So the history holds only
//! differences, and painted cells are run-length encoded to keep those small.

use super::splice::Splice;
use crate::files::document::{Document, Note};
use crate::model::maze::{FLOOR, Grid, Point, PointKind, Position};
use crate::screen::editor::history::Content;
use crate::search::Problem;

/// The cells, points and notes of a maze that is being edited.
#[derive(Clone, Debug, PartialEq)]
pub struct MazeContent {
    /// Sorted by label, as in a maze.
    pub starts: Vec<Point>,
    pub ends: Vec<Point>,
    pub notes: Vec<Note>,
    pub grid: Grid,
}

/// One reversible change to a [`MazeContent`].
#[derive(Clone, Debug)]
pub enum MazeChange {
    Cells(Vec<CellRun>),
    Points(PointKind, Splice<Point>),
    Notes(Splice<Note>),
    /// The cells that a smaller size cuts off must be floor already, as the inverse adds floor.
    Size {
        width: u32,
        height: u32,
    },
}

impl From<&Document> for MazeContent {
    fn from(document: &Document) -> Self {
        Self {
            starts: document.maze.starts().to_vec(),
            ends: document.maze.ends().to_vec(),
            notes: document.notes.clone(),
            grid: document.maze.grid().clone(),
        }
    }
}

impl Content for MazeContent {
    type Change = MazeChange;

    fn of(document: &Document<Problem>) -> Option<Self> {
        Some(Self::from(&document.clone().into_maze()?))
    }

    fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn apply(&mut self, change: MazeChange) -> MazeChange {
        match change {
            MazeChange::Cells(runs) => MazeChange::Cells(self.paint(&runs)),
            MazeChange::Points(kind, splice) => {
                let points = match kind {
                    PointKind::Start => &mut self.starts,
                    PointKind::End => &mut self.ends,
                };
                MazeChange::Points(kind, splice.apply(points))
            }
            MazeChange::Notes(splice) => MazeChange::Notes(splice.apply(&mut self.notes)),
            MazeChange::Size { width, height } => {
                let inverse = MazeChange::Size {
                    width: self.grid.width(),
                    height: self.grid.height(),
                };
                self.resize(width, height);
                inverse
            }
        }
    }
}

impl MazeContent {
    /// The starts and then the ends.
    pub fn all_points(&self) -> impl Iterator<Item = &Point> {
        self.starts.iter().chain(&self.ends)
    }

    /// Paints `runs`, and returns runs of the values that those cells had.
    fn paint(&mut self, runs: &[CellRun]) -> Vec<CellRun> {
        let mut inverse = Vec::new();
        for at in runs.iter().flat_map(CellRun::cells) {
            let old_value = self.grid.row(at.y)[at.x as usize];
            CellRun::push_cell(&mut inverse, at, old_value);
        }
        for run in runs {
            for at in run.cells() {
                self.grid.set(at, run.value);
            }
        }
        inverse
    }

    /// Keeps the top left of the grid, and fills the rest with floor.
    fn resize(&mut self, width: u32, height: u32) {
        let mut cells = vec![FLOOR; (width * height) as usize];
        let kept_width = width.min(self.grid.width()) as usize;
        let new_rows = cells.chunks_exact_mut(width as usize);
        for (new_row, old_row) in new_rows.zip(self.grid.rows()) {
            new_row[..kept_width].copy_from_slice(&old_row[..kept_width]);
        }
        self.grid = Grid::new(width, height, &cells).expect("the editor checked the size");
    }
}

/// Cells side by side in one row that all get the same value.
#[derive(Clone, Debug)]
pub struct CellRun {
    first: Position,
    length: u16,
    value: u8,
}

impl CellRun {
    /// Adds a cell to `runs`, by lengthening the last run if the cell continues it.
    pub fn push_cell(runs: &mut Vec<Self>, at: Position, value: u8) {
        match runs.last_mut() {
            Some(last) if last.value == value && last.cell_at(last.length) == at => {
                last.length += 1
            }
            _ => runs.push(Self {
                first: at,
                length: 1,
                value,
            }),
        }
    }

    /// The cell this far to the right of the first.
    fn cell_at(&self, offset: u16) -> Position {
        Position::new(self.first.x + u32::from(offset), self.first.y)
    }

    fn cells(&self) -> impl Iterator<Item = Position> {
        (0..self.length).map(|offset| self.cell_at(offset))
    }
}
