//! What the first lines of a text show of one graph format, before the text is read in it.

use std::collections::HashSet;

use crate::files::format::weighing::Evidence;
use crate::files::format::weighing::evidence::graphs::{GRAPH_NOTATION, NAMED_NODES};

/// The outcome of looking for one format in a text that could be in it.
pub struct Survey {
    pub evidence: Vec<Evidence>,
    /// The nodes that were seen.
    pub nodes: HashSet<String>,
}

impl Survey {
    /// Whether more than its numbers speaks for a graph.
    pub fn has_names_or_notation(&self) -> bool {
        self.evidence.contains(&NAMED_NODES) || self.evidence.contains(&GRAPH_NOTATION)
    }
}

/// Whether a field is more like a run of a maze's cells than a node, as `#`, `..S` and `XXX` are.
pub fn is_like_cells(field: &str) -> bool {
    let is_wall = |c: char| "#*%|+█XW".contains(c);
    field
        .chars()
        .all(|c| !c.is_alphanumeric() || c == 'o' && field.len() > 1)
        || field.len() > 1
            && field.chars().all(|c| is_wall(c) || ".-_SEGO".contains(c))
            && field.contains(is_wall)
        || field.len() > 3
            && field.bytes().all(|byte| byte == b'0' || byte == b'1')
            && field.starts_with('0')
}
