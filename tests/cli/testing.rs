//! `mazescope test` on small programs: what passes, what fails, and what cannot be tested.

mod programs;

use std::fs;

use serde_json::Value;

use crate::bots::{WITH_CHILD, assert_gone};
use crate::pty::Pty;
use crate::support::{BINARY, PYTHON, Ran, run, run_with};

const OPEN: &str = ".......\n.S.#...\n...#.G.\n.......\n";
const CLOSED: &str = "#######\n#S.#..#\n#..#.G#\n#.....#\n#######\n";
const MUD: &str = ".......\n.S.#.5.\n.9.#.G.\n....2..\n";
const MATRIX: &str = "3 5\n1 1 0 1 1\n0 1 1 1 0\n1 1 0 1 1\n";
const CONFIG: &str = r#"{"maze": [[1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 0]], "start": {"x": 1, "y": 0}, "end": {"y": 2, "x": 1}}"#;
/// Its points are rows and columns, under keys that mazescope does not read.
const ASIDE: &str =
    r#"{"grid": [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]], "from": [0, 1], "to": [2, 2]}"#;
const EDGES: &str = "5 6\nS A 2\nS B 5\nA C 1\nB C 9\nB G 7\nC G 3\n";
/// Tests `solver.py` with these words, on a sample that comes on standard input.
fn tested(sample: &str, flags: &str, solver: &str) -> Ran {
    let count = if flags.contains("--count") {
        ""
    } else {
        "--count 30"
    };
    let words = format!("test - {count} {flags} --");
    let program = [&PYTHON, "-S", "tests/cli/solver.py"]
        .into_iter()
        .chain(solver.split_whitespace());
    run_with(
        &words.split_whitespace().chain(program).collect::<Vec<_>>(),
        sample,
    )
}

fn result(sample: &str, flags: &str, solver: &str) -> Value {
    let ran = tested(sample, &format!("--json {flags}"), solver);
    let result: Value =
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{solver}: {ran:?}"));
    assert_eq!(ran.code, i32::from(result["passed"] != true));
    result
}

fn shell(flags: &str, script: &str) -> Ran {
    let words: Vec<_> = ["test", "-"]
        .into_iter()
        .chain(flags.split_whitespace())
        .chain(["--", "sh", "-c", script])
        .collect();
    run_with(&words, OPEN)
}

#[test]
fn right_programs_pass_however_they_put_it() {
    for (sample, flags, solver) in [
        (OPEN, "", "drawing bfs moves RDLU"),
        (OPEN, "--no-way-out", "drawing bfs drawn DULR {}"),
        (OPEN, "", "drawing astar order LRUD"),
        (OPEN, "-a dfs", "drawing stack-for-queue drawn LRUD"),
        (
            OPEN,
            "-a iddfs --depth-limit 200",
            "drawing stack-for-queue drawn LRUD",
        ),
        (CLOSED, "", "drawing wraps-around rows ULRD"),
        (MUD, "", "drawing astar backwards ULRD"),
        (MUD, "-a bfs", "drawing bfs places ULRD"),
        (MATRIX, "--no-way-out", "matrix bfs cost DRUL"),
        (CONFIG, "", "config bfs order RULD"),
        (OPEN, "", "drawing euclid order LRUD"),
        (OPEN, "", "drawing bfs counted LRUD"),
        (
            "4 4\n1 2 2\n2 3 5\n1 4 1\n4 3 3\n",
            "--format edges --start 1 --end 3",
            "edges astar counted -",
        ),
        (OPEN, "", "drawing bfs effort LRUD"),
        (MUD, "", "drawing astar pair LRUD"),
        (MUD, "", "drawing astar prose LRUD"),
        (ASIDE, "--start 1,0 --end 2,2", "aside bfs cost ULRD"),
        (ASIDE, "", "aside bfs cost ULRD"),
    ] {
        let result = result(sample, &format!("--count 15 {flags}"), solver);
        assert!(
            result["passed"] == true && result["tried"] == 16,
            "{solver}: {result}"
        );
    }
}

#[test]
fn a_pass_says_what_the_sample_hides() {
    let out = tested(CLOSED, "--count 1", "drawing bfs moves ULRD").out;
    assert!(
        out.contains("border is closed, which would hide wraps-around and misses-edge"),
        "{out}"
    );
    assert!(
        out.contains("no terrain, which would hide ignores-terrain"),
        "{out}"
    );
}

#[test]
fn a_pass_says_how_the_output_was_read_and_what_never_varied() {
    let out = tested(OPEN, "--count 3", "drawing bfs backwards ULRD").out;
    let expected = "Checked: the path after 'path', as row,col from 1, backwards; \
        the number after 'length', as the cost; 4 moves";
    assert!(
        out.contains(expected) && !out.contains("Never varied"),
        "{out}"
    );
    let out = tested(MATRIX, "--count 3 --same-size", "matrix bfs cost ULRD").out;
    assert!(
        out.contains("Never varied: the size (5x3), the start and the end."),
        "{out}"
    );
}

#[test]
fn each_graph_comes_with_its_own_h() {
    let folder = tempfile::tempdir().unwrap();
    let h = folder.path().join("h.txt");
    fs::write(&h, "S 5\nA 4\nB 2\nC 3\nG 0\n").unwrap();
    let flags = format!("--h-file {}", h.display());
    assert_eq!(
        result(EDGES, &flags, "edges h-only places - {} {h}")["bug"],
        "h-only"
    );
    assert!(
        tested(EDGES, &flags, "edges astar places - {}")
            .err
            .contains("write {h}")
    );
}

#[test]
fn a_crash_a_hang_and_a_flood_are_shrunk() {
    let solve = format!("echo \"$maze\" | {BINARY} solve -");
    for (fault, words) in [
        ("echo oops >&2; exit 3", "oops"),
        ("sleep 60", "still running after 1 s"),
        ("yes", "flooded"),
    ] {
        let ran = shell(
            "--timeout 1 --jobs 1",
            &format!("maze=$(cat); case $maze in *'##'*) {fault};; esac; {solve}"),
        );
        let maze = ran.out.split("\n\n").nth(1).unwrap_or_default();
        assert!(
            ran.code == 1 && ran.out.contains(words) && maze.matches('#').count() == 2,
            "{ran:?}"
        );
    }
}

#[test]
fn what_cannot_be_tested_is_refused_and_not_blamed() {
    let ran = shell("", "echo Hello there");
    assert!(
        ran.code == 2 && ran.err.contains("    Hello there") && ran.err.contains("or the cost"),
        "{ran:?}"
    );
    let ran = run_with(
        &["test", "-", "--", "cat"],
        "+--+--+\n   |  |\n+  +  +\n|      \n+--+--+\n",
    );
    assert!(ran.code == 2 && ran.err.contains("cannot write"), "{ran:?}");

    assert!(
        run(&["test", "small-matrix", "--", "no-such-program"])
            .err
            .contains("cannot start the program")
    );
    assert!(
        shell("", "echo 1U4R2D")
            .err
            .contains("Does it read what it is given?")
    );
}

#[test]
fn a_signal_to_end_leaves_no_process_and_no_file() {
    for (signal, name) in [("INT", "Interrupt"), ("TERM", "Terminated")] {
        let (folder, notes) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let pids = notes.path().join("pids");
        // It outlives the terminal's hang-up, so only the tester can end it.
        let script = format!(
            "trap '' HUP; {{ {WITH_CHILD}; }} 2> {0}.new; mv {0}.new {0}; wait",
            pids.display()
        );
        let words = [
            BINARY,
            "test",
            "small-matrix",
            "--timeout",
            "60",
            "--",
            "sh",
            "-c",
            &script,
            "{}",
        ];
        // A new terminal does not inherit the ignored SIGINT of a script's background job.
        let mut pty = Pty::command(&words, &[("TMPDIR", folder.path().to_str().unwrap())]);
        let files = || fs::read_dir(folder.path()).unwrap().count();
        pty.wait_until("the program to start", |_| pids.exists());
        assert_eq!(files(), 1);
        let status = pty.signal(signal).exits();
        assert!(status.signal().unwrap().contains(name), "{status}");
        assert_gone(&fs::read_to_string(&pids).unwrap());
        assert_eq!(files(), 0);
    }
}
