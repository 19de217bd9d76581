//! The cells of a maze, one byte each.
//!
//! The rows lie end to end in one vector, inside a border of walls one cell thick. A search can
//! therefore step to a neighbour by adding an offset to an index, with no test for the edge.

use std::sync::Arc;

use super::direction::Direction;
use super::error::MazeError;
use super::limits::{MAX_CELLS, MAX_SIDE};
use super::position::Position;

/// The value of a cell that cannot be entered. Any other value is the cost of entering the cell.
pub(crate) const WALL: u8 = 0;
/// The value of an ordinary open cell.
pub(crate) const FLOOR: u8 = 1;
/// The highest cost that a cell can have.
pub(crate) const MAX_TERRAIN: u8 = u8::MAX;
/// The highest cost that a single digit can stand for.
pub(crate) const MAX_DIGIT: u8 = 9;

/// What the border adds to the width and to the height: one wall at each side.
const BORDER_CELLS: u32 = 2;

/// A rectangle of cells: 0 is a wall, and 1 to 255 is a passage that costs that much to enter.
///
/// Clones share their memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: u32,
    height: u32,
    cells: Arc<Cells>,
}

/// The part of a [`Grid`] that its clones share, until one of them is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Cells {
    /// The values in reading order, with the border.
    bordered: Vec<u8>,
    /// How many cells hold each value, without the border. It answers questions about terrain
    /// without a pass over the grid.
    histogram: [u32; MAX_TERRAIN as usize + 1],
}

impl Grid {
    /// A grid from its cells in reading order.
    ///
    /// # Errors
    /// If the size is 0 or past the limits, or does not match `cells`.
    pub fn new(width: u32, height: u32, cells: &[u8]) -> Result<Self, MazeError> {
        Self::check_size(width.into(), height.into())?;
        let expected = width as usize * height as usize;
        if cells.len() != expected {
            return Err(MazeError::CellCount {
                expected,
                found: cells.len(),
            });
        }

        let mut grid = Self::filled(width, height, WALL)?;
        let Cells {
            bordered,
            histogram,
        } = Arc::make_mut(&mut grid.cells);
        histogram.fill(0);
        let given_rows = cells.chunks_exact(width as usize);
        for (row, given_row) in inner_rows(bordered, width, height).zip(given_rows) {
            for &value in given_row {
                histogram[usize::from(value)] += 1;
            }
            row.copy_from_slice(given_row);
        }
        Ok(grid)
    }

    /// A grid from the `symbols` of its cells in reading order.
    ///
    /// A symbol is an index into two tables: `values` gives its cell's value, and `counts` says how
    /// often it occurs. A reader has counted its symbols already, which saves a pass here.
    pub(crate) fn from_symbols<const N: usize>(
        (width, height): (u32, u32),
        symbols: &[u16],
        values: &[u8; N],
        counts: &[u32; N],
    ) -> Result<Self, MazeError> {
        let mut grid = Self::filled(width, height, WALL)?;
        let Cells {
            bordered,
            histogram,
        } = Arc::make_mut(&mut grid.cells);
        histogram.fill(0);
        for (&value, count) in values.iter().zip(counts) {
            histogram[usize::from(value)] += count;
        }
        let symbol_rows = symbols.chunks_exact(width as usize);
        for (row, symbol_row) in inner_rows(bordered, width, height).zip(symbol_rows) {
            for (cell, &symbol) in row.iter_mut().zip(symbol_row) {
                // The remainder lets the compiler drop the bounds check.
                *cell = values[usize::from(symbol) % N];
            }
        }
        Ok(grid)
    }

    /// A grid whose cells all hold `value`.
    pub(crate) fn filled(width: u32, height: u32, value: u8) -> Result<Self, MazeError> {
        Self::check_size(width.into(), height.into())?;
        let bordered_size = (width + BORDER_CELLS) as usize * (height + BORDER_CELLS) as usize;
        let mut bordered = vec![WALL; bordered_size];
        for row in inner_rows(&mut bordered, width, height) {
            row.fill(value);
        }
        let mut histogram = [0; _];
        histogram[usize::from(value)] = width * height;
        Ok(Self {
            width,
            height,
            cells: Arc::new(Cells {
                bordered,
                histogram,
            }),
        })
    }

    /// Refuses a size that is empty or past the limits. Call it before allocating for that size.
    pub(crate) fn check_size(width: u64, height: u64) -> Result<(), MazeError> {
        // The sides are checked first, so that their product cannot overflow.
        if width.max(height) > MAX_SIDE.into() || width * height > MAX_CELLS {
            Err(MazeError::TooLarge { width, height })
        } else if width == 0 || height == 0 {
            Err(MazeError::Empty)
        } else {
            Ok(())
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The cell at `at`, or `None` outside the grid.
    pub fn get(&self, at: Position) -> Option<u8> {
        if !self.contains(at) {
            return None;
        }
        Some(self.cells.bordered[self.index(at) as usize])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.height).map(|y| self.row(y))
    }

    /// The cells of row `y`, which must be on the grid.
    pub(crate) fn row(&self, y: u32) -> &[u8] {
        let first = self.index(Position::new(0, y)) as usize;
        &self.cells.bordered[first..first + self.width as usize]
    }

    /// Changes one cell, after copying the cells if a clone shares them. A position outside the
    /// grid is ignored.
    pub(crate) fn set(&mut self, at: Position, value: u8) {
        let Some(old_value) = self.get(at) else {
            return;
        };
        if old_value == value {
            return;
        }
        let index = self.index(at) as usize;
        let cells = Arc::make_mut(&mut self.cells);
        cells.bordered[index] = value;
        cells.histogram[usize::from(old_value)] -= 1;
        cells.histogram[usize::from(value)] += 1;
    }

    pub(crate) fn contains(&self, at: Position) -> bool {
        at.x < self.width && at.y < self.height
    }

    /// Whether `at` is on the grid and not a wall.
    pub(crate) fn is_open(&self, at: Position) -> bool {
        self.get(at).is_some_and(|value| value != WALL)
    }

    /// Where a move leads, if it can be made. A diagonal move may not cut a corner, so both cells
    /// beside it must be open.
    pub(crate) fn walk(&self, from: Position, direction: Direction) -> Option<Position> {
        const BOTH_SIDES: u32 = 2;
        self.walk_between(from, direction, BOTH_SIDES)
    }

    /// Where a move leads, if it can be made. A diagonal move passes between two cells, of which at
    /// least `min_open_sides` must be open.
    pub(crate) fn walk_between(
        &self,
        from: Position,
        direction: Direction,
        min_open_sides: u32,
    ) -> Option<Position> {
        let to = from.step(direction)?;
        if !self.is_open(to) {
            return None;
        }
        if direction.is_diagonal() {
            let sides = [Position::new(to.x, from.y), Position::new(from.x, to.y)];
            let open_sides = sides.into_iter().filter(|&side| self.is_open(side)).count();
            if (open_sides as u32) < min_open_sides {
                return None;
            }
        }
        Some(to)
    }

    /// The position of every cell, in reading order.
    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = Position> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
    }

    pub(crate) fn cell_count(&self) -> u32 {
        self.width * self.height
    }

    /// The number of cells that are not walls.
    pub(crate) fn open_count(&self) -> u32 {
        self.cell_count() - self.count_of(WALL)
    }

    /// The number of cells that hold `value`.
    fn count_of(&self, value: u8) -> u32 {
        self.cells.histogram[usize::from(value)]
    }

    /// Whether any cell costs more than 1.
    pub(crate) fn has_terrain(&self) -> bool {
        self.open_count() > self.count_of(FLOOR)
    }

    /// The highest cost of any cell, or 1 if all cells are walls.
    pub(crate) fn max_cell_cost(&self) -> u8 {
        if !self.has_terrain() {
            return FLOOR;
        }
        (FLOOR..=MAX_TERRAIN)
            .rfind(|&value| self.count_of(value) > 0)
            .unwrap_or(FLOOR)
    }

    /// Whether all open cells cost the same.
    pub(crate) fn is_uniform(&self) -> bool {
        let counts_of_open_values = &self.cells.histogram[usize::from(FLOOR)..];
        counts_of_open_values.contains(&self.open_count())
    }

    /// The cells with their border, addressed by [`Self::index`].
    pub(crate) fn bordered(&self) -> &[u8] {
        &self.cells.bordered
    }

    /// The length of a row of [`Self::bordered`].
    pub(crate) fn stride(&self) -> u32 {
        self.width + BORDER_CELLS
    }

    /// The index of a cell in [`Self::bordered`].
    pub(crate) fn index(&self, at: Position) -> u32 {
        (at.y + 1) * self.stride() + at.x + 1
    }

    /// The inverse of [`Self::index`]. The index must not be on the border.
    pub(crate) fn position(&self, index: u32) -> Position {
        Position::new(index % self.stride() - 1, index / self.stride() - 1)
    }

    /// What a move adds to an index. It may stand for a negative number, so add it with wrapping.
    pub(crate) fn offset(&self, direction: Direction) -> u32 {
        let (dx, dy) = direction.delta();
        (dy * self.stride() as i32 + dx) as u32
    }
}

/// The rows of a bordered grid from the top, without the border.
fn inner_rows(bordered: &mut [u8], width: u32, height: u32) -> impl Iterator<Item = &mut [u8]> {
    bordered
        .chunks_exact_mut((width + BORDER_CELLS) as usize)
        .skip(1)
        .take(height as usize)
        .map(move |row| &mut row[1..=width as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_past_the_limits_are_refused() {
        assert_eq!(Grid::check_size(8192, 8192), Ok(()));
        assert_eq!(Grid::check_size(16_384, 4096), Ok(()));
        for (width, height) in [(16_385, 1), (8193, 8192), (u64::MAX, u64::MAX)] {
            assert_eq!(
                Grid::check_size(width, height),
                Err(MazeError::TooLarge { width, height })
            );
        }
        assert_eq!(Grid::new(0, 3, &[]), Err(MazeError::Empty));
    }

    #[test]
    fn setting_a_cell_leaves_clones_alone() {
        let plain = Grid::filled(2, 1, FLOOR).unwrap();
        let mut muddy = plain.clone();
        muddy.set(Position::new(1, 0), 255);
        assert_eq!(muddy, Grid::new(2, 1, &[1, 255]).unwrap());
        assert_eq!((muddy.max_cell_cost(), plain.max_cell_cost()), (255, 1));
        assert!(muddy.has_terrain() && !plain.has_terrain());
    }

    #[test]
    fn a_diagonal_move_cuts_no_corner() {
        let corner = Position::new(0, 0);
        assert_eq!(
            Grid::new(2, 2, &[1, 0, 1, 1])
                .unwrap()
                .walk(corner, Direction::DownRight),
            None
        );
        assert_eq!(
            Grid::filled(2, 2, FLOOR)
                .unwrap()
                .walk(corner, Direction::DownRight),
            Some(Position::new(1, 1))
        );
    }
}
