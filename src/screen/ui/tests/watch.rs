//! The watch screen with a maze: playing, stepping, comparing, inspecting and the quiz.

use std::time::Duration;

use insta::assert_snapshot;

use super::Rig;
use crate::files::bundled;
use crate::files::document::Document;
use crate::model::maze::{FLOOR, Grid, Maze, Point};
use crate::screen::app::{Button, Event, Gesture, Key};

const PATHS: &str = "A: 4L6D4L4D4L2D8L2U4R4U4L4U8L2U2L\nB: 4U4L4U2L8D6L4U2R2U2L4U2R2U8L2D2L8U4R4U4L4U8L2U2L\nC: 12U2R2D2R2D2R2U4R8U4R4U4L4U8L2U2L\n";
const A_STAR: &str = "a Down*3 Enter";

fn home() -> Rig {
    Rig::open("three-entrances")
}

fn field(side: u32) -> Rig {
    let maze = Maze::new(
        Grid::filled(side, side, FLOOR).unwrap(),
        vec![Point::new(0, 0, "")],
        vec![Point::new(side - 1, side - 1, "")],
    );
    Rig::new(Document::from(maze.unwrap()).into())
}

/// The words under the maze, as one line.
fn prose(rig: &Rig) -> String {
    rig.text()
        .replace('▌', " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn screens() {
    assert_snapshot!(
        "searching",
        home().press(A_STAR).press("Tab Right*40").text()
    );
    assert_snapshot!(
        "large",
        home()
            .resize(160, 45)
            .press(A_STAR)
            .press("Tab Right*40")
            .text()
    );
    assert_snapshot!("smallest", home().resize(40, 12).press("Right*5").text());
    assert_snapshot!("narrow", home().resize(50, 32).press("End").text());
    assert_snapshot!(
        "numbers",
        Rig::sketch("S.3./.#../...G")
            .press("Right*4 Down*6")
            .resize(100, 24)
            .text()
    );
    assert_snapshot!(
        "inspecting",
        Rig::sketch("S.3./.#../...G")
            .press("End i Up*2 Left")
            .text()
    );
    assert_snapshot!(
        "comparing",
        Rig::sketch("..S..#./...#.../......G")
            .press("c PageDown*4")
            .text()
    );
    assert_snapshot!("menu", home().press("a Down*3").text());
    assert_snapshot!("help", home().press("?").text());
}

#[test]
fn it_plays_through_every_start_and_ends_with_the_paths_whole() {
    let mut rig = home().coloured();
    assert!(rig.play_out() < Duration::from_secs(40));
    assert_eq!(rig.app.exit_summary(), PATHS);
    let column: String = rig
        .text()
        .lines()
        .filter_map(|line| line.rsplit('│').nth(1))
        .map(str::trim)
        .collect();
    assert!(
        PATHS.lines().all(|line| column.contains(&line[3..])),
        "{}",
        rig.text()
    );
}

#[test]
fn stepping_stops_at_either_end_of_a_start() {
    home()
        .press("Left")
        .shows("step 0/343")
        .press("End Right")
        .shows("step 343/343")
        .press("PageUp")
        .shows("step 309/343");
}

#[test]
fn skipped_starts_show_as_solved() {
    let mut rig = home();
    assert_eq!(
        rig.press("S-Tab").app.exit_summary(),
        PATHS[..PATHS.find("C:").unwrap()]
    );
    assert_eq!(rig.press("Tab").app.exit_summary(), "");
}

#[test]
fn going_home_and_running_again_gives_the_same_frames() {
    let mut rig = home().coloured();
    let run = |rig: &mut Rig| {
        (0..12)
            .map(|_| rig.press("PageDown").buffer())
            .collect::<Vec<_>>()
    };
    let first = run(rig.press("Home"));
    assert!(first == run(rig.press("Home")));
}

#[test]
fn stepping_past_the_end_of_a_walled_in_start_is_harmless() {
    Rig::sketch("S..#G")
        .press("Right*9")
        .shows("step 3/3")
        .shows("no way out")
        .press("Left*9")
        .shows("step 0/3")
        .lacks("no way out ");
}

#[test]
fn a_paused_screen_asks_for_no_time_and_a_resize_keeps_the_step() {
    let mut rig = home();
    rig.send(Event::Tick(Duration::from_secs(1)))
        .press("Space")
        .shows("step 50/343");
    assert_eq!(rig.app.next_tick(), None);
    rig.resize(10, 5).resize(120, 40).shows("step 50/343");
}

#[test]
fn speed_runs_from_one_step_a_second_to_thousands() {
    home()
        .press("-*20")
        .shows(" 1/s")
        .press("+*12")
        .shows(" 1000/s");
}

#[test]
fn lines_can_be_stepped_both_ways() {
    let mut rig = Rig::sketch("S./.G");
    let forward: Vec<String> = (0..16).map(|_| rig.press("Down").text()).collect();
    assert!(forward.windows(2).all(|pair| pair[0] != pair[1]));
    for frame in forward.iter().rev().skip(1) {
        assert_eq!(&rig.press("Up").text(), frame);
    }
}

#[test]
fn playback_stops_at_a_breakpoint_and_enter_visits_a_cells_steps() {
    let mut rig = Rig::sketch("S....G");
    rig.press("i Right*3 b Esc Space").play_out();
    rig.shows("step 3/6").press("Space").play_out();
    rig.shows("step 4/6")
        .press("i Enter")
        .shows("step 3/6")
        .shows("to the end 2");
}

#[test]
fn keys_run_to_the_next_tie_and_improvement() {
    Rig::sketch("S../.../..G")
        .press(A_STAR)
        .press("t")
        .shows("step 2/5")
        .shows("ties with");
    Rig::sketch("S../.9./..G")
        .press("a Up Space Up*3 Enter Up Space Enter r")
        .shows("12.728 to 10");
}

#[test]
fn the_best_path_can_be_shown_beside_a_worse_one() {
    Rig::sketch("S99G/....")
        .press("a Up*3 Enter End")
        .shows("ignores terrain")
        .lacks("= best path")
        .press("B")
        .shows("= best path");
}

#[test]
fn the_menu_refuses_jump_point_search_until_it_can_run() {
    Rig::sketch("S./.G")
        .press("a Down*6 Enter")
        .shows("needs them")
        .press("Space Down*6 Enter Up Space Enter")
        .shows("JPS · diagonal");
}

#[test]
fn a_comparison_finds_the_first_difference() {
    Rig::sketch(".S.G")
        .press("c d")
        .shows("step 2/4")
        .press("Esc")
        .shows("Frontier")
        .shows("A*");
}

#[test]
fn the_quiz_hides_the_answer_explains_a_mistake_and_keeps_score() {
    let mut rig = Rig::sketch("..S..G");
    rig.press(A_STAR)
        .press("u Enter")
        .shows("1 of 1 right")
        .lacks("▸");
    rig.press("Left Enter")
        .shows("1 of 2 right")
        .shows("step 1/4");
    assert!(prose(&rig).contains("its f is 5"), "{}", rig.text());
    rig.press("Right*2 Enter")
        .shows("1 of 2 right")
        .shows("step 2/4");
}

#[test]
fn the_mouse_picks_a_cell_and_drags_the_timeline() {
    let mut rig = home().coloured();
    rig.click(34, 2).shows("Cell 30,0");
    rig.mouse(Gesture::Press(Button::Left), 5, 22)
        .mouse(Gesture::Drag, 79, 3)
        .shows("step 343/343");
}

#[test]
fn the_start_can_be_moved_and_the_walls_swapped() {
    Rig::sketch("S....G")
        .press("End i Left*2 S Esc")
        .shows("2 moves");
    let mut rig = Rig::open("small-matrix");
    let open_cells = |rig: &mut Rig| rig.app.watch.maze().grid().open_count();
    let before = open_cells(&mut rig);
    assert!(open_cells(rig.press("w w Enter")) < before);
    assert_eq!(open_cells(rig.press("w w Enter")), before);
}

#[test]
fn a_large_search_plays_while_it_is_computed_and_can_be_cancelled() {
    let mut rig = field(400);
    rig.press("End").shows("step 160000/160000");
    for key in [Key::Char(' '), Key::End] {
        rig.app.update(Event::Key(key));
    }
    rig.shows("step 0/…").settle();
    rig.shows("step 160000/160000");
    rig.app.update(Event::Key(Key::Char(' ')));
    rig.press("Esc").shows("cut short");
}

#[test]
fn a_long_path_list_scrolls_to_its_end() {
    let mut rig = Rig::sketch(&format!("{}G", "S".repeat(20)));
    rig.press("S-Tab End")
        .shows(" T ")
        .lacks("20R")
        .press("K*60")
        .shows("20R")
        .press("J*99")
        .shows(" 1R");
}

#[test]
fn odd_labels_keep_the_layout_and_stay_text() {
    let starts = ["迷路", "e\u{301}", "\x1b[31m"]
        .iter()
        .zip(0..)
        .map(|(label, x)| Point::new(x, 0, *label))
        .collect();
    let maze = Maze::new(
        Grid::filled(4, 1, FLOOR).unwrap(),
        starts,
        vec![Point::new(3, 0, "\u{301}")],
    )
    .unwrap();
    let mut rig = Rig::new(
        Document {
            title: Some("迷\x07\x1b]0;x".into()),
            ..maze.into()
        }
        .into(),
    );
    let text = rig.press("S-Tab End").shows("迷路").text();
    assert!(
        !text.contains(|c: char| c.is_control() && c != '\n')
            && !rig.app.exit_summary().contains('\x1b')
    );
    for line in text
        .lines()
        .filter(|line| line.contains("move") && line.contains('│'))
    {
        assert_eq!(unicode_width::UnicodeWidthStr::width(line), 80, "{line}");
    }
}

#[test]
fn every_lesson_stops_at_each_note_from_first_step_to_last_and_shows_it_whole() {
    for lesson in bundled::lessons() {
        for (columns, rows) in [(80, 24), (100, 30), (160, 45)] {
            let (mut rig, mut steps) = (Rig::open(lesson.name).coloured(), Vec::new());
            for note in rig
                .resize(columns, rows)
                .app
                .watch
                .snapshot
                .document
                .notes
                .clone()
            {
                if !steps.is_empty() {
                    rig.press("Space").play_out();
                }
                assert!(prose(&rig).contains(&note.text), "{}", rig.text());
                steps.push(rig.app.watch.step());
            }
            assert!(
                steps[0] == 0
                    && steps.is_sorted_by(|a, b| a < b)
                    && rig.app.watch.transport.is_at_end()
            );
        }
    }
}

#[test]
fn a_lessons_notes_go_when_the_search_is_changed() {
    let mut rig = Rig::open("bfs-wave");
    assert_eq!(rig.app.next_tick(), None);
    assert_eq!(rig.press(A_STAR).app.watch.stops().count(), 0);
}

#[test]
fn export_asks_before_it_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("out.svg");
    let keys = format!("x C-u '{} Enter", file.display());
    let mut rig = Rig::sketch("S.G").native();
    rig.press(&keys)
        .shows("Wrote")
        .press(&keys)
        .shows("That file exists")
        .press("Enter")
        .shows("Wrote");
    assert!(std::fs::read_to_string(file).unwrap().contains("<svg"));
}

#[test]
fn escape_keeps_a_lesson_and_leads_back_to_it() {
    let note = "Mud costs 5 to enter";
    let mut rig = Rig::open("mud");
    rig.resize(200, 50)
        .press("Esc")
        .shows(note)
        .press("u")
        .lacks(note)
        .shows("Dijkstra take")
        .press("Esc Home")
        .shows(note);
    rig.press("a Up Enter").lacks(note).press("Esc").shows(note);
}

#[test]
fn one_zoom_shows_the_numbers_that_the_lessons_promise() {
    Rig::open("bfs-wave").press("Right*41 z").shows("g 4");
    Rig::open("astar-aims")
        .press("Right*6 z")
        .shows("f 11")
        .shows("g 2");
}

#[test]
fn the_legend_explains_a_search_that_goes_on_beside_one_that_is_over() {
    Rig::sketch("....S.G")
        .press("c Right*3")
        .shows("→ path")
        .shows("▸ next");
}

#[test]
fn a_comparison_that_is_paused_keeps_its_step_when_a_search_is_added_or_changed() {
    let mut rig = Rig::sketch("S...9.../.##.9.#./.......G");
    rig.press("Home Right*5 c")
        .shows("step 5/")
        .shows("paused")
        .press("c")
        .shows("Dijkstra");
    rig.press("a Down Enter")
        .shows("step 5/")
        .shows("paused")
        .press("End c")
        .shows("step 21/21")
        .shows("done");
}
