//! Searches that must take every cell of an open field, by the rules that suit the engine least.
//!
//! A case far above the first one has gone quadratic.

use mazescope::bench;
use mazescope::{Grid, Maze, Point};

use crate::screen::frames;
use crate::table::{Row, Table};
use crate::timing::best;

const SIDE: u32 = 1000;

const RULES: [(&str, &str); 7] = [
    ("A*", "astar"),
    ("A*, ties oldest", "astar:ties=oldest"),
    ("A*, weight 2", "astar:weight=2"),
    ("A*, Euclidean", "astar:heuristic=euclidean"),
    ("A*, diagonal", "astar:diagonal"),
    ("Greedy", "greedy"),
    ("DFS", "dfs"),
];

/// An open field whose ends, in a slanting row, lie beyond a wall.
fn field(ends: u32) -> Maze {
    let (width, height) = (2 * SIDE + 1, SIDE);
    let cells: Vec<u8> = (0..width * height)
        .map(|cell| u8::from(cell % width != SIDE))
        .collect();
    let ends = (0..ends)
        .map(|n| Point::new(SIDE + 1 + n, SIDE - 1 - n, ""))
        .collect();
    Maze::new(
        Grid::new(width, height, &cells).expect("a grid"),
        vec![Point::new(0, 0, "")],
        ends,
    )
    .expect("a maze")
}

pub fn rows(table: &Table) {
    let one_end = RULES.map(|(title, options)| (title, options, 1));
    for (title, options, ends) in one_end
        .into_iter()
        .chain([("A*, 1,000 ends", "astar", SIDE)])
    {
        table.row(
            &format!("No way out of a 1000² field, recording, by eight sets of rules [{title}]"),
            || {
                let maze = field(ends);
                Row::time(best([&|| bench::recorded(&maze, options).steps()]).0[0])
            },
        );
    }
    table.row("A frame of DFS on that field, 99th percentile", || {
        Row::time(frames(&field(1), "dfs")[1])
    });
}
