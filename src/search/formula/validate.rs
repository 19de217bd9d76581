//! Checks, before a search, that a formula gives a usable h at every open cell.
//!
//! Evaluating the formula at each cell would be slow on a large grid. So the check is a branch and
//! bound: interval arithmetic clears a whole rectangle at once, and a rectangle that it cannot
//! clear is halved, until the halves are small enough to check cell by cell.

use super::expression::{Expression, Interval, PerVariable, variable_values};
use super::interned::{Formula, MAX_VALUE};
use super::tokens::MAX_QUOTED_FORMULA;
use crate::model::maze::{Grid, Position};
use crate::search::CellNames;
use crate::search::choices::{Coordinates, OptionError};
use crate::support::text::{excerpt, with_commas};

/// The limit on cells times ends, because a search may evaluate the formula for each such pair.
/// The fast engine's `Rank::wide` also relies on this limit.
const MAX_CELL_END_PAIRS: u64 = 4096 * 4096;

/// A rectangle with no side longer than this is checked cell by cell.
const SMALL_SIDE: u32 = 4;

impl Formula {
    /// Checks that the value from each open cell to each end is defined, and from 0 to the limit.
    /// The error names a cell where it is not, written in `coordinates`.
    pub(in crate::search) fn validate(
        self,
        grid: &Grid,
        ends: impl ExactSizeIterator<Item = Position>,
        coordinates: Coordinates,
    ) -> Result<(), OptionError> {
        check_amount_of_work(grid, ends.len())?;
        let whole_grid = CellRectangle {
            first: Position::new(0, 0),
            last: Position::new(grid.width() - 1, grid.height() - 1),
        };
        for end in ends {
            if let Some(cell) = find_invalid_cell(self.expression(), grid, whole_grid, end) {
                return Err(self.invalid_value_error(cell, end, coordinates.in_grid(grid)));
            }
        }
        Ok(())
    }

    fn invalid_value_error(self, cell: Position, end: Position, names: CellNames) -> OptionError {
        let variables = variable_values(cell, end);
        let value = self.expression().value(&variables);
        let too_high = format!("above the limit of {}", with_commas(MAX_VALUE));
        let (fault, advice) = if value.is_nan() {
            let advice = "look for a division by 0 or the root of a negative number";
            ("undefined", advice)
        } else if value < 0.0 {
            ("negative", "h is a cost, so put it inside max(0, …)")
        } else {
            (too_high.as_str(), "scale it down")
        };
        let formula = excerpt(self.text(), MAX_QUOTED_FORMULA);
        let cell = names.format(cell);
        let [dx, dy, ..] = variables;
        OptionError(format!(
            "the formula '{formula}' is {fault} at {cell}, where dx = {dx} and dy = {dy}; {advice}"
        ))
    }
}

fn check_amount_of_work(grid: &Grid, end_count: usize) -> Result<(), OptionError> {
    let cell_count = u64::from(grid.width()) * u64::from(grid.height());
    if cell_count * end_count as u64 > MAX_CELL_END_PAIRS {
        return Err(OptionError(format!(
            "a formula is worked out for each cell and each end, and {} × {} is more than the \
             limit of {}; use a named heuristic, such as manhattan",
            with_commas(cell_count),
            with_commas(end_count),
            with_commas(MAX_CELL_END_PAIRS)
        )));
    }
    Ok(())
}

fn is_valid_h(value: f64) -> bool {
    (0.0..=f64::from(MAX_VALUE)).contains(&value)
}

/// An open cell of `area` from which the value to `end` is not a valid h.
fn find_invalid_cell(
    expression: &Expression,
    grid: &Grid,
    area: CellRectangle,
    end: Position,
) -> Option<Position> {
    if area.width().max(area.height()) <= SMALL_SIDE {
        return area.cells().find(|&cell| {
            grid.is_open(cell) && !is_valid_h(expression.value(&variable_values(cell, end)))
        });
    }
    if let Some(bounds) = expression.bounds(&area.variable_intervals(end))
        && is_valid_h(bounds.low)
        && is_valid_h(bounds.high)
    {
        return None;
    }
    area.halves()
        .into_iter()
        .find_map(|half| find_invalid_cell(expression, grid, half, end))
}

/// The cells from the top-left corner `first` to the bottom-right corner `last`, both included.
#[derive(Clone, Copy)]
struct CellRectangle {
    first: Position,
    last: Position,
}

impl CellRectangle {
    fn width(self) -> u32 {
        self.last.x - self.first.x + 1
    }

    fn height(self) -> u32 {
        self.last.y - self.first.y + 1
    }

    /// The cells in reading order.
    fn cells(self) -> impl Iterator<Item = Position> {
        let Self { first, last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Position::new(x, y)))
    }

    /// Cuts the longer side in two.
    fn halves(self) -> [Self; 2] {
        let mut before = self;
        let mut after = self;
        if self.width() > self.height() {
            before.last.x = self.first.x.midpoint(self.last.x);
            after.first.x = before.last.x + 1;
        } else {
            before.last.y = self.first.y.midpoint(self.last.y);
            after.first.y = before.last.y + 1;
        }
        [before, after]
    }

    /// The range of each variable over these cells.
    fn variable_intervals(self, end: Position) -> PerVariable<Interval> {
        let Self { first, last } = self;
        [
            distances(first.x, last.x, end.x),
            distances(first.y, last.y, end.y),
            interval(first.x, last.x),
            interval(first.y, last.y),
        ]
    }
}

/// The range of the distance to `target` from the numbers `low..=high`.
fn distances(low: u32, high: u32, target: u32) -> Interval {
    let nearest = target.clamp(low, high).abs_diff(target);
    let farthest = low.abs_diff(target).max(high.abs_diff(target));
    interval(nearest, farthest)
}

fn interval(low: u32, high: u32) -> Interval {
    Interval {
        low: low.into(),
        high: high.into(),
    }
}
