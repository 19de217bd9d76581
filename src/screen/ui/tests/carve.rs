use insta::assert_snapshot;

use super::Rig;
use crate::files::generate::{MazeKind, Recipe, Share};
use crate::screen::app::{Button, Event, Gesture, Key, Screen};

fn menu() -> Rig {
    let mut rig = Rig::sketch("S.G");
    rig.press("g");
    rig
}

#[test]
fn the_menu_makes_the_maze_that_the_command_line_would() {
    let mut rig = menu();
    rig.press(
        "Right Down '21 Down '12 Backspace '0 Right Down Right*3 Down '45 Down '77 Right Down",
    );
    assert_snapshot!("menu", rig.text());
    rig.press("Enter Enter").shows("Prim 21x11, seed 78");
    let (loops, terrain) = (Share::from_percent(30), Share::from_percent(45));
    let recipe = Recipe {
        kind: MazeKind::Prim,
        width: 21,
        height: 11,
        seed: 78,
        loops,
        terrain,
    };
    assert_eq!(rig.app.watch.maze(), &recipe.maze().unwrap());
    rig.press("g").shows("‹ prim ›").shows("45%").lacks("  78 ");
}

#[test]
fn a_size_past_the_limits_is_refused_with_the_reason() {
    menu()
        .press("Down '0 Enter")
        .shows("The width must be from 1 to 4,095.");
    menu()
        .press("Down*2 9*30 Enter")
        .shows("The height must be")
        .press("Left")
        .shows("‹ 4095 ›")
        .lacks("must be");
}

#[test]
fn the_carving_steps_and_scrubs_like_a_search() {
    let mut rig = menu();
    rig.press("Up '1 Enter").shows("playing").press("Right*30");
    let at_30 = rig.text();
    assert_snapshot!("carving", at_30);
    assert_eq!(
        rig.press("End")
            .shows("Done.")
            .press("Home PageDown Home Right*31 Left")
            .text(),
        at_30
    );
    rig.mouse(Gesture::Press(Button::Left), 1, 22)
        .shows("step 0/")
        .mouse(Gesture::Drag, 79, 3)
        .shows("Done.");
    rig.play_out();
    rig.shows("search it").press("Esc");
    assert_eq!(rig.app.watch.maze().grid().width(), 3);
}

#[test]
fn every_kind_plays_out_into_a_search_even_at_the_smallest_size() {
    for (presses, kind) in MazeKind::ALL.into_iter().enumerate() {
        for side in [1, 9] {
            let mut rig = menu();
            rig.press(&format!(
                "Right*{presses} Down '{side} Down '{side} Enter Right"
            ))
            .shows(kind.name());
            rig.press("End Space").play_out();
            assert!(matches!(rig.app.screen, Screen::Watch), "{}", rig.text());
            rig.shows(&format!("{side}x{side}, seed")).shows("done");
        }
    }
}

#[test]
fn it_can_be_skipped_before_it_is_made() {
    let mut rig = menu();
    rig.app.update(Event::Key(Key::Enter));
    rig.shows("Making it…")
        .press("Enter")
        .shows("Backtracker 31x15");
}

#[test]
fn unsaved_edits_are_asked_about_once() {
    let mut rig = Rig::sketch("S.G");
    rig.press("e Space g Enter").play_out();
    assert!(rig.app.popup.is_some(), "{}", rig.text());
    rig.press("Esc").play_out();
    assert!(rig.shows("search it").app.popup.is_none() && rig.app.has_unsaved_edits());
}

#[test]
fn a_new_wall_is_told_from_new_ground() {
    menu()
        .press("Left*4 Enter Home Right*3")
        .shows("division")
        .shows("Split a chamber")
        .shows("=  ")
        .lacks("o   ");
}

#[test]
fn a_far_view_shows_the_work_so_far() {
    let mut rig = menu();
    rig.press("Right Down '401 Down '151 Up*3 '1 Enter PageDown*4");
    assert_snapshot!("far", rig.text());
}
