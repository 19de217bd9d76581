//! Patches of costly ground: the hilltops of a smooth random landscape.

use super::Share;
use super::canvas::{Canvas, Points};
use crate::model::maze::Position;
use crate::support::random::Random;

/// Each ring of a patch from the outside in: its cost, and the percentage of the patch within it.
const RINGS: [(u8, u8); 3] = [(3, 100), (6, 50), (9, 20)];
/// Heights are below this.
const PEAK: u32 = 4096;

/// Makes `share` of the open cells costly, apart from the start and the end.
pub fn lay(canvas: &mut Canvas, share: Share, points: Points, random: &mut Random) {
    if share == Share::NONE {
        return;
    }
    canvas.caption("Lay patches of costly ground, dearest in the middle.");
    let spacing = ((canvas.width + canvas.height) / 10).clamp(4, 64);
    let (hills, bumps) = (
        Noise::new(canvas, spacing, random),
        Noise::new(canvas, spacing / 2, random),
    );
    let is_ground = |at: &Position| canvas.is_open(*at) && !points.contains(at);
    let height = |at| (3 * hills.height(at) + bumps.height(at)) / 4;
    // Highest first. The index settles ties, so the result does not depend on how they are selected.
    let rank = |at| u64::from(PEAK - height(at)) << 32 | canvas.index(at) as u64;
    let mut ground: Vec<u64> = canvas.positions().filter(is_ground).map(rank).collect();
    let patches = share.of(ground.len());
    for (cost, percent) in RINGS {
        let count = Share::from_percent(percent).of(patches);
        if count < ground.len() {
            ground.select_nth_unstable(count);
            ground.truncate(count);
        }
        for &rank in &ground {
            let index = rank as u32;
            canvas.set(
                Position::new(index % canvas.width, index / canvas.width),
                cost,
            );
        }
        canvas.end_step();
    }
}

/// Random heights at posts `spacing` apart, blended in between.
struct Noise {
    spacing: u32,
    columns: u32,
    posts: Vec<u32>,
}

impl Noise {
    fn new(canvas: &Canvas, spacing: u32, random: &mut Random) -> Self {
        let (columns, rows) = (canvas.width / spacing + 2, canvas.height / spacing + 2);
        Self {
            spacing,
            columns,
            posts: (0..columns * rows).map(|_| random.below(PEAK)).collect(),
        }
    }

    fn height(&self, at: Position) -> u32 {
        let spacing = self.spacing;
        let blend = |near: u32, far: u32, place: u32| {
            near * (spacing - place % spacing) + far * (place % spacing)
        };
        let along = |row: u32| {
            let post = (row * self.columns + at.x / spacing) as usize;
            blend(self.posts[post], self.posts[post + 1], at.x)
        };
        blend(along(at.y / spacing), along(at.y / spacing + 1), at.y) / (spacing * spacing)
    }
}
