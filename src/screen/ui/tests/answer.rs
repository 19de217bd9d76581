//! A student's work on the screen, as `check --show` opens it.

use insta::assert_snapshot;

use super::Rig;
use crate::classroom::homework::{Marker, Strictness};
use crate::files::document::Document;
use crate::model::graph::Graph;
use crate::screen::app::watch::{self, Watch, WatchSetup};
use crate::search::{Algorithm, Options, Problem};

/// Step 4 is out of turn, and step 6 is a wall.
const LIST: &str = "0,0 1,0 0,1 0,2 2,0 1,1 1,2 99,99";

pub fn showing(answer: &str) -> Rig {
    showing_by(answer, Strictness::Exact)
}

fn showing_by(answer: &str, strictness: Strictness) -> Rig {
    showing_on(Rig::sketch("S.../.#../...G"), answer, strictness)
}

fn showing_on(mut rig: Rig, answer: &str, strictness: Strictness) -> Rig {
    let shown = rig.app.workspace.snapshot();
    let rules = shown.document.rules(Algorithm::Bfs.into()).unwrap();
    let marker = Marker::new(&shown.document, rules.options(), strictness).unwrap();
    let mark = marker.mark(answer.as_bytes()).unwrap().marks.remove(0);
    let answer = watch::MarkedAnswer {
        title: "ada.txt".into(),
        mark,
    };
    let setup = WatchSetup {
        rules: vec![rules],
        step: Some(answer.step_to_show()),
        answer: Some(answer),
        ..WatchSetup::default()
    };
    rig.app.watch = Watch::new(shown, &[], setup, Options::default(), &mut rig.app.cx);
    rig
}

#[test]
fn screens() {
    assert_snapshot!("list", showing(LIST).resize(100, 30).text());
    assert_snapshot!("path", showing("1R2D").text());
}

#[test]
fn a_list_has_a_frontier_numbers_sentences_and_the_inspector() {
    let mut rig = showing(LIST);
    rig.resize(160, 45)
        .shows("Took 0,2 out of turn")
        .shows("frontier 2")
        .shows("g 2");
    rig.press("i Down Right")
        .shows("Cell 1,2")
        .shows("step 4: added from 0,2, g = 3")
        .shows("step 7: listed");
}

#[test]
fn a_list_is_bare_cells_from_its_first_impossible_step() {
    let mut rig = showing(LIST);
    rig.resize(160, 45)
        .press("Right*2")
        .shows("The list has 1,1, which cannot be taken: it is a wall");
    rig.press("Right*2")
        .shows("The list has 99,99.")
        .press("i")
        .shows("not known");
}

#[test]
fn searches_are_added_and_changed_beside_a_list() {
    let mut rig = showing(LIST);
    rig.resize(160, 45)
        .press("c")
        .shows("1 BFS")
        .shows("2 ada.txt")
        .shows("3 A*");
    rig.press("2 a Down Enter")
        .shows("1 DFS")
        .shows("2 ada.txt")
        .play_out();
    rig.press("Space")
        .shows("2 ada.txt")
        .press("2 Esc")
        .lacks("DFS")
        .shows("ada.txt");
    rig.press("u").shows("will BFS take").lacks("ada.txt");
}

#[test]
fn with_any_ties_the_key_settles_them_as_the_list_does() {
    let mut rig = showing_by("0,0 0,1 1,0 2,0", Strictness::AnyTies);
    rig.resize(160, 45)
        .shows("Step 4 could be 0,2")
        .press("1")
        .shows("Took 0,2");
}

#[test]
fn a_path_on_a_graph_is_shown_as_far_as_it_goes() {
    let on_graph = |answer| {
        let document = Document::from(Problem::Graph(Graph::sketch("S-A, A-B, B-G, S-C")));
        showing_on(Rig::new(document.into()), answer, Strictness::Exact)
    };
    assert_snapshot!(
        "graph_path",
        on_graph("Path: S A G")
            .settle()
            .shows("no edge does")
            .text()
    );
    on_graph("Path: S A B G")
        .press("End i Right c Home Tab")
        .shows("Right. It is a cheapest one");
}
