//! A number that is written on a graph, and that a what-if can change: an h or a cost.

use crate::model::graph::{Amount, DrawnEdge, Graph, NodeId};
use crate::support::text::clipped;

/// Which number of a graph is meant. An h is the one of the graph's table in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphNumber {
    H(NodeId),
    /// The cost of a line of the drawing, which may stand for an edge in each direction.
    Cost {
        from: NodeId,
        to: NodeId,
        is_one_way: bool,
    },
}

impl From<DrawnEdge> for GraphNumber {
    fn from(drawn: DrawnEdge) -> Self {
        Self::Cost {
            from: drawn.edge.from,
            to: drawn.edge.to,
            is_one_way: drawn.is_one_way,
        }
    }
}

impl GraphNumber {
    pub fn value_in(self, graph: &Graph) -> Amount {
        match self {
            Self::H(node) => graph.h(node),
            Self::Cost { from, to, .. } => graph.cost(from, to).unwrap_or_default(),
        }
    }

    /// A copy of `graph` in which this number is `value`.
    pub fn set_in(self, graph: &Graph, value: Amount) -> Graph {
        let graph = graph.clone();
        match self {
            Self::H(node) => graph.with_node_h(node, Some(value)),
            Self::Cost {
                from,
                to,
                is_one_way: true,
            } => graph.with_cost(from, to, value),
            Self::Cost { from, to, .. } => {
                graph.with_cost(from, to, value).with_cost(to, from, value)
            }
        }
    }

    /// The number as a formula names it, such as `h(C)` or `cost(A, C)`. Each name is cut to
    /// `name_columns`.
    pub fn name_in(self, graph: &Graph, name_columns: usize) -> String {
        let name = |node| clipped(graph.name(node), name_columns);
        match self {
            Self::H(node) => format!("{}({})", graph.h_name().unwrap_or("h"), name(node)),
            Self::Cost { from, to, .. } => format!("cost({}, {})", name(from), name(to)),
        }
    }
}
