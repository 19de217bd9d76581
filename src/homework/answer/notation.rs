//! The ways to write cells and moves.

use crate::maze::{Direction, Path, Position};
use crate::text::clipped;

/// In a whole answer. It keeps a huge count from being walked.
pub const MAX_MOVES: u64 = 20_000_000;
pub const TOO_MANY_MOVES: &str = "the paths are too long: the limit is 20,000,000 moves in all";

const NO_WAY_OUT: [&str; 9] =
    ["null", "none", "nil", "no way out", "no path", "no path found", "no solution", "unreachable", "impossible"];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// Why a piece of text is not what it was tried as.
#[derive(Clone, Debug)]
pub struct Slip<'a> {
    /// The text from the place onwards.
    pub at: &'a str,
    pub message: String,
    /// Whether the text began as an answer, so that it cannot be passed over as prose.
    pub begun: bool,
}

/// Splits off the longest start of `text` whose characters all pass `test`.
pub fn take_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

fn first_word(text: &str) -> String {
    let (word, _) = take_while(&text[..text.floor_char_boundary(80)], char::is_alphanumeric);
    if word.is_empty() { text.chars().take(1).collect() } else { clipped(word, 20).into_owned() }
}

/// Lists of cells, such as `0,0 1,0`, `1. (0, 0)` or `0 0`. Two closing brackets end a list, so the last may be empty.
pub fn cells(text: &str) -> Result<Vec<Vec<Position>>, Slip<'_>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_commas = text.trim_end_matches([',', ' ']).contains(',');
    let mut lists = vec![Vec::new()];
    let (mut x, mut begun) = (None, false);
    let mut rest = text;
    loop {
        let (gap, number) = take_while(rest, |c| !is_digit(c));
        let slip = |at, message| Err(Slip { at, message, begun });
        if let Some(place) =
            gap.find(|c: char| !c.is_whitespace() && !QUOTES.contains(&c) && !",;.:()[]<>|-→".contains(c))
        {
            let at = &rest[place..];
            return slip(
                at,
                format!("'{}' is not part of a cell; give only the cells, as x,y or (x, y)", first_word(at)),
            );
        }
        if gap.ends_with('-') && !number.is_empty() {
            let message = "a cell cannot be negative: x and y count from 0 at the top left".into();
            return Err(Slip { at: &rest[gap.len() - 1..], message, begun: has_commas });
        }
        let joins = gap.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c));
        let is_pair = if has_commas { joins == "," } else { matches!(joins, "" | ";" | "|") };
        // A number that is not half of a pair can only be a step's, in front of its cell.
        if let Some((_, at)) = x.filter(|_| number.is_empty() || !is_pair && joins.contains([',', ';', ']'])) {
            let message =
                "this number is not half of a cell; write x,y, or name the columns in a line such as step,x,y";
            return slip(at, message.into());
        }
        if gap.matches([')', ']']).count() > 1 {
            lists.push(Vec::new());
        }
        if number.is_empty() {
            return Ok(lists);
        }
        let (digits, after) = take_while(number, is_digit);
        let Ok(value) = digits.parse() else {
            return Err(Slip {
                at: number,
                message: "this number is too large for a cell".into(),
                begun: begun || x.is_some(),
            });
        };
        match (x.take().filter(|_| is_pair), lists.last_mut()) {
            (Some((x, _)), Some(list)) => {
                list.push(Position::new(x, value));
                begun = true;
            }
            _ => x = Some((value, number)),
        }
        rest = after;
    }
}

/// The paths between commas, with `None` for no way out. `diagonal` says whether a bare `UL` is one move.
pub fn paths(text: &str, diagonal: bool) -> Result<Vec<Option<Path>>, Slip<'_>> {
    let mut paths = Vec::new();
    for piece in text.split([',', ';']) {
        let quoted = piece.trim_matches(|c: char| c.is_whitespace() || "[]().".contains(c));
        let piece = quoted.trim_matches(QUOTES).trim();
        if NO_WAY_OUT.iter().any(|words| words.eq_ignore_ascii_case(piece)) {
            paths.push(None);
        } else if !quoted.is_empty() {
            let path = path(piece, diagonal).map_err(|slip| Slip { begun: slip.begun || paths.len() > 1, ..slip })?;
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
    let mut rest = text;
    while !rest.is_empty() {
        let (mut digits, named) = take_while(rest, is_digit);
        let named = named.trim_start();
        let (letters, mut after) = take_while(named, |c| c.is_alphabetic() || "↑←→↓".contains(c));
        if counts_follow && digits.is_empty() {
            (digits, after) = take_while(after.trim_start(), is_digit);
        }
        let Some(directions) = directions(letters, diagonal || !digits.is_empty()) else {
            let (at, message) = match named {
                "" => (rest, "this count has no direction; write runs such as 4L2D".into()),
                _ => (named, format!("'{}' is not a move; use U, L, R and D, as in 4L2D", first_word(named))),
            };
            let is_typo =
                letters.matches(['U', 'L', 'R', 'D', 'u', 'l', 'r', 'd']).count() * 4 >= letters.len().max(4) * 3;
            return Err(Slip { at, message, begun: begun || is_typo && !is_name(letters) });
        };
        let mut count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(u32::MAX) };
        for direction in directions {
            moves += u64::from(count);
            if moves > MAX_MOVES {
                return Err(Slip { at: rest, message: TOO_MANY_MOVES.into(), begun: true });
            }
            if count > 0 {
                path.push(count, direction);
            }
            count = 1;
        }
        begun |= !digits.is_empty();
        rest = after.trim_start().trim_start_matches("->").trim_start();
    }
    Ok(path)
}

fn directions(letters: &str, diagonal: bool) -> Option<Vec<Direction>> {
    let is = |name: &str| name.eq_ignore_ascii_case(letters);
    let straight = Direction::STRAIGHT.into_iter();
    let by_word = straight.zip(["north", "west", "east", "south"]).find(|(way, compass)| is(way.word()) || is(compass));
    let by_letters = || Direction::ALL.into_iter().find(|way| is(way.letters()) && (diagonal || !way.is_diagonal()));
    if let Some(direction) = by_word.map(|(way, _)| way).or_else(by_letters) {
        return Some(vec![direction]);
    }
    let one =
        |c| ["Uu↑", "Ll←", "Rr→", "Dd↓"].iter().position(|signs| signs.contains(c)).map(|i| Direction::STRAIGHT[i]);
    if letters.is_empty() || is_name(letters) { None } else { letters.chars().map(one).collect() }
}

/// A name such as Rudd is no path.
fn is_name(letters: &str) -> bool {
    letters.len() > 1 && letters.starts_with(char::is_uppercase) && letters.chars().skip(1).all(char::is_lowercase)
}
