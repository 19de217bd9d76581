//! The ways to write a maze's cells.

use super::Listed;
use super::notation::{QUOTES, Slip, first_word, take_while};
use crate::model::maze::Position;
use crate::search::{Coordinates, Place};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn named(name: &str) -> Option<Self> {
        let names = [
            ("x", Self::X),
            ("col", Self::X),
            ("column", Self::X),
            ("y", Self::Y),
            ("row", Self::Y),
        ];
        names
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, axis)| axis)
    }
}

/// The bytes of the `x=` or `row:` that `text` begins with, in front of a number.
pub fn axis_at(text: &str) -> Option<usize> {
    let (name, rest) = take_while(text, char::is_alphabetic);
    let (sign, number) = take_while(rest, |c| " =:".contains(c));
    let is_named = Axis::named(name).is_some() && sign.trim().len() == 1;
    (is_named && number.starts_with(|c: char| c.is_ascii_digit()))
        .then_some(text.len() - number.len())
}

/// Takes `x=` off the end of the gap before a number.
fn without_axis(gap: &str) -> (&str, Option<Axis>) {
    let named = gap.trim_end_matches([' ', '=', ':']);
    let before = named.trim_end_matches(char::is_alphabetic);
    Axis::named(&named[before.len()..]).map_or((gap, None), |axis| (before, Some(axis)))
}

/// Lists of cells, such as `0,0 1,0`, `1. (0, 0)` or `0 0`. Two closing brackets end a list, so the last may be empty.
pub fn lists(text: &str, coordinates: Coordinates) -> Result<Vec<Vec<Listed>>, Slip<'_>> {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_commas = text.trim_end_matches([',', ' ']).contains(',');
    let (mut lists, form) = (vec![Vec::new()], || coordinates.pattern());
    let (mut x, mut begun) = (None, false);
    let mut rest = text;
    loop {
        let (gap, number) = take_while(rest, |c| !is_digit(c));
        let (gap, axis) = without_axis(gap);
        let slip = |at, message| Err(Slip { at, message, begun });
        if let Some(place) = gap.find(|c: char| {
            !c.is_whitespace() && !QUOTES.contains(&c) && !",;.:()[]<>|-→=*".contains(c)
        }) {
            let at = &rest[place..];
            return slip(
                at,
                format!(
                    "'{}' is not part of a cell; give only the cells, as {}",
                    first_word(at),
                    form()
                ),
            );
        }
        if gap.ends_with('-') && !number.is_empty() {
            let message =
                "a cell cannot be negative: rows and columns count from 0 at the top left".into();
            return Err(Slip {
                at: &rest[gap.len() - 1..],
                message,
                begun: has_commas,
            });
        }
        let joins = gap.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c));
        let is_pair = if has_commas {
            joins == ","
        } else {
            matches!(joins, "" | ";" | "|")
        };
        // A number that is not half of a pair can only be a step's, in front of its cell.
        if let Some((_, at)) =
            x.filter(|_| number.is_empty() || !is_pair && joins.contains([',', ';', ']']))
        {
            let message = format!(
                "this number is not half of a cell; write {0}, or name the columns in a line such as step,{0}",
                form()
            );
            return slip(at, message);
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
            (Some((first, _)), Some(list)) => {
                let at = match axis {
                    Some(Axis::X) => Position::new(value, first),
                    Some(Axis::Y) => Position::new(first, value),
                    None => coordinates.cell(first, value),
                };
                list.push(Place::from(at).into());
                begun = true;
            }
            _ => x = Some((value, number)),
        }
        rest = after;
    }
}
