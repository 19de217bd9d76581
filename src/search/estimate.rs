//! The heuristic h: the distance to the nearest end, found in a k-d tree when there are many.

use std::sync::Arc;

use super::cost::Cost;
use super::options::Heuristic;
use super::rules::Rules;
use crate::maze::Position;

/// So few ends are quicker to scan than to split.
const LEAF: usize = 6;

#[derive(Clone, Debug)]
pub struct Estimator {
    heuristic: Heuristic,
    /// Ordered so that the middle of any span splits it along the longer side of its bounds.
    ends: Arc<[[u32; 2]]>,
    bounds: Bounds,
    /// The only end, if the heuristic is Manhattan: the usual case, kept quick.
    lone_end: Option<Position>,
}

#[derive(Clone, Copy, Debug)]
struct Bounds {
    low: [u32; 2],
    high: [u32; 2],
}

impl Bounds {
    fn longer_axis(self) -> usize {
        usize::from(self.high[1] - self.low[1] > self.high[0] - self.low[0])
    }

    fn split(self, axis: usize, at: u32) -> [Self; 2] {
        let (mut before, mut after) = (self, self);
        before.high[axis] = at;
        after.low[axis] = at;
        [before, after]
    }
}

impl Estimator {
    /// `ends` must not be empty.
    pub fn new(rules: Rules, ends: impl Iterator<Item = Position>) -> Self {
        let heuristic = if rules.algorithm.uses_h() { rules.heuristic } else { Heuristic::Zero };
        let wanted = if heuristic == Heuristic::Zero { 1 } else { usize::MAX };
        let mut ends: Vec<[u32; 2]> = ends.take(wanted).map(|end| [end.x, end.y]).collect();
        let along = |axis: usize| ends.iter().map(move |end| end[axis]);
        let bounds = Bounds {
            low: [0, 1].map(|axis| along(axis).min().unwrap_or(0)),
            high: [0, 1].map(|axis| along(axis).max().unwrap_or(0)),
        };
        arrange(&mut ends, bounds);
        let lone_end = match ends[..] {
            [[x, y]] if heuristic == Heuristic::Manhattan => Some(Position::new(x, y)),
            _ => None,
        };
        Self { heuristic, ends: ends.into(), bounds, lone_end }
    }

    pub fn lone_end(&self) -> Option<Position> {
        self.lone_end
    }

    #[inline(always)]
    pub fn at(&self, at: Position) -> Cost {
        match self.ends[..] {
            [end] => self.distance([at.x, at.y], end),
            _ => self.nearest([at.x, at.y], &self.ends, self.bounds, Cost(u64::MAX)),
        }
    }

    /// As [`Self::at`], for a heuristic whose values are whole numbers.
    #[inline]
    pub fn whole_at(&self, at: Position) -> u32 {
        match self.lone_end {
            Some(end) => at.x.abs_diff(end.x) + at.y.abs_diff(end.y),
            None => (self.at(at).0 / Cost::STRAIGHT.0) as u32,
        }
    }

    #[inline(always)]
    fn distance(&self, from: [u32; 2], to: [u32; 2]) -> Cost {
        let (dx, dy) = (from[0].abs_diff(to[0]), from[1].abs_diff(to[1]));
        match self.heuristic {
            Heuristic::Manhattan => Cost::whole(dx + dy),
            Heuristic::Octile => Cost::whole(dx.abs_diff(dy)) + Cost::DIAGONAL * dx.min(dy),
            Heuristic::Chebyshev => Cost::whole(dx.max(dy)),
            // IEEE 754 fixes the result of a square root, so every platform agrees.
            Heuristic::Euclidean => Cost((f64::from(dx * dx + dy * dy).sqrt() * Cost::STRAIGHT.0 as f64 + 0.5) as u64),
            Heuristic::Zero => Cost::ZERO,
        }
    }

    fn nearest(&self, from: [u32; 2], ends: &[[u32; 2]], bounds: Bounds, best: Cost) -> Cost {
        let closest_possible = [0, 1].map(|axis| from[axis].clamp(bounds.low[axis], bounds.high[axis]));
        if self.distance(from, closest_possible) >= best {
            return best;
        }
        if ends.len() <= LEAF {
            return ends.iter().map(|&end| self.distance(from, end)).fold(best, Cost::min);
        }
        let (axis, middle) = (bounds.longer_axis(), ends.len() / 2);
        let pivot = ends[middle];
        let (spans, halves) = ([&ends[..middle], &ends[middle + 1..]], bounds.split(axis, pivot[axis]));
        let near = usize::from(from[axis] > pivot[axis]);
        let best = self.nearest(from, spans[near], halves[near], best.min(self.distance(from, pivot)));
        self.nearest(from, spans[1 - near], halves[1 - near], best)
    }
}

fn arrange(ends: &mut [[u32; 2]], bounds: Bounds) {
    if ends.len() > LEAF {
        let axis = bounds.longer_axis();
        let (before, pivot, after) = ends.select_nth_unstable_by_key(ends.len() / 2, |end| end[axis]);
        let halves = bounds.split(axis, pivot[axis]);
        arrange(before, halves[0]);
        arrange(after, halves[1]);
    }
}
