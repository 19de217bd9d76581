//! What holds for every format: no input panics, what is written reads back, and the screen's options.

mod configs;
mod pictures;
mod symbols;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::files::document::Document;
use crate::files::document::NoteMoment;
use crate::model::maze::{Grid, Maze, Point, Position};
use crate::search::tests::seeded;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/version-1.json");

const SAMPLES: &[&str] = &[
    VERSION_1,
    "// é\nconst config = {maze: `3 2\n  110\n  011`, start: {x: 0, y: 0}, search: 'astar:weight=2', /* */};",
    "{maze: '3 2\\n110\\n011', end: [{x: 2, y: 1, label: 'é'}], notes: {step: 1, text: ''}}",
    "{\"maze\": [[1, 1], [0, 1]], \"search\": {\"compare\": \"bfs,dfs\"}}",
    "[[1,0,1],\n[S,0,\"E\"]]",
    "Level one\n=====\n3 2\n110\n011\n",
    "2\r\n3\r\n\"1\";1;0;;\r\n0;2;3;;\r\n",
    "[1, 0]\n[1, 1]\n",
    "1.0 0.0 1.0\n1.0 -1 1.0\n",
    "█████\n█S 5█\n█ █ G\n",
    " # # #\n S . #\n #   F\n",
    "%%%%%\n%P.G%\n%%%%%\n",
    "Position is x=0, y=0\n________\n| o  . |\n| @  . X\n________\nGoal is x=1, y=0\n",
    "Title\n+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n",
    "┌─┬───┐\n│ ╵ ╷ │\n└───┴─┘\n",
    "D53\n956\nC57\n\n0,0\n2,2\n",
    "import os\n# ####\n# #S.#\n# ##G#\n",
    "```\n _ _\n|  _|\n|_ _|\n```\n",
    "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n",
    "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n",
    "type octile\nheight 2\nwidth 3\nmap\n..@\nTW.\n",
    "{graph: ['S A 2', ['A', 'G', 1.5], 'A -> é'], h: {S: 1}, at: {S: [0, 1]}, notes: [{node: 'A', text: ''}]}",
    "Roads\nfrom,to,km\nS,\"A é\",2\nA é,G,3\nEND OF INPUT\n",
    "4 3\n0 1\n1 2\n2 3\n",
    "S\nG\nS: A,2 G,5\nA: G,1 S,2\nG:\n",
    "h = {'S': 1, 'G': 0}\ng = { # é\n 'S': [('A', 2)], 'A': {'G': 1}, 'B': set(['S']), 'G': {'A'}}\ngoal = 'G'\n",
    ",S,A,G\nS,0,2,inf\nA,,0,3\nG,1,0,0\n",
    "strict digraph é { /* */ edge [label=2]; S:n -> {A \"G\"} [dir=both]; A [h=1, pos=\"1,2\", label=<b>] }",
    "version 1\n0\tmaps/a.map\t3\t2\t0\t0\t1\t0\t1\n",
];

const SPLINTERS: &[&str] = &[
    "\n",
    "\r",
    " ",
    "  ",
    "\t",
    ",",
    ";",
    "\"",
    "'",
    "`",
    "\\",
    "[",
    "]",
    "{",
    "}",
    ":",
    "=",
    "|",
    "+",
    "-",
    "_",
    "#",
    "/*",
    "//",
    "0",
    "1",
    "2",
    "9",
    "S",
    "G",
    "X",
    "o",
    ".",
    "é",
    "█",
    "\u{a0}",
    "\u{2003}",
    "\u{feff}",
    "\x1b",
    "\\u",
    "16384",
    "4294967295",
    "18446744073709551615",
    "1e999",
    "null",
    "word",
];

/// Set `MAZESCOPE_FUZZ_CASES` for a longer run.
fn fuzz_cases() -> u32 {
    std::env::var("MAZESCOPE_FUZZ_CASES").map_or(3000, |cases| cases.parse().unwrap())
}

fn written(document: &Document, target: Target) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(document, target, &mut bytes).unwrap();
    bytes
}

fn plain(text: impl AsRef<[u8]>) -> Loaded {
    read(text.as_ref(), &ReadOptions::default()).unwrap()
}

/// A valid file of some format after a few cuts, copies and insertions.
fn mutants() -> impl Strategy<Value = Vec<u8>> {
    let mut samples: Vec<Vec<u8>> = SAMPLES
        .iter()
        .map(|sample| sample.as_bytes().to_vec())
        .collect();
    samples.push(written(&plain(VERSION_1).document, Target::Png));
    let edit = (
        0..7u8,
        any::<Index>(),
        0..12usize,
        select(SPLINTERS),
        any::<u8>(),
    );
    (select(samples), prop::collection::vec(edit, 0..5)).prop_map(|(mut bytes, edits)| {
        for (kind, place, length, splinter, byte) in edits {
            let from = place.index(bytes.len() + 1);
            let upto = |length| from..bytes.len().min(from + length);
            let (range, with) = match kind {
                0 => (upto(length), Vec::new()),
                1 => (upto(0), bytes[upto(length)].to_vec()),
                2 => (upto(1), vec![byte]),
                3 => (from..bytes.len(), Vec::new()),
                4 => (upto(1), splinter.into()),
                _ => (upto(0), splinter.into()),
            };
            bytes.splice(range, with);
        }
        bytes
    })
}

fn any_options() -> impl Strategy<Value = ReadOptions> {
    let places = || {
        prop::option::weighted(
            0.2,
            select(&["0,0", "1,1", "4294967295,0", "S", "A", "1", "#"][..]),
        )
    };
    let formats = [
        "config",
        "matrix",
        "drawing",
        "pacman",
        "pathfinder",
        "thin-walls",
        "mms",
        "movingai",
        "png",
        "edges",
        "neighbours",
        "adjacency",
        "dot",
    ];
    let format = prop::option::weighted(0.2, select(formats.to_vec()));
    let walls = prop::option::weighted(0.2, select(&["1", "#", "", "-1,é", " "][..]));
    let lines = prop::option::weighted(0.2, select(&["1-1", "2-3", "1-99", "4-4"][..]));
    let separator = prop::option::weighted(0.2, select(&Separator::ALL[..]));
    let cost = prop::option::weighted(0.2, select(&["#=9", " =1", "é=2", "1=3"][..]));
    let parts = (
        places(),
        places(),
        format,
        walls,
        0..3u32,
        0..6u8,
        lines,
        separator,
        cost,
    );
    parts.prop_map(
        |(start, end, format, walls, size, mode, lines, separator, cost)| ReadOptions {
            junctions: None,
            visit: None,
            needs_maze: false,
            directed: (size == 2 && mode == 0).then_some(true),
            cost_column: None,
            h_table: None,
            ignore_case: None,
            h_file: None,
            walls: walls.map(str::to_owned),
            starts: start.iter().map(|place| place.parse().unwrap()).collect(),
            ends: end.iter().map(|place| place.parse().unwrap()).collect(),
            format: format.map(|name| name.parse().unwrap()),
            cell_size: size.try_into().ok(),
            finds_cells: mode > 3,
            missing: *[Missing::Ask, Missing::Guess, Missing::Tolerate]
                .get(usize::from(mode))
                .unwrap_or(&Missing::Ask),
            lines: lines.map(|lines| lines.parse().unwrap()),
            separator,
            costs: cost.iter().map(|cost| cost.parse().unwrap()).collect(),
        },
    )
}

fn mazes() -> impl Strategy<Value = Maze> {
    let cell = prop_oneof![4 => Just(0u8), 4 => Just(1), 1 => prop_oneof![6 => 2..=9u8, 1 => 10..=11u8, 1 => 12..=255u8]];
    let places = || prop::collection::vec(any::<Index>(), 1..3);
    (
        1..8u32,
        1..8u32,
        prop::collection::vec(cell, 49),
        places(),
        places(),
    )
        .prop_map(|(w, h, cells, starts, ends)| {
            let mut grid = Grid::new(w, h, &cells[..(w * h) as usize]).unwrap();
            if grid.open_count() == 0 {
                grid.set(Position::new(0, 0), 1);
            }
            let open: Vec<_> = grid.positions().filter(|&at| grid.is_open(at)).collect();
            let points = |places: Vec<Index>| {
                places
                    .iter()
                    .map(|place| Point::unlabelled(*place.get(&open)))
                    .collect()
            };
            Maze::new(grid, points(starts), points(ends)).unwrap()
        })
}

proptest! {
    #![proptest_config(seeded(fuzz_cases()))]

    #[test]
    fn no_input_makes_a_reader_panic_or_print_a_control_character(bytes in mutants(), options in any_options()) {
        let said = match read_any(&bytes, &options) {
            Ok(loaded) => loaded.remarks.concat(),
            Err(error) => error.to_string().replace('\n', ""),
        };
        prop_assert!(!said.contains(char::is_control), "{said:?}");
        let _ = scenario::parse(&bytes);
    }
}

proptest! {
    #![proptest_config(seeded(fuzz_cases() / 6))]

    #[test]
    fn what_is_written_reads_back_but_for_the_losses_named(maze in mazes()) {
        let document = Document::from(maze.clone());
        let places = |points: &[Point]| points.iter().map(|point| point.at).collect::<std::collections::HashSet<_>>();
        for target in [Target::Json, Target::Text, Target::Csv, Target::MovingAi, Target::Png] {
            if matches!(target, Target::Text | Target::Csv) && maze.grid().width() == 1 && maze.grid().max_cell_cost() > 9 {
                prop_assert!(write(&document, target, &mut Vec::new()).is_err());
                continue;
            }
            let (back, losses) = (plain(written(&document, target)).document.maze, target.losses(&document));
            let cap = if losses.contains(&"the terrain") { 1 } else { 255 };
            let cells: Vec<u8> = maze.grid().rows().flatten().map(|&cell| cell.min(cap)).collect();
            prop_assert_eq!(back.grid(), &Grid::new(maze.grid().width(), maze.grid().height(), &cells).unwrap());
            if !losses.contains(&"the starts and ends") {
                prop_assert_eq!(places(back.starts()), places(maze.starts()));
                prop_assert_eq!(places(back.ends()), places(maze.ends()));
            }
            prop_assert!(!losses.is_empty() || back == maze);
        }
    }
}

#[test]
fn a_scenario_keeps_its_line_numbers() {
    let problems =
        scenario::parse(b"version 1.0\r\n\r\n3 old/my map.map 4 2 0 1 3 0 3.41\r\nCite us.\r\n")
            .unwrap();
    let (start, goal) = (Position::new(0, 1), Position::new(3, 0));
    let expected = scenario::Scenario {
        line: 3,
        map: "old/my map.map".into(),
        width: 4,
        height: 2,
        start,
        goal,
        cost: 3.41,
    };
    assert_eq!(problems, [expected]);
    assert!(
        scenario::parse(b"version 1\n0 a.map 4 2 0 1 3\n")
            .unwrap_err()
            .to_string()
            .starts_with("2:1: ")
    );
}
