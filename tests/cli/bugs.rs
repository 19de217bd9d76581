//! The bugs that `mazescope test` finds and names in real programs, and `generate --fools`.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use crate::support::{BINARY, PYTHON, run, run_with};

const OPEN: &str = ".......\n.S.#...\n...#.G.\n.......\n";
const CORNERS: &str = "S..#.\n.#...\n...#G\n";
const SQUARE: &str = "S.#..\n#.#..\n....#\n.##..\n..##G\n";
const CLOSED: &str = "#######\n#S.#..#\n#..#.G#\n#.....#\n#######\n";
const MUD: &str = ".......\n.S.#.5.\n.9.#.G.\n....2..\n";
const MATRIX: &str = "3 5\n1 1 0 1 1\n0 1 1 1 0\n1 1 0 1 1\n";
const CONFIG: &str = r#"{"maze": [[1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 0]], "start": {"x": 1, "y": 0}, "end": {"y": 2, "x": 1}}"#;
const EDGES: &str = "5 6\nS A 2\nS B 5\nA C 1\nB C 9\nB G 7\nC G 3\n";
const WITH_H: &str = r#"{"graph": [["S", "A", 2], ["S", "B", 5], ["A", "G", 3], ["B", "G", 4]], "directed": true, "h": {"S": 4, "A": 3, "B": 1, "G": 0}, "start": "S", "end": "G"}"#;

/// A sample in each form of graph that `solver.py` reads.
const GRAPHS: [(&str, &str); 6] = [
    ("edges", EDGES),
    ("json", WITH_H),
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

/// The JSON result of testing `solver.py` with these words.
fn result(sample: &str, flags: &str, solver: &str) -> Value {
    let mut words = vec!["test", "-", "--json"];
    words.extend(flags.split_whitespace());
    words.extend(["--", &PYTHON, "-S", "tests/cli/solver.py"]);
    words.extend(solver.split_whitespace());
    let ran = run_with(&words, sample);
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{solver}: {ran:?}"))
}

fn cells(maze: &Value) -> usize {
    let text = maze.as_str().unwrap();
    let loaded = mazescope::read(text.as_bytes(), &Default::default()).unwrap();
    loaded.document.maze.grid().rows().flatten().count()
}

fn nodes(graph: &Value) -> usize {
    let names = graph.as_str().unwrap().matches(char::is_uppercase);
    names.collect::<HashSet<_>>().len()
}

/// A bug's name, a sample that can show the bug, and the words that give the bug to `solver.py`.
type BugCase = (&'static str, &'static str, &'static str);

/// Asserts that each bug is named, with a counterexample that `is_small`.
fn assert_named(cases: &[BugCase], flags: &str, is_small: fn(&Value) -> bool) {
    let mut missed = Vec::new();
    for &(bug, sample, solver) in cases {
        let result = result(sample, flags, solver);
        if result["bug"] != bug || !is_small(&result["maze"]) {
            missed.push(format!("{bug}, {solver}: {result}"));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

fn is_tiny_maze(maze: &Value) -> bool {
    cells(maze) <= 25
}

fn is_tiny_graph(graph: &Value) -> bool {
    nodes(graph) <= 6
}

#[test]
fn each_bug_in_the_moves_of_a_maze_gets_its_name_and_a_tiny_maze() {
    let cases = [
        ("wraps-around", OPEN, "drawing wraps-around moves RDLU"),
        ("misses-edge", OPEN, "drawing misses-edge rows DRUL"),
        ("missing-direction", OPEN, "drawing astar moves DRU"),
        ("ignores-terrain", MUD, "drawing bfs moves LURD"),
        ("swaps-xy", CONFIG, "config bfs rows ULRD"),
    ];
    assert_named(&cases, "--count 25", is_tiny_maze);
}

#[test]
fn a_length_that_counts_the_start_gets_its_name() {
    let cases = [
        ("counts-cells", MATRIX, "matrix counts-cells cost ULRD"),
        ("counts-cells", OPEN, "drawing counts-cells both ULRD"),
    ];
    assert_named(&cases, "--count 25 --length moves", is_tiny_maze);
}

#[test]
fn each_bug_in_the_priority_gets_its_name_and_a_tiny_maze() {
    let cases = [
        (
            "stack-for-queue",
            OPEN,
            "drawing stack-for-queue drawn UDLR",
        ),
        ("largest-first", OPEN, "drawing largest-first places RDLU"),
        ("h-only", OPEN, "drawing h-only places ULRD"),
        ("overestimates", MUD, "drawing overestimates moves DLRU"),
        ("squared-h", OPEN, "drawing squared-h moves ULRD"),
    ];
    assert_named(&cases, "--count 25", is_tiny_maze);
}

#[test]
fn each_bug_that_a_maze_seldom_shows_gets_its_name() {
    let cases = [
        ("stale-g", MUD, "drawing stale-g:nodes pair ULRD"),
        ("stale-heap", MUD, "drawing stale-heap:tables places ULRD"),
        ("parent-h", MUD, "drawing parent-h:nodes places ULRD"),
    ];
    assert_named(&cases, "", is_tiny_maze);
}

#[test]
#[ignore = "exhaustive, so .ci/release runs it"]
fn each_bug_gets_its_name_however_it_is_written() {
    let mazes = [
        ("misses-edge", CORNERS, "drawing misses-edge cost DRUL"),
        ("missing-direction", MATRIX, "matrix bfs cost RD"),
        ("overestimates", OPEN, "drawing overestimates moves DLRU"),
        ("overestimates", OPEN, "drawing tenfold places RDUL"),
        ("squared-h", OPEN, "drawing squared-once moves ULRD"),
        ("squared-h", OPEN, "drawing squared-h:nodes places DRUL"),
        (
            "largest-first",
            MUD,
            "drawing largest-first:tables moves ULRD",
        ),
        ("stale-g", OPEN, "drawing any-parent:nodes places ULRD"),
        ("stale-heap", MUD, "drawing stale-heap:nodes places DRUL"),
    ];
    assert_named(&mazes, "", is_tiny_maze);
    let graphs = [
        ("largest-first", EDGES, "edges largest-first:nodes places -"),
        ("stale-g", WITH_H, "json any-parent:nodes places -"),
        ("stale-heap", EDGES, "edges stale-heap:tables cost -"),
        ("parent-h", WITH_H, "json parent-h places -"),
    ];
    assert_named(&graphs, "", is_tiny_graph);
}

#[test]
fn each_bug_of_a_graph_gets_its_name_and_a_tiny_graph() {
    let cases = [
        (
            "largest-first",
            WITH_H,
            "json largest-first:tables places -",
        ),
        ("stale-g", EDGES, "edges stale-g:nodes pair -"),
        ("stale-heap", WITH_H, "json stale-heap:tables places -"),
        ("stale-heap", EDGES, "edges stale-heap:nodes places -"),
        ("parent-h", WITH_H, "json parent-h:tables places -"),
    ];
    assert_named(&cases, "--count 40", is_tiny_graph);
}

#[test]
fn a_graph_is_shrunk_in_every_form() {
    let bugs = ["stops-when-added", "never-improves"].into_iter().cycle();
    for ((form, sample), bug) in GRAPHS.into_iter().zip(bugs) {
        let failed = result(sample, "--count 20", &format!("{form} {bug} places -"));
        assert!(
            failed["bug"] == bug && is_tiny_graph(&failed["maze"]),
            "{form}: {failed}"
        );
        let passed = result(sample, "--count 8", &format!("{form} astar places -"));
        assert_eq!(passed["passed"], true, "{form}: {passed}");
    }
}

#[test]
fn the_same_programs_pass_without_their_bugs() {
    for (sample, solver) in [
        (MUD, "drawing astar:tables pair ULRD"),
        (MUD, "drawing astar:nodes pair ULRD"),
        (WITH_H, "json astar:tables pair -"),
        (WITH_H, "json astar:nodes pair -"),
    ] {
        let result = result(sample, "--count 30", solver);
        assert_eq!(result["passed"], true, "{solver}: {result}");
    }
}

#[test]
fn a_missing_direction_fails_at_once_even_with_a_fixed_size_and_corners() {
    for moves in ["DRL", "DRU"] {
        let solver = format!("drawing bfs places {moves}");
        let result = result(SQUARE, "--same-size --count 4", &solver);
        assert_eq!(result["bug"], "missing-direction", "{result}");
    }
}

#[test]
fn an_unknown_bug_gets_a_maze_that_keeps_the_promises_and_no_name() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("small.txt");
    let flags = format!("--count 60 -o {}", saved.display());
    let result = result(CLOSED, &flags, "drawing one-way-rows moves ULRD");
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
    // This has two mistakes.
    let result = result(MUD, "--count 40", "drawing squared-h moves URD");
    assert!(
        result["passed"] == false && result["bug"].is_null(),
        "{result}"
    );
    // With the end in the last row, this is all that misses-edge would say.
    for sample in [CORNERS, MATRIX] {
        let ran = run_with(&["test", "-", "--count", "20", "--", "echo", "-1"], sample);
        assert!(ran.code == 2 && !ran.err.contains("looks like"), "{ran:?}");
    }
}

#[test]
fn a_beam_that_loses_the_way_is_no_bug() {
    let script = format!("{BINARY} solve - -a beam --beam-width 1 2>/dev/null || echo 'No path'");
    for (flags, code) in [("-a beam --beam-width 1", 0), ("-a hill-climbing", 1)] {
        let mut words = vec!["test", "-", "--count", "12"];
        words.extend(flags.split(' '));
        words.extend(["--", "sh", "-c", &script]);
        let ran = run_with(&words, "S...\n.#..\n...G\n");
        assert_eq!(ran.code, code, "{flags}: {ran:?}");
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
