//! The coordinates of a cell, and the arithmetic of moving from one cell to another.

use std::fmt;

use super::direction::Direction;

/// The coordinates of a cell: `x` runs right and `y` down, from 0. Displays as `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Position {
    /// The position at column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The position one move away, or `None` if a coordinate would be negative.
    pub(crate) fn step(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.delta();
        let x = self.x.checked_add_signed(dx)?;
        let y = self.y.checked_add_signed(dy)?;
        Some(Self::new(x, y))
    }

    /// The position `count` moves away, which the caller must know to be on the grid.
    #[inline]
    pub(crate) fn moved(self, direction: Direction, count: u32) -> Self {
        let (dx, dy) = direction.delta();
        let x = self.x.wrapping_add_signed(dx * count as i32);
        let y = self.y.wrapping_add_signed(dy * count as i32);
        Self::new(x, y)
    }

    /// The direction that leads towards `other`, and the number of moves to get there along a
    /// straight or diagonal line. Returns `None` if the two positions are the same.
    pub(crate) fn towards(self, other: Self) -> Option<(Direction, u32)> {
        // An `Ordering` converts to -1, 0 or 1, which is the sign of the difference.
        let sign_x = other.x.cmp(&self.x) as i32;
        let sign_y = other.y.cmp(&self.y) as i32;
        let direction = Direction::ALL
            .into_iter()
            .find(|direction| direction.delta() == (sign_x, sign_y))?;
        let move_count = self.x.abs_diff(other.x).max(self.y.abs_diff(other.y));
        Some((direction, move_count))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.x, self.y))
    }
}
