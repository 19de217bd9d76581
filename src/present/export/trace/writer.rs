//! The interface that each format of trace implements.

use std::io;

use crate::search::{Place, Run, Step};

/// How much a trace says about each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceDetail {
    Numbers,
    /// The numbers, and the explanation that the screen shows for the step.
    Reasons,
}

/// Writes a trace in one format. A trace holds one search for each start.
pub trait TraceWriter {
    /// Called before the first step of each search.
    fn begin_search(&mut self, _run: &Run) -> io::Result<()> {
        Ok(())
    }

    /// Writes one step, with its explanation `why` if the user asked for those. `run` has reached
    /// the step, and knows whether it is the last.
    fn write_step(&mut self, run: &Run, step: &Step<Place>, why: Option<String>) -> io::Result<()>;

    /// Called after the last step of each search.
    fn end_search(&mut self, _run: &Run) -> io::Result<()> {
        Ok(())
    }

    /// Called once, after the last search.
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}
