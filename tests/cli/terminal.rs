//! The full screen from outside: it draws, it listens, and it gives the terminal back.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::pty::{END, Pty, RIGHT};
use crate::support::BINARY;

fn paused() -> Pty {
    let mut pty = Pty::start(&["--step", "5"]);
    pty.sees("step 5/343").sees("q quit");
    assert!(!pty.is_restored());
    pty
}

#[test]
fn it_plays_by_itself_and_leaves_the_paths_in_the_shell() {
    let mut pty = Pty::start(&["--speed", "20000"]);
    assert!(
        pty.sees("step 374/374")
            .sees("done")
            .keys("q")
            .ends()
            .success()
    );
    assert!(
        pty.text()
            .contains("B: 4U4L4U2L8D6L4U2R2U2L4U2R2U8L2D2L8U4R4U4L4U8L2U2L"),
        "{}",
        pty.text()
    );
    assert!(
        !String::from_utf8_lossy(&pty.raw).contains("8;2;"),
        "24-bit colour without COLORTERM"
    );
}

#[test]
fn a_graph_is_drawn_and_leaves_its_path_in_the_shell() {
    let mut pty = Pty::start(&["exam-graph", "--step", "0"]);
    pty.sees("G  h=0")
        .keys(RIGHT)
        .sees("Took the start, S")
        .keys(END)
        .sees("Optimal");
    assert!(
        pty.keys("q").ends().success() && pty.text().contains("S: S → "),
        "{}",
        pty.text()
    );
    Pty::start(&["maze-as-graph", "--junctions"])
        .sees("Junctions")
        .keys("G")
        .sees("Maze ");
}

#[test]
fn a_finished_lesson_is_remembered_in_the_next_run() {
    let state = tempfile::tempdir().unwrap();
    let env = [("XDG_STATE_HOME", state.path().to_str().unwrap())];
    let mut first = Pty::command(&[BINARY, "bfs-wave"], &env);
    first.sees("next note").keys("\x1b[F").sees("next lesson");
    first.keys("q").exits();
    Pty::command(&[BINARY], &env)
        .sees("three-entrances")
        .keys("o")
        .sees("The BFS wave √");
}

#[test]
fn keys_the_mouse_and_a_resize_get_through() {
    let mut pty = paused();
    pty.keys(RIGHT)
        .sees("step 6/343")
        .resize(30, 8)
        .sees("needs 36x12")
        .resize(120, 40)
        .sees("step 6/343");
    pty.keys("\x1b[<0;2;39M\x1b[<0;2;39m")
        .sees("step 0/343")
        .keys(END)
        .sees("step 343/343");
}

#[test]
fn a_burst_of_keys_is_drawn_in_few_frames() {
    let mut pty = paused();
    let before = pty.raw.len();
    pty.keys(&RIGHT.repeat(300)).sees("step 305/343");
    let frames = String::from_utf8_lossy(&pty.raw[before..])
        .matches("\x1b[?25l")
        .count();
    assert!((1..100).contains(&frames), "{frames} frames");
}

#[test]
fn a_paused_screen_draws_nothing() {
    let mut pty = paused();
    while pty.read(Duration::from_millis(300)) {}
    assert!(!pty.read(Duration::from_millis(1300)));
}

#[test]
fn ctrl_c_and_signals_give_the_terminal_back() {
    assert!(paused().keys("\x03").ends().success());
    for signal in ["TERM", "HUP", "INT"] {
        assert!(paused().signal(signal).ends().signal().is_some());
    }
}

#[test]
fn ctrl_z_suspends_and_the_screen_comes_back() {
    let mut pty = Pty::shell("set -m; \"$0\" --step 5; echo stopped; read line; fg");
    pty.sees("step 5/343").keys("\x1a").sees("stopped");
    assert!(pty.is_restored());
    assert!(
        pty.keys("\n")
            .sees("step 5/343")
            .keys(RIGHT)
            .sees("step 6/343")
            .keys("q")
            .ends()
            .success()
    );
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_gives_the_terminal_back_can_be_read_and_loses_no_edits() {
    for place in ["drawing", "worker"] {
        let state = tempfile::tempdir().unwrap();
        let env = [
            ("MAZESCOPE_TEST_PANIC", place),
            ("XDG_STATE_HOME", state.path().to_str().unwrap()),
            ("RUST_BACKTRACE", "0"),
        ];
        let mut pty = Pty::command(&[BINARY, "edit"], &env);
        assert!(
            !pty.sees("editing")
                .keys(" ")
                .sees("unsaved")
                .keys("\x1b[200~x\x1b[201~")
                .ends()
                .success()
        );
        assert!(pty.text().contains("panicked"), "{}", pty.text());
        assert_eq!(
            fs::read_dir(state.path().join("mazescope"))
                .unwrap()
                .count(),
            1
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_ends_it_even_when_the_terminal_takes_no_more() {
    let pair = portable_pty::native_pty_system()
        .openpty(portable_pty::PtySize::default())
        .unwrap();
    let mut command = portable_pty::CommandBuilder::new("timeout");
    command.args([
        "--foreground",
        "--kill-after=20",
        "2",
        BINARY,
        "--theme",
        "dark",
        "--speed",
        "300",
    ]);
    // Nothing reads the other side, which soon fills. `timeout` gives 124 if SIGTERM was enough.
    assert_eq!(
        pair.slave
            .spawn_command(command)
            .unwrap()
            .wait()
            .unwrap()
            .exit_code(),
        124
    );
}

/// With no controlling terminal there is no hang-up signal either, which is the case that spins.
#[test]
fn it_ends_when_its_terminal_closes() {
    let pair = portable_pty::native_pty_system()
        .openpty(portable_pty::PtySize::default())
        .unwrap();
    let tty = || {
        Stdio::from(
            fs::File::options()
                .read(true)
                .write(true)
                .open(pair.master.tty_name().unwrap())
                .unwrap(),
        )
    };
    let mut command = Command::new("python3");
    command.args([
        "-c",
        "import os, sys; os.setsid(); os.execv(sys.argv[1], sys.argv[1:])",
        BINARY,
        "--step",
        "5",
        "--theme",
        "dark",
    ]);
    let mut child = command
        .stdin(tty())
        .stdout(tty())
        .stderr(tty())
        .spawn()
        .unwrap();
    let (mut reader, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&seen).contains("quit") {
        let mut bytes = [0; 4096];
        let count = std::io::Read::read(&mut reader, &mut bytes).unwrap();
        seen.extend(&bytes[..count]);
    }
    drop((reader, pair, command));
    let ended = (0..300).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        child.try_wait().unwrap().is_some()
    });
    let _ = child.kill();
    child.wait().unwrap();
    assert!(ended);
}

#[test]
fn a_maze_can_come_on_standard_input() {
    assert!(
        Pty::shell("echo S..G | \"$0\" - --step 9")
            .sees("step 4/4")
            .keys("q")
            .ends()
            .success()
    );
}

#[test]
fn a_file_that_no_reading_could_help_is_refused_before_the_screen_opens() {
    let mut pty = Pty::shell("printf '{maze: [\\n\"11\",\\n\"11\"}\\n' > bad.txt; \"$0\" bad.txt");
    assert_eq!(pty.ends().exit_code(), 2);
    assert!(pty.text().contains("bad.txt:3:"), "{}", pty.text());
}

#[test]
fn an_unreadable_file_is_mended_on_screen() {
    let start = |command: &str| {
        Pty::shell(&format!(
            "printf 'S&.\\n.&G\\n...\\n' > odd.txt; \"$0\" {command} odd.txt"
        ))
    };
    let mut pty = start("");
    pty.sees("needs a choice")
        .keys("w")
        .sees("How to read it")
        .sees("--walls '&'")
        .sees("5 moves")
        .keys("\r")
        .sees("2D2R1U");
    assert!(pty.keys("q").ends().success());
    start("edit")
        .sees("needs a choice")
        .keys("1")
        .sees("editing")
        .sees("odd.txt");
}

#[test]
fn a_file_with_two_readings_is_asked_about_and_quitting_prints_the_question() {
    let start = || {
        Pty::shell(
            "printf 'from,to,cost\\nS,G,9\\nG,S,1\\nS,A,2\\nA,G,2\\n' > arcs.csv; \"$0\" arcs.csv",
        )
    };
    let mut pty = start();
    pty.sees("cost 4").sees("cost 1").keys("1").sees("step ");
    assert!(pty.keys("q").ends().success());

    let mut pty = start();
    assert_eq!(pty.sees("needs a choice").keys("q").ends().exit_code(), 2);
    assert!(pty.text().contains("--directed"), "{}", pty.text());
}

#[test]
fn no_color_sends_no_colours() {
    let mut pty = Pty::command(
        &[BINARY, "--step", "30"],
        &[("NO_COLOR", "1"), ("COLORTERM", "truecolor")],
    );
    let raw = String::from_utf8_lossy(&pty.sees("q quit").raw).into_owned();
    assert!(!raw.contains("38;5;") && !raw.contains("38;2;"), "{raw:?}");
    assert!(pty.text().contains('▒'));
}

#[test]
fn a_folder_opens_the_picker_and_a_saved_file_reloads() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.txt");
    fs::write(&file, "S..G").unwrap();
    let mut pty = Pty::start(&[folder.path().to_str().unwrap()]);
    pty.sees("▸ mine.txt")
        .keys("\r")
        .sees("step 4/4")
        .sees("done");
    fs::write(&file, "S......G").unwrap();
    pty.sees("7R");
}

#[test]
fn a_dumb_terminal_gets_what_solve_prints() {
    let mut pty = Pty::command(&[BINARY, "small-matrix"], &[("TERM", "dumb")]);
    assert!(
        pty.sees("TERM is dumb")
            .sees("[\"2R2D4R2D\"]")
            .ends()
            .success()
    );
    assert!(!pty.raw.contains(&0x1b));
    assert_eq!(
        Pty::command(&[BINARY, "edit"], &[("TERM", "dumb")])
            .sees("TERM is dumb")
            .ends()
            .exit_code(),
        2
    );
}

#[test]
fn no_mouse_leaves_the_mouse_to_the_terminal_even_after_a_suspension() {
    let is_captured =
        |pty: &Pty| pty.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    assert!(is_captured(&paused()));
    let mut pty = Pty::shell("set -m; \"$0\" --step 5 --no-mouse; echo stopped; read line; fg");
    assert!(!is_captured(pty.sees("step 5/343")));
    assert!(!is_captured(
        pty.keys("\x1a")
            .sees("stopped")
            .keys("\n")
            .sees("step 5/343")
    ));
}

#[test]
fn y_copies_the_paths_that_have_been_found() {
    let mut pty = Pty::start(&["small-matrix", "--step", "1"]);
    pty.sees("step 1/").keys("y").sees("no path to copy");
    assert!(!String::from_utf8_lossy(&pty.raw).contains("\x1b]52;"));
    // "A: 2R2D4R2D" and a line feed, in base 64.
    pty.keys(END)
        .keys("y")
        .is_sent("\x1b]52;c;QTogMlIyRDRSMkQK\x1b\\")
        .sees("--no-mouse and select them.");
}

#[test]
fn a_picture_never_replaces_the_open_maze() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, link] =
        ["maze.png", "link.png"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    assert_eq!(
        crate::support::run(&["convert", "small-matrix", "-o", &maze]).code,
        0
    );
    std::os::unix::fs::symlink(&maze, &link).unwrap();
    let before = fs::read(&maze).unwrap();
    for (opened, typed) in [(&maze, &maze), (&maze, &link), (&link, &maze)] {
        let mut pty = Pty::start(&[opened, "--step", "1"]);
        pty.sees("step 1/")
            .keys(&format!("x\x15{typed}\r\r"))
            .sees("That is the open maze");
        assert!(pty.keys("\x03").ends().success());
        assert_eq!(fs::read(&maze).unwrap(), before);
    }
}
