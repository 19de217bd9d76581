//! The value of `--heuristic`, which is either a name or a formula.

use std::fmt;
use std::str::FromStr;

use super::interned::Formula;
use crate::search::choices::{Heuristic, OptionError};
use crate::support::text::closest_name;

/// A heuristic, with its formula if it is [`Heuristic::Formula`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeuristicChoice {
    pub heuristic: Heuristic,
    pub formula: Option<Formula>,
}

impl FromStr for HeuristicChoice {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        if let Ok(heuristic) = typed.parse()
            && heuristic != Heuristic::Formula
        {
            return Ok(Self {
                heuristic,
                formula: None,
            });
        }
        // A single word such as `manhatan` is more likely a misspelt name than a wrong formula.
        let is_word = typed.trim().chars().all(char::is_alphabetic);
        match typed.parse() {
            Ok(formula) => Ok(Self {
                heuristic: Heuristic::Formula,
                formula: Some(formula),
            }),
            Err(_) if is_word => Err(unknown_name(typed)),
            Err(parse_error) => Err(parse_error),
        }
    }
}

fn unknown_name(typed: &str) -> OptionError {
    let maze_names: Vec<&str> = Heuristic::FOR_MAZES
        .iter()
        .map(|heuristic| heuristic.name())
        .collect();
    let all_names = maze_names.iter().copied().chain([Heuristic::Given.name()]);
    let advice = match closest_name(typed, all_names) {
        Some(name) => format!("did you mean {name}?"),
        None => format!(
            "use {} or a formula such as 'dx + dy'",
            maze_names.join(", ")
        ),
    };
    OptionError::invalid(typed, "a known heuristic", &advice)
}

impl fmt::Display for HeuristicChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.formula.map_or(self.heuristic.name(), Formula::text))
    }
}
