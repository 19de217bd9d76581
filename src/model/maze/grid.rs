//! The cells, stored flat inside a border of walls so that a search needs no edge checks.

use std::sync::Arc;

use super::{Direction, FLOOR, MAX_CELLS, MAX_SIDE, MAX_TERRAIN, MazeError, Position, WALL};

/// A rectangle of cells: 0 is a wall, and 1 to 255 is a passage that costs that much to enter.
///
/// Clones share their memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: u32,
    height: u32,
    cells: Arc<Cells>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Cells {
    bordered: Vec<u8>,
    /// How many cells hold each value.
    census: [u32; MAX_TERRAIN as usize + 1],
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
        let Cells { bordered, census } = Arc::make_mut(&mut grid.cells);
        *census = [0; _];
        let rows = bordered.chunks_exact_mut(width as usize + 2).skip(1);
        for (target, row) in rows.zip(cells.chunks_exact(width as usize)) {
            row.iter()
                .for_each(|&value| census[usize::from(value)] += 1);
            target[1..=row.len()].copy_from_slice(row);
        }
        Ok(grid)
    }

    /// A grid from the `symbols` of its cells in reading order, with the value and the count of each symbol.
    pub(crate) fn of_symbols<const N: usize>(
        (width, height): (u32, u32),
        symbols: &[u16],
        values: &[u8; N],
        counts: &[u32; N],
    ) -> Result<Self, MazeError> {
        let mut grid = Self::filled(width, height, WALL)?;
        let Cells { bordered, census } = Arc::make_mut(&mut grid.cells);
        *census = [0; _];
        values
            .iter()
            .zip(counts)
            .for_each(|(&value, count)| census[usize::from(value)] += count);
        let rows = bordered.chunks_exact_mut(width as usize + 2).skip(1);
        for (target, row) in rows.zip(symbols.chunks_exact(width as usize)) {
            target[1..]
                .iter_mut()
                .zip(row)
                .for_each(|(cell, &symbol)| *cell = values[usize::from(symbol) % N]);
        }
        Ok(grid)
    }

    /// A grid whose cells all hold `value`.
    pub(crate) fn filled(width: u32, height: u32, value: u8) -> Result<Self, MazeError> {
        Self::check_size(width.into(), height.into())?;
        let stride = width as usize + 2;
        let mut bordered = vec![WALL; stride * (height as usize + 2)];
        for row in bordered
            .chunks_exact_mut(stride)
            .skip(1)
            .take(height as usize)
        {
            row[1..stride - 1].fill(value);
        }
        let mut census = [0; _];
        census[usize::from(value)] = width * height;
        Ok(Self {
            width,
            height,
            cells: Arc::new(Cells { bordered, census }),
        })
    }

    /// Refuses a size past the limits. Call it before taking any memory for that size.
    pub(crate) fn check_size(width: u64, height: u64) -> Result<(), MazeError> {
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
        self.contains(at)
            .then(|| self.cells.bordered[self.index(at) as usize])
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.height).map(|y| self.row(y))
    }

    pub(crate) fn row(&self, y: u32) -> &[u8] {
        &self.cells.bordered[self.index(Position::new(0, y)) as usize..][..self.width as usize]
    }

    /// Changes one cell, copying the grid first if a clone shares it. Outside the grid it does nothing.
    pub(crate) fn set(&mut self, at: Position, value: u8) {
        if let Some(old) = self.get(at).filter(|&old| old != value) {
            let index = self.index(at) as usize;
            let Cells { bordered, census } = Arc::make_mut(&mut self.cells);
            bordered[index] = value;
            census[usize::from(old)] -= 1;
            census[usize::from(value)] += 1;
        }
    }

    pub(crate) fn contains(&self, at: Position) -> bool {
        at.x < self.width && at.y < self.height
    }

    pub(crate) fn is_open(&self, at: Position) -> bool {
        self.get(at).is_some_and(|value| value != WALL)
    }

    /// Where a move leads, if it can be made. A diagonal one needs both cells beside it open.
    pub(crate) fn walk(&self, from: Position, direction: Direction) -> Option<Position> {
        self.walk_between(from, direction, 2)
    }

    /// The same, where a diagonal move needs so many of those two open.
    pub(crate) fn walk_between(
        &self,
        from: Position,
        direction: Direction,
        open_sides: u32,
    ) -> Option<Position> {
        let to = from.step(direction).filter(|&to| self.is_open(to))?;
        let sides = [Position::new(to.x, from.y), Position::new(from.x, to.y)];
        let is_clear =
            || sides.into_iter().filter(|&side| self.is_open(side)).count() as u32 >= open_sides;
        (!direction.is_diagonal() || is_clear()).then_some(to)
    }

    /// Every place, in reading order.
    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = Position> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
    }

    pub(crate) fn cell_count(&self) -> u32 {
        self.width * self.height
    }

    pub(crate) fn open_count(&self) -> u32 {
        self.cell_count() - self.cells.census[usize::from(WALL)]
    }

    /// Whether any cell costs more than 1.
    pub(crate) fn has_terrain(&self) -> bool {
        self.open_count() > self.cells.census[usize::from(FLOOR)]
    }

    /// What the dearest cell costs, and 1 at the least.
    pub(crate) fn dearest(&self) -> u8 {
        let is_used = |&value: &u8| self.cells.census[usize::from(value)] > 0;
        if self.has_terrain() {
            (FLOOR..=MAX_TERRAIN).rfind(is_used).unwrap_or(FLOOR)
        } else {
            FLOOR
        }
    }

    /// Whether all open cells cost the same.
    pub(crate) fn is_uniform(&self) -> bool {
        self.cells.census[1..].contains(&self.open_count())
    }

    /// The cells with their border, addressed by [`Self::index`].
    pub(crate) fn bordered(&self) -> &[u8] {
        &self.cells.bordered
    }

    pub(crate) fn stride(&self) -> u32 {
        self.width + 2
    }

    pub(crate) fn index(&self, at: Position) -> u32 {
        (at.y + 1) * self.stride() + at.x + 1
    }

    pub(crate) fn position(&self, index: u32) -> Position {
        Position::new(index % self.stride() - 1, index / self.stride() - 1)
    }

    /// What a move adds to an index, wrapping.
    pub(crate) fn offset(&self, direction: Direction) -> u32 {
        let (dx, dy) = direction.delta();
        (dy * self.stride() as i32 + dx) as u32
    }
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
        assert_eq!((muddy.dearest(), plain.dearest()), (255, 1));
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
