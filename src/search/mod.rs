//! The stepwise search engine.

mod options;
mod rules;

pub use options::{Algorithm, Heuristic, OptionError, Options, Order, StopOn, Ties, Weight};
pub use rules::Rules;
