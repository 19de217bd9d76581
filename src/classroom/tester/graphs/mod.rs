//! The family of graphs that keep what a sample may promise.
//!
//! Begin with [`promises`], which learns the promises from a sample and turns a [`sketch`] into a
//! graph that keeps them. [`drawing`] makes new sketches and [`cuts`] makes a graph simpler.
//! [`family`] offers both to the tester.

mod cuts;
mod drawing;
mod family;
mod promises;
mod sketch;

pub use promises::Graphs;
