//! A student's paths and lists of cells, read as people type them and programs print them.
//!
//! `lines` and `json` find the pieces of work and what each is called, `notation` reads a piece,
//! and a `Collector` gathers them.

mod collector;
mod heading;
mod json;
mod lines;
mod notation;
mod table;

use crate::format::{ReadError, decode};
use crate::maze::{Maze, Path, Position};
use crate::search::Rules;
use collector::Collector;

pub const MAX_ANSWER_BYTES: u64 = 16 << 20;

/// What is given as the way out from one start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    NoWayOut,
    Moves(Path),
    /// The cells along the way, with or without the start.
    Cells(Vec<Position>),
}

/// A piece of work, with the label of its start as the maze spells it, if it names one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<T> {
    pub label: Option<String>,
    pub work: T,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub(super) paths: Vec<Entry<Claim>>,
    /// Cells in the order taken. No list is empty.
    pub(super) orders: Vec<Entry<Vec<Position>>>,
    /// Says which lines were passed over, if any were.
    pub remark: Option<String>,
}

pub fn check_answer_length(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_ANSWER_BYTES { Err(ReadError::new("the answer is too large: the limit is 16 MiB")) } else { Ok(()) }
}

impl Answer {
    /// The maze says which words are labels, and the rules whether a bare `UL` is one move.
    pub fn read(bytes: &[u8], maze: &Maze, rules: Rules) -> Result<Self, ReadError> {
        check_answer_length(bytes.len() as u64)?;
        let text = decode(bytes)?;
        let mut collector = Collector::new(&text, maze, rules);
        let read = if json::recognises(&text) { json::read } else { lines::read };
        read(&text, &mut collector).and_then(|()| collector.finish()).map_err(|error| error.located_in(&text))
    }
}
