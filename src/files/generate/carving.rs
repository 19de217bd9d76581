//! The recording of a maze being generated, which can be read at any step without replaying it.
//!
//! The recording is a log of changes, each of which links to the previous change of the same cell.
//! No cell changes more than a handful of times, so following the links takes constant time.

use crate::model::maze::Position;

/// The link that ends a cell's chain of changes. It is past the end of any log.
const NO_CHANGE: u32 = u32::MAX;
/// The low bits of a packed change that hold the cell's value. The cell's index needs 26 more.
const VALUE_BITS: u32 = 4;

/// One cell getting a new value. A large maze makes millions, so the two are packed in one word.
#[derive(Clone, Copy, Debug)]
struct CellChange {
    cell_and_value: u32,
    /// The index in the log of the same cell's previous change.
    previous: u32,
}

impl CellChange {
    fn new(cell: usize, value: u8, previous: u32) -> Self {
        Self {
            cell_and_value: (cell as u32) << VALUE_BITS | u32::from(value),
            previous,
        }
    }

    fn cell(self) -> u32 {
        self.cell_and_value >> VALUE_BITS
    }

    fn value(self) -> u8 {
        (self.cell_and_value % (1 << VALUE_BITS)) as u8
    }
}

/// Consecutive steps that share a caption.
#[derive(Clone, Copy, Debug)]
struct CarvingStage {
    steps_before: u32,
    caption: &'static str,
}

/// Every step of a maze's generation. Step 0 is the blank grid, and step [`Self::steps`] is the
/// finished maze.
#[derive(Clone, Debug, Default)]
pub struct Carving {
    width: u32,
    /// The value of every cell at step 0.
    blank: u8,
    changes: Vec<CellChange>,
    /// For each cell, the index of its last change.
    last_changes: Vec<u32>,
    /// How many changes had been made by the end of step 1, 2, 3….
    step_ends: Vec<u32>,
    stages: Vec<CarvingStage>,
}

impl Carving {
    pub(super) fn new(width: u32, height: u32, blank: u8) -> Self {
        Self {
            width,
            blank,
            last_changes: vec![NO_CHANGE; (width * height) as usize],
            ..Self::default()
        }
    }

    /// Logs that the cell with this index became `value`.
    pub(super) fn record(&mut self, cell: usize, value: u8) {
        let previous = self.last_changes[cell];
        self.last_changes[cell] = self.changes.len() as u32;
        self.changes.push(CellChange::new(cell, value, previous));
    }

    /// Ends the current step, unless it has changed nothing.
    pub(super) fn end_step(&mut self) {
        let change_count = self.changes.len() as u32;
        if change_count > self.change_count_after(self.steps()) {
            self.step_ends.push(change_count);
        }
    }

    pub(super) fn begin_stage(&mut self, caption: &'static str) {
        self.stages.push(CarvingStage {
            steps_before: self.steps(),
            caption,
        });
    }

    pub fn steps(&self) -> u32 {
        self.step_ends.len() as u32
    }

    /// The value of the cell at `at` after `step`, or `None` outside the grid. Steps past the last
    /// change nothing.
    pub fn get(&self, at: Position, step: u32) -> Option<u8> {
        let mut rows = self.last_changes.chunks_exact(self.width.max(1) as usize);
        let row = rows.nth(at.y as usize)?;
        let mut index = *row.get(at.x as usize)?;
        let change_count = self.change_count_after(step);
        while let Some(change) = self.changes.get(index as usize) {
            if index < change_count {
                return Some(change.value());
            }
            index = change.previous;
        }
        Some(self.blank)
    }

    /// The cells that `step` changed: one or two for most steps, a whole generation for caves.
    pub fn changed(&self, step: u32) -> impl ExactSizeIterator<Item = Position> {
        let first = self.change_count_after(step.saturating_sub(1)) as usize;
        let end = self.change_count_after(step) as usize;
        self.changes[first..end]
            .iter()
            .map(|change| Position::new(change.cell() % self.width, change.cell() / self.width))
    }

    /// A sentence that says what `step` does.
    pub fn caption(&self, step: u32) -> &'static str {
        let step = step.max(1).min(self.steps());
        self.stages
            .iter()
            .rfind(|stage| stage.steps_before < step)
            .map_or("", |stage| stage.caption)
    }

    fn change_count_after(&self, step: u32) -> u32 {
        match step.min(self.steps()) {
            0 => 0,
            step => self.step_ends[step as usize - 1],
        }
    }
}
