//! Hill climbing, beam search and MIT's rules in each command, and other courses' words for ours.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Ran, corpus, run, run_with};

/// A and B tie for the last room in a beam of 2, and only B leads on.
const TIED: &str = "{graph: ['S A 1', 'S B 1', 'S C 1', 'B G 1'], directed: true, \
                    h: {S: 2, A: 2, B: 2, C: 1, G: 0}}";

fn command(words: &str, input: &str) -> Ran {
    run_with(&words.split_whitespace().collect::<Vec<_>>(), input)
}

fn path(words: &str, input: &str) -> Value {
    let ran = command(words, input);
    let paths: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"));
    paths[0].clone()
}

/// Checks `answer` against a problem that is given as text.
fn checked(problem: &str, flags: &str, answer: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("problem.js");
    fs::write(&file, problem).unwrap();
    let mut words = vec!["check", file.to_str().unwrap(), "-"];
    words.extend(flags.split_whitespace());
    run_with(&words, answer)
}

#[test]
#[ignore = "needs the worked problems in MAZESCOPE_CORPUS"]
fn the_corpus_of_informed_searches_gives_what_mit_published() {
    let problems = fs::read_to_string(corpus("graphs/informed.jsonl")).unwrap();
    assert_eq!(problems.lines().count(), 7);
    for line in problems.lines() {
        let problem: Value = serde_json::from_str(line).unwrap();
        let config = problem["config"].to_string();
        for course in ["", "--course mit"] {
            let words = format!("solve - {} {course}", problem["options"].as_str().unwrap());
            if problem["path"].is_null() {
                assert!(command(&words, &config).err.contains("gave up"), "{line}");
            } else {
                assert_eq!(path(&words, &config), problem["path"], "{line}");
            }
        }
    }
}

#[test]
fn a_beam_gives_up_only_if_it_has_cut_something_off() {
    let lost = command("solve - -a beam", TIED);
    assert!(lost.err.contains("raise --beam-width"), "{lost:?}");
    assert_eq!(
        path("solve - -a beam --beam-width 3", TIED),
        json!(["S", "B", "G"])
    );
    assert_eq!(path("solve - -a beam --start A", TIED), Value::Null);
    let refused = command("solve - -a beam --beam-width 0", TIED);
    assert!(
        refused.code == 2 && refused.err.contains("from 1"),
        "{refused:?}"
    );
}

#[test]
fn every_form_of_trace_says_what_the_beam_cut_off() {
    for (flags, expected) in [
        ("", "C(1), A(2); cut off B(2)"),
        ("--explain", "keeps layer 1's best 2 by h, and cuts off B."),
        ("--as jsonl", r#""cut_off":[{"node":"B","g":1}]"#),
        ("--as csv", "A; B; C,,2,B\n"),
        ("--as posthoc", r#""discarded":true"#),
    ] {
        let out = command(&format!("trace - -a beam {flags}"), TIED).out;
        assert!(out.contains(expected), "{flags}: {out}");
    }
}

#[test]
fn an_answer_may_follow_a_beam_that_gives_up() {
    for (flags, answer, code) in [
        ("", "Order: S C A\nPath: none", 0),
        ("", "Order: S A C\nPath: none", 1),
        ("", "Order: S C B G\nPath: S B G", 1),
        ("--any-ties", "Order: S C B G\nPath: S B G", 0),
        ("--any-ties", "Order: S C A\nPath: none", 0),
        ("--any-ties", "Order: S A B G\nPath: S B G", 1),
        ("--beam-width 3", "Path: none", 1),
    ] {
        let ran = checked(TIED, &format!("-a beam {flags}"), answer);
        assert_eq!(ran.code, code, "{flags} {answer}: {ran:?}");
    }
    let ran = checked(TIED, "-a beam", "Order: S C B G");
    assert!(ran.out.contains("was cut off from the beam"), "{ran:?}");
}

#[test]
fn a_worksheet_gives_each_rule_and_its_own_key_is_right() {
    for (search, rule) in [
        ("beam", "keep the first <b>2</b> of the next layer"),
        ("hill-climbing", "the <b>lowest h</b> is on top"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
        run_with(
            &["worksheet", "-", "-a", search, "-o", &file("sheet")],
            TIED,
        );
        let exercise = fs::read_to_string(file("sheet/exercise.html")).unwrap();
        assert!(exercise.contains(rule), "{search}");
        let ran = run(&["check", &file("sheet/graph.json"), &file("sheet/key.txt")]);
        assert_eq!(ran.code, 0, "{ran:?}");
    }
}

#[test]
fn a_wrong_climb_is_told_which_neighbour_is_lower() {
    let ran = checked(TIED, "-a hill-climbing", "Order: S A C B G");
    assert!(ran.out.contains("its h is 2, and C has 1"), "{ran:?}");
    assert_eq!(
        checked(TIED, "-a hill-climbing", "Order: S C A B G").code,
        0
    );
}

#[test]
fn both_searches_run_on_a_puzzle() {
    let board = "{tiles: [[1, 2, 3], [4, 0, 6], [7, 5, 8]]}";
    for search in ["hill-climbing", "beam", "beam --course mit"] {
        assert_eq!(
            path(&format!("solve - -a {search}"), board),
            "1D1R",
            "{search}"
        );
    }
}

#[test]
fn mit_keeps_whole_paths_and_breaks_ties_by_them() {
    let steps = |flags: &str| command(&format!("trace exam-graph --as jsonl {flags}"), "").out;
    let spelled_out = steps("-a dijkstra --repeats path --order names --ties path");
    assert_eq!(steps("-a branch-and-bound --course mit"), spelled_out);
    assert_ne!(steps("-a dijkstra"), spelled_out);
    assert_eq!(
        steps("-a dijkstra --course mit --repeats copies"),
        steps("-a dijkstra --repeats copies --ties path")
    );
}

#[test]
fn output_for_scripts_keeps_our_name_for_an_algorithm() {
    for (theirs, ours) in [
        ("uniform-cost", "dijkstra"),
        ("ucs", "dijkstra"),
        ("best-first", "greedy"),
    ] {
        for words in ["solve --details", "trace", "compare", "compare --json"] {
            let output = |name| command(&format!("{words} exam-graph -a {name}"), "").out;
            assert!(!output(ours).is_empty());
            assert_eq!(output(theirs), output(ours), "{words}");
        }
    }
}

#[test]
fn goal_stands_for_end() {
    assert_eq!(
        run(&["solve", "cheaper-way", "--goal", "B"]).out,
        "[[\"S\", \"A\", \"B\"]]\n"
    );
    assert_eq!(path("solve - --goal 1,0", "S..G\n####\n"), "1R");
    for config in [
        "{maze: ['111', '101'], start: {x: 0, y: 1}, end: {x: 2, y: 1, label: 'Z'}, title: 'T'}",
        "{maze: ['111', '101'], start: {x: 0, y: 1}, end: [{x: 2, y: 1}], search: {algorithm: 'dfs'}}",
        r#"{"version": 1, "maze": ["111", "101"], "start": {"x": 0, "y": 1}, "end": {"x": 2, "y": 1}, "about": "A"}"#,
        "{graph: ['S A 1', 'A G 1', 'G B 1'], start: 'S', end: ['A', 'B'], title: 'T'}",
    ] {
        let with_end = command("convert -", config);
        let with_goal = command("convert -", &config.replace("end", "goal"));
        assert_eq!(
            (with_goal.code, &with_goal.err),
            (0, &with_end.err),
            "{config}"
        );
        assert_eq!(with_goal.out, with_end.out);
    }
}
