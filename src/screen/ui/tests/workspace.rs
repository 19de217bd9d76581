//! What outlasts the editor, a change on disk, a discard and a save.

use std::sync::Arc;

use super::Rig;
use crate::files::document::Document;
use crate::files::format::{self, ReadOptions};
use crate::files::source::Source;
use crate::screen::app::{Event, Opened};
use crate::screen::host::MemoryHost;
use crate::search::{Algorithm, Rules};

const ROOM: &str = r#"{"maze": ["11111", "11111", "11111"], "start": [{"x": 0, "y": 1}], "end": [{"x": 4, "y": 1}]}"#;

fn editing(text: &str) -> (Rig, Arc<MemoryHost>) {
    let host = Arc::new(MemoryHost::default());
    host.put("room.json", text);
    let mut rig = Rig::reading(Source::File("room.json".into()), host.clone());
    rig.press("e");
    (rig, host)
}

fn draft(rig: &Rig) -> Document {
    rig.app.workspace.editor.document().unwrap()
}

fn on_disk(host: &MemoryHost) -> Document {
    format::read(&host.get("room.json").unwrap(), &ReadOptions::default())
        .unwrap()
        .document
}

fn walls(document: &Document) -> u32 {
    document.maze.grid().cell_count() - document.maze.grid().open_count()
}

#[test]
fn a_look_at_the_editor_leaves_the_watch_screen_as_it_was() {
    for keys in [
        "Tab Right*9 z z i p Esc",
        "c Right*9 2",
        "Right*9 Down*2",
        "End",
        "i Right S",
        "Right*9 z z S-Right",
    ] {
        for visit in ["e Esc", "e 5 Space u Esc", "e o Esc"] {
            let mut rig = Rig::open("three-entrances");
            let before = rig.press(keys).buffer();
            assert!(
                rig.press(visit).buffer() == before,
                "{keys}, then {visit}:\n{}",
                rig.text()
            );
        }
    }
}

#[test]
fn an_edit_keeps_the_start_the_step_the_zoom_and_the_breakpoints() {
    let place = |rig: &Rig| {
        let watch = &rig.app.watch;
        let (start, zoom) = (
            watch.maze().starts()[watch.start].at,
            watch.layout(&rig.app.cx).lanes[0].camera.zoom,
        );
        (
            start,
            watch.step(),
            watch.transport.playing,
            zoom,
            watch.breakpoints.clone(),
        )
    };
    // Paints terrain, removes the start before this one, and renames this one to come last.
    for edit in ["5 Space", "K Delete", "K J n C-u 'Z Enter"] {
        let mut rig = Rig::open("three-entrances");
        let before = place(rig.press("Tab Right*9 z z i p Esc"));
        assert_eq!(
            place(rig.press("e").press(edit).press("Esc").shows("unsaved")),
            before,
            "{edit}"
        );
        assert_eq!(rig.app.watch.maze(), &draft(&rig).maze);
    }
}

#[test]
fn a_point_moved_while_watching_needs_no_saving_and_outlasts_a_reload() {
    let (mut rig, host) = editing(ROOM);
    rig.press("Esc i Up S Esc e Esc").lacks("unsaved");
    host.put("room.json", ROOM.replacen("11111", "11011", 1));
    assert_eq!(
        rig.send(Event::FileChanged).press("End").app.exit_summary(),
        "A: 1R1D3R\n"
    );
    assert!(rig.press("q").has_quit);
}

#[test]
fn a_file_that_was_only_touched_has_not_changed() {
    let (mut rig, host) = editing(ROOM);
    rig.press("Up Enter");
    host.put("room.json", ROOM);
    rig.send(Event::FileChanged)
        .shows("pen is down")
        .press("Down Enter");
    // This time the save comes before the news.
    host.put("room.json", ROOM);
    rig.press("s").shows("Saved");
    assert_eq!(walls(&on_disk(&host)), 2);
    host.put("room.json", host.get("room.json").unwrap());
    assert_eq!(
        walls(&draft(rig.send(Event::FileChanged).press("u"))),
        0,
        "the history is kept"
    );
}

#[test]
fn a_question_that_nobody_asked_for_waits_for_the_keys_to_stop() {
    let (mut rig, host) = editing(ROOM);
    rig.press("Enter");
    host.put("room.json", ROOM.replacen("11111", "99999", 1));
    rig.send(Event::FileChanged);
    for key in ["Down", "Enter", "d", "s", "Esc", "Down", "Enter"] {
        rig.send(Event::Tick(std::time::Duration::from_millis(300)))
            .press(key)
            .shows("● Save")
            .shows("changed on disk");
    }
    rig.play_out();
    assert!(draft(rig.press("Down Enter")).maze.grid().has_terrain());

    // A load that ends while the user draws on is as sudden.
    let mut rig = Rig::open("three-entrances");
    rig.holds_jobs = true;
    rig.press("e 5 Space ] Right")
        .settle()
        .press("d")
        .shows("Unsaved edits");
}

#[test]
fn a_discard_can_be_undone() {
    for keys in ["w Down 3 Enter d", "] d", "g Enter Enter d", "P N W d"] {
        let mut rig = Rig::open("three-entrances");
        let edited = draft(rig.press("e 5 Space Esc"));
        assert_ne!(
            draft(rig.press(keys).shows("e and then u bring them back")),
            edited,
            "{keys}"
        );
        assert_eq!(draft(rig.press("e u").shows("unsaved")), edited, "{keys}");
    }
    let (mut rig, host) = editing(ROOM);
    let edited = draft(rig.press("Space"));
    host.put("room.json", ROOM.replacen("11111", "99999", 1));
    rig.send(Event::FileChanged)
        .rest()
        .press("d")
        .shows("u brings them back")
        .lacks("unsaved");
    host.put("room.json", ROOM.replacen("11111", "55555", 1));
    assert_eq!(
        draft(rig.send(Event::FileChanged).press("u u").shows("unsaved")),
        edited
    );
}

#[test]
fn what_is_drawn_during_a_save_is_still_unsaved_after_it() {
    let (mut rig, host) = editing(ROOM);
    rig.holds_jobs = true;
    rig.press("Space s")
        .shows("saving")
        .press("Up Space q")
        .settle()
        .shows("Unsaved edits");
    assert_eq!(
        (walls(&on_disk(&host)), walls(&draft(&rig)), rig.has_quit),
        (1, 2, false)
    );
    assert!(rig.rest().press("s").settle().has_quit);
    assert_eq!(walls(&on_disk(&host)), 2);
}

#[test]
fn a_saved_or_rescued_file_asks_only_for_searches_that_can_run() {
    for asks in [
        r#""search": {"algorithm": "jps", "diagonal": true}"#,
        r#""search": {"diagonal": true, "compare": ["bfs", "jps"]}"#,
    ] {
        let (mut rig, host) = editing(&ROOM.replacen('{', &format!("{{{asks}, "), 1));
        let rescued = rig.press("5 Space").app.edits_to_rescue().unwrap().document;
        rig.press("s").shows("now asks for A*").lacks("unsaved");
        let saved = on_disk(&host);
        let last = saved
            .compare
            .last()
            .map_or(saved.search, |lane| lane.or(saved.search));
        let rules = Rules::for_grid(last, saved.maze.grid()).unwrap();
        assert_eq!(
            (rules.algorithm, rules.diagonal, &rescued),
            (Algorithm::AStar, true, &saved.into_any())
        );
    }
}

/// The editor on `text` as the file `name`, read with these `--start` and `--end` flags.
fn editing_with(name: &str, text: &str, starts: &[&str], ends: &[&str]) -> (Rig, Arc<MemoryHost>) {
    let locators = |typed: &[&str]| typed.iter().map(|typed| typed.parse().unwrap()).collect();
    let options = ReadOptions {
        starts: locators(starts),
        ends: locators(ends),
        ..ReadOptions::default()
    };
    let host = Arc::new(MemoryHost::default());
    host.put(name, text);
    let opened = Opened::read(Source::File(name.into()), &options, &*host).unwrap();
    let mut rig = Rig::hosted(opened, host.clone());
    rig.press("e");
    (rig, host)
}

fn text_of(host: &MemoryHost, name: &str) -> String {
    String::from_utf8(host.get(name).unwrap().to_vec()).unwrap()
}

/// The cursor opens at 2,1, below the start C.
const THREE_STARTS: &str = r#"{"maze": ["11111", "11111", "11111"],
    "start": [{"x": 0, "y": 0, "label": "A"}, {"x": 0, "y": 1, "label": "B"}, {"x": 2, "y": 0, "label": "C"}],
    "end": [{"x": 4, "y": 1, "label": "X"}, {"x": 4, "y": 2, "label": "Y"}]}"#;

#[test]
fn the_points_that_options_hide_stay_in_a_saved_config() {
    let cases: [(&[&str], &[&str]); 4] = [
        (&["B"], &[]),
        (&[], &["Y"]),
        (&["1,2"], &["3,2"]),
        (&["A", "B"], &["X"]),
    ];
    for (starts, ends) in cases {
        let (mut rig, host) = editing_with("room.json", THREE_STARTS, starts, ends);
        let before = on_disk(&host);
        for (keys, wall_count) in [("Space s", 1), ("u s", 0)] {
            rig.press(keys).shows("Saved").lacks("unsaved");
            let saved = on_disk(&host);
            assert_eq!(walls(&saved), wall_count, "{starts:?} {ends:?}");
            assert_eq!(saved.maze.starts(), before.maze.starts());
            assert_eq!(saved.maze.ends(), before.maze.ends());
        }
    }
}

#[test]
fn hidden_points_that_cannot_stay_are_named_before_a_config_is_replaced() {
    let (mut rig, host) = editing_with("room.json", THREE_STARTS, &["B"], &[]);
    rig.press("Up Space s")
        .shows("would lose the starts A and C")
        .shows("room-edited.json")
        .rest()
        .press("Backspace*12 Enter")
        .shows("loses the starts A and C");
    assert_eq!(text_of(&host, "room.json"), THREE_STARTS);
    rig.rest().press("Enter").shows("Saved");
    assert_eq!(on_disk(&host), draft(&rig));

    // Recovered edits have lost their options, so they are not offered the file's own name.
    let (mut rig, _) = editing_with("room.json", THREE_STARTS, &["B"], &[]);
    let rescue = rig.press("Space").app.edits_to_rescue().unwrap();
    assert!(rescue.destination.ends_with("room-edited.json"));
}

#[test]
fn the_marks_that_options_hide_stay_in_a_saved_drawing() {
    let drawing = "S.S.#\nS...E\n#...E\n";
    let layout = "%P  %\n%   .\n%  ..\n";
    let cases: [(&str, &[&str], &[&str]); 5] = [
        (drawing, &["B"], &[]),
        (drawing, &["1,2"], &[]),
        (drawing, &["0,1"], &["4,2"]),
        (layout, &[], &["1,2"]),
        (layout, &["1,1"], &[]),
    ];
    for (text, starts, ends) in cases {
        let (mut rig, host) = editing_with("a.txt", text, starts, ends);
        rig.press("Space s").shows("Saved");
        let mut expected = text.to_owned();
        expected.replace_range(8..9, if text == layout { "%" } else { "#" });
        assert_eq!(text_of(&host, "a.txt"), expected, "{starts:?} {ends:?}");
    }

    let (mut rig, host) = editing_with("a.txt", drawing, &["0,1"], &[]);
    rig.press("Up Space s").shows("a.txt would lose the start");
    assert_eq!(text_of(&host, "a.txt"), drawing);
}

#[test]
fn a_removed_rows_comment_is_named_before_it_goes() {
    let program = "g = [\n  ['S', 0, 'E'],  # top\n  [0, 0, 0],  # mid\n  [0, 1, 0],  # low\n]\n";
    let (mut rig, host) = editing_with("a.py", program, &[], &[]);
    rig.press("r C-u '3x2 Enter s").shows("loses the comments");
    assert_eq!(text_of(&host, "a.py"), program);
}

#[test]
fn an_edit_puts_a_lessons_notes_away_until_it_is_undone() {
    const NOTE: &str = "BFS keeps its frontier";
    // A wall, terrain, a new start, a new end, a moved start and a new size.
    for edit in [
        "Space",
        "5 Space",
        "S",
        "E",
        "K m Up Space",
        "r C-u '22x11 Enter",
    ] {
        let mut rig = Rig::open("bfs-wave");
        rig.shows(NOTE)
            .press("e")
            .press(edit)
            .press("Esc")
            .lacks(NOTE);
        assert!(rig.app.workspace.as_opened().document.notes.is_empty());
        assert!(!draft(&rig).notes.is_empty(), "a save would keep them");
        rig.press("e u Esc Home").shows(NOTE);
    }
    Rig::open("bfs-wave")
        .press("e K n C-u 'Z Enter Esc")
        .shows(NOTE);

    let lesson = ROOM.replacen('{', r#"{"notes": [{"step": 0, "text": "Look here"}], "#, 1);
    let (mut rig, _) = editing(&lesson);
    rig.press("Space s").shows("Saved");
    assert!(!rig.press("Esc").app.watch.is_in_lesson());
    assert!(rig.press("e u Esc").app.watch.is_in_lesson());
    let (mut rig, _) = editing_with("room.json", &lesson, &[], &["3,2"]);
    assert!(!rig.press("Esc").app.watch.is_in_lesson());
}
