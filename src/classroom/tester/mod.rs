//! Finding the smallest maze or graph on which a program, or a search, goes wrong.
//!
//! A [`family`] makes problems like the sample and shrinks them, [`files`] writes each in the sample's form, the
//! [`program`] runs, and [`said`] marks its [`output`]. An [`investigation`] shrinks a failure, and
//! [`naming`] finds the bugs whose [`imitation`] says all the same.

mod bugs;
mod family;
mod files;
mod fools;
mod graphs;
mod imitation;
mod investigation;
mod mazes;
mod naming;
mod output;
mod parallel;
mod program;
mod said;
mod session;
mod style;

pub use files::Case;
pub use fools::{FOOLS_TRIED, fools};
pub use program::Program;
pub use session::{Counterexample, Finding, Plan, Progress, Refusal, Tester};
