//! A heuristic that a user has written, such as `max(dx,dy) + 0.41*min(dx,dy)`.

mod expression;
mod parser;
mod vetting;

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use super::choices::{Heuristic, OptionError};
use super::cost::Cost;
use crate::model::maze::Position;
use crate::support::text::{excerpt, nearest};
use expression::Expression;

/// The highest value. With the highest weight it still fits a [`Cost`].
const HIGHEST: u32 = 1_000_000;

/// Each different formula is kept until the program ends, so that options can be `Copy`. Displays as it was typed,
/// which is only ever ASCII that needs no escaping in markup.
#[derive(Clone, Copy)]
pub struct Formula(&'static (String, Expression));

impl Formula {
    pub fn text(self) -> &'static str {
        &self.0.0
    }

    /// Whether all its values are sure to be whole numbers.
    pub fn is_whole(self) -> bool {
        self.0.1.is_whole()
    }

    /// Its value from a cell to an end for which it has been [vetted](Self::vet), in the ticks of `one`.
    // Kept out of the engine's loop, which is tuned for the named heuristics.
    #[cold]
    #[inline(never)]
    pub(super) fn between(self, from: Position, end: Position, one: Cost) -> Cost {
        // Decimals can fall on half a tick, where the least error in a float would part equal values.
        const ROUNDING: f64 = 0.5 + 1.0 / 512.0;
        let value = self.0.1.value(&variables(from, end));
        one.with_ticks((value.min(HIGHEST.into()) * one.ticks() as f64 + ROUNDING) as u64)
    }
}

/// In the order of [`parser::VARIABLES`].
fn variables(from: Position, end: Position) -> [f64; 4] {
    [
        from.x.abs_diff(end.x),
        from.y.abs_diff(end.y),
        from.x,
        from.y,
    ]
    .map(f64::from)
}

impl FromStr for Formula {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        static KEPT: Mutex<BTreeMap<String, Formula>> = Mutex::new(BTreeMap::new());
        let expression = parser::parse(typed.trim()).map_err(OptionError)?;
        let text = typed
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .to_ascii_lowercase();
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(*kept
            .entry(text.clone())
            .or_insert_with(|| Self(Box::leak(Box::new((text, expression))))))
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Formula {}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// What `--heuristic` takes: a name, or a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeuristicChoice {
    pub heuristic: Heuristic,
    pub formula: Option<Formula>,
}

impl FromStr for HeuristicChoice {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        if let Some(heuristic) = typed
            .parse()
            .ok()
            .filter(|&named| named != Heuristic::Formula)
        {
            return Ok(Self {
                heuristic,
                formula: None,
            });
        }
        let is_word = typed.trim().chars().all(char::is_alphabetic);
        match typed.parse() {
            Ok(formula) => Ok(Self {
                heuristic: Heuristic::Formula,
                formula: Some(formula),
            }),
            Err(_) if is_word => {
                let names: Vec<_> = Heuristic::OF_MAZES
                    .iter()
                    .map(|named| named.name())
                    .collect();
                let fix = match nearest(
                    typed,
                    names.iter().copied().chain([Heuristic::Given.name()]),
                ) {
                    Some(name) => format!("did you mean {name}?"),
                    None => format!("use {} or a formula such as 'dx + dy'", names.join(", ")),
                };
                Err(OptionError(format!(
                    "'{}' is not a known heuristic; {fix}",
                    excerpt(typed, 40)
                )))
            }
            Err(mistake) => Err(mistake),
        }
    }
}

impl fmt::Display for HeuristicChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.formula.map_or(self.heuristic.name(), Formula::text))
    }
}
