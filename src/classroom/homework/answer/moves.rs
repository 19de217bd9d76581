//! The ways to write moves through a maze.

use super::notation::{QUOTES, Slip, first_word, no_way_out_at, take_while};
use crate::model::maze::{Direction, Path};

/// In a whole answer. It keeps a huge count from being walked.
pub const MAX_MOVES: u64 = 20_000_000;
pub const TOO_MANY_MOVES: &str = "the paths are too long: the limit is 20,000,000 moves in all";

/// Whether one word is moves, or a slip in writing some.
pub fn is_meant(word: &str, diagonal: bool) -> bool {
    let is_capitals = !word.contains(char::is_lowercase);
    let has_count = word.starts_with(|c: char| c.is_ascii_digit());
    !word.is_empty()
        && path(word, diagonal)
            .map_or_else(|slip| slip.begun && (is_capitals || has_count), |_| true)
}

/// Each word of `text` as a path of its own.
pub fn spaced(text: &str, diagonal: bool) -> Option<Vec<Option<Path>>> {
    let one = |word| {
        if no_way_out_at(word).is_some() {
            Some(None)
        } else {
            path(word, diagonal).ok().map(Some)
        }
    };
    text.split_whitespace()
        .map(|word| one(word.trim_matches(|c| QUOTES.contains(&c) || "[]".contains(c))))
        .collect()
}

/// The paths between commas, with `None` for no way out. `diagonal` says whether a bare `UL` is one move.
pub fn paths(text: &str, diagonal: bool) -> Result<Vec<Option<Path>>, Slip<'_>> {
    let mut paths = Vec::new();
    for piece in text.split([',', ';']) {
        let quoted = piece.trim_matches(|c: char| c.is_whitespace() || "[]().*-!".contains(c));
        let piece = quoted.trim_matches(QUOTES).trim();
        if no_way_out_at(piece) == Some(piece.len()) {
            paths.push(None);
        } else if piece
            .split_whitespace()
            .any(|word| no_way_out_at(word).is_some())
            && let Some(each) = spaced(piece, diagonal)
        {
            paths.extend(each);
        } else if !quoted.is_empty() {
            let path = path(piece, diagonal).map_err(|slip| Slip {
                begun: slip.begun || paths.len() > 1,
                ..slip
            })?;
            paths.push(Some(path));
        }
    }
    Ok(paths)
}

/// `4L2D`, `L4 D2`, `llllDD` or `left left down`.
fn path(text: &str, diagonal: bool) -> Result<Path, Slip<'_>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let counts_follow = !text.starts_with(is_digit) && text.ends_with(is_digit);
    let (mut path, mut moves, mut begun) = (Path::default(), 0u64, false);
    // Between words an arrow only leads on.
    let has_words = text.contains(char::is_alphabetic);
    let mut rest = text;
    while !rest.is_empty() {
        let (mut digits, named) = take_while(rest, is_digit);
        let named = named.trim_start();
        let (letters, mut after) = take_while(named, |c| {
            c.is_alphabetic() || !has_words && "↑←→↓".contains(c)
        });
        if counts_follow && digits.is_empty() {
            (digits, after) = take_while(after.trim_start(), is_digit);
        }
        let Some(directions) = directions(letters, diagonal || !digits.is_empty()) else {
            let (at, message) = match named {
                "" => (
                    rest,
                    "this count has no direction; write runs such as 4L2D".into(),
                ),
                _ => (
                    named,
                    format!(
                        "'{}' is not a move; use U, L, R and D, as in 4L2D",
                        first_word(named)
                    ),
                ),
            };
            return Err(Slip {
                at,
                message,
                begun: begun || is_typo(letters),
            });
        };
        let mut count = if digits.is_empty() {
            1
        } else {
            digits.parse().unwrap_or(u32::MAX)
        };
        for direction in directions {
            moves += u64::from(count);
            if moves > MAX_MOVES {
                return Err(Slip {
                    at: rest,
                    message: TOO_MANY_MOVES.into(),
                    begun: true,
                });
            }
            if count > 0 {
                path.push(count, direction);
            }
            count = 1;
        }
        begun |= !digits.is_empty();
        rest = after
            .trim_start()
            .trim_start_matches(|c| c == '-' || c == '>' || has_words && c == '→')
            .trim_start();
    }
    Ok(path)
}

fn directions(letters: &str, diagonal: bool) -> Option<Vec<Direction>> {
    let is = |name: &str| name.eq_ignore_ascii_case(letters);
    let straight = Direction::STRAIGHT.into_iter();
    let by_word = straight
        .zip(["north", "west", "east", "south"])
        .find(|(way, compass)| is(way.word()) || is(compass));
    let by_letters = || {
        Direction::ALL
            .into_iter()
            .find(|way| is(way.letters()) && (diagonal || !way.is_diagonal()))
    };
    if let Some(direction) = by_word.map(|(way, _)| way).or_else(by_letters) {
        return Some(vec![direction]);
    }
    let one = |c| {
        ["Uu↑", "Ll←", "Rr→", "Dd↓"]
            .iter()
            .position(|signs| signs.contains(c))
            .map(|i| Direction::STRAIGHT[i])
    };
    if letters.is_empty() || is_name(letters) {
        None
    } else {
        letters.chars().map(one).collect()
    }
}

/// A name such as Rudd is no path.
fn is_name(letters: &str) -> bool {
    letters.len() > 1
        && letters.starts_with(char::is_uppercase)
        && letters.chars().skip(1).all(char::is_lowercase)
}

fn is_typo(letters: &str) -> bool {
    let moves = letters
        .matches(['U', 'L', 'R', 'D', 'u', 'l', 'r', 'd'])
        .count();
    moves * 4 >= letters.len().max(4) * 3 && !is_name(letters)
}
