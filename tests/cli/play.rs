//! `mazescope play` with moves on standard input.

use crate::support::{Ran, run, run_with};

const PROMPT: &str = "Move? (LEFT, RIGHT, UP, DOWN)\n";

fn in_corridor(moves: impl Into<Vec<u8>>) -> Ran {
    run_with(&["play", "--plain", "--width", "3", "--height", "1"], moves)
}

fn case(name: &str) -> String {
    std::fs::read_to_string(format!("tests/cases/pathfinder/{name}.txt")).unwrap()
}

/// Plays a move for each letter on the defining board.
fn on_start_board(letters: &str) -> Ran {
    let moves: String = letters.chars().flat_map(|letter| [letter, '\n']).collect();
    run_with(
        &[
            "play",
            "--plain",
            "--board",
            "tests/cases/pathfinder/start.txt",
        ],
        moves,
    )
}

#[test]
fn scripted_games_print_the_defining_boards() {
    for (moves, board, outcome, code) in [
        (
            "RDDDDRRRRRRRRDDDDD",
            "won",
            "Won in 18 moves; the shortest way takes 18.",
            0,
        ),
        ("RDDDDRD", "rock", "Lost after 7 moves: ran into a rock.", 1),
        (
            "RDDDDRRRRRRRRR",
            "off",
            "Lost after 14 moves: left the board.",
            1,
        ),
    ] {
        let ran = on_start_board(moves);
        assert!(
            ran.out
                .starts_with(&(case("start") + PROMPT + "Position is x=1, y=0\n")),
            "{ran:?}"
        );
        assert!(
            ran.out
                .ends_with(&format!("{PROMPT}{}{outcome}\n", case(board))),
            "{ran:?}"
        );
        assert_eq!(
            (ran.code, ran.out.matches(PROMPT).count()),
            (code, moves.len())
        );
    }
}

#[test]
fn leaving_by_any_side_loses() {
    for (moves, position) in [
        ("U", "x=0, y=-1"),
        ("L", "x=-1, y=0"),
        ("RDDDDRRRRRRRRR", "x=10, y=4"),
        ("RRRRRDDDDDDDDDD", "x=5, y=10"),
    ] {
        let ran = on_start_board(moves);
        let last = ran.out.rsplit(PROMPT).next().unwrap();
        assert!(
            last.starts_with(&format!("Position is {position}\n"))
                && last.ends_with("left the board.\n"),
            "{last}"
        );
        assert_eq!((ran.code, last.matches('X').count()), (1, 1));
    }
}

#[test]
fn any_maze_is_played_from_the_start_that_is_chosen() {
    let ran = run(&["play", "--board", "three-entrances", "--start", "30,0"]);
    assert!(
        ran.out.starts_with("Position is x=30, y=0\n") && ran.out.contains("_\nGoal is x=0, y=0\n"),
        "{ran:?}"
    );
}

#[test]
fn anything_but_a_move_asks_again_and_costs_no_turn() {
    let long = "x".repeat(4096) + "up\n";
    let ran = in_corridor(
        [
            b"\xef\xbb\xbfRight\r\n\nnorth\n\xff\n",
            long.as_bytes(),
            b" r",
        ]
        .concat(),
    );
    assert!(
        ran.out
            .contains(&format!("_\n{}Position is x=2", PROMPT.repeat(5))),
        "{ran:?}"
    );
    assert!(
        ran.out
            .ends_with("| .  .  $ |\n___________\nWon in 2 moves; the shortest way takes 2.\n"),
        "{ran:?}"
    );
    assert_eq!(ran.code, 0);
}

#[test]
fn input_that_ends_early_is_a_loss() {
    let ran = in_corridor("R\n");
    assert!(
        ran.out
            .ends_with(&format!("{PROMPT}Lost after 1 move: the input ended.\n")),
        "{ran:?}"
    );
    assert_eq!(ran.code, 1);
}

#[test]
fn a_board_of_one_cell_is_won_at_once() {
    let ran = run(&["play", "--width", "1", "--height", "1"]);
    assert_eq!(
        ran.out,
        "Position is x=0, y=0\n_____\n| $ |\n_____\nWon in 0 moves; the shortest way takes 0.\n"
    );
    assert_eq!(ran.code, 0);
}

#[test]
fn the_seed_that_is_shown_gives_the_same_board() {
    let first = run(&["play"]);
    let seed = first
        .err
        .trim()
        .strip_prefix("note: the board is 10x10, 10 rocks, seed ")
        .unwrap();
    assert_eq!(first.out.matches('@').count(), 10);
    assert_eq!(run(&["play", "--seed", seed]).out, first.out);
}

#[test]
fn a_board_on_standard_input_leaves_no_room_for_moves() {
    let ran = run_with(&["play", "--board", "-"], "S.G\n");
    assert!(
        ran.code == 2 && ran.err.contains("give --board a file"),
        "{ran:?}"
    );
}

#[test]
fn impossible_requests_say_what_is_possible() {
    for (flags, advice) in [
        (["--rocks", "82"], "at most 81"),
        (["--width", "16385"], "16,384 a side"),
        (["--start", "1,1"], "--board"),
        (
            ["--board=three-entrances", "--seed=1"],
            "cannot be used with",
        ),
        (["--games", "3"], "--bot"),
        (["--timeout", "0"], "seconds above 0"),
    ] {
        let ran = run(&[&["play"], &flags[..]].concat());
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(advice),
            "{ran:?}"
        );
    }
}
