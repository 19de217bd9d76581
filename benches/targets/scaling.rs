//! Measures how our own time grows with the number of starts and the number of cells.

use mazescope::{Maze, Point, bench};

use crate::searches::maze;
use crate::table::{Row, Table};
use crate::timing::best_times;

/// The sides of two mazes. The first maze has ten times the cells of the second.
const SIDES: [u32; 2] = [2047, 647];
/// How many rows each scattered point lies below the last. It is about 0.618 of the field's side,
/// and the golden ratio spreads points evenly.
const ROW_STRIDE: u32 = 927;

/// Points spread evenly over a square.
fn scattered(count: u32, side: u32) -> Vec<Point> {
    (0..count)
        .map(|n| Point::new(n * side / count, n * ROW_STRIDE % side, ""))
        .collect()
}

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    table.row("`solve`, 1,000 starts on a 1500² open field", || {
        let one_start = bench::board(1500, 0);
        let grid = one_start.grid().clone();
        let many_starts = Maze::new(grid, scattered(1000, 1500), one_start.ends().to_vec())
            .expect("the points should be on open cells");
        let solve_many = || bench::costs(&many_starts, "bfs");
        let solve_one = || bench::costs(&one_start, "bfs");
        Row::longer(best_times([&solve_many, &solve_one]), "one start")
    });
    table.row("Recording BFS on 2047² rocks", || {
        let [large, small] = SIDES.map(|side| maze("rocks", side));
        let steps = |maze| bench::recorded(maze, "bfs").steps();
        Row::longer(
            best_times([&|| steps(&large), &|| steps(&small)]),
            "a tenth of the cells",
        )
    });
}
