//! The screen under each course's rules: copies, rounds, repeats and giving up.

use insta::assert_snapshot;
use ratatui::style::Modifier;

use super::Rig;
use crate::files::document::Document;
use crate::model::maze::Maze;
use crate::present::scene::{Role, Scene, Window};
use crate::screen::app::watch::Activity;

const ROOM: &str = "S.../..../...G";
/// A tree search never ends here.
const SHUT_IN: &str = "S..#G/...#.";

fn rig(rows: &str, search: &str) -> Rig {
    let mut document = Document::from(Maze::sketch(rows));
    document.search = search.parse().unwrap();
    Rig::new(document.into())
}

#[test]
fn a_course_sets_its_rules_and_the_header_spells_them_out() {
    let mut rig = rig(ROOM, "dfs:order=DULR");
    rig.press("a Up*3 Right")
        .shows("Berkeley")
        .lacks("Repeats")
        .press("Enter");
    rig.shows("DFS · cs188 · repeats copies · LRDU")
        .press("c")
        .shows("A* · cs188");
}

#[test]
fn the_menu_lists_only_the_rules_in_use_and_says_why_it_refuses() {
    let mut rig = rig(ROOM, "bfs:repeats=copies");
    rig.press("a Up Enter")
        .lacks("Heuristic")
        .lacks("Corners")
        .lacks("Most steps");
    assert_snapshot!("single_rules", rig.press("Right*3 Down*2").text());
    rig.press("Up*2 Right*4 Enter")
        .shows("Depth limit")
        .shows("keeps only the way");
    rig.press("Down*2 Right Enter").shows("Round 1");
}

#[test]
fn a_formula_is_typed_in_the_menu_and_runs_once_it_is_sound() {
    let mut rig = rig(ROOM, "astar");
    rig.press("a Up*4 Enter Up*3 Enter")
        .shows("Your own heuristic");
    rig.press("d x - Enter")
        .shows("comes too soon")
        .press("1")
        .lacks("too soon");
    rig.press("Enter")
        .shows("negative at 3,0")
        .press("Backspace*2 Enter")
        .shows("A* · dx");
}

#[test]
fn the_last_shading_tells_where_h_is_too_high() {
    let roles = |search| {
        let mut rig = rig("S..../####./.#G..", search);
        rig.press("v*4").shows("too high");
        let (run, overlay) = (&rig.app.watch.focused_lane().run, rig.app.watch.overlay);
        let scene = Scene {
            shading: overlay.shading(&[], 0),
            ..Scene::at(run, 0)
        };
        let picture = scene.paint(Window::whole(run.problem().maze().unwrap().grid(), 1));
        [2, 10, 13].map(|cell| picture.looks()[cell].role)
    };
    assert_eq!(
        roles("astar"),
        [Role::Shaded(255 / 3), Role::Floor, Role::Shaded(255)]
    );
    assert_eq!(
        roles("astar:weight=3"),
        [Role::Shaded(255), Role::Floor, Role::TooHigh]
    );
}

#[test]
fn spent_copies_are_struck_out() {
    let mut rig = rig(ROOM, "bfs:repeats=copies");
    assert_snapshot!("copies", rig.press("Right*3").text());
    assert!(
        rig.buffer()
            .content
            .iter()
            .any(|cell| cell.modifier.contains(Modifier::CROSSED_OUT))
    );
}

#[test]
fn the_quiz_passes_over_copies() {
    let mut rig = rig(ROOM, "bfs:repeats=copies");
    rig.press("Right*3 u");
    let mut tab = || match &rig.press("Tab").app.watch.activity {
        Activity::Quiz(quiz) => quiz.cursor.as_cell().unwrap().to_string(),
        _ => panic!("the quiz has ended"),
    };
    assert_eq!([tab(), tab(), tab(), tab()], ["2,0", "1,1", "0,2", "2,0"]);
}

#[test]
fn each_round_starts_from_a_clean_maze() {
    let mut rig = rig("S.....G", "iddfs");
    let taken = |rig: &Rig| {
        rig.text()
            .lines()
            .filter(|line| line.contains("g 0") || line.contains("A│"))
            .flat_map(|line| line.chars().take(56))
            .collect::<String>()
    };
    let fresh = taken(
        rig.press("Right*4")
            .shows("Round 3, up to 2 moves")
            .shows("0 ways cut off"),
    );
    assert_snapshot!("round", rig.press("Right*2").shows("1 way cut off").text());
    assert_eq!(taken(rig.press("Right*5").shows("Round 5")), fresh);
    rig.press("i Right*2")
        .shows("not in this round")
        .shows("taken 2 times");
}

#[test]
fn only_a_search_that_takes_cells_again_is_shaded_by_how_often() {
    rig(ROOM, "iddfs")
        .press("End")
        .shows("how often")
        .press("v")
        .shows("taken 1 to ");
    rig(ROOM, "bfs")
        .press("End")
        .lacks("how often")
        .press("v")
        .shows("g from 0");
}

#[test]
fn giving_up_is_never_called_no_way_out() {
    for (rows, search) in [
        (SHUT_IN, "bfs:repeats=tree:max-steps=50"),
        (ROOM, "iddfs:depth-limit=2"),
    ] {
        for keys in ["End", "End m", "c End", "e"] {
            let mut rig = rig(rows, search);
            let text = rig
                .resize(160, 45)
                .press(keys)
                .rest()
                .shows("gave up")
                .text();
            assert!(
                keys.starts_with('c') || !text.contains("no way") && !text.contains("cut off from"),
                "{text}"
            );
        }
    }
}

#[test]
fn a_search_that_blows_up_is_left_to_a_job() {
    let mut rig = rig(SHUT_IN, "bfs");
    rig.holds_jobs = true;
    rig.press("a Up Enter Down*2 Left Enter")
        .shows("computing")
        .press("Right*3")
        .shows("step 3/");
    rig.press("e a Up Enter Down*2 Left Enter")
        .shows("Searching…")
        .press("Space")
        .rest()
        .shows("Searching…");
}

#[test]
fn line_by_line_a_cut_and_the_next_round_wait_for_their_lines() {
    let mut rig = rig(ROOM, "iddfs");
    rig.resize(160, 45)
        .press("Home Down*2")
        .shows("0 ways cut off")
        .shows("size 0");
    while !rig.text().contains(": cut it off.") {
        rig.shows("0 ways cut off").lacks("  -│").press("Down");
    }
    rig.shows("1 way cut off")
        .shows("  -│")
        .shows("size 0")
        .press("Right")
        .shows("2 ways cut off")
        .shows("size 1");
}

#[test]
fn rules_too_long_for_the_header_get_a_row_of_their_own() {
    let mut rig = rig(
        ROOM,
        "astar:course=cs188:weight=2:heuristic=euclidean:stop-on=added:diagonal:corners=squeeze",
    );
    let title = rig.app.watch.focused_lane().rules().title();
    for keys in ["Home", "c 1"] {
        let words = rig
            .press(keys)
            .text()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(title.len() > 80 && words.contains(&title), "{}", rig.text());
    }
}

#[test]
fn the_frontier_lists_what_the_beam_cuts_off_once_that_line_has_run() {
    let mut rig = rig(".S../..../...G", "beam:beam-width=1");
    rig.resize(160, 45).press("Home Right");
    rig.shows("cuts off").shows("- cut off · size 1");
    rig.press("Up").shows("size 3").lacks("- cut off ·");
}

#[test]
fn the_menu_offers_the_width_of_a_beam() {
    let mut rig = rig(ROOM, "bfs");
    rig.press("a").lacks("Beam width");
    rig.press("Up*3 Space Down Right Enter")
        .shows("Beam · width 3");
}

#[test]
fn an_algorithm_keeps_the_name_by_which_it_was_chosen() {
    let mut rig = rig(ROOM, "uniform-cost");
    rig.shows("Uniform-cost").press("a").lacks("Dijkstra");
    rig.press("Down Enter").lacks("Uniform-cost");
    rig.press("a Up Enter")
        .shows("Uniform-cost")
        .lacks("Dijkstra");
}
