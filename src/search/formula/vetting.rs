//! Making sure, before a search, that a formula has a value that can be an h at every open cell.

use super::{Formula, HIGHEST, variables};
use crate::model::maze::{Grid, Position};
use crate::search::choices::{Coordinates, OptionError};
use crate::support::text::{excerpt, grouped};

/// Of cells times ends, as a search may work the formula out for each pair. `Rank::wide` counts on it too.
const MOST_PAIRS: u64 = 4096 * 4096;

impl Formula {
    pub fn vet(
        self,
        grid: &Grid,
        mut ends: impl ExactSizeIterator<Item = Position>,
        coordinates: Coordinates,
    ) -> Result<(), OptionError> {
        let cells = u64::from(grid.width()) * u64::from(grid.height());
        if cells * ends.len() as u64 > MOST_PAIRS {
            return Err(OptionError(format!(
                "a formula is worked out for each cell and each end, and {} × {} is more than the limit of {}; \
                 use a named heuristic, such as manhattan",
                grouped(cells),
                grouped(ends.len()),
                grouped(MOST_PAIRS)
            )));
        }
        let all = [
            Position::new(0, 0),
            Position::new(grid.width() - 1, grid.height() - 1),
        ];
        let Some((at, end)) = ends.find_map(|end| Some((self.bad_cell(grid, all, end)?, end)))
        else {
            return Ok(());
        };
        let variables @ [dx, dy, ..] = variables(at, end);
        let (fault, fix) = match self.0.1.value(&variables) {
            value if value.is_nan() => (
                "undefined".into(),
                "look for a division by 0 or the root of a negative number",
            ),
            value if value < 0.0 => ("negative".into(), "h is a cost, so put it inside max(0, …)"),
            _ => (
                format!("above the limit of {}", grouped(HIGHEST)),
                "scale it down",
            ),
        };
        let (formula, at) = (excerpt(self.text(), 60), coordinates.written(at));
        Err(OptionError(format!(
            "the formula '{formula}' is {fault} at {at}, where dx = {dx} and dy = {dy}; {fix}"
        )))
    }

    /// An open cell between two corners with a value out of range. Bounds clear most areas without a look at their cells.
    fn bad_cell(
        self,
        grid: &Grid,
        [first, last]: [Position; 2],
        end: Position,
    ) -> Option<Position> {
        let (expression, is_in_range) = (&self.0.1, |value: f64| {
            (0.0..=HIGHEST.into()).contains(&value)
        });
        if (last.x - first.x).max(last.y - first.y) < 4 {
            let mut cells = (first.y..=last.y)
                .flat_map(|y| (first.x..=last.x).map(move |x| Position::new(x, y)));
            return cells.find(|&at| {
                grid.is_open(at) && !is_in_range(expression.value(&variables(at, end)))
            });
        }
        let away = |low: u32, high, to: u32| {
            [
                to.clamp(low, high).abs_diff(to),
                low.abs_diff(to).max(to.abs_diff(high)),
            ]
        };
        let spans = [
            away(first.x, last.x, end.x),
            away(first.y, last.y, end.y),
            [first.x, last.x],
            [first.y, last.y],
        ];
        let bounds = expression.bounds(&spans.map(|span| span.map(f64::from)));
        if bounds.is_some_and(|bounds| bounds.into_iter().all(is_in_range)) {
            return None;
        }
        let (x, y) = (first.x.midpoint(last.x), first.y.midpoint(last.y));
        let halves = match last.x - first.x > last.y - first.y {
            true => [
                [first, Position::new(x, last.y)],
                [Position::new(x + 1, first.y), last],
            ],
            false => [
                [first, Position::new(last.x, y)],
                [Position::new(first.x, y + 1), last],
            ],
        };
        halves
            .into_iter()
            .find_map(|half| self.bad_cell(grid, half, end))
    }
}
