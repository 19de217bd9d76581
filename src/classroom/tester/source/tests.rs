//! What is found in sources of many styles, and what is written in its place.

use super::{Code, Comments, setups};
use crate::files::format::ReadOptions;
use crate::model::graph::Graph;
use crate::model::maze::Maze;
use crate::search::Problem;

/// `source` with `problem` in place of its own, under the likeliest setup.
fn rewritten(source: &str, problem: impl Into<Problem>) -> String {
    let comments = if source.contains(';') {
        Comments::Slashes
    } else {
        Comments::Hash
    };
    let setups = setups(&Code::new(source, comments), &ReadOptions::default());
    let case = setups
        .first()
        .and_then(|setup| setup.writer.write(&problem.into()));
    String::from_utf8(case.expect(source).bytes).unwrap()
}

#[test]
fn a_grid_is_rewritten_with_its_points_and_its_size() {
    let rows = "[[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]";
    let new_rows = "[[0, 0, 1], [0, 0, 0]]";
    for (source, expected) in [
        (
            "m = ROWS\nstart = (0, 0)\ngoal = (2, 3)",
            "m = ROWS\nstart = (0, 1)\ngoal = (1, 2)",
        ),
        ("go(ROWS, (0, 0), (2, 3))", "go(ROWS, (0, 1), (1, 2))"),
        ("go(ROWS, 0, 0, 2, 3)", "go(ROWS, 0, 1, 1, 2)"),
        (
            "go(ROWS, goal=[2, 3], src=[0, 0])",
            "go(ROWS, goal=[1, 2], src=[0, 1])",
        ),
        (
            "m = ROWS\nsx, sy = 0, 0\nex, ey = 2, 3\nH, W = 3, 4",
            "m = ROWS\nsx, sy = 0, 1\nex, ey = 1, 2\nH, W = 2, 3",
        ),
        (
            "m = ROWS; int startRow = 0, startCol = 0; Node end = new Node(2, 3); int COLS = 4;",
            "m = ROWS; int startRow = 0, startCol = 1; Node end = new Node(1, 2); int COLS = 3;",
        ),
        (
            "m = ROWS; start = {x: 0, y: 0}; end = {x: 2, y: 3};",
            "m = ROWS; start = {x: 0, y: 1}; end = {x: 1, y: 2};",
        ),
    ] {
        let written = rewritten(&source.replace("ROWS", rows), Maze::sketch(".S#/..G"));
        assert_eq!(written, expected.replace("ROWS", new_rows));
    }
}

#[test]
fn rows_keep_their_spelling_and_lose_their_comments() {
    for (source, expected) in [
        (
            "m = ['S.#', # top\n '.#.',\n '..E']",
            "m = ['.S#',\n '..E']",
        ),
        (
            "m = '''\n  #A##\n  #  #\n  ##B#\n'''",
            "m = '''\n  #A#\n  # B\n'''",
        ),
        (
            "m.append(['O', ' ', '#'])\nm.append(['#', ' ', '#'])\nm.append(['#', ' ', 'X'])",
            "m.append([' ', 'O', '#'])\nm.append([' ', ' ', 'X'])",
        ),
    ] {
        let maze = if source.contains("'''") {
            "#S#/#.G"
        } else {
            ".S#/..G"
        };
        assert_eq!(rewritten(source, Maze::sketch(maze)), expected);
    }
}

#[test]
fn a_graph_is_rewritten_in_its_own_style() {
    let graph = Graph::directed(
        &[("S", "A", 7.0), ("S", "G", 9.0), ("A", "G", 8.0)],
        "S",
        "G",
    )
    .unwrap();
    let graph = graph
        .with_heuristic(&[("S", 6.0), ("A", 5.0), ("G", 0.0)])
        .unwrap();
    for (source, expected) in [
        (
            "g = {'S': [('B', 1), ('G', 4)], 'B': [('G', 2)]}\nh = {'S': 3, 'B': 2, 'G': 0}\ngo('S', 'G')",
            "g = {'A': [('G', 8)], 'G': [], 'S': [('A', 7), ('G', 9)]}\nh = {'A': 5, 'G': 0, 'S': 6}\ngo('S', 'G')",
        ),
        (
            "g = {S: {B: 1, G: 4}, B: {G: 2}, G: {}}; go('S', 'G');",
            "g = {A: {G: 8}, G: {}, S: {A: 7, G: 9}}; go('S', 'G');",
        ),
        (
            "g.add('S', 'B', w=1)\ng.add('S', 'G', w=4)\ng.add('B', 'G', w=2)\ngo('S', 'G')",
            "g.add('S', 'A', w=7)\ng.add('S', 'G', w=9)\ng.add('A', 'G', w=8)\ngo('S', 'G')",
        ),
        (
            "g.put('S', of(new E('B', 1), new E('G', 4)));\ng.put('B', of(new E('G', 2)));\ngo('S', 'G');",
            "g.put('A', of(new E('G', 8)));\ng.put('G', of());\ng.put('S', of(new E('A', 7), new E('G', 9)));\ngo('S', 'G');",
        ),
    ] {
        assert_eq!(rewritten(source, &graph), expected);
    }
}
