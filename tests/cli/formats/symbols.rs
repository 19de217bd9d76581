//! What a maze's symbols mean, and where its points are.

use super::*;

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
