//! A graph that is open, with the starts and the end that the user has picked on it.

use crate::files::document::Document;
use crate::model::graph::NodeId;
use crate::model::maze::PointKind;
use crate::search::Problem;

/// An open graph. Graphs are edited in a text editor, so there is nothing here to save.
pub struct OpenGraph {
    /// The document as the file has it.
    pub as_read: Document<Problem>,
    /// The kinds of point that the file does not name, and that were guessed in reading it.
    pub guessed: Vec<PointKind>,
    // The picked nodes are kept by name, so that they outlast a change to the file.
    picked_starts: Vec<String>,
    picked_ends: Vec<String>,
}

impl OpenGraph {
    pub fn new(as_read: Document<Problem>, guessed: Vec<PointKind>) -> Self {
        Self {
            as_read,
            guessed,
            picked_starts: Vec::new(),
            picked_ends: Vec::new(),
        }
    }

    /// The picked nodes of this kind that the file still has.
    fn picked(&self, kind: PointKind) -> Vec<NodeId> {
        let Some(graph) = self.as_read.problem().graph() else {
            return Vec::new();
        };
        let names = match kind {
            PointKind::Start => &self.picked_starts,
            PointKind::End => &self.picked_ends,
        };
        names.iter().filter_map(|name| graph.find(name)).collect()
    }

    /// The document, with the picked points in place of the file's.
    pub fn document(&self) -> Document<Problem> {
        let mut document = self.as_read.clone();
        if let Problem::Graph(graph) = &mut document.maze {
            let starts = self.picked(PointKind::Start);
            let ends = self.picked(PointKind::End);
            *graph = graph.clone().with_points(&starts, &ends);
        }
        document
    }

    /// The kinds of point that neither the file nor the user has given.
    pub fn missing_points(&self) -> Vec<PointKind> {
        let mut missing = self.guessed.clone();
        missing.retain(|&kind| self.picked(kind).is_empty());
        missing
    }

    /// Makes `node` the only end, or a start in place of the one at `start_index`.
    pub fn pick(&mut self, kind: PointKind, node: NodeId, start_index: usize) {
        let Problem::Graph(graph) = self.document().maze else {
            return;
        };
        let name_of = |node: NodeId| graph.name(node).to_owned();
        match kind {
            PointKind::Start => {
                let mut starts = graph.starts().to_vec();
                if start_index < starts.len() {
                    starts.remove(start_index);
                }
                starts.push(node);
                self.picked_starts = starts.into_iter().map(name_of).collect();
            }
            PointKind::End => self.picked_ends = vec![name_of(node)],
        }
    }
}
