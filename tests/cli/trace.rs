//! `mazescope trace`.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{BINARY, run, run_with};

/// A* improves a cell here, and the label is dangerous in every style.
const MAZE: &str = r#"{"maze": ["3231", "3021", "1011"], "end": {"x": 0, "y": 2},
    "start": {"x": 3, "y": 1, "label": "=1|<b>`${{x}}\u001b[2J\n,\""}}"#;

#[test]
fn each_style_keeps_the_label_as_text() {
    let traces = ["table", "markdown", "csv", "jsonl"]
        .map(|style| run_with(&["trace", "-", "--as", style], MAZE).out);
    insta::assert_snapshot!(traces.join("\n"));
}

#[test]
fn posthoc_s_parents_lead_from_the_end_to_the_start() {
    for algorithm in ["astar", "bidirectional"] {
        let trace = run_with(&["trace", "-", "--as", "posthoc", "-a", algorithm], MAZE).out;
        let trace: Value = serde_json::from_str(&trace).unwrap();
        assert_eq!(trace["version"], "1.4.0");
        assert!(!trace["events"].to_string().contains("${{"));
        let events = trace["events"].as_array().unwrap();
        let parent = |event: &&Value| events.iter().rfind(|other| other["id"] == event["pId"]);
        let way: Vec<_> = std::iter::successors(events.last(), parent)
            .take(20)
            .map(|event| &event["id"])
            .collect();
        assert_eq!(
            (way.len(), way[0], way[way.len() - 1]),
            (7, &json!("1:0,2"), &json!("1:3,1")),
            "{algorithm}"
        );
    }
}

#[test]
fn no_way_out_is_explained_and_exits_with_1() {
    let ran = run_with(
        &["trace", "-", "--explain", "-a", "astar", "--weight", "2"],
        "S.#G",
    );
    assert_eq!(ran.code, 1);
    assert!(
        ran.out
            .ends_with("so there is no way out.\nPath: none (no way out, after 2 steps)\n"),
        "{ran:?}"
    );
    assert!(
        ran.err
            .starts_with("note: a heuristic weighted by 2 is not admissible"),
        "{ran:?}"
    );
}

#[test]
fn a_file_gets_its_extension_s_style_and_is_kept_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("steps.csv");
    let write = |more: &[&str]| {
        run(&[
            &["trace", "small-matrix", "-o", path.to_str().unwrap()],
            more,
        ]
        .concat())
        .code
    };
    assert_eq!([write(&[]), write(&["-a", "dfs"])], [0, 2]);
    assert_eq!(
        std::fs::read_to_string(&path).unwrap(),
        run(&["trace", "small-matrix", "--as", "csv"]).out
    );
    assert_eq!(write(&["--force"]), 0);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("field.txt");
    std::fs::write(&path, format!("{}\n", "1".repeat(200)).repeat(200)).unwrap();
    for style in ["table", "csv", "jsonl", "posthoc"] {
        let mut command = Command::new(BINARY);
        command
            .arg("trace")
            .arg(&path)
            .args(["--as", style])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (
                output.status.code(),
                &*String::from_utf8_lossy(&output.stderr)
            ),
            (Some(0), ""),
            "{style}"
        );
    }
}
