//! The events that the search loop reports, and the compact log that stores them.
//!
//! A log takes about five bytes a step. A recording rebuilds everything else from it.
//!
//! A cell is a `u32` index into the grid with its border of walls. A *slot* is a move's place in
//! the neighbour order, and a set of moves is a byte with a bit for each slot.

use super::marks::{BACKWARD, SLOT};

/// Receives the events of each step. The loop is compiled once for each observer, so the observer
/// `()`, which ignores them all, costs nothing.
pub trait Observer {
    /// From the coming step on, the cells taken have this g + h. Only the frontiers that take whole
    /// layers of equal g + h report it.
    fn level_rose(&mut self, _level: u32) {}

    /// Jump point search scanned in the direction of `slot`, and found this jump point or none.
    fn scanned(&mut self, _slot: usize, _jump_point: Option<u32>) {}

    /// A cell that was in the frontier already got a new parent.
    fn parent_replaced(&mut self) {}

    /// The step that took `cell` is over. `accepted_moves` is the set of moves that added a cell or
    /// gave it a new parent.
    fn step_finished(&mut self, _cell: u32, _mark: u8, _accepted_moves: u8) {}
}

impl Observer for () {}

/// A cell's index or a step's number, packed with the part of a mark that leads to the parent.
///
/// ```text
/// bit     31       30      29..27    26..0
///       (root)  BACKWARD    SLOT     number
/// ```
///
/// 27 bits are enough for any cell index and any step. Only a recording's stamps use bit 31.
#[derive(Clone, Copy, Debug)]
pub struct TaggedNumber(pub u32);

impl TaggedNumber {
    const NUMBER_BITS: u32 = 27;

    pub fn new(number: u32, mark: u8) -> Self {
        let tag = u32::from(mark & (SLOT | BACKWARD));
        Self(number | (tag << Self::NUMBER_BITS))
    }

    pub fn number(self) -> u32 {
        self.0 & ((1 << Self::NUMBER_BITS) - 1)
    }

    /// The bits above the number, in the places that they have in a mark.
    pub fn mark(self) -> u8 {
        (self.0 >> Self::NUMBER_BITS) as u8
    }

    pub fn slot(self) -> usize {
        usize::from(self.mark() & SLOT)
    }
}

/// One scan of jump point search.
#[derive(Clone, Copy, Debug)]
pub struct JumpScan {
    pub step: u32,
    /// The jump point that was found, tagged with the slot of the scan's direction.
    result: TaggedNumber,
}

impl JumpScan {
    /// Cell 0 lies in the border, so it can stand for a scan that found nothing.
    const NO_JUMP_POINT: u32 = 0;

    /// The direction of the scan.
    pub fn slot(self) -> usize {
        self.result.slot()
    }

    /// The jump point that the scan found.
    pub fn target(self) -> Option<u32> {
        let cell = self.result.number();
        (cell != Self::NO_JUMP_POINT).then_some(cell)
    }
}

/// The cells taken from `step` on have g + h = `level`.
#[derive(Clone, Copy, Debug)]
pub struct Rise {
    pub step: u32,
    pub level: u32,
}

/// The events of some consecutive steps.
#[derive(Debug, Default)]
pub struct StepLog {
    /// How many steps came before these.
    pub earlier_steps: u32,
    /// The cell that each step took.
    pub taken: Vec<TaggedNumber>,
    /// For each step, the set of moves that added a cell or gave it a new parent.
    pub accepted_moves: Vec<u8>,
    /// A step's number, once for each waiting cell to which the step gave a new parent.
    pub revisits: Vec<u32>,
    pub rises: Vec<Rise>,
    pub jumps: Vec<JumpScan>,
}

impl StepLog {
    /// An empty log that follows `earlier_steps` steps, with room for `capacity` more.
    pub fn after(earlier_steps: u32, capacity: usize) -> Self {
        Self {
            earlier_steps,
            taken: Vec::with_capacity(capacity),
            accepted_moves: Vec::with_capacity(capacity),
            ..Self::default()
        }
    }

    /// The number of the step that is under way.
    fn current_step(&self) -> u32 {
        self.earlier_steps + self.taken.len() as u32 + 1
    }

    /// The most cells that the frontier has held, in a log that begins at step 1.
    pub fn peak_frontier(&self, initial_size: usize) -> usize {
        let mut revisits = self.revisits.iter().peekable();
        let mut size = initial_size;
        let mut peak = size;
        for (step, accepted_moves) in (1..).zip(&self.accepted_moves) {
            let mut added = accepted_moves.count_ones() as usize;
            // A move that only replaced a parent added no cell.
            while revisits.next_if_eq(&&step).is_some() {
                added -= 1;
            }
            size = size + added - 1;
            peak = peak.max(size);
        }
        peak
    }

    /// Empties the log, and keeps its memory.
    pub fn clear(&mut self) {
        self.taken.clear();
        self.accepted_moves.clear();
        self.revisits.clear();
        self.rises.clear();
        self.jumps.clear();
    }

    /// Adds the steps that come straight after these.
    pub fn append(&mut self, later: &Self) {
        self.taken.extend_from_slice(&later.taken);
        self.accepted_moves.extend_from_slice(&later.accepted_moves);
        self.revisits.extend_from_slice(&later.revisits);
        self.rises.extend_from_slice(&later.rises);
        self.jumps.extend_from_slice(&later.jumps);
    }
}

impl Observer for StepLog {
    #[inline]
    fn level_rose(&mut self, level: u32) {
        self.rises.push(Rise {
            step: self.current_step(),
            level,
        });
    }

    fn scanned(&mut self, slot: usize, jump_point: Option<u32>) {
        let cell = jump_point.unwrap_or(JumpScan::NO_JUMP_POINT);
        self.jumps.push(JumpScan {
            step: self.current_step(),
            result: TaggedNumber::new(cell, slot as u8),
        });
    }

    #[inline]
    fn parent_replaced(&mut self) {
        self.revisits.push(self.current_step());
    }

    #[inline]
    fn step_finished(&mut self, cell: u32, mark: u8, accepted_moves: u8) {
        self.taken.push(TaggedNumber::new(cell, mark));
        self.accepted_moves.push(accepted_moves);
    }
}
