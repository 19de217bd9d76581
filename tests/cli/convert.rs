//! `mazescope convert`: what each target holds, and that no file is replaced unasked.

use std::fs;

use crate::formats::summary;
use crate::support::{run, run_with};

#[test]
fn each_target_says_what_it_cannot_hold() {
    let folder = tempfile::tempdir().unwrap();
    for (name, back, lost) in [
        ("a.json", "150/011 1,1 > 0,0", ""),
        ("a.CSV", "150/011 1,1 > 0,0", "the labels or the title;"),
        (
            "a.txt",
            "150/011 0,0 > 2,1",
            "the starts and ends, the labels or the title;",
        ),
        (
            "a.map",
            "110/011 0,0 > 2,1",
            "the terrain, the starts and ends, the labels or the title;",
        ),
        (
            "a.png",
            "110/011 0,0 > 2,1",
            "the terrain, the starts and ends, the labels or the title;",
        ),
    ] {
        let path = folder.path().join(name);
        let ran = run_with(
            &["convert", "-", "-o", path.to_str().unwrap()],
            "Muddy\nG5#\n#S.",
        );
        assert_eq!((ran.code, &*ran.out), (0, ""));
        assert!(
            ran.err.contains(lost) && ran.err.is_empty() == lost.is_empty(),
            "{name}: {}",
            ran.err
        );
        assert_eq!(
            summary(&run(&["convert", path.to_str().unwrap()])),
            back,
            "{name}"
        );
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("a.txt")).unwrap(),
        "3 2\n150\n011\n"
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("a.CSV")).unwrap(),
        "E,5,0\n0,S,1\n"
    );
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, "mine").unwrap();
    let refused = run(&["convert", "small-matrix", "-o", path.to_str().unwrap()]);
    assert!(
        refused.code == 2 && refused.err.contains("--force"),
        "{refused:?}"
    );
    assert_eq!(
        run_with(
            &["convert", "-", "--force", "-o", path.to_str().unwrap()],
            "1?0"
        )
        .code,
        2
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    assert_eq!(
        run(&[
            "convert",
            "small-matrix",
            "--force",
            "-o",
            path.to_str().unwrap()
        ])
        .code,
        0
    );
    assert!(fs::read_to_string(&path).unwrap().starts_with("7 5\n"));
}

#[test]
fn an_unknown_extension_lists_the_known_ones() {
    let ran = run(&["convert", "small-matrix", "-o", "maze.gif"]);
    assert!(
        ran.code == 2 && ran.err.contains(".json, .txt, .csv, .map, .png or .dot"),
        "{ran:?}"
    );
    let ran = run(&["convert", "small-matrix", "-o", "maze.dot"]);
    assert!(
        ran.code == 2
            && ran
                .err
                .contains("cannot hold a maze; end it in .json, .txt, .csv, .map or .png"),
        "{ran:?}"
    );
}

#[test]
fn json_escapes_what_a_terminal_would_obey_and_loses_none_of_it() {
    let config = r#"{"version": 1, "title": "@", "about": "@", "maze": ["11"],
        "start": [{"x": 0, "y": 0, "label": "@"}], "end": [{"x": 1, "y": 0, "label": "X"}],
        "search": {"@": "@"}, "notes": [{"label": "@", "step": 0, "text": "@", "@": 1}], "@": ["@"]}"#;
    let config = config.replace('@', "\u{9b}2J\u{7f}\u{202e}");
    let ran = run_with(&["convert", "-"], &*config);
    assert!(
        ran.out.chars().all(|c| c == '\n' || matches!(c, ' '..='~')),
        "{ran:?}"
    );
    let parsed = |text| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(parsed(&ran.out), parsed(&config));
}

#[test]
fn like_writes_a_samples_form_and_shares_the_flags() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sample.dat");
    let (sample, text) = (path.to_str().unwrap(), "2 3\n@ = o\no = ?\n");
    fs::write(&path, text).unwrap();
    let config = r#"{"about": "Mine", "maze": ["1101"], "start": {"x": 1, "y": 0}, "end": {"x": 0, "y": 0}}"#;
    let flags = ["--walls", "o", "--start", "@", "--end", "?"];
    let ran = run_with(
        &[&["convert", "-", "--like", sample], &flags[..]].concat(),
        config,
    );
    assert_eq!(ran.out, "1 4\n? @ o =\n", "{ran:?}");
    assert!(
        ran.err.contains("cannot hold the description")
            && ran.err.contains("add --walls o --start"),
        "{ran:?}"
    );
    assert_eq!(
        run(&[&["convert", sample, "--like", sample], &flags[..]].concat()).out,
        text
    );

    fs::write(&path, "A#\n B\n").unwrap();
    let like = [
        "convert", "-", "--like", sample, "--walls", "o", "-o", sample, "--force",
    ];
    assert!(run_with(&like[..8], "So.E").err.contains("--force"));
    assert_eq!(
        (
            run_with(&like, "So.E").code,
            &*fs::read_to_string(&path).unwrap()
        ),
        (0, "A# B\n")
    );
}
