//! The fixed facts of a search.

use super::marks::{SEEN, TAKEN, WALL};
use crate::model::maze::{Direction, Grid, Position};
use crate::search::estimate::Estimator;
use crate::search::method::Repeat;
use crate::search::rules::Rules;

/// The moves in the order in which they are looked at. A set of moves is a byte, a bit for each slot.
#[derive(Clone, Copy, Debug)]
pub struct Compass {
    pub directions: [Direction; 8],
    /// What each move adds to a cell's index, wrapping.
    pub offsets: [u32; 8],
    /// What each move adds to a column and a row.
    pub deltas: [[i32; 2]; 8],
}

impl Compass {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let directions = rules.slots();
        let offsets = directions.map(|direction| grid.offset(direction));
        Self {
            directions,
            offsets,
            deltas: directions.map(|direction| direction.delta().into()),
        }
    }

    /// The place `length` moves from `at`, which the caller knows to be on the grid.
    #[inline]
    pub fn moved(&self, at: Position, slot: usize, length: u32) -> Position {
        let [dx, dy] = self.deltas[slot].map(|delta| delta * length as i32);
        Position::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy))
    }

    /// The set that holds only the move by `delta`, or nothing if that is no move.
    pub fn bit(&self, delta: (i32, i32)) -> u8 {
        self.directions
            .iter()
            .position(|direction| direction.delta() == delta)
            .map_or(0, |slot| 1 << slot)
    }
}

/// The slots in a set of moves, in order.
#[inline]
pub fn slots_in(mut moves: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (moves != 0).then(|| {
            let slot = moves.trailing_zeros() as usize;
            moves &= moves - 1;
            slot & 7
        })
    })
}

/// What the frontier and the moves consult.
pub struct Board {
    pub grid: Grid,
    pub rules: Rules,
    pub compass: Compass,
    pub estimator: Estimator,
    /// The index of the start.
    pub start: u32,
    /// The indices of the ends.
    pub ends: Vec<u32>,
}

impl Board {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let estimator = Estimator::new(rules, std::iter::once(Position::default()));
        Self {
            grid: grid.clone(),
            rules,
            compass: Compass::new(grid, rules),
            estimator,
            start: 0,
            ends: Vec::new(),
        }
    }

    /// The mark bits that rule a neighbour out.
    pub fn skip(&self) -> u8 {
        if self.rules.repeat() == Repeat::Drop {
            WALL | SEEN
        } else {
            WALL | TAKEN
        }
    }
}
