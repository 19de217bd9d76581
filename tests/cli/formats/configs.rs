//! Our own configs, and what holds for every file.

use super::*;

#[test]
fn a_config_may_be_typed_in_many_ways() {
    for config in [
        "{maze: '3 2\n110\n011', start: [{x: 0, y: 0}], end: [{x: 2, y: 1}]}",
        r#"{"maze": "3 2\n110\n011"}"#,
        "```js\n{maze: ['110', '011']}\n```\n",
        "// Mine\r\nconst config = {\r\n  maze: `\r\n    3 2\r\n    110\r\n    011\r\n  `, /* two */\r\n};\r\nexport default config;",
        "module.exports = {maze: ['110', '011',], start: {x: '0', y: 0.0}, end: {X: 2, Y: 1},}",
        "export default {maze: [[1, 1, 0], // top\n [0, 1, 1]], title: null}",
        "\u{feff}{maze: '1 1 0\n0 1 1', generated: {seed: 1}}",
        "{maze: `\n    S #\n    # G\n`}",
    ] {
        reads(config, "", "110/011 0,0 > 2,1", "");
    }
    reads(
        "{maze: ['11'], titel: 'a'}",
        "",
        "11 0,0 > 1,0",
        "'titel' is unknown and has no effect; did you mean 'title'?",
    );
    reads(
        "{maze: ['11'], search: {wieght: 2}}",
        "",
        "11 0,0 > 1,0",
        "did you mean 'weight'?",
    );
}

#[test]
fn utf_16_reads_as_utf_8() {
    let text = format!(
        "\u{feff}{}",
        include_str!("../../../mazes/three-entrances.js")
    );
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(
            convert(bytes, "").out,
            run(&["convert", "three-entrances"]).out
        );
    }
}

#[test]
fn a_fault_in_a_config_is_pointed_at() {
    for (config, message) in [
        (
            "{maze: '2 3\n110\n011'}",
            ":1:9: the header's numbers are swapped",
        ),
        (
            "{maze: '3 4\n110\n011'}",
            ":1:9: the header says 3 4, but there are 2 rows of 3 cells",
        ),
        ("{maze: '3 2\n11\n011'}", ":2:3: this row is too short"),
        (
            "{maze: ['110', '0111', '111']}",
            ":1:20: this row is too long",
        ),
        ("{maze: [[1, 1], [1]]}", ":1:19: this row is too short"),
        (r#"{"maze": "110\n0?1"}"#, ":1:17: '?' "),
        (
            "{maze: '110\n0S1', start: {x: 0, y: 0}, end: {x: 0, y: 0}}",
            ":2:2: 'S' is not a cell",
        ),
        (
            "{maze: '110\n011',\nstart: {x: 0, y: 0}, end: {x: 1, y: 2}}",
            ":3:27: the end at 1,2 is outside the maze",
        ),
        (
            "{maze: '110\n011', start: {x: 0, y: 1}, end: {x: 0, y: 0}}",
            "on a wall; move it to an open cell (are x and y",
        ),
        (
            "{maze: '11', start: {x: -1, y: 0}}",
            ":1:25: this is not a value for x",
        ),
        ("{maze: '11', start: [0, 0]}", ":1:22: this is not a point"),
        (
            "{maze: '11', start: {x: 0, y: 0}}",
            "the maze has no end; give --end",
        ),
        (
            "{maze: '11',\n maze: '1'}",
            ":2:2: the key 'maze' is repeated",
        ),
        (
            "{maze: '11\n11,\nstart: {x: 0, y: 0, label: 'A'}}",
            ":1:8: this quote is not closed",
        ),
        ("{maze: '11' title: 'a'}", ":1:13: a comma or } is missing"),
        (
            "{maze: rows()}",
            ":1:8: 'rows' is not a value, and nothing is evaluated",
        ),
        ("{maze: '11'", ":1:12: the file ends too early"),
        ("{mazes: '11'}", "no 'maze' key; rename 'mazes'"),
        ("{start: 5, version: 3}", ":1:21: the file is version 3"),
        (
            "{maze: '11', search: {algorithm: 'djikstra'}}",
            ":1:34: 'djikstra' is not a known algorithm",
        ),
    ] {
        refuses(config, "", message);
    }
}

#[test]
fn an_error_quotes_its_line_clipped_and_harmless() {
    let row = "10".repeat(50);
    let ran = convert(format!("{row}1{row}\n{row}\x1b{row}"), "");
    let lines: Vec<_> = ran.err.lines().collect();
    assert!(
        lines[0].starts_with("error: standard input:2:101: U+001B has no meaning in a matrix; "),
        "{}",
        ran.err
    );
    assert_eq!(
        lines[1..],
        [
            format!("  …{}?{}…", &row[..32], &row[..31]),
            format!("{:35}^", "")
        ]
    );
}

#[test]
fn a_missing_file_gets_a_suggestion() {
    assert!(
        run(&["convert", "three-entrance"])
            .err
            .contains("did you mean three-entrances?")
    );
    assert!(
        run(&["convert", "tests/fixtures/version1.json"])
            .err
            .contains("version-1.json?")
    );
    assert!(run(&["convert", "mazes"]).err.contains("this is a folder"));
    assert!(!run(&["convert", "no\x1b[2Jfile"]).err.contains('\x1b'));
}

#[test]
fn the_version_1_fixture_opens() {
    assert_eq!(
        summary(&run(&["convert", "tests/fixtures/version-1.json"])),
        "19991/10001/11111 0,0 0,2 > 4,0"
    );
}

/// Checks the maze, whatever is said about how it was read.
#[track_caller]
fn is_maze(input: &str, options: &str, maze: &str) {
    assert_eq!(summary(&convert(input, options)), maze, "{input}");
}

#[test]
fn other_peoples_json_has_their_walls_and_points() {
    let rows = "[[1,1,1,1,1], [1,0,0,0,1], [1,1,1,0,1], [1,1,1,1,1]]";
    for points in [
        r#""start": {"x": 1, "y": 1}, "end": {"x": 3, "y": 2}"#,
        r#""start": {"row": 1, "col": 1}, "goal": {"row": 2, "col": 3}"#,
        r#""entrance": [1, 1], "exit": [2, 3]"#,
        r#""start": [1, 1], "end": [3, 2]"#,
        r#""startX": 1, "startY": 1, "endX": 3, "endY": 2"#,
    ] {
        for key in ["maze", "grid"] {
            let text = format!(r#"{{"{key}": {rows}, {points}}}"#);
            is_maze(&text, "", "00000/01110/00010/00000 1,1 > 3,2");
        }
    }
}

#[test]
fn a_pair_that_fits_either_way_is_asked_about() {
    let text = r#"{"grid": ["...", ".#.", "..."], "start": [0, 0], "goal": [1, 2]}"#;
    refuses(text, "", "--start 0,0 --end 2,1");
    refuses(text, "", "--start 0,0 --end 1,2");
    is_maze(text, "--start 0,0 --end 2,1", "111/101/111 0,0 > 2,1");
}

#[test]
fn our_own_digits_keep_their_meaning() {
    for text in [
        "{maze: ['1111', '1001', '1001', '1111']}",
        r#"{"version": 1, "maze": [[1,1,1,1], [1,0,0,1], [1,0,0,1], [1,1,1,1]]}"#,
        r#"{"maze": [[1,1,1,1], [1,0,0,1], [1,0,0,1], [1,1,1,1]], "start": {"x": 0, "y": 0}, "end": {"x": 3, "y": 3}}"#,
    ] {
        reads(text, "", "1111/1001/1001/1111 0,0 > 3,3", "");
    }
    is_maze(r#"{"maze": [[1, 9, 1]]}"#, "", "191 0,0 > 2,0");
    is_maze(
        r#"{"maze": ["110", "011"], "source": "a book"}"#,
        "",
        "110/011 0,0 > 2,1",
    );
}

#[test]
fn rooms_are_read_by_their_four_flags() {
    // Two rooms side by side, with a passage between them.
    for rooms in [
        r#"[[{"N": 1, "E": 0, "S": 1, "W": 1}, {"N": 1, "E": 1, "S": 1, "W": 0}]]"#,
        r#"[[{"top": false, "right": true, "bottom": false, "left": false}],
            [{"top": false, "right": false, "bottom": false, "left": true}]]"#,
        r#"[{"row": 1, "col": 2, "walls": [true, true, true, false]}, {"row": 1, "col": 1, "walls": [true, false, true, true]}]"#,
        r#"{"width": 2, "cells": [{"doors": ["east"]}, {"doors": ["west"]}]}"#,
    ] {
        is_maze(rooms, "", "00000/01110/00000 1,1 > 3,1");
    }
    let unfenced = r#"[[{"walls": [0, 0, 0, 0]}, {"walls": [0, 0, 0, 0]}]]"#;
    refuses(unfenced, "", "--walls true");
    assert_eq!(convert(unfenced, "--walls true").code, 0);
}

#[test]
fn other_json_is_refused_by_its_cause() {
    for (text, message) in [
        (r#"[[["0,1"], ["0,0"]]]"#, "each room here is a list"),
        (
            r#"[[{"wall": true}, {"wall": false}]]"#,
            "nor a room with four walls",
        ),
        (
            r#"{"width": 3, "height": 3, "walls": [[0, 1], [1, 1]]}"#,
            "lists walls one by one",
        ),
        (
            r#"{"grid": ["..", ".."], "robot": [1, 0]}"#,
            "'robot' may be a start",
        ),
        (
            r#"{"costs": [[0, 1, 1], [1, 0, 1], [1, 1, 0]]}"#,
            "--format adjacency",
        ),
        (
            r#"[[{"walls": [1, 0, 1, 1]}, {"walls": [1, 1, 1, 1]}]]"#,
            "disagree",
        ),
    ] {
        refuses(text, "", message);
    }
}

#[test]
fn a_typed_config_whose_border_is_all_floor_keeps_our_digits() {
    let config = "{maze: [[1,1,1,1,1], [1,0,0,0,1], [1,0,0,0,1], [1,1,1,1,1]]}";
    let ran = crate::support::run_with(&["solve", "-"], config);
    assert_eq!((ran.out.trim(), ran.err.as_str()), (r#"["4R3D"]"#, ""));
}
