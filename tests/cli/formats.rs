//! Files as people save them: what each is read as, what is said about a guess, and each refusal.

use serde_json::Value;

use crate::support::{Ran, run, run_with};

/// The maze that `convert` printed: its rows with `/` between them, then its starts and its ends.
pub fn summary(ran: &Ran) -> String {
    assert_eq!(ran.code, 0, "{}", ran.err);
    let json: Value = serde_json::from_str(&ran.out).unwrap();
    let list = |key: &str, item: fn(&Value) -> String| {
        json[key]
            .as_array()
            .unwrap()
            .iter()
            .map(item)
            .collect::<Vec<_>>()
    };
    let points = |key| list(key, |point| format!("{},{}", point["x"], point["y"])).join(" ");
    format!(
        "{} {} > {}",
        list("maze", |row| row.as_str().unwrap().to_owned()).join("/"),
        points("start"),
        points("end")
    )
}

fn convert(input: impl Into<Vec<u8>>, options: &str) -> Ran {
    run_with(
        &["convert", "-"]
            .into_iter()
            .chain(options.split_whitespace())
            .collect::<Vec<_>>(),
        input,
    )
}

/// Checks the maze, and that the notes have `note` in them, or that there are none if it is empty.
#[track_caller]
fn reads(input: &str, options: &str, maze: &str, note: &str) {
    let ran = convert(input, options);
    assert_eq!(ran.code, 0, "{input:?}: {}", ran.err);
    assert_eq!(summary(&ran), maze, "{input:?}");
    assert!(
        ran.err.contains(note) && ran.err.is_empty() == note.is_empty(),
        "{input:?}: {}",
        ran.err
    );
}

#[track_caller]
fn refuses(input: &str, options: &str, message: &str) {
    let ran = convert(input, options);
    assert!(
        ran.code == 2 && ran.out.is_empty() && ran.err.contains(message),
        "{input:?}: {ran:?}"
    );
}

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
    let text = format!("\u{feff}{}", include_str!("../../mazes/three-entrances.js"));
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
fn a_matrix_may_be_saved_in_many_ways() {
    for matrix in [
        "110\n011",
        "3 2\r110\r011\r",
        "2x3\n\n  110 \n  011\n \n",
        "2\n3\n110\n011",
        "My first maze\n=====\n3,2\n1,1,0\n0,1,1",
        "Level 1;;;;\r\n;;;;\r\n\"1\";\"1\";\"0\";;\r\n;;;;\r\n\"0\";\"1\";\"1\";;\r\n",
        "sep=,\n,1, 1, 0\n,0, 1, 1",
        "left,middle,right\n1,1,0\n0,1,1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,1,0\n\"2\",0,1,1\n",
        "1\t1\t0\n0\t1\t1\n",
        " 1  1  0\n 0  1  1",
        "1e0 1.0 0.0e+00\n0.0e+00 1.0e+00 1.0e+00",
        "1|1|0\n0|1|1",
        "\"110\",,\n\"011\",,",
        "[[1,1,0],[0,1,1]]",
        "[1, 1, 0]\n[0, 1, 1]",
        "Printed\n[[1 1 0]\n [0 1 1]]",
        "[[1 1 0]\n [0 1 1]]",
        "[\"110\", \"011\"]",
        "int maze[2][3] = {{1,1,0},{0,1,1}};",
    ] {
        let ran = convert(matrix, "");
        assert_eq!(ran.code, 0, "{matrix:?}: {}", ran.err);
        assert_eq!(summary(&ran), "110/011 0,0 > 2,1", "{matrix:?}");
    }
    assert!(
        convert("# My maze\n110\n011", "")
            .out
            .contains(r#""title": "My maze""#)
    );
    refuses("1,1,0\n0,,1\n1,1,1", "", ":2:3: this cell is empty");
    refuses("1 1 0\n0 1\n1 1 1", "", ":2:4: this row is too short");
    refuses("1101\n01101\n11111", "", ":1:5: this row is too short");
    refuses("3 3\n110\n011", "", ":1:1: the header says 3 3");
    reads(
        "110\n011\nThat is all",
        "--walls 0",
        "110/011 0,0 > 2,1",
        "read the maze in lines 1-2 and passed over line 3",
    );
    refuses("", "", "no rows");
}

#[test]
fn the_wall_digit_is_chosen_by_what_joins_the_points() {
    reads(
        "1,0,1\n1,0,1\n1,0,1",
        "",
        "010/010/010 1,0 > 1,2",
        "read 1 as the wall; if 0 is the wall, add --walls 0",
    );
    reads(
        "1,0,1\n1,0,1\n1,0,1",
        "--walls 0",
        "101/101/101 0,0 > 2,2",
        "",
    );
    reads(
        "101\n101\n101",
        "",
        "101/101/101 0,0 > 2,2",
        "add --walls 1",
    );
    reads("3 3\n101\n101\n101", "", "101/101/101 0,0 > 2,2", "");
    reads(
        "1 1 1\nS 0 E\n1 1 1",
        "",
        "000/111/000 0,1 > 2,1",
        "read 1 as the wall",
    );
    reads(
        "0 0 0\n1 1 0\n0 0 0",
        "",
        "111/001/111 0,0 > 2,2",
        "read 1 as the wall",
    );
    reads("S 1\n0 E", "", "11/01 0,0 > 1,1", "read 0 as the wall");
    reads("S,1,E\n0,1,0", "", "111/010 0,0 > 2,0", "");
    reads(
        "S,1,E\n,,\n,1,",
        "",
        "101/111/101 0,0 > 2,0",
        "read 1 as the wall and the rest as floor",
    );
    reads(
        "7 -1 1\n1 1 99",
        "--walls -1 --start 7 --end 99",
        "101/111 0,0 > 2,1",
        "",
    );
}

#[test]
fn a_lone_digit_is_questioned() {
    refuses(
        "2,1,0\n0,1,3",
        "",
        ":1:1: 2 and 3 occur once, so they may be marks and not terrain; give --start and --end",
    );
    reads("2,1,0\n0,1,3", "--start 3 --end 2", "110/011 2,1 > 0,0", "");
    reads("150\n011", "--start 0,0 --end 2,1", "150/011 0,0 > 2,1", "");
    reads("150\n051", "", "150/051 0,0 > 2,1", "");
    reads(
        "3 2\n150\n011",
        "",
        "150/011 0,0 > 2,1",
        "read 5 as terrain",
    );
}

#[test]
fn drawings_are_read_by_one_table() {
    for drawing in [
        "S.#\n#.G",
        "sOW\nWOf",
        "S-*\n*-E",
        " S . #\n # . G",
        "  S.# \n  #.G",
        "S,,#\n#,,G",
    ] {
        reads(drawing, "", "110/011 0,0 > 2,1", "");
    }
    reads(" #B\nA\n# #", "", "101/111/010 0,1 > 2,0", "");
    reads(
        "a x\nx b",
        "",
        "110/011 0,0 > 2,1",
        "if spaces part them, add --separator space",
    );
    reads("S █\n█ G", "--separator none", "110/011 0,0 > 2,1", "");
    reads(
        "# # #\nS   G",
        "",
        "000/111 0,1 > 2,1",
        "if all are cells, add --separator none",
    );
    reads("S   G", "", "11111 0,0 > 4,0", "--separator space");
    reads(
        "1,,\n,1,\n1,,1",
        "--start 1,0 --end 2,1",
        "011/101/010 1,0 > 2,1",
        "read 1 as the wall",
    );
    reads("S# \n   \n #G", "", "101/111/101 0,0 > 2,2", "");
    reads("#### \n#S G\n####", "", "00001/01111/00001 1,1 > 3,1", "");
    reads(
        "##### \n#S G#\n#####",
        "",
        "00000/01110/00000 1,1 > 3,1",
        "",
    );
    reads(
        "Mine,,\n,,\nS,#,G\n,,",
        "",
        "101/111 0,0 > 2,0",
        "empty line 2; if it is a row of floor, add --lines 2-4",
    );
    reads(
        "char m[2][4] = {\r\"S.#\",\r\"#.G\"};",
        "",
        "110/011 0,0 > 2,1",
        "lines 2-3",
    );
    reads("Mine\n[[S, #],\n [#, G]]", "", "10/01 0,0 > 1,1", "");
    reads(",9,,5\nS,,#,G", "", "1915/1101 0,1 > 3,1", "");
    reads(".55\n#3.", "", "155/031 0,0 > 2,1", "read 3 as terrain");
    reads("333\nS#G", "", "333/101 0,1 > 2,1", "");
    reads(
        "S*#\n#.G",
        "",
        "100/011 0,0 > 2,1",
        "read '*' and '#' as walls",
    );
    reads(
        "So.\n..G",
        "",
        "111/111 0,0 > 2,1",
        "read 'o' and '.' as floor",
    );
    reads(
        "@#o\no#%",
        "--walls o --start @ --end %",
        "110/011 0,0 > 2,1",
        "read '#' as floor",
    );
    reads(
        "S.#\n#.G",
        "--walls @",
        "111/111 0,0 > 2,1",
        "the maze has no '@'",
    );
    reads(
        "%%%%%%\n%P.Go%\n%%%%%%",
        "",
        "000000/011110/000000 1,1 > 2,1",
        "",
    );
    refuses(
        "#pq#\n#..#\n####",
        "",
        ":1:2: 'p' has no meaning in a drawing; if it is a mark, add --start 'p'",
    );
    refuses(
        "S~~\n#~G",
        "",
        "add --walls '#~' if it is a wall, or --cost '~=1' if it is floor",
    );
    reads(
        "S~~\n#?G\n??#",
        "--walls #",
        "111/011/110 0,0 > 2,1",
        "read '~' and '?' as floor",
    );
    reads("S~~\n#.G", "--cost ~=4", "144/011 0,0 > 2,1", "");
    refuses(
        "3 2\n0 0\nS.#\n#.G",
        "",
        ":2:1: these numbers are not the size or a row",
    );
    refuses("..#\n#.G", "", "no start; give --start");
}

#[test]
fn an_unmarked_maze_is_entered_where_it_is_open() {
    reads("#.#\n...\n#.#", "", "010/111/010 1,0 > 1,2", "");
    reads(
        "####\n#...\n...#\n####",
        "",
        "0000/0111/1110/0000 0,2 > 3,1",
        "",
    );
    reads(
        "####\n#..#\n####",
        "",
        "0000/0110/0000 1,1 > 2,1",
        "the first and last open cells",
    );
    refuses("##\n##", "", "every cell is a wall");
}

#[test]
fn options_choose_among_the_points() {
    let config = "{maze: ['111'], start: [{x: 0, y: 0, label: '2'}, {x: 1, y: 0, label: '1'}], end: {x: 2, y: 0}}";
    reads(config, "--start 1", "111 1,0 > 2,0", "");
    reads(
        config,
        "--start 2,0 --start 0,0 --end 1",
        "111 2,0 0,0 > 1,0",
        "",
    );
    reads("A.B", "--start B --end A", "111 2,0 > 0,0", "");
    refuses(
        config,
        "--start Q",
        "no label or mark 'Q'; give --start '2', '1' or X,Y",
    );
    refuses(
        config,
        "--end 3,0",
        "the end at 3,0 is outside the maze; x goes from 0 to 2",
    );
    refuses(config, "--end -1,0", "whole numbers");
    refuses(config, "--format pacmen", "did you mean pacman?");
}

#[test]
fn thin_walls_become_cells() {
    let maze = "00000/01110/00010/01110/00000";
    reads(
        "Two by two\n+--+--+\n|S    |\n+--+  +\n| G   |\n+--+--+",
        "",
        &format!("{maze} 1,1 > 1,3"),
        "",
    );
    let unmarked = format!("{maze} 1,3 > 1,1 3,1 1,3 3,3");
    reads(
        " o---o---o\n |       |\n o---o   o\n |       |\n o---o---o",
        "",
        &unmarked,
        "to the middle",
    );
    reads(
        "0 0 1 0 1 1\n0 1 1 0 1 1\n1 0 0 1 1 0\n1 1 1 1 0 0",
        "",
        &unmarked,
        "to the middle",
    );
    reads(
        "+-+\n|S|\n+-+",
        "--walls +-| --start S --end S",
        "000/010/000 1,1 > 1,1",
        "",
    );
    refuses(
        "+--+--+\n|S| G |\n+--+--+",
        "",
        ":2:2: this is out of line with the posts",
    );
    reads(
        "┌─┬─┐\n│ ╵ ╵\n╵ ╶─╴",
        "",
        "00000/01010/01010/01111/01000 4,3 > 1,4",
        "two gaps",
    );
    reads(
        "+------+\n| Maze |\n+------+\n\nS.#\n#.G",
        "",
        "110/011 0,0 > 2,1",
        "passed over",
    );
    reads(
        "+-+-+\n|S G|\n+-+-+\n\n+-+-+\n|G S|\n+-+-+",
        "--lines 5-7",
        "00000/01110/00000 3,1 > 1,1",
        "",
    );
    refuses(
        "┌───┬───┐\n│ S  │G │\n└───┴───┘",
        "",
        ":2:6: this is out of line with the posts",
    );
    let table = ",W,E,cell,N,S\n0,0,1.0,\"(1, 1)\",0,0\n1,1,0,\"(1, 2)\",0,0";
    reads(
        table,
        "",
        "00000/01110/00000 3,1 > 1,1",
        "from the last room",
    );
    refuses(
        "cell,E,W,N,S\n\"(2, 1)\",0,0,0,0",
        "",
        "the room (1, 1) has no line",
    );
    reads(
        "o   o\n| S |\no   o\n| G |\no   o",
        "",
        "010/010/010/010/010 1,1 > 1,3",
        "",
    );
    reads(
        "┌───┐\n│ S │\n│   │\n└───┘\n┌─┐\n│ │\n└─┘",
        "--end 1,1",
        "000/010/000 1,1 > 1,1",
        "another table",
    );
    refuses("_______\n|  ___|\n|_____|", "", ":2:4: this is out of line");
    refuses("+--+--+\n|S  G |", "", "ends too early");
    refuses(
        "0 0 1 0 1 1\n1 1 1 1 0 0",
        "--format mms",
        "the room 0 1 has no line",
    );
    reads(
        "0 0 1 1 0 1\n0 1 1 1 1 1",
        "--walls 0",
        "001101/011111 2,0 > 5,1",
        "first and last",
    );
}

#[test]
fn a_pathfinder_board_reads_in_every_state() {
    let board = "Position is x=1, y=0\n___________\n| .  o  @ |\n| @  .  . |\n___________\n";
    reads(board, "", "110/011 1,0 > 2,1", "");
    reads(
        &format!("{}Goal is x=0, y=0\n", board.replace("  ", " ")),
        "",
        "110/011 1,0 > 0,0",
        "",
    );
    reads(
        "___________\n| .  .  X |\n| @  .  . |\n___________",
        "",
        "110/011 0,0 > 2,1",
        "crashed",
    );
    reads(
        "__X________\n| .  .  @ |\nX @  .  . |\n___________",
        "",
        "110/011 0,0 > 2,1",
        "crashed",
    );
}

#[test]
fn a_map_takes_the_longest_problem_beside_it() {
    let map = "type octile\nheight 2\nwidth 3\nmap\n.G@\nTS.\nPlease cite us.\n";
    reads(map, "", "110/011 0,0 > 2,1", "");
    refuses(
        &map.replace("height 2", "height 1"),
        "",
        ":2:1: the header says height 1, but the map has 2 rows",
    );
    let problems = "version 1\n0 old/a.map 3 2 0 0 1 0 1\n0 old/a.map 3 2 2 1 1 0 2\n";
    refuses(problems, "", "mazescope scenarios");
    for name in ["a.map.scen", "a.scen", "a-random-1.scen"] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.map"), map).unwrap();
        std::fs::write(folder.path().join(name), problems).unwrap();
        assert_eq!(
            summary(&run(&[
                "convert",
                folder.path().join("a.map").to_str().unwrap()
            ])),
            "110/011 2,1 > 1,0"
        );
    }
}

#[test]
fn an_enlarged_picture_is_noticed_and_transparency_is_floor() {
    let rows = ["10111", "10101", "11101"];
    let pixel = |x: usize, y: usize| {
        [
            0,
            0,
            0,
            if rows[y / 4].as_bytes()[x / 4] == b'0' {
                255
            } else {
                0
            },
        ]
    };
    let pixels: Vec<u8> = (0..12)
        .flat_map(|y| (0..20).flat_map(move |x| pixel(x, y)))
        .collect();
    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, 20, 12);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    assert!(convert(&*picture, "").err.contains("try --cell-size 4"));
    assert_eq!(
        summary(&convert(&*picture, "--cell-size 4")),
        "10111/10101/11101 0,0 > 4,2"
    );
    assert!(
        convert(&picture[..60], "")
            .err
            .contains("the PNG is damaged")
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

#[test]
fn a_tab_in_a_drawing_is_named() {
    refuses("#####\n#S\tE#\n#####", "", "a tab has no set width");
}

#[test]
fn a_drawing_in_comments_is_read_without_their_signs() {
    let note = "left out the comment sign";
    reads(
        "// ####\n// #S.#\n// ##G#\n",
        "",
        "0000/0110/0010 1,1 > 2,2",
        note,
    );
    reads(
        "import os\n# ####\n# #S.#\n# ##G#\nprint(1)\n",
        "",
        "0000/0110/0010 1,1 > 2,2",
        note,
    );
    reads(
        "import os\n  # S . X\n  # X . G\nprint(1)\n",
        "",
        "110/011 0,0 > 2,1",
        note,
    );
    reads(
        "# +-+-+\n# |S G|\n# +-+-+\n",
        "",
        "00000/01110/00000 1,1 > 3,1",
        "",
    );
    // Here `#` is the wall on the left.
    reads("# S#\n#  G\n", "", "0110/0111 2,0 > 3,1", "");
    reads(
        "# # # #\n# S . #\n# # G #\nThe end\n",
        "",
        "0000/0110/0010 1,1 > 2,2",
        "passed over line 4",
    );
    reads(
        "# ####\n# S.G#\nThe end\n",
        "--lines 1-2",
        "010000/011110 2,1 > 4,1",
        "",
    );
}

#[test]
fn code_is_no_title() {
    for text in [
        "MAP = [\n'S.#',\n'#.G',\n]",
        "MAP = \"\"\"\nS.#\n#.G\n\"\"\"",
        "import os\nMAP = r\"\"\"\nS.#\n#.G\n\"\"\"",
    ] {
        let ran = convert(text, "");
        assert_eq!(summary(&ran), "110/011 0,0 > 2,1");
        assert!(!ran.out.contains("title"), "{text}: {}", ran.out);
    }
    assert!(
        convert("Cost = 3 (easy)\nS.#\n#.G", "")
            .out
            .contains("Cost = 3 (easy)")
    );
}

#[test]
fn a_list_on_one_line_wins_over_the_code_round_it() {
    let code = "grid = [[1,1,0],[0,1,1]]\n\ndef passable(rows, also):\n    global wages\n    return sages or bags\n";
    reads(code, "", "110/011 0,0 > 2,1", "passed over lines 3-5");
}

#[test]
fn the_advice_for_points_on_top_opens_the_maze() {
    refuses(
        "0 0\n2 3\n..##\n#...\n##..\n",
        "",
        "give --start X,Y and --end X,Y",
    );
    reads(
        "0 0\n2 3\n..##\n#...\n##..\n",
        "--start 0,0 --end 3,2",
        "1100/0111/0011 0,0 > 3,2",
        "passed over lines 1-2",
    );
    refuses(
        "4 5\n0 0\n..##\n#...\n##..\n",
        "--start 0,0 --end 3,2",
        "the header says 4 5",
    );
}

#[test]
fn several_unknown_symbols_are_named_at_once() {
    refuses(
        "S#kk\nmm.E",
        "",
        "'k' and 'm' have no meaning in a drawing; name all the walls, as in --walls '#'",
    );
    reads(
        "S#kk\nmm.E",
        "--walls #",
        "1011/1111 0,0 > 3,1",
        "read 'k' and 'm' as floor",
    );
}

#[test]
fn a_wall_that_may_be_another_symbol_gets_a_note() {
    reads("S***\n---*\nG***", "", "1000/1110/1000 0,0 > 0,2", "");
    reads(
        "*S**\n**--\n***G",
        "",
        "0100/0011/0001 1,0 > 3,2",
        "if '-' is the wall, add --walls '-'",
    );
    reads("#S##\n##--\n###G", "", "0100/0011/0001 1,0 > 3,2", "");
    let framed = convert("7 7 7 7 7\n7 S 1 0 7\n7 0 1 E 7\n7 7 7 7 7", "");
    assert!(
        framed.err.contains("add --walls 0,7 or --walls 1,7"),
        "{}",
        framed.err
    );
}

#[test]
fn a_hexadecimal_digit_may_be_the_walls_of_a_room() {
    let maze = "0000000/0111110/0000010/0111110/0100000/0111110/0000000";
    reads(
        "D53\n956\nC57\n\n2,0\n0,2\nSWWS\n",
        "",
        &format!("{maze} 5,1 > 1,5"),
        "passed over the text from line 7",
    );
    reads(
        "d53\r\n956\r\nc57\r\n",
        "",
        &format!("{maze} 1,1 > 5,5"),
        "the first and last open cells",
    );
    refuses("D53\n956\nC57\n0,0\n3,0\n", "", ":5:1: the end at 7,1");
    // The second room has no wall where the first has one.
    refuses("F53\n956\nC57\n", "", "has no meaning");
}
