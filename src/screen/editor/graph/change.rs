//! The edits that can be made to a graph, what comes of one, and why one may be refused.

use super::content::GraphContent;
use crate::model::graph::{Amount, Graph, GraphError, NodeId};
use crate::model::maze::PointKind;
use crate::support::text::excerpt;

/// A message quotes at most this much of a name.
const MAX_NAME_COLUMNS: usize = 20;

/// One edit, which is one step to undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GraphChange {
    AddNode(String),
    RenameNode {
        old: String,
        new: String,
    },
    /// The node's edges and notes go with it.
    DeleteNode(String),
    /// Gives each of these nodes its h, or takes its h away.
    SetH(Vec<(String, Option<Amount>)>),
    /// Makes these nodes the only starts, or the only ends. There may be none.
    SetPoints(PointKind, Vec<String>),
    /// Adds an edge and any node that it needs, or changes the edge that is there. What is not
    /// given stays as it is. A new edge then costs 1, and is one-way if most edges are.
    SetEdge {
        edge: EdgeName,
        cost: Option<Amount>,
        direction: Option<EdgeDirection>,
    },
    ReverseEdge(EdgeName),
    /// Deletes a two-way edge both ways.
    DeleteEdge(EdgeName),
    SetAllEdges(EdgeDirection),
}

/// Whether an edge leads only from its first node to its second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeDirection {
    OneWay,
    TwoWay,
}

impl EdgeDirection {
    /// The direction that most edges of `graph` have, and that a new edge gets.
    pub fn default_in(graph: &Graph) -> Self {
        let one_way = graph.drawn_edges().filter(|line| line.is_one_way).count();
        if graph.is_directed() && 2 * one_way >= graph.drawn_edges().count() {
            Self::OneWay
        } else {
            Self::TwoWay
        }
    }

    pub const fn other(self) -> Self {
        match self {
            Self::OneWay => Self::TwoWay,
            Self::TwoWay => Self::OneWay,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::OneWay => "one-way",
            Self::TwoWay => "two-way",
        }
    }
}

/// An edge by the names of its nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EdgeName {
    pub from: String,
    pub to: String,
}

impl EdgeName {
    pub fn new(from: &str, to: &str) -> Self {
        Self {
            from: from.to_owned(),
            to: to.to_owned(),
        }
    }

    pub fn reversed(&self) -> Self {
        Self::new(&self.to, &self.from)
    }

    /// What the edge costs, if `graph` has it.
    pub fn cost_in(&self, graph: &Graph) -> Option<Amount> {
        graph.cost(graph.find(&self.from)?, graph.find(&self.to)?)
    }

    /// The edge's direction, if `graph` has it. Opposite edges of equal cost are one two-way edge.
    pub fn direction_in(&self, graph: &Graph) -> Option<EdgeDirection> {
        let cost = self.cost_in(graph)?;
        let has_twin = self.from != self.to && self.reversed().cost_in(graph) == Some(cost);
        if has_twin || !graph.is_directed() {
            Some(EdgeDirection::TwoWay)
        } else {
            Some(EdgeDirection::OneWay)
        }
    }

    /// The edge as a sentence names it: `A → G`, or `A ─ G` if it is two-way in `graph`.
    pub fn written(&self, graph: &Graph) -> String {
        let line = match self.direction_in(graph) {
            Some(EdgeDirection::TwoWay) => '─',
            Some(EdgeDirection::OneWay) | None => '→',
        };
        format!("{} {line} {}", short_name(&self.from), short_name(&self.to))
    }
}

/// What comes of an edit.
#[derive(Debug)]
pub struct ChangedGraph {
    pub content: GraphContent,
    /// Sentences that say what the edit did.
    pub report: String,
}

/// Why a graph was left as it was. The names in it are shortened and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GraphEditError {
    #[error(transparent)]
    Invalid(#[from] GraphError),
    #[error("there is no node called {0}")]
    NoSuchNode(String),
    #[error("there is no edge from {0} to {1}")]
    NoSuchEdge(String, String),
    #[error("there is a node called {0} already; choose another name")]
    NameInUse(String),
    #[error("a graph needs a node, so the last one stays")]
    LastNode,
    #[error("that edge is two-way; make it one-way first")]
    TwoWayEdge,
    #[error("the two edges between {0} and {1} differ in cost; delete one of them first")]
    UnequalTwins(String, String),
}

/// A node's name as a message quotes it.
pub fn short_name(name: &str) -> String {
    excerpt(name, MAX_NAME_COLUMNS)
}

pub(super) fn find_node(graph: &Graph, name: &str) -> Result<NodeId, GraphEditError> {
    graph
        .find(name)
        .ok_or_else(|| GraphEditError::NoSuchNode(short_name(name)))
}
