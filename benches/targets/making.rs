//! Making large mazes and boards.

use std::time::Duration;

use mazescope::{Maze, bench};

use crate::table::{Row, Table};
use crate::timing::best;

fn within(seconds: u64, make: impl Fn() -> Maze) -> Row {
    Row::within(best([&make]).0[0], Duration::from_secs(seconds))
}

pub fn rows(table: &Table) {
    table.row("Make the fullest 1000² Pathfinder board", || within(1, || bench::board(1000, u32::MAX)));
    for kind in bench::kinds() {
        table.row(&format!("Make 2047² {kind}"), || within(2, || bench::generated(kind, 2047, 0)));
    }
}
