//! A graph's nodes and edges in a form that can be changed, and building the graph again from it.
//!
//! Building numbers the nodes anew, so all that refers to a node is carried over here: h, the
//! positions, the starts and ends, and the notes.

use super::content::GraphContent;
use crate::files::document::{Note, NoteMoment};
use crate::model::graph::{Edge, Graph, GraphBuilder, GraphError, NodeId};
use crate::model::maze::PointKind;

/// The next version of a graph. Its nodes keep their numbers, and new ones come after them.
pub(super) struct GraphDraft<'a> {
    before: &'a GraphContent,
    /// A node that has been deleted has no name.
    names: Vec<Option<&'a str>>,
    pub edges: Vec<Edge>,
    pub is_directed: bool,
}

impl<'a> GraphDraft<'a> {
    pub fn of(before: &'a GraphContent) -> Self {
        let graph = &before.graph;
        Self {
            before,
            names: graph.nodes().map(|node| Some(graph.name(node))).collect(),
            edges: graph.edges().to_vec(),
            is_directed: graph.is_directed(),
        }
    }

    /// The node called `name`, which is added if it is new.
    pub fn node(&mut self, name: &'a str) -> NodeId {
        let known = self.names.iter().position(|&other| other == Some(name));
        let index = known.unwrap_or(self.names.len());
        if known.is_none() {
            self.names.push(Some(name));
        }
        NodeId(index as u32)
    }

    pub fn rename(&mut self, node: NodeId, name: &'a str) {
        self.names[node.index()] = Some(name);
    }

    /// Deletes `node`, and with it its edges and its notes.
    pub fn delete(&mut self, node: NodeId) {
        self.names[node.index()] = None;
    }

    pub fn build(self) -> Result<GraphContent, GraphError> {
        let graph = self.build_network()?;
        let old_graph = &self.before.graph;
        let new_ids: Vec<Option<NodeId>> = old_graph
            .nodes()
            .map(|node| graph.find(self.names[node.index()]?))
            .collect();
        let mut old_ids = vec![None; graph.node_count()];
        for (old, new) in old_graph.nodes().zip(&new_ids) {
            if let Some(new) = new {
                old_ids[new.index()] = Some(old);
            }
        }

        let graph = graph.with_tables_of(old_graph, |node: NodeId| old_ids[node.index()]);
        let notes = self.before.notes.iter();
        let mut content = GraphContent {
            notes: notes
                .filter_map(|note| self.carried_note(note, &new_ids))
                .collect(),
            graph,
            missing: Vec::new(),
        };
        for kind in [PointKind::Start, PointKind::End] {
            let points = self.before.points(kind).iter();
            let kept: Vec<NodeId> = points.filter_map(|node| new_ids[node.index()]).collect();
            content = content.with_points(kind, &kept);
        }
        Ok(content)
    }

    fn build_network(&self) -> Result<Graph, GraphError> {
        let mut builder = GraphBuilder::default();
        for name in self.names.iter().flatten() {
            builder.add_node(name)?;
        }
        for edge in &self.edges {
            if let Some(from) = self.names[edge.from.index()]
                && let Some(to) = self.names[edge.to.index()]
            {
                builder.add_edge(from, to, edge.cost)?;
            }
        }
        let (graph, _) = builder.build(self.is_directed)?;
        Ok(graph)
    }

    /// `note` for the new graph, unless the node that it stops at or its start has been deleted.
    fn carried_note(&self, note: &Note, new_ids: &[Option<NodeId>]) -> Option<Note> {
        let mut note = note.clone();
        if let NoteMoment::Taking(place) = &mut note.moment
            && let Some(node) = place.as_node()
        {
            *place = (*new_ids.get(node.index())?)?.into();
        }
        if let Some(label) = &mut note.label
            && let Some(start) = self.before.graph.find(label)
        {
            *label = self.names[start.index()]?.to_owned();
        }
        Some(note)
    }
}
