//! How our own time grows with the starts and the cells.

use mazescope::{Maze, Point, bench};

use crate::searches::maze;
use crate::table::{Row, Table};
use crate::timing::best;

/// The first has ten times the cells of the second.
const SIDES: [u32; 2] = [2047, 647];

/// Points spread evenly over a square.
fn scattered(count: u32, side: u32) -> Vec<Point> {
    (0..count)
        .map(|n| Point::new(n * side / count, n * 927 % side, ""))
        .collect()
}

pub fn rows(table: &Table) {
    table.row("`solve`, 1,000 starts on a 1500² open field", || {
        let one = bench::board(1500, 0);
        let many = Maze::new(
            one.grid().clone(),
            scattered(1000, 1500),
            one.ends().to_vec(),
        )
        .expect("a maze");
        Row::longer(
            best([&|| bench::costs(&many, "bfs"), &|| {
                bench::costs(&one, "bfs")
            }])
            .0,
            "one start",
        )
    });
    table.row("Recording BFS on 2047² rocks", || {
        let [large, small] = SIDES.map(|side| maze("rocks", side));
        let steps = |maze| bench::recorded(maze, "bfs").steps();
        Row::longer(
            best([&|| steps(&large), &|| steps(&small)]).0,
            "a tenth of the cells",
        )
    });
}
