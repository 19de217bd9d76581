//! `mazescope play` with moves on standard input.

use crate::support::{Ran, run, run_with};

const PROMPT: &str = "Move? (LEFT, RIGHT, UP, DOWN)\n";

fn in_corridor(moves: impl Into<Vec<u8>>) -> Ran {
    run_with(&["play", "--plain", "--width", "3", "--height", "1"], moves)
}

#[test]
fn anything_but_a_move_asks_again_and_costs_no_turn() {
    let long = "x".repeat(4096) + "up\n";
    let ran = in_corridor([b"\xef\xbb\xbfRight\r\n\nnorth\n\xff\n", long.as_bytes(), b" r"].concat());
    assert!(ran.out.contains(&format!("_\n{}Position is x=2", PROMPT.repeat(5))), "{ran:?}");
    assert!(ran.out.ends_with("| .  .  $ |\n___________\nWon in 2 moves; the shortest way takes 2.\n"), "{ran:?}");
    assert_eq!(ran.code, 0);
}

#[test]
fn input_that_ends_early_is_a_loss() {
    let ran = in_corridor("R\n");
    assert!(ran.out.ends_with(&format!("{PROMPT}Lost after 1 move: the input ended.\n")), "{ran:?}");
    assert_eq!(ran.code, 1);
}

#[test]
fn a_board_of_one_cell_is_won_at_once() {
    let ran = run(&["play", "--width", "1", "--height", "1"]);
    assert_eq!(ran.out, "Position is x=0, y=0\n_____\n| $ |\n_____\nWon in 0 moves; the shortest way takes 0.\n");
    assert_eq!(ran.code, 0);
}

#[test]
fn the_seed_that_is_shown_gives_the_same_board() {
    let first = run(&["play"]);
    let seed = first.err.trim().strip_prefix("note: the board is 10x10, 10 rocks, seed ").unwrap();
    assert_eq!(first.out.matches('@').count(), 10);
    assert_eq!(run(&["play", "--seed", seed]).out, first.out);
}

#[test]
fn impossible_requests_say_what_is_possible() {
    for (flags, advice) in [
        (["--rocks", "82"], "at most 81"),
        (["--width", "16385"], "16,384 a side"),
        (["--games", "3"], "--bot"),
        (["--timeout", "0"], "seconds above 0"),
    ] {
        let ran = run(&[&["play"], &flags[..]].concat());
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(advice), "{ran:?}");
    }
}
