//! Times making large mazes and boards.

use mazescope::bench;

use crate::table::{Row, Table};
use crate::timing::best_time;

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    table.row(
        "Making a large maze [the fullest 1000² Pathfinder board]",
        || Row::time(best_time(|| bench::board(1000, u32::MAX))),
    );
    for kind in bench::kinds() {
        table.row(&format!("Making a large maze [2047² {kind}]"), || {
            Row::time(best_time(|| bench::generated(kind, 2047, 0)))
        });
    }
}
