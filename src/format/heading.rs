//! What may stand above the rows of a maze: a title and a size header.

use std::collections::HashSet;

use super::input::Span;
use super::symbols::DRAWING;
use super::{ReadError, ReadOptions};
use crate::maze::Grid;
use crate::text::{clipped, counted};

/// The characters that the lower rows of a maze use, which tell a row from a line of text.
pub(super) struct Alphabet(HashSet<char>);

impl Alphabet {
    pub fn of(sample: &[Span], options: &ReadOptions) -> Self {
        let named = options.names().chain(options.walls.as_deref());
        Self(sample.iter().map(|row| row.text).chain(named).flat_map(|text| text.chars().take(256)).collect())
    }

    pub fn has_digits(&self) -> bool {
        self.0.iter().any(char::is_ascii_digit)
    }

    /// Whether `text` has a word that cannot be a run of cells.
    pub fn finds_a_word(&self, text: &str) -> bool {
        let foreign = |c: char| !self.0.contains(&c) && DRAWING.meaning(&c.to_string()).is_none();
        let is_word = |word: &str| {
            let letters: HashSet<char> = word.chars().collect();
            (letters.len() >= 3 || !word.is_ascii()) && letters.into_iter().any(foreign)
        };
        text[..text.floor_char_boundary(1000)].split(|c: char| !c.is_alphabetic()).any(is_word)
    }

    /// Whether most of `cells` are things that the maze is made of.
    pub fn covers_most<'a>(&self, cells: impl Iterator<Item = Span<'a>>) -> bool {
        let vote = |cell: Span| if cell.text.chars().all(|c| self.0.contains(&c)) { 1 } else { -1 };
        cells.filter(|cell| !cell.is_blank()).map(vote).sum::<i64>() > 0
    }

    /// Whether `text` is a rule under a title.
    pub fn finds_an_underline(&self, text: &str) -> bool {
        text.trim().chars().all(|c| "=-~_".contains(c) && !self.0.contains(&c))
    }
}

/// A title line without the comment signs, quotes and empty cells around it.
pub(super) fn title(line: Span) -> Option<String> {
    let text = line.text.trim_matches(|c: char| c.is_whitespace() || "#/*=-;,\"".contains(c));
    // `sep=;` is a hint for spreadsheets.
    (text != "sep").then(|| clipped(&text[..text.floor_char_boundary(1000)], 200).into_owned())
}

/// The numbers on a line that has nothing else, as in `31 29`, `31,29` or `31x29`.
pub(super) fn numbers(line: Span) -> Option<Vec<u64>> {
    let text = line.text.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
    if !text.starts_with(|c: char| c.is_ascii_digit()) || !text.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let pieces = text.split(|c: char| c.is_whitespace() || ",;\"xX×".contains(c)).filter(|piece| !piece.is_empty());
    let numbers: Vec<u64> = pieces.take(3).map(|piece| piece.parse().ok()).collect::<Option<_>>()?;
    (numbers.len() <= 2).then_some(numbers)
}

/// The orders in which a header may give the size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HeaderOrder {
    WidthFirst,
    Either,
}

/// A size header of one or two numbers.
pub(super) struct Header {
    pub at: usize,
    pub numbers: Vec<u64>,
}

impl Header {
    pub fn fits(&self, width: usize, height: usize, order: HeaderOrder) -> bool {
        let size = [width as u64, height as u64];
        match self.numbers[..] {
            [side] => size.contains(&side),
            [a, b] => [a, b] == size || order == HeaderOrder::Either && [b, a] == size,
            _ => false,
        }
    }

    pub fn check(&self, width: usize, height: usize, order: HeaderOrder) -> Result<(), ReadError> {
        if self.fits(width, height, order) {
            return Ok(());
        }
        let found = format!("{} of {}", counted(height, "row"), counted(width, "cell"));
        let cause = match self.numbers[..] {
            [a, b] if self.fits(width, height, HeaderOrder::Either) => {
                format!("the header's numbers are swapped: the width comes first, and there are {found}; write {b} {a}")
            }
            [a, b] => match Grid::check_size(a.max(1), b.max(1)) {
                Err(too_large) => too_large.to_string(),
                Ok(()) => {
                    format!("the header says {a} {b}, but there are {found}; mend the rows, or write {width} {height}")
                }
            },
            _ => format!("this line is neither a row nor the size of the {found} under it; mend or remove it"),
        };
        Err(ReadError::at(self.at, cause))
    }
}
