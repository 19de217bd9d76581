//! The edits to a graph. Begin with [`GraphChange`], in `change`, which lists them.
//!
//! A graph cannot be changed once it is built, so an edit makes another, and undo goes back to the
//! one before. Edits name nodes by their names, as a node's number changes with every new name.
//!
//! | File | Its job |
//! |---|---|
//! | `content` | The graph, its missing points and its notes, and the [`GraphEditor`] that holds them. |
//! | `change` | The edits, and why one may be refused. |
//! | `nodes`, `edges` | Making each edit, and saying what it did. |
//! | `draft` | Nodes and edges that can be changed, and building the graph again from them. |
//! | `line` | Parsing a typed line such as `A G 4`. |

mod change;
mod content;
mod draft;
mod edges;
mod line;
mod nodes;
#[cfg(test)]
mod tests;

pub use change::{EdgeDirection, EdgeName, GraphChange, short_name};
pub use content::{GraphContent, GraphEditor};
pub use line::{LineCommand, parse_line};
pub use nodes::free_node_name;

use change::{ChangedGraph, GraphEditError};

impl GraphContent {
    /// The content after `change`. Any h goes into the table called `h_table`, or else the first.
    pub fn changed(
        &self,
        change: &GraphChange,
        h_table: Option<&str>,
    ) -> Result<ChangedGraph, GraphEditError> {
        match change {
            GraphChange::AddNode(name) => nodes::add(self, name),
            GraphChange::RenameNode { old, new } => nodes::rename(self, old, new),
            GraphChange::DeleteNode(name) => nodes::delete(self, name),
            GraphChange::SetH(values) => nodes::set_h(self, values, h_table),
            GraphChange::SetPoints(kind, names) => nodes::set_points(self, *kind, names),
            GraphChange::SetEdge {
                edge,
                cost,
                direction,
            } => edges::set(self, edge, *cost, *direction),
            GraphChange::ReverseEdge(edge) => edges::reverse(self, edge),
            GraphChange::DeleteEdge(edge) => edges::delete(self, edge),
            GraphChange::SetAllEdges(direction) => edges::set_all(self, *direction),
        }
    }
}
