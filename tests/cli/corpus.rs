//! Maze files as people have them, against the results of an independent solver.

use std::path::Path;

use serde_json::Value;

use crate::support::{Ran, corpus, run};

/// The fewest moves from the first start, or `none`, unless the file was refused.
fn moves(ran: &Ran) -> Option<String> {
    let answers: Value = serde_json::from_str(&ran.out).ok()?;
    Some(
        answers[0]["moves"]
            .as_u64()
            .map_or("none".to_owned(), |moves| moves.to_string()),
    )
}

/// Holds each file in `folder` to its row of `expected.tsv`: its options, its moves, a rule and what is said.
///
/// With the options, a file gives those moves; under `either` it may be refused, and under `says` anything goes.
/// Without them it gives the same, or names one of them: in any message under `told`, in a refusal under `asked`.
fn check_table(folder: &Path) {
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let fault = |row: &str| {
        let columns: Vec<_> = row.split('\t').collect();
        let [file, options, expected, rule, ..] = columns[..] else {
            panic!("bad row {row}")
        };
        let path = folder.join(file);
        let solve = |options: &[&str]| {
            run(&[&["solve", "--details", path.to_str().unwrap()], options].concat())
        };
        let is_right = |ran: &Ran| moves(ran).as_deref() == Some(expected);
        let options: Vec<_> = options.split_whitespace().collect();
        let (ran, bare) = (
            solve(&options),
            matches!(rule, "told" | "asked").then(|| solve(&[])),
        );
        let names_a_cause = ran.code == 2 && ran.err.contains(file);
        let says = columns
            .get(4)
            .is_none_or(|words| words.split('|').any(|words| ran.err.contains(words)));
        let names_an_option = |ran: &Ran| {
            options
                .iter()
                .any(|option| option.starts_with("--") && ran.err.contains(option))
        };
        let is_fine_bare = |bare: &Ran| {
            is_right(bare) || names_an_option(bare) && (rule == "told" || bare.code == 2)
        };
        let holds = is_right(&ran) || rule == "says" || rule == "either" && names_a_cause;
        (!(holds && says && bare.as_ref().is_none_or(is_fine_bare)))
            .then(|| format!("{row}: {:?} {} {bare:?}\n", moves(&ran), ran.err))
    };
    assert!(table.lines().count() > 1);
    let faults: String = table.lines().skip(1).filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn every_awkward_file_meets_its_rule() {
    check_table(Path::new("tests/fixtures/files"));
}

#[test]
#[ignore = "needs the public mazes in MAZESCOPE_CORPUS"]
fn every_maze_of_the_corpus_meets_its_rule() {
    check_table(&corpus(""));
}
