//! Finding the dicts and the lists that a program spells out.

use crate::files::format::ReadError;
use crate::files::format::config::literal;
use crate::files::format::config::node::Node;
use crate::files::format::input::{Span, filled_lines};
use crate::files::format::reading::Lines;

/// A program's first dict begins within this many bytes.
const MAX_LEAD: usize = 1 << 20;
/// A program's graph is among this many of its values.
const MAX_VALUES: usize = 200;
/// So many bytes round a bracket show whether it opens a value, and what that is called.
const CONTEXT: usize = 400;

/// A dict or a list in a program, or the one value of a JSON file.
pub struct Literal<'a> {
    /// The variable that it is assigned to, which may be empty. A whole file has none.
    pub name: Option<&'a str>,
    pub source: Span<'a>,
    pub parsed: Result<Node<'a>, ReadError>,
}

impl Literal<'_> {
    /// Its lines in `text`.
    pub fn lines(&self, text: &str) -> Lines {
        let line_of = |at: usize| text[..at].matches('\n').count() + 1;
        Lines {
            first: line_of(self.source.at),
            last: line_of(self.source.end()),
        }
    }
}

/// The values of a text that may be a graph or its h.
pub fn literals(text: &str) -> Vec<Literal<'_>> {
    let mut literals = Vec::new();
    let mut read = 0;
    while literals.len() < MAX_VALUES {
        let limit = text.floor_char_boundary(read + MAX_LEAD);
        let brackets = text[read..limit].match_indices(['{', '[']);
        let mut offsets = brackets.map(|(at, _)| read + at);
        let Some(at) = offsets.find(|&at| opens_a_value(text, at)) else {
            break;
        };
        let (parsed, end) = literal::parse_in_program(text, at);
        read = text.ceil_char_boundary(end.max(at + 1));
        let is_whole_file = literals.is_empty() && text[..at].trim_start().is_empty();
        literals.push(Literal {
            name: (!is_whole_file).then(|| variable(line_before(text, at))),
            source: Span {
                at,
                text: &text[at..read],
            },
            parsed,
        });
    }
    literals
}

/// The part of the line that comes before the offset `at`.
fn line_before(text: &str, at: usize) -> &str {
    let before = &text[text.floor_char_boundary(at.saturating_sub(CONTEXT))..at];
    before.rsplit(['\n', '\r']).next().unwrap_or_default()
}

/// The name in `name =`, `const name =`, `name: dict =` or `"name":`.
fn variable(before: &str) -> &str {
    let target = before.rsplit_once('=').map_or(before, |(target, _)| target);
    let target = target.split(':').next().unwrap_or_default();
    let mut words = target.rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.find(|word| !word.is_empty()).unwrap_or_default()
}

/// Whether the bracket at `at` opens a dict, or a list that may hold edges.
fn opens_a_value(text: &str, at: usize) -> bool {
    let inside = text[at + 1..text.floor_char_boundary(at + CONTEXT)].trim_start();
    let is_wanted = if text[at..].starts_with('{') {
        let first_item = inside.split(['{', '}', '[']).next().unwrap_or_default();
        first_item.contains(':')
    } else if let Some(first_item) = inside.strip_prefix(['(', '[']) {
        let first_item = first_item.split([')', ']']).next().unwrap_or_default();
        // The rows of a maze are longer, and there may be millions of cells to parse.
        first_item.matches(',').count() < 3 || first_item.contains('{')
    } else {
        inside.starts_with('{')
    };
    if !is_wanted {
        return false;
    }
    let before = line_before(text, at);
    !before.contains('#') && !before.contains("//")
}

/// A line such as `goal = 'G'`.
pub struct Assignment<'a> {
    pub name: &'a str,
    pub value: Node<'a>,
}

/// The plain values that a program gives to the variables that `is_wanted` picks.
pub fn assignments(
    text: &str,
    is_wanted: fn(&str) -> bool,
) -> impl Iterator<Item = Assignment<'_>> {
    filled_lines(text).filter_map(move |line| {
        let (target, value) = line.text.split_once('=')?;
        let name = variable(target);
        if target.contains(['#', '/', '(', ',', '[']) || !is_wanted(name) {
            return None;
        }
        let (value, _) = literal::parse_in_program(&text[..line.end()], line.part(value).at);
        Some(Assignment {
            name,
            value: value.ok()?,
        })
    })
}
