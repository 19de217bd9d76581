//! A copy of the maze, with a path drawn on it in a new symbol.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::maze::{Maze, Position, WALL};
use crate::search::Place;

const FLOORS: [&str; 8] = [" ", ".", "0", "1", "_", "·", "□", "-"];
/// A path may be drawn with several of these.
const STROKES: &str = "^v<>↑↓←→|─│┌┐└┘";

/// If `rows` are a copy of the maze, the cells that are marked on it, or why they cannot be told.
pub fn marks(rows: &[&str], maze: &Maze) -> Option<Result<BTreeSet<Place>, String>> {
    new_symbols(rows, maze).map(path_marks)
}

/// A row's symbols: in a list, side by side, or with a space after each. Spaces at its end may have been lost.
fn symbols(line: &str, width: usize) -> Option<Vec<&str>> {
    let line = line.trim_end_matches(['\n', '\r']);
    if line.len() > 16 * width + 16 {
        return None;
    }
    let listed: Vec<_> = line
        .split([',', ';', ' ', '\t', '[', ']', '\'', '"'])
        .filter(|field| !field.is_empty())
        .collect();
    let each: Vec<_> = line.trim_end().split_inclusive(|_| true).collect();
    let mut row = match each.len() {
        _ if listed.len() == width => listed,
        length if length <= width => each,
        length if length < 2 * width && each.iter().skip(1).step_by(2).all(|&gap| gap == " ") => {
            each.into_iter().step_by(2).collect()
        }
        _ => return None,
    };
    row.resize(width, " ");
    row.iter()
        .all(|symbol| symbol.chars().count() <= 3 && !symbol.contains([',', ';']))
        .then_some(row)
}

/// If `rows` are a copy of the maze, the cells of each symbol that the maze does not explain.
fn new_symbols<'t>(rows: &[&'t str], maze: &Maze) -> Option<BTreeMap<&'t str, BTreeSet<Place>>> {
    // A list of cells, one a line, can look like a narrow maze.
    let is_cell = |row: &str| {
        row.split_whitespace()
            .map(|word| word.parse::<u32>().is_ok())
            .eq([true, true])
    };
    if rows.iter().all(|row| is_cell(row) || row.trim().is_empty()) {
        return None;
    }
    let (grid, mut found) = (maze.grid(), BTreeMap::<_, BTreeSet<Place>>::new());
    let (mut on_walls, mut floors) = (
        BTreeMap::<&str, Vec<Place>>::new(),
        BTreeMap::<_, BTreeSet<Place>>::new(),
    );
    let points: BTreeSet<Place> = maze
        .starts()
        .iter()
        .chain(maze.ends())
        .map(|point| point.at.into())
        .collect();
    for ((y, line), cells) in (0..).zip(rows).zip(grid.rows()) {
        for ((x, symbol), &cell) in (0..).zip(symbols(line, cells.len())?).zip(cells) {
            let place = Position::new(x, y).into();
            if cell == WALL {
                on_walls.entry(symbol).or_default().push(place);
            } else if FLOORS.contains(&symbol) || symbol.parse() == Ok(cell) {
                floors.entry(symbol).or_default().insert(place);
            } else if !points.contains(&place) {
                found.entry(symbol).or_default().insert(place);
            }
        }
        if on_walls.len() > 3 || found.len() > STROKES.len() {
            return None;
        }
    }
    let wall = on_walls
        .iter()
        .max_by_key(|(_, cells)| cells.len())
        .map(|(&symbol, _)| symbol);
    let is_work = |symbol: &str| symbol.contains(['U', 'L', 'R', 'D', '(', '[']);
    match wall {
        Some(wall)
            if wall == " "
                || is_work(wall)
                || floors.contains_key(wall)
                || found.contains_key(wall) =>
        {
            return None;
        }
        None if found.is_empty()
            || floors.keys().all(|&floor| floor == " ")
            || found
                .keys()
                .any(|symbol| symbol.contains(char::is_alphanumeric)) =>
        {
            return None;
        }
        _ => {}
    }
    // Where the floor is blank, a dot is a new symbol.
    if found.is_empty()
        && floors
            .get(" ")
            .is_some_and(|blanks| !blanks.is_subset(&points))
    {
        found.extend(
            [".", "·"]
                .into_iter()
                .filter_map(|dot| floors.remove_entry(dot)),
        );
    }
    // A path may be drawn through a wall.
    for (symbol, cells) in on_walls
        .into_iter()
        .filter(|&(symbol, _)| Some(symbol) != wall)
    {
        found.get_mut(symbol)?.extend(cells);
    }
    let is_prose = found
        .keys()
        .filter(|symbol| !STROKES.contains(**symbol))
        .count()
        > 2;
    let is_small = grid.width() * grid.height() < 12
        && found
            .keys()
            .any(|symbol| symbol.contains(char::is_alphanumeric));
    (!is_prose && !is_small && (!found.is_empty() || grid.width() * grid.height() >= 12))
        .then_some(found)
}

fn path_marks(mut symbols: BTreeMap<&str, BTreeSet<Place>>) -> Result<BTreeSet<Place>, String> {
    if symbols.len() < 2 || symbols.keys().all(|symbol| STROKES.contains(symbol)) {
        return Ok(symbols.into_values().flatten().collect());
    }
    symbols
        .remove("*")
        .ok_or_else(|| "this drawing has several new symbols; draw the path with *".into())
}
