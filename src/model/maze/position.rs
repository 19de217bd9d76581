//! Places on a grid and the eight ways to leave one.

use std::fmt;

/// A cell's place: `x` runs right and `y` down, from 0. Displays as `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Position {
    /// The place at column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The place one move away, unless that is above or left of every grid.
    pub(crate) fn step(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.delta();
        Some(Self::new(
            self.x.checked_add_signed(dx)?,
            self.y.checked_add_signed(dy)?,
        ))
    }

    /// The place `count` moves away, which the caller knows to be on the grid.
    #[inline]
    pub(crate) fn moved(self, direction: Direction, count: u32) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(
            self.x.wrapping_add_signed(dx * count as i32),
            self.y.wrapping_add_signed(dy * count as i32),
        )
    }

    /// The direction that leads towards `other`, and the moves in a straight or diagonal line to it.
    pub(crate) fn towards(self, other: Self) -> Option<(Direction, u32)> {
        let signs = (other.x.cmp(&self.x) as i32, other.y.cmp(&self.y) as i32);
        let direction = Direction::ALL
            .into_iter()
            .find(|direction| direction.delta() == signs)?;
        Some((
            direction,
            self.x.abs_diff(other.x).max(self.y.abs_diff(other.y)),
        ))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.x, self.y))
    }
}

/// One move. Displays as it is written in a compact path: `U`, `L`, `R`, `D`, `UL`, `UR`, `DL`, `DR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Left,
    Right,
    Down,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    pub(crate) const STRAIGHT: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];
    pub(crate) const ALL: [Self; 8] = [
        Self::Up,
        Self::Left,
        Self::Right,
        Self::Down,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    /// How the move changes `x` and `y`.
    pub const fn delta(self) -> (i32, i32) {
        [
            (0, -1),
            (-1, 0),
            (1, 0),
            (0, 1),
            (-1, -1),
            (1, -1),
            (-1, 1),
            (1, 1),
        ][self as usize]
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 3]
    }

    pub(crate) const fn letters(self) -> &'static str {
        ["U", "L", "R", "D", "UL", "UR", "DL", "DR"][self as usize]
    }

    pub(crate) const fn word(self) -> &'static str {
        [
            "up",
            "left",
            "right",
            "down",
            "up-left",
            "up-right",
            "down-left",
            "down-right",
        ][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letters())
    }
}
