//! Making large mazes and boards.

use mazescope::{Maze, bench};

use crate::table::{Row, Table};
use crate::timing::best;

fn time(make: impl Fn() -> Maze) -> Row {
    Row::time(best([&make]).0[0])
}

pub fn rows(table: &Table) {
    table.row(
        "Making a large maze [the fullest 1000² Pathfinder board]",
        || time(|| bench::board(1000, u32::MAX)),
    );
    for kind in bench::kinds() {
        table.row(&format!("Making a large maze [2047² {kind}]"), || {
            time(|| bench::generated(kind, 2047, 0))
        });
    }
}
