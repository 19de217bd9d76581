//! Choosing between the ways in which a file could be read: answer, or ask.
//!
//! Wherever a file leaves something open, its reader lists every way to settle that as a
//! [`Candidate`], with the [`evidence`] for and against it. [`weigh`] alone decides. It uses a
//! reading that clearly wins, and otherwise fails with a question that gives the flags for each
//! plausible reading. No reader falls back from one guess to another.

mod candidate;
pub mod evidence;
mod weigh;

pub use candidate::Candidate;
pub use evidence::Evidence;
pub use weigh::weigh;
