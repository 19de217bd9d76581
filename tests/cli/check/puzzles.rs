//! `mazescope check`, `worksheet` and `export` on sliding tiles and on puzzles by rules.

use std::fs;

use tempfile::TempDir;

use crate::support::{Ran, run, run_with};

/// Its best path is down, down, right, through the boards of [`BOARDS`].
const TILES: &str = "{tiles: ['1 _ 3', '4 2 6', '7 5 8']}";
const BOARDS: [&str; 4] = ["1_3/426/758", "123/4_6/758", "123/456/7_8", "123/456/78_"];
const FIFTEEN: &str = "{tiles: ['1 2 3 4', '5 6 _ 8', '9 10 7 12', '13 14 11 15']}";
const JUGS: &str = "{state: {a: 0, b: 0}, goal: 'b == 2', actions: [
    {name: 'fill a', set: {a: 4}}, {name: 'fill b', set: {b: 3}},
    {name: 'empty a', set: {a: 0}}, {name: 'empty b', set: {b: 0}},
    {name: 'pour a into b', set: {a: 'a - min(a, 3 - b)', b: 'b + min(a, 3 - b)'}},
    {name: 'pour b into a', set: {b: 'b - min(b, 4 - a)', a: 'a + min(b, 4 - a)'}}]}";
const RIVER: &str = "{state: {m: 2, c: 1, boat: 1}, goal: 'm + c == 0', h: '(m + c) / 2',
    legal: '0 <= m <= 2 and 0 <= c <= 1', actions: [
    {name: 'M', set: {m: 'm - boat', boat: '-boat'}}, {name: 'C', set: {c: 'c - boat', boat: '-boat'}},
    {name: 'MC', set: {m: 'm - boat', c: 'c - boat', boat: '-boat'}}]}";
/// From 1, the tram and walking both lead to 2.
const TRAM: &str = "{state: {n: 1}, goal: 'n == 8', actions: [
    {name: 'walk', when: 'n < 8', set: {n: 'n + 1'}},
    {name: 'tram', when: 'n <= 4', set: {n: '2 * n'}, cost: 2.5}]}";

/// A puzzle's file in a folder of its own.
struct PuzzleFile(TempDir);

impl PuzzleFile {
    fn new(config: &str) -> Self {
        let file = Self(tempfile::tempdir().unwrap());
        fs::write(file.path("puzzle.js"), config).unwrap();
        file
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn run(&self, command: &str, args: &str, input: &str) -> Ran {
        let path = self.path("puzzle.js");
        let all: Vec<&str> = [command, &path]
            .into_iter()
            .chain(args.split_whitespace())
            .collect();
        run_with(&all, input)
    }

    /// Each case is an answer, and words that `check` must print about it.
    fn assert_marks(&self, options: &str, result: &str, cases: &[(&str, &str)]) {
        let mut failures = String::new();
        for (answer, words) in cases {
            let row = self
                .run("check", &format!("- --as json {options}"), answer)
                .out;
            let json: serde_json::Value = serde_json::from_str(&row).unwrap();
            if json[0]["result"] != result || !row.contains(words) {
                failures += &format!("{answer}\n{row}\n");
            }
        }
        assert!(failures.is_empty(), "expected {result}:\n{failures}");
    }

    fn assert_all(&self, options: &str, result: &str, answers: &[&str]) {
        let cases: Vec<_> = answers.iter().map(|&answer| (answer, "")).collect();
        self.assert_marks(options, result, &cases);
    }
}

#[test]
fn what_solve_and_trace_print_is_right() {
    let solved = "{state: {a: 0}, goal: 'a == 0', actions: [{name: 'go', set: {a: 1}}]}";
    for config in [
        TILES,
        FIFTEEN,
        JUGS,
        RIVER,
        TRAM,
        solved,
        "{tiles: ['2 1', '3 _']}",
    ] {
        let file = PuzzleFile::new(config);
        for search in ["", "-a dijkstra", "-a idastar"] {
            let mut printed = vec![
                file.run("solve", search, "").out,
                file.run("solve", &format!("--details {search}"), "").out,
            ];
            for style in ["table", "table --explain", "markdown", "csv", "jsonl"] {
                printed.push(file.run("trace", &format!("--as {style} {search}"), "").out);
            }
            file.assert_all(
                search,
                "right",
                &printed.iter().map(String::as_str).collect::<Vec<_>>(),
            );
        }
    }
}

#[test]
fn a_board_is_read_however_it_is_written() {
    let forms: [fn(&str) -> String; 10] = [
        str::to_owned,
        |board| board.replace('/', "").replace('_', "0"),
        |board| board.replace('/', " ").replace('_', "x"),
        |board| board.replace('_', "0"),
        |board| spaced(board, " ").join(" "),
        |board| format!("({})", spaced(board, ", ").join(", ")),
        |board| format!("[[{}]]", spaced(board, ", ").join("], [")),
        |board| format!("{}\n", spaced(board, " ").join("\n")),
        |board| format!("{}\n", board.replace('/', "\n").replace('_', " ")),
        |board| {
            format!(
                "+---+---+---+\n| {} |\n+---+---+---+",
                spaced(board, " | ").join(" |\n| ").replace('0', " ")
            )
        },
    ];
    fn spaced(board: &str, gap: &str) -> Vec<String> {
        let row = |row: &str| {
            row.replace('_', "0")
                .chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(gap)
        };
        board.split('/').map(row).collect()
    }
    let file = PuzzleFile::new(TILES);
    for form in forms {
        let boards = BOARDS.map(form).join("\n");
        file.assert_all("--ask order", "right", &[&boards]);
        file.assert_all("-a bfs --ask path", "right", &[&format!("Path:\n{boards}")]);
        let skipping = [0, 2, 3].map(|index| form(BOARDS[index])).join("\n");
        file.assert_marks(
            "--ask order",
            "wrong",
            &[(&skipping, "Step 2 should be 123/4_6/758")],
        );
    }
    file.assert_all("", "right", &[
        "1 _ 3    1 2 3    1 2 3    1 2 3\n4 2 6 -> 4 _ 6 -> 4 5 6 -> 4 5 6\n7 5 8    7 5 8    7 _ 8    7 8 _",
        "Start:\n1 _ 3\n4 2 6\n7 5 8\nGoal:\n1 2 3\n4 5 6\n7 8 _\nMoves: down, down, right",
        "1_3\n426\n758\nDown\n123\n4_6\n758\n↓\n123\n456\n7_8\nRight\n123\n456\n78_",
"Move 0:\n1_3\n426\n758\nMove 1:\n123\n4_6\n758\nMove 2:\n123\n456\n7_8\nMove 3:\n123\n456\n78_",
"Ada Lovelace, 20241815\n1 103426758\n2 123406758\n3 123456708\n4 123456780",
    ]);
    PuzzleFile::new(FIFTEEN).assert_all(
        "",
        "right",
        &[
            "1 2 3 4 5 6 0 8 9 10 7 12 13 14 11 15\n1 2 3 4 5 6 7 8 9 10 0 12 13 14 11 15\n\
         1,2,3,4/5,6,7,8/9,10,11,12/13,14,_,15\n 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14 15",
        ],
    );
}

#[test]
fn the_numbers_beside_a_board_are_marked() {
    let file = PuzzleFile::new(TILES);
    let answer = "Step 1\n1 _ 3  g = 0\n4 2 6  h = 3\n7 5 8  f = 3\n123/4_6/758 g=1 h=2 f=3\n\
                  123456708 (g=2, h=1, f=3)\n123/456/78_ g=3 h=0 f=3";
    file.assert_all("--ask order,numbers", "right", &[answer]);
    file.assert_marks(
        "",
        "wrong",
        &[(&answer.replace("h = 3", "h = 4"), "\"numbers\"")],
    );
}

#[test]
fn the_moves_of_the_blank_are_marked() {
    let file = PuzzleFile::new(TILES);
    file.assert_all(
        "",
        "right",
        &[
            "2D1R",
            "DDR",
            "down down right",
            "['Down', 'Down', 'Right']",
            "↓ ↓ →",
            "1. down 2. down 3. right",
            "Student id 12345678\nStep 1: down\nStep 2: down\nMove 3: right",
            "Move the blank down\nMove the blank down\nMove the blank right\nCost: 3",
            "Path: DDR\ndown down right",
        ],
    );
    file.assert_marks(
        "",
        "wrong",
        &[
            ("DD", "It stops at 123/456/7_8 after 2 moves"),
            (
                "DDRR",
                "Move 4 goes right from 123/456/78_ and takes the blank off the board",
            ),
            ("LRDDR", "it has 5 moves, 2 more than the shortest, 3"),
            ("DDR, cost 4", "Its cost is 3, not 4"),
            ("no solution", "There is a way out, in 3 moves"),
        ],
    );
}

#[test]
fn what_may_be_misread_on_tiles_goes_to_review() {
    PuzzleFile::new(TILES).assert_marks(
        "",
        "review",
        &[
            ("up up left", "the way that the tile goes"),
            ("2U1L", "the way that the tile goes"),
            ("2 up, 5 up, 8 left", "may name tiles"),
            ("Move tile 2 up\nMove tile 5 up\nMove tile 8 left", ""),
            ("Tiles moved: 2, 5, 8", ""),
            ("2 5 8", ""),
            ("down, dwon, right", ""),
            (
                "1_3/426/758\n123/4_6/75\n123/456/7_8\n123/456/78_",
                "each tile once",
            ),
            (
                "103/426/758\n123/406/755\n123/456/708\n123/456/780",
                "each tile once",
            ),
            (
                "1 _ 3\n4 2 6\n7 5 8\n\n1 2 3\n4 6\n7 5 8 8",
                "each tile once",
            ),
        ],
    );
}

#[test]
fn states_and_actions_are_read_however_they_are_written() {
    let jugs = PuzzleFile::new(JUGS);
    jugs.assert_all("", "right", &[
        "fill b, pour b into a, fill b, pour b into a",
        "Fill B -> Pour B into A -> Fill B -> Pour B into A (4 moves)",
        "1. fill_b\n2. pour_b_into_a\n3. fill(b)\n4. pourBIntoA\nCost: 4",
        "(0,0) (0,3) (3,0) (3,3) (4,2)",
        "[[0, 0], [0, 3], [3, 0], [3, 3], [4, 2]]",
        "a=0 b=0\na=0 b=3\nb=0, a=3\na: 3, b: 3\nA=4 B=2",
        "0 0\n0 3\n3 0\n3 3\n4 2",
        "(0,3), (3,0), (3,3), (4,2)", "a b\n0 0\n0 3\n3 0\n3 3\n4 2", "(0,0) -> (0,3)\n(0,3) -> (3,0)\n(3,0) -> (3,3)\n(3,3) -> (4,2)",
        "(0,0) -fill b-> (0,3) -pour b into a-> (3,0) -fill b-> (3,3) -pour b into a-> (4,2)",
        "(0,0)\nfill b -> (0,3)\npour b into a -> (3,0)\nfill b -> (3,3)\npour b into a -> (4,2)",
        "Step | Action | State\n1 | fill b | (0,3)\n2 | pour b into a | (3,0)\n3 | fill b | (3,3)\n4 | pour b into a | (4,2)",
        r#"{"path": [{"a": 0, "b": 0}, {"a": 0, "b": 3}, {"a": 3, "b": 0}, {"a": 3, "b": 3}, {"a": 4, "b": 2}]}"#,
        "step,a,b\n1,0,0\n2,4,0\n3,0,3\n4,4,3\n5,1,3\n6,3,0\n7,1,0\n8,3,3\n9,0,1\n10,4,2",
    ]);
    jugs.assert_marks(
        "",
        "wrong",
        &[
            (
                "fill b, fill b",
                "Move 2 is 'fill b', which is no move in (0,3)",
            ),
            ("Ada Lovelace\nfill b, pour b into a", "It stops at (3,0)"),
            ("Order: (0,0) (0,3) (4,0)", "Step 2 should be (4,0)"),
        ],
    );
    jugs.assert_all(
        "",
        "review",
        &[
            "fill b, pour b to a, fill b, pour b to a",
            "fil b\npour b into a\nfill b\npour b into a",
            "fill b\npour b into a\ntop up the small jug\npour b into a",
            "(0,0) (0,3) (3,0,1) (3,3) (4,2)",
            "(0,0) (0,3) (3,0) (3,3) (4,x)",
            "(0,0) (3,0) (0,3) (3,3) (2,4)",
            "a=0 b=0\nb=3\na=3 b=0\na=3 b=3\na=4 b=2",
        ],
    );
    PuzzleFile::new(RIVER).assert_all(
        "",
        "right",
        &["MC, C, MC", "(2,1,1) -> (1,0,-1) -> (1,1,1) -> (0,0,-1)"],
    );
}

#[test]
fn a_state_of_one_variable_is_told_from_a_cost() {
    let tram = PuzzleFile::new(TRAM);
    tram.assert_all(
        "--ask path,cost",
        "right",
        &[
            "(1) (2) (3) (4) (8), cost 5.5",
            "Path: 1, 2, 3, 4, 8\nCost: 5.5",
            "1\n2\n3\n4\n8\nCost: 5.5",
            "n=1 n=2 n=3 n=4 n=8\nCost: 5.5",
            "walk x3, tram\nCost: 5.5",
            "Path: 1->2->3->4->8 (5.5)",
        ],
    );
    tram.assert_marks(
        "",
        "wrong",
        &[
            ("Path: 1->2->3->4->8 (13)", "Its cost is 5.5, not 13"),
            (
                "tram, walk, walk, tram",
                "it costs 7, 1.5 more than the cheapest",
            ),
        ],
    );
}

#[test]
fn a_table_that_lacks_a_coordinate_goes_to_review() {
    let maze = PuzzleFile::new("S..\n..G");
    maze.assert_marks(
        "",
        "review",
        &[
            ("step,x\n1,0\n2,1\n3,0", "no column for y"),
            ("step\trow\tg\n1\t0\t0\n2\t0\t1", "no column for x"),
        ],
    );
}

#[test]
fn a_tour_is_refused_by_name() {
    let tour = PuzzleFile::new("G.S.G");
    let sheets = format!("-o {} --visit all", tour.path("sheets"));
    for (command, args) in [("check", "- --visit all"), ("worksheet", &sheets)] {
        let error = tour.run(command, args, "2L4R").err;
        assert!(
            error.contains(&format!("{command} cannot take a maze with every end")),
            "{error}"
        );
    }
}

#[test]
fn a_roster_gets_a_puzzle_whose_key_is_right() {
    for (config, shown) in [
        (TILES, "Manhattan distance"),
        (JUGS, "a ← a - min(a, 3 - b)"),
        (RIVER, "0 &lt;= m"),
        (TRAM, "costs <code>2.5"),
    ] {
        let file = PuzzleFile::new(config);
        fs::write(file.path("names.txt"), "Ada Lovelace\nBo Li\n").unwrap();
        let sheets = file.path("sheets");
        let args = format!(
            "-o {sheets} --roster {} --ask order,numbers,path,cost",
            file.path("names.txt")
        );
        file.run("worksheet", &args, "");
        let page = fs::read_to_string(format!("{sheets}/exercise-02-bo-li.html")).unwrap();
        assert!(
            page.contains(shown) && page.contains("puzzle-02.json"),
            "{page}"
        );
        fs::create_dir(file.path("in")).unwrap();
        fs::copy(format!("{sheets}/key-02.txt"), file.path("in/Bo Li.txt")).unwrap();
        let rows = run(&["check", &sheets, &file.path("in")]).out;
        assert!(rows.contains("2 students: 1 right, 1 missing"), "{rows}");
    }
}

#[test]
fn no_path_is_judged_against_a_best_that_is_unknown() {
    // The search for the best path gives up at -5, where Greedy never goes.
    let file = PuzzleFile::new(
        "{state: {n: 0}, goal: 'n == 40', h: '3 * abs(40 - n)', actions: [
        {name: 'inc', set: {n: 'n + 1'}}, {name: 'dec', set: {n: 'n - 1'}, cost: '1 / (n + 5)'}]}",
    );
    file.assert_marks(
        "-a greedy",
        "right",
        &[("inc x40, cost 40", "the path that Greedy finds")],
    );
    file.assert_marks("-a greedy", "unreadable", &[("dec, inc x41", "not known")]);
    file.assert_marks(
        "-a greedy --ask path",
        "wrong",
        &[("dec, inc x41", "not the path that Greedy finds")],
    );
    let picture = file.path("greedy.svg");
    file.run("export", &format!("-a greedy -o {picture}"), "");
    let svg = fs::read_to_string(picture).unwrap();
    assert!(svg.contains("the best is not known") && !svg.contains("optimal"));
}

#[test]
fn a_picture_shows_the_states_of_a_step_and_then_the_path() {
    let texts = |file: &PuzzleFile, args: &str| -> Vec<String> {
        let picture = file.path("picture.svg");
        let ran = file.run("export", &format!("-o {picture} --force {args}"), "");
        assert_eq!(ran.code, 0, "{ran:?}");
        let svg = fs::read_to_string(picture).unwrap();
        let elements = svg
            .split("</text>")
            .filter_map(|part| part.rsplit_once('>'));
        elements.map(|(_, text)| text.to_owned()).collect()
    };
    let assert_shows = |file: &PuzzleFile, args: &str, wanted: &str| {
        let shown = texts(file, args).join("|");
        assert!(shown.contains(wanted), "{args}: {shown}");
    };
    let tiles = PuzzleFile::new(TILES);
    assert_shows(&tiles, "--step 1", "1|2|3|4|6|7|5|8|down|g=1 h=2 f=3");
    assert_shows(&tiles, "", "1|2|3|4|5|6|7|8|right|g=3");
    assert_shows(&tiles, "--tree", "right|1|2|3|4|5|6|7|8|3+0=3|#4");
    assert_shows(&tiles, "--compare bfs,astar", "4 steps · 3 moves · optimal");
    let jugs = PuzzleFile::new(JUGS);
    assert_shows(&jugs, "--step 2", "a|b|1|3|pour a into b|g=2");
    assert_shows(&jugs, "--step 2 --tree", "pour a into b|(1,3)|g=2");
    let tour = PuzzleFile::new("G.S..G");
    assert_shows(&tour, "--visit all --step 1", "2 ends left");
    assert_shows(&tour, "--visit all", "7 moves · optimal");
    for (file, args) in [
        (&tiles, ""),
        (&jugs, "--tree --step 3"),
        (&tour, "--visit all"),
    ] {
        let gif = file.path("search.gif");
        file.run(
            "export",
            &format!("-o {gif} --duration 1 --size 640x480 {args}"),
            "",
        );
        assert!(fs::read(gif).unwrap().starts_with(b"GIF89a"));
    }
}

#[test]
fn each_sheet_of_tiles_has_its_own_board() {
    let folder = PuzzleFile::new("");
    let sheets = folder.path("sheets");
    let ran = run(&[
        "worksheet",
        "--kind",
        "tiles",
        "--count",
        "5",
        "--seed",
        "1",
        "-o",
        &sheets,
    ]);
    assert_eq!(ran.code, 0, "{ran:?}");
    let mut boards = std::collections::HashSet::new();
    for number in 1..=5 {
        let key = format!("{sheets}/key-0{number}.txt");
        let marks = run(&["check", &format!("{sheets}/puzzle-0{number}.json"), &key]);
        assert!(
            marks.code == 0 && marks.out.contains("10 moves"),
            "{marks:?}"
        );
        let text = fs::read_to_string(key).unwrap();
        boards.extend(
            text.lines()
                .skip_while(|&line| line != "Order:")
                .nth(1)
                .map(str::to_owned),
        );
    }
    assert_eq!(boards.len(), 5);
}
