//! The import screen, where the user sees and corrects how a file is read: as a maze or a graph, in
//! what format and from which lines; a maze's separator and symbols; a graph's arrows and costs.
//!
//! Begin with [`Import`] in `state`. The only state that affects the maze is a `ReadOptions`.
//! `input` changes those options through the `controls`, `kind_controls` and `roles`, `refresh` has
//! a job read the file with them (`attempt`), and the flags on screen are the same options written
//! out.

mod attempt;
mod controls;
mod formats;
mod input;
mod kind_controls;
mod layout;
mod refresh;
mod roles;
mod state;

pub use controls::Control;
pub use layout::{ControlRow, LABEL_COLUMNS};
pub use state::Import;
