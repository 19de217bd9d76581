//! Sliding tiles, puzzles by rules and `--visit all`, through the commands.

use serde_json::{Value, json};

use crate::support::{Ran, corpus, run, run_with};

const RUSSELL_AND_NORVIG: &str =
    "{tiles: [[7, 2, 4], [5, 0, 6], [8, 3, 1]], goal: [[0, 1, 2], [3, 4, 5], [6, 7, 8]]}";
const HARDEST: &str = "{tiles: ['8 6 7', '2 5 4', '3 _ 1']}";
const KORF: &str = "{tiles: [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15], \
                    goal: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}";
const TRAM: &str = "{state: {n: 1}, goal: 'n == 100', actions: [\
                    {name: 'walk', when: 'n < 100', set: {n: 'n + 1'}}, \
                    {name: 'tram', when: '2 * n <= 100', set: {n: '2 * n'}, cost: 2}]}";
const ENDLESS: &str = "{state: {a: 0, b: 0}, goal: 'a < 0', actions: [\
                       {name: 'a', set: {a: 'a + 1'}}, {name: 'b', set: {b: 'b + 1'}}]}";
const TWO_ENDS: &str = "{maze: ['1111111'], start: {x: 2, y: 0}, \
                        end: [{x: 0, y: 0, label: 'X'}, {x: 6, y: 0, label: 'Y'}]}";

/// Runs `command`, whose words are parted by spaces, with `config` on standard input.
fn on(config: &str, command: &str) -> Ran {
    run_with(&command.split(' ').collect::<Vec<_>>(), config)
}

fn details(config: &str, arguments: &str) -> Value {
    let ran = on(config, &format!("solve --details {arguments}"));
    assert_eq!(ran.code, 0, "{ran:?}");
    serde_json::from_str::<Value>(&ran.out).unwrap()[0].take()
}

fn first_step(config: &str, arguments: &str) -> Value {
    let ran = on(
        config,
        &format!("trace --as jsonl --max-steps 1 {arguments}"),
    );
    serde_json::from_str(&ran.out).unwrap()
}

#[track_caller]
fn assert_refused(config: &str, command: &str, words: &str) {
    let ran = on(config, command);
    assert!(
        ran.code == 2 && ran.err.contains(words),
        "{command}: {ran:?}"
    );
}

fn counter(action: &str) -> String {
    format!("{{state: {{n: 3}}, goal: 'n == -1', actions: [{{name: 'go', {action}}}]}}")
}

#[test]
fn the_published_boards_need_their_published_moves() {
    let found = details(RUSSELL_AND_NORVIG, "-");
    assert_eq!(found["moves"], 26);
    assert_eq!(found["algorithm"], "astar");
    assert_eq!(found["start"], json!({"label": "724/5_6/831"}));
    assert_eq!(found["end"], json!({"label": "_12/345/678"}));
    assert_eq!(first_step(RUSSELL_AND_NORVIG, "-")["h"], 18);
    assert_eq!(
        first_step(RUSSELL_AND_NORVIG, "- --heuristic misplaced")["h"],
        8
    );
    for search in ["bfs", "astar", "idastar"] {
        assert_eq!(details(HARDEST, &format!("- -a {search}"))["moves"], 31);
    }
    assert_eq!(details(KORF, "- -a idastar")["moves"], 45);
}

#[test]
fn no_board_of_the_181440_needs_more_than_31_moves() {
    let audit: Value =
        serde_json::from_str(&on("{tiles: '123/456/7_8'}", "heuristic - --json").out).unwrap();
    assert_eq!(audit["places"], 181_440);
    assert_eq!(audit["consistent"], true);
    assert_refused(
        "",
        "generate --kind tiles --moves 32",
        "no 3x3 board needs more than 31 moves",
    );
}

#[test]
fn the_bundled_puzzles_have_their_known_answers() {
    assert_eq!(details("", "jugs")["moves"], 6);
    assert_eq!(details("", "jugs")["algorithm"], "bfs");
    assert_eq!(details("", "river-crossing")["moves"], 11);
    assert_eq!(details("", "river-crossing -a astar")["moves"], 11);
    assert_eq!(
        details("", "eight-puzzle")["cost"],
        details("", "eight-puzzle -a bfs")["cost"]
    );
    assert_eq!(
        details("", "four-corners")["cost"],
        details("", "four-corners -a bfs")["cost"]
    );
    let tram = details(TRAM, "-");
    assert_eq!(tram["cost"], 13);
    assert_eq!(tram["algorithm"], "dijkstra");
    assert_eq!(tram["end"], json!({"label": "(100)"}));
}

#[test]
fn a_path_names_the_moves_of_the_blank_or_the_actions() {
    assert_eq!(
        on("{tiles: ['123', '_56', '478']}", "solve -").out,
        "[\"1D2R\"]\n"
    );
    assert_eq!(
        run(&["solve", "jugs"]).out,
        "[[\"fill a\", \"pour a into b\", \"empty b\", \"pour a into b\", \"fill a\", \"pour a into b\"]]\n"
    );
    assert_eq!(on(TWO_ENDS, "solve - --visit all").out, "[\"2L6R\"]\n");
    assert_eq!(on(TWO_ENDS, "solve -").out, "[\"2L\"]\n");
}

#[test]
fn a_hopeless_puzzle_is_answered_with_no_search() {
    let swapped = "{tiles: ['1 2 3 4', '5 6 7 8', '9 10 11 12', '13 15 14 _']}";
    let ran = on(swapped, "solve -");
    assert_eq!((ran.code, &*ran.out), (1, "[null]\n"));
    assert!(ran.err.contains("wrong parity"), "{ran:?}");
    let ran = on(
        &TWO_ENDS.replace("1111111", "1111101"),
        "solve - --visit all",
    );
    assert!(
        ran.code == 1 && ran.err.contains("the end Y at 6,0 cannot be reached"),
        "{ran:?}"
    );
}

#[test]
fn a_trace_has_states_and_actions() {
    let step = first_step("", "jugs");
    assert_eq!(step["state"], "(0,0)");
    assert_eq!(step["action"], Value::Null);
    assert_eq!(
        step["added"][1],
        json!({"state": "(0,3)", "action": "fill b", "g": 1})
    );
    let step = first_step(TWO_ENDS, "- --visit all");
    assert_eq!(
        step["added"][0],
        json!({"state": "1,0{X,Y}", "x": 1, "y": 0, "action": "left", "g": 1})
    );
    let csv = run(&["trace", "jugs", "--as", "csv"]).out;
    assert!(
        csv.starts_with("label,step,state,g,h,f,parent,action,side,"),
        "{csv}"
    );
    let explained = run(&["trace", "jugs", "--explain"]).out;
    assert!(
        explained.contains("added (4,0) (fill a) and (0,3) (fill b)"),
        "{explained}"
    );
    assert!(explained.contains("It is a goal"), "{explained}");
}

#[test]
fn a_board_with_a_mistake_is_refused_at_its_place() {
    for (config, words) in [
        (
            "{tiles: [[1, 2, 3], [4, 4, 5], [7, 8, 0]]}",
            "1:25: tile 4 is there twice, and tile 6 is missing",
        ),
        (
            "{tiles: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]}",
            "the blank (0) is missing",
        ),
        (
            "{tiles: [[1, 2, 3], [4, 5], [7, 8, 0]]}",
            "this row has 2 tiles, but the first has 3",
        ),
        (
            "{tiles: [[1, 2, 3], [4, 'x', 6], [7, 8, 0]]}",
            "'x' is not a tile",
        ),
        (
            "{tiles: [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 0]]}",
            "the board is 6x2",
        ),
        (
            "{tiles: ['12', '3_'], goal: ['123', '45_']}",
            "the goal is 3x2, but the board is 2x2",
        ),
    ] {
        assert_refused(config, "solve -", words);
    }
}

#[test]
fn another_programs_tiles_or_actions_are_still_a_maze() {
    let map = r#"{"tiles": [[0, 0, 0], [1, 1, 0], [0, 0, 0]], "start": [0, 0], "goal": [2, 2]}"#;
    assert_eq!(on(map, "solve - --walls 1").out, "[\"2R2D\"]\n");
    let game = map.replace(
        "\"tiles\"",
        r#""state": {"lives": 3}, "actions": ["up"], "grid""#,
    );
    assert_eq!(on(&game, "solve - --walls 1").out, "[\"2R2D\"]\n");
}

#[test]
fn rules_with_a_mistake_are_refused_on_loading() {
    for (action, words) in [
        (
            "set: {n: 'm + 1'}",
            "the 'm' at column 1 of 'm + 1' is not known; use n, abs",
        ),
        ("set: {m: 1}", "'m' is not a variable of the state; use n"),
        (
            "set: {n: 1}, wehn: 'n'",
            "'wehn' is not a key of an action; did you mean when?",
        ),
        ("when: 'n = 1', set: {n: 1}", "compare with =="),
        ("when: 'n > 1'", "this action has no 'set'"),
    ] {
        assert_refused(&counter(action), "solve -", words);
    }
    assert_refused(
        &TRAM.replace("actions", "action"),
        "solve -",
        "no 'actions'; rename 'action'",
    );
    assert_refused(
        &TRAM.replace("{n: 1}", "{n: 1.5}"),
        "solve -",
        "must begin as a whole number",
    );
    let variables: Vec<String> = (0..17).map(|index| format!("v{index}: 0")).collect();
    let too_many = TRAM.replace("n: 1", &variables.join(", "));
    assert_refused(&too_many, "solve -", "17 variables; the limit is 16");
}

#[test]
fn a_mistake_in_a_state_names_the_action_and_the_state() {
    for (action, words) in [
        (
            "set: {n: 'n / 2'}",
            "(3): 'n / 2' sets n to the fraction 1.5",
        ),
        ("set: {n: 'n * n'}", "(1853020188851841): 'n * n' overflows"),
        (
            "set: {n: 'n - 1'}, cost: '6 / n'",
            "(0): '6 / n' divides by zero",
        ),
        (
            "set: {n: 'n - 1'}, cost: 'n - 2'",
            "(1): its cost 'n - 2' is -1, which is negative",
        ),
    ] {
        let words = format!("the action 'go' fails in the state {words}");
        for command in [
            "solve -",
            "solve - -a dfs",
            "solve - -a iddfs",
            "trace -",
            "compare -",
            "heuristic -",
        ] {
            assert_refused(&counter(action), command, &words);
        }
    }
}

#[test]
fn an_endless_space_gives_up() {
    for search in ["bfs", "dfs", "dijkstra", "idastar"] {
        let command = format!("solve - -a {search} --max-steps 500");
        assert_refused(ENDLESS, &command, "gave up after 500 steps");
    }
    assert_refused(KORF, "heuristic -", "the whole space, which is too large");
}

#[test]
fn a_flawed_h_is_not_trusted_by_default_and_is_explained() {
    let flawed = TRAM.replace(
        "goal:",
        "heuristics: {low: '(n < 100)', high: '100 - n'}, goal:",
    );
    assert_eq!(details(&flawed, "-")["cost"], 13);
    assert_eq!(on(&flawed, "heuristic -").code, 0);
    let ran = on(&flawed, "heuristic - --heuristic high");
    assert!(
        ran.code == 1 && ran.out.contains("h = 99 at (1), where only 13 is left"),
        "{ran:?}"
    );
    let ran = on(&flawed, "solve - --heuristic high");
    assert!(ran.err.contains("not admissible"), "{ran:?}");
}

#[test]
fn a_compared_path_is_not_called_optimal_or_missing_if_the_best_is_unknown() {
    let far = ENDLESS.replace("'a < 0'", "'a == 2000', h: '2000 - a'");
    let ran = on(&far, "compare - -a greedy");
    assert!(
        ran.code == 0 && ran.out.contains("2,000  unknown"),
        "{ran:?}"
    );
}

#[test]
fn at_most_64_ends_can_all_be_visited() {
    let corridor = |dots: usize| {
        let wall = "%".repeat(dots + 3);
        format!("{wall}\n%P{}%\n{wall}\n", ".".repeat(dots))
    };
    assert_eq!(on(&corridor(64), "solve - --visit all").out, "[\"64R\"]\n");
    assert_refused(
        &corridor(65),
        "solve - --visit all",
        "65 ends, and at most 64",
    );
    assert!(on(&corridor(3), "solve -").err.contains("--visit all"));
}

#[test]
fn a_puzzle_is_saved_as_version_2_and_reads_back_the_same() {
    let noted = TRAM.replace(
        "goal:",
        "notes: [{state: '(4)', text: 'Four.'}], h: 0.5, goal:",
    );
    let toured = TWO_ENDS.replace(
        "start:",
        "visit: 'all', search: 'heuristic=spanning-tree', start:",
    );
    for config in [RUSSELL_AND_NORVIG, KORF, &noted, &toured] {
        let saved = on(config, "convert -").out;
        assert!(saved.contains("\"version\": 2"), "{saved}");
        assert_eq!(on(&saved, "convert -").out, saved);
        let trace = "trace - --max-steps 40";
        assert_eq!(on(&saved, trace).out, on(config, trace).out);
    }
    assert!(
        on(&noted, "convert -")
            .out
            .contains(r#"{"state": "(4)", "text": "Four."}"#)
    );
    assert!(
        on(TWO_ENDS, "convert - --visit all")
            .out
            .contains("\"visit\": \"all\"")
    );
    assert!(
        on(&toured, "convert - --visit any")
            .out
            .contains("\"version\": 1")
    );
    assert_eq!(
        on(&toured, "solve - --visit any -a astar").out,
        "[\"2L\"]\n"
    );
}

#[test]
fn what_cannot_apply_is_refused_by_name() {
    for (command, words) in [
        ("solve eight-puzzle -a jps", "jump point search"),
        (
            "solve eight-puzzle -a bidirectional",
            "bidirectional search is for mazes",
        ),
        ("solve eight-puzzle --diagonal", "has no diagonals"),
        (
            "solve eight-puzzle --order names",
            "the order names is for graphs",
        ),
        (
            "solve eight-puzzle --heuristic octile",
            "use manhattan, misplaced or zero",
        ),
        (
            "solve eight-puzzle --start 1,1",
            "--start does not apply to a sliding-tile puzzle",
        ),
        ("solve orchard --heuristic farthest", "add --visit all"),
        (
            "test jugs -- true",
            "test cannot take a puzzle given by rules",
        ),
        ("solve jugs --order UDLR", "the order UDLR is for mazes"),
        ("solve jugs --visit all", "--visit all is for mazes"),
        ("solve exam-graph --visit all", "--visit all is for mazes"),
        (
            "solve four-corners -a bidirectional",
            "cannot visit them all",
        ),
        ("solve four-corners --junctions", "--junctions cannot take"),
        (
            "convert jugs -o jugs.dot",
            "cannot hold a puzzle given by rules",
        ),
        ("generate --moves 3", "--kind tiles"),
        ("generate --kind tiles --loops", "--loops"),
    ] {
        assert_refused("", command, words);
    }
}

#[test]
fn a_generated_board_needs_exactly_its_moves() {
    for (size, moves) in [
        ("", 0),
        ("", 17),
        ("", 31),
        (" --width 2 --height 2", 6),
        (" --width 4", 21),
        (" --width 4 --height 4", 30),
    ] {
        let command = format!("generate --kind tiles --seed 7 --moves {moves}{size}");
        assert_eq!(
            details(&on("", &command).out, "-")["moves"],
            moves,
            "{command}"
        );
    }
    let start = |arguments: &str| {
        let config = on("", &format!("generate --kind tiles {arguments}")).out;
        details(&config, "-")["start"]["label"].take()
    };
    assert_eq!(start("--seed 1"), "13_/286/475");
    assert_eq!(
        start("--seed 1 --width 4 --height 4"),
        "1,2,_,3/5,10,6,4/9,14,7,8/13,15,12,11"
    );
}

#[test]
#[ignore = "needs MAZESCOPE_CORPUS"]
fn corpus_berkeleys_layouts_take_one_step_more_than_they_are_published_to_expand() {
    for (layout, search, moves, expanded) in [
        ("tinyCorners", "bfs", 28, 252),
        ("mediumCorners", "bfs", 106, 1966),
        ("trickySearch", "dijkstra", 60, 16_688),
        ("trickySearch", "astar", 60, 4137),
    ] {
        let text = std::fs::read_to_string(corpus(&format!("berkeley/{layout}.lay"))).unwrap();
        let found = details(&text, &format!("- --course cs188 --visit all -a {search}"));
        assert_eq!(found["moves"], moves, "{layout}");
        assert_eq!(found["steps"], expanded + 1, "{layout}");
    }
}
