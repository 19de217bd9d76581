//! The screen: frames drawn in this process, and the real program in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use mazescope::bench::Screen;
use mazescope::{Grid, Maze, Point, ReadOptions};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::fresh::peak_of;
use crate::table::{Row, Table, corpus};
use crate::timing::median_and_worst;

const LARGE: &str = "png/perfect4k.png";
const SEARCHES: [&str; 9] = [
    "bfs",
    "dfs",
    "dijkstra",
    "greedy",
    "astar",
    "astar:diagonal",
    "astar:weight=2",
    "bidirectional",
    "jps:diagonal",
];

pub fn rows(table: &Table) {
    table.row("The first frame of the real program, median", || {
        Row::time(median((0..21).map(|_| run_until(&[], "quit").0)))
    });
    for options in SEARCHES {
        table.row_if(
            &format!("Peak memory on screen, 4001² maze, each algorithm [{options}]"),
            || bytes_a_cell(&corpus(LARGE)?, options),
        );
    }
    table.row_if("Peak memory on screen, DFS on a 4001² open field", || {
        let file = tempfile::NamedTempFile::new().expect("a temporary file");
        std::fs::write(&file, format!("{}\n", "1".repeat(4001)).repeat(4001))
            .expect("a writable file");
        bytes_a_cell(file.path(), "dfs")
    });
    for options in ["bfs", "astar", "dfs", "jps:diagonal"] {
        let mut times = None;
        for (index, statistic) in ["median", "99th percentile"].into_iter().enumerate() {
            table.row_if(
                &format!("A frame at any step, 4001² maze, {statistic} [{options}]"),
                || {
                    let maze = open(&corpus(LARGE)?);
                    Ok(Row::time(
                        times.get_or_insert_with(|| frames(&maze, options))[index],
                    ))
                },
            );
        }
    }
    // From corner to corner of open ground, BFS and Dijkstra take every cell.
    for (title, options) in [
        ("BFS", "bfs"),
        ("Dijkstra with diagonals", "dijkstra:diagonal"),
    ] {
        table.row(
            &format!("An editor stroke on an open 255², 99th percentile [{title}]"),
            || {
                let grid = Grid::new(255, 255, &[1; 255 * 255]).expect("a grid");
                let maze = Maze::new(
                    grid,
                    vec![Point::new(0, 0, "")],
                    vec![Point::new(254, 254, "")],
                )
                .expect("a maze");
                let mut screen = Screen::new(&maze, options);
                screen.press('e');
                let [_, worst] = median_and_worst(30, |row| {
                    screen.stroke((70, 8 + row as u16), (80, 8 + row as u16))
                });
                Row::time(worst)
            },
        );
    }
}

fn open(file: &Path) -> Maze {
    mazescope::open(file, &ReadOptions::default())
        .expect("a maze")
        .document
        .maze
}

/// The peak of the whole process, once it shows the last step.
fn bytes_a_cell(file: &Path, options: &str) -> Result<Row, &'static str> {
    let (_, peak) = run_until(
        &[
            &file.to_string_lossy(),
            "--compare",
            options,
            "--step",
            "99999999",
        ],
        "ptimal",
    );
    let grid = open(file).grid().clone();
    Ok(Row::bytes_a_cell(
        peak.ok_or("needs Linux")? as f64 / f64::from(grid.width() * grid.height()),
    ))
}

/// The median and the 99th percentile of the time to seek to a step and draw it.
pub fn frames(maze: &Maze, options: &str) -> [Duration; 2] {
    let mut screen = Screen::new(maze, options);
    median_and_worst(screen.steps(), |step| screen.show(step))
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort_unstable();
    times[times.len() / 2]
}

/// How long the program takes to draw `word` in a terminal that tells its background, and its peak memory by then.
fn run_until(arguments: &[&str], word: &str) -> (Duration, Option<u64>) {
    let pair = native_pty_system()
        .openpty(PtySize {
            rows: 50,
            cols: 200,
            ..PtySize::default()
        })
        .expect("a pseudo-terminal");
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mazescope"));
    command.args(arguments);
    command.cwd(".");
    command.env("TERM", "xterm-256color");
    let (mut reader, mut parser) = (
        pair.master.try_clone_reader().expect("its output"),
        vt100::Parser::default(),
    );
    parser.screen_mut().set_size(
        50.try_into().expect("not 0"),
        200.try_into().expect("not 0"),
    );
    let mut keyboard = pair.master.take_writer().expect("its input");
    let began = Instant::now();
    let mut child = pair
        .slave
        .spawn_command(command)
        .expect("the program starts");
    drop(pair.slave);
    let mut bytes = vec![0; 1 << 16];
    while !parser.screen().contents().contains(word) {
        let count = reader
            .read(&mut bytes)
            .ok()
            .filter(|&count| count > 0)
            .expect("the program is still running");
        parser.process(&bytes[..count]);
        if bytes[..count].windows(6).any(|sent| sent == b"\x1b]11;?") {
            keyboard
                .write_all(b"\x1b]11;rgb:0000/0000/0000\x07")
                .expect("the program is still running");
        }
    }
    let measured = (began.elapsed(), child.process_id().and_then(peak_of));
    child
        .kill()
        .and_then(|()| child.wait())
        .expect("the program ends");
    measured
}
