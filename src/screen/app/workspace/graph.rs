//! A graph that is open, with the points that the user has picked on it.

use crate::files::document::Document;
use crate::model::graph::NodeId;
use crate::model::maze::PointKind;
use crate::search::Problem;

/// It is edited in a text editor, so there is nothing here to save.
pub struct OpenGraph {
    pub as_read: Document<Problem>,
    pub guessed: Vec<PointKind>,
    /// The starts and the ends, by name, so that they outlast a change to the file.
    pub picked: [Vec<String>; 2],
}

impl OpenGraph {
    /// Those picked that the file still has.
    fn picked(&self, kind: PointKind) -> Vec<NodeId> {
        self.picked[kind as usize]
            .iter()
            .filter_map(|name| self.as_read.problem().graph()?.find(name))
            .collect()
    }

    pub fn document(&self) -> Document<Problem> {
        let mut document = self.as_read.clone();
        if let Problem::Graph(graph) = &mut document.maze {
            *graph = graph
                .clone()
                .with_points(&self.picked(PointKind::Start), &self.picked(PointKind::End));
        }
        document
    }

    /// The points that neither the file nor the user has given.
    pub fn lacks(&self) -> Vec<PointKind> {
        self.guessed
            .iter()
            .copied()
            .filter(|&kind| self.picked(kind).is_empty())
            .collect()
    }

    /// Makes `node` the only end, or a start in place of the one with index `start`.
    pub fn pick(&mut self, kind: PointKind, node: NodeId, start: usize) {
        let Problem::Graph(graph) = self.document().maze else {
            return;
        };
        let others = graph
            .starts()
            .iter()
            .enumerate()
            .filter(|&(index, _)| kind == PointKind::Start && index != start);
        let nodes = others.map(|(_, &other)| other).chain([node]);
        self.picked[kind as usize] = nodes.map(|node| graph.name(node).to_owned()).collect();
    }
}
