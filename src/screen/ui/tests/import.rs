//! The screen that shows how a file is read.

use std::sync::Arc;

use clap::Parser;
use insta::assert_snapshot;

use super::Rig;
use super::rig::FOLDER;
use crate::files::format::{self, Meaning};
use crate::hosts::cli::MazeArgs;
use crate::model::maze::{Maze, PointKind};
use crate::screen::app::import::{Control, Import};
use crate::screen::app::{Button, Event, Gesture, Screen};
use crate::screen::host::MemoryHost;
use crate::support::random::Random;

/// The index of the first symbol among a maze's controls.
const FIRST_SYMBOL_ROW: usize = 5;
const POND: &str = "The pond\n%%%%%%\n%S~~.%\n%.%~G%\n%%%%%%\nDrawn by Ada\n";

/// After `text` has been dropped on the terminal as `maze.txt`.
fn dropping(text: impl Into<Vec<u8>>) -> (Rig, Arc<MemoryHost>) {
    let host = Arc::new(MemoryHost::default());
    host.put("maze.txt", text);
    let mut rig = Rig::open("three-entrances");
    rig.app.cx.host = host.clone();
    rig.app.paste(&format!("{FOLDER}/maze.txt"));
    rig.settle();
    (rig, host)
}

fn import(rig: &Rig) -> &Import {
    let Screen::Import(import) = &rig.app.screen else {
        panic!("another screen:\n{}", rig.text())
    };
    import
}

/// Clicks on `word` in the row that has `label`.
fn click<'a>(rig: &'a mut Rig, label: &str, word: &str) -> &'a mut Rig {
    let text = rig.text();
    let (row, line) = text
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains(label))
        .expect(&text);
    rig.click(
        line[..line.find(word).expect(&text)].chars().count() as u16,
        row as u16,
    )
}

#[test]
fn unknown_symbols_get_roles_and_a_reload_keeps_them() {
    let (mut rig, host) = dropping(POND);
    assert_snapshot!("import", rig.press("w r").text());
    click(&mut rig, "~ ?", "cost")
        .press("7")
        .shows("[cost 7]")
        .shows("4 moves");
    assert!(import(&rig).flags().contains(&"--cost '~=7'".to_owned()));
    rig.press("Enter");
    assert_eq!(
        rig.app.watch.maze().grid(),
        Maze::sketch("######/#S77.#/#.#7G#/######").grid()
    );
    host.put("maze.txt", POND.replace("S~", "S."));
    rig.send(Event::FileChanged);
    assert_eq!(
        rig.app.watch.maze().grid(),
        Maze::sketch("######/#S.7.#/#.#7G#/######").grid()
    );
    rig.press("w")
        .shows("[cost 7]")
        .press("r")
        .shows("needs a choice")
        .shows("~ ?");
}

#[test]
fn the_mouse_chooses_roles_and_lines() {
    let (mut rig, _) = dropping(POND);
    rig.press("w");
    click(&mut rig, "×3 ", "wall")
        .shows("6×4")
        .shows("no way out");
    click(&mut rig, "Last line", "‹").shows("6×3");
    click(&mut rig, "%S~~.%", "~")
        .shows("6×2")
        .shows("--lines 3-4");
    rig.mouse(Gesture::Press(Button::Left), 8, 6)
        .mouse(Gesture::Drag, 8, 3)
        .shows("--lines 2-5")
        .shows("6×4");
}

#[test]
fn an_error_shows_its_place_and_the_controls_work_on() {
    let (mut rig, _) = dropping("S,.,#\n#,.,#\n#,.,G\n#,#\n");
    rig.shows("That would not open")
        .rest()
        .press("w")
        .shows("Line 4, column 4")
        .shows("too short")
        .shows("No maze yet")
        .press("Enter")
        .shows("It cannot open yet");
    rig.press("Down Left")
        .shows("--lines 1-3")
        .shows("3×3")
        .press("Enter End")
        .shows("4 moves");
}

#[test]
fn the_arrows_pass_over_a_role_that_no_flag_could_give() {
    let (mut rig, _) = dropping("S...#\n#., G\n#...#\n#...#\n");
    rig.press("w");
    // The symbols are `S`, `.`, `#` and the comma, which cannot be named as a wall.
    while import(&rig).controls()[import(&rig).selected] != Control::Symbol(3) {
        rig.press("Down");
    }
    rig.press("1 Left");
    assert_eq!(
        import(&rig).reading.symbols[3].meaning,
        Some(Meaning::Mark(PointKind::End))
    );
}

#[test]
fn escape_leaves_all_as_it_was() {
    let mut rig = Rig::open("small-matrix");
    for keys in ["Right*3", "e Right Space"] {
        let before = rig.press(keys).text();
        assert_eq!(
            rig.press("w w Up Up 3")
                .shows("--walls 1")
                .press("Esc")
                .text(),
            before
        );
    }
    rig.press("w Enter").shows("unsaved").shows("editing");
    Rig::sketch("S.G").press("w").shows("not read from a file");
}

#[test]
fn what_no_reading_could_help_gets_only_its_error() {
    let prose = "Dear Ada,\nthank you for the lovely weekend.\nYours, Charles\n";
    for text in [
        prose,
        "{\"maze\": [\n\"111\",\n\"101\"\n\"111\",\n\"111\"\n]]",
        "\0\x01\x02",
        "",
    ] {
        dropping(text).0.shows("That would not open");
    }
}

#[test]
fn keys_are_taken_while_the_file_is_being_read() {
    let (mut rig, _) = dropping(POND);
    rig.press("w").holds_jobs = true;
    rig.press("Down Down 7")
        .shows("reading…")
        .shows("[cost 7]")
        .press("Enter")
        .settle();
    assert_eq!(
        rig.app.watch.maze().grid(),
        Maze::sketch("######/#S77.#/#.#7G#/######").grid()
    );
}

#[test]
fn a_picture_offers_its_shade_and_its_cell_size() {
    let (mut rig, _) = dropping(include_bytes!("../../../../tests/fixtures/files/marks.png"));
    rig.press("w")
        .shows("[dark]")
        .shows("Cell size")
        .lacks("Separator")
        .press("Right")
        .shows("--walls 1");
    let (mut rig, _) = dropping(include_bytes!(
        "../../../../tests/fixtures/files/thin-lines.png"
    ));
    rig.press("w")
        .shows("--cell-size auto")
        .press("Down Right")
        .shows("--cell-size 1")
        .lacks("size auto");
    rig.press("Left Left").shows("--cell-size auto");
}

#[test]
fn a_graph_offers_its_direction_its_costs_and_its_case() {
    let (mut rig, _) = dropping("from,to,cost\nG,S,1\nS,A,2\nA,G,3\n");
    assert_snapshot!("graph", rig.press("w").text());
    rig.shows("cost 1").lacks("swap");
    rig.press("Right").shows("[one-way]").shows("cost 5");
    rig.press("Down Right").shows("all 1").shows("cost 2");
    rig.press("Down Right").shows("[ignored]");
    assert_eq!(
        import(&rig).flags(),
        ["--directed", "--cost-column none", "--ignore-case"]
    );
    rig.press("Enter");
    assert!(rig.app.watch.problem().graph().unwrap().is_directed());
}

#[test]
fn a_table_is_read_as_a_maze_or_as_a_graph_in_any_format() {
    let (mut rig, _) = dropping("0,1,5\n1,0,1\n5,1,0\n");
    rig.press("w");
    click(&mut rig, "Read as", "maze")
        .shows("The maze as read")
        .shows("3×3");
    click(&mut rig, "Read as", "graph")
        .shows("adjacency matrix")
        .shows("3 nodes");
    click(&mut rig, "Format", "‹").shows("--format neighbours");
    click(&mut rig, "Format", "›").press("Enter");
    assert!(rig.app.watch.problem().graph().is_some());
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    maze: MazeArgs,
}

#[test]
fn the_flags_give_the_maze_that_opens_and_each_symbol_keeps_its_role() {
    let texts = [
        POND,
        "1,1,1,1\n0,2,0,1\n0,0,3,0\n",
        "-1;10;1;0\n0;-1;1;10\n0;0;1;7\n",
        "'$ -\n$' -\nS \\*\n",
        "#S..\n#.#.\n#...\n",
        "%%%%\n%P.%\n%o %\n",
        "+--+--+\n|S    |\n+  +--+\n|    G|\n+--+--+\n",
    ];
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/files");
    let files = [
        "box.txt",
        "dotted-posts.txt",
        "room-table.csv",
        "source.py",
        "thin-lines.png",
        "robot.pgm",
    ];
    let files = files.map(|name| std::fs::read(format!("{folder}/{name}")).unwrap());
    let samples: Vec<&[u8]> = texts
        .iter()
        .map(|text| text.as_bytes())
        .chain(files.iter().map(Vec::as_slice))
        .collect();
    let keys = [
        "Down", "Down", "Up", "Left", "Right", "Right", "w", "0", "1", "4",
    ];
    let (mut random, mut opened) = (Random::new(1), 0);
    for bytes in samples.repeat(10) {
        let (mut rig, _) = dropping(bytes);
        if !matches!(rig.app.screen, Screen::Import(_)) {
            rig.rest().press("w");
        }
        for _ in 0..random.below(9) {
            // Another kind or format has other symbols.
            if matches!(
                import(&rig).controls()[import(&rig).selected],
                Control::Kind | Control::Format
            ) {
                break;
            }
            rig.holds_jobs = true;
            rig.press(keys[random.below(keys.len() as u32) as usize])
                .holds_jobs = false;
            let (wanted, selected) = (
                import(&rig).reading.symbols.clone(),
                import(&rig).selected.checked_sub(FIRST_SYMBOL_ROW),
            );
            let symbols = &import(rig.settle()).reading.symbols;
            for (index, (wanted, found)) in wanted.iter().zip(symbols).enumerate() {
                // Another symbol that occurs once may now be guessed to be a mark.
                let is_settled =
                    selected.is_some_and(|selected| selected == index || wanted.count > 1);
                assert!(
                    !is_settled || wanted.meaning.is_none() || wanted == found,
                    "{wanted:?}\n{}",
                    rig.text()
                );
            }
        }
        if import(&rig).error().is_none() {
            let line = format!("mazescope {}", import(&rig).flags().join(" "));
            let options = Flags::parse_from(shlex::split(&line).unwrap())
                .maze
                .read_options();
            let maze = format::read(bytes, &options).expect(&line).document.maze;
            let places = |maze: &Maze| {
                maze.starts()
                    .iter()
                    .chain(maze.ends())
                    .map(|point| point.at)
                    .collect::<Vec<_>>()
            };
            let shown = rig.press("Enter").app.watch.maze().clone();
            assert_eq!(
                (shown.grid(), places(&shown)),
                (maze.grid(), places(&maze)),
                "{line}\n{}",
                rig.text()
            );
            opened += 1;
        }
    }
    assert!(opened > 70, "only {opened} opened");
}
