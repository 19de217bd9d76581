//! Asking "what if?" of a graph, and what else gives a teacher time to ask the class.

use std::sync::Arc;

use insta::assert_snapshot;
use ratatui::layout::Position as Spot;

use super::Rig;
use crate::files::source::Source;
use crate::model::maze::Position;
use crate::screen::app::Event;
use crate::screen::app::keys::Action;
use crate::screen::app::watch::keypad;
use crate::screen::host::MemoryHost;
use crate::support::random::Random;

const EXAM: &str = "{graph: ['S A 2', 'S B 5', 'S F 1', 'A B 1', 'A C 6', 'A D 4', 'B D 2', 'B E 7', \
    'C G 3', 'D C 1', 'D E 3', 'D G 7', 'E G 2', 'F E 12'], directed: true, \
    h: {S: 8, A: 6, B: 5, C: 3, D: 4, E: 1, F: 9, G: 0}}";

fn open(text: &str) -> (Rig, Arc<MemoryHost>) {
    let host = Arc::new(MemoryHost::default());
    host.put("exam.js", text);
    (
        Rig::reading(Source::File("exam.js".into()), host.clone()),
        host,
    )
}

fn exam() -> Rig {
    open(EXAM).0
}

impl Rig {
    /// The text of the screen with its lines joined, so that wrapping does not matter.
    fn says(&mut self, wanted: &str) -> &mut Self {
        let text = self.text().replace('▌', " ");
        let joined = Vec::from_iter(text.split_whitespace()).join(" ");
        assert!(joined.contains(wanted), "{wanted:?} is not in\n{text}");
        self
    }

    fn spot_in_last_lane(&self, at: Position) -> Option<Spot> {
        let layout = self.app.watch.layout(&self.app.cx);
        Some(layout.lanes.last()?.camera.area_of(at)?.as_position())
    }

    /// Where each h and each cost is on the screen, under its name.
    fn spots_of_numbers(&self) -> Vec<(String, Option<Spot>)> {
        let watch = &self.app.watch;
        let graph = watch.graph_as_searched().unwrap();
        let numbers = watch.space_view.drawing().unwrap().numbers();
        numbers
            .map(|(number, at)| (number.name_in(&graph, 20), self.spot_in_last_lane(at)))
            .collect()
    }

    fn click_number(&mut self, name: &str) -> &mut Self {
        let spots = self.spots_of_numbers();
        let spot = spots
            .iter()
            .find(|(own, _)| own == name)
            .unwrap()
            .1
            .unwrap();
        self.click(spot.x, spot.y)
    }

    fn tab_to(&mut self, name: &str) -> &mut Self {
        for _ in 0..30 {
            if !self.text().contains(&format!("What if {name} = _")) {
                self.press("Tab");
            }
        }
        self.shows(&format!("What if {name} = _"))
    }

    fn tap_keypad(&mut self, action: Action) -> &mut Self {
        let keys = keypad(self.app.watch.layout(&self.app.cx).text);
        let area = keys.iter().find(|key| key.action == action).unwrap().area;
        self.click(area.x, area.y)
    }

    fn cost_found(&self) -> String {
        self.app
            .watch
            .run()
            .outcome()
            .unwrap()
            .cost()
            .unwrap()
            .to_string()
    }
}

const EFFECT_OF_H: &str = "With h(C) = 12, not 3, step 5 is the first to differ, and takes E in place of C. \
    The path is now S → A → B → D → E → G, at cost 10, not 9.";

#[test]
fn a_graph_opens_paused_and_offers_a_what_if() {
    let mut rig = exam();
    assert!(!rig.app.watch.transport.playing && rig.app.watch.step() == 0);
    for (columns, rows) in [(80, 24), (44, 40)] {
        rig.resize(columns, rows).shows("what if");
    }
    Rig::sketch("S.G").lacks("what if");
}

#[test]
fn a_change_by_keys_keeps_the_step_and_the_drawing_and_can_be_taken_back() {
    for (columns, rows) in [(80, 24), (100, 30), (44, 40)] {
        let mut rig = exam();
        let before = rig.resize(columns, rows).press("Right*4").text();
        let spots = rig.spots_of_numbers();
        rig.press("W").tab_to("h(C)").press("1 2").shows("It is 3.");
        let prompt = rig.text();
        rig.press("Enter")
            .says(EFFECT_OF_H)
            .shows("h=12")
            .shows("What if h(C) = 12?");
        assert_eq!(rig.spots_of_numbers(), spots);
        assert!(!rig.app.watch.transport.playing && rig.app.watch.step() == 4);
        assert!(!rig.app.workspace.has_unsaved_edits());
        if columns == 80 {
            assert_snapshot!("prompt", prompt);
            assert_snapshot!("result", rig.text());
        }

        rig.press("Right").says("Took E").press("Left U");
        assert_eq!(rig.text(), before);
    }
}

#[test]
fn clicks_alone_ask_compare_and_take_back() {
    for (columns, rows) in [(80, 24), (44, 40)] {
        let mut rig = exam();
        rig.resize(columns, rows)
            .tap("what if")
            .click_number("h(C)");
        for action in [
            Action::Type('1'),
            Action::Type('7'),
            Action::Erase,
            Action::Type('2'),
        ] {
            rig.tap_keypad(action);
        }
        rig.tap("try it").says(EFFECT_OF_H);
        rig.tap("before/after").shows("1 Before").shows("2 After");
        rig.tap("after only").tap("take back").lacks("h=12");

        rig.click_number("cost(D, C)")
            .tap_keypad(Action::Type('9'))
            .tap("try it");
        assert_eq!(rig.cost_found(), "10");
    }
}

#[test]
fn before_and_after_each_have_their_own_numbers_and_frontier() {
    let mut rig = exam();
    rig.resize(120, 40)
        .press("Right*4 W")
        .tab_to("h(C)")
        .press("1 2 Enter b");
    assert_snapshot!("side_by_side", rig.text());
    assert_eq!(rig.press("d").app.watch.step(), 5);
    // Whichever lane has the focus, the changed search is the one that stays.
    for keys in [
        "1 Esc",
        "b 1 Delete",
        "b 1 a Enter Esc",
        "b 1 u u",
        "b 1 c Delete",
    ] {
        rig.press(keys);
        assert_eq!(
            (rig.app.watch.lanes.count(), rig.cost_found()),
            (1, "10".into()),
            "{keys}"
        );
    }
    assert_eq!(rig.press("Esc").cost_found(), "9");
}

#[test]
fn compared_graphs_show_their_frontiers_where_there_is_room() {
    let mut rig = exam();
    rig.resize(100, 30)
        .press("Right c")
        .shows("frontier A(8) B(10) F(10)")
        .shows("frontier A B F");
    rig.resize(160, 45)
        .shows("Frontier · priority queue")
        .shows("Frontier · queue");
}

#[test]
fn changes_add_up_and_are_taken_back_one_at_a_time() {
    let mut rig = exam();
    rig.press("W")
        .tab_to("h(C)")
        .press("1 2 Enter W")
        .tab_to("cost(E, G)")
        .press("2 , 5 Enter");
    rig.says("With cost(E, G) = 2.5, not 2, and 1 more change,");
    assert_eq!(rig.cost_found(), "10.5");
    assert_eq!(rig.press("U").cost_found(), "10");
    rig.press("W").tab_to("h(C)").press("3 Enter");
    assert!(rig.app.watch.what_if.is_none());
}

#[test]
fn a_wrong_number_or_pick_is_explained_and_changes_nothing() {
    let mut rig = exam();
    rig.press("W Enter").says("Type the new number first.");
    rig.press("8 Enter").says("It is 8 already.");
    rig.press("Backspace - 1 Enter").says("-1 is negative");
    rig.press("Backspace*2 1 . . Enter")
        .says("'1..' is not a number");
    rig.press("Backspace*3 9*7 Enter")
        .says("more than 1,000,000");
    assert!(rig.press("Esc").app.watch.what_if.is_none());

    rig.press("a Up Enter W").shows("What if cost(S, A)");
    rig.click_number("h(C)")
        .says("Dijkstra uses no h, so pick an edge.");
}

#[test]
fn a_change_outlasts_another_end_but_not_another_graph() {
    let mut rig = exam();
    rig.press("W").tab_to("h(C)").press("1 2 Enter");
    rig.click_number("h(E)")
        .press("E Esc")
        .shows("What if h(C) = 12?");
    assert_eq!(rig.cost_found(), "8");

    let (mut rig, host) = open(EXAM);
    rig.press("W").tab_to("h(C)").press("1 2 Enter b");
    host.put("exam.js", EXAM.replace("S A 2", "S A 1"));
    rig.send(Event::FileChanged).lacks("h=12").lacks("Before");
    assert_eq!(rig.cost_found(), "8");
}

#[test]
fn a_lessons_notes_wait_until_the_change_is_taken_back() {
    let mut rig = Rig::open("not-consistent");
    assert!(rig.app.watch.is_in_lesson());
    assert!(!rig.press("W 9 9 Enter").app.watch.is_in_lesson());
    assert!(rig.press("U").app.watch.is_in_lesson());
}

#[test]
fn only_the_table_that_the_search_reads_is_changed() {
    let (mut rig, _) = open(
        "{graph: ['S A 1', 'A G 3'], search: 'astar:heuristic=h2', \
         heuristics: {h1: {S: 1, A: 1, G: 0}, h2: {S: 4, A: 3, G: 0}}}",
    );
    rig.press("W 2 Enter").shows("What if h2(S) = 2?");
    let graph = rig.app.watch.problem().graph().unwrap();
    let estimates = graph.every_h(graph.starts()[0]).map(|h| h.to_string());
    assert_eq!(Vec::from_iter(estimates), ["1", "2"]);
}

#[test]
fn both_lanes_are_whole_when_a_change_shortens_a_number_or_merges_two_lines() {
    let (mut rig, _) = open("{graph: ['S A 12345', 'A S 7', 'A G 1'], directed: true}");
    rig.resize(120, 30)
        .press("W")
        .tab_to("cost(S, A)")
        .press("8 Enter b")
        .shows("12345");
    rig.press("W")
        .tab_to("cost(S, A)")
        .press("7 Enter")
        .shows("1 Before")
        .lacks("drawing…");
    assert_eq!(rig.text().matches("12345").count(), 2, "{}", rig.text());
}

#[test]
fn a_picture_has_the_change_and_tells_of_letters_that_its_font_lacks() {
    let (mut rig, host) = open("{graph: ['S 迷路 2', '迷路 G 3']}");
    rig.press("W 7 1 Enter x Tab Enter")
        .says("were drawn as ?; an .svg can show them all");
    rig.press("x Tab Tab Enter")
        .shows("Wrote exam-js.svg")
        .lacks("drawn as ?");
    let svg = String::from_utf8(host.get("exam-js.svg").unwrap()).unwrap();
    assert!(svg.contains(">71<") && svg.contains(">迷路<"));
}

#[test]
fn whatever_is_tried_the_searches_follow_it_and_escape_restores_the_graph() {
    let moves = [
        "W 7 Enter",
        "W Tab 0 Enter",
        "W Left 1 2 0 Enter",
        "W Tab*4 2 Enter",
        "W",
        "b",
        "b",
        "U",
        "c",
        "1",
        "2",
        "Delete",
        "Esc",
        "Right",
        "End",
        "Tab",
        "u",
        "i",
        "a Up Enter",
        "m",
        "d",
        "D",
        "Down",
    ];
    let (mut rig, _) = open(
        "{graph: ['S A 2', 'A S 7', 'T A 1', 'A G 3', 'S G 9'], directed: true, start: ['S', 'T'], \
         heuristics: {h1: {S: 4, T: 1, A: 3, G: 0}, h2: {S: 1, T: 1, A: 1, G: 0}}}",
    );
    let original = rig.app.watch.problem().clone();
    let mut random = Random::new(0);
    let mut times_side_by_side = 0;
    for _ in 0..250 {
        let keys = random.pick(moves.iter()).unwrap();
        rig.press(keys).text();
        let watch = &rig.app.watch;
        assert_eq!(
            watch.what_if.is_none(),
            *watch.problem() == original,
            "{keys}"
        );
        for lane in watch.lanes.iter() {
            let searched = if lane.is_original {
                &original
            } else {
                watch.problem()
            };
            assert_eq!(lane.run.problem(), searched, "{keys}");
        }
        if watch.shows_before_and_after() {
            assert_eq!(
                watch.lanes.all_rules(),
                [watch.focused_lane().rules(); 2],
                "{keys}"
            );
            times_side_by_side += 1;
        }
    }
    assert!(times_side_by_side > 0);
    assert_eq!(*rig.press("Esc*6").app.watch.problem(), original);
}

#[test]
fn lanes_too_small_for_the_graph_show_the_same_part_of_the_same_drawing() {
    let mut rig = exam();
    let boxes = |rig: &Rig| {
        rig.app
            .watch
            .space_view
            .drawing()
            .unwrap()
            .diagram
            .boxes
            .clone()
    };
    let alone = boxes(rig.resize(80, 20).press("Right*4 W 1 2 Enter"));
    assert_eq!(boxes(rig.press("b")), alone);
    let lanes = rig.app.watch.layout(&rig.app.cx).lanes;
    let [before, after] = [0, 1].map(|lane| lanes[lane].camera.window.corners().next());
    assert_eq!(before, after);
}
