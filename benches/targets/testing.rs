//! Times `mazescope test` on a student's program, against running that program alone.

use std::process::{Command, Stdio};

use crate::table::{Row, Table};
use crate::timing::once;

const MAZES: u32 = 200;
const SAMPLE: &str = "examples/field.txt";
/// A correct solver and its arguments, less the maze.
const PROGRAM: [&str; 5] = ["tests/cli/solver.py", "drawing", "astar", "moves", "ULRD"];

fn succeeds(command: &mut Command) -> bool {
    command
        .stdout(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}

/// The path of the real Python. A version manager's stand-in is slow to start, which would flatter
/// the ratio.
fn find_python() -> Option<String> {
    let output = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable, end='')"])
        .output()
        .ok()?;
    Some(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Measures this file's rows of the table.
pub fn rows(table: &Table) {
    table.row_if("Testing a Python program on 200 mazes", time_testing);
}

fn time_testing() -> Result<Row, &'static str> {
    let python = find_python().ok_or("needs `python3`")?;
    // Starting Python outweighs the search, so the sample stands for each maze.
    let solve_sample = || succeeds(Command::new(&python).args(PROGRAM).arg(SAMPLE));
    let alone = once(|| (0..=MAZES).all(|_| solve_sample()));
    if !alone.result {
        return Err("needs `python3`");
    }

    let mut test = Command::new(env!("CARGO_BIN_EXE_mazescope"));
    test.args(["test", SAMPLE, "--count", &MAZES.to_string(), "--", &python])
        .args(PROGRAM)
        .arg("{}");
    let tested = once(|| succeeds(&mut test));
    assert!(tested.result, "a correct program failed the test");

    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
    Ok(Row::longer(
        [tested.time, alone.time / cores],
        "its own runs, over the cores",
    ))
}
