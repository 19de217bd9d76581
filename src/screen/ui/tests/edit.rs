use std::fs;
use std::path::PathBuf;

use insta::assert_snapshot;
use tempfile::TempDir;

use super::Rig;
use crate::files::document::Document;
use crate::files::format::{self, ReadOptions};
use crate::files::recovery;
use crate::model::maze::{PointKind, Position, WALL};
use crate::screen::app::{Button, Event, Gesture, Screen, edit};

/// The cursor opens at 2,1, between the start and the end.
const ROOM: &str = "...../S...G/.....";
const FILE: &str = r#"{"title": "Room", "by": "Ada", "search": {"algorithm": "astar"}, "notes": [{"step": 1, "text": "Look"}],
    "maze": ["11111", "11111", "11111"], "start": [{"x": 0, "y": 1}], "end": [{"x": 4, "y": 1}]}"#;

fn room() -> Rig {
    let mut rig = Rig::sketch(ROOM);
    rig.press("e");
    rig
}

fn blank() -> Rig {
    let mut rig = Rig::new(edit::blank_maze().unwrap().into());
    rig.press("e");
    rig
}

/// The editor on a file, with one wall drawn.
fn edited(name: &str, text: &str) -> (Rig, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    let mut rig = Rig::open_file(&path);
    rig.press("e Space");
    (rig, path, folder)
}

fn read(path: impl AsRef<std::path::Path>) -> Document {
    format::open(path, &ReadOptions::default())
        .unwrap()
        .document
}

fn draft(rig: &Rig) -> Document {
    rig.app.workspace.editor.document().unwrap()
}

fn rows(rig: &Rig) -> String {
    let digits = |row: &[u8]| row.iter().map(u8::to_string).collect::<String>();
    rig.app
        .workspace
        .editor
        .grid()
        .rows()
        .map(digits)
        .collect::<Vec<_>>()
        .join("/")
}

/// Presses on the first cell, drags to each of the others in one jump, and lets go.
fn drag(rig: &mut Rig, button: Button, cells: &[(u32, u32)]) {
    let camera = rig
        .app
        .edit
        .layout(&rig.app.workspace.editor, &rig.app.cx)
        .camera;
    for (index, &(x, y)) in cells.iter().enumerate() {
        let area = camera.area_of(Position::new(x, y)).unwrap();
        rig.mouse(
            if index == 0 {
                Gesture::Press(button)
            } else {
                Gesture::Drag
            },
            area.x,
            area.y,
        );
    }
    rig.mouse(Gesture::Release, 0, 0);
}

#[test]
fn screens() {
    let drawing = "Up*4 Enter Down*7 Enter Right*2 5 Tab*3 Space Right*2 Up*3";
    assert_snapshot!("drawing", blank().press(drawing).text());
    assert_snapshot!(
        "cut_off",
        blank()
            .press("Left*9 Up*5 S Left Up Tab*2 Space Right*2 Down*2 Space")
            .text()
    );
    assert_snapshot!("smallest", room().resize(40, 12).press("Space").text());
    assert_snapshot!("unsaved", room().press("Space q").text());
}

#[test]
fn an_edit_at_any_step_has_the_search_redone() {
    for step in ["Right", "End"] {
        let mut rig = Rig::sketch(ROOM);
        rig.press(step)
            .press("e")
            .shows("4R")
            .press("Space")
            .lacks("4R ")
            .shows("6 moves")
            .press("Esc");
        assert_eq!(
            rig.shows("unsaved").press("End").app.exit_summary(),
            "A: 1U4R1D\n"
        );
        rig.press("e u").lacks("unsaved").press("Esc End");
        assert_eq!(rig.app.exit_summary(), "A: 4R\n");
    }
}

#[test]
fn leaving_by_way_of_the_picker_also_watches_the_edits() {
    assert_eq!(
        room().press("Space o Esc End").app.exit_summary(),
        "A: 1U4R1D\n"
    );
}

#[test]
fn a_game_begun_in_the_editor_is_on_the_edited_maze() {
    let mut rig = room();
    let Screen::Play(play) = &rig.press("Space P").app.screen else {
        panic!("no game")
    };
    assert_eq!(
        play.game().unwrap().maze().grid().get(Position::new(2, 1)),
        Some(WALL)
    );
    rig.press("q").shows("Unsaved edits");
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_one_undo() {
    let mut rig = room();
    drag(&mut rig, Button::Left, &[(1, 0), (3, 2)]);
    assert_eq!(rows(rig.shows("A is cut off")), "10111/10011/11001");
    drag(&mut rig, Button::Right, &[(4, 2), (0, 2)]);
    assert_eq!(rows(rig.lacks("cut off")), "10111/10011/11111");
    drag(&mut rig, Button::Left, &[(1, 0), (1, 1)]);
    assert_eq!(rows(&rig), "11111/11011/11111");
    assert_eq!(rows(rig.press("u u")), "10111/10011/11001");
    assert_eq!(
        rows(rig.press("u u").shows("nothing to undo").press("C-y")),
        "10111/10011/11001"
    );
}

#[test]
fn a_shape_follows_the_cursor_and_escape_drops_it() {
    let mut rig = room();
    assert_eq!(
        rows(rig.press("3 Tab*2 Up Left Space Down*2 Right*3 Left")),
        "13331/13131/13331"
    );
    assert_eq!(
        rows(rig.press("Esc").shows("editing").lacks("unsaved")),
        "11111/11111/11111"
    );
}

#[test]
fn terrain_brings_in_a_search_that_heeds_it_unless_one_was_chosen() {
    room()
        .shows("BFS")
        .press("9 Space")
        .shows("A*")
        .shows("6 moves")
        .press("Esc")
        .shows("A*");
    room()
        .press("a Enter 9 Space")
        .shows("BFS")
        .shows("costing 12");
}

#[test]
fn a_cost_of_several_digits_is_shown_whole_or_not_at_all_and_can_be_painted() {
    Rig::sketch("S$./.$./..G")
        .shows("255")
        .press("z*9")
        .shows("255")
        .press("End")
        .lacks("25 ")
        .lacks(" 55");
    Rig::sketch(&format!("S{}G", "$".repeat(30)))
        .shows("$ $ $")
        .lacks("255");
    Rig::sketch("S.$.G")
        .press("e")
        .shows("cost 255")
        .press("p Left Space")
        .shows("costing 512");
}

#[test]
fn points_are_placed_moved_renamed_and_removed() {
    let mut rig = room();
    rig.press("Space Up S n C-u 'X Enter")
        .shows("has that name")
        .press("C-u 'Bo Enter")
        .shows("From Bo");
    drag(&mut rig, Button::Left, &[(2, 0), (2, 1), (3, 2)]);
    assert_eq!(
        rows(&rig),
        "11111/11011/11111",
        "a wall that it passed over stays"
    );
    rig.press("m Right Space K Delete");
    assert_eq!(
        draft(&rig).maze.starts(),
        [crate::model::maze::Point::new(4, 2, "Bo")]
    );
    rig.press("J Delete")
        .shows("There is no start")
        .press("s")
        .shows("cannot be saved")
        .press("Esc Esc");
    rig.shows("stands in").press("e").shows("There is no start");
}

#[test]
fn a_point_moved_while_watching_joins_the_edits() {
    let mut rig = room();
    rig.press("Space Esc i Up S Esc e");
    assert_eq!(
        rig.app.workspace.editor.points(PointKind::Start)[0].at,
        Position::new(0, 0)
    );
    assert_eq!(rows(rig.press("u")), "11111/11011/11111");
}

#[test]
fn a_size_is_checked_and_a_large_maze_is_searched_by_a_job() {
    let mut rig = room();
    rig.press("r C-u '7 Enter")
        .shows("such as 41x21")
        .press("'x99999 Enter")
        .shows("too large");
    rig.press("C-u '400x400 Enter")
        .shows("Maze 400×400")
        .shows("searching")
        .play_out();
    rig.shows("4R").press("Space").lacks("4R").play_out();
    rig.shows("1U4R1D").press("u u").shows("Maze 5×3");
}

#[test]
fn every_way_of_dropping_edits_asks_first() {
    for keys in [
        "q",
        "C-c",
        "Esc q",
        "]",
        "g Enter Enter",
        "P N W",
        "o Down Enter",
        "Esc w Down 3 Enter",
    ] {
        let mut rig = Rig::open("three-entrances");
        let before = draft(rig.press("e 5 Space"));
        rig.press(keys).shows("Unsaved edits").press("Esc");
        assert!(
            !rig.has_quit && rig.app.has_unsaved_edits() && draft(&rig) == before,
            "{keys}"
        );
        rig.press("Esc Esc e").press(keys).press("d");
        assert!(
            !rig.app.has_unsaved_edits() && (rig.has_quit || rig.app.watch.maze() != &before.maze),
            "{keys}"
        );
    }
    assert!(
        room().press("Space Space q").has_quit,
        "a wall drawn and erased is no edit"
    );
}

#[test]
fn a_save_keeps_all_else_and_reloads_nothing() {
    let (mut rig, path, _folder) = edited("room.json", FILE);
    let before = read(&path);
    rig.press("s")
        .shows("Saved")
        .lacks("unsaved")
        .send(Event::FileChanged);
    let after = read(&path);
    assert_eq!(after.maze.grid().get(Position::new(2, 1)), Some(WALL));
    assert_eq!(
        Document {
            maze: before.maze.clone(),
            ..after
        },
        before
    );
    assert!(rig.press("u").shows("unsaved").press("q s").has_quit);
    assert_eq!(read(&path), before);
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_unasked() {
    let (mut rig, path, folder) = edited("room.json", FILE);
    let theirs = FILE.replace("Room", "Their room");
    fs::write(&path, &theirs).unwrap();
    rig.send(Event::FileChanged)
        .shows("changed on disk")
        .rest()
        .press("Esc s")
        .shows("changed on disk")
        .press("Enter");
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    assert_eq!(read(folder.path().join("room-edited.json")), draft(&rig));

    let (mut rig, path, _folder) = edited("room.json", FILE);
    fs::write(&path, &theirs).unwrap();
    rig.send(Event::FileChanged)
        .rest()
        .press("d")
        .shows("Their room")
        .shows("editing")
        .shows("4R");
}

#[test]
fn comments_and_other_formats_are_not_overwritten_unasked() {
    let commented = format!("// Mine\n{FILE}");
    for (name, text, offered) in [
        ("a.json", &*commented, "a-edited.json"),
        ("a.txt", "+-+-+\n|S G|\n+-+-+", "a.json"),
    ] {
        let (mut rig, path, folder) = edited(name, text);
        rig.press("s").shows("would lose its").press("Enter");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(read(folder.path().join(offered)), draft(&rig));
    }
    let (mut rig, path, _folder) = edited("a.json", &commented);
    rig.press("s Backspace*12 Enter")
        .shows("loses its comments");
    assert_eq!(fs::read_to_string(&path).unwrap(), commented);
    assert_eq!(draft(rig.press("Enter")), read(&path));
}

const DRAWN: &str = "My room\r\n3 5\r\n.....\r\nA...B\r\n#....\r\nDrawn by Ada";

#[test]
fn a_drawing_is_saved_in_its_own_form() {
    let (mut rig, path, folder) = edited("a.txt", DRAWN);
    rig.press("s")
        .shows("Saved")
        .lacks("unsaved")
        .send(Event::FileChanged);
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        DRAWN.replace("A...B", "A.#.B")
    );
    rig.press("u r C-u '6x2 Enter A")
        .shows("keeps that file's form")
        .press("Backspace*6 'b.txt Enter");
    let resized = "My room\r\n2 6\r\n......\r\nA...B.\r\nDrawn by Ada";
    assert_eq!(
        fs::read_to_string(folder.path().join("b.txt")).unwrap(),
        resized
    );
}

#[test]
fn what_a_form_cannot_hold_is_said_before_anything_is_written() {
    let layout = "%%%%%\n%P G%\n%o.%%\n";
    let (mut rig, path, folder) = edited("a.lay", layout);
    assert!(
        !rig.press("5 Space q s")
            .shows("a.lay cannot hold the terrain.")
            .rest()
            .press("Esc")
            .has_quit
    );
    assert!(rig.press("q s").rest().press("Enter Enter").has_quit);
    assert_eq!(fs::read_to_string(&path).unwrap(), layout);
    assert_eq!(read(folder.path().join("a.json")), draft(&rig));

    let (mut rig, path, _folder) = edited("a.lay", layout);
    rig.press("Up 5 Space s")
        .rest()
        .press("Down Enter")
        .lacks("unsaved");
    assert_eq!(fs::read_to_string(&path).unwrap(), "%% %%\n%P%G%\n%o.%%\n");
}

#[test]
fn a_save_that_changes_the_guess_names_the_flag() {
    let with_middle = |cell: u8| format!("1,1,1,1,1\n1,S,{cell},E,1\n1,1,1,1,1\n");
    let (mut rig, path, _folder) = edited("a.csv", &with_middle(0));
    rig.press("s")
        .shows("--walls 1")
        .rest()
        .press("Down Enter")
        .shows("Saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), with_middle(1));
    rig.press("u s").lacks("unsaved");
    assert_eq!(fs::read_to_string(&path).unwrap(), with_middle(0));
}

#[test]
fn a_drawing_that_changed_on_disk_loses_nothing() {
    let (mut rig, path, _folder) = edited("a.txt", DRAWN);
    let theirs = DRAWN.replace("#....", "##...");
    fs::write(&path, &theirs).unwrap();
    rig.press("s").shows("changed on disk").rest().press("Esc");
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    let signed = DRAWN.replace("Ada", "Ada and Bo");
    fs::write(&path, &signed).unwrap();
    rig.press("s").shows("Saved");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        signed.replace("A...B", "A.#.B")
    );
    fs::remove_file(&path).unwrap();
    rig.press("u s")
        .shows("Not saved in its own form")
        .shows("a.json");
}

#[test]
fn a_failed_save_stops_a_quit() {
    let (mut rig, _, folder) = edited("room.json", FILE);
    folder.close().unwrap();
    rig.press("q s")
        .shows("no such folder")
        .press("Esc")
        .shows("unsaved");
    assert!(!rig.has_quit);
}

#[test]
fn recovered_edits_are_kept_until_saved_or_discarded() {
    let (rig, path, folder) = edited("room.json", FILE);
    let state = folder.path().join("state");
    let next_start = |keys| {
        let mut rig = Rig::sketch("SG").native();
        rig.app.offer_recovery(recovery::waiting(&state));
        rig.shows("edits to room").rest().press(keys);
        recovery::waiting(&state).len()
    };
    assert!(room().app.edits_to_rescue().is_none());
    recovery::store(&state, rig.app.edits_to_rescue().unwrap()).unwrap();
    assert_eq!(
        [
            next_start("Esc q"),
            next_start("Enter"),
            next_start("Enter s")
        ],
        [1, 1, 0]
    );
    assert_eq!(read(path), draft(&rig));
    for discarding in ["Down Enter", "Enter q d"] {
        recovery::store(&state, rig.app.edits_to_rescue().unwrap()).unwrap();
        assert_eq!(next_start(discarding), 0);
    }
}

#[test]
fn restored_edits_keep_the_form_of_a_file_that_has_not_changed() {
    let text = "S,0,0,0,0\r\n0,0,0,0,0\r\n1,1,0,0,G\r\n";
    let restore_and_save = |text_on_disk: &str| {
        let (rig, path, folder) = edited("room.csv", text);
        let state = folder.path().join("state");
        recovery::store(&state, rig.app.edits_to_rescue().unwrap()).unwrap();
        fs::write(&path, text_on_disk).unwrap();
        let mut next = Rig::sketch("SG").native();
        next.app.offer_recovery(recovery::waiting(&state));
        next.shows("made just now").rest().press("Enter s");
        fs::read_to_string(path).unwrap()
    };
    assert_eq!(
        restore_and_save(text),
        "S,0,0,0,0\r\n0,0,1,0,0\r\n1,1,0,0,G\r\n"
    );
    assert_eq!(restore_and_save("S,0,G\n"), "S,0,G\n");
}

#[test]
fn paths_that_fit_together_are_not_cut() {
    Rig::open("three-entrances")
        .press("e")
        .lacks("…")
        .shows("94 moves");
}
