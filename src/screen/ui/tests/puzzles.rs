//! Watching sliding tiles, puzzles by rules and tours.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::Rig;
use crate::files::source::Source;
use crate::present::scene::{Palette, Rgb, Role, Scene, StateFace};
use crate::screen::app::Event;
use crate::screen::app::cards::{CardLayout, CardScale};
use crate::screen::app::watch::lane_cards;
use crate::screen::host::MemoryHost;
use crate::search::Place;

pub const TILES: &str = "{tiles: ['7 2 4', '5 _ 6', '8 3 1'], goal: ['_ 1 2', '3 4 5', '6 7 8']}";
pub const EASY_TILES: &str = "{tiles: ['1 2 3', '4 _ 6', '7 5 8']}";
pub const JUGS: &str = "{state: {a: 0, b: 0}, goal: 'a == 2', actions: [
    {name: 'fill a', set: {a: 4}}, {name: 'fill b', set: {b: 3}},
    {name: 'empty a', set: {a: 0}}, {name: 'empty b', set: {b: 0}},
    {name: 'pour a into b', set: {a: 'a - min(a, 3 - b)', b: 'b + min(a, 3 - b)'}},
    {name: 'pour b into a', set: {b: 'b - min(b, 4 - a)', a: 'a + min(b, 4 - a)'}}]}";
pub const TOUR: &str = "{maze: ['11111', '00100'], visit: 'all', search: {algorithm: 'bfs'},
    start: {x: 2, y: 1, label: 'S'}, end: [{x: 0, y: 0, label: 'A'}, {x: 4, y: 0, label: 'B'}]}";
/// A space with long values, long names, fractions and no way out.
pub const AWKWARD: &str = "{state: {a_long_name: 1, n: -5}, goal: 'n == 7777', h: 'n % 3 / 2',
    legal: 'n > -14 and a_long_name < 9999999999', search: {algorithm: 'astar'}, actions: [
    {name: '迷路 an action with a very long name', set: {a_long_name: 'a_long_name * 999'}},
    {name: 'down', set: {n: 'n - 2'}, cost: 0.5}]}";
pub const LARGE_TILES: &str = "{tiles: ['1 2 3 4 5', '6 7 8 9 10', '11 12 _ 14 15',
    '16 17 13 19 20', '21 22 18 23 24'], search: {algorithm: 'idastar'}}";

const FILE: &str = "puzzle.json";

fn open_on(host: &Arc<MemoryHost>, text: &str) -> Rig {
    host.put(Path::new(FILE), text);
    let mut rig = Rig::reading(Source::File(FILE.into()), host.clone());
    rig.press("Home");
    rig
}

pub fn open(text: &str) -> Rig {
    open_on(&Arc::default(), text)
}

impl Rig {
    fn cards(&self) -> CardLayout {
        let watch = &self.app.watch;
        lane_cards(watch, 0, &watch.layout(&self.app.cx).lanes[0])
    }

    fn state(&self, text: &str) -> Place {
        let puzzle = self.app.watch.problem().puzzle().unwrap();
        puzzle.find(text).unwrap()
    }

    fn click_card(&mut self, place: Place) -> &mut Self {
        let layout = self.cards();
        let placed = layout.cards.iter().find(|c| c.card.place == place);
        let face = placed.unwrap().face_area();
        self.click(face.x, face.y).rest()
    }
}

#[test]
fn each_kind_on_a_small_screen() {
    insta::assert_snapshot!("tiles", open(TILES).press("Right*2").text());
    insta::assert_snapshot!("jugs", open(JUGS).press("Right*4").text());
    insta::assert_snapshot!("tour", open(TOUR).press("Right*7").text());
}

#[test]
fn the_state_just_taken_and_all_that_it_added_are_in_view_and_no_cards_overlap() {
    for text in [TILES, JUGS] {
        for (columns, rows) in [(36, 30), (80, 24), (120, 35), (160, 45)] {
            let mut rig = open(text).coloured();
            rig.resize(columns, rows);
            for number in 1..12 {
                let layout = rig.press("Right").cards();
                let step = rig.app.watch.run().step(number).unwrap();
                for entry in step.added().chain([&step.taken]) {
                    let shows = layout.cards.iter().any(|c| c.card.place == entry.at);
                    assert!(shows, "{}", rig.text());
                }
                for (index, placed) in layout.cards.iter().enumerate() {
                    let face = placed.face_area();
                    assert_eq!(face.intersection(layout.room), face, "{}", rig.text());
                    let mut others = layout.cards[..index].iter();
                    assert!(
                        others.all(|other| !other.area.intersects(face)),
                        "{}",
                        rig.text()
                    );
                }
            }
        }
    }
}

#[test]
fn a_large_screen_has_large_boards_above_the_tree_with_the_moved_tile_marked() {
    let mut rig = open(TILES).coloured();
    rig.resize(160, 45).press("Right").shows("Search tree");
    let layout = rig.cards();
    let large: Vec<_> = layout
        .cards
        .iter()
        .filter(|c| c.scale == CardScale::Large)
        .collect();
    let headings: Vec<&str> = large.iter().map(|c| &*c.card.heading).collect();
    assert_eq!(headings, ["just taken", "up", "left", "right", "down"]);
    let moved = |face: &StateFace| -> Vec<i64> {
        let changed = face.tiles.iter().filter(|tile| tile.has_changed);
        changed.filter_map(|tile| tile.number).collect()
    };
    let tiles: Vec<Vec<i64>> = large.iter().map(|c| moved(&c.card.face)).collect();
    assert_eq!(tiles, [vec![], vec![2], vec![5], vec![6], vec![3]]);

    // The tile that moved lies in the middle, where the blank was.
    let face = large[1].face_area();
    let Rgb(red, green, blue) = Palette::DARK.role(Role::Best);
    let colour = rig.buffer()[(face.x + 8, face.y + 6)].bg;
    assert_eq!(colour, ratatui::style::Color::Rgb(red, green, blue));
    rig.shows("g 1  h 19  f 20").press("Y").lacks("Search tree");
    rig.press("Y").shows("Search tree");
}

#[test]
fn the_path_plays_through_and_can_be_stepped_and_left() {
    let mut rig = open(JUGS);
    rig.press("End")
        .tap("play path")
        .shows("move 0/6")
        .shows("playing");
    rig.press("Right").shows("Move 1 of 6: fill a, to (4,0).");
    rig.press("Space").play_out();
    rig.shows("move 6/6").shows("which ends the path");
    let second = rig.state("(4,0)");
    rig.click_card(second).shows("move 1/6");
    rig.press("Esc").lacks("move 1/6").shows("done");

    let mut tour = open(TOUR);
    tour.press("Enter Right*3").shows("1 end left: B");
    tour.press("End").shows("No ends left");
    open(AWKWARD).press("Enter").shows("no path to play");
}

#[test]
fn a_quiz_is_answered_by_clicks_on_the_cards_whose_order_gives_nothing_away() {
    let mut rig = open(TILES);
    rig.resize(36, 30).press("Right u");
    let names: Vec<String> = (rig.cards().cards.iter())
        .map(|c| rig.app.watch.run().space().name(c.card.place))
        .collect();
    assert_eq!(
        names,
        ["7_4/526/831", "724/_56/831", "724/536/8_1", "724/56_/831"]
    );
    let wrong = rig.state("7_4/526/831");
    rig.click_card(wrong).shows("0 of 1");
    for step in 2..=3 {
        let right = rig.app.watch.run().taken(step).unwrap();
        assert_eq!(rig.click_card(right).app.watch.step(), step);
    }
    rig.shows("1 of 2");
}

#[test]
fn the_inspector_names_the_variables_and_knows_when_the_distance_is_unknown() {
    let mut rig = open(JUGS);
    rig.resize(160, 45).press("Right");
    let full = rig.state("(4,0)");
    rig.click_card(full)
        .shows("a = 4   b = 0")
        .shows("by fill a")
        .shows("to the end 5");
    rig.press("Right").shows("State (0,3)");
    let mut faulty =
        open("{state: {n: 1}, goal: 'n == 5', actions: [{name: 'halve', set: {n: 'n / 2'}}]}");
    faulty
        .resize(160, 45)
        .press("i")
        .shows("to the end unknown");
}

#[test]
fn a_small_space_is_searched_in_the_same_order_as_a_graph() {
    let order = |rig: &Rig| -> Vec<String> {
        let run = rig.app.watch.run();
        run.order().map(|place| run.space().name(place)).collect()
    };
    for text in [JUGS, TOUR, "{tiles: ['3 1', '2 _']}"] {
        for keys in ["", "c c"] {
            let mut rig = open(text);
            let expected = order(rig.press(keys));
            assert!(rig.press("G").app.watch.problem().graph().is_some());
            assert_eq!(order(&rig), expected, "{text} {keys}");
            assert!(rig.press("G").app.watch.problem().puzzle().is_some());
            assert_eq!(order(&rig), expected, "{text} {keys}");
        }
    }
    open(TILES).press("G").shows("more than 150 states");
}

#[test]
fn a_tour_shows_its_ends_left_and_counts_the_states_of_each_cell() {
    let mut rig = open(TOUR);
    rig.resize(160, 45)
        .shows("2 ends left: A B")
        .shows("Search tree");
    let state = |rig: &Rig| Scene::at(rig.app.watch.run(), rig.app.watch.step()).shown_tour_state();
    assert_eq!(state(rig.press("Right*5")).unwrap().ends_left, 0b10);
    rig.shows("1 end left: B")
        .press("End v")
        .shows("1 to 3 states taken");

    // Each click on a cell inspects another of its states.
    let camera = rig.app.watch.layout(&rig.app.cx).lanes[0].camera;
    let cell = camera.area_of(crate::Position::new(2, 0)).unwrap();
    rig.click(cell.x, cell.y).shows("State 2,0{B}");
    let camera = rig.app.watch.layout(&rig.app.cx).lanes[0].camera;
    let cell = camera.area_of(crate::Position::new(2, 0)).unwrap();
    rig.click(cell.x, cell.y).shows("State 2,0{A}");
}

#[test]
fn what_cannot_apply_is_refused_by_name_and_the_menu_explains_each_heuristic() {
    open(TILES)
        .press("P")
        .shows("Pathfinder cannot take a sliding-tile puzzle");
    open(JUGS)
        .press("e")
        .shows("The editor cannot take a puzzle given by rules");
    let mut rig = open(TILES);
    rig.resize(160, 45).press("a");
    for _ in 0..20 {
        if rig.text().contains("cost left as") {
            break;
        }
        rig.press("Down");
    }
    rig.shows("left as the rows")
        .press("Right")
        .shows("left as the number");
}

#[test]
fn a_fast_search_changes_its_cards_only_a_few_times_a_second() {
    let mut rig = open(TILES);
    rig.press("Space");
    let mut shown = Vec::new();
    for _ in 0..50 {
        rig.send(Event::Tick(Duration::from_millis(20)));
        shown.push(rig.cards().cards[0].card.place);
    }
    shown.dedup();
    assert!(rig.app.watch.step() > 100 && (2..=5).contains(&shown.len()));
}

#[test]
fn the_screen_follows_a_puzzle_that_is_saved_again() {
    let host = Arc::default();
    let mut rig = open_on(&host, TILES);
    host.put(Path::new(FILE), EASY_TILES);
    rig.send(Event::FileChanged).press("End").shows("2 moves");
}

#[test]
fn keys_are_answered_while_a_long_search_is_computed() {
    let mut rig = open("{tiles: ['2 1 3', '4 5 6', '7 8 _'], search: {maxSteps: 9000}}");
    rig.holds_jobs = true;
    rig.press("c").advance_jobs(|| true).send(Event::Progress);
    rig.shows("computing")
        .press("Home Right*3")
        .shows("step 3/…");
    rig.press("Esc").shows("Stopped computing");
}

#[test]
fn every_kind_is_drawn_at_any_size() {
    for text in [EASY_TILES, JUGS, TOUR, AWKWARD, LARGE_TILES] {
        for keys in super::PUZZLE_SCREENS {
            let mut rig = open(text).coloured();
            rig.press(keys);
            for (columns, rows) in [(36, 12), (37, 31), (76, 14), (101, 27), (250, 70)] {
                assert!(!rig.resize(columns, rows).text().trim().is_empty());
            }
        }
    }
}
