//! What each symbol of a sheet stands for: a wall, floor, a cost, a start or an end.
//!
//! A format with fixed symbols is read by its `legend`, in `by_legend`. In a matrix or a drawing the
//! symbols may be anything, so begin with `choose`. It settles the `marks`, lists the `readings`
//! that give every other symbol one of the `roles`, and weighs them by custom and by the `shape` of
//! the maze that each gives. All work from a `census` of the sheet, and know `our_form` of a file.
//! `advice` refuses a symbol that no reading explains.

mod advice;
mod by_legend;
mod census;
mod choose;
mod legend;
mod marks;
mod our_form;
mod readings;
mod roles;
mod shape;

pub use choose::read_by_weighing;
pub use legend::{BOARD, DIGITS, DRAWING, MATRIX, MOVING_AI, PACMAN, THIN_WALLS};
pub use our_form::Packing;

pub use crate::files::format::reading::Meaning;
