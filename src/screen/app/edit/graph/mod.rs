//! The editor's screen for a graph, which is searched and judged again after every change.
//!
//! Begin with [`GraphEdit`] in `state`. As with a maze, the graph and its undo history are not
//! here: they are the workspace's `GraphEditor`.
//!
//! | File | Its job |
//! |---|---|
//! | `actions`, `typing`, `mouse` | Turn keys, typed text and clicks into edits. |
//! | `selection`, `field` | What is selected, and what is being typed. |
//! | `canvas` | The drawing, kept up to date with as little movement as can be. |
//! | `analysis`, `judgement` | The search, and where h is not admissible or not consistent. |
//! | `buttons`, `layout`, `messages` | What the screen shows, and where. |

mod actions;
mod analysis;
mod buttons;
mod canvas;
mod field;
mod judgement;
mod layout;
mod messages;
mod mouse;
mod selection;
mod state;
mod typing;

pub use canvas::PlacedDrawing;
pub use field::GraphField;
pub use layout::{EditButton, GraphEditLayout};
pub use selection::GraphSelection;
pub use state::GraphEdit;
