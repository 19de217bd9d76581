//! Random mazes with open edges, written in each form and read back.

use proptest::prelude::*;
use proptest::sample::select;

use crate::files::format::{Missing, ReadOptions, read};
use crate::model::maze::{Grid, Position};
use crate::search::tests::seeded;

/// By arms: up is 1, right 2, down 4 and left 8.
const BOXES: [&str; 3] = [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"];
const WITH_POSTS: [&str; 5] = [
    "ooooo|oooo-ooooo",
    "+++++|++++-+++++",
    ".....|....=.....",
    ":::::I::::-:::::",
    "╬╬╬╚╬║╔╠╬╝═╩╗╣╦╬",
];
const SETTINGS: [(&str, &str, &str); 5] = [
    ("", "", ""),
    ("My maze\n=======\n\n", "", "\nMade by hand, 2 exits\n"),
    ("# Mazes\n\nLike this:\n\n```text\n", "", "```\n"),
    ("Output:\n\n", "    ", ""),
    ("maze = \"\"\"\n", "  ", "\"\"\"\nprint(maze)\n"),
];

/// The first room is walled in, so that the size of a room shows, and so is the last corner.
fn mazes() -> impl Strategy<Value = Grid> {
    (2..7u32, 2..7u32, prop::collection::vec(0..2u8, 13 * 13)).prop_map(|(columns, rows, cells)| {
        let (width, height) = (2 * columns + 1, 2 * rows + 1);
        let mut grid = Grid::new(width, height, &cells[..(width * height) as usize]).unwrap();
        for at in grid.positions().filter(|at| at.x % 2 == at.y % 2) {
            grid.set(at, (at.x % 2) as u8);
        }
        for (x, y) in [
            (1, 0),
            (0, 1),
            (2, 1),
            (1, 2),
            (width - 1, height - 2),
            (width - 2, height - 1),
        ] {
            grid.set(Position::new(x, y), 0);
        }
        grid
    })
}

fn is_wall(grid: &Grid, x: u32, y: u32) -> bool {
    grid.get(Position::new(x, y)) == Some(0)
}

fn drawn(grid: &Grid, strokes: &str, across: usize, down: usize) -> Vec<String> {
    let strokes: Vec<char> = strokes.chars().collect();
    let has_posts = strokes[0] != ' ';
    let piece = |x: u32, y: u32| {
        let sides = [
            (x, y.wrapping_sub(1)),
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
        ];
        let arms: usize = (0..4)
            .filter(|&side| is_wall(grid, sides[side].0, sides[side].1))
            .map(|side| 1 << side)
            .sum();
        let c = match (x % 2, y % 2) {
            (0, 0) if has_posts && [5, 10].contains(&arms) => strokes[0],
            (0, 0) => strokes[arms],
            _ if !is_wall(grid, x, y) => ' ',
            (0, _) => strokes[5],
            _ => strokes[10],
        };
        c.to_string()
            .repeat(if x % 2 == 1 { across - 1 } else { 1 })
    };
    let line = |y| (0..grid.width()).map(|x| piece(x, y)).collect::<String>();
    (0..grid.height())
        .flat_map(|y| vec![line(y); if y % 2 == 1 { down - 1 } else { 1 }])
        .collect()
}

fn underlined(grid: &Grid, across: usize) -> Vec<String> {
    let piece = |x: u32, y: u32| match x % 2 {
        0 => if is_wall(grid, x, y.wrapping_sub(1)) {
            "|"
        } else {
            " "
        }
        .to_owned(),
        _ => if is_wall(grid, x, y) { "_" } else { " " }.repeat(across - 1),
    };
    (0..grid.height())
        .step_by(2)
        .map(|y| (0..grid.width()).map(|x| piece(x, y)).collect())
        .collect()
}

/// `lines` in that setting give `grid`. Only a drawing that looks like two may get a message in its place.
fn check(
    grid: &Grid,
    lines: &[String],
    (above, indent, below): (&str, &str, &str),
) -> Result<(), TestCaseError> {
    let body: String = lines
        .iter()
        .map(|line| format!("{indent}{}\r\n", line.trim_end()))
        .collect();
    let text = format!("{above}{body}{below}");
    let looks_closed = |pair: &[String]| {
        pair[0].starts_with(['└', '┗', '╰', '╚']) && pair[1].starts_with(['┌', '┏', '╭', '╔'])
    };
    let has_gap =
        lines.iter().any(|line| line.trim().is_empty()) || lines.windows(2).any(looks_closed);
    // The drawings have no marks, and their points do not matter here.
    let options = ReadOptions {
        missing: Missing::Guess,
        ..ReadOptions::default()
    };
    match read(text.as_bytes(), &options) {
        Ok(loaded) if loaded.document.maze.grid() == grid => {}
        Ok(loaded) => prop_assert!(
            has_gap && loaded.remarks.concat().contains("--lines"),
            "{text}"
        ),
        Err(error) => prop_assert!(has_gap, "{error}\n{text}"),
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn box_drawings_read_back(grid in mazes(), strokes in select(&BOXES[..]), across in 1..6usize, down in 1..4usize, setting in select(&SETTINGS[..])) {
        check(&grid, &drawn(&grid, strokes, across, down), setting)?;
    }

    #[test]
    fn posts_read_back(grid in mazes(), strokes in select(&WITH_POSTS[..]), across in 2..6usize, down in 2..4usize, setting in select(&SETTINGS[..])) {
        check(&grid, &drawn(&grid, strokes, across, down), setting)?;
    }

    #[test]
    fn underscores_read_back(grid in mazes(), across in 2..5usize, setting in select(&SETTINGS[..])) {
        check(&grid, &underlined(&grid, across), setting)?;
    }

    #[test]
    fn tables_of_rooms_read_back(grid in mazes(), separator in select(&[",", ";", "\t"][..]), turn in 0..4usize) {
        let row = |Position { x, y }| {
            let sides = [(x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| u8::from(!is_wall(&grid, x, y)).to_string());
            format!("\"({}, {})\"{separator}{}", y / 2 + 1, x / 2 + 1, sides.join(separator))
        };
        let mut lines: Vec<String> = grid.positions().rev().filter(|at| at.x % 2 == 1 && at.y % 2 == 1).map(row).collect();
        lines.rotate_left(turn);
        lines.insert(0, ["  cell  ", "E", "W", "N", "S"].join(separator));
        check(&grid, &lines, SETTINGS[0])?;
    }
}
