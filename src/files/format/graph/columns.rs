//! The header of a table of edges, which says what each column holds.

use super::line::{self, Arrow, Stated, is_number, separator, split, unquoted, words};
use crate::files::format::ReadError;
use crate::files::format::error::quoted;
use crate::files::format::input::Span;
use crate::support::text::listed_up_to;

const FROM: &[&str] = &["from", "source", "src", "origin", "node1", "city1", "tail"];
const TO: &[&str] = &[
    "to",
    "target",
    "dst",
    "dest",
    "destination",
    "node2",
    "city2",
    "head",
];
const COST: &[&str] = &[
    "cost", "weight", "distance", "dist", "length", "km", "miles", "time", "minutes",
];
const MOST_COLUMNS: usize = 64;

pub struct Columns<'a> {
    names: Vec<Span<'a>>,
    from: usize,
    to: usize,
    cost: Option<usize>,
}

impl<'a> Columns<'a> {
    /// `None` if the line is no header, and an error if it leaves open which column is the cost.
    pub fn of(header: Span<'a>) -> Option<Result<Self, ReadError>> {
        let names = cells(header);
        let called = |known: &[&str]| {
            (0..names.len())
                .filter(|&at| is_called(names[at], known))
                .collect::<Vec<_>>()
        };
        let (from, to, costs) = (*called(FROM).first()?, *called(TO).first()?, called(COST));
        let others: Vec<_> = (0..names.len())
            .filter(|&at| at != from && at != to && !names[at].is_blank())
            .collect();
        let is_prose = separator(header).is_none() && to != from + 1 && others != costs;
        if is_prose || names.iter().any(|name| is_number(name.text)) {
            return None;
        }
        let cost = match (&costs[..], &others[..]) {
            (&[cost], _) => Some(cost),
            (_, &[last]) if last > from.max(to) => Some(last),
            (_, []) => None,
            _ => {
                let cause = "it is not clear which column is the cost; keep only those of from, to and the cost";
                return Some(Err(ReadError::at(names[others[0]].at, cause)));
            }
        };
        Some(Ok(Self {
            names,
            from,
            to,
            cost,
        }))
    }

    /// Tells of the columns that are not read, if there are any.
    pub fn remark(&self) -> Option<String> {
        let is_unread = |at| at != self.from && at != self.to && Some(at) != self.cost;
        let unread = self
            .names
            .iter()
            .enumerate()
            .filter(|&(at, name)| is_unread(at) && !name.is_blank());
        let unread: Vec<_> = unread.map(|(_, name)| quoted(name.text)).collect();
        (!unread.is_empty()).then(|| {
            format!(
                "passed over what is under {}",
                listed_up_to(&unread, 6, "and")
            )
        })
    }

    pub fn edge<'l>(&self, line: Span<'l>) -> Result<Stated<'l>, ReadError> {
        if (self.from, self.to) == (0, 1) && self.names.iter().skip(3).all(|name| name.is_blank()) {
            return line::edge(line);
        }
        let cells = cells(line);
        let last_read = self.from.max(self.to).max(self.cost.unwrap_or_default());
        if cells.len() <= last_read
            || cells
                .iter()
                .skip(self.names.len())
                .any(|cell| !cell.is_blank())
        {
            return Err(ReadError::at(
                line.at,
                "this line does not have the header's columns; mend the one or the other",
            ));
        }
        let cell = |column: usize| cells.get(column).copied().filter(|cell| !cell.is_blank());
        let cause = || {
            format!(
                "this edge has nothing under {}; name its node",
                quoted(self.names[self.from].text)
            )
        };
        let from = cell(self.from).ok_or_else(|| ReadError::at(line.at, cause()))?;
        Ok(Stated {
            from,
            to: cell(self.to),
            cost: self.cost.and_then(cell),
            way: Arrow::Unstated,
        })
    }
}

/// A line's fields, with the empty ones.
fn cells(line: Span<'_>) -> Vec<Span<'_>> {
    match separator(line) {
        Some(separator) => split(line, |c| c == separator)
            .map(unquoted)
            .take(MOST_COLUMNS)
            .collect(),
        None => words(line).take(MOST_COLUMNS).collect(),
    }
}

/// Letter case, gaps and a unit in brackets do not count.
fn is_called(name: Span, known: &[&str]) -> bool {
    let bare = name.text.split(['(', '[']).next().unwrap_or_default();
    known.contains(&&*bare.to_lowercase().replace([' ', '_'], ""))
}
