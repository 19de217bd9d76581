use insta::assert_snapshot;

use super::Rig;
use crate::classroom::game::BoardSettings;
use crate::files::document::Document;
use crate::screen::app::{Charset, Screen};

fn playing(board: BoardSettings) -> Rig {
    let mut rig = Rig::new(
        Document {
            title: Some(board.to_string()),
            ..board.maze().into()
        }
        .into(),
    );
    rig.app.begin_series(Some(board), None).unwrap();
    rig.settle();
    rig
}

fn seed_one() -> Rig {
    playing(BoardSettings::default().with_seed(1))
}

#[test]
fn a_game_from_hint_to_win() {
    let mut rig = seed_one();
    rig.shows("Position is x=0, y=0")
        .shows("seed 1")
        .lacks("Shortest");
    assert_snapshot!("under_way", rig.press("Down Right*2 H H").text());
    rig.press("Up")
        .lacks("Hint")
        .press("Right*5 Down*7 Right*2 Down*2");
    assert_snapshot!("won", rig.text());
    assert!(rig.app.series.last_was_won);
    assert_eq!(
        rig.app.exit_summary(),
        "Board: 10x10, 10 rocks, seed 1\nWon in 20 moves; the shortest way takes 18.\n\
         Route: 1D2R1U5R7D2R2D\nShortest: 7R7D2R2D\n"
    );
    rig.press("Up")
        .shows("x=9, y=9")
        .press("R")
        .shows("x=0, y=0")
        .shows("0 moves");
    assert!(!rig.app.series.last_was_won);
}

#[test]
fn a_crash_is_drawn_where_the_position_says() {
    assert_snapshot!("rock", seed_one().press("Down*5").text());
    for (keys, position, spot) in [
        ("Up", "x=0, y=-1", (3, 1)),
        ("Left", "x=-1, y=0", (2, 2)),
        ("Right*10", "x=10, y=0", (43, 2)),
        ("Right Down*10", "x=1, y=10", (7, 22)),
    ] {
        let mut rig = seed_one();
        rig.press(keys)
            .shows(position)
            .shows("You left the board.")
            .shows("7R7D2R2D");
        assert_eq!(rig.buffer()[spot].symbol(), "X", "{}", rig.text());
    }
}

#[test]
fn a_small_ascii_screen_has_all_that_matters() {
    let mut rig = seed_one();
    rig.app.cx.appearance.charset = Charset::Ascii;
    assert_snapshot!(
        "narrow",
        rig.resize(40, 17)
            .press("Right*7 Down*7 Right*2 Down*2")
            .text()
    );
}

#[test]
fn a_large_board_scrolls_with_the_player() {
    let mut rig = playing(BoardSettings::new(300, 300, Some(0), 1).unwrap());
    rig.press("Right*60 Down*40")
        .shows("x=60, y=40")
        .shows("oo")
        .lacks("$$");
    rig.press("f").lacks("oo").press("f").shows("oo");
}

#[test]
fn the_watched_maze_can_be_played_and_a_new_board_watched() {
    let mut rig = Rig::sketch("S.#/..G");
    rig.press("End P Down Right*2")
        .shows("You won in 3 moves. No way");
    rig.press("W")
        .shows("step 0/")
        .shows("playing")
        .press("P N")
        .shows("10x10, 10 rocks, seed");
    let title = |rig: &Rig| {
        if let Screen::Play(play) = &rig.app.screen {
            play.source.title()
        } else {
            panic!()
        }
    };
    let first = title(&rig);
    let second = title(rig.press("N"));
    assert_ne!(first, second);
    rig.press("W")
        .shows(&second)
        .shows("step 0/")
        .press("P N Esc")
        .shows(&second)
        .lacks("Position");
}

#[test]
fn a_maze_with_no_way_through_says_so() {
    Rig::sketch("S#G")
        .press("P H")
        .shows("No way leads")
        .press("Right")
        .shows("ran into a rock")
        .lacks("Shortest");
}

#[test]
fn the_editor_hands_over_its_maze_and_keeps_its_edits_from_a_new_board() {
    let mut rig = Rig::sketch("S.G");
    rig.press("e Space P Right")
        .shows("ran into a rock")
        .press("N W");
    assert!(
        rig.app.popup.is_some() && rig.app.has_unsaved_edits(),
        "{}",
        rig.text()
    );
    rig.press("Esc").shows("Position is x=0, y=0");
}

#[cfg(unix)]
mod bots {
    use std::time::Duration;

    use super::*;
    use crate::classroom::bot::Program;
    use crate::screen::app::Event;

    fn watching(script: &str) -> Rig {
        let arguments = vec!["-c".into(), script.into()];
        let program = Program {
            name: "sh".into(),
            arguments,
            timeout: Duration::from_secs(60),
            max_moves: None,
        };
        let mut rig = Rig::sketch("S...G").native();
        rig.app.begin_series(None, Some(program)).unwrap();
        rig
    }

    #[test]
    fn a_bot_moves_at_the_chosen_pace() {
        let mut rig = watching("yes RIGHT");
        rig.send(Event::Tick(Duration::from_millis(210)))
            .shows("x=1, y=0")
            .press("Space");
        rig.play_out();
        rig.shows("x=1, y=0")
            .shows("paused 5/s")
            .press("Right -")
            .shows("x=2, y=0")
            .shows("paused 3/s");
        rig.press("Space").play_out();
        assert!(rig.shows("The bot won in 4 moves.").app.series.last_was_won);
        rig.press("R").shows("x=0, y=0").shows("playing 3/s");
    }

    #[test]
    fn a_bot_that_fails_gets_its_reason_and_its_last_words() {
        let mut rig = watching(r"echo R; printf 'Oops\033[2J\n' >&2; exit 3");
        rig.play_out();
        assert_snapshot!("bot_failed", rig.text());
    }
}
