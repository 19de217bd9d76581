//! The [`Workspace`]: what it holds, and how it is changed other than by drawing.

use std::path::{Path, PathBuf};

use super::notes::problem_of_notes;
use super::save_job::Saving;
use crate::files::document::Document;
use crate::files::source::Source;
use crate::model::graph::NodeId;
use crate::model::maze::{PointKind, Position};
use crate::screen::app::edit::blank_maze;
use crate::screen::app::opened::{Opened, Origin};
use crate::screen::editor::{DocumentEditor, GraphEditor, MazeEditor, PointError, PointId};
use crate::search::Puzzle;
use crate::search::{Options, Problem};
use crate::support::text::printable;

/// What kind of document a workspace holds. A maze that is shown as its junctions is still a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    Maze,
    Graph,
    Puzzle,
}

impl DocumentKind {
    pub const fn of(problem: &Problem) -> Self {
        match problem {
            Problem::Maze(_) => Self::Maze,
            Problem::Graph(_) => Self::Graph,
            Problem::Puzzle(_) => Self::Puzzle,
        }
    }

    /// What messages call a document of this kind.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Graph => "graph",
            Self::Puzzle => "puzzle",
        }
    }
}

/// A start or an end that was moved on the watch screen.
pub(super) enum MovedPoint {
    Cell {
        point: PointId,
        to: Position,
    },
    /// A graph's starts or its ends. They are kept by name, so that they outlast a change to the
    /// file.
    Nodes {
        kind: PointKind,
        names: Vec<String>,
    },
}

/// The recovery file that a workspace was restored from.
pub(super) struct RecoveryFile {
    pub path: PathBuf,
    /// Where the edits would have been saved, had their run gone on.
    pub meant_for: Option<PathBuf>,
}

/// The open document.
pub struct Workspace {
    kind: DocumentKind,
    /// The maze and its edits. Unless the document is a maze, this holds a blank one that nothing
    /// shows or changes.
    pub editor: MazeEditor,
    /// The graph and its edits, if the document is a graph.
    pub graph: Option<GraphEditor>,
    /// The document, if it is a puzzle, which cannot be edited.
    pub(super) puzzle: Option<Document<Problem>>,
    /// While a maze or a puzzle is shown as a graph, the options of its last search.
    pub(super) junctions: Option<Options>,
    /// Where the document can be read again, unless it was made in the app.
    pub(super) origin: Option<Origin>,
    /// How often the origin has changed. The editor counts its own changes.
    origin_changes: u64,
    /// The moves made on the watch screen, which are made again when the file is reloaded.
    pub(super) moved_points: Vec<MovedPoint>,
    /// The editor's revision for as long as nothing but such moves has changed the document. The
    /// moves are for trying things out, so nobody is asked to save them.
    pub(super) undrawn_revision: Option<u64>,
    /// The problem that the notes were written for, if there are notes and that problem is known.
    pub(super) lesson: Option<Problem>,
    /// The save that is under way.
    pub saving: Option<Saving>,
    pub(super) recovery_file: Option<RecoveryFile>,
}

impl Workspace {
    pub fn new(opened: Opened) -> Self {
        let maze = opened.document.clone().into_maze();
        let maze = maze.unwrap_or_else(|| blank_maze().expect("the blank maze is valid"));
        let lesson = problem_of_notes(&opened.document, opened.origin.as_ref());
        let kind = DocumentKind::of(opened.document.problem());
        let junctions = match kind {
            DocumentKind::Maze | DocumentKind::Puzzle => opened.junctions,
            DocumentKind::Graph => None,
        };
        Self {
            kind,
            editor: MazeEditor::new(maze),
            puzzle: (kind == DocumentKind::Puzzle).then(|| opened.document.clone()),
            graph: GraphEditor::new(opened.document, &opened.missing_points),
            junctions,
            origin: opened.origin,
            origin_changes: 0,
            moved_points: Vec::new(),
            undrawn_revision: Some(0),
            lesson,
            saving: None,
            recovery_file: None,
        }
    }

    pub const fn kind(&self) -> DocumentKind {
        self.kind
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()?.problem().puzzle()
    }

    /// The editor that holds the document, whatever its kind.
    pub fn edits(&self) -> &dyn DocumentEditor {
        match &self.graph {
            Some(graph) => graph,
            None => &self.editor,
        }
    }

    pub fn edits_mut(&mut self) -> &mut dyn DocumentEditor {
        match &mut self.graph {
            Some(graph) => graph,
            None => &mut self.editor,
        }
    }

    /// A number that rises with every edit, save and reload.
    pub fn revision(&self) -> u64 {
        self.edits().revision() + self.origin_changes
    }

    pub const fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub fn set_origin(&mut self, origin: Option<Origin>) {
        self.origin = origin;
        self.origin_changes += 1;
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
        let title = match &self.puzzle {
            Some(puzzle) => puzzle.title.as_deref(),
            None => self.edits().title(),
        };
        match (title, &self.origin) {
            (Some(title), _) => printable(title).into_owned(),
            (None, Some(origin)) => origin.source.name(),
            (None, None) => format!("New {}", self.kind.noun()),
        }
    }

    /// Whether the document has been changed in the editor, and not only by moves on the watch screen.
    fn is_drawn_on(&self) -> bool {
        self.undrawn_revision != Some(self.edits().revision())
    }

    fn mark_undrawn(&mut self) {
        self.undrawn_revision = Some(self.edits().revision());
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.is_drawn_on() && self.edits().is_modified()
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
        self.moved_points.push(MovedPoint::Cell { point, to });
        if !was_drawn_on {
            self.mark_undrawn();
        }
        Ok(())
    }

    /// Makes `node` the graph's only end, or a start in place of the one at `start_index`, for the
    /// watch screen.
    pub fn pick_node(&mut self, kind: PointKind, node: NodeId, start_index: usize) {
        let Some(content) = self.graph.as_ref().map(GraphEditor::content) else {
            return;
        };
        let mut names = match kind {
            PointKind::Start => content.point_names(kind),
            PointKind::End => Vec::new(),
        };
        if start_index < names.len() {
            names.remove(start_index);
        }
        names.push(content.graph.name(node).to_owned());
        self.pick_nodes(kind, names);
    }

    /// Makes these nodes the starts or the ends. If the graph has none of them, its own stay.
    fn pick_nodes(&mut self, kind: PointKind, names: Vec<String>) {
        let was_drawn_on = self.is_drawn_on();
        let Some(editor) = &mut self.graph else {
            return;
        };
        let graph = &editor.content().graph;
        let nodes: Vec<NodeId> = names.iter().filter_map(|name| graph.find(name)).collect();
        if !nodes.is_empty() {
            editor.set_content(editor.content().clone().with_points(kind, &nodes));
        }
        self.moved_points.push(MovedPoint::Nodes { kind, names });
        if !was_drawn_on {
            self.mark_undrawn();
        }
    }

    /// Whether `opened` is the same as the document was when it was last read or saved.
    pub fn was_read_as(&self, opened: &Opened) -> bool {
        let missing = self
            .graph
            .as_ref()
            .map_or(&[][..], GraphEditor::missing_in_file);
        let saved = self.puzzle.as_ref().or(self.edits().saved());
        saved == Some(&opened.document) && missing == opened.missing_points
    }

    /// Takes in the file as it has been read again. `opened` must be of the workspace's kind. Undo
    /// brings back any edits that this drops.
    pub fn reload(&mut self, opened: Opened) {
        let was_drawn_on = self.is_drawn_on();
        let discards_edits = self.has_unsaved_edits();
        let moved_points = std::mem::take(&mut self.moved_points);
        self.lesson = problem_of_notes(&opened.document, opened.origin.as_ref());
        match &mut self.graph {
            None if self.puzzle.is_some() => self.puzzle = Some(opened.document),
            Some(graph) => {
                graph.reload_graph(opened.document, &opened.missing_points, discards_edits);
            }
            None => self.editor.reload(opened.document, discards_edits),
        }
        self.set_origin(opened.origin);
        self.mark_undrawn();
        if !was_drawn_on {
            for moved in moved_points {
                self.move_again(moved);
            }
        }
    }

    fn move_again(&mut self, moved: MovedPoint) {
        match moved {
            MovedPoint::Cell { point, to } => {
                // A point that is gone, or whose cell has become a wall, stays as the file has it.
                let _ = self.move_point(point, to);
            }
            MovedPoint::Nodes { kind, names } => self.pick_nodes(kind, names),
        }
    }
}
