//! The game as a text protocol: the game prints the board and a prompt, and a person or a bot
//! answers with one move on a line. Students' bots parse this text, so no byte of it may change.

use std::fmt::Display;
use std::io::{self, BufRead, Read};

use super::state::{Game, GameOutcome};
use crate::model::maze::{Direction, Grid, Position, WALL};
use crate::support::text::{counted, with_commas};

pub const PROMPT: &str = "Move? (LEFT, RIGHT, UP, DOWN)\n";
/// The most bytes of one line that are kept, so that a bot cannot fill the memory.
const MAX_LINE_BYTES: usize = 4096;
/// The characters that one cell takes in the drawing of the board.
const CELL_WIDTH: usize = 3;

/// `Position is x=3, y=0`, with no line break.
pub fn position_line(game: &Game) -> String {
    let (x, y) = game.position();
    format!("Position is x={x}, y={y}")
}

/// The position, the board and the goals. The goals are left out if the bottom-right corner is the
/// only one.
pub fn board_text(game: &Game) -> String {
    let grid = game.maze().grid();
    let mut text = draw_grid(grid);
    draw_player(&mut text, game);
    text.insert_str(0, &(position_line(game) + "\n"));

    let ends = game.maze().ends();
    let default_goal = Position::new(grid.width() - 1, grid.height() - 1);
    if ends.iter().any(|end| end.at != default_goal) {
        for end in ends {
            text += &format!("Goal is x={}, y={}\n", end.at.x, end.at.y);
        }
    }
    text
}

/// The rocks and the floor, inside a border.
fn draw_grid(grid: &Grid) -> String {
    let border = "_".repeat(drawing_width(grid)) + "\n";
    let mut drawing = border.clone();
    for row in grid.rows() {
        drawing.push('|');
        for &cell in row {
            drawing.push_str(if cell == WALL { " @ " } else { " . " });
        }
        drawing.push_str("|\n");
    }
    drawing.push_str(&border);
    drawing
}

/// The characters in a line of the drawing, with both borders and without the line break.
fn drawing_width(grid: &Grid) -> usize {
    CELL_WIDTH * grid.width() as usize + 2
}

/// Puts the player in the `drawing` of the grid. A player who has left the board is on the border.
fn draw_player(drawing: &mut String, game: &Game) {
    let width = drawing_width(game.maze().grid());
    let (x, y) = game.position();
    let line = (y + 1) as usize;
    // The symbol of the first cell comes after the border and a space.
    let column = (CELL_WIDTH as i32 * x + 2).clamp(0, width as i32 - 1) as usize;
    let offset = line * (width + "\n".len()) + column;
    let symbol = match game.outcome() {
        None => "o",
        Some(GameOutcome::Won) => "$",
        Some(GameOutcome::Rock | GameOutcome::OffBoard) => "X",
    };
    drawing.replace_range(offset..=offset, symbol);
}

/// The line that says how the game ended, if it has.
pub fn outcome_line(game: &Game) -> Option<String> {
    let line = match game.outcome()? {
        GameOutcome::Won => {
            let moves = counted(game.moves().len(), "move");
            let shortest = with_commas(game.shortest_path()?.len());
            format!("Won in {moves}; the shortest way takes {shortest}.")
        }
        GameOutcome::Rock => loss_line(game, "ran into a rock"),
        GameOutcome::OffBoard => loss_line(game, "left the board"),
    };
    Some(line)
}

/// The last line of a game that was lost for `reason`.
pub fn loss_line(game: &Game, reason: impl Display) -> String {
    let moves = counted(game.moves().len(), "move");
    format!("Lost after {moves}: {reason}.")
}

/// All that is printed for one turn: the board, and then the prompt or the outcome.
pub fn turn_text(game: &Game) -> String {
    let board = board_text(game);
    match outcome_line(game) {
        Some(outcome) => board + &outcome + "\n",
        None => board + PROMPT,
    }
}

/// Parses a direction's name or first letter, in any case.
pub fn parse_move(line: &[u8]) -> Option<Direction> {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let line = str::from_utf8(line).ok()?;
    let word = line.trim_start_matches(BYTE_ORDER_MARK).trim();
    Direction::STRAIGHT.into_iter().find(|direction| {
        word.eq_ignore_ascii_case(direction.word())
            || word.eq_ignore_ascii_case(direction.letters())
    })
}

/// Reads the next line with its break, or its first [`MAX_LINE_BYTES`] bytes. The result is empty
/// at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input
        .take(MAX_LINE_BYTES as u64)
        .read_until(b'\n', &mut line)?;
    Ok(line)
}

/// Whether [`read_line`] left the rest of this line unread.
pub fn is_truncated(line: &[u8]) -> bool {
    line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n")
}
