//! The cells that a line or a rectangle covers.

use crate::model::maze::{Grid, Position};

/// What is drawn between two cells. When those are the same cell, every shape is that one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeShape {
    /// A line whose cells share sides. As a passage it can be walked, and as a wall it lets
    /// nothing through.
    Line,
    /// The border of a rectangle.
    Outline,
    /// A whole rectangle.
    Filled,
}

impl StrokeShape {
    /// Visits, once each, the cells of the shape that lie on `grid`.
    pub(super) fn for_each_cell(
        self,
        from: Position,
        to: Position,
        grid: &Grid,
        mut visit: impl FnMut(Position),
    ) {
        if self == Self::Line {
            for at in line_cells(from, to).filter(|&at| grid.contains(at)) {
                visit(at);
            }
            return;
        }
        let left = from.x.min(to.x);
        let right = from.x.max(to.x);
        let top = from.y.min(to.y);
        let bottom = from.y.max(to.y);
        for y in top..=bottom.min(grid.height() - 1) {
            let is_whole_row = self == Self::Filled || y == top || y == bottom;
            // The other rows of an outline jump from the left side straight to the right.
            let stride = if is_whole_row {
                1
            } else {
                (right - left).max(1)
            };
            for x in (left..=right.min(grid.width() - 1)).step_by(stride as usize) {
                visit(Position::new(x, y));
            }
        }
    }
}

/// The cells of a line, by grid traversal: each move is along the axis whose next cell boundary
/// the true line crosses first.
fn line_cells(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let width = from.x.abs_diff(to.x);
    let height = from.y.abs_diff(to.y);
    std::iter::successors(Some(from), move |&at| {
        if at == to {
            return None;
        }
        let next_column = next_crossing(at.x.abs_diff(from.x), height);
        let next_row = next_crossing(at.y.abs_diff(from.y), width);
        if next_column < next_row {
            Some(Position::new(one_towards(at.x, to.x), at.y))
        } else {
            Some(Position::new(at.x, one_towards(at.y, to.y)))
        }
    })
}

/// How far along the line it next crosses a cell boundary on one axis, after `moves` on that axis.
///
/// As a fraction of the line that is `(moves + 1/2) / extent`. Multiplying by twice both extents
/// gives whole numbers that can be compared between the axes.
fn next_crossing(moves: u32, other_extent: u32) -> u128 {
    (2 * u128::from(moves) + 1) * u128::from(other_extent)
}

fn one_towards(from: u32, to: u32) -> u32 {
    if from < to { from + 1 } else { from - 1 }
}
