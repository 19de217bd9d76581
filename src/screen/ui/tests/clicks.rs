//! Using the screens by clicks alone, as on a phone.

use ratatui::layout::Position as ScreenPosition;

use super::{GRAPH_SCREENS, PUZZLE_SCREENS, Rig, SCREENS};
use crate::model::maze::Position;
use crate::screen::app::camera::Zoom;
use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::{Gesture, Screen, TouchButton};

/// A small phone upright, a phone sideways, and a terminal.
const SIZES: [(u16, u16); 3] = [(36, 30), (76, 14), (80, 24)];

impl Rig {
    /// Where `text` begins, on the lowest line that has it.
    #[track_caller]
    fn find(&self, text: &str) -> Option<ScreenPosition> {
        let screen = self.text();
        let lines: Vec<&str> = screen.lines().collect();
        let row = lines.iter().rposition(|line| line.contains(text))?;
        let column = lines[row][..lines[row].find(text)?].chars().count();
        Some(ScreenPosition::new(column as u16, row as u16))
    }

    #[track_caller]
    pub fn tap(&mut self, text: &str) -> &mut Self {
        let Some(at) = self.find(text) else {
            panic!("{text:?} is not on screen:\n{}", self.text());
        };
        self.click(at.x, at.y)
    }

    /// Turns the wheel until `text` is in view, and taps it.
    #[track_caller]
    fn scroll_and_tap(&mut self, text: &str) -> &mut Self {
        for _ in 0..80 {
            if self.find(text).is_none() {
                self.mouse(Gesture::Scroll(1), 10, 5);
            }
        }
        self.tap(text)
    }

    fn is_home(&self) -> bool {
        let watch = &self.app.watch;
        matches!(self.app.screen, Screen::Watch)
            && self.app.popup.is_none()
            && watch.cursor().is_none()
            && !watch.is_maze_alone()
            && (!watch.is_comparing() || watch.is_in_lesson())
    }

    /// Clicks the footer's way back until the plain watch screen shows.
    #[track_caller]
    fn click_home(&mut self, route: &str) {
        for _ in 0..6 {
            if self.is_home() {
                return;
            }
            self.rest();
            let footer = self.app.footer();
            let mut items = footer.items.iter();
            let Some(back) = items.find(|item| item.label.text == "esc") else {
                panic!("{route:?} has no way back:\n{}", self.text());
            };
            self.shows(back.name).click(back.area.x, back.area.y);
        }
        panic!("{route:?} does not lead home:\n{}", self.text());
    }
}

fn phone(name: &str) -> Rig {
    let mut rig = Rig::open(name);
    rig.resize(36, 30);
    rig
}

#[test]
fn every_screen_can_be_left_by_clicks_and_by_the_back_button() {
    for (name, routes) in [
        ("three-entrances", SCREENS),
        ("exam-graph", GRAPH_SCREENS),
        ("jugs", PUZZLE_SCREENS),
        ("two-heuristics", PUZZLE_SCREENS),
        ("more-than-a-place", PUZZLE_SCREENS),
    ] {
        for route in routes {
            for (columns, rows) in SIZES {
                let mut rig = Rig::open(name);
                rig.press(route).resize(columns, rows);
                assert!(rig.app.touch_label(TouchButton::Back).is_some(), "{route}");
                rig.click_home(route);
            }
        }
    }
}

#[test]
fn every_screen_can_be_reached_by_clicks_through_the_help() {
    let visits = [
        ("algorithm and", "Search"),
        ("compare with", "single"),
        ("quiz: which", "Which cell"),
        ("inspect a cell", "jump"),
        ("open a maze", "The BFS wave"),
        ("the maze alone", "show all"),
        ("export a picture", "Export to"),
        ("out of the editor", "watch"),
        ("how the file is", "cancel"),
        ("generate a maze", "Generate a maze"),
        ("play it as", "leave"),
    ];
    for (columns, rows) in SIZES {
        for (line, shown) in visits {
            let mut rig = Rig::open("three-entrances");
            rig.resize(columns, rows).press("Space");
            rig.tap("? help").scroll_and_tap(line).shows(shown);
            assert!(!rig.is_home(), "{line}");
            rig.click_home(line);
        }
    }
}

#[test]
fn the_whole_course_can_be_followed_by_the_footer_of_a_phone() {
    let mut rig = phone("bfs-wave");
    for _ in 0..200 {
        let footer = rig.text().lines().last().unwrap().to_owned();
        if footer.contains("finish") {
            break;
        }
        rig.tap(if footer.contains("next note") {
            "next note"
        } else {
            "next lesson"
        });
    }
    let finished = rig.app.cx.host.finished_lessons();
    assert_eq!(finished.len(), crate::files::bundled::lessons().count());
    rig.tap("finish")
        .tap("last lesson")
        .shows("lessons finished");
}

#[test]
fn a_click_on_a_row_of_a_menu_acts() {
    for (columns, rows) in SIZES {
        let mut rig = Rig::open("three-entrances");
        rig.resize(columns, rows)
            .press("a")
            .scroll_and_tap("Greedy");
        assert!(rig.app.popup.is_none());
        assert_eq!(rig.app.watch.run().rules().algorithm_title(), "Greedy");
        rig.press("a")
            .scroll_and_tap("Single rules")
            .shows("Search · single");
    }
    let mut rig = Rig::open("three-entrances");
    rig.press("g").tap("Loops").shows("‹ 0% ›");
    rig.tap("Loops   ").tap("›").shows("‹ 20% ›");
    rig.tap("‹").shows("‹ 10% ›");
    rig.click(0, 2).lacks("Generate a maze");
    assert!(rig.press("e Space q").tap("Discard").has_quit);
}

#[test]
fn the_wheel_stops_at_the_ends_of_a_menu() {
    let mut rig = Rig::open("three-entrances");
    let top = rig.press("a").text();
    assert_eq!(rig.mouse(Gesture::Scroll(-1), 40, 10).text(), top);
    for _ in 0..40 {
        rig.mouse(Gesture::Scroll(1), 40, 10);
    }
    rig.shows("enter open");
}

#[test]
fn a_click_on_a_message_closes_it_or_does_what_it_says() {
    let mut rig = Rig::open("three-entrances");
    rig.app.popup = Some(Popup::Message {
        title: "Oh",
        text: "Trouble".into(),
    });
    rig.tap("Trouble").lacks("Trouble");
    rig.press("Space t").tap("has no ties").lacks("has no ties");
    rig.app.offer_next_lesson();
    rig.tap("Start with lesson 1").shows("lesson 1 of");
    rig.press("End").app.offer_next_lesson();
    rig.tap("Go on with lesson 2").shows("lesson 2 of");
}

#[test]
fn a_click_on_a_mark_of_the_timeline_goes_to_its_note() {
    let mut clicked = Rig::open("bfs-wave");
    let marks: Vec<u16> = (0..80)
        .filter(|&x| clicked.buffer()[(x, 22)].symbol() == "◆")
        .collect();
    assert!(marks.len() >= 3);
    for x in marks {
        let watch = &clicked.click(x, 22).app.watch;
        assert!(watch.stops().any(|stop| stop == watch.step()), "column {x}");
    }
}

#[test]
fn the_touch_buttons_follow_the_screen() {
    use TouchButton::{Back, Forward, Menu, Play};
    let labels = |rig: &Rig| {
        [Back, Play, Forward, Menu].map(|button| rig.app.touch_label(button).unwrap_or("-"))
    };
    let mut rig = phone("bfs-wave");
    assert_eq!(labels(&rig), ["previous note", "play", "next note", "menu"]);
    rig.app.touch(Forward);
    assert_eq!(rig.app.watch.step(), 5);
    assert_eq!(
        labels(rig.press("u")),
        ["end quiz", "answer", "next cell", "menu"]
    );
    assert_eq!(labels(rig.press("Esc a")), ["cancel", "run", "down", "-"]);
    assert_eq!(rig.app.scrolls_at((5, 5).into()), Some(1));
    assert_eq!(rig.press("Esc").app.scrolls_at((5, 5).into()), None);
}

/// The characters of which `cell` fills all or half.
fn characters_of(rig: &Rig, cell: Position) -> Vec<ScreenPosition> {
    let camera = rig.app.watch.layout(&rig.app.cx).lanes[0].camera;
    let shows_cell = |&at: &ScreenPosition| {
        camera.cell_at(at) == Some(cell) || camera.lower_cell_at(at) == Some(cell)
    };
    camera.area.positions().filter(shows_cell).collect()
}

#[test]
fn no_click_on_the_right_cell_is_marked_wrong() {
    let mut zooms = Vec::new();
    let mut has_asked = false;
    for (columns, rows) in [(36, 20), (60, 18), (80, 24), (100, 30)] {
        for step in [1, 4, 9, 14] {
            let start = || {
                let mut rig = Rig::open("bfs-wave").coloured();
                rig.resize(columns, rows)
                    .press(&format!("Right*{step} f u"));
                rig
            };
            let rig = start();
            zooms.push(rig.app.watch.layout(&rig.app.cx).lanes[0].camera.zoom);
            let next = rig
                .app
                .watch
                .run()
                .taken(step + 1)
                .unwrap()
                .as_cell()
                .unwrap();
            for at in characters_of(&rig, next) {
                let mut rig = start();
                if rig.click(at.x, at.y).app.watch.step() == step {
                    has_asked = true;
                    let at = characters_of(rig.rest(), next)[0];
                    rig.click(at.x, at.y);
                }
                let score = rig.app.watch.activity.quiz().unwrap().score();
                assert_eq!(score, "1 of 1 right", "{}", rig.text());
            }
        }
    }
    assert!(
        has_asked && zooms.contains(&Zoom::HalfBlocks(1)) && zooms.contains(&Zoom::Blocks(3)),
        "{zooms:?}"
    );
}

#[test]
fn a_double_click_or_a_space_after_a_right_answer_is_one_answer() {
    let mut rig = Rig::open("bfs-wave");
    rig.press("Right*3 u");
    let next = rig.app.watch.run().taken(4).unwrap();
    let name = format!(" {} ", rig.app.watch.run().space().name(next));
    let row = rig.find(&name).unwrap();
    rig.click(row.x, row.y)
        .click(row.x, row.y)
        .shows("1 of 1 right");
    rig.press("Space Enter")
        .shows("1 of 1 right")
        .shows("Right. ");
    rig.rest().click(row.x, row.y).shows(" of 2 right");
}

#[test]
fn a_paused_search_stays_paused() {
    let mut rig = Rig::open("mud");
    rig.press("Right*5 Tab").shows("step 5/");
    rig.press("a Down Enter").shows("paused");
    rig.press("End c").shows("done");
    rig.press("Home Space").app.act(Action::Compare);
    rig.settle().shows("playing");
}

#[test]
fn a_footnote_that_names_a_key_is_a_control() {
    let mut rig = Rig::open("bfs-wave");
    let before = rig.press("Right*40").text();
    assert_ne!(rig.tap(" more ").text(), before);
    rig.shows("step 40/")
        .resize(160, 45)
        .press("p")
        .tap("line by line");
    assert!(rig.app.watch.beat().is_some());
    rig.resize(36, 30)
        .press("P")
        .tap("whole board")
        .lacks("whole board");
    let [mut clicked, mut pressed] = ["three-entrances"; 2].map(Rig::open);
    clicked.press("e").tap("tab tool").tap("other start");
    assert_eq!(clicked.text(), pressed.press("e Tab J").text());
}

#[test]
fn the_wheel_moves_the_pickers_list_at_once() {
    let mut rig = phone("three-entrances");
    let before = rig.press("o").find("Heuristics").unwrap();
    let after = rig.mouse(Gesture::Scroll(1), 5, 5).find("Heuristics");
    assert_eq!(after.unwrap().y + 1, before.y);
    rig.tap("A* aims").tap("An estimate").shows("step 0/");
    assert_eq!(rig.app.workspace.title(), "A* aims");
}

#[test]
fn neighbouring_boxes_of_numbers_differ_in_colour_and_have_a_gap() {
    let mut rig = Rig::open("bfs-wave").coloured();
    rig.press("Right*14 z z").shows("g 3  ← g 2  ↑ g 3  →");
    let camera = rig.app.watch.layout(&rig.app.cx).lanes[0].camera;
    let buffer = rig.buffer();
    let colour = |x, y| buffer[camera.area_of(Position::new(x, y)).unwrap().as_position()].bg;
    assert_ne!(colour(4, 2), colour(4, 3));
}
