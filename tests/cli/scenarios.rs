//! `mazescope scenarios`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Ran, corpus, run};

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.@.@.\n...@.\n";
const RIGHT: [&str; 3] = [
    "0 old/a.map 5 3 0 0 0 0 0",
    "0 old/a.map 5 3 0 0 2 2 4",
    "0 b.map 2 2 0 0 1 1 1.41",
];

fn scenarios(lines: &[&str], flags: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("set.scen");
    fs::write(folder.path().join("a.map"), MAP).unwrap();
    fs::write(
        folder.path().join("b.map"),
        "type octile\nheight 2\nwidth 2\nmap\n..\n..\n",
    )
    .unwrap();
    fs::write(&file, format!("version 1\n{}\n", lines.join("\n"))).unwrap();
    run(&[&["scenarios", file.to_str().unwrap()], flags].concat())
}

fn report(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).expect(&ran.err)
}

#[test]
fn right_costs_match_on_each_of_several_maps() {
    for algorithm in ["astar", "jps", "dijkstra"] {
        let ran = scenarios(&RIGHT, &["--json", "-a", algorithm]);
        let report = report(&ran);
        assert_eq!(
            (ran.code, &report["matches"], &report["algorithm"]),
            (0, &json!(3), &json!(algorithm))
        );
    }
    assert_eq!(scenarios(&RIGHT, &["--diagonal=false"]).code, 1);
}

#[test]
fn a_mismatch_is_named_and_is_a_no() {
    let ran = scenarios(
        &[
            RIGHT[0],
            "0 a.map 5 3 0 0 2 2 3.98",
            "0 a.map 5 3 0 0 4 0 4",
        ],
        &[],
    );
    assert_eq!(ran.code, 1);
    assert!(
        ran.out
            .starts_with("A* · diagonal on 3 problems\nMatches     1\nMismatches  2\n"),
        "{ran:?}"
    );
    assert!(
        ran.out
            .contains("Problem 2 (line 3), 0,0 to 2,2: found 4, published 3.98\n"),
        "{ran:?}"
    );
    assert!(
        ran.out
            .contains("Problem 3 (line 4), 0,0 to 4,0: found no way, published 4\n"),
        "{ran:?}"
    );
}

#[test]
fn a_sample_is_evenly_spread_and_one_problem_can_be_picked() {
    let numbers = |flag, value| -> Value {
        let report = report(&scenarios(
            &["0 a.map 5 3 0 0 1 0 7"; 9],
            &["--json", flag, value],
        ));
        report["mismatched"]
            .as_array()
            .unwrap()
            .iter()
            .map(|wrong| wrong["problem"].clone())
            .collect()
    };
    assert_eq!(numbers("--sample", "3"), json!([3, 6, 9]));
    assert_eq!(numbers("--sample", "99"), Value::from_iter(1..=9));
    assert_eq!(numbers("--problem", "4"), json!([4]));
}

#[test]
fn with_no_terminal_a_shown_problem_prints_its_path() {
    assert_eq!(
        scenarios(&RIGHT, &["--problem", "3", "--show"]).out,
        "[\"1DR\"]\n"
    );
}

#[test]
fn a_problem_that_does_not_fit_its_map_names_its_line() {
    for (line, flags, cause) in [
        (
            "0 c.map 5 3 0 0 0 0 0",
            &[][..],
            "set.scen:3: cannot find the map c.map",
        ),
        (
            "0 a.map 3 5 0 0 0 0 0",
            &[],
            "set.scen:3: the problem is for a 3x5 map",
        ),
        (
            "0 a.map 5 3 1 1 0 0 0",
            &[],
            "set.scen:3: 1,1 is not an open cell",
        ),
        (
            "0 a.map 5 3 0 0 4294967295 0 0",
            &[],
            "set.scen:3: 4294967295,0 is not an open cell",
        ),
        (RIGHT[1], &["--problem", "3"], "a number from 1 to 2"),
    ] {
        let ran = scenarios(&[RIGHT[0], line], flags);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{ran:?}"
        );
    }
}

#[test]
#[ignore = "needs the public mazes in MAZESCOPE_CORPUS"]
fn a_sample_of_each_set_of_the_corpus_matches() {
    let files = fs::read_dir(corpus("movingai"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let sets: Vec<_> = files
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "scen")
        })
        .collect();
    assert!(!sets.is_empty());
    for set in sets {
        for algorithm in ["astar", "jps"] {
            let ran = run(&[
                "scenarios",
                set.to_str().unwrap(),
                "-a",
                algorithm,
                "--sample",
                "20",
                "--json",
            ]);
            assert_eq!(
                (ran.code, &report(&ran)["matches"]),
                (0, &json!(20)),
                "{set:?}: {ran:?}"
            );
        }
    }
}
