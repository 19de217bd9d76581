//! Formulas on the command line, and `mazescope heuristic`.

use serde_json::{Value, json};

use crate::support::{run, run_with};

const MAZE: &str = "S....\n.###.\n.#...\n...#G";

fn audit(flags: &[&str], file: &str) -> (i32, Value) {
    let ran = run_with(&[&["heuristic", "-", "--json"], flags].concat(), file);
    (
        ran.code,
        serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}")),
    )
}

#[test]
fn the_worst_witnesses_are_given_and_the_exit_code_says_if_h_is_admissible() {
    let (code, facts) = audit(&["--heuristic", "dx+dy", "--weight", "2"], MAZE);
    assert_eq!(
        (code, &facts["admissible"], &facts["consistent"]),
        (1, &json!(false), &json!(false))
    );
    assert_eq!(
        facts["overestimate"],
        json!({"at": {"x": 0, "y": 0}, "h": 14, "left": 7})
    );
    assert_eq!(facts["searches"][1]["search"], "astar");

    let (code, facts) = audit(&["--heuristic", "(dx+dy) * (x - 2*floor(x/2))"], MAZE);
    assert_eq!(
        (code, &facts["admissible"], &facts["consistent"]),
        (0, &json!(true), &json!(false))
    );
    let (code, facts) = audit(&["--heuristic", "1"], MAZE);
    assert_eq!(
        (code, &facts["overestimate"]["at"]),
        (1, &json!({"x": 4, "y": 3}))
    );
}

#[test]
fn an_excess_too_small_for_three_decimals_is_shown_in_full() {
    let ran = run_with(
        &["heuristic", "-", "--heuristic", "1.00001*dx"],
        "S.G\n###\n..#",
    );
    assert!(
        ran.out.contains("h = 2.00002 at 0,0, where only 2 is left"),
        "{ran:?}"
    );
    assert!(
        ran.out.contains("From 2 cells there is no way to an end"),
        "{ran:?}"
    );
}

#[test]
fn a_formula_gives_junctions_their_h_and_is_refused_on_any_other_graph() {
    let (code, facts) = audit(&["--junctions", "--heuristic", "1.3*(dx+dy)"], MAZE);
    assert_eq!((code, &facts["overestimate"]["h"]), (1, &json!(9.1)));
    let ran = run(&["solve", "towns", "--heuristic", "dx"]);
    assert!(
        ran.code == 2
            && ran.err.lines().count() == 1
            && ran.err.contains("a formula needs a maze's cells"),
        "{ran:?}"
    );
    assert_eq!(
        run_with(
            &[
                "compare",
                "-",
                "--junctions",
                "--compare",
                "astar:heuristic=dx"
            ],
            MAZE
        )
        .code,
        2
    );
}

#[test]
fn a_formula_is_one_entry_of_a_list_in_a_flag_or_a_file() {
    let list = "bfs,astar:heuristic=max(dx, dy)";
    let config = run_with(&["convert", "-"], MAZE).out.replacen(
        '{',
        &format!("{{search: {{compare: '{list}'}},"),
        1,
    );
    let saved = run_with(&["convert", "-"], config).out;
    for ran in [
        run_with(&["compare", "-", "--compare", list], MAZE),
        run_with(&["compare", "-"], saved),
    ] {
        assert!(
            ran.out.contains("A* · max(dx, dy)") && ran.out.lines().count() == 4,
            "{ran:?}"
        );
    }
}

#[test]
fn no_command_runs_a_formula_that_fails_and_none_calls_its_path_the_best_unseen() {
    for command in ["solve", "trace", "compare", "heuristic"] {
        let ran = run_with(&[command, "-", "--heuristic", "dx-dy"], MAZE);
        assert!(
            ran.code == 2 && ran.err.contains("'dx-dy' is negative at"),
            "{ran:?}"
        );
    }
    let misled = ["-", "-a", "astar", "--heuristic", "9*dy"];
    assert!(
        run_with(&[&["compare"], &misled[..]].concat(), MAZE)
            .out
            .contains("no, 2 over")
    );
    assert!(
        run_with(&[&["solve"], &misled[..]].concat(), MAZE)
            .err
            .contains("h = 9*dy is not admissible here")
    );
}
