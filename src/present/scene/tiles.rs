//! A summary of each 8x8 tile of a large maze, so that a zoomed-out view costs a 64th of a full scan.

use std::ops::Range;

use crate::model::maze::{Grid, WALL};
use crate::search::Run;

/// The cells along one side of a tile. A tile's counts must fit in a byte.
const TILE_SIDE: u32 = 8;
/// A grid with at most this many cells needs no tiles, as a full scan takes about a millisecond.
const MAX_CELLS_WITHOUT_TILES: u32 = 1 << 20;

/// A rectangle of a grid's cells.
pub(super) struct CellRanges {
    pub columns: Range<u32>,
    pub rows: Range<u32>,
}

impl CellRanges {
    pub fn cell_count(&self) -> u64 {
        (self.columns.len() * self.rows.len()) as u64
    }
}

/// How many of some cells have been taken, and the sum of the steps that took them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TakenCells {
    pub count: u64,
    pub step_sum: u64,
}

/// The first and the last step that took a cell of one tile. Both are 0 until some step has.
#[derive(Clone, Copy, Debug, Default)]
struct StepSpan {
    first: u32,
    last: u32,
}

/// The summaries of one maze and one run. Each list has an item for each tile, in reading order.
#[derive(Clone, Debug)]
pub struct Tiles {
    tiles_per_row: u32,
    open_counts: Vec<u8>,
    taken_counts: Vec<u8>,
    spans: Vec<StepSpan>,
    /// How many steps of the run have been counted.
    steps_counted: u32,
}

impl Tiles {
    /// Tiles for `grid`, if it is large enough to need them.
    pub fn new(grid: &Grid) -> Option<Self> {
        if grid.cell_count() <= MAX_CELLS_WITHOUT_TILES {
            return None;
        }
        let tiles_per_row = grid.width().div_ceil(TILE_SIDE);
        let tile_count = (tiles_per_row * grid.height().div_ceil(TILE_SIDE)) as usize;
        let mut open_counts = vec![0; tile_count];
        for (y, row) in (0..).zip(grid.rows()) {
            let first_tile = (y / TILE_SIDE * tiles_per_row) as usize;
            let counts = &mut open_counts[first_tile..first_tile + tiles_per_row as usize];
            // Chunks of a fixed size let the compiler count many cells at once.
            let (chunks, remainder) = row.as_chunks::<{ TILE_SIDE as usize }>();
            for (count, cells) in counts.iter_mut().zip(chunks) {
                *count += count_open_cells(cells);
            }
            counts[tiles_per_row as usize - 1] += count_open_cells(remainder);
        }
        Some(Self {
            tiles_per_row,
            open_counts,
            taken_counts: vec![0; tile_count],
            spans: vec![StepSpan::default(); tile_count],
            steps_counted: 0,
        })
    }

    /// The first scale from `min_scale` up at which `grid` is quick to draw.
    pub fn quick_scale(grid: &Grid, min_scale: u32) -> u32 {
        if grid.cell_count() > MAX_CELLS_WITHOUT_TILES && min_scale > TILE_SIDE {
            min_scale.next_multiple_of(TILE_SIDE)
        } else {
            min_scale
        }
    }

    /// The `tiles`, if a block at this `scale` is made of whole tiles.
    pub(super) fn usable_at(tiles: Option<&Self>, scale: u32) -> Option<&Self> {
        if scale.is_multiple_of(TILE_SIDE) {
            tiles
        } else {
            None
        }
    }

    /// Counts the steps that the run has gained since the last call.
    pub fn catch_up(&mut self, run: &Run) {
        for step in self.steps_counted + 1..=run.steps() {
            let Some(at) = run.first_taken(step) else {
                continue;
            };
            let tile = (at.y / TILE_SIDE * self.tiles_per_row + at.x / TILE_SIDE) as usize;
            let span = &mut self.spans[tile];
            if span.first == 0 {
                span.first = step;
            }
            span.last = step;
            self.taken_counts[tile] += 1;
        }
        self.steps_counted = run.steps();
    }

    /// The indexes of the tiles that cover `block`, as a range for each row of tiles.
    fn tile_rows(&self, block: &CellRanges) -> impl Iterator<Item = Range<usize>> {
        let left = block.columns.start / TILE_SIDE;
        let right = block.columns.end.div_ceil(TILE_SIDE);
        let top = block.rows.start / TILE_SIDE;
        let bottom = block.rows.end.div_ceil(TILE_SIDE);
        (top..bottom).map(move |row| {
            let row_start = row * self.tiles_per_row;
            (row_start + left) as usize..(row_start + right) as usize
        })
    }

    pub(super) fn count_open(&self, block: &CellRanges) -> u64 {
        self.tile_rows(block)
            .flat_map(|tiles| &self.open_counts[tiles])
            .map(|&count| u64::from(count))
            .sum()
    }

    /// The cells of `block` that have been taken by `step`.
    ///
    /// The count is exact for a tile that the search has finished or not yet reached. In between,
    /// the tile's cells count as taken at an even pace.
    pub(super) fn taken_cells(&self, block: &CellRanges, step: u32) -> TakenCells {
        let mut total = TakenCells::default();
        for tiles in self.tile_rows(block) {
            let spans = &self.spans[tiles.clone()];
            for (&StepSpan { first, last }, &taken) in spans.iter().zip(&self.taken_counts[tiles]) {
                if first == 0 || step < first {
                    continue;
                }
                let taken = u64::from(taken);
                let count = if last <= step {
                    taken
                } else {
                    1 + (taken - 1) * u64::from(step - first) / u64::from(last - first)
                };
                let mean_step = first.midpoint(last.min(step));
                total.count += count;
                total.step_sum += count * u64::from(mean_step);
            }
        }
        total
    }
}

#[inline]
fn count_open_cells(cells: &[u8]) -> u8 {
    cells.iter().map(|&cell| u8::from(cell != WALL)).sum()
}
