//! What a user has saved is never lost in silence.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use crate::support::{BINARY, Ran};

const THREE_STARTS: &str = r#"{"maze": ["1151", "1111", "1111"],
    "start": [{"x": 0, "y": 0, "label": "A"}, {"x": 0, "y": 1, "label": "B"}, {"x": 0, "y": 2, "label": "C"}],
    "end": [{"x": 3, "y": 0, "label": "X"}, {"x": 3, "y": 2, "label": "Y"}]}"#;
const GRAPH: &str = r#"{"graph": ["S A 1", "T A 1", "A G 2"], "directed": false,
    "h": {"S": 3, "T": 3, "A": 2, "G": 0}, "start": ["S", "T"], "end": ["G"]}"#;
const H_TABLE: &str = "S 1\nT 1\nA 1\nG 0\n";

/// Runs `mazescope` in `folder`, with arguments that spaces part.
fn run_in(folder: &Path, arguments: &str) -> Ran {
    let output = Command::new(BINARY)
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .output()
        .unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn convert_in_place_refuses_to_lose_what_a_reading_option_hides() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("h.txt"), H_TABLE).unwrap();
    let drawing = "S..#\nS..E\nS#..\n";
    for (name, text, options, lost) in [
        ("a.json", THREE_STARTS, "--start B", "the starts A and C"),
        ("a.json", THREE_STARTS, "--end Y", "the end X"),
        ("a.json", THREE_STARTS, "--start 1,1", "starts A, B and C"),
        ("a.json", THREE_STARTS, "--start B --like a.json", "A and C"),
        ("a.json", THREE_STARTS, "--cost 5=2", "the cells that"),
        ("a.json", THREE_STARTS, "--walls 5", "the cells that"),
        ("a.json", THREE_STARTS, "--junctions", "its cells"),
        ("a.json", GRAPH, "--start T", "the start S"),
        ("a.json", GRAPH, "--end A", "the end G"),
        ("a.json", GRAPH, "--h-file h.txt", "its own h"),
        ("a.json", GRAPH, "--directed", "the way back"),
        ("a.csv", drawing, "--start 0,1", "the starts"),
        ("a.txt", drawing, "--start 0,1 --like a.txt", "the starts"),
        ("a.txt", "S.E\n#..\n\nS#E\n...\n", "--lines 1-2", "--lines"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        for force in ["", "--force"] {
            let command = format!("convert {name} {options} -o ./{name} {force}");
            let ran = run_in(folder.path(), &command);
            assert!(
                ran.code == 2 && ran.err.contains(lost),
                "{command}: {ran:?}"
            );
            assert_eq!(fs::read_to_string(&path).unwrap(), text, "{command}");
        }
    }
}

#[test]
fn convert_in_place_takes_reading_options_that_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("h.txt"), H_TABLE).unwrap();
    for (text, options) in [
        (THREE_STARTS, "--start A --start B --start C --start 1,1"),
        (r#"{"maze": ["111", "111"]}"#, "--start 1,0 --end 1,1"),
        (
            r#"{"graph": ["S A", "T A", "A G"]}"#,
            "--start T --h-file h.txt",
        ),
    ] {
        let path = folder.path().join("a.json");
        fs::write(&path, text).unwrap();
        let expected = run_in(folder.path(), &format!("convert a.json {options}")).out;
        let command = format!("convert a.json {options} -o a.json --force");
        let ran = run_in(folder.path(), &command);
        assert_eq!(ran.code, 0, "{command}: {ran:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    }
}

#[test]
fn no_output_replaces_any_file_that_its_command_reads() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("edges.csv", "S,A,1\nT,A,1\nA,G,2\n"),
        ("h.csv", H_TABLE),
        ("h.svg", H_TABLE),
        ("h.json", H_TABLE),
        ("key.txt", H_TABLE),
        ("bad.h", H_TABLE),
        ("m.map", "type octile\nheight 1\nwidth 3\nmap\n...\n"),
        ("m.map.scen", "version 1\n"),
        ("m.txt", "S.#\n#.E\n"),
        ("solve.py", "print(1)\n"),
    ];
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    fs::hard_link(folder.path().join("h.csv"), folder.path().join("link.csv")).unwrap();
    for command in [
        "trace edges.csv --h-file h.csv -o h.csv",
        "trace edges.csv --h-file ./h.csv -o link.csv",
        "export edges.csv --h-file h.svg -o h.svg",
        "convert edges.csv --h-file h.json -o h.json",
        "convert m.map --like m.txt -o m.map.scen",
        "convert m.map --like m.map -o m.map.scen",
        "worksheet edges.csv --h-file key.txt -o .",
        "test edges.csv --h-file h.csv -o h.csv -- solver {} {h}",
        "test edges.csv --h-file bad.h -o bad -- solver {} {h}",
        "test m.txt -o solve.py -- python3 solve.py {}",
    ] {
        let ran = run_in(folder.path(), &command.replace(" -o ", " --force -o "));
        assert!(
            ran.code == 2 && ran.err.contains("is this command's input"),
            "{command}: {ran:?}"
        );
        for (name, text) in files {
            let now = fs::read_to_string(folder.path().join(name)).unwrap();
            assert_eq!(now, text, "{command}");
        }
    }
}
