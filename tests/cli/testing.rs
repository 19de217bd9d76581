//! `mazescope test` on small programs with and without bugs, and `generate --fools`.

use std::fs;

use serde_json::Value;

use crate::bots::{WITH_CHILD, assert_gone};
use crate::pty::Pty;
use crate::support::{BINARY, PYTHON, Ran, run, run_with};

const OPEN: &str = ".......\n.S.#...\n...#.G.\n.......\n";
const CORNERS: &str = "S..#.\n.#...\n...#G\n";
const CLOSED: &str = "#######\n#S.#..#\n#..#.G#\n#.....#\n#######\n";
const MUD: &str = ".......\n.S.#.5.\n.9.#.G.\n....2..\n";
const MATRIX: &str = "3 5\n1 1 0 1 1\n0 1 1 1 0\n1 1 0 1 1\n";
const CONFIG: &str = r#"{"maze": [[1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 0]], "start": {"x": 1, "y": 0}, "end": {"y": 2, "x": 1}}"#;
/// Its points are rows and columns, under keys that mazescope does not read.
const ASIDE: &str =
    r#"{"grid": [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]], "from": [0, 1], "to": [2, 2]}"#;
const EDGES: &str = "5 6\nS A 2\nS B 5\nA C 1\nB C 9\nB G 7\nC G 3\n";
const GRAPHS: [(&str, &str); 6] = [
    ("edges", EDGES),
    (
        "json",
        r#"{"graph": [["S", "A", 2], ["S", "B", 5], ["A", "G", 3], ["B", "G", 4]], "directed": true, "h": {"S": 4, "A": 3, "B": 1, "G": 0}, "start": "S", "end": "G"}"#,
    ),
    (
        "dict",
        "{\n  'S': [('A', 2), ('B', 5)],\n  'A': [('G', 3)],\n  'B': [('A', 1), ('G', 4)],\n  'G': []\n}\n",
    ),
    ("neighbours", "S: A 2, B 5\nA: G 3\nB: A 1, G 4\nG:\n"),
    (
        "dot",
        "digraph {\n  S -> A [weight=2];\n  S -> B [weight=5];\n  A -> G [weight=3];\n  B -> G [weight=4];\n}\n",
    ),
    (
        "adjacency",
        ",S,A,B,G\nS,0,2,5,0\nA,0,0,0,3\nB,0,1,0,4\nG,0,0,0,0\n",
    ),
];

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

fn cells(maze: &Value) -> usize {
    let maze = mazescope::read(maze.as_str().unwrap().as_bytes(), &Default::default())
        .unwrap()
        .document
        .maze;
    maze.grid().rows().flatten().count()
}

fn shell(flags: &str, script: &str) -> Ran {
    let words: Vec<_> = ["test", "-"]
        .into_iter()
        .chain(flags.split_whitespace())
        .chain(["--", "sh", "-c", script])
        .collect();
    run_with(&words, OPEN)
}

/// A bug's name, a sample that can show the bug, and the words that give the bug to `solver.py`.
type BugCase = (&'static str, &'static str, &'static str);

const ONE_CASE_OF_EACH_BUG: &[BugCase] = &[
    (
        "stack-for-queue",
        OPEN,
        "drawing stack-for-queue drawn UDLR",
    ),
    ("wraps-around", OPEN, "drawing wraps-around moves RDLU"),
    ("misses-edge", OPEN, "drawing misses-edge rows DRUL"),
    ("ignores-terrain", MUD, "drawing bfs moves LURD"),
    ("h-only", OPEN, "drawing h-only places ULRD"),
    ("overestimates", MUD, "drawing overestimates moves DLRU"),
    ("counts-cells", MATRIX, "matrix counts-cells cost ULRD"),
    ("swaps-xy", CONFIG, "config bfs rows ULRD"),
];

const FURTHER_CASES: &[BugCase] = &[
    ("misses-edge", CORNERS, "drawing misses-edge cost DRUL"),
    ("overestimates", OPEN, "drawing overestimates moves DLRU"),
    ("overestimates", OPEN, "drawing tenfold places RDUL"),
    ("counts-cells", OPEN, "drawing counts-cells both ULRD"),
];

fn assert_named_with_a_tiny_maze(cases: &[BugCase], flags: &str) {
    let mut missed = Vec::new();
    for &(bug, sample, solver) in cases {
        let result = result(sample, flags, solver);
        if result["bug"] != bug || cells(&result["maze"]) > 25 {
            missed.push(format!("{bug}: {result}"));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn each_bug_of_a_maze_gets_its_name_and_a_tiny_maze() {
    assert_named_with_a_tiny_maze(ONE_CASE_OF_EACH_BUG, "--count 25");
}

#[test]
#[ignore = "exhaustive, so .ci/release runs it"]
fn each_bug_of_a_maze_gets_its_name_in_every_case() {
    let cases = [ONE_CASE_OF_EACH_BUG, FURTHER_CASES].concat();
    assert_named_with_a_tiny_maze(&cases, "--count 60");
}

#[test]
fn each_bug_of_a_graph_gets_its_name_and_a_tiny_graph_in_every_form() {
    for ((form, sample), bug) in GRAPHS
        .into_iter()
        .zip(["stops-when-added", "never-improves"].into_iter().cycle())
    {
        let failed = result(sample, "--count 20", &format!("{form} {bug} places -"));
        let names: std::collections::HashSet<_> = failed["maze"]
            .as_str()
            .unwrap()
            .matches(char::is_uppercase)
            .collect();
        assert!(failed["bug"] == bug && names.len() <= 6, "{form}: {failed}");
        assert_eq!(
            result(sample, "--count 8", &format!("{form} astar places -"))["tried"],
            9,
            "{form}"
        );
    }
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
fn a_pass_says_how_cells_were_read() {
    let out =
        |flags: &str, style: &str| tested(OPEN, flags, &format!("drawing bfs {style} ULRD")).out;
    assert!(
        out("--count 1", "rows").contains("read as row,col, counted from 0. mazescope writes x,y")
    );
    assert!(
        out("--count 1 --coordinates row-col", "places")
            .contains("as x,y, counted from 0. mazescope writes row,col")
    );
}

#[test]
fn an_unknown_bug_gets_a_maze_that_keeps_the_promises_and_no_name() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("small.txt");
    let result = result(
        CLOSED,
        &format!("--count 60 -o {}", saved.display()),
        "drawing no-left moves ULRD",
    );
    let maze = fs::read_to_string(saved).unwrap();
    assert!(
        result["bug"].is_null() && result["maze"] == maze,
        "{result}"
    );
    let rows: Vec<&str> = maze.lines().collect();
    assert!(
        rows[0] == rows[rows.len() - 1] && !rows[0].contains('.') && rows[1].starts_with("#S"),
        "{maze}"
    );
}

#[test]
fn what_only_looks_like_a_known_bug_gets_no_name() {
    for (flags, solver) in [
        ("-a bfs", "drawing astar order ULRD"),
        ("", "drawing squared moves ULRD"),
        ("", "drawing squared-once moves ULRD"),
    ] {
        let result = result(OPEN, flags, solver);
        assert!(
            result["passed"] == false && result["bug"].is_null(),
            "{result}"
        );
    }
    // With the end in the last row, this is all that misses-edge would say.
    for sample in [CORNERS, MATRIX] {
        let out = run_with(&["test", "-", "--count", "20", "--", "echo", "-1"], sample).out;
        assert!(
            out.contains("never finds a way") && !out.contains("misses-edge"),
            "{out}"
        );
    }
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
        ran.code == 2 && ran.err.contains("    Hello there") && ran.err.contains("a lone number"),
        "{ran:?}"
    );
    let ran = run_with(
        &["test", "-", "--", "cat"],
        "+--+--+\n   |  |\n+  +  +\n|      \n+--+--+\n",
    );
    assert!(ran.code == 2 && ran.err.contains("cannot write"), "{ran:?}");
    let ran = tested(ASIDE, "", "aside bfs cost ULRD");
    assert!(
        ran.code == 2 && ran.err.contains("--start 1,0 --end 2,2"),
        "{ran:?}"
    );
    assert!(
        run(&["test", "small-matrix", "--", "no-such-program"])
            .err
            .contains("cannot start the program")
    );
    assert!(
        shell("", "echo 1U4R2D")
            .out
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

#[test]
fn a_fooling_maze_is_small_and_fools_that_search() {
    for (search, flags) in [
        ("greedy", "-a greedy"),
        ("astar:weight=2", "-a astar --weight 2"),
        ("dx*dx+dy*dy", "-a astar --heuristic dx*dx+dy*dy"),
    ] {
        let maze = run(&["generate", "--fools", search]).out;
        let moves = |flags: &str| {
            let out = run_with(
                &["solve", "-"]
                    .into_iter()
                    .chain(flags.split(' '))
                    .collect::<Vec<_>>(),
                &*maze,
            )
            .out;
            out.split(|c: char| !c.is_ascii_digit())
                .filter_map(|count| count.parse::<u32>().ok())
                .sum::<u32>()
        };
        assert!(
            moves(flags) > moves("-a bfs") && cells(&maze.clone().into()) <= 30,
            "{maze}"
        );
    }
    let ran = run(&["generate", "--fools", "max(dx,dy)"]);
    assert!(
        ran.code == 1 && ran.out.is_empty() && ran.err.contains("found no maze"),
        "{ran:?}"
    );
    assert!(
        run(&["generate", "--fools", "gredy"])
            .err
            .contains("did you mean greedy?")
    );
}
