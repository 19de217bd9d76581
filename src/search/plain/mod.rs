//! The plain engine: the rules as a textbook writes them, over any space. It is their definition.
//!
//! Unlike the fast engine it follows every rule, and it can be told which entry to take, so it can
//! also follow a student's list.
//!
//! Begin with `stepper`, the search loop, and `expansion`, which decides what becomes of each
//! neighbour. The stepper picks entries from an `open_list`, and writes all that it does in a
//! [`Trace`]. The trace is made of four stores (`entries`, `places`, `tree` and `rounds`), and can
//! be asked about any step afterwards (`frontier`, `by_place` and `paths`). `tie_matching` breaks
//! ties as a student's list does, and `beam` chooses what beam search cuts off.

mod beam;
mod by_place;
mod entries;
mod expansion;
mod frontier;
mod open_list;
mod paths;
mod places;
mod rounds;
mod stepper;
mod tie_matching;
mod trace;
mod tree;

pub use rounds::Round;
pub use stepper::PlainStepper;
pub use tie_matching::match_ties;
pub use trace::Trace;
