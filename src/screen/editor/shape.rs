//! The cells that a stroke covers.

use crate::model::maze::{Grid, Position};

/// What is drawn between two cells. When they are the same, every shape is that one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Its cells share sides, so as a passage it can be walked, and as a wall it lets nothing through.
    Line,
    Outline,
    Filled,
}

impl Shape {
    /// Visits each of its cells that lies on `grid`, once.
    pub(super) fn trace(
        self,
        from: Position,
        to: Position,
        grid: &Grid,
        mut visit: impl FnMut(Position),
    ) {
        if self == Self::Line {
            return line(from, to)
                .filter(|&at| grid.contains(at))
                .for_each(visit);
        }
        let (left, right) = (from.x.min(to.x), from.x.max(to.x));
        for y in from.y.min(to.y)..=from.y.max(to.y).min(grid.height() - 1) {
            let solid = self == Self::Filled || y == from.y || y == to.y;
            let stride = if solid {
                1
            } else {
                (right - left).max(1) as usize
            };
            (left..=right.min(grid.width() - 1))
                .step_by(stride)
                .for_each(|x| visit(Position::new(x, y)));
        }
    }
}

/// Each move is along the axis whose next cell boundary the true line crosses first.
fn line(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let towards = |from: u32, to: u32| if from < to { from + 1 } else { from - 1 };
    let crossing = |gone: u32, other_axis: u32| (2 * u128::from(gone) + 1) * u128::from(other_axis);
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    std::iter::successors(Some(from), move |&at| {
        (at != to).then(|| {
            if crossing(at.x.abs_diff(from.x), down) < crossing(at.y.abs_diff(from.y), across) {
                Position::new(towards(at.x, to.x), at.y)
            } else {
                Position::new(at.x, towards(at.y, to.y))
            }
        })
    })
}
