//! The option values that are numbers. Fractions are kept in thousandths, so they compare exactly.

use std::fmt;
use std::str::FromStr;

use super::error::OptionError;
use crate::support::text::with_commas;

const THOUSANDTHS_IN_ONE: f64 = 1000.0;

/// The w in f = g + w·h: from 0 to 1000, in thousandths. Parse one from text such as `"1.5"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight {
    pub(crate) thousandths: u32,
}

impl Weight {
    pub(crate) const ONE: Self = Self { thousandths: 1000 };

    pub(crate) const fn is_whole(self) -> bool {
        self.thousandths.is_multiple_of(Self::ONE.thousandths)
    }
}

impl FromStr for Weight {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        match typed.trim().parse::<f64>() {
            Ok(weight) if (0.0..=1000.0).contains(&weight) => Ok(Self {
                thousandths: (weight * THOUSANDTHS_IN_ONE).round() as u32,
            }),
            _ => {
                let advice = "use a number from 0 to 1000, such as 1.5";
                Err(OptionError::invalid(typed, "a weight", advice))
            }
        }
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.thousandths) / THOUSANDTHS_IN_ONE).fmt(f)
    }
}

/// What a diagonal move costs in place of √2: from 1 to 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiagonalCost {
    pub thousandths: u32,
}

impl FromStr for DiagonalCost {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        if let Ok(cost) = typed.trim().parse::<f64>() {
            let thousandths = cost * THOUSANDTHS_IN_ONE;
            let is_in_range = (1000.0..=2000.0).contains(&thousandths);
            let fits_three_decimals = (thousandths - thousandths.round()).abs() < 1e-6;
            if is_in_range && fits_three_decimals {
                return Ok(Self {
                    thousandths: thousandths.round() as u32,
                });
            }
        }
        let advice = "use 1 to 2 with up to three decimals, or leave it out for √2";
        Err(OptionError::invalid(typed, "a diagonal cost", advice))
    }
}

impl fmt::Display for DiagonalCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.thousandths) / THOUSANDTHS_IN_ONE).fmt(f)
    }
}

/// A number of steps, moves or entries beyond which a search does not go. It is at least `MIN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit<const MIN: u32>(pub u32);

/// The number of steps after which a search gives up.
pub type MaxSteps = Limit<1>;
/// The number of moves that a depth-limited search may make from the start.
pub type DepthLimit = Limit<0>;
/// The number of entries that beam search keeps of each layer.
pub type BeamWidth = Limit<1>;

impl<const MIN: u32> Limit<MIN> {
    /// The highest limit. The record of a longer search might not fit in memory.
    pub const MAX: u32 = 5_000_000;
}

impl<const MIN: u32> FromStr for Limit<MIN> {
    type Err = OptionError;

    fn from_str(typed: &str) -> Result<Self, OptionError> {
        let digits = typed.trim().replace([',', '_'], "");
        match digits.parse() {
            Ok(number) if (MIN..=Self::MAX).contains(&number) => Ok(Self(number)),
            _ => {
                let advice = format!(
                    "use a whole number from {MIN} to {}",
                    with_commas(Self::MAX)
                );
                Err(OptionError::invalid(typed, "a limit", &advice))
            }
        }
    }
}

impl<const MIN: u32> fmt::Display for Limit<MIN> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
