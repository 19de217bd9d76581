//! The value of `--heuristic`, which is either a name or a formula.

use std::fmt;
use std::str::FromStr;

use super::interned::Formula;
use crate::search::choices::{Heuristic, HeuristicName, OptionError, TOUR_HEURISTICS};
use crate::support::text::closest_name;

/// A heuristic, with its formula if it is [`Heuristic::Formula`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeuristicChoice {
    pub heuristic: Heuristic,
    pub formula: Option<Formula>,
    /// Which of the problem's own heuristics is meant by [`Heuristic::Given`].
    pub name: Option<HeuristicName>,
}

impl From<Heuristic> for HeuristicChoice {
    fn from(heuristic: Heuristic) -> Self {
        Self {
            heuristic,
            formula: None,
            name: None,
        }
    }
}

impl From<HeuristicName> for HeuristicChoice {
    fn from(name: HeuristicName) -> Self {
        Self {
            name: Some(name),
            ..Heuristic::Given.into()
        }
    }
}

impl HeuristicChoice {
    /// The choice as it is typed.
    pub fn text(self) -> &'static str {
        match (self.formula, self.name) {
            (Some(formula), _) => formula.text(),
            (None, Some(name)) => name.text(),
            (None, None) => self.heuristic.name(),
        }
    }

    /// Refuses a name, for a maze, which has no heuristics of its own.
    pub fn check_for_maze(self) -> Result<(), OptionError> {
        let Some(name) = self.name else {
            return Ok(());
        };
        if TOUR_HEURISTICS.contains(&name.text()) {
            let advice = "add --visit all, or use manhattan";
            return Err(OptionError::invalid(
                name.text(),
                "a heuristic for one end",
                advice,
            ));
        }
        parse_formula(name.text())?;
        Ok(())
    }
}

impl FromStr for HeuristicChoice {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        if let Ok(heuristic) = typed.parse::<Heuristic>()
            && heuristic != Heuristic::Formula
        {
            return Ok(heuristic.into());
        }
        match parse_formula(typed) {
            Ok(formula) => Ok(Self {
                formula: Some(formula),
                ..Heuristic::Formula.into()
            }),
            // Only the problem can tell whether it has a heuristic of this name.
            Err(error) => typed
                .parse::<HeuristicName>()
                .map(Self::from)
                .or(Err(error)),
        }
    }
}

fn parse_formula(typed: &str) -> Result<Formula, OptionError> {
    // A single word such as `manhatan` is more likely a misspelt name than a wrong formula.
    let is_word = typed.trim().chars().all(char::is_alphabetic);
    match typed.parse() {
        Err(_) if is_word => Err(unknown_name(typed)),
        result => result,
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
        f.pad(self.text())
    }
}
