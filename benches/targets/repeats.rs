//! The plain stepper, on searches that take cells again and again.

use mazescope::bench;

use crate::fresh::{Job, best_times, peak};
use crate::screen::frames;
use crate::table::{Row, Table};
use crate::timing::once;

const TREE: &str = "bfs:repeats=tree";
const NAME: &str = "A million steps of BFS as a tree search, open 100²";

pub const JOB: Job = ("tree", |options| {
    once(|| bench::steps(&bench::board(100, 0), options)).0
});

pub fn rows(table: &Table) {
    let maze = bench::board(100, 0);
    table.row(NAME, || {
        Row::longer(
            best_times(JOB, [TREE, &format!("{TREE}:max-steps=100000")]),
            "its first 100,000",
        )
    });
    table.row_if("The peak memory of that tree search", || {
        Ok(Row::megabytes(peak(JOB, TREE)?))
    });
    for options in [TREE, "iddfs"] {
        table.row(
            &format!("A frame of that tree search, or of IDDFS, median [{options}]"),
            || Row::time(frames(&maze, options)[0]),
        );
    }
    table.row("A frame of Dijkstra as a tree search, median", || {
        Row::time(frames(&maze, "dijkstra:repeats=tree")[0])
    });
}
