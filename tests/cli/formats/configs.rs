//! Our own configs, and what holds for every file.

use super::*;

#[test]
fn a_config_may_be_typed_in_many_ways() {
    for config in [
        "{maze: '3 2\n110\n011', start: [{x: 0, y: 0}], end: [{x: 2, y: 1}]}",
        r#"{"maze": "3 2\n110\n011"}"#,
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
        ("{start: 5, version: 2}", ":1:21: the file is version 2"),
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
