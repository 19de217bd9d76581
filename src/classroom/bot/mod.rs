//! Running a student's program, with limits on its time and its output.
//!
//! Begin with `process`, whose [`Bot`] plays a game of Pathfinder through `pipes`. `background`
//! does that without holding up the screen, and `debug_log` keeps what the bot writes to standard
//! error. `once` runs a solver to its end, for the tester. `fault` has the error messages.

mod background;
mod debug_log;
mod fault;
mod once;
mod pipes;
mod process;
#[cfg(all(test, unix))]
mod tests;

pub use background::{BackgroundBot, Player, Reply};
pub use debug_log::DebugLog;
pub use fault::{Fault, StartError};
pub use once::{Ending, MAX_OUTPUT_BYTES, Ran, run_once};
pub use process::{Bot, Program};
