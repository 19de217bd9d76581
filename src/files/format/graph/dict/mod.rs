//! Graphs in JSON and in the dicts and lists of programs, such as those that networkx and pandas write.
//!
//! Begin with [`candidates`]. `scan` finds the values in a text, and `shape` knows which of them hold
//! a graph. `records` and `neighbours` read those into an `edge_set`, whose `costs` and direction are
//! then weighed. DOT shares that last step. `context` adds the h and the points that stand nearby.

pub mod context;
pub mod costs;
pub mod edge_set;
pub mod neighbours;
mod node_list;
mod reader;
pub mod records;
mod scan;
mod shape;
pub mod values;

pub use reader::{candidates, read_value};
