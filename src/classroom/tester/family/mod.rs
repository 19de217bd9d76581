//! The mazes or graphs that are like a sample: choosing trials among them, and shrinking a failure
//! while it stays among them.
//!
//! [`members`] has the trait that a kind of space implements. [`trials`] and [`shrinking`] use it.

mod members;
mod shrinking;
mod trials;

pub use members::{Cut, Family, HiddenBugs, least, size};
pub use shrinking::{shrink, smallest};
pub use trials::trial;
