//! Jump point search's moves: scan along a line, 64 cells at a time, to the next cell worth stopping at.
//!
//! Corners are never cut, so only a straight move has forced neighbours: where a wall beside the
//! line ends, the way round it cannot be reached as cheaply by any other cell.

use super::board::Board;
use super::marks::{END, Marks, SLOT, WALL};
use super::moves::{Diagonal, Moves};
use crate::model::maze;

/// Bitmaps for scanning along one axis. Bit `i` is the `i`th cell of the bordered grid, lane by lane.
struct Lanes {
    walls: Vec<u64>,
    /// Where a scan stops, towards lower and towards higher bits: walls, ends and jump points.
    stops: [Vec<u64>; 2],
    /// The words of `stops` as they were before the ends were set in them.
    without_ends: Vec<(usize, [u64; 2])>,
}

impl Lanes {
    fn new(lane_length: usize, cells: impl Iterator<Item = u8>, count: usize) -> Self {
        let mut walls = vec![0u64; count.div_ceil(64)];
        cells
            .enumerate()
            .for_each(|(bit, cell)| walls[bit / 64] |= u64::from(cell == maze::WALL) << (bit % 64));
        let word = |index: isize| {
            usize::try_from(index)
                .ok()
                .and_then(|index| walls.get(index))
                .copied()
                .unwrap_or(!0)
        };
        let from_bit = |bit: isize| {
            ((u128::from(word((bit >> 6) + 1)) << 64 | u128::from(word(bit >> 6))) >> (bit & 63))
                as u64
        };
        let stops = [1, -1].map(|behind| {
            let wall_ends = |beside: isize| !from_bit(beside) & from_bit(beside + behind);
            let lane = lane_length as isize;
            (0..)
                .step_by(64)
                .zip(&walls)
                .map(|(bit, &wall)| wall | wall_ends(bit - lane) | wall_ends(bit + lane))
                .collect()
        });
        Self {
            walls,
            stops,
            without_ends: Vec::new(),
        }
    }

    fn set_ends(&mut self, ends: impl Iterator<Item = usize>) {
        while let Some((word, old)) = self.without_ends.pop() {
            [self.stops[0][word], self.stops[1][word]] = old;
        }
        for bit in ends {
            self.without_ends
                .push((bit / 64, [self.stops[0][bit / 64], self.stops[1][bit / 64]]));
            self.stops
                .iter_mut()
                .for_each(|stops| stops[bit / 64] |= 1 << (bit % 64));
        }
    }

    /// How far from `from` the next jump point lies, unless a wall comes first. The border ends every scan.
    #[inline(always)]
    fn scan(&self, from: usize, sign: i32) -> Option<u32> {
        let stop = if sign > 0 {
            let mut word = from / 64;
            let mut bits = self.stops[1][word] & (!1 << (from % 64));
            while bits == 0 {
                word += 1;
                bits = self.stops[1][word];
            }
            word * 64 + bits.trailing_zeros() as usize
        } else {
            let mut word = from / 64;
            let mut bits = self.stops[0][word] & ((1 << (from % 64)) - 1);
            while bits == 0 {
                word -= 1;
                bits = self.stops[0][word];
            }
            word * 64 + bits.ilog2() as usize
        };
        (self.walls[stop / 64] >> (stop % 64) & 1 == 0).then_some(stop.abs_diff(from) as u32)
    }
}

/// What to try after arriving by some move.
#[derive(Clone, Copy, Default)]
struct Onward {
    natural: u8,
    /// For each side: the offset of the cell beside the previous one, and the moves forced if that is a wall.
    forced: [(u32, u8); 2],
}

pub struct Jumps {
    legal: Diagonal,
    onward: [Onward; 8],
    rows: Lanes,
    columns: Lanes,
    column_length: u32,
    /// How far each jump point is from its parent.
    lengths: Vec<u16>,
}

impl Jumps {
    pub fn new(board: &Board) -> Self {
        let (cells, stride, compass) = (
            board.grid.bordered(),
            board.grid.stride() as usize,
            &board.compass,
        );
        let column_length = cells.len() / stride;
        let by_column = (0..stride).flat_map(|x| cells[x..].iter().step_by(stride).copied());
        let onward = compass.directions.map(|direction| {
            let (dx, dy) = direction.delta();
            let forced = |(sx, sy): (i32, i32)| {
                (
                    ((sy - dy) * stride as i32 + sx - dx) as u32,
                    compass.bit((sx, sy)) | compass.bit((sx + dx, sy + dy)),
                )
            };
            Onward {
                natural: compass.bit((dx, dy)) | compass.bit((dx, 0)) | compass.bit((0, dy)),
                forced: if direction.is_diagonal() {
                    Default::default()
                } else {
                    [(dy, dx), (-dy, -dx)].map(forced)
                },
            }
        });
        Self {
            legal: Diagonal::new(board),
            onward,
            rows: Lanes::new(stride, cells.iter().copied(), cells.len()),
            columns: Lanes::new(column_length, by_column, cells.len()),
            column_length: column_length as u32,
            lengths: vec![0; cells.len()],
        }
    }

    fn transposed(cell: u32, stride: u32, column_length: u32) -> usize {
        (cell % stride * column_length + cell / stride) as usize
    }

    #[inline(always)]
    fn scan_diagonally(
        &self,
        marks: &(impl Marks + ?Sized),
        stride: u32,
        from: u32,
        [dx, dy]: [i32; 2],
    ) -> Option<u32> {
        let (across, down) = (dx as isize, dy as isize * stride as isize);
        let turned_offset = dx as isize * self.column_length as isize + dy as isize;
        let (mut cell, mut turned) = (
            from as usize,
            Self::transposed(from, stride, self.column_length),
        );
        let mut length = 0;
        loop {
            (cell, turned) = (
                cell.wrapping_add_signed(across + down),
                turned.wrapping_add_signed(turned_offset),
            );
            length += 1;
            if marks[cell] & END != 0
                || self.rows.scan(cell, dx).is_some()
                || self.columns.scan(turned, dy).is_some()
            {
                return Some(length);
            }
            let mark = |offset| marks[cell.wrapping_add_signed(offset)];
            if (mark(across) | mark(down) | mark(across + down)) & WALL != 0 {
                return None;
            }
        }
    }
}

impl Moves for Jumps {
    const JUMPS: bool = true;

    fn aim(&mut self, board: &Board) {
        let (stride, column_length) = (board.grid.stride(), self.column_length);
        self.rows
            .set_ends(board.ends.iter().map(|&end| end as usize));
        self.columns.set_ends(
            board
                .ends
                .iter()
                .map(|&end| Self::transposed(end, stride, column_length)),
        );
    }

    #[inline(always)]
    fn exits(&self, board: &Board, marks: &(impl Marks + ?Sized), cell: u32, _skip: u8) -> u8 {
        let legal = self.legal.exits(board, marks, cell, WALL);
        if cell == board.start {
            return legal;
        }
        let onward = &self.onward[usize::from(marks[cell as usize] & SLOT)];
        let forced = |(offset, moves): (u32, u8)| {
            if marks[cell.wrapping_add(offset) as usize] & WALL != 0 {
                moves
            } else {
                0
            }
        };
        legal & (onward.natural | forced(onward.forced[0]) | forced(onward.forced[1]))
    }

    #[inline(always)]
    fn follow(
        &self,
        board: &Board,
        marks: &(impl Marks + ?Sized),
        cell: u32,
        slot: usize,
    ) -> Option<(u32, u32)> {
        let stride = board.grid.stride();
        let length = match board.compass.deltas[slot] {
            [dx, 0] => self.rows.scan(cell as usize, dx),
            [0, dy] => self
                .columns
                .scan(Self::transposed(cell, stride, self.column_length), dy),
            delta => self.scan_diagonally(marks, stride, cell, delta),
        }?;
        Some((
            cell.wrapping_add(board.compass.offsets[slot].wrapping_mul(length)),
            length,
        ))
    }

    #[inline(always)]
    fn link(&mut self, cell: u32, length: u32) {
        self.lengths[cell as usize] = length as u16;
    }

    fn arrival(&self, marks: &(impl Marks + ?Sized), cell: u32) -> (usize, u32) {
        (
            usize::from(marks[cell as usize] & SLOT),
            self.lengths[cell as usize].into(),
        )
    }
}
