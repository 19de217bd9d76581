//! Boards of tiles that are written a row a line, alone or side by side.
//!
//! Each block of such lines is folded into one, with the boards in their written form and the words
//! that stood around them. The reader of lines then needs to know nothing of blocks.

use super::states::{States, has_one_digit_tiles, tiles_of};
use super::vocabulary::Meaning;
use crate::model::tiles::{BLANK, TileBoard};

/// A longer line is no row of boards.
const MAX_LINE_BYTES: usize = 2000;
/// On a line of a board these can only be the blank.
const BLANK_WORDS: [&str; 6] = ["-", ".", "*", "#", "__", "None"];

/// A tile, and the column in which it ends.
#[derive(Clone, Copy)]
struct PlacedTile {
    number: i64,
    column: usize,
}

/// The tiles of one line, and its other words.
#[derive(Default)]
struct BoardLine<'t> {
    tiles: Vec<PlacedTile>,
    /// Each word, with the number of tiles in front of it.
    words: Vec<(usize, &'t str)>,
}

/// `text`, with each block of boards on one line.
pub fn folded(text: &str, states: States, board: &TileBoard) -> String {
    let lines: Vec<&str> = text.lines().filter(|line| !is_border(line)).collect();
    let mut result = String::new();
    let mut rest = &lines[..];
    while let Some(first) = rest.first() {
        let block = rest.get(..board.height());
        if let Some(line) = block.and_then(|block| fold(block, states, board)) {
            result += &line;
            rest = &rest[board.height()..];
        } else {
            result += first;
            rest = &rest[1..];
        }
        result.push('\n');
    }
    result
}

fn is_frame_char(c: char) -> bool {
    matches!(c, '|' | '\u{2500}'..='\u{257f}')
}

/// Whether `line` is the frame above or below a row, or a rule under a table's header.
fn is_border(line: &str) -> bool {
    let is_rule = |c: char| is_frame_char(c) || "+-=: ".contains(c);
    line.chars().all(is_rule) && line.matches(['-', '=', '─', '━', '═']).count() > 2
}

/// The one line that says what `block` does, if its lines are the rows of some boards.
fn fold(block: &[&str], states: States, board: &TileBoard) -> Option<String> {
    let width = board.width();
    let mut lines = Vec::new();
    for line in block {
        let line = split(line, board)?;
        if line.tiles.is_empty() {
            return None;
        }
        lines.push(line);
    }
    let full_row = lines
        .iter()
        .map(|line| &line.tiles)
        .max_by_key(|tiles| tiles.len())?
        .clone();
    if full_row.len() % width != 0 {
        return None;
    }
    let mut rows = Vec::new();
    for line in &lines {
        rows.push(with_blanks(&line.tiles, &full_row)?);
    }
    let board_count = full_row.len() / width;
    let mut result = String::new();
    for index in 0..board_count {
        let words = words_before(index, &lines, width);
        result += if words.is_empty() && index > 0 {
            ", "
        } else {
            &words
        };
        let tiles = rows.iter().flat_map(|row| &row[index * width..][..width]);
        let place = states.with_numbers(&tiles.copied().collect::<Vec<_>>())?;
        result += &states.name(place);
        result.push(' ');
    }
    Some(result + &words_before(board_count, &lines, width))
}

/// The words of all the `lines` that stand in front of the board with this index.
fn words_before(index: usize, lines: &[BoardLine], width: usize) -> String {
    let mut text = String::new();
    for &(tiles_before, word) in lines.iter().flat_map(|line| &line.words) {
        if tiles_before.div_ceil(width) == index {
            text += word;
            text.push(' ');
        }
    }
    text
}

/// The numbers of a row. A row that is short has blanks in the columns that it leaves empty.
fn with_blanks(row: &[PlacedTile], full_row: &[PlacedTile]) -> Option<Vec<i64>> {
    if row.len() == full_row.len() {
        return Some(row.iter().map(|tile| tile.number).collect());
    }
    let mut tiles = row.iter().peekable();
    let mut numbers = Vec::new();
    for above in full_row {
        let tile = tiles.next_if(|tile| tile.column == above.column);
        numbers.push(tile.map_or(i64::from(BLANK), |tile| tile.number));
    }
    tiles.peek().is_none().then_some(numbers)
}

fn split<'t>(line: &'t str, board: &TileBoard) -> Option<BoardLine<'t>> {
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    let is_gap = |c: char| c.is_whitespace() || is_frame_char(c) || ",;[]()'\"".contains(c);
    let mut result = BoardLine::default();
    let mut awaits_number = false;
    for word in line.split(is_gap).filter(|word| !word.is_empty()) {
        let tiles = if BLANK_WORDS.contains(&word) {
            Some(vec![i64::from(BLANK)])
        } else {
            tiles_of(word, board)
        };
        match tiles {
            Some(tiles) if !awaits_number => {
                let offset = word.as_ptr().addr() - line.as_ptr().addr();
                let mut column = line[..offset].chars().count();
                let tile_width = if has_one_digit_tiles(board) {
                    1
                } else {
                    word.len()
                };
                for number in tiles {
                    column += tile_width;
                    result.tiles.push(PlacedTile { number, column });
                }
            }
            _ => result.words.push((result.tiles.len(), word)),
        }
        let is_after_tiles = !result.tiles.is_empty();
        awaits_number = word.ends_with(['=', '+'])
            || word.ends_with(':') && is_after_tiles
            || matches!(Meaning::of(word), Some(Meaning::Step | Meaning::Cost));
    }
    Some(result)
}
