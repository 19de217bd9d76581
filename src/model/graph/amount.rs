//! An edge's cost or a node's h, held exactly.

use std::fmt;
use std::str::FromStr;

use super::GraphError;
use crate::support::text::excerpt;

const MILLION: u64 = 1_000_000;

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

    pub fn to_f64(self) -> f64 {
        self.millionths as f64 / MILLION as f64
    }
}

impl FromStr for Amount {
    type Err = GraphError;

    /// More than six decimals, as a program prints a distance, are rounded.
    fn from_str(typed: &str) -> Result<Self, GraphError> {
        let shown = || excerpt(typed.trim(), 24);
        match typed.trim().replace('−', "-").parse::<f64>() {
            Ok(number) if number < 0.0 => Err(GraphError::Negative(shown())),
            Ok(number) if number <= 1e6 => Ok(Self {
                millionths: (number * 1e6).round() as u64,
            }),
            Ok(number) if number > 1e6 => Err(GraphError::TooDear(shown())),
            _ => Err(GraphError::NotANumber(shown())),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_f64().to_string())
    }
}
