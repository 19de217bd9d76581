//! A picture of a maze: a look for each block of a window. Later layers are painted over earlier ones.

use super::look::{Look, Role, StepMark, out_of_255};
use super::tiles::{CellRanges, Tiles};
use super::window::Window;
use crate::model::maze::{Direction, FLOOR, Grid, Maze, Path, Position, WALL};

/// The looks of the cells in a window, or of its blocks if it is zoomed out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazePicture {
    pub window: Window,
    pub(super) looks: Vec<Look>,
}

impl MazePicture {
    /// Only the walls, floor and terrain. `window` must lie within the grid.
    ///
    /// `tiles` make a zoomed-out view of a large grid quick.
    pub fn of_grid(grid: &Grid, window: Window, tiles: Option<&Tiles>) -> Self {
        if window.scale == 1 {
            let max_cost = grid.max_cell_cost();
            return Self::from_fn(window, |at| {
                Look::of_cell(grid.get(at).unwrap_or(WALL)).with_max_cost(max_cost)
            });
        }
        let tiles = Tiles::usable_at(tiles, window.scale);
        Self::from_fn(window, |corner| {
            block_look(grid, &window.cells_of_block(corner, grid), tiles)
        })
    }

    /// A picture in which each block has the look that `look` gives for its top left cell.
    pub fn from_fn(window: Window, look: impl Fn(Position) -> Look) -> Self {
        Self {
            window,
            looks: window.corners().map(look).collect(),
        }
    }

    /// The look of a block, if the picture has that column and row.
    pub fn get(&self, column: u32, row: u32) -> Option<Look> {
        if column >= self.window.columns {
            return None;
        }
        self.looks.get(self.index(column, row)).copied()
    }

    /// Every look, in reading order.
    pub fn looks(&self) -> &[Look] {
        &self.looks
    }

    #[inline]
    fn index(&self, column: u32, row: u32) -> usize {
        (row * self.window.columns + column) as usize
    }

    /// The look of the block that holds the cell `at`, if it is in view.
    #[inline]
    pub(super) fn look_mut(&mut self, at: Position) -> Option<&mut Look> {
        let (column, row) = self.window.block_of(at)?;
        let index = self.index(column, row);
        Some(&mut self.looks[index])
    }

    /// Gives a role to the cell `at`, and so to its whole block: a path never vanishes when zoomed out.
    #[inline]
    pub fn set_role(&mut self, at: Position, role: Role) {
        self.set_role_and_arrow(at, role, None);
    }

    /// Gives a role to the cell `at`, with an arrow for the move that reached it.
    #[inline]
    pub fn set_role_and_arrow(&mut self, at: Position, role: Role, arrow: Option<Direction>) {
        if let Some(look) = self.look_mut(at) {
            *look = Look {
                terrain: look.terrain,
                max_cost: look.max_cost,
                arrow,
                ..Look::of(role)
            };
        }
    }

    /// Puts a mark on the cell `at`, which keeps its role.
    pub(super) fn set_mark(&mut self, at: Position, mark: StepMark) {
        if let Some(look) = self.look_mut(at) {
            look.mark = Some(mark);
        }
    }

    /// Draws `path` from `start`, leaving out its first `skipped` cells.
    pub fn draw_path(&mut self, start: Position, path: &Path, role: Role, skipped: usize) {
        if skipped == 0 {
            self.set_role(start, role);
        }
        let mut at = start;
        let mut to_skip = u32::try_from(skipped).unwrap_or(u32::MAX);
        for &(length, direction) in path.runs() {
            // Along a row or a column, one cell of each block is enough.
            let stride = if direction.is_diagonal() {
                1
            } else {
                self.window.scale as usize
            };
            for moves in (to_skip.max(1)..length).step_by(stride) {
                self.set_role_and_arrow(at.moved(direction, moves), role, Some(direction));
            }
            at = at.moved(direction, length);
            if to_skip <= length {
                self.set_role_and_arrow(at, role, Some(direction));
            }
            to_skip = to_skip.saturating_sub(length);
        }
    }

    pub fn draw_starts_and_ends(&mut self, maze: &Maze) {
        for end in maze.ends() {
            self.set_role(end.at, Role::End);
        }
        for (index, start) in maze.starts().iter().enumerate() {
            self.set_role(start.at, Role::Start(index));
        }
    }
}

/// A block is a wall if all its cells are. Otherwise it is floor, with its share of wall noted.
#[inline]
fn block_look(grid: &Grid, block: &CellRanges, tiles: Option<&Tiles>) -> Look {
    let open_cells = match tiles {
        Some(tiles) => tiles.count_open(block),
        None => count_open(grid, block),
    };
    if open_cells == 0 {
        return Look::of_cell(WALL);
    }
    Look {
        wall_share: u8::MAX - out_of_255(open_cells, block.cell_count()),
        ..Look::of_cell(FLOOR)
    }
}

#[inline]
fn count_open(grid: &Grid, block: &CellRanges) -> u64 {
    let mut count = 0;
    for y in block.rows.clone() {
        let cells = &grid.row(y)[block.columns.start as usize..block.columns.end as usize];
        count += cells.iter().filter(|&&cell| cell != WALL).count() as u64;
    }
    count
}
