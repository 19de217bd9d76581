//! Times searches that take every cell of an open field, by the rules that suit the engine least.
//!
//! If one case takes far longer than the first, its time has probably become quadratic.

use mazescope::bench;
use mazescope::{Grid, Maze, Point};

use crate::screen::frame_times;
use crate::table::{Row, Table};
use crate::timing::best_time;

const SIDE: u32 = 1000;
const WALL: u8 = 0;
const FLOOR: u8 = 1;

/// The title and the options of each search that has a single end.
const RULES: [(&str, &str); 7] = [
    ("A*", "astar"),
    ("A*, ties oldest", "astar:ties=oldest"),
    ("A*, weight 2", "astar:weight=2"),
    ("A*, Euclidean", "astar:heuristic=euclidean"),
    ("A*, diagonal", "astar:diagonal"),
    ("Greedy", "greedy"),
    ("DFS", "dfs"),
];

/// Two open fields with a wall between them. The start is in the left one, and the ends lie along
/// a diagonal of the right one, so there is no way out.
fn field(end_count: u32) -> Maze {
    let width = 2 * SIDE + 1;
    let height = SIDE;
    let cells: Vec<u8> = (0..width * height)
        .map(|cell| if cell % width == SIDE { WALL } else { FLOOR })
        .collect();
    let grid = Grid::new(width, height, &cells).expect("the cells should fill the grid");
    let ends = (0..end_count)
        .map(|n| Point::new(SIDE + 1 + n, SIDE - 1 - n, ""))
        .collect();
    Maze::new(grid, vec![Point::new(0, 0, "")], ends).expect("the points should be on open cells")
}

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    for (title, options) in RULES {
        recording_row(table, title, options, 1);
    }
    recording_row(table, "A*, 1,000 ends", "astar", SIDE);
    table.row("A frame of DFS on that field, 99th percentile", || {
        Row::time(frame_times(&field(1), "dfs").p99)
    });
}

fn recording_row(table: &Table, title: &str, options: &str, end_count: u32) {
    let name = format!("No way out of a 1000² field, recording, by eight sets of rules [{title}]");
    table.row(&name, || {
        let maze = field(end_count);
        Row::time(best_time(|| bench::recorded(&maze, options).steps()))
    });
}
