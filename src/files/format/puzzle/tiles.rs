//! The boards of a sliding-tile puzzle's config.

use std::collections::HashSet;

use crate::files::format::ReadError;
use crate::files::format::config::names;
use crate::files::format::config::node::{Kind, Member, Node};
use crate::files::format::error::quoted;
use crate::model::tiles::{BLANK, SIDES, TileBoard, TileError};
use crate::search::{PuzzleKind, TilePuzzle};
use crate::support::text::counted;

pub const KEYS: [&str; 2] = ["tiles", "goal"];

const EXAMPLE: &str = "[[1, 2, 3], [4, 0, 5], [7, 8, 6]] or ['1 2 3', '4 _ 5', '7 8 6']";
/// The keys that other programs put beside a maze that they call `tiles`.
const MAP_KEYS: &str = "start end width height layers";

/// One cell as it is written, and its offset.
struct WrittenTile<'a> {
    at: usize,
    text: &'a str,
}

/// One row as it is written, and its offset.
struct WrittenRow<'a> {
    at: usize,
    tiles: Vec<WrittenTile<'a>>,
}

/// Whether the object's `tiles` are sliding ones. A maze repeats a few values, and a board has
/// each once, or nearly so if it has a mistake.
pub fn are_sliding(members: &[Member]) -> bool {
    let Some(tiles) = names::value(members, "tiles") else {
        return false;
    };
    let has_map_keys = names::member(members, MAP_KEYS).is_some();
    let version = names::value(members, "version").and_then(Node::as_u32);
    if version == Some(2) && !has_map_keys {
        return true;
    }
    let Ok(rows) = rows_of(tiles) else {
        return false;
    };
    let cells = || rows.iter().flat_map(|row| &row.tiles);
    let count = cells().count();
    let distinct: HashSet<u32> = cells().filter_map(|tile| number_of(tile).ok()).collect();
    if has_map_keys {
        count > 4 && distinct.len() == count
    } else {
        count > 2 && 3 * distinct.len() >= 2 * count
    }
}

pub fn read(members: &[Member]) -> Result<PuzzleKind, ReadError> {
    let Some(tiles) = names::value(members, "tiles") else {
        return Err(ReadError::new("the config has no 'tiles'; add them"));
    };
    let start = board(tiles)?;
    let goal_node = names::value(members, "goal").filter(|goal| !matches!(goal.kind, Kind::Null));
    let goal = match goal_node {
        Some(node) => board(node)?,
        None => start.in_order(),
    };
    let size = |board: &TileBoard| format!("{}x{}", board.width(), board.height());
    let mismatch = format!(
        "the goal is {}, but the board is {}; give them one size",
        size(&goal),
        size(&start)
    );
    match TilePuzzle::new(start, goal) {
        Some(puzzle) => Ok(PuzzleKind::Tiles(puzzle)),
        None => Err(ReadError::at(goal_node.unwrap_or(tiles).at, mismatch)),
    }
}

fn board(node: &Node) -> Result<TileBoard, ReadError> {
    let rows = rows_of(node)?;
    let width = rows.first().map_or(0, |row| row.tiles.len());
    if let Some(row) = rows.iter().find(|row| row.tiles.len() != width) {
        let count = counted(row.tiles.len(), "tile");
        return Err(ReadError::at(
            row.at,
            format!(
                "this row has {count}, but the first has {width}; \
                 make them equal, and write the blank as 0"
            ),
        ));
    }
    let tiles: Vec<&WrittenTile> = rows.iter().flat_map(|row| &row.tiles).collect();
    let numbers = tiles.iter().map(|tile| number_of(tile));
    let numbers: Vec<u32> = numbers.collect::<Result<_, _>>()?;
    TileBoard::new(width, &numbers).map_err(|error| match error {
        TileError::Size { .. } => ReadError::at(node.at, error),
        TileError::TooHigh { cell, .. } | TileError::Doubled { cell, .. } => {
            ReadError::at(tiles[cell].at, error)
        }
    })
}

/// The rows of a list of rows, of a state's written form, or of one list that fills a square.
fn rows_of<'n>(node: &'n Node) -> Result<Vec<WrittenRow<'n>>, ReadError> {
    match &node.kind {
        Kind::Text(text) => {
            let rows = text.split(['/', '\n']).filter(|row| !row.trim().is_empty());
            Ok(rows.map(|row| row_in_text(row, node.at)).collect())
        }
        Kind::List(items) if items.iter().any(Node::is_number) => {
            Ok(as_square(row_of(node)?, node.at))
        }
        Kind::List(rows) => rows.iter().map(row_of).collect(),
        _ => Err(not_a_board(node)),
    }
}

fn not_a_board(node: &Node) -> ReadError {
    ReadError::at(
        node.at,
        format!("this is not a board; write it as {EXAMPLE}"),
    )
}

/// Cuts one long row into those of a square. A row of any other length stays as it is.
fn as_square(mut row: WrittenRow<'_>, at: usize) -> Vec<WrittenRow<'_>> {
    let side = row.tiles.len().isqrt();
    if side * side != row.tiles.len() || !SIDES.contains(&side) {
        return vec![row];
    }
    let next_row = |_| WrittenRow {
        at,
        tiles: row.tiles.drain(..side).collect(),
    };
    (0..side).map(next_row).collect()
}

fn row_of<'n>(node: &'n Node) -> Result<WrittenRow<'n>, ReadError> {
    let cells = match &node.kind {
        Kind::Text(text) => return Ok(row_in_text(text, node.at)),
        Kind::List(cells) => cells,
        _ => return Err(not_a_board(node)),
    };
    let mut tiles = Vec::new();
    for cell in cells {
        let text = match cell.kind {
            Kind::Null => "_",
            _ => cell.span().ok_or_else(|| not_a_board(cell))?.text,
        };
        tiles.push(WrittenTile { at: cell.at, text });
    }
    Ok(WrittenRow { at: node.at, tiles })
}

/// A row such as `7 2 4`, `5,_,6` or `831`.
fn row_in_text(text: &str, at: usize) -> WrittenRow<'_> {
    let is_separator = |c: char| c == ',' || c.is_whitespace();
    let text = text.trim();
    let words: Vec<&str> = if text.contains(is_separator) {
        text.split(is_separator)
            .filter(|word| !word.is_empty())
            .collect()
    } else {
        text.split_inclusive(|_| true).collect()
    };
    let tiles = words.into_iter().map(|text| WrittenTile { at, text });
    WrittenRow {
        at,
        tiles: tiles.collect(),
    }
}

fn number_of(tile: &WrittenTile) -> Result<u32, ReadError> {
    match tile.text.trim() {
        "_" | "" => Ok(BLANK.into()),
        text => text.parse().map_err(|_| {
            let text = quoted(text);
            let cause = format!("{text} is not a tile; write its number, or 0 or _ for the blank");
            ReadError::at(tile.at, cause)
        }),
    }
}
