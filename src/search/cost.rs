//! Costs as fixed-point integers, so that sums which are equal on paper are equal here.

use std::fmt;
use std::ops::{Add, Mul};

use super::options::Weight;
use crate::maze::{Direction, Grid, Path, Position};

/// The cost of a walk, or an estimate of one. Displays with at most three decimals.
///
/// Costs compare exactly: two walks with the same straight and diagonal parts always tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(super) u64);

impl Cost {
    pub(crate) const ZERO: Self = Self(0);
    // Their ratio is a convergent of √2, so close that a + b√2 keeps its true order for any b below 15 million.
    pub(crate) const STRAIGHT: Self = Self(15_994_428);
    pub(crate) const DIAGONAL: Self = Self(22_619_537);

    pub(crate) const fn whole(units: u32) -> Self {
        Self(Self::STRAIGHT.0 * units as u64)
    }

    /// The cost of a move in `direction` into a cell that holds `terrain`.
    pub(crate) fn of_move(direction: Direction, terrain: u8) -> Self {
        (if direction.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }) * u32::from(terrain)
    }

    /// The cost of walking `path` from `start`.
    pub(crate) fn of_path(grid: &Grid, start: Position, path: &Path) -> Self {
        if !grid.has_terrain() {
            return path
                .runs()
                .iter()
                .fold(Self::ZERO, |sum, &(count, direction)| sum + Self::of_move(direction, 1) * count);
        }
        let entered = path.moves().zip(path.cells(start).skip(1));
        entered.fold(Self::ZERO, |sum, (direction, at)| sum + Self::of_move(direction, grid.get(at).unwrap_or(0)))
    }

    /// The cost as a number, where a straight move into a plain cell is 1.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }

    /// The cost as a whole number, if it is one.
    pub(crate) fn to_whole(self) -> Option<u64> {
        self.0.is_multiple_of(Self::STRAIGHT.0).then_some(self.0 / Self::STRAIGHT.0)
    }

    /// A whole number where it is one, and otherwise rounded to six decimals.
    pub(crate) fn to_json(self) -> serde_json::Value {
        self.to_whole().map_or_else(|| ((self.to_f64() * 1e6).round() / 1e6).into(), Into::into)
    }

    pub(crate) fn weighted(self, weight: Weight) -> Self {
        if weight == Weight::ONE { self } else { Self(self.0 * u64::from(weight.thousandths) / 1000) }
    }

    pub(crate) fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// The cost in at most `columns`, dropping decimals to fit. The whole part is never cut.
    pub(crate) fn fitted(self, columns: usize) -> String {
        let rounded = |decimals: usize| {
            let text = format!("{:.decimals$}", self.to_f64());
            if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
        };
        (1..=3).rev().map(rounded).find(|text| text.len() <= columns).unwrap_or_else(|| rounded(0))
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Mul<u32> for Cost {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0 * u64::from(times))
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.fitted(usize::MAX))
    }
}
