//! What the library's users see of searching.
//!
//! These are thin wrappers. [`Search`] and [`Recording`] wrap a `Run`, and speak of the user's own
//! states where the rest of the crate has places. [`solve`] wraps a `Solver`.

mod recording;
mod search;
mod solve;
mod state_map;

pub use recording::Recording;
pub use search::Search;
pub use solve::{Route, Solution, solve};
