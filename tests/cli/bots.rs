//! `mazescope play --bot`, with the example bots and with ones that misbehave.
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{BINARY, PYTHON, Ran, run, run_with};

/// Starts a child, and prints its own process id and the child's.
pub const WITH_CHILD: &str = "sleep 600 >/dev/null & echo pids $$ $! >&2";

fn play(flags: &str, bot: &[&str]) -> Ran {
    let words = ["play"]
        .into_iter()
        .chain(flags.split_whitespace())
        .chain(["--bot"])
        .chain(bot.iter().copied());
    run(&words.collect::<Vec<_>>())
}

fn score(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

/// A killed child takes a moment to go, and stays a zombie until something adopts it.
pub fn assert_gone(stderr: &str) {
    let pids = stderr
        .lines()
        .find_map(|line| line.strip_prefix("pids "))
        .expect("the bot's process ids");
    for pid in pids.split(' ') {
        let is_gone = |_| {
            let state = Command::new("ps")
                .args(["-o", "stat=", "-p", pid])
                .output()
                .unwrap()
                .stdout;
            matches!(state.trim_ascii().first(), None | Some(b'Z')) || {
                std::thread::sleep(Duration::from_millis(50));
                false
            }
        };
        assert!((0..100).any(is_gone), "process {pid} was left behind");
    }
}

fn example_bot_wins(games: u32, flags: &str) {
    let ran = play(
        &format!("--games {games} --seed 1 --json --timeout 60 {flags}"),
        &[&PYTHON, "examples/bot.py"],
    );
    let score = score(&ran);
    assert_eq!(
        (ran.code, &score["wins"], &score["moves"]),
        (0, &json!(games), &score["shortest"]),
        "{ran:?}"
    );
}

#[test]
fn the_example_bot_wins_by_shortest_ways() {
    example_bot_wins(5, "--width 14 --rocks 70");
}

#[test]
fn time_spent_suspended_is_not_the_bots() {
    let script = "read board; kill -STOP $PPID; sleep 4; kill -CONT $PPID; sleep 0.2; echo R; cat >/dev/null";
    let ran = run_with(
        &[
            "play",
            "--board",
            "-",
            "--json",
            "--timeout",
            "3",
            "--bot",
            "sh",
            "-c",
            script,
        ],
        "SG\n",
    );
    assert_eq!(score(&ran)["wins"], 1, "{ran:?}");
}

#[test]
fn the_example_bot_finds_the_goal_of_any_maze_that_has_a_way() {
    let bot = [
        "play",
        "--board",
        "-",
        "--json",
        "--timeout",
        "60",
        "--bot",
        &PYTHON,
        "examples/bot.py",
    ];
    let won = score(&run_with(
        &bot,
        std::fs::read("mazes/three-entrances.js").unwrap(),
    ));
    assert_eq!(
        (&won["wins"], &won["moves"], &won["first_seed"]),
        (&json!(1), &json!(62), &Value::Null)
    );
    let walled_in = run_with(&bot, "S#G\n");
    assert!(
        walled_in.code == 1 && walled_in.err.contains("cannot be won"),
        "{walled_in:?}"
    );
}

#[test]
#[ignore = "exhaustive, so .ci/release runs it"]
fn the_example_bot_wins_a_thousand_games() {
    example_bot_wins(1000, "");
}

#[test]
fn the_starter_bot_plays_and_its_losses_can_be_replayed() {
    let starter = [&PYTHON, "examples/starter_bot.py"];
    let ran = play("--games 5 --seed 1 --rocks 4 --timeout 60", &starter);
    assert_eq!(ran.code, 1);
    insta::assert_snapshot!(ran.out);
    let flags = ran
        .out
        .split_once("mazescope play")
        .and_then(|(_, rest)| rest.split_once("--bot"))
        .unwrap()
        .0;
    let replay = play(flags, &starter);
    assert!(
        replay.code == 1
            && ran
                .out
                .contains(&format!(": {}\n", replay.out.lines().last().unwrap()))
    );
}

#[test]
fn a_bot_reads_exactly_what_plain_prints() {
    let flags = "--width 2 --height 2 --rocks 0 --seed 1";
    let ran = play(flags, &["sh", "-c", "echo right; echo D; cat >&2"]);
    let plain = run_with(
        &["play"]
            .into_iter()
            .chain(flags.split(' '))
            .collect::<Vec<_>>(),
        "R\nD\n",
    );
    assert_eq!(
        (ran.code, &ran.out, ran.err),
        (0, &plain.out, plain.err + &plain.out)
    );
}

#[test]
fn each_misbehaviour_has_its_reason_and_leaves_no_process() {
    let pacing = "while :; do echo R; echo L; done";
    for (flags, script, reason, words) in [
        (
            "--timeout 0.5",
            "cat >/dev/null",
            "timeout",
            "no move within 0.5 s",
        ),
        (
            "--timeout 0.5 --width 300 --height 300",
            "sleep 600",
            "not_reading",
            "did not read",
        ),
        (
            "--timeout 0.5 --max-moves 99999",
            pacing,
            "not_reading",
            "did not read",
        ),
        (
            "",
            "echo R; exit 3",
            "exited",
            "after 1 move: the bot exited before the game was over (exit status: 3)",
        ),
        ("", "kill -9 $$", "exited", "SIGKILL"),
        ("", "exec >&-; sleep 600", "exited", "closed its output"),
        ("", "cat /dev/zero", "flood", "line of over 4 KiB"),
        (
            "",
            "cat /dev/zero >&2; sleep 600",
            "flood",
            "standard error",
        ),
        (
            "",
            r"printf 'go\033[2J\n'; yes",
            "nonsense",
            "answered \"go?[2J\"",
        ),
        ("--max-moves 7", pacing, "max_moves", "Lost after 7 moves"),
        (
            "--width 2 --height 2",
            pacing,
            "max_moves",
            "limit of 100 moves",
        ),
        (
            "",
            "yes RIGHT",
            "off_board",
            "Lost after 10 moves: left the board.",
        ),
    ] {
        let ran = play(
            &format!("--json --rocks 0 --seed 9 {flags}"),
            &["sh", "-c", &format!("{WITH_CHILD}; {script}")],
        );
        let score = score(&ran);
        assert_eq!(
            (
                ran.code,
                &score["losses"][reason],
                &score["lost"][0]["seed"]
            ),
            (1, &json!(1), &json!(9)),
            "{score}"
        );
        assert!(
            score["lost"][0]["message"]
                .as_str()
                .unwrap()
                .contains(words),
            "{score}"
        );
        assert!(ran.err.len() < 2 << 20);
        assert_gone(&ran.err);
    }
}

#[test]
fn a_winner_that_will_not_exit_is_killed() {
    let ran = play(
        "--width 2 --height 1",
        &[
            "sh",
            "-c",
            &format!("{WITH_CHILD}; trap '' TERM; echo R; sleep 600"),
        ],
    );
    assert_eq!(ran.code, 0);
    assert_gone(&ran.err);
}

#[test]
fn a_signal_takes_the_bot_and_its_children_along() {
    for (signal, mode) in [
        (Signal::INT, "--plain"),
        (Signal::INT, "--games=9"),
        (Signal::TERM, "--json"),
        (Signal::HUP, "--plain"),
    ] {
        let mut command = Command::new(BINARY);
        command.args([
            "play",
            mode,
            "--timeout",
            "600",
            "--bot",
            "sh",
            "-c",
            &format!("{WITH_CHILD}; wait"),
        ]);
        let mut game = command
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(game.stderr.take().unwrap())
            .lines()
            .map(Result::unwrap);
        let pids = lines.find(|line| line.starts_with("pids")).unwrap();
        kill_process(Pid::from_child(&game), signal).unwrap();
        assert_eq!(game.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_gone(&pids);
    }
}

#[test]
fn a_bot_that_cannot_start_gets_advice() {
    for (name, advice) in [
        (
            "no-such-bot",
            "cannot start the bot no-such-bot: No such file",
        ),
        ("python3 bot.py", "separate words"),
        ("./Cargo.toml", "interpreter"),
    ] {
        let ran = play("--games 3", &[name]);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(advice),
            "{ran:?}"
        );
    }
}

#[test]
fn all_that_follows_the_program_is_its_own() {
    let ran = play(
        "",
        &[
            "sh",
            "-c",
            r#"echo "$@""#,
            "sh",
            "--games",
            "3",
            "--",
            "$HOME;",
            "--help",
        ],
    );
    assert!(
        ran.out.contains("answered \"--games 3 -- $HOME; --help\""),
        "{ran:?}"
    );
    assert!(ran.err.contains("--games comes after --bot"), "{ran:?}");
}
