//! The [`Workspace`]: what it holds, and how it is changed other than by drawing.

use std::path::{Path, PathBuf};

use super::graph::OpenGraph;
use super::notes::maze_of_notes;
use super::save_job::Saving;
use crate::files::document::Document;
use crate::files::source::Source;
use crate::model::graph::NodeId;
use crate::model::maze::{Maze, PointKind, Position};
use crate::screen::app::edit::blank_maze;
use crate::screen::app::opened::{Opened, Origin};
use crate::screen::editor::{Editor, PointError, PointId};
use crate::search::{Options, Problem};
use crate::support::text::printable;

/// What kind of document a workspace holds. A maze that is shown as its junctions is still a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    Maze,
    Graph,
}

impl DocumentKind {
    pub const fn of(problem: &Problem) -> Self {
        match problem {
            Problem::Maze(_) => Self::Maze,
            Problem::Graph(_) => Self::Graph,
        }
    }

    /// What messages call a document of this kind.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Graph => "graph",
        }
    }
}

/// A start or an end that was moved on the watch screen.
pub(super) struct MovedPoint {
    point: PointId,
    to: Position,
}

/// The recovery file that a workspace was restored from.
pub(super) struct RecoveryFile {
    pub path: PathBuf,
    /// Where the edits would have been saved, had their run gone on.
    pub meant_for: Option<PathBuf>,
}

/// The open document.
pub struct Workspace {
    /// The maze and its edits. Unless the document is a maze, this holds a blank one that nothing
    /// shows or changes.
    pub editor: Editor,
    /// The document, if it is a graph.
    pub(super) graph: Option<OpenGraph>,
    /// While the maze is shown as the graph of its junctions, the options of its last search.
    pub(super) junctions: Option<Options>,
    /// Where the document can be read again, unless it was made in the app.
    pub(super) origin: Option<Origin>,
    /// How often the origin or the graph has changed. The editor counts its own changes.
    other_changes: u64,
    /// The moves made on the watch screen, which are made again when the file is reloaded.
    pub(super) moved_points: Vec<MovedPoint>,
    /// The editor's revision for as long as nothing but such moves has changed the maze. The moves
    /// are for trying things out, so nobody is asked to save them.
    pub(super) undrawn_revision: Option<u64>,
    /// The maze that the notes were written for, if there are notes and that maze is known.
    pub(super) lesson_maze: Option<Maze>,
    /// The save that is under way.
    pub saving: Option<Saving>,
    pub(super) recovery_file: Option<RecoveryFile>,
}

impl Workspace {
    pub fn new(opened: Opened) -> Self {
        let maze = opened.document.clone().into_maze();
        let maze = maze.unwrap_or_else(|| blank_maze().expect("the blank maze is valid"));
        let lesson_maze = maze_of_notes(&maze, opened.origin.as_ref());
        let mut workspace = Self {
            editor: Editor::new(maze),
            graph: None,
            junctions: None,
            origin: opened.origin,
            other_changes: 0,
            moved_points: Vec::new(),
            undrawn_revision: Some(0),
            lesson_maze,
            saving: None,
            recovery_file: None,
        };
        match DocumentKind::of(opened.document.problem()) {
            DocumentKind::Maze => workspace.junctions = opened.junctions,
            DocumentKind::Graph => {
                workspace.graph = Some(OpenGraph::new(opened.document, opened.missing_points));
            }
        }
        workspace
    }

    pub const fn kind(&self) -> DocumentKind {
        match &self.graph {
            Some(graph) => DocumentKind::of(graph.as_read.problem()),
            None => DocumentKind::Maze,
        }
    }

    /// A number that rises with every edit, save and reload.
    pub const fn revision(&self) -> u64 {
        self.editor.revision() + self.other_changes
    }

    pub const fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub fn set_origin(&mut self, origin: Option<Origin>) {
        self.origin = origin;
        self.other_changes += 1;
    }

    /// The document's file, which may not have been written yet.
    pub fn file(&self) -> Option<&Path> {
        match &self.origin()?.source {
            Source::File(path) => Some(path),
            _ => None,
        }
    }

    /// The document's file, if it existed when it was last read or saved.
    pub fn file_on_disk(&self) -> Option<&Path> {
        if self.origin()?.is_new_file() {
            return None;
        }
        self.file()
    }

    /// A name for the header, safe to print.
    pub fn title(&self) -> String {
        let own_title = match &self.graph {
            Some(graph) => graph.as_read.title.as_deref(),
            None => self.editor.title(),
        };
        match (own_title, &self.origin) {
            (Some(title), _) => printable(title).into_owned(),
            (None, Some(origin)) => origin.source.name(),
            (None, None) => "New maze".into(),
        }
    }

    /// Whether the maze has been changed in the editor, and not only by moves on the watch screen.
    fn is_drawn_on(&self) -> bool {
        self.undrawn_revision != Some(self.editor.revision())
    }

    fn mark_undrawn(&mut self) {
        self.undrawn_revision = Some(self.editor.revision());
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.is_drawn_on() && self.editor.is_modified()
    }

    /// Stops counting the edits so far as unsaved.
    pub fn abandon_edits(&mut self) {
        self.mark_undrawn();
    }

    pub const fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    /// Moves a start or an end of the maze, for the watch screen. If the maze has no point of that
    /// kind, so that the screen shows a stand-in, the point is added.
    pub fn move_point(&mut self, point: PointId, to: Position) -> Result<(), PointError> {
        if !self.editor.grid().is_open(to) {
            return Err(PointError::OnWall(point.kind));
        }
        let was_drawn_on = self.is_drawn_on();
        if self.editor.points(point.kind).is_empty() {
            self.editor.add_point(point.kind, to)?;
        } else {
            self.editor.move_point(point, to)?;
        }
        self.editor.commit();
        self.moved_points.push(MovedPoint { point, to });
        if !was_drawn_on {
            self.mark_undrawn();
        }
        Ok(())
    }

    /// Makes `node` the graph's only end, or a start in place of the one at `start_index`.
    pub fn pick_node(&mut self, kind: PointKind, node: NodeId, start_index: usize) {
        if let Some(graph) = &mut self.graph {
            graph.pick(kind, node, start_index);
            self.other_changes += 1;
        }
    }

    /// Whether `opened` is the same as the document was when it was last read or saved.
    pub fn was_read_as(&self, opened: &Opened) -> bool {
        if let Some(graph) = &self.graph {
            return graph.as_read == opened.document && graph.guessed == opened.missing_points;
        }
        let maze = opened.document.clone().into_maze();
        maze.is_some_and(|maze| self.editor.saved() == Some(&maze))
    }

    /// Takes in the file as it has been read again. `opened` must be of the workspace's kind.
    pub fn reload(&mut self, opened: Opened) {
        if let Some(graph) = &mut self.graph {
            graph.as_read = opened.document;
            graph.guessed = opened.missing_points;
        } else if let Some(maze) = opened.document.into_maze() {
            self.lesson_maze = maze_of_notes(&maze, opened.origin.as_ref());
            self.reload_maze(maze);
        }
        self.set_origin(opened.origin);
    }

    /// Replaces the maze. Undo brings back any edits that this drops.
    fn reload_maze(&mut self, maze: Document) {
        let was_drawn_on = self.is_drawn_on();
        let moved_points = std::mem::take(&mut self.moved_points);
        self.editor.reload(maze, self.has_unsaved_edits());
        self.mark_undrawn();
        if was_drawn_on {
            return;
        }
        for MovedPoint { point, to } in moved_points {
            // A point that is gone, or whose cell has become a wall, stays as the file has it.
            let _ = self.move_point(point, to);
        }
    }
}
