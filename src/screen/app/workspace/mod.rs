//! The one owner of the open document: where it came from, its edits and their history.
//!
//! The editor draws on it, and the watch screen searches a [`Snapshot`] of it. Each looks at the
//! revision to tell that it has changed. Edits are dropped only when `guard` lets them go.

mod graph;
mod guard;
mod recovering;
mod save_job;
mod saving;
mod switching;

use std::collections::HashSet;
use std::path::Path;

pub use guard::Next;
pub use save_job::Consent;

use super::edit::blank;
use super::opened::{Opened, Origin};
use crate::files::bundled::{self, Shelf};
use crate::files::document::Document;
use crate::files::source::Source;
use crate::model::maze::{Maze, Point, PointKind, Position};
use crate::screen::editor::{Editor, PointError, PointId};
use crate::search::{OptionError, Options, Problem};
use crate::support::text::printable;
use graph::OpenGraph;
use recovering::Recovered;
use saving::Saving;

pub struct Workspace {
    /// While a graph is open it holds a blank maze, which nothing shows or changes.
    pub editor: Editor,
    graph: Option<OpenGraph>,
    /// While the maze is shown as the graph of its junctions, the options that it was searched by.
    junctions: Option<Options>,
    /// Where it can be read again, unless it was made here.
    origin: Option<Origin>,
    /// How often the origin or the graph has changed.
    origin_revision: u64,
    /// Points moved on the watch screen, to be moved again when the file is read anew.
    moved: Vec<(PointId, Position)>,
    /// The editor's revision for as long as nothing but such moves has changed the maze. They are for trying
    /// things out, so nobody is asked to save them.
    undrawn_revision: Option<u64>,
    /// The maze that the notes were written for, if there are notes and that maze is known.
    lesson_maze: Option<Maze>,
    saving: Option<Saving>,
    recovered: Option<Recovered>,
}

/// The workspace at one revision, with a maze or a graph that can be searched. It shares the editor's cells.
pub struct Snapshot {
    pub revision: u64,
    pub document: Document<Problem>,
    /// Whether it is a maze, or the junctions of one.
    pub has_maze: bool,
    /// The points of a graph that have yet to be picked.
    pub lacks: Vec<PointKind>,
    pub title: String,
    /// For a bundled lesson, its number from 1 and how many there are.
    pub lesson_number: Option<(usize, usize)>,
    /// Whether there are notes, and the maze is still the one that they describe.
    pub is_lesson: bool,
    pub is_unsaved: bool,
}

impl Workspace {
    pub fn new(
        Opened {
            document,
            junctions,
            lacks,
            origin,
            ..
        }: Opened,
    ) -> Self {
        let maze = document.clone().into_maze();
        Self {
            lesson_maze: maze
                .as_ref()
                .and_then(|maze| lesson_maze(maze, origin.as_ref())),
            graph: maze.is_none().then(|| OpenGraph {
                as_read: document,
                guessed: lacks,
                picked: Default::default(),
            }),
            junctions: junctions.filter(|_| maze.is_some()),
            editor: Editor::new(maze.unwrap_or_else(|| blank().expect("the blank maze is valid"))),
            origin,
            origin_revision: 0,
            moved: Vec::new(),
            undrawn_revision: Some(0),
            saving: None,
            recovered: None,
        }
    }

    /// Rises with every edit, save and reading.
    pub const fn revision(&self) -> u64 {
        self.editor.revision() + self.origin_revision
    }

    /// A maze whose junctions are too many to show is shown as it is.
    pub fn snapshot(&mut self) -> Snapshot {
        self.try_snapshot().unwrap_or_else(|_| {
            self.junctions = None;
            self.snapshot()
        })
    }

    fn try_snapshot(&self) -> Result<Snapshot, OptionError> {
        let document = match (&self.graph, self.junctions) {
            (Some(graph), _) => graph.document(),
            (None, Some(flags)) => self.editor.document_with_stand_ins().junctions(flags)?,
            (None, None) => self.editor.document_with_stand_ins().into_any(),
        };
        Ok(Snapshot {
            has_maze: self.graph.is_none(),
            lacks: self
                .graph
                .as_ref()
                .map(OpenGraph::lacks)
                .unwrap_or_default(),
            revision: self.revision(),
            title: self.title(),
            lesson_number: self.lesson_number(),
            is_lesson: !document.notes.is_empty() && self.fits_its_notes(),
            is_unsaved: self.has_unsaved_edits(),
            document,
        })
    }

    /// What would open as this is now, without the notes if they no longer describe it.
    #[cfg(any(test, feature = "browser"))]
    pub fn as_opened(&self) -> Opened {
        let maze = || self.editor.document_with_stand_ins().into_any();
        let mut document = self.graph.as_ref().map_or_else(maze, OpenGraph::document);
        if !self.fits_its_notes() {
            document.notes.clear();
        }
        Opened {
            junctions: self.junctions,
            origin: self.origin.clone(),
            ..document.into()
        }
    }

    /// Whether the maze or graph is still the one that any notes were written for.
    fn fits_its_notes(&self) -> bool {
        if let Some(graph) = &self.graph {
            return !is_read_otherwise(self.origin())
                && graph.as_read.maze == graph.document().maze;
        }
        // Labels do not count, as a start's notes follow it when it is renamed.
        self.lesson_maze.as_ref().is_some_and(|maze| {
            maze.grid() == self.editor.grid()
                && cells_of(maze.starts()) == cells_of(self.editor.points(PointKind::Start))
                && cells_of(maze.ends()) == cells_of(self.editor.points(PointKind::End))
        })
    }

    /// Whether it was last read or saved as `opened` is.
    pub(super) fn was_read_as(&self, opened: &Opened) -> bool {
        match &self.graph {
            Some(graph) => graph.as_read == opened.document && graph.guessed == opened.lacks,
            None => opened
                .document
                .clone()
                .into_maze()
                .is_some_and(|document| self.editor.saved() == Some(&document)),
        }
    }

    pub const fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub fn file(&self) -> Option<&Path> {
        match &self.origin()?.source {
            Source::File(path) => Some(path),
            _ => None,
        }
    }

    /// A name for the header, safe to print.
    pub fn title(&self) -> String {
        let title = self
            .graph
            .as_ref()
            .map_or(self.editor.title(), |graph| graph.as_read.title.as_deref());
        let title = title.map(|title| printable(title).into_owned());
        title
            .or_else(|| Some(self.origin()?.source.name()))
            .unwrap_or_else(|| "New maze".into())
    }

    fn lesson_number(&self) -> Option<(usize, usize)> {
        let lessons = || {
            bundled::ALL
                .iter()
                .filter(|maze| maze.shelf == Shelf::Lesson)
        };
        let source = &self.origin()?.source;
        Some((
            lessons().position(|lesson| *source == Source::Bundled(lesson))? + 1,
            lessons().count(),
        ))
    }

    fn is_drawn_on(&self) -> bool {
        self.undrawn_revision != Some(self.editor.revision())
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.is_drawn_on() && self.editor.is_modified()
    }

    pub const fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Moves a point as the watch screen does. One that only stood in there is added.
    pub fn move_point(&mut self, point: PointId, to: Position) -> Result<(), PointError> {
        if !self.editor.grid().is_open(to) {
            return Err(PointError::OnWall(point.kind));
        }
        let was_drawn_on = self.is_drawn_on();
        if self.editor.points(point.kind).is_empty() {
            self.editor.place(point.kind, to)?;
        } else {
            self.editor.move_point(point, to)?;
        }
        self.editor.commit();
        self.moved.push((point, to));
        if !was_drawn_on {
            self.undrawn_revision = Some(self.editor.revision());
        }
        Ok(())
    }

    /// Takes up the file as it has been read anew. Undo brings back any edits that this replaces.
    fn reload(&mut self, opened: Opened) {
        let Some(document) = opened.document.clone().into_maze() else {
            let picked = self
                .graph
                .take()
                .map(|graph| graph.picked)
                .unwrap_or_default();
            self.graph = Some(OpenGraph {
                as_read: opened.document,
                guessed: opened.lacks,
                picked,
            });
            return self.set_origin(opened.origin);
        };
        let (was_drawn_on, moved) = (self.is_drawn_on(), std::mem::take(&mut self.moved));
        self.lesson_maze = lesson_maze(&document, opened.origin.as_ref());
        self.editor.reload(document, self.has_unsaved_edits());
        self.undrawn_revision = Some(self.editor.revision());
        self.set_origin(opened.origin);
        if !was_drawn_on {
            for (point, to) in moved {
                // A point that is gone, or whose place is now a wall, stays as the file has it.
                let _ = self.move_point(point, to);
            }
        }
    }

    pub(super) fn set_origin(&mut self, origin: Option<Origin>) {
        self.origin = origin;
        self.origin_revision += 1;
    }
}

/// The maze that the notes of a newly read `document` describe, if there is one.
fn lesson_maze(document: &Document, origin: Option<&Origin>) -> Option<Maze> {
    let is_lesson = !document.notes.is_empty() && !is_read_otherwise(origin);
    is_lesson.then(|| document.maze.clone())
}

/// Whether a reading option changes the search that the file's notes describe. `--start` does not,
/// as reading keeps only the notes of the chosen starts.
fn is_read_otherwise(origin: Option<&Origin>) -> bool {
    origin.is_some_and(|Origin { options, .. }| {
        options.walls.is_some()
            || !options.costs.is_empty()
            || !options.ends.is_empty()
            || options.directed
            || options.h_file.is_some()
    })
}

fn cells_of(points: &[Point]) -> HashSet<Position> {
    points.iter().map(|point| point.at).collect()
}
