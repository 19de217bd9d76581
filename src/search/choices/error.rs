//! The error for a search option that cannot be parsed or cannot run.

use crate::support::text::{excerpt, suggestion};

/// How many columns of the user's text an error message quotes.
const MAX_QUOTED_COLUMNS: usize = 40;

/// An unknown option name or value, or options that cannot run on the given problem.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(pub(in crate::search) String);

impl OptionError {
    /// The error `'typed' is not <expected>; <advice>`.
    pub(in crate::search) fn invalid(typed: &str, expected: &str, advice: &str) -> Self {
        let typed = excerpt(typed, MAX_QUOTED_COLUMNS);
        Self(format!("'{typed}' is not {expected}; {advice}"))
    }

    /// The error for a name that is not among `known`. It suggests the nearest name, or lists them.
    pub(in crate::search) fn unknown(noun: &str, typed: &str, known: &[&str]) -> Self {
        Self::invalid(typed, &format!("a known {noun}"), &suggestion(typed, known))
    }
}
