//! Measures the screen: frames drawn in this process, and the real program in a pseudo-terminal.

use std::cell::LazyCell;
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use mazescope::bench::{Screen, ScreenCell};
use mazescope::{Grid, Maze, Point, ReadOptions};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::fresh::{Usage, peak_of};
use crate::table::{Row, Table, corpus};
use crate::timing::{Percentiles, once, sample_rounds, sample_steps};

/// A maze of 4001² cells in the public corpus.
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

/// The edited graph is a lattice of this many nodes, in this many columns.
const GRAPH_NODES: u32 = 30;
const GRAPH_COLUMNS: u32 = 6;

/// How many times the program is started to time its first frame.
const LAUNCHES: usize = 21;
const TERMINAL_ROWS: u16 = 50;
const TERMINAL_COLUMNS: u16 = 200;
/// The escape sequence with which the program asks a terminal for its background colour.
const BACKGROUND_QUERY: &[u8] = b"\x1b]11;?";
const BLACK_BACKGROUND_REPLY: &[u8] = b"\x1b]11;rgb:0000/0000/0000\x07";
/// The footer has this word from the first frame on.
const FIRST_FRAME_WORD: &str = "quit";
/// The verdict on a finished search has "Optimal" or "optimal" in it.
const VERDICT_WORD: &str = "ptimal";

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    table.row("The first frame of the real program, median", || {
        Row::time(median(
            (0..LAUNCHES).map(|_| run_until(&[], FIRST_FRAME_WORD).time),
        ))
    });
    memory_rows(table);
    for options in ["bfs", "astar", "dfs", "jps:diagonal"] {
        frame_rows(table, options);
    }
    puzzle_rows(table);
    // From corner to corner of an open field, BFS and Dijkstra take every cell.
    for (title, options) in [
        ("BFS", "bfs"),
        ("Dijkstra with diagonals", "dijkstra:diagonal"),
    ] {
        let name = format!("An editor stroke on an open 255², 99th percentile [{title}]");
        table.row(&name, || Row::time(stroke_times(options).p99));
    }
    table.row("An edit to a graph of 30 nodes, 99th percentile", || {
        Row::time(sample_rounds(graph_edit_times).p99)
    });
}

fn memory_rows(table: &Table) {
    for options in SEARCHES {
        let name = format!("Peak memory on screen, 4001² maze, each algorithm [{options}]");
        table.row_if(&name, || bytes_per_cell(&corpus(LARGE)?, options));
    }
    table.row_if("Peak memory on screen, DFS on a 4001² open field", || {
        let file = tempfile::NamedTempFile::new().expect("a temporary file should be available");
        let open_row = format!("{}\n", "1".repeat(4001));
        std::fs::write(&file, open_row.repeat(4001)).expect("the file should be writable");
        bytes_per_cell(file.path(), "dfs")
    });
}

/// Two rows that share one measurement, which is made only if a row is wanted.
fn frame_rows(table: &Table, options: &str) {
    let times = LazyCell::new(|| corpus(LARGE).map(|file| frame_times(&open(&file), options)));
    let name = |statistic| format!("A frame at any step, 4001² maze, {statistic} [{options}]");
    table.row_if(&name("median"), || Ok(Row::time((*times)?.median)));
    table.row_if(&name("99th percentile"), || Ok(Row::time((*times)?.p99)));
}

/// The frames of a search that takes every board of the 8-puzzle.
fn puzzle_rows(table: &Table) {
    // The board has the wrong parity, so the search ends only when no board is left.
    const UNSOLVABLE: &str = "{tiles: ['2 1 3', '4 5 6', '7 8 _'], search: {algorithm: 'bfs'}}";
    const BOARDS: u32 = 181_440;

    let times = LazyCell::new(|| {
        let mut screen = Screen::of_text(UNSOLVABLE);
        assert_eq!(screen.steps(), BOARDS, "the search should take every board");
        sample_steps(BOARDS, |step| screen.show(step))
    });
    let name = |statistic| format!("A frame at any step, BFS over all 181,440 boards, {statistic}");
    table.row(&name("median"), || Row::time(times.median));
    table.row(&name("99th percentile"), || Row::time(times.p99));
}

/// Times short horizontal strokes in the editor, each with the search and the frame that follow.
fn stroke_times(options: &str) -> Percentiles {
    // These rows and columns of the screen lie within the maze.
    const TOP_ROW: u16 = 8;
    const ROWS: u32 = 30;
    const LEFT_COLUMN: u16 = 70;
    const RIGHT_COLUMN: u16 = 80;

    let grid = Grid::new(255, 255, &[1; 255 * 255]).expect("the cells should fill the grid");
    let starts = vec![Point::new(0, 0, "")];
    let ends = vec![Point::new(254, 254, "")];
    let maze = Maze::new(grid, starts, ends).expect("the points should be on open cells");
    let mut screen = Screen::new(&maze, options);
    screen.press('e');
    sample_steps(ROWS, |offset| {
        let row = TOP_ROW + offset as u16;
        let cell = |column| ScreenCell { column, row };
        screen.stroke(cell(LEFT_COLUMN), cell(RIGHT_COLUMN));
    })
}

/// Times seven kinds of edit at each node of a graph, from the first key of the line to the frame.
/// Each edit is new to the screen, and is undone before the next.
fn graph_edit_times() -> Vec<Duration> {
    let mut screen = Screen::of_text(&thirty_node_graph());
    screen.press('e');
    screen.press(' ');
    let mut times = Vec::new();
    for node in 0..GRAPH_NODES {
        let next = (node + 1) % GRAPH_NODES;
        let far = (node + 2 * GRAPH_COLUMNS + 1) % GRAPH_NODES;
        for line in [
            format!("h N{node} 40"),
            format!("N{node} N{next} 12"),
            format!("N{next}>N{node}"),
            format!("N{node} N{far} 7"),
            format!("N{node} X 3"),
            format!("rename N{node} Town"),
            format!("delete N{node}"),
        ] {
            times.push(once(|| screen.enter(&line)).time);
            screen.enter("undo");
        }
    }
    times
}

/// A lattice of 30 nodes and 49 edges, with an h.
fn thirty_node_graph() -> String {
    let last = GRAPH_NODES - 1;
    let mut text = format!("Start: N0\nGoal: N{last}\n");
    for node in 0..GRAPH_NODES {
        if (node + 1) % GRAPH_COLUMNS != 0 {
            text += &format!("N{node} N{} {}\n", node + 1, 1 + node % 7);
        }
        if node + GRAPH_COLUMNS < GRAPH_NODES {
            text += &format!("N{node} N{} {}\n", node + GRAPH_COLUMNS, 1 + node % 5);
        }
    }
    for node in 0..GRAPH_NODES {
        text += &format!("h(N{node})={}\n", (last - node) / GRAPH_COLUMNS);
    }
    text
}

fn open(file: &Path) -> Maze {
    let loaded = mazescope::open(file, &ReadOptions::default()).expect("the file should be a maze");
    loaded.document.maze
}

/// The real program's peak memory for each cell of the maze, once it shows the last step.
fn bytes_per_cell(file: &Path, options: &str) -> Result<Row, &'static str> {
    let path = file.to_string_lossy();
    let usage = run_until(
        &[&path, "--compare", options, "--step", "99999999"],
        VERDICT_WORD,
    );
    let grid = open(file).grid().clone();
    let peak_bytes = usage.peak_bytes.ok_or("needs Linux")? as f64;
    Ok(Row::bytes_per_cell(
        peak_bytes / f64::from(grid.width() * grid.height()),
    ))
}

/// Times seeking to a step and drawing it, at steps throughout the search.
pub fn frame_times(maze: &Maze, options: &str) -> Percentiles {
    let mut screen = Screen::new(maze, options);
    sample_steps(screen.steps(), |step| screen.show(step))
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort_unstable();
    times[times.len() / 2]
}

/// Runs the real program in a pseudo-terminal until `word` is on its screen, and then kills it.
fn run_until(arguments: &[&str], word: &str) -> Usage {
    let size = PtySize {
        rows: TERMINAL_ROWS,
        cols: TERMINAL_COLUMNS,
        ..PtySize::default()
    };
    let pty = native_pty_system()
        .openpty(size)
        .expect("a pseudo-terminal should be available");
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mazescope"));
    command.args(arguments);
    command.cwd(".");
    command.env("TERM", "xterm-256color");
    let mut output = pty
        .master
        .try_clone_reader()
        .expect("the terminal should be readable");
    let mut input = pty
        .master
        .take_writer()
        .expect("the terminal should be writable");
    let mut emulator = vt100::Parser::default();
    emulator.screen_mut().set_size(
        TERMINAL_ROWS.try_into().expect("there should be rows"),
        TERMINAL_COLUMNS
            .try_into()
            .expect("there should be columns"),
    );

    let began = Instant::now();
    let mut child = pty
        .slave
        .spawn_command(command)
        .expect("mazescope should start");
    drop(pty.slave);
    let mut buffer = vec![0; 1 << 16];
    while !emulator.screen().contents().contains(word) {
        let count = output.read(&mut buffer).unwrap_or(0);
        assert!(count > 0, "mazescope exited before it drew {word:?}");
        let received = &buffer[..count];
        emulator.process(received);
        // A real terminal answers at once. With no answer, the program would wait for one.
        if received
            .windows(BACKGROUND_QUERY.len())
            .any(|bytes| bytes == BACKGROUND_QUERY)
        {
            input
                .write_all(BLACK_BACKGROUND_REPLY)
                .expect("mazescope should still be running");
        }
    }
    let usage = Usage {
        time: began.elapsed(),
        peak_bytes: child.process_id().and_then(peak_of),
    };
    child.kill().expect("mazescope should be killed");
    child.wait().expect("mazescope should exit");
    usage
}
