//! A student's lists, paths and numbers, read as people type them and programs print them.
//!
//! `reader` and `json` find the pieces of work and what each is called. `items` cuts a line into words, work and
//! figures, and `clauses` says which of those are the answer. `cells`, `names`, `moves`, `table` and `drawing` each
//! read one shape, and a `Collector` gathers them.

mod cells;
mod clauses;
mod collector;
mod costs;
mod drawing;
mod figure;
mod heading;
mod items;
mod json;
mod lines;
mod moves;
mod names;
mod notation;
mod page;
mod reader;
mod step_lines;
mod table;

use std::collections::BTreeSet;

pub use figure::Figure;
pub use page::answer_text;

use super::marking::Kind;
use crate::files::format::ReadError;
use crate::model::maze::Path;
use crate::search::{Measure, Place, Problem, Rules};
use collector::Collector;
use notation::Notation;

pub const MAX_ANSWER_BYTES: u64 = 16 << 20;

/// A place in a list, with the numbers beside it. One with no name, as in `B(3)`, is its g or what ranks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub place: Place,
    pub figures: Vec<(Option<Measure>, Figure)>,
    /// What a table's row says that this step added, if it has such a column and that is filled in.
    pub added: Option<Vec<Listed>>,
    /// What a table's row says that the frontier holds after this step, likewise.
    pub frontier: Option<Vec<Listed>>,
}

impl From<Place> for Listed {
    fn from(place: Place) -> Self {
        Self {
            place,
            figures: Vec::new(),
            added: None,
            frontier: None,
        }
    }
}

pub fn places(list: &[Listed]) -> Vec<Place> {
    list.iter().map(|listed| listed.place).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    NoWayOut,
    Moves(Path),
    /// Never empty. It is an order or a path, and may not say which.
    List(Option<Kind>, Vec<Listed>),
    /// The cells marked on a copy of the maze.
    Drawing(BTreeSet<Place>),
    /// One start's way through a drawing, and how many marked cells are on no way.
    Traced {
        way: Vec<Place>,
        strays: usize,
    },
    Cost(Figure),
}

/// A piece of work, with the index of its start if it names one.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub start: Option<usize>,
    pub work: Work,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// As they were written. Never empty.
    pub pieces: Vec<Piece>,
    /// Quotes the lines that were passed over, if any were.
    pub ignored: Option<String>,
    /// Quotes those of them that may hold an answer.
    pub doubted: Option<String>,
    /// Quotes those that come after some work. If a part is lacking, it may be among them.
    pub trailing: Option<String>,
}

pub fn check_answer_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_ANSWER_BYTES {
        Err(ReadError::new(
            "the answer is too large: the limit is 16 MiB",
        ))
    } else {
        Ok(())
    }
}

impl Answer {
    /// The problem says which words are names and labels, and the rules whether a bare `UL` is one move.
    pub fn read(bytes: &[u8], problem: &Problem, rules: Rules) -> Result<Self, ReadError> {
        let (text, notation) = (answer_text(bytes)?, Notation::new(problem, rules));
        let mut collector = Collector::new(&text, &notation);
        let read = if json::recognises(&text) {
            json::read
        } else {
            reader::read
        };
        read(&text, &mut collector)
            .and_then(|()| collector.finish())
            .map_err(|error| error.located_in(&text))
    }
}
