//! The model behind the editor: edits with unlimited undo. It knows nothing of keys or drawing.
//!
//! Begin with `Editor`, in `state`, which is the same for every kind of document. Edits pile up
//! until `commit` makes one undo step of them. So a drag is many edits and one commit, and a shape
//! that follows the pointer is `cancel` and one edit each time.
//!
//! | Module | Its job |
//! |---|---|
//! | `state` | The editor: some content, its history, and what the file holds. |
//! | `history` | The undo and redo stacks, and what they need of the content. |
//! | `maze`, `graph` | The content of each kind, and its edits. |
//! | `searches` | Replacing a search that an edit has made impossible. |

mod graph;
mod history;
mod maze;
mod searches;
mod state;

pub use graph::{
    EdgeDirection, EdgeName, GraphChange, GraphContent, GraphEditor, LineCommand, free_node_name,
    parse_line, short_name,
};
pub use maze::{MazeEditor, PointError, PointId, StrokeShape};
pub use searches::{make_searches_runnable, runnable_options};
pub use state::DocumentEditor;
