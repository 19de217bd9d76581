//! The ways to write work on one problem: cells and moves in a maze, and names on a graph.

use std::collections::HashSet;

use super::heading::Labels;
use super::names::Names;
use super::{Figure, Listed, cells, moves};
use crate::model::maze::{Path, Position};
use crate::search::{Place, Problem, Rules};
use crate::support::text::{clipped, printable};

pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
const NO_WAY_OUT: [&str; 9] = [
    "null",
    "none",
    "nil",
    "no way out",
    "no path found",
    "no path",
    "no solution",
    "unreachable",
    "impossible",
];

/// Why a piece of text is not what it was tried as.
#[derive(Clone, Debug)]
pub struct Slip<'a> {
    /// The text from the place onwards.
    pub at: &'a str,
    pub message: String,
    /// Whether the text began as an answer, so that it cannot be passed over as prose.
    pub begun: bool,
}

/// One of the things that a stretch of work holds.
pub enum Part {
    /// Empty where a bracket has closed the list before it.
    List(Vec<Listed>),
    /// `None` is no way out.
    Path(Option<Path>),
    /// Paired with the list before it.
    Cost(Figure),
}

pub struct Notation<'p> {
    pub problem: &'p Problem,
    pub rules: Rules,
    pub labels: Labels,
    pub names: Option<Names<'p>>,
    starts: HashSet<Place>,
    ends: HashSet<Place>,
}

impl<'p> Notation<'p> {
    pub fn new(problem: &'p Problem, rules: Rules) -> Self {
        Self {
            problem,
            rules,
            labels: Labels::new(problem, rules.coordinates),
            names: problem.graph().map(Names::new),
            starts: problem.starts().map(|start| start.place()).collect(),
            ends: problem.ends().into_iter().map(|end| end.place()).collect(),
        }
    }

    pub fn is_start(&self, place: Place) -> bool {
        self.starts.contains(&place)
    }

    pub fn is_end(&self, place: Place) -> bool {
        self.ends.contains(&place)
    }

    /// Whether a list that begins here may be a search, even with its numbers the wrong way round.
    pub fn may_begin(&self, place: Place) -> bool {
        let swapped = place.as_cell().map(|at| Position::new(at.y, at.x));
        self.is_start(place) || swapped.is_some_and(|at| self.is_start(at.into()))
    }

    /// `text` as places or as paths. If it is neither, the reading that got further says why.
    pub fn parse<'t>(&self, text: &'t str) -> Result<Vec<Part>, Slip<'t>> {
        if let Some(names) = &self.names {
            return names.parse(text);
        }
        let as_cells = match cells::lists(text, self.rules.coordinates) {
            Ok(lists) if !lists[0].is_empty() => {
                return Ok(lists.into_iter().map(Part::List).collect());
            }
            other => other.err(),
        };
        let paths = moves::paths(text, self.rules.diagonal).map_err(|as_paths| {
            let progress = |slip: &Slip| (slip.begun, slip.at.as_ptr().addr());
            let has_comma = text.starts_with(|c: char| !c.is_alphabetic()) && text.contains(',');
            as_cells
                .filter(|slip| (progress(slip), has_comma) > (progress(&as_paths), false))
                .unwrap_or(as_paths)
        })?;
        Ok(paths.into_iter().map(Part::Path).collect())
    }

    /// The place that `text` is, if it is just one.
    pub fn one_place(&self, text: &str) -> Option<Listed> {
        let mut parts = self.parse(text).ok()?.into_iter();
        let Part::List(mut list) = parts.next()? else {
            return None;
        };
        let is_alone = list.len() == 1
            && parts.all(|part| matches!(part, Part::List(more) if more.is_empty()));
        list.pop().filter(|_| is_alone)
    }

    /// The bytes of the name, the moves or the number that `text` begins with, unless it begins with some other word.
    pub fn work_at(&self, text: &str) -> Option<usize> {
        let (word, _) = take_while(text, char::is_alphanumeric);
        let own = match &self.names {
            Some(names) => names.at(text).map(|(bytes, _)| bytes),
            None => cells::axis_at(text)
                .or_else(|| moves::is_meant(word, self.rules.diagonal).then_some(word.len())),
        };
        let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        own.or_else(|| no_way_out_at(text))
            .or(is_number.then_some(word.len()))
    }
}

/// The bytes of the words for no way out that `text` begins with.
pub fn no_way_out_at(text: &str) -> Option<usize> {
    let begins = |words: &&str| {
        let split = text.split_at_checked(words.len());
        split.is_some_and(|(own, rest)| {
            own.eq_ignore_ascii_case(words) && !rest.starts_with(char::is_alphanumeric)
        })
    };
    NO_WAY_OUT.into_iter().find(begins).map(str::len)
}

/// Splits off the longest start of `text` whose characters all pass `test`.
pub fn take_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

pub fn first_word(text: &str) -> String {
    let (word, _) = take_while(&text[..text.floor_char_boundary(80)], char::is_alphanumeric);
    printable(&if word.is_empty() {
        text.chars().take(1).collect()
    } else {
        clipped(word, 20).into_owned()
    })
    .into_owned()
}

/// `text` without the escapes of Markdown or of a quoted string.
pub fn unescaped(text: &str) -> String {
    let (mut plain, mut chars) = (String::new(), text.chars());
    while let Some(c) = chars.next() {
        plain.push(if c == '\\' {
            chars.next().unwrap_or(c)
        } else {
            c
        });
    }
    plain.replace("&lt;", "<").replace("&amp;", "&")
}
