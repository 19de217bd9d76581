//! Where a maze's rows and cells are in a text.

use super::*;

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
