//! Heuristics that a user writes, such as `max(dx,dy) + 0.41*min(dx,dy)`.
//!
//! `parser` reads the `tokens` of the text into an `expression` tree. `interned` keeps the text and
//! the tree behind the `Copy` handle [`Formula`]; begin there. Before a search, `validate` proves
//! that the formula has a usable value at every open cell, so evaluating it cannot fail. `choice`
//! tells a formula from the name of a heuristic.
//!
//! A puzzle's rules are formulas too, with their own variables and with Python's logic. The same
//! parser reads them, and `exact` evaluates them.
//!
//! Whether a formula is admissible and consistent is a separate question, for `search/audit`.

mod choice;
mod exact;
mod expression;
mod interned;
mod parser;
mod tokens;
mod validate;

pub use choice::HeuristicChoice;
pub use exact::{ExactNumber, RuleFormula};
pub use interned::Formula;
