//! A [`Run`]: a search that can be read at any step, whichever engine made it.
//!
//! `store` has the type. It answers questions about its `steps`, its `frontier` and one `place`.
//! There are three ways to make one:
//!
//! - `runner` follows the rules, all at once or a chunk of steps at a time.
//! - `recorder` does the same for a reader on another thread.
//! - `following` takes the places of a student's list.

mod following;
mod frontier;
mod place;
mod recorder;
mod runner;
mod steps;
mod store;

pub use following::ManualSearch;
pub use place::PlaceStatus;
pub use recorder::{Recorder, RunUpdate};
pub use runner::{GrowingRun, RunEngine};
pub use store::Run;
