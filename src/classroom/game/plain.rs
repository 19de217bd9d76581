//! The game as text, which people and bots alike read and answer. Bots depend on every byte.

use std::fmt::Display;
use std::io::{self, BufRead, Read};

use super::{Game, Outcome};
use crate::model::maze::{Direction, Position, WALL};
use crate::support::text::{counted, grouped};

pub const PROMPT: &str = "Move? (LEFT, RIGHT, UP, DOWN)\n";
/// No more of a line than this many bytes is ever held.
const LONGEST_LINE: usize = 4096;

pub fn position_line(game: &Game) -> String {
    let (x, y) = game.position();
    format!("Position is x={x}, y={y}")
}

/// The position, the board and, unless the bottom-right corner is the only one, the goals.
pub fn board(game: &Game) -> String {
    let (grid, ends) = (game.maze().grid(), game.maze().ends());
    let rule = "_".repeat(3 * grid.width() as usize + 2) + "\n";
    let mut picture = rule.clone();
    for row in grid.rows() {
        picture.push('|');
        picture.extend(
            row.iter()
                .map(|&cell| if cell == WALL { " @ " } else { " . " }),
        );
        picture.push_str("|\n");
    }
    picture.push_str(&rule);

    let (x, y) = game.position();
    let place =
        (y + 1) as usize * rule.len() + (3 * x + 2).clamp(0, rule.len() as i32 - 2) as usize;
    let player = match game.outcome() {
        None => "o",
        Some(Outcome::Won) => "$",
        Some(Outcome::Rock | Outcome::OffBoard) => "X",
    };
    picture.replace_range(place..=place, player);
    picture.insert_str(0, &(position_line(game) + "\n"));
    if ends
        .iter()
        .any(|end| end.at != Position::new(grid.width() - 1, grid.height() - 1))
    {
        picture.extend(
            ends.iter()
                .map(|end| format!("Goal is x={}, y={}\n", end.at.x, end.at.y)),
        );
    }
    picture
}

/// How the game ended, if it has.
pub fn outcome_line(game: &Game) -> Option<String> {
    Some(match game.outcome()? {
        Outcome::Won => {
            let shortest = grouped(game.shortest()?.len());
            format!(
                "Won in {}; the shortest way takes {shortest}.",
                counted(game.moves().len(), "move")
            )
        }
        Outcome::Rock => loss_line(game, "ran into a rock"),
        Outcome::OffBoard => loss_line(game, "left the board"),
    })
}

/// The last line of a game that was lost for `reason`.
pub fn loss_line(game: &Game, reason: impl Display) -> String {
    format!(
        "Lost after {}: {reason}.",
        counted(game.moves().len(), "move")
    )
}

/// The board and then the prompt, or the outcome.
pub fn turn(game: &Game) -> String {
    board(game) + &outcome_line(game).map_or(PROMPT.to_owned(), |line| line + "\n")
}

/// A direction's name or first letter, in any case.
pub fn parse_move(line: &[u8]) -> Option<Direction> {
    let word = str::from_utf8(line)
        .ok()?
        .trim_start_matches('\u{feff}')
        .trim();
    let is_named = |direction: &Direction| {
        [direction.word(), direction.letters()]
            .iter()
            .any(|name| word.eq_ignore_ascii_case(name))
    };
    Direction::STRAIGHT.into_iter().find(is_named)
}

/// The next line with its break, or its first [`LONGEST_LINE`] bytes. It is empty when the input ends.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input
        .take(LONGEST_LINE as u64)
        .read_until(b'\n', &mut line)?;
    Ok(line)
}

/// Whether [`read_line`] left the rest of this line unread.
pub fn is_cut_short(line: &[u8]) -> bool {
    line.len() == LONGEST_LINE && !line.ends_with(b"\n")
}
