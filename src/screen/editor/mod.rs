//! The model behind the maze editor: edits with unlimited undo. It knows nothing of keys or drawing.
//!
//! Begin with [`Editor`], below. Edits pile up until [`Editor::commit`] makes one undo step of them.
//! So a drag is many edits and one commit, and a shape that follows the pointer is
//! [`Editor::cancel`] and one edit each time.
//!
//! | File | Its job |
//! |---|---|
//! | `content` | The cells, points and notes being edited, and the reversible changes to them. |
//! | `history` | The undo and redo stacks of those changes. |
//! | `splice` | A reversible change to a list. |
//! | `points` | Placing, moving, renaming and removing starts and ends. |
//! | `shape` | The cells that a line or a rectangle covers. |
//! | `searches` | Replacing a search that an edit has made impossible. |

mod content;
mod history;
mod points;
mod searches;
mod shape;
mod splice;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use crate::files::document::Document;
use crate::model::maze::{FLOOR, Grid, Maze, MazeError, Point, PointKind, Position, WALL};
use content::{CellRun, ContentChange, MazeContent};
use history::History;
pub use points::{PointError, PointId};
pub use searches::{make_searches_runnable, runnable_options};
pub use shape::StrokeShape;

/// A maze being edited. Unlike a [`Maze`], it may for a while have no start or no end.
#[derive(Clone, Debug)]
pub struct Editor {
    content: MazeContent,
    history: History,
    /// The source of the title, the search options and whatever else editing leaves alone.
    original: Document,
    /// The document as its file has it, if there is a file.
    saved: Option<Document>,
    revision: u64,
}

impl Editor {
    /// Edits a document that is safe in a file.
    pub fn new(document: Document) -> Self {
        Self {
            saved: Some(document.clone()),
            ..Self::unsaved(document)
        }
    }

    /// Edits a document that would be lost on quitting, such as a recovered one.
    pub fn unsaved(document: Document) -> Self {
        Self {
            content: MazeContent::from(&document),
            history: History::default(),
            original: document,
            saved: None,
            revision: 0,
        }
    }

    /// A number that rises with every change to the maze, including an undo.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub fn title(&self) -> Option<&str> {
        self.original.title.as_deref()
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
        Ok(Document {
            maze: self.maze()?,
            notes: self.content.notes.clone(),
            ..self.original.clone()
        })
    }

    /// [`Self::document`] for when there is nobody to ask. A missing start is put on the first open
    /// cell, and a missing end on the last.
    pub fn document_with_default_points(&self) -> Document {
        let mut open_cells = self
            .grid()
            .positions()
            .filter(|&at| self.grid().is_open(at));
        let first = open_cells.next().unwrap_or_default();
        let last = open_cells.next_back().unwrap_or_default();

        let mut copy = Self::unsaved(self.original.clone());
        copy.content = self.content.clone();
        if self.content.starts.is_empty() {
            copy.put_point(PointKind::Start, Point::unlabelled(first), None);
        }
        if self.content.ends.is_empty() {
            copy.put_point(PointKind::End, Point::unlabelled(last), None);
        }
        copy.document().expect("points are kept on open cells")
    }

    /// Whether the maze differs from what was last saved. A wall drawn and erased is no difference.
    pub fn is_modified(&self) -> bool {
        match &self.saved {
            Some(saved) => !self.content.matches(saved),
            None => true,
        }
    }

    /// The document as it was last read or saved.
    pub fn saved(&self) -> Option<&Document> {
        self.saved.as_ref()
    }

    /// Records what the file holds. Edits made while `written` was being saved stay unsaved.
    pub fn mark_saved(&mut self, written: Document) {
        self.original = written.clone();
        self.saved = Some(written);
    }

    /// Replaces the maze with a document that has been read anew.
    ///
    /// A reload that `discards_edits` is a step that can be undone, and so is every reload after
    /// it. Until then a reload clears the history, so that following a file costs no memory.
    pub fn reload(&mut self, document: Document, discards_edits: bool) {
        self.commit();
        let keeps_history = discards_edits || self.history.has_replacement();
        self.apply(ContentChange::Replace(Box::new(MazeContent::from(
            &document,
        ))));
        self.commit();
        if !keeps_history {
            self.history.clear_undo_steps();
        }
        self.mark_saved(document);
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
            self.apply(ContentChange::Cells(runs));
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
        self.apply(ContentChange::Size { width, height });
        Ok(())
    }

    /// Makes one undo step of the edits since the last commit, if they changed anything.
    pub fn commit(&mut self) {
        self.history.commit();
    }

    /// Takes back the edits since the last commit, leaving no trace in the history.
    pub fn cancel(&mut self) {
        if self.history.cancel(&mut self.content) {
            self.revision += 1;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Commits, then takes back one step. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let has_changed = self.history.undo(&mut self.content);
        if has_changed {
            self.revision += 1;
        }
        has_changed
    }

    /// Commits, then repeats the step last undone. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let has_changed = self.history.redo(&mut self.content);
        if has_changed {
            self.revision += 1;
        }
        has_changed
    }

    /// Makes a change, and records how to take it back. Every edit goes through here.
    fn apply(&mut self, change: ContentChange) {
        self.revision += 1;
        let inverse = self.content.apply(change);
        self.history.record(inverse);
    }
}
