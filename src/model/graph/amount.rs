//! An edge's cost or a node's h, held exactly.

use std::fmt;
use std::str::FromStr;

use super::error::GraphError;
use crate::support::text::excerpt;

const MILLION: u64 = 1_000_000;
/// The largest amount. With it, no path that a search can find overflows its cost.
const MAX: f64 = 1e6;

/// A number with up to six decimals, so that sums which are equal on paper are equal here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount {
    pub millionths: u64,
}

impl Amount {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(units: u64) -> Self {
        Self {
            millionths: units * MILLION,
        }
    }

    /// The amount nearest to `number`, if that is in range. A program may print a distance with
    /// more than six decimals, so those are rounded rather than refused.
    pub fn from_f64(number: f64) -> Option<Self> {
        if !(0.0..=MAX).contains(&number) {
            return None;
        }
        Some(Self {
            millionths: (number * MILLION as f64).round() as u64,
        })
    }

    pub fn to_f64(self) -> f64 {
        self.millionths as f64 / MILLION as f64
    }
}

impl FromStr for Amount {
    type Err = GraphError;

    fn from_str(typed: &str) -> Result<Self, GraphError> {
        if let Ok(units) = typed.parse::<u16>() {
            return Ok(Self::whole(units.into()));
        }
        // A word processor types a minus sign that is not the hyphen.
        let number: f64 = typed.trim().replace('−', "-").parse().unwrap_or(f64::NAN);
        Self::from_f64(number).ok_or_else(|| {
            let shown = excerpt(typed.trim(), 24);
            if number < 0.0 {
                GraphError::Negative(shown)
            } else if number > MAX {
                GraphError::TooLarge(shown)
            } else {
                GraphError::NotANumber(shown)
            }
        })
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_f64().to_string())
    }
}
