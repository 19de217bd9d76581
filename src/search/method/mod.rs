//! Each algorithm, described by a few facts.
//!
//! `facts` has the vocabulary, and `algorithms` has a [`Method`] for each algorithm. The engines,
//! the pseudocode and the explanations match on these facts rather than on the algorithm's name.
//! When a fact gets a new variant, the compiler lists every `match` that must say what it means.
//! It does not list comparisons such as `== Sides::Both` or `== Reach::JumpPoints`: grep for those.

mod algorithms;
mod facts;

pub use facts::{Bound, Guarantee, Measure, Method, Priority, Reach, Repeat, Sides};
