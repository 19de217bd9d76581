//! How our own time and memory grow with the starts, the ends and the cells.

use std::hint::black_box;

use mazescope::{Maze, Point, bench};

use crate::memory::{Job, peak_and_base};
use crate::searches::rocks;
use crate::table::{Row, Table};
use crate::timing::best;

/// The first has ten times the cells of the second.
const SIDES: [u32; 2] = [2047, 647];

pub const JOB: Job = ("recording", |side| {
    black_box(bench::recorded(&rocks(side.parse().expect("a side")), "bfs"));
});

/// Points spread evenly over a square.
fn scattered(count: u32, side: u32) -> Vec<Point> {
    (0..count).map(|n| Point::new(n * side / count, n * 927 % side, "")).collect()
}

pub fn rows(table: &Table) {
    table.row("`solve`, 1,000 starts against one, 1500² open field", || {
        let one = bench::board(1500, 0);
        let many = Maze::new(one.grid().clone(), scattered(1000, 1500), one.ends().to_vec()).expect("a maze");
        Row::time_grows(best([&|| bench::costs(&many, "bfs"), &|| bench::costs(&one, "bfs")]).0, 4.0)
    });
    table.row("Ten times the cells: time to record BFS on 25% rocks", || {
        let [large, small] = SIDES.map(rocks);
        let steps = |maze| bench::recorded(maze, "bfs").steps();
        Row::time_grows(best([&|| steps(&large), &|| steps(&small)]).0, 15.0)
    });
    table.row_if("Ten times the cells: memory to record BFS on 25% rocks", || {
        let used = |side: u32| peak_and_base(JOB, &side.to_string()).map(|[peak, base]| peak - base);
        Ok(Row::memory_grows([used(SIDES[0])?, used(SIDES[1])?], 11.0))
    });
}
