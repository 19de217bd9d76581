//! The ways to write one cell of a maze.

use super::characters::{folded, is_word_char, take_digits, take_while};
use crate::model::maze::Position;
use crate::search::CellNames;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn named(name: &str) -> Option<Self> {
        match &*folded(name) {
            "x" | "col" | "column" | "columna" | "spalte" | "colonne" | "coluna" => Some(Self::X),
            "y" | "row" | "fila" | "zeile" | "ligne" | "linha" => Some(Self::Y),
            _ => None,
        }
    }
}

/// One of a cell's two numbers.
struct Coordinate<'t> {
    axis: Option<Axis>,
    value: u32,
    rest: &'t str,
}

/// The `3`, `x=3` or `'row': 3` that `text` begins with.
fn coordinate(text: &str) -> Option<Coordinate<'_>> {
    let (name, after) = take_while(text, |c| c.is_ascii_alphabetic());
    let axis = if name.is_empty() {
        None
    } else {
        Some(Axis::named(name)?)
    };
    let number = if axis.is_some() {
        after.trim_start_matches([' ', '=', ':', '\'', '"'])
    } else {
        after
    };
    let (digits, rest) = take_digits(number);
    Some(Coordinate {
        axis,
        value: digits.parse().ok()?,
        rest,
    })
}

/// The cell that `text` begins with, and the rest. In brackets, more than a comma may part its numbers.
pub fn take(text: &str, names: CellNames, is_bracketed: bool) -> Option<(Position, &str)> {
    let first = coordinate(text)?;
    let (gap, after) = take_while(first.rest, |c| c.is_whitespace() || ",;|/'\"".contains(c));
    let second = coordinate(after)?;
    let is_closed = is_bracketed && second.rest.trim_start().starts_with([')', ']']);
    let is_named = first.axis.is_some() && second.axis.is_some();
    let is_pair = gap.trim() == "," && first.axis.is_none() || is_closed || is_named;
    let is_decimal = second
        .rest
        .strip_prefix('.')
        .is_some_and(|rest| !take_digits(rest).0.is_empty());
    if !is_pair || is_decimal || second.rest.starts_with(is_word_char) {
        return None;
    }
    let at = match second.axis {
        Some(Axis::X) => Position::new(second.value, first.value),
        Some(Axis::Y) => Position::new(first.value, second.value),
        None => names.cell(first.value, second.value),
    };
    Some((at, second.rest))
}
