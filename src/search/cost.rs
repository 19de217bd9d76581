//! Costs as fixed-point integers, so that sums which are equal on paper are equal here.
//!
//! A cost counts *ticks*. No size of tick is exact for both √2 and 0.1, so there are two:
//!
//! - In a maze, one straight move is 15,994,428 ticks and a diagonal one is 22,619,537.
//! - Where costs are decimals, as on a graph, a tick is a millionth. The cost's top bit is then set.
//!
//! All the costs of one search have the same size of tick.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul};

use super::choices::{DiagonalCost, Weight};
use crate::model::graph::Amount;
use crate::model::maze::{Direction, Grid, Path, Position};

/// This bit is set in a cost whose ticks are millionths.
const DECIMAL: u64 = 1 << 63;
const MILLION: u64 = 1_000_000;

/// The cost of a path, or an estimate of one.
///
/// Costs compare exactly: two paths with the same straight and diagonal parts always tie, and
/// 0.1 + 0.2 is 0.3. A cost in a maze displays with at most three decimals, and any other with six.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost(u64);

impl Cost {
    pub(crate) const ZERO: Self = Self(0);
    pub(crate) const HIGHEST: Self = Self(!DECIMAL);
    // The ratio of these two is a convergent of √2. It is so close that costs of the form a + b√2
    // keep their true order for any b below 15 million.
    const STRAIGHT: Self = Self(15_994_428);
    const DIAGONAL: Self = Self(22_619_537);

    /// The cost of this many straight moves in a maze.
    pub(crate) const fn whole(units: u32) -> Self {
        Self(Self::STRAIGHT.0 * units as u64)
    }

    pub(crate) const fn millionths(count: u64) -> Self {
        Self(count | DECIMAL)
    }

    /// The cost nearest to `number`, to six decimals, if the number is from 0 to 1,000,000.
    ///
    /// ```
    /// use mazescope::Cost;
    ///
    /// assert_eq!(Cost::from_f64(2.0), Some(Cost::from(2)));
    /// assert_eq!(Cost::from_f64(-1.0), None);
    /// ```
    pub fn from_f64(number: f64) -> Option<Self> {
        Amount::from_f64(number).map(Self::of_amount)
    }

    #[inline]
    const fn of_amount(amount: Amount) -> Self {
        Self::millionths(amount.millionths)
    }

    /// The cost as a number, where a straight move into a plain cell is 1.
    pub fn to_f64(self) -> f64 {
        self.ticks() as f64 / self.ticks_in_one() as f64
    }

    /// This cost, with millionths for its ticks.
    pub(super) fn in_millionths(self) -> Self {
        if self.is_decimal() {
            self
        } else {
            Self::millionths((self.to_f64() * MILLION as f64).round() as u64)
        }
    }

    /// The cost as a whole number, if it is one.
    #[inline]
    pub(crate) fn to_whole(self) -> Option<u64> {
        // Each branch divides by a constant, which is much quicker than dividing by a variable.
        let whole = if self.is_decimal() {
            self.ticks() / MILLION
        } else {
            self.0 / Self::STRAIGHT.0
        };
        (whole * self.ticks_in_one() == self.ticks()).then_some(whole)
    }

    /// The number of ticks, which orders the costs of one search.
    #[inline]
    pub(super) const fn ticks(self) -> u64 {
        self.0 & !DECIMAL
    }

    /// A cost of that many ticks, of the same size as this cost's.
    #[inline]
    pub(super) const fn with_ticks(self, ticks: u64) -> Self {
        Self(ticks | (self.0 & DECIMAL))
    }

    #[inline]
    const fn is_decimal(self) -> bool {
        self.0 & DECIMAL != 0
    }

    #[inline]
    const fn has_same_ticks_as(self, other: Self) -> bool {
        (self.0 ^ other.0) & DECIMAL == 0
    }

    #[inline]
    const fn ticks_in_one(self) -> u64 {
        if self.is_decimal() {
            MILLION
        } else {
            Self::STRAIGHT.0
        }
    }

    /// The sum of two costs of one search. It is quicker than `+`, which allows for mixed ticks.
    #[inline]
    pub(super) const fn plus(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0) | ((self.0 | other.0) & DECIMAL))
    }

    /// The cost times `weight`, rounded down to a tick.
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

    /// The cost as text of at most `columns`, dropping decimals to fit. The whole part is never cut.
    pub(crate) fn fitted(self, columns: usize) -> String {
        let max_decimals = if self.is_decimal() { 6 } else { 3 };
        for decimals in (1..=max_decimals).rev() {
            let text = format!("{:.decimals$}", self.to_f64());
            let text = text.trim_end_matches('0').trim_end_matches('.');
            if text.len() <= columns {
                return text.to_owned();
            }
        }
        format!("{:.0}", self.to_f64())
    }

    /// The sum of costs with different sizes of tick. Inside a search, one of them is always zero.
    #[cold]
    fn add_mixed(self, other: Self) -> Self {
        Self::millionths(
            self.in_millionths()
                .ticks()
                .wrapping_add(other.in_millionths().ticks()),
        )
    }
}

/// A whole cost, for a move or an estimate in a [`StateSpace`](crate::StateSpace).
impl From<u16> for Cost {
    fn from(units: u16) -> Self {
        Self::of_amount(Amount::whole(units.into()))
    }
}

#[doc(hidden)]
impl From<Amount> for Cost {
    #[inline]
    fn from(amount: Amount) -> Self {
        Self::of_amount(amount)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.has_same_ticks_as(other) {
            Self(self.0.wrapping_add(other.ticks()))
        } else {
            self.add_mixed(other)
        }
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
        if self.has_same_ticks_as(*other) {
            return self.0.cmp(&other.0);
        }
        // The two are fractions with different denominators, so cross-multiply.
        let ours = u128::from(self.ticks()) * u128::from(other.ticks_in_one());
        let theirs = u128::from(other.ticks()) * u128::from(self.ticks_in_one());
        ours.cmp(&theirs)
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
        // Equal costs must hash alike whatever their ticks, and they do share their whole part.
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
pub struct MoveCosts {
    pub straight: Cost,
    pub diagonal: Cost,
}

impl MoveCosts {
    /// The costs when a diagonal move costs `diagonal`, or else √2.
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
        let plain = if direction.is_diagonal() {
            self.diagonal
        } else {
            self.straight
        };
        plain * u32::from(terrain)
    }

    /// The cost of walking `path` from `start`.
    pub fn of_path(self, grid: &Grid, start: Position, path: &Path) -> Cost {
        let mut total = Cost::ZERO;
        if grid.has_terrain() {
            for (direction, entered) in path.moves().zip(path.cells(start).skip(1)) {
                total = total + self.of_move(direction, grid.get(entered).unwrap_or(0));
            }
        } else {
            for &(count, direction) in path.runs() {
                total = total + self.of_move(direction, 1) * count;
            }
        }
        total
    }
}
