//! A window onto a maze with a role for each cell, painted in layers.

use std::ops::Range;

use super::tiles::Tiles;
use crate::model::maze::{Direction, FLOOR, Grid, MAX_DIGIT, Maze, Path, Position, WALL};
use crate::search::Side;

/// What a cell is to the viewer. A number beside a start or a path chooses its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    /// `recency` runs from 0 for the first cell taken to 255 for the latest.
    Taken {
        recency: u8,
        side: Side,
    },
    /// Shaded by a number, from its lowest in view at 0 to its highest at 255.
    Shaded(u8),
    /// Its h is more than the true cost left.
    TooHigh,
    /// Taken by this search and by no other in the comparison.
    Alone,
    /// Taken by another search too.
    Shared,
    Frontier,
    /// Beyond the limit of this round, by every way to it so far.
    CutOff,
    /// Where the player of a game has been.
    Trail,
    /// A finished path, or the path so far to the cell just taken.
    Path(usize),
    /// On a cheaper path than the one found.
    Best,
    /// A crash or a wrong answer.
    Mistake,
    Start(usize),
    End,
    /// Pointed out by the user or by a note.
    Cursor,
}

/// What a cell shows on top of its role's colour, if it has the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The first cell of the frontier.
    Next,
    /// Added by this step.
    Added,
    /// Given a new parent by this step.
    Improved,
    /// The cell just taken.
    Current,
    /// Passed over by one of this step's jumps.
    Scanned,
    /// Where a jump of the finished path lands.
    JumpPoint,
}

/// One cell of a picture, or one block of cells when zoomed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub role: Role,
    pub mark: Option<Mark>,
    /// The cell's value; [`FLOOR`] for a block.
    pub terrain: u8,
    /// The cost that has the deepest shade: that of the maze's dearest cell, or 9 if that is more.
    pub dearest: u8,
    /// The move by which a path comes here.
    pub arrow: Option<Direction>,
    /// How much of a block is wall, out of 255.
    pub walls: u8,
    /// How much of a block's open ground has the role, out of 255.
    pub cover: u8,
}

impl Look {
    pub const fn of(role: Role) -> Self {
        Self {
            role,
            mark: None,
            terrain: FLOOR,
            dearest: MAX_DIGIT,
            arrow: None,
            walls: 0,
            cover: u8::MAX,
        }
    }

    pub const fn marked(role: Role, mark: Mark) -> Self {
        Self {
            mark: Some(mark),
            ..Self::of(role)
        }
    }

    pub const fn of_cell(value: u8) -> Self {
        Self {
            terrain: value,
            ..Self::of(if value == WALL {
                Role::Wall
            } else {
                Role::Floor
            })
        }
    }

    /// Shaded as in a maze whose dearest cell costs that much.
    pub fn among(self, dearest: u8) -> Self {
        Self {
            dearest: dearest.max(MAX_DIGIT),
            ..self
        }
    }
}

/// The part of a grid that a picture shows: `columns` by `rows` blocks of `scale` by `scale` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The top left cell, a multiple of `scale`.
    pub origin: Position,
    pub columns: u32,
    pub rows: u32,
    pub scale: u32,
}

impl Window {
    pub fn whole(grid: &Grid, scale: u32) -> Self {
        Self {
            origin: Position::default(),
            columns: grid.width().div_ceil(scale),
            rows: grid.height().div_ceil(scale),
            scale,
        }
    }

    /// The whole grid at the smallest scale that fits in `columns` by `rows`.
    pub fn fitting(grid: &Grid, columns: u32, rows: u32) -> Self {
        let scale = grid
            .width()
            .div_ceil(columns.max(1))
            .max(grid.height().div_ceil(rows.max(1)));
        Self::whole(grid, Tiles::quick_scale(grid, scale))
    }

    /// The column and row of the block that holds `at`, if it is in view.
    #[inline]
    pub fn block_of(&self, at: Position) -> Option<(u32, u32)> {
        let (column, row) = (
            at.x.checked_sub(self.origin.x)? / self.scale,
            at.y.checked_sub(self.origin.y)? / self.scale,
        );
        (column < self.columns && row < self.rows).then_some((column, row))
    }

    /// The top left cell of a block.
    pub fn corner(&self, column: u32, row: u32) -> Position {
        Position::new(
            self.origin.x + column * self.scale,
            self.origin.y + row * self.scale,
        )
    }

    /// The top left cell of each block, in reading order.
    pub fn corners(self) -> impl Iterator<Item = Position> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| self.corner(column, row)))
    }

    /// The columns and the rows of the cells in the block at `corner`.
    pub(super) fn span(&self, corner: Position, grid: &Grid) -> (Range<u32>, Range<u32>) {
        (
            corner.x..grid.width().min(corner.x + self.scale),
            corner.y..grid.height().min(corner.y + self.scale),
        )
    }
}

/// `part` out of `whole`, on a scale of 255.
pub(super) fn share(part: u64, whole: u64) -> u8 {
    (part * 255).div_ceil(whole.max(1)).min(255) as u8
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub window: Window,
    pub(super) looks: Vec<Look>,
}

impl Picture {
    /// Walls, floor and terrain. `window` must lie within the grid; `tiles` make a far view of a large one quick.
    pub fn of_grid(grid: &Grid, window: Window, tiles: Option<&Tiles>) -> Self {
        let tiles = tiles.filter(|_| Tiles::serve(window));
        let dearest = grid.dearest();
        let look = |corner: Position| {
            if window.scale == 1 {
                return Look::of_cell(grid.get(corner).unwrap_or(WALL)).among(dearest);
            }
            let (columns, rows) = window.span(corner, grid);
            let cells = (columns.len() * rows.len()) as u64;
            let open = match tiles {
                Some(tiles) => tiles.open(columns, rows),
                None => rows
                    .map(|y| {
                        grid.row(y)[columns.start as usize..columns.end as usize]
                            .iter()
                            .filter(|&&cell| cell != WALL)
                            .count() as u64
                    })
                    .sum(),
            };
            if open == 0 {
                Look::of_cell(WALL)
            } else {
                Look {
                    walls: u8::MAX - share(open, cells),
                    ..Look::of_cell(FLOOR)
                }
            }
        };
        Self::from_fn(window, look)
    }

    /// `look` is given the top left cell of each block.
    pub fn from_fn(window: Window, look: impl Fn(Position) -> Look) -> Self {
        Self {
            window,
            looks: window.corners().map(look).collect(),
        }
    }

    pub fn get(&self, column: u32, row: u32) -> Option<Look> {
        (column < self.window.columns)
            .then(|| {
                self.looks
                    .get((row * self.window.columns + column) as usize)
                    .copied()
            })
            .flatten()
    }

    /// Every look, in reading order.
    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    /// Gives a role to the cell at `at`, and so to its whole block: a path never vanishes in a far view.
    #[inline]
    pub fn mark(&mut self, at: Position, role: Role) {
        self.mark_with(at, role, None);
    }

    #[inline]
    pub fn mark_with(&mut self, at: Position, role: Role, arrow: Option<Direction>) {
        if let Some(look) = self.look_at(at) {
            *look = Look {
                terrain: look.terrain,
                dearest: look.dearest,
                arrow,
                ..Look::of(role)
            };
        }
    }

    /// Puts a mark on the cell at `at`, which keeps its role.
    pub(super) fn flag(&mut self, at: Position, mark: Mark) {
        if let Some(look) = self.look_at(at) {
            look.mark = Some(mark);
        }
    }

    #[inline]
    pub(super) fn look_at(&mut self, at: Position) -> Option<&mut Look> {
        let (column, row) = self.window.block_of(at)?;
        Some(&mut self.looks[(row * self.window.columns + column) as usize])
    }

    /// Draws `path` from `start`, leaving out its first `skipped` cells.
    pub fn trace(&mut self, start: Position, path: &Path, role: Role, skipped: usize) {
        let (mut at, mut skipped) = (start, u32::try_from(skipped).unwrap_or(u32::MAX));
        if skipped == 0 {
            self.mark(start, role);
        }
        for &(count, direction) in path.runs() {
            // One mark in each block is enough for a straight run.
            let stride = if direction.is_diagonal() {
                1
            } else {
                self.window.scale as usize
            };
            for moves in (skipped.max(1)..count).step_by(stride) {
                self.mark_with(at.moved(direction, moves), role, Some(direction));
            }
            if skipped <= count {
                self.mark_with(at.moved(direction, count), role, Some(direction));
            }
            at = at.moved(direction, count);
            skipped = skipped.saturating_sub(count);
        }
    }

    pub fn points(&mut self, maze: &Maze) {
        maze.ends()
            .iter()
            .for_each(|end| self.mark(end.at, Role::End));
        maze.starts()
            .iter()
            .enumerate()
            .for_each(|(index, start)| self.mark(start.at, Role::Start(index)));
    }
}
