//! The workspace as the watch screen sees it: a document that can be searched, at one revision.

use super::notes::{is_same_graph, is_same_maze};
use super::state::{DocumentKind, Workspace};
use crate::files::bundled;
use crate::files::document::Document;
use crate::files::format::ReadOptions;
use crate::files::source::Source;
use crate::model::maze::PointKind;
use crate::present::diagram::MAX_NODES;
#[cfg(any(test, feature = "browser"))]
use crate::screen::app::opened::Opened;
use crate::search::{OptionError, Options, Problem};

/// The workspace at one revision. A maze shares its cells with the editor, so a snapshot is cheap.
pub struct Snapshot {
    pub revision: u64,
    /// The document to search. A maze that lacks a start or an end has a stand-in for it.
    pub document: Document<Problem>,
    /// The options that the file was read with, if the document comes from a file.
    pub read_options: Option<ReadOptions>,
    /// Whether the document is a maze, or the graph of a maze's junctions.
    pub has_maze: bool,
    /// Whether the document is a puzzle, or the graph of its whole space.
    pub has_puzzle: bool,
    /// The points of a graph that have yet to be picked.
    pub missing_points: Vec<PointKind>,
    pub title: String,
    /// For a bundled lesson, its number from 1 and how many lessons there are.
    pub lesson_number: Option<(usize, usize)>,
    /// Whether there are notes, and the document is still the one that they describe.
    pub is_lesson: bool,
    pub is_unsaved: bool,
}

impl Workspace {
    /// The workspace as it is now. If the maze's junctions can no longer be shown, for example
    /// because there are too many, the workspace goes back to showing the maze.
    pub fn snapshot(&mut self) -> Snapshot {
        if let Some(options) = self.junctions
            && let Ok(snapshot) = self.show_junctions(options)
        {
            return snapshot;
        }
        self.junctions = None;
        self.snapshot_of(self.document())
    }

    pub const fn shows_junctions(&self) -> bool {
        self.junctions.is_some()
    }

    /// Makes this and later snapshots hold the graph of the maze's junctions or of the puzzle's
    /// states, with the h that `options` give. On failure nothing changes.
    pub fn show_junctions(&mut self, options: Options) -> Result<Snapshot, OptionError> {
        let graph = self.document().as_graph(options, MAX_NODES)?;
        self.junctions = Some(options);
        Ok(self.snapshot_of(graph))
    }

    /// Makes later snapshots hold the maze again. If they held its junctions, this returns the
    /// options that the maze was searched with before.
    pub fn hide_junctions(&mut self) -> Option<Options> {
        self.junctions.take()
    }

    /// The document with its edits, and with a stand-in for a start or an end that it lacks.
    pub(super) fn document(&self) -> Document<Problem> {
        if let Some(puzzle) = &self.puzzle {
            return puzzle.clone();
        }
        match &self.graph {
            Some(graph) => graph.document(),
            None => self.editor.document_with_default_points().into_any(),
        }
    }

    fn snapshot_of(&self, document: Document<Problem>) -> Snapshot {
        let missing_points = match &self.graph {
            Some(graph) => graph.content().missing.clone(),
            None => Vec::new(),
        };
        Snapshot {
            revision: self.revision(),
            read_options: self.origin().map(|origin| origin.options.clone()),
            has_maze: self.kind() == DocumentKind::Maze,
            has_puzzle: self.kind() == DocumentKind::Puzzle,
            missing_points,
            title: self.title(),
            lesson_number: self.lesson_number(),
            is_lesson: !document.notes.is_empty() && self.matches_its_notes(),
            is_unsaved: self.has_unsaved_edits(),
            document,
        }
    }

    /// What would open as the workspace is now, for a link to it. Notes that no longer describe
    /// the document are left out.
    #[cfg(any(test, feature = "browser"))]
    pub fn as_opened(&self) -> Opened {
        let mut document = self.document();
        if !self.matches_its_notes() {
            document.notes.clear();
        }
        Opened {
            junctions: self.junctions,
            origin: self.origin.clone(),
            ..document.into()
        }
    }

    /// Whether the document is still the one that any notes were written for.
    fn matches_its_notes(&self) -> bool {
        match &self.lesson {
            Some(Problem::Maze(maze)) => is_same_maze(maze, &self.editor),
            Some(Problem::Graph(lesson)) => self
                .graph
                .as_ref()
                .is_some_and(|editor| is_same_graph(lesson, &editor.content().graph)),
            // Nothing can change a puzzle.
            Some(Problem::Puzzle(_)) => true,
            None => false,
        }
    }

    fn lesson_number(&self) -> Option<(usize, usize)> {
        let Source::Bundled(file) = self.origin()?.source else {
            return None;
        };
        Some((file.lesson_number()?, bundled::lessons().count()))
    }
}
