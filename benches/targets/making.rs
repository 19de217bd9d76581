//! Making large mazes and boards, and drawing on one.

use std::time::Duration;

use mazescope::{Grid, Maze, Point, bench};

use crate::table::{Row, Table};
use crate::timing::{best, median_and_worst};

fn within(seconds: u64, make: impl Fn() -> Maze) -> Row {
    Row::within(best([&make]).0[0], Duration::from_secs(seconds))
}

pub fn rows(table: &Table) {
    table.row("Make the fullest 1000² Pathfinder board", || within(1, || bench::board(1000, u32::MAX)));
    for kind in bench::kinds() {
        table.row(&format!("Make 2047² {kind}"), || within(2, || bench::generated(kind, 2047, 0)));
    }
    // From corner to corner of open ground, BFS and Dijkstra take every cell.
    for (title, options) in [("BFS", "bfs"), ("Dijkstra with diagonals", "dijkstra:diagonal")] {
        table.row(&format!("A stroke on an open 255², searched and drawn, 99th percentile, {title}"), || {
            let grid = Grid::new(255, 255, &[1; 255 * 255]).expect("a grid");
            let maze = Maze::new(grid, vec![Point::new(0, 0, "")], vec![Point::new(254, 254, "")]).expect("a maze");
            let mut drawing = bench::Drawing::new(maze, options);
            let [_, worst] = median_and_worst(30, |row| drawing.stroke(8 + row as u16));
            Row::within(worst, Duration::from_millis(16))
        });
    }
}
