//! The rules for moves, which say where a taken cell leads. Jump point search's rule is in `jumps`.
//!
//! A cell is a `u32` index into the grid with its border of walls. A *slot* is a move's place in
//! the neighbour order, and a set of moves is a byte with a bit for each slot.

use std::ops::Range;

use super::board::{MoveTable, SearchBoard};
use super::marks::{Marks, SLOT, WALL_BIT};

/// The four straight moves, as a set. They have the lowest slots.
const STRAIGHT_MOVES: u8 = 0b1111;
/// The slots of the four diagonal moves.
const DIAGONAL_SLOTS: Range<usize> = 4..8;

/// Where a move ends.
#[derive(Clone, Copy)]
pub struct Destination {
    pub cell: u32,
    /// How many cells the move covers. Only a jump covers more than one.
    pub length: u32,
}

/// The move by which a cell was reached from its parent.
pub struct Arrival {
    pub slot: usize,
    pub length: u32,
}

/// A successor function for the search loop.
pub trait Moves: Send + 'static {
    /// Whether a move may end on a cell that is not adjacent.
    const JUMPS: bool = false;
    /// Whether the moves are just the four straight ones to adjacent cells.
    const STRAIGHT: bool = false;

    /// Tells the rule that the board has new ends.
    fn ends_changed(&mut self, _board: &SearchBoard) {}

    /// The set of moves to try from `cell`. A move to an adjacent cell is left out if that cell's
    /// mark has a bit of `skip_mask`.
    fn moves_from(
        &self,
        board: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        cell: u32,
        skip_mask: u8,
    ) -> u8;

    /// Where the move in `slot` leads from `cell`. Only a jump can lead nowhere.
    #[inline]
    fn follow(
        &self,
        board: &SearchBoard,
        _marks: &(impl Marks + ?Sized),
        cell: u32,
        slot: usize,
    ) -> Option<Destination> {
        Some(Destination {
            cell: cell.wrapping_add(board.move_table.offsets[slot]),
            length: 1,
        })
    }

    /// Notes that `cell` has a new parent, `length` cells away.
    #[inline]
    fn set_parent_distance(&mut self, _cell: u32, _length: u32) {}

    /// The move by which `cell` was reached.
    fn arrival(&self, marks: &(impl Marks + ?Sized), cell: u32) -> Arrival {
        Arrival {
            slot: usize::from(marks[cell as usize] & SLOT),
            length: 1,
        }
    }
}

/// Of the first `COUNT` moves, the set that leads to cells with no bit of `skip_mask`.
///
/// The set is built without a branch, because the processor cannot predict where walls are.
#[inline(always)]
fn unblocked_moves<const COUNT: usize>(
    move_table: &MoveTable,
    marks: &(impl Marks + ?Sized),
    cell: u32,
    skip_mask: u8,
) -> u8 {
    let mut moves = 0;
    for slot in 0..COUNT {
        let neighbour = cell.wrapping_add(move_table.offsets[slot]);
        let is_unblocked = marks[neighbour as usize] & skip_mask == 0;
        moves |= u8::from(is_unblocked) << slot;
    }
    moves
}

/// Up, down, left and right.
pub struct Straight;

impl Moves for Straight {
    const STRAIGHT: bool = true;

    #[inline(always)]
    fn moves_from(
        &self,
        board: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        cell: u32,
        skip_mask: u8,
    ) -> u8 {
        unblocked_moves::<4>(&board.move_table, marks, cell, skip_mask)
    }
}

/// The straight moves, and the diagonal ones that the rule for corners allows.
pub struct Diagonal {
    /// A lookup table from the set of straight moves that meet no wall to the set of allowed moves.
    allowed: [u8; 16],
}

impl Diagonal {
    pub fn new(board: &SearchBoard) -> Self {
        Self {
            allowed: std::array::from_fn(|open_moves| with_diagonals(board, open_moves as u8)),
        }
    }
}

/// A set of open straight moves, plus each diagonal that has enough of them beside it.
fn with_diagonals(board: &SearchBoard, open_moves: u8) -> u8 {
    let table = &board.move_table;
    let mut moves = open_moves;
    for slot in DIAGONAL_SLOTS {
        let [dx, dy] = table.deltas[slot];
        let sides = table.move_bit(dx, 0) | table.move_bit(0, dy);
        if (open_moves & sides).count_ones() >= board.rules.corners.open_sides() {
            moves |= 1 << slot;
        }
    }
    moves
}

impl Moves for Diagonal {
    #[inline(always)]
    fn moves_from(
        &self,
        board: &SearchBoard,
        marks: &(impl Marks + ?Sized),
        cell: u32,
        skip_mask: u8,
    ) -> u8 {
        let open_moves = unblocked_moves::<4>(&board.move_table, marks, cell, WALL_BIT);
        let allowed = self.allowed[usize::from(open_moves & STRAIGHT_MOVES)];
        allowed & unblocked_moves::<8>(&board.move_table, marks, cell, skip_mask)
    }
}
