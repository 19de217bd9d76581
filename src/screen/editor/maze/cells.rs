//! The maze as the editor holds it, and the edits to its cells.

use std::collections::HashSet;

use super::content::{CellRun, MazeChange, MazeContent};
use super::shape::StrokeShape;
use crate::files::document::Document;
use crate::model::maze::{FLOOR, Grid, Maze, MazeError, PointKind, Position, WALL};
use crate::screen::editor::state::Editor;

/// A maze being edited. Unlike a [`Maze`], it may for a while have no start or no end.
pub type MazeEditor = Editor<MazeContent>;

impl MazeEditor {
    /// Edits a maze that is safe in a file.
    pub fn new(document: Document) -> Self {
        Self::of(MazeContent::from(&document), document.into_any())
    }

    pub fn grid(&self) -> &Grid {
        &self.content.grid
    }

    /// The maze as it stands, which shares the editor's cells. The error says which kind of point
    /// is missing.
    pub fn maze(&self) -> Result<Maze, MazeError> {
        Maze::new(
            self.content.grid.clone(),
            self.content.starts.clone(),
            self.content.ends.clone(),
        )
    }

    /// [`Self::maze`] with the title, notes, search options and unknown keys.
    pub fn document(&self) -> Result<Document, MazeError> {
        Ok(self.document_of(self.maze()?))
    }

    /// Paints a shape with a wall, floor or terrain `value`. Cells outside the grid are left out,
    /// and walls go round starts and ends.
    pub fn paint(&mut self, shape: StrokeShape, from: Position, to: Position, value: u8) {
        let mut protected = HashSet::new();
        if value == WALL {
            protected.extend(self.content.all_points().map(|point| point.at));
        }
        let mut runs = Vec::new();
        shape.for_each_cell(from, to, self.grid(), |at| {
            if self.grid().get(at) != Some(value) && !protected.contains(&at) {
                CellRun::push_cell(&mut runs, at, value);
            }
        });
        if !runs.is_empty() {
            self.apply(MazeChange::Cells(runs));
        }
    }

    /// Moves the right and bottom edges. New cells are floor, and points that fall outside are
    /// removed.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), MazeError> {
        Grid::check_size(width.into(), height.into())?;
        if width == self.grid().width() && height == self.grid().height() {
            return Ok(());
        }
        for kind in [PointKind::Start, PointKind::End] {
            self.remove_points(kind, |_, point| point.at.x >= width || point.at.y >= height);
        }
        // Clearing the cells that are cut off puts them in the history, so undo brings them back.
        let far_corner = Position::new(u32::MAX, u32::MAX);
        self.paint(
            StrokeShape::Filled,
            Position::new(width, 0),
            far_corner,
            FLOOR,
        );
        self.paint(
            StrokeShape::Filled,
            Position::new(0, height),
            far_corner,
            FLOOR,
        );
        self.apply(MazeChange::Size { width, height });
        Ok(())
    }
}
