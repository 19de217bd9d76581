use std::fs;

use insta::assert_snapshot;
use tempfile::TempDir;

use super::Rig;
use crate::screen::app::Event;

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("week")).unwrap();
    for (name, text) in [
        ("m2.txt", "S..G"),
        ("m10.txt", "S.....G"),
        ("m3.txt", "{maze: [\n'11',\n'11'}"),
        ("week/deep.txt", "S.G"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn browsing(folder: &TempDir) -> Rig {
    let mut rig = Rig::open("three-entrances").native();
    rig.app.browse(folder.path().to_owned());
    rig.settle();
    rig
}

#[test]
fn lessons_come_first_and_typing_filters() {
    assert_snapshot!("picker", Rig::open("three-entrances").press("o").text());
    Rig::open("three-entrances")
        .press("o 'smmat")
        .shows("7×5")
        .shows("10 moves")
        .press("Enter")
        .shows("step 0/18");
}

#[test]
fn every_printable_key_is_text() {
    let mut rig = Rig::open("three-entrances");
    assert!(!rig.press("o 'q?").shows("no match").has_quit);
}

#[test]
fn folders_can_be_entered_left_and_searched() {
    let folder = folder();
    let mut rig = browsing(&folder);
    rig.shows("▸ week/")
        .lacks("deep")
        .press("Enter")
        .shows("▸ deep.txt")
        .press("Left")
        .shows("▸ week/");
    rig.press("'deep.t")
        .shows("▸ week/deep.txt")
        .press("Enter End")
        .shows("2R");
}

#[test]
fn a_file_that_will_not_open_says_why_and_the_maze_stays() {
    let folder = folder();
    let mut rig = browsing(&folder);
    rig.press("'m3")
        .shows("This will not open")
        .press("Enter")
        .shows("That would not open")
        .shows("m3.txt:3");
    rig.press("Esc*3").shows("three-entrances");
}

#[test]
fn the_next_maze_is_the_next_file_that_opens() {
    let folder = folder();
    Rig::open_file(folder.path().join("m2.txt"))
        .press("]")
        .shows("m10.txt")
        .press("]")
        .shows("m2.txt")
        .press("[")
        .shows("m10.txt");
}

#[test]
fn a_saved_file_reloads_at_its_step_and_a_broken_one_keeps_the_maze() {
    let folder = folder();
    let file = folder.path().join("m10.txt");
    let mut rig = Rig::open_file(&file);
    rig.press("Right*3");
    fs::write(&file, "S........G").unwrap();
    rig.send(Event::FileChanged).shows("step 3/10");
    fs::write(&file, "{maze: ").unwrap();
    rig.send(Event::FileChanged)
        .shows("step 3/10")
        .shows("last good maze");
    fs::write(&file, "S....G").unwrap();
    rig.send(Event::FileChanged)
        .shows("step 3/6")
        .lacks("last good maze");
}

#[cfg(unix)]
#[test]
fn a_pipe_a_link_loop_and_a_hostile_name_are_harmless() {
    let folder = folder();
    std::os::unix::fs::symlink(folder.path(), folder.path().join("week/loop")).unwrap();
    fs::write(folder.path().join("red\x1b[31m"), "S.G").unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(folder.path().join("pipe"))
            .status()
            .unwrap()
            .success()
    );
    let mut rig = browsing(&folder);
    rig.shows("red?[31m")
        .press("'pipe")
        .shows("regular")
        .press("Enter")
        .shows("That would not open");
}

#[test]
fn a_dropped_file_opens_and_its_letters_are_not_keys() {
    let folder = folder();
    let mut rig = Rig::open("three-entrances").native();
    rig.app.paste(&format!(
        "'{}' ",
        folder.path().join("week/deep.txt").display()
    ));
    rig.settle();
    rig.shows("deep.txt").press("End").shows("2R");
}

#[test]
fn a_lesson_is_found_by_its_number_or_any_word_of_its_title_description_or_algorithm() {
    for (typed, lesson) in [
        (
            "'admissible Space 'consistent",
            "Admissible, not consistent",
        ),
        ("'RINGS Space 'first", "The BFS wave"),
        ("'iddfs", "Iterative deepening"),
        ("'bidirectional", "Meeting in the middle"),
        ("'7", "The greedy trap"),
    ] {
        let mut rig = Rig::open("three-entrances");
        let text = rig.press("o").press(typed).text();
        let highlighted = text.lines().find(|line| line.contains(" ▸ "));
        assert!(
            highlighted.is_some_and(|line| line.contains(lesson)),
            "{text}"
        );
    }
}

#[test]
fn a_lesson_is_ticked_once_its_last_note_has_shown() {
    let mut rig = Rig::open("bfs-wave");
    rig.press("PageDown o").lacks("√");
    rig.press("Esc End o")
        .shows("1 The BFS wave √")
        .shows("1 of ")
        .lacks("wanders √");
    rig.press("Esc L").shows("lesson 2 of");
}

#[test]
fn a_pasted_config_opens_and_a_pasted_word_is_searched_for() {
    let mut rig = Rig::open("three-entrances");
    rig.press("o").app.paste("greedy");
    rig.settle().shows("› greedy");
    rig.app
        .paste("{maze: ['1111'], start: {x: 0, y: 0}, end: {x: 3, y: 0}}");
    rig.settle().press("End").shows("3R");
}

#[test]
fn a_file_saved_under_a_typed_name_is_the_first_to_match_that_name() {
    let folder = folder();
    let mut rig = browsing(&folder);
    rig.press("'m2 Enter e A 'exam Enter");
    assert!(folder.path().join("exam.json").exists(), "{}", rig.text());
    browsing(&folder).press("'exam").shows("4×1");
}
