//! What holds for every command that writes a file: it spares its input, and leaves nothing half written.
#![cfg(unix)]

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::pty::Pty;
use crate::support::{BINARY, Ran, run_script};

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// Starts a shell script in `folder`, and waits until a file is being written there.
fn writing(script: &str, folder: &Path) -> Pty {
    let mut pty = Pty::command(
        &[
            "sh",
            "-c",
            &format!("cd \"$1\" && {script}"),
            BINARY,
            folder.to_str().unwrap(),
        ],
        &[],
    );
    pty.wait_until("a temporary file", |_| {
        names(folder).iter().any(|name| name.starts_with('.'))
    });
    pty
}

/// Holds `big.txt`, which takes minutes to trace, and an `old.gif`.
fn with_big_maze() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("big.txt"),
        format!("{}\n", "1".repeat(1000)).repeat(1000),
    )
    .unwrap();
    fs::write(folder.path().join("old.gif"), "old").unwrap();
    folder
}

#[test]
fn a_signal_leaves_the_folder_as_it_was() {
    let folder = with_big_maze();
    for (command, signal) in [
        ("trace big.txt --explain -o new.csv", "INT"),
        ("trace big.txt --explain -o old.gif --force", "HUP"),
        ("export mud --duration 600 -o new.gif", "TERM"),
        ("export mud --duration 600 -o old.gif --force", "INT"),
    ] {
        let status = writing(&format!("exec \"$0\" {command}"), folder.path())
            .signal(signal)
            .exits();
        assert!(status.signal().is_some(), "{command}: {status}");
        assert_eq!(names(folder.path()), ["big.txt", "old.gif"], "{command}");
        assert_eq!(fs::read(folder.path().join("old.gif")).unwrap(), b"old");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let mut pty = writing(
        "trap '' HUP; exec \"$0\" export mud --duration 600 -o new.gif",
        folder.path(),
    );
    let status = pty.signal("HUP").signal("TERM").exits();
    assert!(status.signal().unwrap().contains("Terminated"), "{status}");
}

#[test]
fn leaving_the_screen_during_an_export_leaves_no_part_of_it() {
    let folder = with_big_maze();
    for signal in [None, Some("TERM")] {
        let script = "cd \"$1\" && exec \"$0\" big.txt --step 1";
        let mut pty = Pty::command(
            &["sh", "-c", script, BINARY, folder.path().to_str().unwrap()],
            &[],
        );
        pty.sees("q quit")
            .keys("x")
            .sees("Export to")
            .keys("\r")
            .sees("Drawing");
        pty.wait_until("some progress", |pty| !pty.text().contains("Drawing: 0%"));
        match signal {
            Some(signal) => pty.signal(signal).ends(),
            None => pty.keys("\x03").ends(),
        };
        assert!(
            !names(folder.path())
                .iter()
                .any(|name| name.starts_with('.')),
            "{:?}",
            names(folder.path())
        );
    }
}

#[test]
fn no_output_replaces_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let set_up = r#"mkdir sub && "$0" convert mud -o maze.json && "$0" convert mud -o m.png && "$0" convert mud -o m.map &&
        echo 'version 1' >m.map.scen && ln -s maze.json soft.json && ln maze.json hard.json && ln -s . here"#;
    assert_eq!(run_script(set_up, folder.path()).code, 0);
    let contents = || {
        names(folder.path())
            .into_iter()
            .map(|name| (fs::read(folder.path().join(&name)).ok(), name))
            .collect::<Vec<_>>()
    };
    let before = contents();
    for command in [
        "trace maze.json -o maze.json",
        "trace maze.json -o ./sub/../maze.json",
        "trace maze.json -o \"$PWD/here/maze.json\"",
        "trace maze.json -o soft.json",
        "trace soft.json -o maze.json",
        "trace maze.json -o hard.json",
        "trace - -o maze.json <maze.json",
        "trace m.map -o m.map.scen",
        "export m.png -o m.png",
        "worksheet maze.json -o .",
    ] {
        for force in ["", "--force"] {
            let ran = run_script(&format!("\"$0\" {command} {force}"), folder.path());
            assert!(
                ran.code == 2
                    && ran.err.contains("command's input")
                    && !ran.err.contains("--force"),
                "{command}: {ran:?}"
            );
            assert!(contents() == before, "{command} {force}");
        }
    }
    assert_eq!(
        run_script("\"$0\" trace - -o m.png --force <maze.json", folder.path()).code,
        0
    );
}

#[test]
fn convert_onto_itself_says_what_it_drops_before_and_after() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, dropped) in [
        (
            "a.json",
            "// Mine\n{maze: ['11'], title: 'T'}",
            "which drops its comments\n",
        ),
        ("a.txt", "Muddy\nS5#\n#.G", "the title and whatever else"),
        ("b.json", "S.G", "which drops whatever else"),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let convert = |force: &str| {
            run_script(
                &format!("\"$0\" convert {name} -o ./{name} {force}"),
                folder.path(),
            )
        };
        let Ran { code, err, .. } = convert("");
        assert!(
            code == 2 && err.contains(dropped) && err.contains("--force"),
            "{err}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        let Ran { code, err, .. } = convert("--force");
        assert!(code == 0 && err.contains(dropped), "{err}");
        assert_ne!(fs::read_to_string(&path).unwrap(), text);
    }
    let again = run_script("\"$0\" convert a.json -o a.json --force", folder.path());
    assert_eq!((again.code, &*again.err), (0, ""));
}

#[test]
fn the_open_file_reloads_after_its_folder_is_made_again() {
    for script in ["exec \"$0\" \"$1/m.txt\"", "cd \"$1\" && exec \"$0\" m.txt"] {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("mazes");
        let make = |maze: &str| {
            fs::create_dir(&folder)
                .and_then(|()| fs::write(folder.join("m.txt"), maze))
                .unwrap()
        };
        make("S..G");
        let mut pty = Pty::command(&["sh", "-c", script, BINARY, folder.to_str().unwrap()], &[]);
        pty.sees("3R");
        fs::remove_dir_all(&folder).unwrap();
        pty.sees("last good maze");
        make("S......G");
        pty.sees("7R");
        fs::write(folder.join("m.txt"), "S....G").unwrap();
        pty.sees("5R");
    }
}
