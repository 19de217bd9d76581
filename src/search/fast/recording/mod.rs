//! A record of the fast engine's search, from which any step can be shown without running it again.
//!
//! A maze may have 67 million cells, so little is stored (see `store`): for each step the cell
//! taken and a byte of the moves that changed the frontier, and for each cell a *stamp*, which is
//! the step that took it. All else is worked out when it is asked for:
//!
//! - `cells`: whatever happened to a cell was done by a step that took one of its neighbours. So
//!   its g and its parent at any step follow from at most eight stamps.
//! - `frontier`: the frontier at a step is the last checkpoint, plus what has been added since, less
//!   what has been taken.
//! - `steps`: what became of each neighbour follows from those two.
//!
//! The `recorder` runs the engine and hands its log over in chunks, which `append` adds to the
//! recording. So a search can run on one thread while another reads its steps, with no lock.

mod append;
mod cells;
mod frontier;
mod recorder;
mod steps;
mod store;

pub use recorder::{LogChunk, MazeRecorder};
pub use store::MazeRecording;
