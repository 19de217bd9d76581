//! Testing a student's program.

use std::process::{Command, Stdio};

use crate::table::{Row, Table};
use crate::timing::once;

const MAZES: u32 = 200;
const SAMPLE: &str = "examples/field.txt";
const PROGRAM: [&str; 5] = ["tests/cli/solver.py", "drawing", "astar", "moves", "ULRD"];

fn succeeds(command: &mut Command) -> bool {
    command
        .stdout(Stdio::null())
        .status()
        .is_ok_and(|status| status.success())
}

pub fn rows(table: &Table) {
    table.row_if("Testing a Python program on 200 mazes", || {
        // A version manager's stand-in for Python is slow to start, which would flatter the ratio.
        let found = Command::new("python3")
            .args(["-c", "import sys; print(sys.executable, end='')"])
            .output();
        let Ok(python) = found.map(|found| String::from_utf8_lossy(&found.stdout).into_owned())
        else {
            return Err("needs `python3`");
        };
        // Starting Python outweighs the search, so the sample stands for each maze.
        let alone =
            || (0..=MAZES).all(|_| succeeds(Command::new(&python).args(PROGRAM).arg(SAMPLE)));
        let (own, true) = once(alone) else {
            return Err("needs `python3`");
        };
        let mut test = Command::new(env!("CARGO_BIN_EXE_mazescope"));
        test.args(["test", SAMPLE, "--count", &MAZES.to_string(), "--", &python])
            .args(PROGRAM)
            .arg("{}");
        let (ours, passed) = once(|| succeeds(&mut test));
        assert!(passed, "a right program failed");
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
        Ok(Row::longer(
            [ours, own / cores],
            "its own runs, over the cores",
        ))
    });
}
