//! Moves, and the ways to write several directions in one word.

use super::characters::{take_digits, take_while};
use crate::model::maze::Direction;

/// In a whole answer. It keeps a huge count from being walked.
pub const MAX_MOVES: u64 = 20_000_000;
/// The same for a puzzle, where each move may make a new state.
pub const MAX_PUZZLE_MOVES: u64 = 100_000;

/// The letters of each direction, in the order of [`Direction::STRAIGHT`].
const LETTERS: [&str; 4] = ["Uu↑", "Ll←", "Rr→", "Dd↓"];
const COMPASS_LETTERS: [&str; 4] = ["Nn", "Ww", "Ee", "Ss"];

/// How some moves are written. A path keeps to one spelling, which tells it from the words around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Letters,
    Compass,
    Words,
    /// The name of an action, which takes no count.
    Action,
    /// `""`, the path with no moves.
    Empty,
}

/// One move of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Towards(Direction),
    /// The action of a puzzle with this index.
    Action(usize),
}

/// The moves of one word.
#[derive(Clone, Debug, PartialEq)]
pub struct Moves {
    pub runs: Vec<(u32, Move)>,
    pub spelling: Spelling,
    pub has_count: bool,
}

impl Moves {
    /// The path with no moves.
    pub const fn none() -> Self {
        Self {
            runs: Vec::new(),
            spelling: Spelling::Empty,
            has_count: false,
        }
    }

    pub fn one(only: Move, spelling: Spelling) -> Self {
        Self {
            runs: vec![(1, only)],
            spelling,
            has_count: false,
        }
    }

    /// `4L2D`, `L4D2`, `llllDD`, `Rx2` or `EES`. `diagonal` says whether a bare `UL` is one move.
    pub fn of_word(word: &str, diagonal: bool) -> Option<Self> {
        if is_name(word) {
            return None;
        }
        let has_count = word.contains(|c: char| c.is_ascii_digit());
        // Too many words are made of n, e, s and w.
        let may_be_compass =
            has_count || word.len() == 1 || word.len() > 5 || !word.contains(char::is_lowercase);
        let (runs, spelling) = match runs(word, LETTERS, diagonal) {
            Some(runs) => (runs, Spelling::Letters),
            None if may_be_compass => (runs(word, COMPASS_LETTERS, diagonal)?, Spelling::Compass),
            None => return None,
        };
        Some(Self {
            runs,
            spelling,
            has_count,
        })
    }
}

fn runs(word: &str, alphabet: [&str; 4], diagonal: bool) -> Option<Vec<(u32, Move)>> {
    let counts_follow =
        take_digits(word).0.is_empty() && word.ends_with(|c: char| c.is_ascii_digit());
    let mut runs = Vec::new();
    let mut rest = word;
    while !rest.is_empty() {
        let (mut digits, named) = take_digits(rest);
        let (mut letters, mut after) = take_while(named, |c| !c.is_ascii_digit());
        if counts_follow {
            (digits, after) = take_digits(after);
        }
        if !digits.is_empty() {
            letters = letters.trim_matches('x');
        }
        let directions = directions(letters, alphabet, diagonal || !digits.is_empty())?;
        let counted = if counts_follow {
            directions.len() - 1
        } else {
            0
        };
        for (index, direction) in directions.into_iter().enumerate() {
            let is_counted = index == counted && !digits.is_empty();
            let count = if is_counted {
                digits.parse().unwrap_or(u32::MAX)
            } else {
                1
            };
            runs.push((count, Move::Towards(direction)));
        }
        rest = after;
    }
    Some(runs)
}

/// The directions of `letters`, of which there is at least one.
fn directions(letters: &str, alphabet: [&str; 4], diagonal: bool) -> Option<Vec<Direction>> {
    let of_letter = |c| {
        let index = alphabet.iter().position(|letters| letters.contains(c))?;
        Some(Direction::STRAIGHT[index])
    };
    let each: Vec<Direction> = letters.chars().map(of_letter).collect::<Option<_>>()?;
    if let [first, second] = each[..]
        && diagonal
    {
        let both = [first.letters(), second.letters()].concat();
        if let Some(direction) = Direction::ALL.into_iter().find(|way| way.letters() == both) {
            return Some(vec![direction]);
        }
    }
    (!each.is_empty()).then_some(each)
}

/// A name such as Rudd is no path.
fn is_name(word: &str) -> bool {
    word.len() > 1
        && word.starts_with(char::is_uppercase)
        && word.chars().skip(1).all(char::is_lowercase)
}

/// Whether a word that is not moves is mostly made of them, as `2R2X` and `DRXD` are.
pub fn is_mistyped(word: &str) -> bool {
    let is_move = |c: char| LETTERS.iter().any(|letters| letters.contains(c));
    let (count, rest) = take_digits(word);
    let is_counted = !count.is_empty()
        && rest.starts_with(is_move)
        && rest.contains(|c: char| c.is_ascii_digit());
    let is_mostly_moves = word.matches(is_move).count() * 4 >= word.len().max(4) * 3;
    is_counted || is_mostly_moves && !word.contains(char::is_lowercase)
}
