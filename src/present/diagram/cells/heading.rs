//! Cells of a canvas, and the four directions in which a line runs between them.

/// A cell's column and row. They are signed, so that a look past the canvas's edge needs no check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellPos {
    pub x: i32,
    pub y: i32,
}

impl CellPos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that is `offset` columns and rows further.
    pub const fn shifted(self, offset: Self) -> Self {
        Self::new(self.x + offset.x, self.y + offset.y)
    }

    /// The offset that leads back from this cell to 0,0.
    pub const fn negated(self) -> Self {
        Self::new(-self.x, -self.y)
    }

    /// The cell that is `steps` further along `heading`. A negative count goes backwards.
    pub fn ahead(self, heading: LineHeading, steps: i32) -> Self {
        // A table is quicker here than a branch, and the router's inner loop calls this often.
        const OFFSETS: [CellPos; 4] = [
            CellPos::new(1, 0),
            CellPos::new(0, 1),
            CellPos::new(-1, 0),
            CellPos::new(0, -1),
        ];
        let offset = OFFSETS[heading as usize];
        Self::new(self.x + offset.x * steps, self.y + offset.y * steps)
    }

    /// The heading that leads to the adjacent cell `next`.
    pub fn heading_to(self, next: Self) -> LineHeading {
        LineHeading::CLOCKWISE
            .into_iter()
            .find(|&heading| self.ahead(heading, 1) == next)
            .unwrap_or(LineHeading::Right)
    }
}

/// The direction in which a line runs. The variants are in clockwise order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LineHeading {
    Right,
    Down,
    Left,
    Up,
}

impl LineHeading {
    pub const CLOCKWISE: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub const fn turned_right(self) -> Self {
        Self::CLOCKWISE[(self as usize + 1) % 4]
    }

    pub const fn turned_left(self) -> Self {
        Self::CLOCKWISE[(self as usize + 3) % 4]
    }

    pub const fn axis(self) -> LineAxis {
        match self {
            Self::Right | Self::Left => LineAxis::Horizontal,
            Self::Down | Self::Up => LineAxis::Vertical,
        }
    }
}

/// Whether a line runs along a row or a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineAxis {
    Horizontal,
    Vertical,
}
