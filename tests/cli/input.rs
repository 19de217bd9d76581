//! What terminals really send: keys run together, late answers and dropped files.

use std::time::Duration;
use std::{fs, thread};

use crate::pty::{BACKGROUND_QUERY, Pty, RIGHT};

const WHITE: &str = "\x1b]11;rgb:fcfc/fcfc/fcfc\x1b\\";

fn paused(flags: &[&str]) -> Pty {
    Pty::start(&[&["--step", "5"], flags].concat())
}

fn silent() -> Pty {
    let mut pty = paused(&[]);
    pty.answers = false;
    pty
}

/// Every cell with its colours.
fn picture(pty: &Pty) -> String {
    pty.parser.screen().rows_formatted(0, u16::MAX).collect()
}

/// The screen at step 6 in a theme that was asked for, after `keys`.
fn expected_picture(theme: &str, keys: &str) -> String {
    let mut pty = paused(&["--theme", theme]);
    pty.sees("step 5/").keys(keys).keys(RIGHT).sees("step 6/");
    pty.wait_until("the end of the frame", |pty| {
        pty.raw.ends_with(b"\x1b[?25l")
    });
    assert!(!String::from_utf8_lossy(&pty.raw).contains(BACKGROUND_QUERY));
    picture(&pty)
}

#[track_caller]
fn looks_like(pty: &mut Pty, expected: &str) {
    pty.wait_until("the same picture", |pty| picture(pty) == expected);
}

#[test]
fn esc_and_the_key_that_comes_with_it_both_act() {
    let mouse_move = "\x1b[<35;10;5M";
    for (after, step) in [
        (RIGHT, 6),
        ("\x1bOD", 4),
        ("\x1b[1~", 0),
        (",", 4),
        (&format!("{mouse_move}."), 6),
    ] {
        let mut pty = paused(&[]);
        pty.sees("step 5/343")
            .keys("a")
            .sees("esc cancel")
            .keys(&format!("\x1b{after}"));
        pty.sees(&format!("step {step}/343")).sees("q quit");
    }
    assert!(
        paused(&[])
            .sees("step 5/343")
            .keys("\x1b\x03")
            .ends()
            .success()
    );
}

#[test]
fn the_background_gives_the_theme_whenever_it_is_told() {
    let light = expected_picture("light", "");
    for delay in [0, 25, 95, 100, 105, 1200] {
        let mut pty = silent();
        pty.is_sent(BACKGROUND_QUERY);
        thread::sleep(Duration::from_millis(delay));
        looks_like(pty.keys(WHITE).keys(RIGHT), &light);
    }
    let mut pty = silent();
    let (head, tail) = WHITE.split_at(12);
    pty.is_sent(BACKGROUND_QUERY).keys(head).sees("step 5/343");
    looks_like(pty.keys(tail).keys(RIGHT), &light);
}

#[test]
fn a_terminal_that_says_black_or_nothing_gets_the_dark_theme() {
    let dark = expected_picture("dark", "");
    looks_like(paused(&[]).sees("step 5/343").keys(RIGHT), &dark);
    looks_like(silent().sees("step 5/343").keys(RIGHT), &dark);
}

#[test]
fn a_late_answer_leaves_a_chosen_theme_alone() {
    looks_like(
        silent()
            .sees("step 5/343")
            .keys("TT")
            .keys(WHITE)
            .keys(RIGHT),
        &expected_picture("dark", "TT"),
    );
}

#[test]
fn keys_typed_ahead_are_kept() {
    // The second line waits in the terminal while the program starts.
    Pty::shell("read line; \"$0\" --step 5")
        .keys("\n..?\n.")
        .sees("step 8/343");
}

#[test]
fn a_key_that_comes_with_a_resize_is_not_held() {
    let mut pty = paused(&[]);
    // While it is stopped, both are sure to be waiting together.
    pty.sees("step 5/343")
        .signal("STOP")
        .resize(100, 30)
        .keys("q")
        .signal("CONT");
    assert!(pty.ends().success());
    for columns in 90..100 {
        assert!(
            paused(&[])
                .sees("step 5/343")
                .resize(columns, 30)
                .keys("q")
                .ends()
                .success()
        );
    }
}

#[test]
fn a_dropped_file_opens_however_the_terminal_spells_it() {
    let folder = tempfile::tempdir().unwrap();
    for name in [
        "maze (1).json",
        "it's.json",
        r"back\slash.json",
        "100%25 é.json",
    ] {
        fs::write(folder.path().join(name), "S......G").unwrap();
    }
    for spelling in [
        "DIR/maze (1).json",
        r"DIR/maze\ \(1\).json ",
        "'DIR/maze (1).json' ",
        "\"DIR/maze (1).json\"",
        "DIR/it's.json",
        r"DIR/it\'s.json ",
        r"'DIR/it'\''s.json' ",
        r#"'DIR/it'"'"'s.json' 'DIR/maze (1).json' "#,
        r"DIR/back\slash.json",
        "DIR/100%25 é.json",
        "file://DIR/maze%20(1).json\r\n",
        "'file://localhostDIR/100%2525%20%C3%A9.json' ",
    ] {
        let path = spelling.replace("DIR", folder.path().to_str().unwrap());
        paused(&[])
            .sees("step 5/343")
            .keys(&format!("\x1b[200~{path}\x1b[201~"))
            .sees("step 8/8")
            .sees("7R");
    }
}
