//! Computes h in a maze: the heuristic's distance from a cell to the nearest end.
//!
//! With many ends, the nearest is found in a k-d tree. The tree has no pointers. The ends are
//! ordered so that each subtree is a slice, whose two halves are its children, and the subtrees'
//! bounds are numbered like a binary heap: the children of `n` are `2n` and `2n + 1`.

use std::sync::Arc;

use super::choices::Heuristic;
use super::cost::{Cost, MoveCosts};
use super::formula::Formula;
use super::rules::Rules;
use crate::model::maze::Position;

/// This many ends are quicker to scan than to split.
const MAX_LEAF_SIZE: usize = 8;
/// The number of the subtree that holds all the ends.
const ROOT: usize = 1;

/// Gives h for any cell. Clones share the tree.
#[derive(Clone, Debug)]
pub struct Estimator {
    heuristic: Heuristic,
    formula: Option<Formula>,
    prices: MoveCosts,
    /// The ends, in the order of the tree.
    ends: Arc<[Position]>,
    /// The bounds of each subtree, by its number.
    bounds: Arc<[Octagon]>,
    /// The end, if there is only one and the heuristic is Manhattan: the commonest case.
    single_manhattan_end: Option<Position>,
}

impl Estimator {
    /// `ends` must not be empty.
    pub fn new(rules: Rules, ends: impl Iterator<Item = Position>) -> Self {
        let heuristic = if rules.method().uses_h() {
            rules.heuristic
        } else {
            Heuristic::Zero
        };
        // Zero is the same for every end, so one end is enough.
        let mut ends: Vec<Position> = match heuristic {
            Heuristic::Zero => ends.take(1).collect(),
            _ => ends.collect(),
        };
        let leaf_count = ends.len().div_ceil(MAX_LEAF_SIZE).next_power_of_two();
        let mut bounds = vec![Octagon::default(); 2 * leaf_count];
        build_tree(&mut ends, &mut bounds, ROOT);
        let single_manhattan_end = match ends[..] {
            [end] if heuristic == Heuristic::Manhattan => Some(end),
            _ => None,
        };
        Self {
            heuristic,
            formula: rules.formula,
            prices: rules.prices(),
            ends: ends.into(),
            bounds: bounds.into(),
            single_manhattan_end,
        }
    }

    /// The end, if there is only one and the heuristic is Manhattan.
    pub fn single_manhattan_end(&self) -> Option<Position> {
        self.single_manhattan_end
    }

    /// The h of `cell`.
    #[inline(always)]
    pub fn at(&self, cell: Position) -> Cost {
        match self.ends[..] {
            [end] => self.distance(cell, end),
            _ => {
                let infinity = self.prices.straight.with_ticks(Cost::HIGHEST.ticks());
                self.nearest(cell, &self.ends, ROOT, infinity)
            }
        }
    }

    /// As [`Self::at`], for a heuristic whose values are whole numbers.
    #[inline]
    pub fn whole_at(&self, cell: Position) -> u32 {
        match self.single_manhattan_end {
            Some(end) => cell.x.abs_diff(end.x) + cell.y.abs_diff(end.y),
            None => self.at(cell).to_whole().unwrap_or(0) as u32,
        }
    }

    /// The heuristic's value from a cell to one end.
    #[inline(always)]
    fn distance(&self, from: Position, end: Position) -> Cost {
        match self.heuristic {
            Heuristic::Formula => match self.formula {
                Some(formula) => formula.estimate(from, end, self.prices.straight),
                None => Cost::ZERO,
            },
            _ => self.length(from.x.abs_diff(end.x), from.y.abs_diff(end.y)),
        }
    }

    /// The heuristic's value across `dx` columns and `dy` rows. A formula need not grow with the
    /// distance, so for a formula this is only the lower bound 0.
    #[inline(always)]
    fn length(&self, dx: u32, dy: u32) -> Cost {
        let MoveCosts { straight, diagonal } = self.prices;
        match self.heuristic {
            Heuristic::Manhattan => straight * (dx + dy),
            Heuristic::Octile => (straight * dx.abs_diff(dy)).plus(diagonal * dx.min(dy)),
            Heuristic::Chebyshev => straight * dx.max(dy),
            Heuristic::Euclidean => {
                // IEEE 754 fixes the result of a square root, so every platform agrees.
                let length = f64::from(dx * dx + dy * dy).sqrt();
                straight.with_ticks((length * straight.ticks() as f64 + 0.5) as u64)
            }
            Heuristic::Zero | Heuristic::Given | Heuristic::Formula => Cost::ZERO,
        }
    }

    /// No end in the subtree is nearer to `from` than this.
    #[inline(always)]
    fn lower_bound(&self, from: Position, subtree: usize) -> Cost {
        let bounds = &self.bounds[subtree];
        let by_box = self.length(bounds.gap(from, X), bounds.gap(from, Y));
        // A gap along a diagonal is a lower bound on dx + dy. By every named heuristic, the
        // shortest distance with a given dx + dy has dx and dy as equal as they can be.
        let dx_plus_dy = bounds.gap(from, X_PLUS_Y).max(bounds.gap(from, X_MINUS_Y));
        let by_diagonals = self.length(dx_plus_dy / 2, dx_plus_dy.div_ceil(2));
        by_box.max(by_diagonals)
    }

    /// The distance to the nearest of `ends`, which form `subtree`, or `best` if that is lower.
    fn nearest(&self, from: Position, ends: &[Position], subtree: usize, mut best: Cost) -> Cost {
        if ends.len() <= MAX_LEAF_SIZE {
            let distances = ends.iter().map(|&end| self.distance(from, end));
            return distances.fold(best, Cost::min);
        }
        let (left_ends, right_ends) = ends.split_at(ends.len() / 2);
        let child = |ends, subtree| ChildTree {
            ends,
            subtree,
            lower_bound: self.lower_bound(from, subtree),
        };
        let left = child(left_ends, 2 * subtree);
        let right = child(right_ends, 2 * subtree + 1);
        // The nearer child goes first, because its result often rules out the other.
        let (nearer, farther) = if left.lower_bound <= right.lower_bound {
            (left, right)
        } else {
            (right, left)
        };
        if nearer.lower_bound < best {
            best = self.nearest(from, nearer.ends, nearer.subtree, best);
        }
        if farther.lower_bound < best {
            best = self.nearest(from, farther.ends, farther.subtree, best);
        }
        best
    }
}

/// A subtree that [`Estimator::nearest`] may descend into.
struct ChildTree<'a> {
    ends: &'a [Position],
    subtree: usize,
    lower_bound: Cost,
}

/// Orders `ends` as the given subtree, splitting at the median of the longer side, and fills in the
/// bounds of that subtree and all below it.
fn build_tree(ends: &mut [Position], bounds: &mut [Octagon], subtree: usize) {
    let octagon = Octagon::around(ends);
    bounds[subtree] = octagon;
    if ends.len() <= MAX_LEAF_SIZE {
        return;
    }
    let split_axis = if octagon.extent(Y) > octagon.extent(X) {
        Y
    } else {
        X
    };
    let middle = ends.len() / 2;
    ends.select_nth_unstable_by_key(middle, |&end| projections(end)[split_axis]);
    let (left, right) = ends.split_at_mut(middle);
    build_tree(left, bounds, 2 * subtree);
    build_tree(right, bounds, 2 * subtree + 1);
}

// The four axes of an octagon, as indices into `projections`.
const X: usize = 0;
const Y: usize = 1;
const X_PLUS_Y: usize = 2;
const X_MINUS_Y: usize = 3;

/// Where a cell lies along each of the four axes.
#[inline]
fn projections(cell: Position) -> [i32; 4] {
    let x = cell.x as i32;
    let y = cell.y as i32;
    [x, y, x + y, x - y]
}

/// A bounding octagon: a range along each of the four axes. A bounding box would be too loose
/// around a slanting row of ends to rule any of them out.
#[derive(Clone, Copy, Debug, Default)]
struct Octagon {
    low: [i32; 4],
    high: [i32; 4],
}

impl Octagon {
    fn around(ends: &[Position]) -> Self {
        let along = |axis: usize| ends.iter().map(move |&end| projections(end)[axis]);
        Self {
            low: std::array::from_fn(|axis| along(axis).min().unwrap_or(0)),
            high: std::array::from_fn(|axis| along(axis).max().unwrap_or(0)),
        }
    }

    fn extent(&self, axis: usize) -> i32 {
        self.high[axis] - self.low[axis]
    }

    /// How far outside the octagon `from` lies along one axis.
    #[inline]
    fn gap(&self, from: Position, axis: usize) -> u32 {
        let projection = projections(from)[axis];
        let below = self.low[axis] - projection;
        let above = projection - self.high[axis];
        below.max(above).max(0) as u32
    }
}
