//! A parsed formula, interned so that the options and rules that hold one can be `Copy`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use super::expression::{Expression, variable_values};
use super::parser;
use crate::model::maze::Position;
use crate::search::choices::OptionError;
use crate::search::cost::Cost;

/// The highest value that a formula may have. Times the highest weight, it still fits a [`Cost`].
pub const MAX_VALUE: u32 = 1_000_000;

/// A handle to a formula. Each distinct formula is stored once, until the program ends.
///
/// A formula displays as it was typed, in lower case and with single spaces. The parser accepts
/// only ASCII that needs no escaping in markup.
#[derive(Clone, Copy)]
pub struct Formula(&'static StoredFormula);

struct StoredFormula {
    text: String,
    expression: Expression,
}

impl Formula {
    pub fn text(self) -> &'static str {
        &self.0.text
    }

    pub(super) fn expression(self) -> &'static Expression {
        &self.0.expression
    }

    /// Whether all the formula's values are sure to be whole numbers.
    pub fn is_whole(self) -> bool {
        self.expression().is_whole()
    }

    /// The formula's h from a cell to an end, counted in the same ticks as `unit_cost`. The formula
    /// must have passed [`Self::validate`] for that end.
    // These attributes keep it out of the engine's loop, which is tuned for the named heuristics.
    #[cold]
    #[inline(never)]
    pub(in crate::search) fn estimate(
        self,
        from: Position,
        end: Position,
        unit_cost: Cost,
    ) -> Cost {
        // A decimal can fall exactly on half a tick, where the least error in a float would round
        // equal values apart. So the rounding point lies a little off the half.
        const ROUNDING: f64 = 0.5 + 1.0 / 512.0;
        let value = self.expression().value(&variable_values(from, end));
        let ticks = value.min(MAX_VALUE.into()) * unit_cost.ticks() as f64;
        unit_cost.with_ticks((ticks + ROUNDING) as u64)
    }
}

impl FromStr for Formula {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        static INTERNED: Mutex<BTreeMap<String, Formula>> = Mutex::new(BTreeMap::new());

        let expression = parser::parse(typed.trim()).map_err(OptionError)?;
        let words: Vec<&str> = typed.split_whitespace().collect();
        let text = words.join(" ").to_ascii_lowercase();

        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        let formula = interned
            .entry(text.clone())
            .or_insert_with(|| Self(Box::leak(Box::new(StoredFormula { text, expression }))));
        Ok(*formula)
    }
}

impl PartialEq for Formula {
    /// Interning gives equal texts the same address.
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
