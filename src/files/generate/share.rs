//! A whole percentage, as `--loops` and `--terrain` take it.

use std::fmt;
use std::str::FromStr;

/// A part of a whole, in whole percent. Displays as `30%`, and parses from `30%` or `0.3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share(u8);

impl Share {
    pub const NONE: Self = Self(0);

    /// Anything above 100 counts as 100.
    pub fn from_percent(percent: u8) -> Self {
        Self(percent.min(100))
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    /// This share of `count`, rounded up.
    pub(super) fn of(self, count: usize) -> usize {
        (count as u64 * u64::from(self.0)).div_ceil(100) as usize
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.0))
    }
}

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let parse = |number: &str| number.trim().parse::<f64>();
        let percent = match typed.strip_suffix('%') {
            Some(number) => parse(number),
            None => parse(typed).map(|fraction| fraction * 100.0),
        };
        match percent {
            Ok(percent @ 0.0..=100.0) => Ok(Self(percent.round() as u8)),
            _ => Err("give a share from 0 to 1, or from 0% to 100%"),
        }
    }
}
