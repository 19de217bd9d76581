//! Our own configs, and what holds for every file.

use super::*;
use crate::search::Problem;

#[test]
fn a_version_1_file_is_saved_as_it_was() {
    let loaded = plain(VERSION_1);
    assert_eq!(loaded.lost_by_saving, None);
    assert_eq!(loaded.document.compare.len(), 2);
    assert_eq!(
        String::from_utf8(written(&loaded.document, Target::Json)).unwrap(),
        VERSION_1.replace('\r', "")
    );
}

#[test]
fn what_a_save_would_lose_is_known() {
    for (text, lost) in [
        (r#"{"maze": ["11"]} // mine"#, "its comments"),
        (r#"/* mine */ {"maze": ["11"]}"#, "its comments"),
        (r#"{maze: ["11"]}"#, "its JavaScript syntax"),
        (
            r#"const config = {"maze": ["11"]}"#,
            "its JavaScript syntax",
        ),
        (
            r#"{"maze": ["11"], "start": {"x": 0, "y": 0, "z": 0}, "end": {"x": 0, "y": 0}}"#,
            "the unknown keys of its points",
        ),
        ("[[1, 1]]", "its format"),
        ("S.G", "its format"),
    ] {
        assert_eq!(plain(text).lost_by_saving, Some(lost), "{text}");
    }
}

#[test]
fn text_that_reading_drops_counts_as_lost_by_saving() {
    let lost = |bytes: &[u8], starts: &[&str]| {
        let starts = starts.iter().map(|start| start.parse().unwrap()).collect();
        read(
            bytes,
            &ReadOptions {
                starts,
                ..ReadOptions::default()
            },
        )
        .unwrap()
        .lost_by_saving
    };
    assert_eq!(
        lost(b"{\"maze\": [\"11\"], \"title\": \"Caf\xe9\"}", &[]),
        Some("its letters that are not UTF-8")
    );
    assert_eq!(
        lost(
            "{\"maze\": [\"11\"], \"title\": \"Caf\u{fffd}\"}".as_bytes(),
            &[]
        ),
        None
    );
    assert_eq!(
        lost(VERSION_1.as_bytes(), &["A"]),
        Some("the notes of the starts that --start left out")
    );
    assert_eq!(lost(VERSION_1.as_bytes(), &["A", "é"]), None);
}

#[test]
fn a_notes_moment_and_view_are_saved_and_a_setting_that_means_nothing_is_kept() {
    let notes = r#"[{"cell": {"x":1,"y":0}, "zoom": "numbers", "shading": "f", "panel": "none", "text": "a"},
        {"step": "end", "text": "b"}, {"step": 1, "text": "c", "zoom": 3, "cell": "mine"}]"#;
    let loaded = read(
        format!("{{maze: ['S.G'], notes: {notes}}}").as_bytes(),
        &ReadOptions::default(),
    )
    .unwrap();
    assert_eq!(loaded.remarks.concat().matches("has no effect").count(), 2);
    let problem = Problem::from(&loaded.document.maze);
    let saved = loaded
        .document
        .notes
        .iter()
        .map(|note| serde_json::Value::from(config::notes::to_json(note, &problem)));
    assert_eq!(
        serde_json::Value::from_iter(saved),
        notes.parse::<serde_json::Value>().unwrap()
    );
}

#[test]
fn choosing_a_start_keeps_only_its_notes() {
    let steps = |start: &str| {
        let options = ReadOptions {
            starts: vec![start.parse().unwrap()],
            ..ReadOptions::default()
        };
        read(VERSION_1.as_bytes(), &options)
            .unwrap()
            .document
            .notes
            .iter()
            .map(|note| note.moment)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [steps("A"), steps("é"), steps("1,2")],
        [vec![NoteMoment::Step(1)], vec![NoteMoment::Step(2)], vec![]]
    );
}
