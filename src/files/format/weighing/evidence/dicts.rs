//! Evidence on graphs in DOT, JSON and programs.

use super::Evidence;

/// For a graph: `{'A': [('B', 2)], 'B': []}`, or `[('A', 'B', 2)]`.
pub const NAMES_ITS_NODES: Evidence = Evidence::new(6, "it lists named nodes and their edges");
