//! The table of evidence: all that can speak for or against a reading, and how strongly.
//!
//! A reading's score is the sum of the weights of its evidence. docs/reference/formats.md shows the same
//! table to users.

pub mod dicts;
pub mod graphs;
pub mod layout;
pub mod pictures;
mod rule;
pub mod symbols;

pub use rule::{CLEAR_LEAD, Evidence};
