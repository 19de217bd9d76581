//! Random mazes, written in every way that people write rows. Each reads back, or gets a message.

use mazescope::{Position, ReadOptions};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// The wall and the floor.
const SYMBOLS: &[[&str; 2]] = &[
    ["#", " "],
    ["#", "."],
    ["X", "O"],
    ["█", " "],
    ["*", "-"],
    ["0", "1"],
    ["1", "0"],
];

/// What stands before a row, between its cells and after it; and above and below them all.
const LAYOUTS: &[[&str; 5]] = &[
    ["", "", "", "", ""],
    ["", " ", "", "", ""],
    ["", ",", "", "", ""],
    ["", ";", "", "", ""],
    ["", "\t", "", "", ""],
    ["\"", "\",\"", "\"", "", ""],
    [
        "    \"",
        "",
        "\",",
        "import sys\n\nMAZE = [\n",
        "]\nprint(len(MAZE[0]))\n",
    ],
    [
        "    ['",
        "', '",
        "'],",
        "def maze():\n  return [\n",
        "  ]\n",
    ],
    [
        "  {'",
        "', '",
        "'},",
        "class Maze {\n  char[][] cells = {\n",
        "  };\n}\n",
    ],
    ["", "", "", "maze = \"\"\"\\\n", "\"\"\"\n"],
];

/// Above and below. `W` and `H` stand for the size.
const SURROUNDINGS: &[[&str; 2]] = &[
    ["", ""],
    ["W H\n", ""],
    ["Level one\n\n", ""],
    [
        "Maze generator, version 2\n=========================\n",
        "\nThat is all\n",
    ],
    ["# Homework\n\nSolve this:\n\n```\n", "```\n\nGood luck!\n"],
];

#[derive(Debug)]
struct Sample {
    open: Vec<Vec<bool>>,
    points: [Position; 2],
    text: String,
    /// The wall, if it is a digit. A few random cells may be a sound maze with either digit as that.
    wall_digit: Option<String>,
}

fn samples() -> impl Strategy<Value = Sample> {
    let row = prop_oneof![3 => prop::collection::vec(prop::bool::weighted(0.6), 8), 1 => Just(vec![true; 8])];
    let maze = (
        2..9usize,
        prop::collection::vec(row, 2..8),
        any::<[Index; 2]>(),
    );
    let form = (
        select(SYMBOLS),
        select(LAYOUTS),
        select(SURROUNDINGS),
        select(&["\n", "\r\n"][..]),
    );
    // Blanks between blank cells are the same text as a maze that is twice as wide.
    let form = form.prop_filter("a separator unlike the floor", |(symbols, layout, ..)| {
        symbols[1] != layout[1]
    });
    (maze, form).prop_map(
        |((width, mut open, [start, end]), (symbols, layout, surroundings, line_end))| {
            let (height, count) = (open.len(), width * open.len());
            let start = start.index(count - 2);
            let places =
                [start, (start + 1 + end.index(count - 3)) % (count - 2)].map(|place| place + 1);
            open.iter_mut().for_each(|row| row.truncate(width));
            // Most people's mazes have a way out.
            let [(x, y), (to_x, to_y)] = places.map(|place| (place % width, place / width));
            (x.min(to_x)..=x.max(to_x)).for_each(|x| open[y][x] = true);
            (y.min(to_y)..=y.max(to_y)).for_each(|y| open[y][to_x] = true);

            // So that the floor is seen to be written somehow.
            open[0][0] = true;
            open[height - 1][width - 1] = true;

            let [before, between, after, head, tail] = layout;
            let symbol = |place: usize| match places.iter().position(|&marked| marked == place) {
                Some(mark) => ["S", "G"][mark],
                None => symbols[usize::from(open[place / width][place % width])],
            };
            let row = |y: usize| {
                (0..width)
                    .map(|x| symbol(y * width + x))
                    .collect::<Vec<_>>()
                    .join(between)
            };
            let rows: String = (0..height)
                .map(|y| format!("{before}{}{after}\n", row(y)))
                .collect();
            let [above, below] = if head.is_empty() {
                surroundings
            } else {
                ["", ""]
            };
            let above = above.replace("W H", &format!("{width} {height}"));
            let text = [&above, head, &rows, tail, below]
                .concat()
                .replace('\n', line_end);
            let has_wall = open.iter().flatten().any(|&is_open| !is_open);
            let has_wall_digit = has_wall && ["0", "1"].contains(&symbols[0]);
            Sample {
                open,
                points: places
                    .map(|place| Position::new((place % width) as u32, (place / width) as u32)),
                text,
                wall_digit: has_wall_digit.then(|| symbols[0].to_owned()),
            }
        },
    )
}

/// Set `MAZESCOPE_FUZZ_CASES` for a longer run.
#[test]
fn rows_in_any_form_are_never_another_maze_in_silence() {
    let cases = std::env::var("MAZESCOPE_FUZZ_CASES").map_or(1000, |cases| cases.parse().unwrap());
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let same = std::cell::Cell::new(0);
    let result = TestRunner::new(config).run(&samples(), |sample| {
        let Sample {
            open,
            points,
            text,
            wall_digit,
        } = sample;
        let mut options = ReadOptions::default();
        options.walls = wall_digit;
        let Ok(loaded) = mazescope::read(text.as_bytes(), &options) else {
            return Ok(());
        };
        // Blank rows outside the wall are a margin, by a documented rule that changes no path.
        if loaded.remarks.concat().contains("outside the maze's wall") {
            return Ok(());
        }
        let (maze, grid) = (&loaded.document.maze, loaded.document.maze.grid());
        let row = |y| {
            (0..grid.width())
                .map(|x| grid.get(Position::new(x, y)) != Some(0))
                .collect::<Vec<_>>()
        };
        let is_same = (0..grid.height()).map(row).eq(open)
            && [maze.starts()[0].at, maze.ends()[0].at] == points;
        same.set(same.get() + u32::from(is_same));
        prop_assert!(is_same, "{text}");
        Ok(())
    });
    result.unwrap();
    assert!(
        same.get() > cases * 3 / 4,
        "only {} of {cases} read back",
        same.get()
    );
}
