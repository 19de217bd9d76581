//! A maze being edited, with undo. Unlike a [`Maze`], it may for a while have no start or no end.
//!
//! Edits pile up until [`Editor::commit`] makes one undo step of them. So a drag is many edits and
//! one commit, and a shape that follows the pointer is [`Editor::cancel`] and one edit each time.

mod draft;
mod points;
mod shape;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use crate::files::document::Document;
use crate::model::maze::{FLOOR, Grid, Maze, MazeError, Point, PointKind, Position, WALL};
use crate::search::{Algorithm, Options, Rules};
use draft::{Change, Draft, Run};
pub use points::{PointError, PointId};
pub use shape::Shape;

#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    /// The title and whatever else editing leaves alone.
    original: Document,
    saved: Option<Document>,
    revision: u64,
    /// What takes back each edit since the last commit.
    pending: Vec<Change>,
    undos: Vec<Vec<Change>>,
    redos: Vec<Vec<Change>>,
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
    pub fn unsaved(original: Document) -> Self {
        let draft = Draft::from(&original);
        Self {
            draft,
            original,
            saved: None,
            revision: 0,
            pending: Vec::new(),
            undos: Vec::new(),
            redos: Vec::new(),
        }
    }

    /// Rises with every change to the maze, also one that takes another back.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    pub fn title(&self) -> Option<&str> {
        self.original.title.as_deref()
    }

    pub fn grid(&self) -> &Grid {
        &self.draft.grid
    }

    /// The maze as it stands, sharing the editor's cells, or [`MazeError::NoPoint`] with what is missing.
    pub fn maze(&self) -> Result<Maze, MazeError> {
        Maze::new(
            self.draft.grid.clone(),
            self.draft.starts.clone(),
            self.draft.ends.clone(),
        )
    }

    /// [`Self::maze`] with the title, notes, search options and unknown keys.
    pub fn document(&self) -> Result<Document, MazeError> {
        Ok(Document {
            maze: self.maze()?,
            notes: self.draft.notes.clone(),
            ..self.original.clone()
        })
    }

    /// [`Self::document`] for when there is nobody to ask: a missing start or end is put on the first
    /// or last open cell.
    pub fn document_with_stand_ins(&self) -> Document {
        let mut whole = Self::unsaved(self.original.clone());
        whole.draft = self.draft.clone();
        let mut open = self
            .grid()
            .positions()
            .filter(|&at| self.grid().is_open(at));
        for (kind, at) in [
            (PointKind::Start, open.next()),
            (PointKind::End, open.next_back()),
        ] {
            if self.points(kind).is_empty() {
                whole.put(kind, None, Point::unlabelled(at.unwrap_or_default()));
            }
        }
        whole.document().expect("points are kept on open cells")
    }

    /// Whether it differs from what was last saved. Drawing a wall and erasing it again is no difference.
    pub fn is_modified(&self) -> bool {
        self.saved
            .as_ref()
            .is_none_or(|saved| !self.draft.is_of(saved))
    }

    /// The document as it was last read or saved.
    pub fn saved(&self) -> Option<&Document> {
        self.saved.as_ref()
    }

    /// Editing may have gone on while `written` was being saved.
    pub fn mark_saved(&mut self, written: Document) {
        self.original = written.clone();
        self.saved = Some(written);
    }

    pub fn can_undo(&self) -> bool {
        !self.pending.is_empty() || !self.undos.is_empty()
    }

    /// Takes up a document that has been read anew.
    ///
    /// From the first time that this `discards_edits`, it is a step that can be undone. Until then it clears the
    /// history, so that following a file costs no memory.
    pub fn reload(&mut self, document: Document, discards_edits: bool) {
        self.commit();
        let has_discarded = self
            .undos
            .iter()
            .flatten()
            .any(|change| matches!(change, Change::Whole(_)));
        self.edit(Change::Whole(Box::new(Draft::from(&document))));
        self.commit();
        if !discards_edits && !has_discarded {
            self.undos.clear();
        }
        self.mark_saved(document);
    }

    /// Paints a shape with a wall, floor or terrain `value`. What lies outside the grid is left
    /// out, and walls go round starts and ends.
    pub fn paint(&mut self, shape: Shape, from: Position, to: Position, value: u8) {
        let points = self.draft.starts.iter().chain(&self.draft.ends);
        let spared: HashSet<Position> = points
            .filter(|_| value == WALL)
            .map(|point| point.at)
            .collect();
        let mut runs = Vec::new();
        shape.trace(from, to, self.grid(), |at| {
            if self.grid().get(at) != Some(value) && !spared.contains(&at) {
                Run::extend(&mut runs, at, value);
            }
        });
        if !runs.is_empty() {
            self.edit(Change::Cells(runs));
        }
    }

    /// Moves the right and bottom edges. New cells are floor, and points that fall outside are removed.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), MazeError> {
        Grid::check_size(width.into(), height.into())?;
        if (width, height) != (self.grid().width(), self.grid().height()) {
            for kind in [PointKind::Start, PointKind::End] {
                self.remove_where(kind, |_, point| point.at.x >= width || point.at.y >= height);
            }
            // Clearing what is cut off puts it in the history.
            let beyond = Position::new(u32::MAX, u32::MAX);
            self.paint(Shape::Filled, Position::new(width, 0), beyond, FLOOR);
            self.paint(Shape::Filled, Position::new(0, height), beyond, FLOOR);
            self.edit(Change::Size { width, height });
        }
        Ok(())
    }

    /// Makes one undo step of the edits since the last commit, if they changed anything.
    pub fn commit(&mut self) {
        if !self.pending.is_empty() {
            self.undos.push(std::mem::take(&mut self.pending));
            self.redos.clear();
        }
    }

    /// Takes back the edits since the last commit, leaving no trace in the history.
    pub fn cancel(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        self.rewind(pending);
    }

    /// Commits, then takes back one step. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.commit();
        let Some(step) = self.undos.pop() else {
            return false;
        };
        let inverse = self.rewind(step);
        self.redos.push(inverse);
        true
    }

    /// Commits, then repeats the step last undone. Says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.commit();
        let Some(step) = self.redos.pop() else {
            return false;
        };
        let inverse = self.rewind(step);
        self.undos.push(inverse);
        true
    }

    fn edit(&mut self, change: Change) {
        self.revision += 1;
        self.pending.push(self.draft.apply(change));
    }

    fn rewind(&mut self, changes: Vec<Change>) -> Vec<Change> {
        self.revision += u64::from(!changes.is_empty());
        self.draft.rewind(changes)
    }
}

/// `options`, with A* in place of an algorithm that cannot run on `grid`, as jump points cannot on terrain.
pub fn runnable(options: Options, grid: &Grid) -> Options {
    match Rules::new(options, grid) {
        Ok(_) => options,
        Err(_) => Options {
            algorithm: Some(Algorithm::AStar),
            ..options
        },
    }
}

/// Makes every search that `document` asks for [`runnable`], and says whether any was not.
pub fn mend_searches(document: &mut Document) -> bool {
    let (grid, before) = (
        document.maze.grid(),
        (document.search, document.compare.clone()),
    );
    for lane in &mut document.compare {
        if Rules::new(lane.or(document.search), grid).is_err() {
            lane.algorithm = runnable(lane.or(document.search), grid).algorithm;
        }
    }
    document.search = runnable(document.search, grid);
    (document.search, &document.compare) != (before.0, &before.1)
}
