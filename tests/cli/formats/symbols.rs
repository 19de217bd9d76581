//! What a maze's symbols mean, and where its points are.

use super::*;

/// Checks that a question is asked, and that it has a choice with each of these flags.
#[track_caller]
fn offers(input: &str, options: &str, choices: &[&str]) {
    for flags in choices {
        refuses(input, options, &format!("\n  {flags}   "));
    }
}

#[test]
fn the_wall_digit_is_chosen_by_the_border_the_points_and_the_open_cells() {
    let ones = "read 1 as the wall";
    reads(
        "1,S,1,1\n1,0,0,1\n1,1,E,1",
        "",
        "0100/0110/0010 1,0 > 2,2",
        ones,
    );
    reads(
        "11111\n1S001\n11101\n1E001\n11111",
        "",
        "00000/01110/00010/01110/00000 1,1 > 1,3",
        ones,
    );
    reads(
        "0 1 0\n0 0 0\n1 1 0",
        "--start 0,0 --end 2,2",
        "101/111/001 0,0 > 2,2",
        ones,
    );
    reads("S,1,E\n,,\n,1,", "", "101/111/101 0,0 > 2,0", ones);
    reads("110\n011", "", "110/011 0,0 > 2,1", "");
    reads("S,1,E\n0,1,0", "", "111/010 0,0 > 2,0", "");
    reads(
        "7 -1 1\n1 1 99",
        "--walls -1 --start 7 --end 99",
        "101/111 0,0 > 2,1",
        "",
    );
}

#[test]
fn a_way_out_alone_does_not_choose_the_wall() {
    let sealed = "1,1,1,1,1\n1,S,0,0,1\n1,1,1,1,1\n1,E,0,0,1\n1,1,1,1,1";
    offers(sealed, "", &["--walls 0", "--walls 1"]);
    offers("101\n101\n101", "", &["--walls 0", "--walls 1"]);
    reads("101\n101\n101", "--walls 0", "101/101/101 0,0 > 2,2", "");
    reads("S#.\n.#G", "", "101/101 0,0 > 2,1", "");
}

#[test]
fn our_own_form_has_zero_as_the_wall_unless_both_points_are_on_zeros() {
    reads("3 3\n101\n101\n101", "", "101/101/101 0,0 > 2,2", "");
    reads("3 2\n150\n011", "", "150/011 0,0 > 2,1", "");
    let theirs = "5 3\n11111\n10001\n11111";
    reads(theirs, "", "11111/10001/11111 0,0 > 4,2", "");
    refuses(theirs, "--start 1,1 --end 0,0", "is on a wall");
    reads(
        theirs,
        "--start 1,1 --end 3,1",
        "00000/01110/00000 1,1 > 3,1",
        "read 1 as the wall",
    );
}

#[test]
fn a_border_of_floor_is_no_wall_where_that_would_box_the_points_in() {
    let field = "1,1,1,1,1,1,1\n1,1,1,0,1,1,1\n1,S,1,0,1,E,1\n1,1,1,0,1,1,1\n1,1,1,1,1,1,1";
    reads(
        field,
        "",
        "1111111/1110111/1110111/1110111/1111111 1,2 > 5,2",
        "",
    );
}

#[test]
fn a_symbol_that_occurs_once_may_be_a_mark() {
    let both_ways = ["--start 2 --end 3", "--start 3 --end 2"];
    offers("210\n013", "", &both_ways);
    reads("210\n013", "--start 3 --end 2", "110/011 2,1 > 0,0", "");
    reads("210\n013", "--start 0,0 --end 2,1", "110/011 0,0 > 2,1", "");
    reads("150\n011", "--start 0,0 --end 2,1", "150/011 0,0 > 2,1", "");
    reads("150\n051", "", "150/051 0,0 > 2,1", "");
    offers("#pq#\n#..#\n####", "", &["--start p --end q"]);
    offers("S.#\n#.X", "", &["--end X"]);
}

#[test]
fn small_numbers_may_be_tiles_and_not_costs() {
    let tiles = "2,2,2,2,2\n2,1,1,1,2\n2,2,2,1,2\n2,1,1,1,2\n2,2,2,2,2";
    reads(
        tiles,
        "--start 1,1 --end 1,3",
        "00000/01110/00010/01110/00000 1,1 > 1,3",
        "read 2 as the wall",
    );
    offers(
        "S,2,2\n1,1,0\n0,1,E",
        "",
        &["--walls 0", "--walls 2,0", "--walls 0 --cost '2=1'"],
    );
    offers(
        "S 255 0\n0 255 E",
        "",
        &["--walls 0", "--walls 0 --cost '255=1'"],
    );
    let framed = "7 7 7 7 7\n7 S 1 1 7\n7 0 0 1 7\n7 E 1 1 7\n7 7 7 7 7";
    offers(framed, "", &["--walls 7,0"]);
    reads(",9,,5\nS,,#,G", "", "1915/1101 0,1 > 3,1", "");
    reads("333\nS#G", "", "333/101 0,1 > 2,1", "");
}

#[test]
fn customary_symbols_are_read_at_once() {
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
        "%%%%%%\n%P.Go%\n%%%%%%",
        "",
        "000000/011110/000000 1,1 > 2,1",
        "",
    );
    refuses("..#\n#.G", "", "no start; give --start");
}

#[test]
fn any_symbol_can_be_the_wall_or_the_floor() {
    let maze = "00000/01110/00010/01110/00000 1,1 > 1,3";
    for (wall, floor, note) in [
        ("B", ".", "read 'B' as the wall"),
        ("o", ".", "read 'o' as the wall"),
        (".", " ", "read '.' as the wall"),
        ("x", "*", "read '*' as floor"),
        ("#", "=", "read '=' as floor"),
    ] {
        let text = "wwwww\nwS__w\nwww_w\nwE__w\nwwwww".replace('w', wall);
        reads(&text.replace('_', floor), "--separator none", maze, note);
    }
}

#[test]
fn a_symbol_with_no_role_is_asked_about() {
    offers("S*#\n#.G", "", &["--walls '#'", "--walls '*#'"]);
    offers("S~~\n#.G", "", &["--walls '#'", "--walls '~#'"]);
    offers("So.\n.oG\n...", "", &["--walls o", "--walls ''"]);
    reads("S~~\n#.G", "--cost ~=4", "144/011 0,0 > 2,1", "");
}

#[test]
fn walls_leave_floor_only_what_is_rare_or_the_only_other_symbol() {
    reads(
        "S~~\n#.G",
        "--walls #",
        "111/011 0,0 > 2,1",
        "read '~' as floor",
    );
    reads(
        "S~~~\n#~~G",
        "--walls #",
        "1111/0111 0,0 > 3,1",
        "read '~' as floor",
    );
    offers(
        "S~~~\n#~~.\n#..G",
        "--walls #",
        &["--cost '~=1'", "--walls '~#'"],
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
}

#[test]
fn different_letters_for_one_kind_of_point_are_asked_about() {
    offers("S.#\nF.E", "", &["--end E", "--end F", "--end E --end F"]);
    reads("S.#\nF.E", "--end E", "110/111 0,0 > 2,1", "");
    offers("SB#\nB.E\n...", "--end E", &["--walls '#'", "--walls 'B#'"]);
    reads("S.E\n#.E", "", "111/011 0,0 > 2,0 2,1", "");
}

#[test]
fn a_cell_that_is_a_mistake_is_named() {
    for cell in ["inf", "#DIV/0!"] {
        refuses(
            &format!("0,1,1\nS,{cell},1\n0,1,E"),
            "",
            &format!(":2:3: '{cell}'"),
        );
    }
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
    offers("#####\n##..#\n#####", "", &["--start 2,1 --end 3,1"]);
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
fn a_few_numbers_from_2_may_be_kinds_of_tile() {
    let board = "0 0 0 0 0 0\n0 2 8 2 2 0\n0 2 0 1 2 0\n0 0 0 0 0 0";
    refuses(board, "--start 1,1 --end 4,2", "--cost '2=1' --cost '8=1'");
}

#[test]
fn a_lone_number_beside_numbers_that_are_marks_may_be_no_cost() {
    refuses(
        "#######\n#3 9 8#\n#######",
        "--start 3 --end 8",
        "--cost '9=1'",
    );
}

#[test]
fn a_number_beside_a_wall_that_is_a_number_may_be_a_wall_too() {
    let heights =
        "10 10 10 10 10 10\n10 1 9 1 1 10\n10 1 9 9 1 10\n10 1 1 1 1 10\n10 10 10 10 10 10";
    refuses(heights, "--start 1,1 --end 3,1", "10 and 9 are walls");
}
