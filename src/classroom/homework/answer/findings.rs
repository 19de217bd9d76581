//! What reading an answer finds: statements that may be its parts, and lines that are left over.

use std::fmt;
use std::rc::Rc;

use super::heading::{GoalRule, Heading};
use super::shapes::MoveGroup;
use super::work::{Kind, Listed, Piece, Work};
use crate::support::text::excerpt;

const MAX_QUOTE_WIDTH: usize = 60;

/// A line of an answer, kept for quoting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// Where in the text it begins, in bytes.
    pub offset: usize,
    /// Of the whole line, in characters.
    pub length: usize,
    text: Rc<str>,
}

impl Quote {
    pub fn new(offset: usize, line: &str) -> Self {
        let line = line.trim();
        let text = excerpt(
            &line[..line.floor_char_boundary(8 * MAX_QUOTE_WIDTH)],
            MAX_QUOTE_WIDTH,
        );
        Self {
            offset,
            length: line.chars().count(),
            text: text.into(),
        }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.text)
    }
}

/// How surely some work is meant as the answer, from the least sure to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It is probably working, and matters only if it would earn more than what is marked.
    Possible,
    /// A number after words that are not known, such as `Hinta: 9`.
    Labelled,
    /// It stands in a comparison or an explanation.
    Remark,
    /// A number that is called the length, or counts moves.
    Length,
    /// Moves in a sentence, a total, or a number on its own.
    Unnamed,
    Stated,
}

/// Some work that may be a part of the answer.
#[derive(Clone, Debug)]
pub struct Statement {
    pub piece: Piece,
    pub quote: Quote,
    pub role: Role,
    pub goal: GoalRule,
    /// Whether it runs from a start to an end with nothing unread in between, so that no more of it can be elsewhere.
    pub is_whole: bool,
    /// Whether it is written a step a line, as an order is.
    pub is_stepwise: bool,
}

/// Why a line that gave no statement may matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    /// It begins as work and goes wrong, for this reason.
    Broken(String),
    /// It has places or moves, which may belong to an order or a path.
    LooseWork,
    /// It speaks of this part, in words that were not read.
    Names(Kind),
    /// It speaks of the cost or has an unknown heading, and has no number.
    NamesCost,
    Prose,
}

#[derive(Clone, Debug)]
pub struct Leftover {
    pub quote: Quote,
    pub concern: Concern,
}

/// All that an answer holds, in the order written.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub statements: Vec<Statement>,
    pub leftovers: Vec<Leftover>,
}

/// One shape of a line, before it is joined to those of the lines around it.
pub struct Clause {
    pub quote: Quote,
    pub heading: Heading,
    pub role: Role,
    /// Whether it opens its line with no words of its own, so that it may go on from the line before.
    pub is_bare: bool,
    pub content: Content,
}

pub enum Content {
    Step(Step),
    Places(Vec<Listed>),
    Moves(Vec<MoveGroup>),
    Work(Work),
    Leftover(Concern),
    /// A heading, which ends any list.
    Break,
}

/// One place on a line, which may be a step of an order.
pub struct Step {
    pub listed: Listed,
    /// The words that a program or a student repeats for each step, such as `visiting`.
    pub pattern: String,
    pub number: Option<u64>,
}
