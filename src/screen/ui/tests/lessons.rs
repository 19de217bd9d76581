//! Presenting: notes, the keys of a clicker, and a calm screen while a search plays.

use std::time::Duration;

use super::Rig;
use crate::files::format::{ReadOptions, read};
use crate::screen::app::Event;

fn lesson(notes: &str) -> Rig {
    let points = "start: [{x: 0, y: 0, label: 'A'}, {x: 4, y: 0, label: 'B'}], end: {x: 4, y: 2}";
    let config = format!("{{maze: ['11111', '10011', '11111'], {points}, notes: [{notes}]}}");
    let loaded = read(config.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(loaded.remarks, [""; 0]);
    Rig::new(loaded.document.into())
}

#[test]
fn a_clicker_goes_from_note_to_note_and_on_to_the_next_lesson() {
    let mut rig = Rig::open("bfs-wave");
    rig.press("PageUp")
        .shows("step 0/")
        .press("PageDown")
        .shows("step 5/")
        .press("Right PageUp")
        .shows("step 5/");
    rig.press("PageDown*3")
        .shows("step 202/202")
        .press("PageDown")
        .shows("lesson 2 of")
        .shows("step 0/");
    rig.press("PageUp")
        .shows("lesson 1 of")
        .shows("step 202/202");
}

#[test]
fn a_note_may_be_tied_to_a_cell_or_to_the_end_of_any_start() {
    let mut rig = lesson(
        "{cell: {x: 0, y: 2}, text: 'Corner'}, {step: 'end', text: 'Over'}, {label: 'B', step: 1, text: 'Other'}",
    );
    rig.play_out();
    rig.shows("Corner").shows("Took 0,2");
    rig.press("PageDown")
        .shows("Over")
        .shows("done")
        .press("PageDown")
        .shows("Other")
        .shows("step 1/");
    rig.press("PageUp").shows("Over");
}

#[test]
fn a_note_sets_the_view_whichever_way_it_is_reached() {
    let mut rig = lesson(
        "{step: 0, text: 'Plain'}, {step: 2, zoom: 'blocks', shading: 'g', panel: 'pseudocode', text: 'Code'}, \
         {step: 4, text: 'Same'}, {step: 6, panel: 'inspector', text: 'Cell'}, {step: 8, panel: 'none', text: 'Alone'}",
    );
    let mut frames = vec![rig.lacks("pseudocode").shows("g 0").text()];
    frames.push(
        rig.press("PageDown")
            .shows("pseudocode")
            .shows("g from 0")
            .lacks("g 0")
            .text(),
    );
    frames.push(rig.press("PageDown").shows("pseudocode").text());
    frames.push(rig.press("PageDown").shows("cost to enter").text());
    rig.press("PageDown")
        .shows("esc show all")
        .lacks("cost to enter");
    for frame in frames.iter().rev() {
        assert_eq!(&rig.press("PageUp").text(), frame);
    }
}

#[test]
fn a_steady_line_stands_for_sentences_that_go_too_fast() {
    let mut rig = Rig::open("three-entrances");
    let words = |rig: &Rig| rig.text().lines().skip(19).take(3).collect::<String>();
    let first = words(rig.shows("Space pauses").shows("lessons"));
    for _ in 0..20 {
        assert_eq!(
            words(rig.send(Event::Tick(Duration::from_millis(200)))),
            first
        );
    }
    rig.press("Space")
        .shows("Took ")
        .press("-*9 Space")
        .shows("playing")
        .shows("Took ");
}
