//! `mazescope play` in a pseudo-terminal.

use crate::bots::{WITH_CHILD, assert_gone};
use crate::pty::{Pty, RIGHT};

const CORRIDOR: [&str; 7] = ["play", "--width", "3", "--height", "1", "--seed", "7"];

#[test]
fn the_exit_code_says_whether_the_last_game_was_won() {
    for (afterwards, code) in [("q", 0), ("Wq", 0), ("R\x1b[Aq", 1)] {
        let mut pty = Pty::start(&CORRIDOR);
        pty.sees("Position is x=0, y=0")
            .sees("seed 7")
            .keys(&RIGHT.repeat(2))
            .sees("You won in 2 moves.");
        assert_eq!(
            pty.keys(afterwards).ends().exit_code(),
            code,
            "{afterwards:?}"
        );
    }
}

#[test]
fn plain_and_piped_moves_keep_the_text_game() {
    for script in [
        r#""$0" play --seed 1 --plain"#,
        r#"echo U | "$0" play --seed 1"#,
    ] {
        let mut pty = Pty::shell(script);
        pty.keys("U\n").sees("Lost after 1 move: left the board.");
    }
}

#[test]
fn a_watched_bot_wins() {
    let mut pty = Pty::start(
        &[
            &CORRIDOR[..],
            &["--bot", "sh", "-c", "echo R; echo R; echo easy >&2; cat"],
        ]
        .concat(),
    );
    assert!(
        pty.sees("The bot won")
            .sees("easy")
            .keys("q")
            .ends()
            .success()
    );
    pty.sees("Route: 2R");
}

#[test]
fn a_thinking_bot_holds_up_no_key_and_is_never_left_behind() {
    let script = format!("{WITH_CHILD}; wait");
    for way_out in ["\x03", "q", "W", "TERM", "HUP"] {
        let mut pty = Pty::start(&["play", "--timeout", "600", "--bot", "sh", "-c", &script]);
        let text = pty.sees("thinking").sees("│ pids ").text();
        let pids = text
            .split('│')
            .map(str::trim)
            .find(|line| line.starts_with("pids "))
            .unwrap();
        match way_out {
            "TERM" | "HUP" => assert!(!pty.signal(way_out).ends().success()),
            "W" => _ = pty.keys(way_out).sees("Frontier"),
            _ => assert_eq!(pty.keys(way_out).ends().exit_code(), 1),
        }
        assert_gone(pids);
    }
}

#[test]
fn a_bot_that_cannot_start_is_an_error() {
    let mut pty = Pty::start(&["play", "--bot", "no-such-bot"]);
    assert_eq!(pty.ends().exit_code(), 2);
    pty.sees("cannot start the bot no-such-bot");
}
