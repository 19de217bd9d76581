//! What stays fixed during a search: the grid, the rules, the moves, the start and the ends.
//!
//! The engine names a cell by its index in the grid's flat array. That array has a border of walls,
//! so a move from an open cell never leaves it. A move is named by its *slot*, from 0 to 7: its
//! place in the order in which neighbours are looked at. A set of moves is a byte with a bit for
//! each slot.

use super::marks::{SEEN, TAKEN, WALL_BIT};
use crate::model::maze::{Direction, Grid, Position};
use crate::search::estimate::Estimator;
use crate::search::method::Repeat;
use crate::search::rules::Rules;

/// The eight moves by slot, each in the three forms that the engine needs.
#[derive(Clone, Copy, Debug)]
pub struct MoveTable {
    pub directions: [Direction; 8],
    /// What each move adds to a cell's index. Negative offsets wrap around.
    pub offsets: [u32; 8],
    /// What each move adds to the column and to the row.
    pub deltas: [[i32; 2]; 8],
}

impl MoveTable {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let directions = rules.slots();
        Self {
            directions,
            offsets: directions.map(|direction| grid.offset(direction)),
            deltas: directions.map(|direction| direction.delta().into()),
        }
    }

    /// The position `length` moves from `at`, which the caller knows to be on the grid.
    #[inline]
    pub fn moved(&self, at: Position, slot: usize, length: u32) -> Position {
        let [dx, dy] = self.deltas[slot].map(|delta| delta * length as i32);
        Position::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy))
    }

    /// The set that holds only the move by `dx` and `dy`. It is empty if both are 0.
    pub fn move_bit(&self, dx: i32, dy: i32) -> u8 {
        match self.deltas.iter().position(|&delta| delta == [dx, dy]) {
            Some(slot) => 1 << slot,
            None => 0,
        }
    }
}

/// The slots in a set of moves, from the lowest.
#[inline]
pub fn slots_in(mut moves: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if moves == 0 {
            return None;
        }
        let slot = moves.trailing_zeros() as usize;
        // This clears the lowest set bit.
        moves &= moves - 1;
        // The mask changes nothing, but spares a bounds check wherever the slot is an index.
        Some(slot & 7)
    })
}

/// Everything that a frontier and a rule for moves may read.
pub struct SearchBoard {
    pub grid: Grid,
    pub rules: Rules,
    pub move_table: MoveTable,
    pub estimator: Estimator,
    /// The index of the start.
    pub start: u32,
    /// The indices of the ends.
    pub ends: Vec<u32>,
}

impl SearchBoard {
    /// A board with no start and no ends. The engine sets those, and the estimator with them.
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        let placeholder_end = std::iter::once(Position::default());
        Self {
            grid: grid.clone(),
            rules,
            move_table: MoveTable::new(grid, rules),
            estimator: Estimator::new(rules, placeholder_end),
            start: 0,
            ends: Vec::new(),
        }
    }

    /// The mark bits that rule a neighbour out, by the rule for repeats.
    pub fn skip_mask(&self) -> u8 {
        if self.rules.repeat() == Repeat::Drop {
            WALL_BIT | SEEN
        } else {
            WALL_BIT | TAKEN
        }
    }
}
