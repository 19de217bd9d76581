//! What is selected in a graph, and what the arrows and the mouse are doing with it.

use ratatui::layout::Position as ScreenPosition;

use super::canvas::CanvasPoint;
use crate::model::graph::{DrawnEdge, Graph};
use crate::screen::app::widgets::wrap_index;
use crate::screen::editor::{EdgeName, GraphContent};

/// The thing that the keys and the buttons act on. It is kept by name, so it outlasts an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphSelection {
    Node(String),
    Edge {
        edge: EdgeName,
        /// The one of the edge's nodes whose edges Tab goes through.
        anchor: String,
    },
    /// An empty place on the screen, where a node can be added.
    Spot(ScreenPosition),
}

impl GraphSelection {
    pub(super) fn of_start(content: &GraphContent) -> Self {
        let start = content.graph.start_names().next();
        Self::Node(start.unwrap_or_default().to_owned())
    }

    pub(super) fn of_edge(edge: EdgeName) -> Self {
        let anchor = edge.from.clone();
        Self::Edge { edge, anchor }
    }

    /// The node from which the arrows go on.
    pub fn anchor(&self) -> Option<&str> {
        match self {
            Self::Node(name) | Self::Edge { anchor: name, .. } => Some(name),
            Self::Spot(_) => None,
        }
    }

    /// Whether this is the line `drawn` of `graph`.
    pub fn is_line(&self, drawn: DrawnEdge, graph: &Graph) -> bool {
        let Self::Edge { edge, .. } = self else {
            return false;
        };
        let name = edge_name(drawn, graph);
        *edge == name || (!drawn.is_one_way && *edge == name.reversed())
    }

    /// What to select in place of this if an edit has taken it away.
    pub(super) fn replacement_in(&self, content: &GraphContent) -> Option<Self> {
        let graph = &content.graph;
        let anchor = self.anchor()?;
        if graph.find(anchor).is_none() {
            return Some(Self::of_start(content));
        }
        match self {
            Self::Edge { edge, .. } if edge.cost_in(graph).is_none() => {
                let turned = edge.reversed();
                Some(match turned.cost_in(graph) {
                    Some(_) => Self::Edge {
                        edge: turned,
                        anchor: anchor.to_owned(),
                    },
                    None => Self::Node(anchor.to_owned()),
                })
            }
            Self::Node(_) | Self::Edge { .. } | Self::Spot(_) => None,
        }
    }

    /// The next of the anchor's edges, or the previous one. After the last comes the node itself.
    pub(super) fn next_edge(&self, sign: i32, graph: &Graph) -> Option<Self> {
        let anchor = self.anchor()?;
        let node = graph.find(anchor)?;
        let mut lines: Vec<DrawnEdge> = graph.drawn_edges().collect();
        lines.retain(|drawn| drawn.edge.from == node || drawn.edge.to == node);
        let current = lines.iter().position(|&drawn| self.is_line(drawn, graph));
        let next = wrap_index(current.unwrap_or(lines.len()), sign, lines.len() + 1);
        let Some(&drawn) = lines.get(next) else {
            return Some(Self::Node(anchor.to_owned()));
        };
        let mut edge = edge_name(drawn, graph);
        // A two-way edge that is made one-way then leads away from the anchor.
        if !drawn.is_one_way && drawn.edge.to == node {
            edge = edge.reversed();
        }
        let anchor = anchor.to_owned();
        Some(Self::Edge { edge, anchor })
    }
}

pub(super) fn edge_name(drawn: DrawnEdge, graph: &Graph) -> EdgeName {
    EdgeName::new(graph.name(drawn.edge.from), graph.name(drawn.edge.to))
}

/// An edit that takes more than one key or click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum GraphStroke {
    /// The node with this name waits for another to be joined to.
    Join(String),
    /// The selected node is being moved to this point.
    Carry(CanvasPoint),
}

/// What the mouse is dragging.
#[derive(Clone, Copy)]
pub(super) enum GraphDrag {
    /// The selected node, which was grabbed at `from` when its centre was at `centre`.
    Node {
        from: ScreenPosition,
        centre: CanvasPoint,
    },
    /// The whole drawing. A release with no move is a click.
    Pan {
        from: ScreenPosition,
        last: ScreenPosition,
    },
}
