//! How a text was read as a maze: which lines, what parts the cells, and what each symbol means.
//!
//! An option states each part, so any reading can be asked for.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::ReadError;
use super::error::quoted;
use super::input::numbered_lines;
use crate::model::maze::{MAX_TERRAIN, PointKind};
use crate::support::text::counted;

/// How a file was read. A part that its format does not have is left empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The rows, with their size header.
    pub lines: Option<Lines>,
    pub separator: Option<Separator>,
    /// In the order in which they first occur.
    pub symbols: Vec<SymbolUse>,
    /// Whether the cells of a picture were looked for, as by `--cell-size auto`.
    pub found_cells: bool,
    pub light_is_wall: bool,
}

/// One symbol of a maze, and what was made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolUse {
    /// A space for a blank or empty cell.
    pub name: String,
    pub count: u32,
    /// `None` if nothing gives it one.
    pub meaning: Option<Meaning>,
}

/// What a symbol of a maze stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A wall, or what it costs to enter.
    Cell(u8),
    Mark(PointKind),
}

/// Some lines of a file, counted from 1. It parses from and displays as `A-B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lines {
    pub first: usize,
    pub last: usize,
}

impl Lines {
    /// From the first to the last of these line numbers, which are in order.
    pub(super) fn spanning(mut numbers: impl DoubleEndedIterator<Item = usize>) -> Self {
        let first = numbers.next().unwrap_or(0);
        Self {
            first,
            last: numbers.next_back().unwrap_or(first),
        }
    }

    /// `line 4` or `lines 4-6`.
    pub fn in_words(self) -> String {
        if self.first == self.last {
            format!("line {}", self.first)
        } else {
            format!("lines {self}")
        }
    }

    /// The text of these lines alone. Empty lines stand for those above, so that each keeps its number.
    pub(super) fn cut_from(self, text: &str) -> Result<Cow<'_, str>, ReadError> {
        let mut within = numbered_lines(text).skip_while(|line| line.number < self.first);
        let Some(first) = within.next().filter(|line| line.number <= self.last) else {
            let count = counted(
                numbered_lines(text).last().map_or(0, |line| line.number),
                "line",
            );
            return Err(ReadError::new(format!(
                "there is nothing in {}; the file has {count}",
                self.in_words()
            )));
        };
        let last = within
            .take_while(|line| line.number <= self.last)
            .last()
            .unwrap_or(first);
        Ok(("\n".repeat(first.number - 1) + &text[first.span.at..last.span.end()]).into())
    }
}

impl FromStr for Lines {
    type Err = ReadError;

    fn from_str(typed: &str) -> Result<Self, ReadError> {
        let (first, last) = typed.split_once(['-', ':', '–']).unwrap_or((typed, typed));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last)) if (1..=last).contains(&first) => Ok(Self { first, last }),
            _ => Err(ReadError::new(
                "give the first and the last line, counted from 1, as in 3-9",
            )),
        }
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}

/// What parts the cells of a row. It parses from and displays as what `--separator` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    Bar,
    Space,
    None,
}

impl Separator {
    /// In the order in which they are tried.
    pub const ALL: [Self; 6] = [
        Self::Comma,
        Self::Semicolon,
        Self::Tab,
        Self::Bar,
        Self::Space,
        Self::None,
    ];

    /// Its name in an option, and other spellings.
    const fn names(self) -> &'static [&'static str] {
        match self {
            Self::Comma => &[",", "comma"],
            Self::Semicolon => &[";", "semicolon"],
            Self::Tab => &["tab", "\t", "\\t"],
            Self::Bar => &["|", "bar", "pipe"],
            Self::Space => &["space", " "],
            Self::None => &["none", ""],
        }
    }
}

impl FromStr for Separator {
    type Err = ReadError;

    fn from_str(typed: &str) -> Result<Self, ReadError> {
        let is_named = |separator: &Self| {
            separator
                .names()
                .iter()
                .any(|name| name.eq_ignore_ascii_case(typed))
        };
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            ReadError::new(format!(
                "{} is not a separator; use none, space, tab, ',', ';' or '|'",
                quoted(typed)
            ))
        })
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

/// What it costs to enter the cells that have some symbol. It parses from and displays as `~=40`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolCost {
    pub symbol: String,
    pub cost: u8,
}

impl FromStr for SymbolCost {
    type Err = ReadError;

    fn from_str(typed: &str) -> Result<Self, ReadError> {
        let Some((symbol, cost)) = typed
            .rsplit_once('=')
            .filter(|(symbol, _)| !symbol.is_empty())
        else {
            return Err(ReadError::new(
                "give a symbol and what it costs, as in '~=40'",
            ));
        };
        match cost.trim().parse::<f64>() {
            Ok(cost) if cost.fract() == 0.0 && (1.0..=MAX_TERRAIN.into()).contains(&cost) => {
                Ok(Self {
                    symbol: symbol.to_owned(),
                    cost: cost as u8,
                })
            }
            _ => Err(ReadError::new(not_a_cost(cost))),
        }
    }
}

impl fmt::Display for SymbolCost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.symbol, self.cost)
    }
}

/// What is wrong with a number that is out of range or has a fraction, and how to scale it.
pub(super) fn not_a_cost(typed: &str) -> String {
    let fix = match typed.trim().parse::<f64>() {
        Ok(cost) if cost > MAX_TERRAIN.into() => "; divide all the costs by one number",
        Ok(cost) if cost.fract() > 0.0 => "; multiply all the costs by one number, such as 10",
        _ => "",
    };
    format!(
        "{} is not a cost: those are whole numbers from 1 to {MAX_TERRAIN}{fix}",
        quoted(typed)
    )
}
