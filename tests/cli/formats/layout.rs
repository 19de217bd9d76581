//! Where a maze's rows and cells are in a text.

use super::*;

/// Checks that `input` is asked about, and that the question offers `flags`, which give `maze`.
#[track_caller]
fn asks(input: &str, options: &str, flags: &str, maze: &str) {
    refuses(input, options, &format!("\n  {flags}   "));
    let unquoted = flags.replace('\'', "");
    let ran = convert(input, &format!("{options} {unquoted}"));
    assert_eq!(summary(&ran), maze, "{input:?}");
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
        "['1', '1', '0']\n['0', '1', '1']",
        "[\"1\", \"1\", \"0\"]\n[\"0\", \"1\", \"1\"]",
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
    reads(
        "110\n011\nThat is all",
        "--walls 0",
        "110/011 0,0 > 2,1",
        "read the maze in lines 1-2 and passed over line 3",
    );
    refuses("", "", "no rows");
}

#[test]
fn numbers_on_top_that_do_not_fit_are_asked_about() {
    let maze = "1100/0111/0001 0,0 > 3,2";
    let rows = "S 1 0 0\n0 1 1 1\n0 0 0 G\n";
    asks(&format!("3 4\n2\n{rows}"), "", "--lines 3-5", maze);
    asks(&format!("1 1\n2 1\n4\n{rows}"), "", "--lines 4-6", maze);
    asks("3 3\n110\n011", "", "--lines 2-3", "110/011 0,0 > 2,1");
    refuses("3 3\n1 1\n0 1 1\n0 0 1", "", "this row is too short");
}

#[test]
fn an_unknown_symbol_in_a_room_is_asked_about() {
    let maze = "0000000/0111110/0000000 1,1 > 5,1";
    asks("+-+-+-+\n|S O G|\n+-+-+-+", "", "--cost 'O=1'", maze);
    asks("+-+-+-+\n|S   c|\n+-+-+-+", "", "--end c", maze);
}

#[test]
fn strokes_on_no_lattice_may_be_a_cell_each() {
    asks(
        ".----.\n|S | |\n|   G|\n.----.",
        "",
        "--walls '.-|'",
        "000000/011010/011110/000000 1,1 > 4,2",
    );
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
        "--end 1,1 --lines 1-4",
        "000/010/000 1,1 > 1,1",
        "",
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
        "--walls 0 --start 2,0 --end 5,1",
        "001101/011111 2,0 > 5,1",
        "",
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
        "lines 2-4",
    );
    reads(
        "import os\n  # S . X\n  # X . G\nprint(1)\n",
        "",
        "110/011 0,0 > 2,1",
        "lines 2-3",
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
    asks(
        "0 0\n2 3\n..##\n#...\n##..\n",
        "",
        "--start 0,0 --end 3,2",
        "1100/0111/0011 0,0 > 3,2",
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
        "\n  --lines 3-5   ",
    );
}

#[test]
fn a_hexadecimal_digit_may_be_the_walls_of_a_room() {
    let maze = "0000000/0111110/0000010/0111110/0100000/0111110/0000000";
    reads(
        "D53\n956\nC57\n\n2,0\n0,2\nSWWS\n",
        "",
        &format!("{maze} 5,1 > 1,5"),
        "the walls of a room",
    );
    reads(
        "D53\n956\nC57\n\n(0, 0)\n(2, 1)\nEES\n",
        "",
        &format!("{maze} 1,1 > 5,3"),
        "the walls of a room",
    );
    asks(
        "d53\r\n956\r\nc57\r\n",
        "",
        "--start 1,1 --end 5,5",
        &format!("{maze} 1,1 > 5,5"),
    );
    refuses("D53\n956\nC57\n0,0\n3,0\n", "", ":5:1: the end at 7,1");
    // The second room has no wall where the first has one.
    assert_eq!(convert("F53\n956\nC57\n", "").code, 2);
}

#[test]
fn the_walls_of_rooms_show_which_bit_is_which_side() {
    let maze = "0000000/0111110/0000010/0111110/0100000/0111110/0000000 1,1 > 5,5";
    let points = "--start 1,1 --end 5,5";
    reads("3 3\n13 5 3\n9 5 6\n12 5 7", points, maze, "walls: 1 north");
    reads(
        "4,12,10\n6,12,9\n5,12,8",
        points,
        maze,
        "doors: 1 north, 4 east",
    );
    let as_cells = convert(
        "13 5 3\n9 5 6\n12 5 7",
        "--format matrix --walls 0 --start 0,0 --end 1,1",
    );
    assert!(as_cells.out.contains("[13, 5, 3]"), "{as_cells:?}");
    refuses(
        "2 3\n__7\n*_7",
        "--start 0,0 --end 2,1",
        "the walls of a room",
    );
}

#[test]
fn several_mazes_are_asked_about() {
    let first = "110/011 0,0 > 2,1";
    asks("S.#\n#.G\n\nS#.\n..G", "", "--lines 1-2", first);
    asks("..#\n#..\n\n.#.\n...", "", "--lines 1-2", first);
    asks(
        "2\n2 3\nS.#\n#.G\n2 4\nS#..\n...G",
        "",
        "--lines 1-4",
        first,
    );
    asks(
        "a = [\n'S.#',\n'#.G']\nb = [\n'S#.',\n'..G']",
        "",
        "--lines 2-3",
        first,
    );
    let layers = "<data>\n7,7,7,\n7,7,7\n</data>\n<data>\n1,1,2,\n2,1,1\n</data>";
    asks(layers, "--walls 2", "--lines 6-7", first);
    refuses(
        "a = ['S.#', '#.G']; b = ['S#.', '..G']",
        "",
        "several tables share a line",
    );
}

#[test]
fn a_scrap_or_a_table_too_small_for_the_points_is_no_rival() {
    let steps = "steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = ['S.#', '#.G']";
    reads(steps, "", "110/011 0,0 > 2,1", "passed over");
    reads(
        "..#\n#..\n...\n\n.#..\n....\n....",
        "--start 0,0 --end 3,1",
        "1011/1111/1111 0,0 > 3,1",
        "passed over lines 1-3",
    );
}

#[test]
fn what_the_rows_leave_open_is_asked_about() {
    asks(
        "S  #\n\n#  G",
        "",
        "--lines 1-3",
        "1110/1111/0111 0,0 > 3,2",
    );
    asks("S.#\n#.\n#.G", "", "--lines 1-3", "110/011/011 0,0 > 2,2");
    asks(
        "S #\n    G",
        "",
        "--separator none",
        "11011/11111 0,0 > 4,1",
    );
    asks("S #\n    G", "", "--separator space", "101/111 0,0 > 2,1");
    asks(
        "Mine,,\n,,\nS,#,G\n,,",
        "",
        "--lines 2-4",
        "111/101/111 0,1 > 2,1",
    );
    refuses(
        "# # # # #\n# S     #\n#  #    #\n#     G #\n# # # # #",
        "",
        ":3:1: this row is out of step",
    );
}

#[test]
fn a_line_that_is_as_wide_as_the_rows_may_be_no_row() {
    let maze = "11001/01111 0,0 > 4,1";
    asks("5x2 #\nS.##.\n#...G", "", "--lines 2-3", maze);
    asks("01234\nS.##.\n#...G", "", "--lines 2-3", maze);
    asks(
        "1 2 3 4 5\n1 1 0 0 1\n0 1 1 1 1",
        "--walls 0",
        "--lines 2-3",
        maze,
    );
    asks(
        "3 3 0\n1 1 0\n0 1 0\n0 1 1",
        "--walls 0",
        "--lines 2-4",
        "110/010/011 0,0 > 2,2",
    );
    reads(
        "1,1,1,0\n2,0,1,0\n3,0,1,0\n4,0,1,1",
        "--walls 0",
        "110/010/010/011 0,0 > 2,3",
        "the numbers of the rows",
    );
}

#[test]
fn no_point_is_guessed_beside_numbers_that_may_place_it() {
    let maze = "1100/0111/0011 1,0 > 3,1";
    for text in [
        "3 4\n0 1\n1 3\n..##\n#...\n##..",
        "..##\n#...\n##..\n(0, 1)\n(1, 3)",
        "3 4\n0 1 1 3\n..##\n#...\n##..",
        "0 1 1 3 \n..##\n#...\n##..",
        "maze = ['..##', '#...', '##..']\nsolve(maze, (0, 1), (1, 3))",
    ] {
        asks(text, "", "--start 1,0 --end 3,1", maze);
    }
    refuses("..##\n#...\n##..\n7", "", ":4:1: these numbers");
    reads(
        "Maze 4 3\n..##\n#...\n##..",
        "",
        "1100/0111/0011 0,0 > 3,2",
        "passed over",
    );
}

#[test]
fn what_a_drawing_of_thin_walls_leaves_open_is_asked_about() {
    let closed = "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+";
    let maze = "00000/01110/00010/01110/00000";
    asks(
        closed,
        "",
        "--start 1,1 --end 3,3",
        &format!("{maze} 1,1 > 3,3"),
    );
    refuses(closed, "--start 1,1", "no end");
    refuses(closed, "--start 1,1 --end 5,3", "each character is a cell");
    asks(
        " _ _\n|S  |\n|G|_|",
        "",
        "--format thin-walls",
        "00000/01110/01010/01010/01000 1,1 > 1,3",
    );
    refuses(
        "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,0,0,0",
        "",
        "disagree about a wall",
    );
}

#[test]
fn one_long_row_may_be_a_grid_with_no_line_breaks() {
    let run_together = "S..#..#..#.....G";
    refuses(run_together, "", "put each row on a line of its own");
    reads(
        run_together,
        "--lines 1-1",
        "1110110110111111 0,0 > 15,0",
        "",
    );
    reads("S..............G", "", "1111111111111111 0,0 > 15,0", "");
}

#[test]
fn wide_gaps_between_lone_symbols_may_be_floor() {
    refuses("S      G    O", "", "--separator none");
}

#[test]
fn an_outer_wall_may_be_one_cell_too_long() {
    let maze = "*****\n*S0G*\n*000*\n******";
    reads(maze, "", "00000/01110/01110/00000 1,1 > 3,1", "");
}

#[test]
fn a_title_between_the_side_walls_may_be_a_row() {
    let arena =
        "============\n| THE HILL |\n|   ||     |\n|       || |\n|  ||      |\n============";
    refuses(arena, "--start 1,2 --end 10,2", "--lines 1-6");
}
