//! Costs as fixed-point integers, so that sums which are equal on paper are equal here.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul};

use super::choices::{DiagonalCost, Weight};
use crate::model::graph::Amount;
use crate::model::maze::{Direction, Grid, Path, Position};

/// No one tick is exact for both √2 and 0.1. So a search whose costs are decimals counts in millionths,
/// and its costs have this bit. Those of one search are never added to another's.
const DECIMAL: u64 = 1 << 63;
const MILLION: u64 = 1_000_000;

/// The cost of a walk, or an estimate of one. Displays with at most three decimals, or six if it is exact in those.
///
/// Costs compare exactly: two walks with the same straight and diagonal parts always tie.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost(u64);

impl Cost {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const HIGHEST: Self = Self(!DECIMAL);
    // Their ratio is a convergent of √2, so close that a + b√2 keeps its true order for any b below 15 million.
    const STRAIGHT: Self = Self(15_994_428);
    const DIAGONAL: Self = Self(22_619_537);

    pub(crate) const fn whole(units: u32) -> Self {
        Self(Self::STRAIGHT.0 * units as u64)
    }

    pub(crate) const fn millionths(count: u64) -> Self {
        Self(count | DECIMAL)
    }

    /// A number that orders the costs of one search.
    #[inline]
    pub(super) const fn ticks(self) -> u64 {
        self.0 & !DECIMAL
    }

    /// That many of the same ticks.
    #[inline]
    pub(super) const fn with_ticks(self, ticks: u64) -> Self {
        Self(ticks | self.0 & DECIMAL)
    }

    #[inline]
    const fn ticks_in_one(self) -> u64 {
        if self.0 & DECIMAL == 0 {
            Self::STRAIGHT.0
        } else {
            MILLION
        }
    }

    /// The cost as a number, where a straight move into a plain cell is 1.
    pub fn to_f64(self) -> f64 {
        self.ticks() as f64 / self.ticks_in_one() as f64
    }

    /// The cost as a whole number, if it is one.
    #[inline]
    pub(crate) fn to_whole(self) -> Option<u64> {
        let whole = if self.0 & DECIMAL == 0 {
            self.0 / Self::STRAIGHT.0
        } else {
            self.ticks() / MILLION
        };
        (whole * self.ticks_in_one() == self.ticks()).then_some(whole)
    }

    #[inline]
    pub(crate) fn weighted(self, weight: Weight) -> Self {
        if weight == Weight::ONE {
            self
        } else {
            self.with_ticks(self.ticks() * u64::from(weight.thousandths) / 1000)
        }
    }

    pub(crate) fn saturating_sub(self, other: Self) -> Self {
        self.with_ticks(self.ticks().saturating_sub(other.ticks()))
    }

    /// The cost in at most `columns`, dropping decimals to fit. The whole part is never cut.
    pub(crate) fn fitted(self, columns: usize) -> String {
        let rounded = |decimals: usize| {
            let text = format!("{:.decimals$}", self.to_f64());
            if decimals == 0 {
                text
            } else {
                text.trim_end_matches('0').trim_end_matches('.').to_owned()
            }
        };
        let most = if self.0 & DECIMAL == 0 { 3 } else { 6 };
        (1..=most)
            .rev()
            .map(rounded)
            .find(|text| text.len() <= columns)
            .unwrap_or_else(|| rounded(0))
    }
}

impl From<Amount> for Cost {
    #[inline]
    fn from(amount: Amount) -> Self {
        Self::millionths(amount.millionths)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        debug_assert!(
            self == Self::ZERO
                || other == Self::ZERO
                || self.ticks_in_one() == other.ticks_in_one()
        );
        Self(self.0.wrapping_add(other.0) | (self.0 | other.0) & DECIMAL)
    }
}

impl Mul<u32> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: u32) -> Self {
        self.with_ticks(self.ticks() * u64::from(times))
    }
}

impl Ord for Cost {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if (self.0 ^ other.0) & DECIMAL == 0 {
            return self.0.cmp(&other.0);
        }
        let scaled =
            |cost: Self, by: Self| u128::from(cost.ticks()) * u128::from(by.ticks_in_one());
        scaled(*self, *other).cmp(&scaled(*other, *self))
    }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Cost {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Cost {}

impl Hash for Cost {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.ticks() / self.ticks_in_one()).hash(state);
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.fitted(usize::MAX))
    }
}

/// What each kind of move into a plain cell costs.
#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub straight: Cost,
    pub diagonal: Cost,
}

impl Prices {
    #[inline]
    pub fn new(diagonal: Option<DiagonalCost>) -> Self {
        match diagonal {
            None => Self {
                straight: Cost::STRAIGHT,
                diagonal: Cost::DIAGONAL,
            },
            Some(cost) => Self {
                straight: Cost::millionths(MILLION),
                diagonal: Cost::millionths(u64::from(cost.thousandths) * 1000),
            },
        }
    }

    /// The cost of a move in `direction` into a cell that holds `terrain`.
    #[inline]
    pub fn of_move(self, direction: Direction, terrain: u8) -> Cost {
        (if direction.is_diagonal() {
            self.diagonal
        } else {
            self.straight
        }) * u32::from(terrain)
    }

    /// The cost of walking `path` from `start`.
    pub fn of_path(self, grid: &Grid, start: Position, path: &Path) -> Cost {
        if !grid.has_terrain() {
            let runs = path.runs().iter();
            return runs.fold(Cost::ZERO, |sum, &(count, direction)| {
                sum + self.of_move(direction, 1) * count
            });
        }
        let entered = path.moves().zip(path.cells(start).skip(1));
        entered.fold(Cost::ZERO, |sum, (direction, at)| {
            sum + self.of_move(direction, grid.get(at).unwrap_or(0))
        })
    }
}
