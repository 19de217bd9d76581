//! Other people's maze files, against the results of an independent solver.

use serde_json::Value;

use crate::support::{Ran, corpus, run};

/// The fewest moves from the first start, or `none`, unless the file was refused.
fn moves(ran: &Ran) -> Option<String> {
    let answers: Value = serde_json::from_str(&ran.out).ok()?;
    Some(answers[0]["moves"].as_u64().map_or("none".to_owned(), |moves| moves.to_string()))
}

#[test]
#[ignore = "needs the public mazes in MAZESCOPE_CORPUS"]
fn every_public_maze_meets_its_rule() {
    let table = std::fs::read_to_string(corpus("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [file, options, expected, rule] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("bad row {row}") };
        let path = corpus(file);
        let solve = |options: &[&str]| run(&[&["solve", "--details", path.to_str().unwrap()], options].concat());
        let is_right = |ran: &Ran| moves(ran).as_deref() == Some(expected);
        let options: Vec<_> = options.split_whitespace().collect();
        let ran = solve(&options);
        let names_a_cause = ran.code == 2 && ran.err.contains(file);
        assert!(is_right(&ran) || rule == "either" && names_a_cause, "{row}: {:?} {}", moves(&ran), ran.err);
        if rule == "told" {
            let bare = solve(&[]);
            let names_an_option = options.iter().any(|option| option.starts_with("--") && bare.err.contains(option));
            assert!(is_right(&bare) || names_an_option, "{row}: {:?} {}", moves(&bare), bare.err);
        }
    }
}
