//! The editor in a pseudo-terminal: what is drawn is saved, and what is not saved is not lost.

use std::fs;
use std::path::Path;

use crate::pty::{END, Pty};
use crate::support::{BINARY, run};

/// From 12,3 to 12,11 of the blank maze, in one jump.
const WALL_BY_MOUSE: &str = "\x1b[<0;26;7M\x1b[<32;26;15M\x1b[<0;26;15m";
const DETOUR: &str = "5U10R5D";

fn start(args: &[&str], state: &Path) -> Pty {
    Pty::command(
        &[&[BINARY], args].concat(),
        &[("XDG_STATE_HOME", state.to_str().unwrap())],
    )
}

#[test]
fn a_maze_drawn_with_the_mouse_is_saved_and_gives_the_same_path() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new.json").display().to_string();
    let mut pty = start(&["edit", &file], folder.path());
    pty.sees("10R")
        .keys(WALL_BY_MOUSE)
        .sees(DETOUR)
        .sees("unsaved")
        .keys("s")
        .sees("Saved")
        .keys("q");
    assert!(pty.ends().success());
    assert!(run(&["solve", &file]).out.contains(DETOUR));
    start(&[&file], folder.path())
        .sees("new.json")
        .keys(END)
        .sees(DETOUR);
    assert!(
        !folder.path().join("mazescope").exists(),
        "there was nothing to recover"
    );
}

#[test]
fn a_failed_save_keeps_the_old_file_and_the_edits() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.json");
    let old = r#"{"maze": ["111", "111"], "start": [{"x": 0, "y": 1}], "end": [{"x": 2, "y": 1}]}"#;
    fs::write(&file, old).unwrap();
    let mut pty = Pty::shell(&format!(
        "ulimit -f 0; exec \"$0\" edit '{}'",
        file.display()
    ));
    pty.sees("2R")
        .keys(" s")
        .sees("Not saved: file too large")
        .keys("\x1b");
    pty.wait_until("the editor", |pty| !pty.text().contains("Save as"))
        .sees("unsaved")
        .sees("1U2R1D");
    assert_eq!(fs::read_to_string(&file).unwrap(), old);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn edits_come_back_after_a_signal_or_an_insistent_ctrl_c() {
    for signal in [Some("TERM"), Some("HUP"), None] {
        let state = tempfile::tempdir().unwrap();
        let mut pty = start(&["edit"], state.path());
        pty.sees("10R").keys(WALL_BY_MOUSE).sees(DETOUR);
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.keys("\x03").sees("Unsaved edits").keys("\x03"),
        };
        pty.ends();
        pty.sees("your unsaved edits are in");
        start(&[], state.path())
            .sees("Recovered edits")
            .keys("\r")
            .sees(DETOUR)
            .sees("unsaved");
    }
}

#[test]
fn a_file_that_asks_for_jump_points_on_terrain_opens_and_is_mended_by_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.json").display().to_string();
    let old = r#"{"maze": ["111", "151"], "start": [{"x": 0, "y": 0}], "end": [{"x": 2, "y": 0}],
        "search": {"algorithm": "jps", "diagonal": true}}"#;
    fs::write(&file, old).unwrap();
    let mut pty = start(&["edit", &file], folder.path());
    pty.sees("JPS cannot run")
        .sees("2R")
        .keys("s")
        .sees("now asks for A*")
        .keys("q");
    assert!(pty.ends().success());
    assert!(run(&["solve", &file]).out.contains("2R"));
}
