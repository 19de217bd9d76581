//! The part of a graph's document that editing changes, and the editor that holds it.

use crate::files::document::{Document, Note};
use crate::model::graph::{Graph, NodeId};
use crate::model::maze::PointKind;
use crate::screen::editor::history::Content;
use crate::screen::editor::state::Editor;
use crate::search::Problem;

/// The nodes, edges and notes of a graph that is being edited.
#[derive(Clone, Debug, PartialEq)]
pub struct GraphContent {
    pub graph: Graph,
    /// The kinds of point that no node has been given, the start first. A `Graph` always has both,
    /// so some node stands in.
    pub missing: Vec<PointKind>,
    pub notes: Vec<Note>,
}

impl GraphContent {
    /// The starts or the ends, with no stand-in.
    pub fn points(&self, kind: PointKind) -> &[NodeId] {
        match kind {
            _ if self.missing.contains(&kind) => &[],
            PointKind::Start => self.graph.starts(),
            PointKind::End => self.graph.ends(),
        }
    }

    pub fn point_names(&self, kind: PointKind) -> Vec<String> {
        let nodes = self.points(kind).iter();
        nodes.map(|&node| self.graph.name(node).into()).collect()
    }

    /// The content with `nodes` as its only starts, or its only ends. There may be none.
    #[must_use]
    pub fn with_points(mut self, kind: PointKind, nodes: &[NodeId]) -> Self {
        self.graph = match kind {
            PointKind::Start => self.graph.with_points(nodes, &[]),
            PointKind::End => self.graph.with_points(&[], nodes),
        };
        self.missing.retain(|&other| other != kind);
        if nodes.is_empty() {
            match kind {
                PointKind::Start => self.missing.insert(0, kind),
                PointKind::End => self.missing.push(kind),
            }
        }
        self
    }

    /// The content with these positions for its drawing, and no others.
    #[must_use]
    pub fn with_positions(mut self, given: impl IntoIterator<Item = (NodeId, [f64; 2])>) -> Self {
        self.graph = self.graph.with_positions(given);
        self
    }

    /// The content of a graph's document, whose file does not name the `missing` points.
    pub fn as_read(document: &Document<Problem>, missing: &[PointKind]) -> Option<Self> {
        Some(Self {
            graph: document.problem().graph()?.clone(),
            missing: missing.to_vec(),
            notes: document.notes.clone(),
        })
    }
}

impl Content for GraphContent {
    /// Copies of a graph share all that they have in common, so a change is the whole new content.
    type Change = Self;

    fn of(document: &Document<Problem>) -> Option<Self> {
        Self::as_read(document, &[])
    }

    fn notes(&self) -> &[Note] {
        &self.notes
    }

    fn apply(&mut self, change: Self) -> Self {
        std::mem::replace(self, change)
    }
}

/// A graph being edited.
pub type GraphEditor = Editor<GraphContent>;

impl GraphEditor {
    /// Edits `document`, if it holds a graph. Its file does not name the `missing` points.
    pub fn new(document: Document<Problem>, missing: &[PointKind]) -> Option<Self> {
        let content = GraphContent::as_read(&document, missing)?;
        Some(Self::of(content, document))
    }

    pub const fn content(&self) -> &GraphContent {
        &self.content
    }

    /// Changes to `content` as one step to undo, unless that is no change.
    pub fn set_content(&mut self, content: GraphContent) {
        if content != self.content {
            self.apply(content);
            self.commit();
        }
    }

    /// The document as it stands, with a stand-in for any point that is missing.
    pub fn document(&self) -> Document<Problem> {
        self.document_of(Problem::Graph(self.content.graph.clone()))
    }

    /// The kinds of point that the file did not name when it was last read.
    pub fn missing_in_file(&self) -> &[PointKind] {
        self.saved_content().map_or(&[], |saved| &saved.missing)
    }

    /// Reloads a document whose file does not name the `missing` points.
    pub fn reload_graph(
        &mut self,
        document: Document<Problem>,
        missing: &[PointKind],
        discards_edits: bool,
    ) {
        if let Some(content) = GraphContent::as_read(&document, missing) {
            self.reload_content(content, document, discards_edits);
        }
    }
}
