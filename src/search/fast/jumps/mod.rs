//! The moves of jump point search (JPS).
//!
//! A move scans along a line to the next *jump point*: an end, or a cell where a cheapest path may
//! have to turn. From a jump point, only some directions need a scan. The *natural* ones carry on
//! the way the search came. The *forced* ones lead round the end of a wall, where no other path is
//! as cheap. Corners are never cut, so only a straight move has forced directions.
//!
//! Straight scans use the `bitmaps`. A diagonal scan makes two straight ones from each cell.
//!
//! A cell is a `u32` index into the grid with its border of walls. A *slot* is a move's place in
//! the neighbour order, and a set of moves is a byte with a bit for each slot.

mod bitmaps;

use super::board::SearchBoard;
use super::marks::{END, Marks, SLOT, WALL_BIT};
use super::moves::{Arrival, Destination, Diagonal, Moves};
use bitmaps::ScanBitmaps;

/// The directions to scan in, after arriving by some move.
#[derive(Clone, Copy)]
struct OnwardMoves {
    natural: u8,
    /// One for each side of the line of travel.
    forced: [ForcedMoves; 2],
}

/// A set of moves that must be tried if a certain cell is a wall.
#[derive(Clone, Copy, Default)]
struct ForcedMoves {
    /// The offset of that cell from the jump point: one step back, and one to the side.
    wall_offset: u32,
    moves: u8,
}

impl OnwardMoves {
    fn after(board: &SearchBoard, [dx, dy]: [i32; 2]) -> Self {
        let table = &board.move_table;
        let stride = board.grid.stride() as i32;
        let forced_towards = |side_x: i32, side_y: i32| ForcedMoves {
            wall_offset: ((side_y - dy) * stride + (side_x - dx)) as u32,
            moves: table.move_bit(side_x, side_y) | table.move_bit(side_x + dx, side_y + dy),
        };
        let is_diagonal = dx != 0 && dy != 0;
        Self {
            natural: table.move_bit(dx, dy) | table.move_bit(dx, 0) | table.move_bit(0, dy),
            forced: if is_diagonal {
                [ForcedMoves::default(); 2]
            } else {
                [forced_towards(dy, dx), forced_towards(-dy, -dx)]
            },
        }
    }
}

/// The rule for moves that leads from one jump point to the next.
pub struct Jumps {
    /// Says which moves can be made at all.
    adjacent: Diagonal,
    /// Indexed by the slot of the move that arrived.
    onward: [OnwardMoves; 8],
    rows: ScanBitmaps,
    columns: ScanBitmaps,
    column_length: u32,
    /// How far each jump point is from its parent.
    parent_distances: Vec<u16>,
}

impl Jumps {
    pub fn new(board: &SearchBoard) -> Self {
        let cells = board.grid.bordered();
        let row_length = board.grid.stride() as usize;
        let column_length = cells.len() / row_length;
        let deltas = board.move_table.deltas;
        Self {
            adjacent: Diagonal::new(board),
            onward: deltas.map(|delta| OnwardMoves::after(board, delta)),
            rows: ScanBitmaps::of_rows(cells, row_length),
            columns: ScanBitmaps::of_columns(cells, row_length),
            column_length: column_length as u32,
            parent_distances: vec![0; cells.len()],
        }
    }

    /// The distance along a diagonal to the first cell that is an end, or from which a straight
    /// scan finds a jump point. The first move must be known to be allowed.
    #[inline(always)]
    fn scan_diagonally(
        &self,
        marks: &(impl Marks + ?Sized),
        stride: u32,
        from: u32,
        [dx, dy]: [i32; 2],
    ) -> Option<u32> {
        let horizontal = dx as isize;
        let vertical = dy as isize * stride as isize;
        let transposed_offset = dx as isize * self.column_length as isize + dy as isize;
        let mut cell = from as usize;
        let mut transposed_cell = transposed(from, stride, self.column_length);
        let mut length = 0;
        loop {
            cell = cell.wrapping_add_signed(horizontal + vertical);
            transposed_cell = transposed_cell.wrapping_add_signed(transposed_offset);
            length += 1;
            if marks[cell] & END != 0
                || self.rows.scan(cell, dx).is_some()
                || self.columns.scan(transposed_cell, dy).is_some()
            {
                return Some(length);
            }
            // The next move needs its own cell and both cells beside it to be open.
            let mark_at = |offset| marks[cell.wrapping_add_signed(offset)];
            let ahead = mark_at(horizontal) | mark_at(vertical) | mark_at(horizontal + vertical);
            if ahead & WALL_BIT != 0 {
                return None;
            }
        }
    }
}

/// A cell's index when the grid is laid out column by column.
fn transposed(cell: u32, stride: u32, column_length: u32) -> usize {
    let x = cell % stride;
    let y = cell / stride;
    (x * column_length + y) as usize
}

impl Moves for Jumps {
    const JUMPS: bool = true;

    fn ends_changed(&mut self, board: &SearchBoard) {
        let stride = board.grid.stride();
        let ends = board.ends.iter();
        self.rows.set_ends(ends.clone().map(|&end| end as usize));
        self.columns
            .set_ends(ends.map(|&end| transposed(end, stride, self.column_length)));
    }

    #[inline(always)]
    fn moves_from(
        &self,
        board: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        cell: u32,
        _skip_mask: u8,
    ) -> u8 {
        // A scan may pass over seen cells, so only walls rule a direction out.
        let allowed = self.adjacent.moves_from(board, marks, cell, WALL_BIT);
        if cell == board.start {
            return allowed;
        }
        let onward = &self.onward[usize::from(marks[cell as usize] & SLOT)];
        let if_wall = |forced: ForcedMoves| {
            let beside = cell.wrapping_add(forced.wall_offset);
            if marks[beside as usize] & WALL_BIT != 0 {
                forced.moves
            } else {
                0
            }
        };
        allowed & (onward.natural | if_wall(onward.forced[0]) | if_wall(onward.forced[1]))
    }

    #[inline(always)]
    fn follow(
        &self,
        board: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        cell: u32,
        slot: usize,
    ) -> Option<Destination> {
        let stride = board.grid.stride();
        let length = match board.move_table.deltas[slot] {
            [dx, 0] => self.rows.scan(cell as usize, dx)?,
            [0, dy] => {
                let from = transposed(cell, stride, self.column_length);
                self.columns.scan(from, dy)?
            }
            delta => self.scan_diagonally(marks, stride, cell, delta)?,
        };
        let offset = board.move_table.offsets[slot].wrapping_mul(length);
        Some(Destination {
            cell: cell.wrapping_add(offset),
            length,
        })
    }

    #[inline(always)]
    fn set_parent_distance(&mut self, cell: u32, length: u32) {
        self.parent_distances[cell as usize] = length as u16;
    }

    fn arrival(&self, marks: &(impl Marks + ?Sized), cell: u32) -> Arrival {
        Arrival {
            slot: usize::from(marks[cell as usize] & SLOT),
            length: self.parent_distances[cell as usize].into(),
        }
    }
}
