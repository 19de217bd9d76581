//! The recording of a maze being made, which can be read at any step without replaying it.
//!
//! It is a log of changes in which each links to the one before it on the same cell. No cell changes
//! more than a handful of times, so following the links is as good as constant time.

use crate::model::maze::Position;

/// Where a chain of changes ends.
const NEVER: u32 = u32::MAX;
/// The low bits of a change hold the value; the cell's index needs 26 more.
const VALUE_BITS: u32 = 4;

#[derive(Clone, Copy, Debug)]
struct Change {
    cell_and_value: u32,
    previous: u32,
}

/// Step 0 is the blank grid, and step [`Self::steps`] the finished maze.
#[derive(Clone, Debug, Default)]
pub struct Carving {
    width: u32,
    blank: u8,
    changes: Vec<Change>,
    /// Each cell's last change.
    latest: Vec<u32>,
    /// How many changes had been made by the end of step 1, 2, 3….
    step_ends: Vec<u32>,
    /// Captions, each with the number of steps before it.
    stages: Vec<(u32, &'static str)>,
}

impl Carving {
    pub(super) fn blank(width: u32, height: u32, blank: u8) -> Self {
        Self {
            width,
            blank,
            latest: vec![NEVER; (width * height) as usize],
            ..Self::default()
        }
    }

    pub(super) fn record(&mut self, cell: usize, value: u8) {
        let previous = std::mem::replace(&mut self.latest[cell], self.changes.len() as u32);
        self.changes.push(Change {
            cell_and_value: (cell as u32) << VALUE_BITS | u32::from(value),
            previous,
        });
    }

    pub(super) fn end_step(&mut self) {
        let made = self.changes.len() as u32;
        if made > self.made_by(self.steps()) {
            self.step_ends.push(made);
        }
    }

    pub(super) fn begin_stage(&mut self, caption: &'static str) {
        self.stages.push((self.steps(), caption));
    }

    pub fn steps(&self) -> u32 {
        self.step_ends.len() as u32
    }

    /// The cell at `at` after `step`, or `None` outside the grid. Steps past the last change nothing.
    pub fn get(&self, at: Position, step: u32) -> Option<u8> {
        let mut row = self.latest.chunks_exact(self.width.max(1) as usize);
        let mut number = *row.nth(at.y as usize)?.get(at.x as usize)?;
        let made = self.made_by(step);
        while let Some(change) = self.changes.get(number as usize) {
            if number < made {
                return Some((change.cell_and_value % (1 << VALUE_BITS)) as u8);
            }
            number = change.previous;
        }
        Some(self.blank)
    }

    /// The cells that `step` changed: one or two for most steps, a whole generation for caves.
    pub fn changed(&self, step: u32) -> impl ExactSizeIterator<Item = Position> {
        let changes = &self.changes
            [self.made_by(step.saturating_sub(1)) as usize..self.made_by(step) as usize];
        let cells = changes
            .iter()
            .map(|change| change.cell_and_value >> VALUE_BITS);
        cells.map(|cell| Position::new(cell % self.width, cell / self.width))
    }

    /// A sentence on what `step` does.
    pub fn caption(&self, step: u32) -> &'static str {
        let step = step.max(1).min(self.steps());
        self.stages
            .iter()
            .rfind(|&&(before, _)| before < step)
            .map_or("", |&(_, caption)| caption)
    }

    fn made_by(&self, step: u32) -> u32 {
        step.min(self.steps())
            .checked_sub(1)
            .map_or(0, |last| self.step_ends[last as usize])
    }
}
