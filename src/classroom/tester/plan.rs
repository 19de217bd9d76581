//! What the user asks of a test.

use std::time::Duration;

use super::program::Program;
use super::search_name::SelfDescription;
use crate::search::Options;

/// The program, and how many problems of what kind to try it on.
pub struct Plan {
    pub program: Program,
    pub description: SelfDescription,
    /// What the flags ask of the search. A program is free in what they leave open.
    pub chosen: Options,
    pub length: Option<LengthRule>,
    pub count: usize,
    pub seed: u64,
    pub needs_way_out: bool,
    /// Whether every maze must have the sample's size. `None` leaves that to be found out.
    pub same_size: Option<bool>,
    /// Whether every maze must have the sample's start and end, and so its size.
    pub same_points: bool,
    pub timeout: Duration,
    pub jobs: usize,
}

/// What the user says that a printed length counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LengthRule {
    Moves,
    Cells,
    /// The numbers beside a path are not its length.
    Unchecked,
}

/// How far a test has got, as the number of runs in its present stage.
#[derive(Clone, Copy)]
pub enum Progress {
    Tried(usize),
    Shrinking(usize),
    Naming(usize),
}

/// Shows progress. It is called from several threads.
pub type ShowProgress<'a> = &'a (dyn Fn(Progress) + Sync);
