//! Each algorithm, described by a few facts.
//!
//! `facts` has the vocabulary, and `algorithms` has a [`Method`] for each algorithm. The engines,
//! the pseudocode and the explanations match on these facts rather than on the algorithm's name.
//! So a new combination of facts needs no other code, and for a new kind of fact the compiler
//! lists every `match` that must say what it means.

mod algorithms;
mod facts;

pub use facts::{Bound, Guarantee, Measure, Method, Priority, Reach, Repeat, Sides};
