//! Patches of costly terrain: the hilltops of a landscape made from two octaves of value noise.

use super::canvas::{Canvas, Endpoints};
use super::share::Share;
use crate::model::maze::Position;
use crate::support::random::Random;

/// One level of cost in a patch of terrain.
struct CostRing {
    cost: u8,
    /// The share of the patch that costs at least this much.
    percent: u8,
}

/// From the outside of a patch inwards.
const RINGS: [CostRing; 3] = [
    CostRing {
        cost: 3,
        percent: 100,
    },
    CostRing {
        cost: 6,
        percent: 50,
    },
    CostRing {
        cost: 9,
        percent: 20,
    },
];
/// Every height of the landscape is below this.
const HEIGHT_LIMIT: u32 = 4096;

/// Makes `share` of the open cells costly, apart from the start and the end.
pub fn add_patches(canvas: &mut Canvas, share: Share, endpoints: Endpoints, random: &mut Random) {
    if share == Share::NONE {
        return;
    }
    canvas.begin_stage("Lay patches of costly ground, dearest in the middle.");
    let spacing = ((canvas.width + canvas.height) / 10).clamp(4, 64);
    let hills = ValueNoise::new(canvas, spacing, random);
    let bumps = ValueNoise::new(canvas, spacing / 2, random);
    let height_at = |at| (3 * hills.height_at(at) + bumps.height_at(at)) / 4;
    let mut cells: Vec<CellByHeight> = canvas
        .positions()
        .filter(|&at| canvas.is_open(at) && !endpoints.contains(at))
        .map(|at| CellByHeight::new(height_at(at), canvas.index(at)))
        .collect();
    let costly_count = share.of(cells.len());
    for ring in RINGS {
        let count = Share::from_percent(ring.percent).of(costly_count);
        // Keep only the `count` highest cells.
        if count < cells.len() {
            cells.select_nth_unstable(count);
            cells.truncate(count);
        }
        for cell in &cells {
            let at = Position::new(cell.index() % canvas.width, cell.index() / canvas.width);
            canvas.set(at, ring.cost);
        }
        canvas.end_step();
    }
}

/// A cell's height and index, packed so that the highest cell sorts first. The index breaks ties,
/// so the result does not depend on the selection algorithm.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct CellByHeight(u64);

impl CellByHeight {
    fn new(height: u32, index: usize) -> Self {
        Self(u64::from(HEIGHT_LIMIT - height) << 32 | index as u64)
    }

    fn index(self) -> u32 {
        self.0 as u32
    }
}

/// Random heights at the nodes of a coarse grid, with bilinear interpolation between them.
struct ValueNoise {
    /// The distance between nodes, in cells.
    spacing: u32,
    columns: u32,
    heights: Vec<u32>,
}

impl ValueNoise {
    fn new(canvas: &Canvas, spacing: u32, random: &mut Random) -> Self {
        let columns = canvas.width / spacing + 2;
        let rows = canvas.height / spacing + 2;
        let heights = (0..columns * rows)
            .map(|_| random.below(HEIGHT_LIMIT))
            .collect();
        Self {
            spacing,
            columns,
            heights,
        }
    }

    fn height_at(&self, at: Position) -> u32 {
        let row = at.y / self.spacing;
        let above = self.interpolate_in_row(row, at.x);
        let below = self.interpolate_in_row(row + 1, at.x);
        self.interpolate(above, below, at.y) / (self.spacing * self.spacing)
    }

    fn interpolate_in_row(&self, row: u32, x: u32) -> u32 {
        let left = (row * self.columns + x / self.spacing) as usize;
        self.interpolate(self.heights[left], self.heights[left + 1], x)
    }

    /// Blends the values at the nodes before and after `coordinate`. The result is `spacing` times
    /// too large, which keeps it a whole number.
    fn interpolate(&self, before: u32, after: u32, coordinate: u32) -> u32 {
        let offset = coordinate % self.spacing;
        before * (self.spacing - offset) + after * offset
    }
}
