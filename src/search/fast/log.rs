//! What the engine tells whoever watches it.

use super::marks::{BACKWARD, SLOT};

/// The engine is compiled once for each watcher, so `()` costs nothing.
pub trait Watcher {
    /// From the coming step on, the cells taken have this g + h. Only a frontier that goes by whole layers says.
    fn rose(&mut self, _level: u32) {}
    /// A scan in the direction of `slot` found this jump point, or none.
    fn jumped(&mut self, _slot: usize, _target: Option<u32>) {}
    /// A cell that was in the frontier already got a new parent.
    fn revisited(&mut self) {}
    /// The step is over. `changed` holds the moves that added a cell or gave it a new parent.
    fn took(&mut self, _cell: u32, _mark: u8, _changed: u8) {}
}

impl Watcher for () {}

/// A number below 2²⁷, which is enough for any cell index or step, with the low bits of a cell's mark.
#[derive(Clone, Copy, Debug)]
pub struct Tagged(pub u32);

impl Tagged {
    const SHIFT: u32 = 27;

    pub fn new(number: u32, mark: u8) -> Self {
        Self(number | u32::from(mark & (SLOT | BACKWARD)) << Self::SHIFT)
    }

    pub fn number(self) -> u32 {
        self.0 & ((1 << Self::SHIFT) - 1)
    }

    pub fn mark(self) -> u8 {
        (self.0 >> Self::SHIFT) as u8
    }

    pub fn slot(self) -> usize {
        usize::from(self.mark() & SLOT)
    }
}

/// One scan of jump point search.
#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub step: u32,
    /// The slot, with the jump point or else 0, which is in the border.
    scan: Tagged,
}

impl Jump {
    pub fn slot(self) -> usize {
        self.scan.slot()
    }

    pub fn target(self) -> Option<u32> {
        Some(self.scan.number()).filter(|&cell| cell != 0)
    }
}

/// The g + h of the cells taken from `step` on.
#[derive(Clone, Copy, Debug)]
pub struct Rise {
    pub step: u32,
    pub level: u32,
}

/// A stretch of steps, in five bytes each.
#[derive(Debug, Default)]
pub struct Log {
    /// How many steps came before these.
    pub before: u32,
    /// The cell that each step took.
    pub taken: Vec<Tagged>,
    /// For each step, the moves that added a cell or gave it a new parent.
    pub changed: Vec<u8>,
    /// A step's number, once for each new parent that it gave.
    pub revisits: Vec<u32>,
    pub rises: Vec<Rise>,
    pub jumps: Vec<Jump>,
}

impl Log {
    /// With room for `steps`.
    pub fn after(before: u32, steps: usize) -> Self {
        Self {
            before,
            taken: Vec::with_capacity(steps),
            changed: Vec::with_capacity(steps),
            ..Self::default()
        }
    }

    fn step_under_way(&self) -> u32 {
        self.before + self.taken.len() as u32 + 1
    }

    /// The most cells that the frontier has held, if it began with `roots`.
    pub fn peak_frontier(&self, roots: usize) -> usize {
        let (mut revisits, mut size) = (self.revisits.iter().peekable(), roots);
        (1..)
            .zip(&self.changed)
            .fold(size, |peak, (step, changed)| {
                let revisited = std::iter::from_fn(|| revisits.next_if_eq(&&step)).count();
                size = size + changed.count_ones() as usize - revisited - 1;
                peak.max(size)
            })
    }

    /// Keeps its memory.
    pub fn clear(&mut self) {
        self.taken.clear();
        self.changed.clear();
        self.revisits.clear();
        self.rises.clear();
        self.jumps.clear();
    }

    pub fn append(&mut self, later: &Self) {
        self.taken.extend_from_slice(&later.taken);
        self.changed.extend_from_slice(&later.changed);
        self.revisits.extend_from_slice(&later.revisits);
        self.rises.extend_from_slice(&later.rises);
        self.jumps.extend_from_slice(&later.jumps);
    }
}

impl Watcher for Log {
    #[inline]
    fn rose(&mut self, level: u32) {
        self.rises.push(Rise {
            step: self.step_under_way(),
            level,
        });
    }

    fn jumped(&mut self, slot: usize, target: Option<u32>) {
        self.jumps.push(Jump {
            step: self.step_under_way(),
            scan: Tagged::new(target.unwrap_or(0), slot as u8),
        });
    }

    #[inline]
    fn revisited(&mut self) {
        self.revisits.push(self.step_under_way());
    }

    #[inline]
    fn took(&mut self, cell: u32, mark: u8, changed: u8) {
        self.taken.push(Tagged::new(cell, mark));
        self.changed.push(changed);
    }
}
