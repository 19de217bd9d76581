//! The text that a diagram shows inside a node.

use crate::model::graph::{Amount, Graph, NodeId};
use crate::support::text::wrap;

/// A name wider than this many columns is wrapped.
const MAX_NAME_COLUMNS: u16 = 20;

/// A node's name and its heuristic value, ready to draw.
pub(super) struct Caption<'a> {
    pub name_lines: Vec<&'a str>,
    /// The heuristic value, written as in `h=7`.
    pub h: Option<String>,
}

impl<'a> Caption<'a> {
    pub fn of(graph: &'a Graph, node: NodeId, shows_h: bool) -> Self {
        Self {
            name_lines: wrap(graph.name(node), MAX_NAME_COLUMNS),
            h: (shows_h && graph.has_h()).then(|| h_text(graph.h(node))),
        }
    }
}

pub(super) fn h_text(h: Amount) -> String {
    format!("h={h}")
}
