//! Room goes by need: the zoom that a maze reaches, and what stands beside it.

use super::Rig;
use crate::files::document::Document;
use crate::model::maze::{FLOOR, Grid, Maze, Point};
use crate::screen::app::Theme;
use crate::screen::app::camera::Zoom;
use crate::screen::app::watch::Panel;

fn field(width: u32, height: u32) -> Rig {
    let (start, end) = (Point::new(0, 0, ""), Point::new(width - 1, height - 1, ""));
    let maze = Maze::new(
        Grid::filled(width, height, FLOOR).unwrap(),
        vec![start],
        vec![end],
    )
    .unwrap();
    Rig::new(Document::from(maze).into()).coloured()
}

fn zoom(rig: &Rig) -> Zoom {
    rig.app.watch.layout(&rig.app.cx).lanes[0].camera.zoom
}

fn panels(rig: &Rig) -> Vec<Panel> {
    rig.app
        .watch
        .layout(&rig.app.cx)
        .panels
        .iter()
        .map(|&(panel, _)| panel)
        .collect()
}

#[test]
fn each_maze_reaches_its_zoom() {
    use Zoom::*;
    let table = [
        ((7, 5), "", [Numbers, Numbers, Numbers]),
        ((21, 11), "", [Blocks(2), Blocks(3), Blocks(6)]),
        ((29, 16), "", [Blocks(2), Blocks(2), Blocks(4)]),
        ((31, 29), "", [HalfBlocks(1), HalfBlocks(1), Blocks(2)]),
        ((47, 27), "", [HalfBlocks(1), HalfBlocks(1), Blocks(2)]),
        ((70, 9), "", [HalfBlocks(1), HalfBlocks(1), Blocks(2)]),
        (
            (200, 200),
            "",
            [HalfBlocks(7), HalfBlocks(5), HalfBlocks(3)],
        ),
        ((21, 11), "m", [Blocks(3), Blocks(4), Numbers]),
        ((19, 13), "c", [Blocks(2), Blocks(2), Blocks(4)]),
        ((19, 9), "c c c", [HalfBlocks(1), Blocks(2), Blocks(4)]),
    ];
    for ((width, height), keys, expected) in table {
        let mut rig = field(width, height);
        rig.press(keys);
        let reached =
            [(80, 24), (100, 30), (160, 45)].map(|(columns, rows)| zoom(rig.resize(columns, rows)));
        assert_eq!(reached, expected, "{width}x{height} after {keys:?}");
    }
}

#[test]
fn a_larger_terminal_never_gives_a_smaller_maze() {
    let mut rigs = vec![
        Rig::open("three-entrances"),
        Rig::open("mud"),
        Rig::open("bfs-wave"),
    ];
    rigs.extend(
        [(6, 4), (29, 16), (70, 9), (150, 130)].map(|(width, height)| field(width, height)),
    );
    let states = [
        ("", Theme::Dark),
        ("", Theme::Mono),
        ("p i", Theme::Dark),
        ("Esc p c c", Theme::Dark),
    ];
    for (mut rig, index) in rigs.into_iter().zip(0..) {
        for (keys, theme) in states {
            rig.press(keys).app.cx.appearance.theme = theme;
            let mut above = Vec::new();
            for rows in (12..50).filter(|rows| (rows + index) % 3 != 0) {
                let mut at = |columns| {
                    rig.app.cx.screen = ratatui::layout::Rect::new(0, 0, columns, rows);
                    zoom(&rig).magnification()
                };
                let sizes: Vec<u64> = (40 + index..170).step_by(7).map(&mut at).collect();
                assert!(
                    sizes.is_sorted() && above.iter().zip(&sizes).all(|(a, b)| a <= b),
                    "{index} {keys} {rows}"
                );
                above = sizes;
            }
        }
    }
}

#[test]
fn the_maze_the_frontier_and_the_paths_stand_side_by_side() {
    let mut rig = Rig::open("three-entrances").coloured();
    let titles = rig
        .press("Tab Tab End")
        .text()
        .lines()
        .nth(1)
        .unwrap()
        .to_owned();
    assert!(
        ["Maze", "Frontier · queue", "Paths"]
            .iter()
            .all(|title| titles.contains(title)),
        "{titles}"
    );
    assert_eq!(panels(&field(29, 16)), [Panel::Frontier, Panel::Paths]);
}

#[test]
fn the_pseudocode_and_the_inspector_take_the_lists_place_and_not_the_mazes() {
    for (width, keys, panel) in [(23, "p", Panel::Code), (29, "i", Panel::Inspector)] {
        let mut rig = field(width, 13);
        assert_eq!(
            (zoom(rig.press(keys)), panels(&rig).last()),
            (Zoom::Blocks(2), Some(&panel))
        );
    }
}

#[test]
fn mono_opens_the_first_maze_whole() {
    let mut rig = Rig::open("three-entrances");
    assert_eq!(zoom(&rig), Zoom::HalfBlocks(1));
    assert_eq!(zoom(rig.resize(80, 36)), Zoom::Glyphs(1));
    rig.lacks("pan");
}

#[test]
fn one_key_shows_the_maze_alone_with_its_sentence() {
    let mut rig = field(21, 11);
    rig.press("Right*3 m")
        .shows("Took 0,1")
        .shows("esc show all")
        .lacks("Frontier");
    rig.press("Esc").shows("Frontier");
}

#[test]
fn zooming_in_and_out_comes_back_to_the_fit() {
    let mut rig = field(21, 11);
    rig.resize(100, 30);
    let zooms = ["z", "Z", "Z", "z"].map(|key| zoom(rig.press(key)));
    assert_eq!(
        zooms,
        [
            Zoom::Numbers,
            Zoom::Blocks(3),
            Zoom::Blocks(2),
            Zoom::Blocks(3)
        ]
    );
}

#[test]
fn the_rulers_are_there_at_every_zoom_and_size() {
    for (width, height) in [(29, 16), (19, 13), (31, 29), (58, 32), (300, 200)] {
        for (columns, rows) in [(80, 24), (100, 30), (160, 45)] {
            let mut rig = field(width, height);
            rig.resize(columns, rows).press("Home");
            let layout = rig.app.watch.layout(&rig.app.cx);
            let (buf, lane) = (rig.buffer(), &layout.lanes[0]);
            let is_digit = |x: u16, y: u16| buf[(x, y)].symbol().parse::<u8>().is_ok();
            let (pane, maze) = (lane.pane, lane.camera.area);
            let ruler_row = if maze.y > pane.y + 1 {
                maze.y - 1
            } else {
                pane.bottom() - 1
            };
            let across = (maze.x..maze.right())
                .filter(|&x| is_digit(x, ruler_row))
                .count();
            let down = (maze.y..maze.bottom())
                .filter(|&y| (pane.x..maze.x).any(|x| is_digit(x, y)))
                .count();
            assert!(across >= 4 && down >= 2, "{}", rig.text());
        }
    }
}

#[test]
fn the_quiz_lists_every_candidate_or_says_how_many_more() {
    let mut rig = Rig::open("astar-aims");
    rig.press("Right*7 u");
    for candidate in rig.app.watch.quiz_candidates() {
        rig.shows(&format!(" {} ", candidate.at.as_cell().unwrap()));
    }
    rig.resize(80, 18)
        .shows("more · J K")
        .lacks(" 10,7 ")
        .press("J*9")
        .shows(" 10,7 ");
}

#[test]
fn a_click_on_the_footer_is_the_key_that_it_shows() {
    for (before, shown, key) in [
        ("Right*5", "←", "Left"),
        ("Right*5", "→", "Right"),
        ("Right*5", "step", "Right"),
        ("", "pause", "Space"),
        ("", "help", "?"),
        ("a", "choose", "Down"),
        ("a", "cancel", "Esc"),
        ("e Right Space u", "U", "U"),
    ] {
        let [mut clicked, mut pressed] = ["three-entrances"; 2].map(Rig::open);
        let text = clicked.press(before).text();
        let footer = text.lines().last().unwrap();
        clicked.click(
            footer[..footer.find(shown).expect(footer)].chars().count() as u16,
            23,
        );
        assert_ne!(clicked.text(), text, "{shown}");
        assert_eq!(
            clicked.text(),
            pressed.press(before).press(key).text(),
            "{shown}"
        );
    }
    assert!(Rig::open("mud").click(77, 23).has_quit);
}

#[test]
fn a_click_on_a_line_of_the_help_closes_it_and_is_its_key() {
    for (scrolling, shown, key) in [
        ("", "algorithm and", "a"),
        ("", "pgdn", "PageDown"),
        ("Down*3", "compare with", "c"),
    ] {
        let [mut clicked, mut pressed] = ["three-entrances"; 2].map(Rig::open);
        let text = clicked.press("?").press(scrolling).text();
        let spot = |(row, line): (u16, &str)| {
            Some((line[..line.find(shown)?].chars().count() as u16, row))
        };
        let (column, row) = (0..).zip(text.lines()).find_map(spot).expect(&text);
        assert_eq!(
            clicked.click(column, row).text(),
            pressed.press(key).text(),
            "{shown}"
        );
    }
}
