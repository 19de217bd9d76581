//! Holding a search of sixteen million cells, and showing any step of it, short of the terminal.

use std::hint::black_box;
use std::time::Duration;

use mazescope::bench::Scrubber;
use mazescope::{Maze, ReadOptions};

use crate::memory::{Job, peak_and_base};
use crate::table::{Row, Table, corpus};
use crate::timing::median_and_worst;

const ALGORITHMS: [(&str, &str); 7] = [
    ("BFS", "bfs"),
    ("A*", "astar"),
    ("DFS", "dfs"),
    ("Dijkstra", "dijkstra"),
    ("Greedy", "greedy"),
    ("Bidirectional", "bidirectional"),
    ("JPS", "jps:diagonal"),
];

pub const JOB: Job = ("scrubbing", |options| {
    black_box(Scrubber::new(&perfect4k().expect("the file was there"), options));
});

pub fn perfect4k() -> Result<Maze, &'static str> {
    Ok(mazescope::open(corpus("png/perfect4k.png")?, &ReadOptions::default()).expect("a maze").document.maze)
}

pub fn rows(table: &Table) {
    for (title, options) in [ALGORITHMS[0], ALGORITHMS[1], ALGORITHMS[6]] {
        table.row_if(&format!("perfect4k.png, peak memory to read and record, {title}"), || {
            let cells = perfect4k().map(|maze| maze.grid().width() * maze.grid().height())?;
            Ok(Row::bytes_a_cell(peak_and_base(JOB, options)?[0] / f64::from(cells), 11.0))
        });
    }
    for (title, options) in ALGORITHMS {
        table.row_if(&format!("perfect4k.png, picture and frontier at the 99th percentile, {title}"), || {
            let scrubber = Scrubber::new(&perfect4k()?, options);
            let [_, worst] = median_and_worst(scrubber.recording.steps(), |step| scrubber.show(step));
            Ok(Row::within(worst, Duration::from_millis(8)))
        });
    }
}
