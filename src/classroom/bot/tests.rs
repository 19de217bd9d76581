//! Tests of stopping a bot and of its log, which only the screen uses. The rest of this folder is
//! tested through the real binary.

use std::sync::mpsc;
use std::time::Duration;

use super::*;
use crate::classroom::game::Game;
use crate::model::maze::{Direction, Maze};

fn shell(script: &str) -> Program {
    Program {
        name: "sh".into(),
        arguments: vec!["-c".into(), script.into()],
        timeout: Duration::MAX,
        max_moves: None,
    }
}

#[test]
fn another_thread_stops_a_bot_that_is_thinking() {
    let (sender, thinking) = mpsc::channel();
    let mut bot = Bot::start(&shell("read line; echo hmm >&2; sleep 60"), move |_| {
        sender.send(()).unwrap()
    })
    .unwrap();
    let stopper = bot.stopper();
    let worker = std::thread::spawn(move || bot.ask(&Game::new(Maze::sketch("S.G"))));
    thinking.recv().unwrap();
    stopper.stop();
    assert_eq!(worker.join().unwrap(), Err(Fault::Stopped));
}

#[test]
fn the_log_keeps_the_last_lines_and_no_control_characters() {
    let log = DebugLog::default();
    let mut bot = Bot::start(
        &shell(r"seq 500 >&2; printf '\033[2Jbye' >&2; echo r"),
        log.writer(),
    )
    .unwrap();
    assert_eq!(
        bot.ask(&Game::new(Maze::sketch("S.G"))),
        Ok(Direction::Right)
    );
    drop(bot);
    assert_eq!(log.last(2), ["500", "?[2Jbye"]);
    assert_eq!(log.last(usize::MAX).len(), 200);
}
