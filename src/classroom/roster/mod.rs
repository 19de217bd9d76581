//! The students of a class: who they are, and which files are theirs.

mod owners;
mod students;
mod words;

pub use owners::{Owner, Owners, stated_sheet};
pub use students::{Roster, SEATING, Student};
