//! Where a sample's starts and ends must stay in other mazes, and where they are free to move.

use super::border::{ClosedBorder, MazeAxis};
use crate::model::maze::{Grid, Point, Position};

/// Of many marks, such as Pacman's dots, this many are enough.
const MAX_MARKS: usize = 3;

/// How a sample's file gives its starts, or its ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PointSource {
    ByMarks,
    ByCoordinates,
    /// By custom, such as the corners.
    ByCustom,
    /// By a flag, so that only the program knows.
    Apart,
}

/// Where a point lies along one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PointAnchor {
    /// So many cells after the first.
    First(u32),
    /// So many cells before the last.
    Last(u32),
    Free,
}

/// A start or an end, as every maze of a family has it.
pub struct AnchoredPoint {
    label: String,
    x: PointAnchor,
    y: PointAnchor,
}

impl AnchoredPoint {
    /// A point that may be anywhere.
    pub fn free(label: &str) -> Self {
        Self {
            label: label.to_owned(),
            x: PointAnchor::Free,
            y: PointAnchor::Free,
        }
    }

    /// The anchors of a sample's starts, or of its ends.
    pub fn learn(
        points: &[Point],
        given: PointSource,
        grid: &Grid,
        border: ClosedBorder,
    ) -> Vec<Self> {
        let count = if given == PointSource::ByMarks {
            MAX_MARKS
        } else {
            points.len()
        };
        let anchored = |point: &Point| Self {
            label: point.label.clone(),
            x: learn_anchor(point.at, MazeAxis::X, given, grid, border),
            y: learn_anchor(point.at, MazeAxis::Y, given, grid, border),
        };
        points.iter().take(count).map(anchored).collect()
    }

    pub fn set_free(&mut self) {
        self.x = PointAnchor::Free;
        self.y = PointAnchor::Free;
    }

    pub const fn along(&self, axis: MazeAxis) -> PointAnchor {
        match axis {
            MazeAxis::X => self.x,
            MazeAxis::Y => self.y,
        }
    }

    /// The point in `grid`. `choose` gives each coordinate that is free.
    pub fn place(&self, grid: &Grid, mut choose: impl FnMut(MazeAxis) -> u32) -> Point {
        let [x, y] = MazeAxis::BOTH.map(|axis| match self.along(axis) {
            PointAnchor::First(gap) => gap,
            PointAnchor::Last(gap) => axis.length(grid).saturating_sub(gap + 1),
            PointAnchor::Free => choose(axis),
        });
        Point::new(x, y, &self.label)
    }
}

/// A point stays in a corner, in a gap of a closed side, and wherever the program must assume it.
fn learn_anchor(
    at: Position,
    axis: MazeAxis,
    given: PointSource,
    grid: &Grid,
    border: ClosedBorder,
) -> PointAnchor {
    let fixed = PointAnchor::First(axis.coordinate(at));
    let side = side_beside(at, axis, grid, border);
    let other_side = side_beside(at, axis.other(), grid, border);
    let walls = border.along(axis);
    match (given, side, other_side) {
        (PointSource::Apart, ..) | (PointSource::ByCustom, None, None) => fixed,
        (PointSource::ByCustom, Some(anchor), _) | (_, Some(anchor), Some(_)) => anchor,
        (_, Some(gap @ PointAnchor::First(0)), None) if walls.first > 0 => gap,
        (_, Some(gap @ PointAnchor::Last(0)), None) if walls.last > 0 => gap,
        _ => PointAnchor::Free,
    }
}

/// The anchor of a cell that is at one end of an axis, or just inside the wall there.
fn side_beside(
    at: Position,
    axis: MazeAxis,
    grid: &Grid,
    border: ClosedBorder,
) -> Option<PointAnchor> {
    let after_first = axis.coordinate(at);
    let before_last = axis.length(grid).saturating_sub(after_first + 1);
    let walls = border.along(axis);
    if after_first == 0 {
        Some(PointAnchor::First(0))
    } else if before_last == 0 {
        Some(PointAnchor::Last(0))
    } else if after_first == walls.first {
        Some(PointAnchor::First(after_first))
    } else if before_last == walls.last {
        Some(PointAnchor::Last(before_last))
    } else {
        None
    }
}
