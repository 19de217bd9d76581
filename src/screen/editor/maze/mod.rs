//! The edits to a maze. Begin with [`MazeEditor`], in `cells`.
//!
//! | File | Its job |
//! |---|---|
//! | `content` | The cells, points and notes being edited, and the reversible changes to them. |
//! | `splice` | A reversible change to a list. |
//! | `cells` | Painting and resizing. |
//! | `points` | Placing, moving, renaming and removing starts and ends. |
//! | `shape` | The cells that a line or a rectangle covers. |

mod cells;
mod content;
mod points;
mod shape;
mod splice;
#[cfg(test)]
mod tests;

pub use cells::MazeEditor;
pub use points::{PointError, PointId};
pub use shape::StrokeShape;
