//! Times the plain engine on searches that take cells again and again.

use mazescope::bench;

use crate::fresh::{FreshJob, best_fresh_times, peak};
use crate::screen::frame_times;
use crate::table::{Row, Table};
use crate::timing::once;

const TREE: &str = "bfs:repeats=tree";
const NAME: &str = "A million steps of BFS as a tree search, open 100²";

pub const JOB: FreshJob = FreshJob {
    name: "tree",
    work: |options| once(|| bench::steps(&bench::board(100, 0), options)).time,
};

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    let maze = bench::board(100, 0);
    table.row(NAME, || {
        Row::longer(
            best_fresh_times(JOB, [TREE, &format!("{TREE}:max-steps=100000")]),
            "its first 100,000",
        )
    });
    table.row_if("The peak memory of that tree search", || {
        Ok(Row::megabytes(peak(JOB, TREE)?))
    });
    for options in [TREE, "iddfs"] {
        table.row(
            &format!("A frame of that tree search, or of IDDFS, median [{options}]"),
            || Row::time(frame_times(&maze, options).median),
        );
    }
    table.row("A frame of Dijkstra as a tree search, median", || {
        Row::time(frame_times(&maze, "dijkstra:repeats=tree").median)
    });
}
