//! Bitmaps that let jump point search scan along a row or a column 64 cells at a time.
//!
//! The cells of the bordered grid are laid out line after line, where a line is a row for one set
//! of bitmaps and a column for the other. Cell `i` is bit `i % 64` of word `i / 64`.

use crate::model::maze;

/// The bitmaps for scanning along one axis.
pub struct ScanBitmaps {
    walls: Vec<u64>,
    /// Where a scan towards lower cells stops: at walls, ends and jump points.
    backward_stops: Vec<u64>,
    /// Where a scan towards higher cells stops: at walls, ends and jump points.
    forward_stops: Vec<u64>,
    /// What to restore in order to take the current ends out again.
    undo_ends: Vec<SavedWord>,
}

/// One word of both bitmaps of stops, as it was before an end was set in it.
struct SavedWord {
    index: usize,
    backward: u64,
    forward: u64,
}

impl ScanBitmaps {
    /// The bitmaps for scanning along the rows of `cells`, which is the terrain row after row.
    pub fn of_rows(cells: &[u8], row_length: usize) -> Self {
        let word_of = |chunk: &[u8]| {
            let last_first = chunk.iter().rev();
            last_first.fold(0, |word, &terrain| {
                (word << 1) | u64::from(terrain == maze::WALL)
            })
        };
        Self::new(cells.chunks(64).map(word_of).collect(), row_length)
    }

    /// The bitmaps for scanning along the columns of the same `cells`.
    pub fn of_columns(cells: &[u8], row_length: usize) -> Self {
        let column_length = cells.len() / row_length;
        let mut walls = vec![0u64; cells.len().div_ceil(64)];
        for (y, row) in cells.chunks(row_length).enumerate() {
            for (x, &terrain) in row.iter().enumerate() {
                let cell = x * column_length + y;
                walls[cell / 64] |= u64::from(terrain == maze::WALL) << (cell % 64);
            }
        }
        Self::new(walls, column_length)
    }

    fn new(walls: Vec<u64>, line_length: usize) -> Self {
        Self {
            backward_stops: stops(&walls, line_length, -1),
            forward_stops: stops(&walls, line_length, 1),
            walls,
            undo_ends: Vec::new(),
        }
    }

    /// Makes scans stop at `ends`, in place of the earlier ends.
    pub fn set_ends(&mut self, ends: impl Iterator<Item = usize>) {
        while let Some(saved) = self.undo_ends.pop() {
            self.backward_stops[saved.index] = saved.backward;
            self.forward_stops[saved.index] = saved.forward;
        }
        for end in ends {
            let index = end / 64;
            self.undo_ends.push(SavedWord {
                index,
                backward: self.backward_stops[index],
                forward: self.forward_stops[index],
            });
            self.backward_stops[index] |= 1 << (end % 64);
            self.forward_stops[index] |= 1 << (end % 64);
        }
    }

    /// The distance from `from` to the next jump point or end, unless a wall comes first.
    /// `direction` is 1 or -1. The border's walls keep every scan within its line.
    #[inline(always)]
    pub fn scan(&self, from: usize, direction: i32) -> Option<u32> {
        let stop = if direction > 0 {
            self.next_stop_after(from)
        } else {
            self.next_stop_before(from)
        };
        let is_open = (self.walls[stop / 64] >> (stop % 64)) & 1 == 0;
        is_open.then_some(stop.abs_diff(from) as u32)
    }

    #[inline(always)]
    fn next_stop_after(&self, from: usize) -> usize {
        let mut index = from / 64;
        let bits_above = !1 << (from % 64);
        let mut word = self.forward_stops[index] & bits_above;
        while word == 0 {
            index += 1;
            word = self.forward_stops[index];
        }
        index * 64 + word.trailing_zeros() as usize
    }

    #[inline(always)]
    fn next_stop_before(&self, from: usize) -> usize {
        let mut index = from / 64;
        let bits_below = (1 << (from % 64)) - 1;
        let mut word = self.backward_stops[index] & bits_below;
        while word == 0 {
            index -= 1;
            word = self.backward_stops[index];
        }
        index * 64 + word.ilog2() as usize
    }
}

/// The bitmap of the walls, and of the jump points for a scan in `direction`.
///
/// A cell is a jump point where a wall ends in the line on either side of it: the cell beside it is
/// open, and the cell that the scan passed just before that one is a wall.
fn stops(walls: &[u64], line_length: usize, direction: isize) -> Vec<u64> {
    let line = line_length as isize;
    let wall_ends =
        |beside: isize| !bits_from(walls, beside) & bits_from(walls, beside - direction);
    let first_cells = (0..).step_by(64);
    first_cells
        .zip(walls)
        .map(|(first, &word)| word | wall_ends(first - line) | wall_ends(first + line))
        .collect()
}

/// The 64 bits that begin at cell `first`, which need not be the start of a word. Cells outside the
/// bitmap count as walls.
fn bits_from(walls: &[u64], first: isize) -> u64 {
    let word_at = |index: isize| match usize::try_from(index) {
        Ok(index) if index < walls.len() => walls[index],
        _ => u64::MAX,
    };
    let index = first.div_euclid(64);
    let two_words = (u128::from(word_at(index + 1)) << 64) | u128::from(word_at(index));
    (two_words >> first.rem_euclid(64)) as u64
}
