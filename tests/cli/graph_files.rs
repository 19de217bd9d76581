//! Graphs in the files that courses hand out, and converting them.

use std::fs;

use serde_json::Value;

use crate::support::{Ran, corpus, run, run_with};

fn cost(ran: &Ran) -> Option<f64> {
    serde_json::from_str::<Value>(&ran.out).ok()?[0]["cost"].as_f64()
}

#[test]
fn h_comes_from_a_second_file_whose_faults_are_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("h.txt");
    let solve = |h: &str| {
        fs::write(&path, h).unwrap();
        run_with(
            &[
                "solve",
                "-",
                "-a",
                "astar",
                "--directed",
                "--h-file",
                path.to_str().unwrap(),
            ],
            "S A 1\nA X 1\nS X 3\nX S 1",
        )
    };
    assert_eq!(
        solve("node,h\nS: 0.5\nA 1\nX,0").out.trim(),
        r#"[["S", "A", "X"]]"#
    );
    assert_eq!(
        solve("S 1\nA 9\nX 0\nEND OF INPUT").out.trim(),
        r#"[["S", "X"]]"#
    );
    let ran = solve("S 1\nA -2");
    assert!(
        ran.code == 2 && ran.err.contains("h.txt:2:3: -2 is negative"),
        "{ran:?}"
    );
}

#[test]
fn a_graph_is_converted_to_json_and_dot_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let config = "{title: 'T', graph: ['S A 2', 'A G'], notes: [{node: 'A', text: 'Here'}]}";
    let convert = |name: &str| run_with(&["convert", "-", "-o", &path(name)], config);
    assert_eq!(convert("g.json").err, "");
    assert!(
        run(&["convert", &path("g.json")])
            .out
            .contains(r#"{"node": "A", "text": "Here"}"#)
    );
    assert!(
        convert("g.dot")
            .err
            .contains("cannot hold the title or the notes")
    );
    assert_eq!(
        cost(&run(&["solve", "--details", &path("g.dot")])),
        Some(3.0)
    );
    let refused = convert("g.png");
    assert!(
        refused.code == 2
            && refused
                .err
                .ends_with("g.png cannot hold a graph; end it in .json or .dot\n")
    );
    assert_eq!(
        run(&["convert", "astar-aims", "-o", &path("m.dot")]).code,
        2
    );
}

/// A file gives the cost in its row. Under the rule `either`, it may be refused instead.
#[test]
#[ignore = "needs the public graphs in MAZESCOPE_CORPUS"]
fn every_graph_of_the_corpus_meets_its_rule() {
    let path = |file: &str| corpus("graphs").join(file).to_str().unwrap().to_owned();
    let table = fs::read_to_string(path("expected.tsv")).unwrap();
    let fault = |row: &str| {
        let columns: Vec<_> = row.split('\t').collect();
        let [name, h_name, options, expected, rule, ..] = columns[..] else {
            panic!("bad row {row}")
        };
        let (file, h_file) = (path(name), path(h_name));
        let mut args = vec!["solve", "--details", "-a", "dijkstra", &file];
        args.extend(
            options.split_whitespace().chain(
                ["--h-file", &h_file]
                    .into_iter()
                    .filter(|_| !h_name.is_empty()),
            ),
        );
        let ran = run(&args);
        let holds = cost(&ran) == Some(expected.parse().unwrap())
            || rule == "either" && ran.code == 2 && ran.err.contains(name);
        (!holds).then(|| format!("{row}: {ran:?}\n"))
    };
    assert!(table.lines().count() > 1);
    let faults: String = table.lines().skip(1).filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}
