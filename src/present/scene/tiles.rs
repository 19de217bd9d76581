//! A summary of each 8x8 tile of a large maze, so that a far view costs a 64th of a full scan.

use std::ops::Range;

use super::picture::Window;
use crate::model::maze::{Grid, WALL};
use crate::search::Run;

const SIDE: u32 = 8;
/// Up to this many cells, scanning them all takes about a millisecond.
const QUICK_TO_SCAN: u32 = 1 << 20;

#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    /// The first and last steps that took a cell here.
    first: u32,
    last: u32,
}

/// How many of some cells were taken, and the sum of the steps that took them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Takings {
    pub count: u64,
    pub steps: u64,
}

#[derive(Clone, Debug)]
pub struct Tiles {
    across: u32,
    open: Vec<u8>,
    taken: Vec<u8>,
    spans: Vec<Tile>,
    /// How many steps of the run have been counted.
    counted: u32,
}

impl Tiles {
    /// Tiles for a grid that is large enough to need them.
    pub fn new(grid: &Grid) -> Option<Self> {
        if grid.cell_count() <= QUICK_TO_SCAN {
            return None;
        }
        let across = grid.width().div_ceil(SIDE);
        let count = (across * grid.height().div_ceil(SIDE)) as usize;
        let mut open = vec![0u8; count];
        for (y, row) in (0..).zip(grid.rows()) {
            let (whole, rest) = row.as_chunks::<{ SIDE as usize }>();
            let open_in =
                |cells: &[u8]| cells.iter().map(|&cell| u8::from(cell != WALL)).sum::<u8>();
            let tiles = &mut open[(y / SIDE * across) as usize..][..across as usize];
            tiles
                .iter_mut()
                .zip(whole)
                .for_each(|(tile, cells)| *tile += open_in(cells));
            tiles[across as usize - 1] += open_in(rest);
        }
        Some(Self {
            across,
            open,
            taken: vec![0; count],
            spans: vec![Tile::default(); count],
            counted: 0,
        })
    }

    /// The first scale from `least` up at which `grid` is quick to draw.
    pub fn quick_scale(grid: &Grid, least: u32) -> u32 {
        if grid.cell_count() > QUICK_TO_SCAN && least > SIDE {
            least.next_multiple_of(SIDE)
        } else {
            least
        }
    }

    pub(super) fn serve(window: Window) -> bool {
        window.scale.is_multiple_of(SIDE)
    }

    /// Counts the steps that the run has gained since the last call.
    pub fn catch_up(&mut self, run: &Run) {
        for step in self.counted + 1..=run.steps() {
            let Some(at) = run.first_taken(step) else {
                continue;
            };
            let index = (at.y / SIDE * self.across + at.x / SIDE) as usize;
            let span = &mut self.spans[index];
            *span = Tile {
                first: if span.first == 0 { step } else { span.first },
                last: step,
            };
            self.taken[index] += 1;
        }
        self.counted = run.steps();
    }

    fn covering(
        &self,
        columns: Range<u32>,
        rows: Range<u32>,
    ) -> impl Iterator<Item = Range<usize>> {
        let (left, right) = (columns.start / SIDE, columns.end.div_ceil(SIDE));
        (rows.start / SIDE..rows.end.div_ceil(SIDE))
            .map(move |y| (y * self.across + left) as usize..(y * self.across + right) as usize)
    }

    pub(super) fn open(&self, columns: Range<u32>, rows: Range<u32>) -> u64 {
        self.covering(columns, rows)
            .flat_map(|tiles| &self.open[tiles])
            .map(|&open| u64::from(open))
            .sum()
    }

    /// Exact for a tile that `step` is wholly before or after; in between, its cells count as taken at an even pace.
    pub(super) fn takings(&self, columns: Range<u32>, rows: Range<u32>, step: u32) -> Takings {
        let mut sum = Takings::default();
        for tiles in self.covering(columns, rows) {
            for (&Tile { first, last }, &taken) in
                self.spans[tiles.clone()].iter().zip(&self.taken[tiles])
            {
                if first != 0 && first <= step {
                    let taken = u64::from(taken);
                    let count = if last <= step {
                        taken
                    } else {
                        1 + (taken - 1) * u64::from(step - first) / u64::from(last - first)
                    };
                    sum.count += count;
                    sum.steps += count * u64::from(first.midpoint(last.min(step)));
                }
            }
        }
        sum
    }
}
