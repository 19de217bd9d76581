//! The ways to write one state of a puzzle on one line: a board of tiles, or the values of variables.

use super::characters::{is_word_char, take_digits, take_while};
use crate::model::tiles::{BLANK, TileBoard};
use crate::search::{Coordinates, Place, Puzzle, PuzzleKind, StateVariable};

/// No state takes more bytes than this, so a long line is not read again and again.
const MAX_STATE_BYTES: usize = 1000;
/// What students write for the blank, besides 0.
const BLANK_SYMBOLS: &str = "_xXbB□";
/// What may part the tiles and the rows of a board, besides white space.
const TILE_SEPARATORS: &str = ",;/|[]()'\"-";
/// Up to this many cells, every tile is one digit and needs nothing to part it from the next.
const MAX_CELLS_WITH_DIGITS: usize = 10;

/// What a state of the puzzle is made of.
#[derive(Clone, Copy)]
pub enum StateForm<'p> {
    /// A board of the same size as this one.
    Board(&'p TileBoard),
    Values(&'p [StateVariable]),
}

/// Some text that has the shape of a state.
pub struct WrittenState<'t> {
    /// It is `None` if the text is no state, as when it has a tile twice or too few values.
    pub place: Option<Place>,
    pub rest: &'t str,
}

/// What stands in front of some text, which decides whether its numbers are a state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Preceding {
    Bracket,
    Word,
    Other,
}

/// Finds the states of one puzzle in text.
#[derive(Clone, Copy)]
pub struct States<'p> {
    puzzle: &'p Puzzle,
    pub form: StateForm<'p>,
}

impl<'p> States<'p> {
    /// There are none for a tour, whose states cannot be typed.
    pub fn new(puzzle: &'p Puzzle) -> Option<Self> {
        let form = match puzzle.kind() {
            PuzzleKind::Tiles(tiles) => StateForm::Board(tiles.goal()),
            PuzzleKind::Rules(rules) => StateForm::Values(&rules.variables),
            PuzzleKind::Tour(_) => return None,
        };
        Some(Self { puzzle, form })
    }

    /// A board of the puzzle's size, if its states are boards.
    pub const fn board(self) -> Option<&'p TileBoard> {
        match self.form {
            StateForm::Board(board) => Some(board),
            StateForm::Values(_) => None,
        }
    }

    /// The puzzle's variables. Sliding tiles have none.
    pub const fn variables(self) -> &'p [StateVariable] {
        match self.form {
            StateForm::Board(_) => &[],
            StateForm::Values(variables) => variables,
        }
    }

    /// The state with these tiles in reading order, or these values.
    pub fn with_numbers(self, numbers: &[i64]) -> Option<Place> {
        let numbers: Vec<String> = numbers.iter().map(i64::to_string).collect();
        self.puzzle.find(&numbers.join(","))
    }

    /// The written form of the state at `place`.
    pub fn name(self, place: Place) -> String {
        let name = self.puzzle.name(place, Coordinates::Xy);
        name.unwrap_or_default()
    }

    /// What to say of something that should be a state and is none.
    pub fn advice(self) -> String {
        let start = &self.puzzle.starts()[0].label;
        match self.form {
            StateForm::Board(_) => {
                format!("a board has each tile once and one blank, as in {start}")
            }
            StateForm::Values(variables) => {
                let names: Vec<&str> = variables.iter().map(|own| &*own.name).collect();
                format!(
                    "a state is ({}) in whole numbers, as in {start}",
                    names.join(",")
                )
            }
        }
    }

    /// The state that `text` begins with.
    pub fn at(self, text: &str, preceding: Preceding) -> Option<WrittenState<'_>> {
        let head = &text[..text.floor_char_boundary(MAX_STATE_BYTES)];
        let found = match self.form {
            StateForm::Board(board) => self.board_at(head, board),
            StateForm::Values(_) => self
                .named_values_at(head, preceding)
                .or_else(|| self.listed_values_at(head, preceding)),
        }?;
        Some(WrittenState {
            place: found.place,
            rest: &text[head.len() - found.rest.len()..],
        })
    }

    /// `724/5_6/831`, `724506831`, `7 2 4 5 0 6 8 3 1` or `7, 2, 4], [5, 0, 6], [8, 3, 1`.
    fn board_at<'t>(self, text: &'t str, board: &TileBoard) -> Option<WrittenState<'t>> {
        let cell_count = board.tiles().len();
        let (first, mut rest) = take_while(text, is_tile_char);
        let mut tiles = tiles_of(first, board)?;
        let group_size = tiles.len();
        if ![1, board.width(), cell_count].contains(&group_size) {
            return None;
        }
        let mut gap_in_rows = None;
        let mut has_rows = group_size > 1;
        while tiles.len() < cell_count {
            let (gap, next) =
                take_while(rest, |c| c.is_whitespace() || TILE_SEPARATORS.contains(c));
            let is_like_the_rest = gap_in_rows.unwrap_or(gap).trim() == gap.trim();
            if tiles.len() % board.width() == 0 {
                has_rows |= !is_like_the_rest;
            } else if is_like_the_rest {
                gap_in_rows = Some(gap);
            } else {
                return None;
            }
            let (group, after) = take_while(next, is_tile_char);
            tiles.extend(tiles_of(group, board).filter(|more| more.len() == group_size)?);
            rest = after;
        }
        if rest.starts_with(is_word_char) {
            return None;
        }
        let place = self.with_numbers(&tiles)?;
        // With one number too many, either the first or the last is no tile.
        let after_gap = gap_in_rows.and_then(|gap| rest.strip_prefix(gap));
        let next_group = take_while(after_gap.unwrap_or_default(), is_tile_char).0;
        let goes_on = !has_rows && tiles_of(next_group, board).is_some();
        Some(WrittenState {
            place: (!goes_on).then_some(place),
            rest,
        })
    }

    /// `0,3`, or in brackets also `0 3` and `0; 3`. One value alone needs its brackets.
    fn listed_values_at(self, text: &str, preceding: Preceding) -> Option<WrittenState<'_>> {
        let wanted = self.variables().len();
        let is_bracketed = preceding == Preceding::Bracket;
        if text.starts_with('-') && !is_bracketed {
            return None;
        }
        let (first, mut rest) = integer(text)?;
        let mut values = vec![first];
        let mut first_gap = None;
        loop {
            let (gap, next) = take_while(rest, |c| c.is_whitespace() || ",;|/".contains(c));
            // In `0,0, 4,0` the wider gap parts two states.
            let is_same_state = if is_bracketed {
                !gap.is_empty()
            } else {
                gap.trim() == "," && *first_gap.get_or_insert(gap) == gap
            };
            let Some((value, after)) = integer(next) else {
                break;
            };
            if wanted <= 1 || !is_same_state {
                break;
            }
            values.push(value);
            rest = after;
        }
        let is_closed = is_bracketed && rest.trim_start().starts_with([')', ']', '}']);
        let has_shape = match values.len() {
            1 => wanted == 1 && is_closed,
            count => count >= wanted || preceding != Preceding::Word,
        };
        has_shape.then(|| WrittenState {
            place: self.with_numbers(&values),
            rest,
        })
    }

    /// `a=0 b=3` or `b': 3, 'a': 0`.
    fn named_values_at(self, text: &str, preceding: Preceding) -> Option<WrittenState<'_>> {
        let mut values = vec![None; self.variables().len()];
        let mut rest = text;
        let mut next = text;
        while let Some((index, value, after)) = self.named_value_at(next)
            && values[index].is_none()
        {
            values[index] = Some(value);
            rest = after;
            next = after.trim_start_matches([' ', '\t', ',', ';', '\'', '"']);
        }
        if rest.len() == text.len() {
            return None;
        }
        let place = match values.into_iter().collect::<Option<Vec<i64>>>() {
            Some(values) => self.with_numbers(&values),
            // A sentence may speak of some variables, as in `until a = 2`.
            None if preceding == Preceding::Word => return None,
            None => None,
        };
        Some(WrittenState { place, rest })
    }

    /// The index and the value of the `a=0` that `text` begins with, and the rest.
    fn named_value_at(self, text: &str) -> Option<(usize, i64, &str)> {
        let (name, after) = take_while(text, |c| is_word_char(c) || c == '_');
        let index = self.variable_named(name)?;
        let (gap, number) = take_while(after, |c| " =:'\"".contains(c));
        let (value, rest) = integer(number).filter(|_| gap.contains(['=', ':']))?;
        Some((index, value, rest))
    }

    /// The index of the variable with this name, in any letter case unless that matters.
    pub fn variable_named(self, name: &str) -> Option<usize> {
        let names = || self.variables().iter().map(|variable| &variable.name);
        names()
            .position(|own| own == name)
            .or_else(|| names().position(|own| own.eq_ignore_ascii_case(name)))
    }
}

/// A backslash is Markdown's escape for the `_` after it.
fn is_tile_char(c: char) -> bool {
    c.is_ascii_digit() || BLANK_SYMBOLS.contains(c) || c == '\\'
}

/// Whether a board of this size may be written with nothing between its tiles.
pub fn has_one_digit_tiles(board: &TileBoard) -> bool {
    board.tiles().len() <= MAX_CELLS_WITH_DIGITS
}

/// The tiles, at least one, in a word such as `5_6` or `14`.
pub fn tiles_of(word: &str, board: &TileBoard) -> Option<Vec<i64>> {
    let mut tiles = Vec::new();
    for c in word.chars().filter(|&c| c != '\\') {
        tiles.push(match c.to_digit(10) {
            Some(digit) => i64::from(digit),
            None if BLANK_SYMBOLS.contains(c) => i64::from(BLANK),
            None => return None,
        });
    }
    if tiles.len() > 1 && !has_one_digit_tiles(board) {
        let is_blank = word.chars().all(|c| c == '_');
        let tile = if is_blank {
            i64::from(BLANK)
        } else {
            word.parse().ok()?
        };
        return Some(vec![tile]);
    }
    (!tiles.is_empty()).then_some(tiles)
}

/// The whole number that `text` begins with, and the rest.
fn integer(text: &str) -> Option<(i64, &str)> {
    let (_, rest) = take_digits(text.strip_prefix('-').unwrap_or(text));
    let has_fraction = rest
        .strip_prefix('.')
        .is_some_and(|fraction| fraction.starts_with(|c: char| c.is_ascii_digit()));
    if has_fraction || rest.starts_with(is_word_char) {
        return None;
    }
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}
