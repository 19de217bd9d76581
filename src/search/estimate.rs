//! The heuristic h: the distance to the nearest end, found in a k-d tree when there are many.

use std::sync::Arc;

use super::choices::Heuristic;
use super::cost::{Cost, Prices};
use super::formula::Formula;
use super::rules::Rules;
use crate::model::maze::Position;

/// So few ends are quicker to scan than to split.
const LEAF: usize = 8;

#[derive(Clone, Debug)]
pub struct Estimator {
    heuristic: Heuristic,
    formula: Option<Formula>,
    prices: Prices,
    /// Ordered so that the halves of any span lie either side of a line across it.
    ends: Arc<[Position]>,
    /// The bounds of each span, as a binary heap: the halves of span `n` are `2n` and `2n + 1`.
    bounds: Arc<[Bounds]>,
    /// The only end, if the heuristic is Manhattan: the usual case, kept quick.
    lone_end: Option<Position>,
}

/// An octagon round some ends. A box alone would rule out none of a slanting row of them.
#[derive(Clone, Copy, Debug, Default)]
struct Bounds {
    low: [i32; 4],
    high: [i32; 4],
}

/// A place along the two axes and the two diagonals.
#[inline]
fn along_axes(at: Position) -> [i32; 4] {
    let (x, y) = (at.x as i32, at.y as i32);
    [x, y, x + y, x - y]
}

impl Bounds {
    fn of(ends: &[Position]) -> Self {
        let along = |axis: usize| ends.iter().map(move |&end| along_axes(end)[axis]);
        Self {
            low: std::array::from_fn(|axis| along(axis).min().unwrap_or(0)),
            high: std::array::from_fn(|axis| along(axis).max().unwrap_or(0)),
        }
    }

    /// How far outside `from` lies along one axis.
    #[inline]
    fn gap(&self, from: Position, axis: usize) -> u32 {
        let place = along_axes(from)[axis];
        (self.low[axis] - place).max(place - self.high[axis]).max(0) as u32
    }
}

impl Estimator {
    /// `ends` must not be empty.
    pub fn new(rules: Rules, ends: impl Iterator<Item = Position>) -> Self {
        let heuristic = if rules.method().uses_h() {
            rules.heuristic
        } else {
            Heuristic::Zero
        };
        let wanted = if heuristic == Heuristic::Zero {
            1
        } else {
            usize::MAX
        };
        let mut ends: Vec<Position> = ends.take(wanted).collect();
        let mut bounds = vec![Bounds::default(); 2 * ends.len().div_ceil(LEAF).next_power_of_two()];
        arrange(&mut ends, &mut bounds, 1);
        let lone_end = ends
            .first()
            .copied()
            .filter(|_| ends.len() == 1 && heuristic == Heuristic::Manhattan);
        Self {
            heuristic,
            formula: rules.formula,
            prices: rules.prices(),
            ends: ends.into(),
            bounds: bounds.into(),
            lone_end,
        }
    }

    pub fn lone_end(&self) -> Option<Position> {
        self.lone_end
    }

    #[inline(always)]
    pub fn at(&self, at: Position) -> Cost {
        match self.ends[..] {
            [end] => self.distance(at, end),
            _ => self.nearest(
                at,
                &self.ends,
                1,
                self.prices.straight.with_ticks(Cost::HIGHEST.ticks()),
            ),
        }
    }

    /// As [`Self::at`], for a heuristic whose values are whole numbers.
    #[inline]
    pub fn whole_at(&self, at: Position) -> u32 {
        match self.lone_end {
            Some(end) => at.x.abs_diff(end.x) + at.y.abs_diff(end.y),
            None => self.at(at).to_whole().unwrap_or(0) as u32,
        }
    }

    #[inline(always)]
    fn distance(&self, from: Position, to: Position) -> Cost {
        match self.heuristic {
            Heuristic::Formula => self
                .formula
                .map_or(Cost::ZERO, |it| it.estimate(from, to, self.prices.straight)),
            _ => self.length(from.x.abs_diff(to.x), from.y.abs_diff(to.y)),
        }
    }

    /// A formula need not grow with the distance, so all that is known of it is that it is 0 at least.
    #[inline(always)]
    fn length(&self, dx: u32, dy: u32) -> Cost {
        let Prices { straight, diagonal } = self.prices;
        match self.heuristic {
            Heuristic::Manhattan => straight * (dx + dy),
            Heuristic::Octile => straight * dx.abs_diff(dy) + diagonal * dx.min(dy),
            Heuristic::Chebyshev => straight * dx.max(dy),
            // IEEE 754 fixes the result of a square root, so every platform agrees.
            Heuristic::Euclidean => straight.with_ticks(
                (f64::from(dx * dx + dy * dy).sqrt() * straight.ticks() as f64 + 0.5) as u64,
            ),
            Heuristic::Zero | Heuristic::Given | Heuristic::Formula => Cost::ZERO,
        }
    }

    /// No end in the span is nearer than this.
    #[inline(always)]
    fn closest_possible(&self, from: Position, span: usize) -> Cost {
        let bounds = &self.bounds[span];
        // That many moves along the axes are shortest, by any heuristic, when they are shared evenly.
        let moves = bounds.gap(from, 2).max(bounds.gap(from, 3));
        self.length(bounds.gap(from, 0), bounds.gap(from, 1))
            .max(self.length(moves / 2, moves.div_ceil(2)))
    }

    fn nearest(&self, from: Position, ends: &[Position], span: usize, best: Cost) -> Cost {
        if ends.len() <= LEAF {
            return ends
                .iter()
                .map(|&end| self.distance(from, end))
                .fold(best, Cost::min);
        }
        let (before, after) = ends.split_at(ends.len() / 2);
        let half = |ends, span| (self.closest_possible(from, span), ends, span);
        let (first, second) = (half(before, 2 * span), half(after, 2 * span + 1));
        let in_turn = if first.0 <= second.0 {
            [first, second]
        } else {
            [second, first]
        };
        in_turn
            .into_iter()
            .fold(best, |best, (closest, ends, span)| {
                if closest < best {
                    self.nearest(from, ends, span, best)
                } else {
                    best
                }
            })
    }
}

fn arrange(ends: &mut [Position], bounds: &mut [Bounds], span: usize) {
    bounds[span] = Bounds::of(ends);
    if ends.len() > LEAF {
        let Bounds { low, high } = bounds[span];
        let (longer_axis, middle) = (
            usize::from(high[1] - low[1] > high[0] - low[0]),
            ends.len() / 2,
        );
        ends.select_nth_unstable_by_key(middle, |&end| along_axes(end)[longer_axis]);
        let (before, after) = ends.split_at_mut(middle);
        arrange(before, bounds, 2 * span);
        arrange(after, bounds, 2 * span + 1);
    }
}
