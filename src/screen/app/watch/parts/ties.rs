//! Looking ahead for a step that has to break a tie, with a limit on the work for one key press.

use crate::present::explain;
use crate::search::Run;

/// Each step looked at costs a listing of its frontier, so the looking stops after this much work.
const WORK_BUDGET: usize = 2_000_000;
const WORK_PER_STEP: usize = 500;
const WORK_PER_ENTRY: usize = 5;

/// The result of looking for a tie.
pub enum NextTie {
    At(u32),
    /// The budget ran out at this step.
    NoneUpTo(u32),
    NoneLeft,
}

/// Looks for the first step after `from` that has a tie.
pub fn next_tie(run: &Run, from: u32) -> NextTie {
    let mut work = 0;
    for step in from + 1..=run.valid_steps() {
        if explain::is_tie(run, step) {
            return NextTie::At(step);
        }
        work += WORK_PER_STEP + WORK_PER_ENTRY * run.frontier_len(step);
        if work > WORK_BUDGET {
            return NextTie::NoneUpTo(step);
        }
    }
    NextTie::NoneLeft
}
