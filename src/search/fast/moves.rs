//! Which cells a taken cell leads to.

use super::board::{Board, Compass};
use super::marks::{Marks, SLOT, WALL};

pub trait Moves: Send + 'static {
    /// Whether a move may end on a cell that is not adjacent.
    const JUMPS: bool = false;
    /// Whether the moves are just the four to adjacent cells.
    const STRAIGHT: bool = false;

    /// The ends of the board have changed.
    fn aim(&mut self, _board: &Board) {}

    /// The moves to try from `cell`. Those that end on a cell with a bit of `skip` may be left out.
    fn exits(&self, board: &Board, marks: &(impl Marks + ?Sized), cell: u32, skip: u8) -> u8;

    /// The cell at which a move ends, and its length.
    #[inline]
    fn follow(
        &self,
        board: &Board,
        _marks: &(impl Marks + ?Sized),
        cell: u32,
        slot: usize,
    ) -> Option<(u32, u32)> {
        Some((cell.wrapping_add(board.compass.offsets[slot]), 1))
    }

    /// `cell` has a new parent, `length` moves away.
    #[inline]
    fn link(&mut self, _cell: u32, _length: u32) {}

    /// The slot and length of the move by which `cell` was reached.
    fn arrival(&self, marks: &(impl Marks + ?Sized), cell: u32) -> (usize, u32) {
        (usize::from(marks[cell as usize] & SLOT), 1)
    }
}

/// The first `COUNT` moves whose cells have no bit of `skip`. It has no branch, as walls defeat the predictor.
#[inline(always)]
fn clear_of<const COUNT: usize>(
    compass: &Compass,
    marks: &(impl Marks + ?Sized),
    cell: u32,
    skip: u8,
) -> u8 {
    (0..COUNT).fold(0, |moves, slot| {
        moves
            | u8::from(marks[cell.wrapping_add(compass.offsets[slot]) as usize] & skip == 0) << slot
    })
}

pub struct Straight;

impl Moves for Straight {
    const STRAIGHT: bool = true;

    #[inline(always)]
    fn exits(&self, board: &Board, marks: &(impl Marks + ?Sized), cell: u32, skip: u8) -> u8 {
        clear_of::<4>(&board.compass, marks, cell, skip)
    }
}

pub struct Diagonal {
    /// For each set of open straight moves, those and the diagonals that the rule for corners allows.
    allowed: [u8; 16],
}

impl Diagonal {
    pub fn new(board: &Board) -> Self {
        let (compass, needed) = (&board.compass, board.rules.corners.open_sides());
        let with_diagonals = |open: u8| {
            (4..8).fold(open, |moves, slot| {
                let (dx, dy) = compass.directions[slot].delta();
                let sides = compass.bit((dx, 0)) | compass.bit((0, dy));
                moves | u8::from((open & sides).count_ones() >= needed) << slot
            })
        };
        Self {
            allowed: std::array::from_fn(|open| with_diagonals(open as u8)),
        }
    }
}

impl Moves for Diagonal {
    #[inline(always)]
    fn exits(&self, board: &Board, marks: &(impl Marks + ?Sized), cell: u32, skip: u8) -> u8 {
        let open = clear_of::<4>(&board.compass, marks, cell, WALL);
        self.allowed[usize::from(open & 15)] & clear_of::<8>(&board.compass, marks, cell, skip)
    }
}
