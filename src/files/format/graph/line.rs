//! One line of a graph's file: its fields, and the edge that it states.

use crate::files::format::ReadError;
use crate::files::format::input::Span;
use crate::model::graph::{Amount, MAX_NODES};
use crate::model::maze::PointKind;

/// The longer come first, as they hold the shorter.
const ARROWS: [(&str, Arrow); 9] = [
    ("<->", Arrow::Both),
    ("-->", Arrow::Forward),
    ("->", Arrow::Forward),
    ("=>", Arrow::Forward),
    ("→", Arrow::Forward),
    ("↔", Arrow::Both),
    ("--", Arrow::Both),
    (" - ", Arrow::Both),
    (" – ", Arrow::Both),
];

/// Which way an edge says that it leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrow {
    Unstated,
    Forward,
    Both,
}

/// An edge as it is typed, or with no `to` a lone node.
pub struct Stated<'a> {
    pub from: Span<'a>,
    pub to: Option<Span<'a>>,
    pub cost: Option<Span<'a>>,
    pub way: Arrow,
}

/// Whether it is written in digits, unlike `inf` and `NaN`.
pub fn is_number(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '−', '+']);
    digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') && digits.parse::<f64>().is_ok()
}

pub fn amount(typed: Span) -> Result<Amount, ReadError> {
    typed
        .text
        .parse()
        .map_err(|error| ReadError::at(typed.at, error))
}

pub fn unquoted(field: Span) -> Span {
    let field = field.trim();
    let inside = ['"', '\'']
        .into_iter()
        .find_map(|quote| field.text.strip_prefix(quote)?.strip_suffix(quote));
    inside.map_or(field, |inside| field.part(inside))
}

/// The pieces between separators. A piece in quotes may hold them.
pub fn split(
    line: Span<'_>,
    is_separator: impl Fn(char) -> bool,
) -> impl Iterator<Item = Span<'_>> {
    let mut rest = Some(line.text);
    std::iter::from_fn(move || {
        let text = rest?;
        let inside = text
            .trim_start_matches(|c| c == ' ' && !is_separator(c))
            .strip_prefix('"');
        let quoted = inside
            .and_then(|inside| Some(text.len() - inside.len() + inside.find('"')?))
            .unwrap_or(0);
        let cut = text[quoted..]
            .char_indices()
            .find(|&(_, c)| is_separator(c));
        rest = cut.map(|(at, c)| &text[quoted + at + c.len_utf8()..]);
        Some(line.part(&text[..cut.map_or(text.len(), |(at, _)| quoted + at)]))
    })
}

/// What parts the fields of a line, unless spaces do.
pub fn separator(line: Span) -> Option<char> {
    let parts = |&separator: &char| {
        line.text.contains(separator) && split(line, |c| c == separator).nth(1).is_some()
    };
    [';', '|', ',', '\t'].into_iter().find(parts)
}

pub fn words(line: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    split(line, char::is_whitespace)
        .filter(|word| !word.text.is_empty())
        .map(unquoted)
}

/// The fields of a line that are not empty, up to `most`.
pub fn fields(line: Span<'_>, most: usize) -> Vec<Span<'_>> {
    let line = line.trim();
    match separator(line) {
        Some(separator) => split(line, |c| c == separator)
            .map(unquoted)
            .filter(|field| !field.text.is_empty())
            .take(most)
            .collect(),
        None => words(line).take(most).collect(),
    }
}

/// A name and the number after it, as in `A 2`, `A: 2`, `A,2` or `A (2)`.
pub fn name_and_number(item: Span<'_>) -> (Span<'_>, Option<Span<'_>>) {
    let is_gap = |c: char| c.is_whitespace() || ",;:=([|".contains(c);
    let bare = item
        .text
        .trim_end_matches(|c: char| c.is_whitespace() || ",;)]".contains(c));
    let parts = bare
        .rsplit_once(is_gap)
        .map(|(name, number)| (name.trim_end_matches(is_gap), number));
    match parts.filter(|(name, number)| !name.trim().is_empty() && is_number(number)) {
        Some((name, number)) => (unquoted(item.part(name)), Some(item.part(number))),
        None => (
            unquoted(item.part(item.text.trim_end().trim_end_matches([',', ';']))),
            None,
        ),
    }
}

/// What is on each side of a line's first arrow or dash.
pub fn at_arrow(line: Span<'_>) -> Option<(Span<'_>, Arrow, Span<'_>)> {
    if !line.text.contains(['-', '>', '→', '↔', '–']) {
        return None;
    }
    let found = ARROWS
        .into_iter()
        .filter_map(|(arrow, way)| Some((line.text.find(arrow)?, arrow.len(), way)));
    // A dash among fields belongs to a name.
    let (at, length, way) = found
        .min_by_key(|&(at, ..)| at)
        .filter(|&(at, length, _)| {
            !line.text[at..at + length].starts_with(' ')
                || fields(line, 4).len() != 3
                || separator(line).is_none()
        })?;
    Some((
        unquoted(line.part(&line.text[..at])),
        way,
        line.part(&line.text[at + length..]),
    ))
}

/// Reads `S A 2`, `S, A, 2`, `S -> A 2`, any of them without its cost, or `S`.
pub fn edge(line: Span<'_>) -> Result<Stated<'_>, ReadError> {
    if let Some((from, way, rest)) = at_arrow(line) {
        let (to, cost) = name_and_number(rest);
        if at_arrow(rest).is_some()
            || to.text.contains([',', ';', ':', '[', '|']) && !rest.text.contains('"')
        {
            return Err(ReadError::at(
                to.at,
                "this is more than a name and a cost; write each edge as S -> A 2",
            ));
        }
        return Ok(Stated {
            from,
            to: Some(to),
            cost,
            way,
        });
    }
    let mut fields = fields(line, 4);
    // Only the cost is set apart, as in `S A, 2`.
    if let [names, cost] = fields[..]
        && is_number(cost.text)
        && !line.text.contains('"')
    {
        fields = words(names).take(3).chain([cost]).collect();
    }
    match fields[..] {
        [] => Err(ReadError::at(
            line.at,
            "this edge is empty; write it as S A 2",
        )),
        [from, ref rest @ ..] if rest.len() < 3 => Ok(Stated {
            from,
            to: rest.first().copied(),
            cost: rest.get(1).copied(),
            way: Arrow::Unstated,
        }),
        _ => Err(ReadError::at(
            line.trim().at,
            "this is more than two names and a cost; if a name has spaces, part the three with commas",
        )),
    }
}

/// The lines that say something, up to one such as `END OF INPUT`.
pub fn content(text: &str) -> impl Iterator<Item = Span<'_>> {
    let is_last = |line: &Span| {
        let words = line.text.trim_matches(|c: char| !c.is_alphanumeric());
        ["end of input", "end of file"]
            .iter()
            .any(|last| words.eq_ignore_ascii_case(last))
            || ["END", "EOF"].contains(&line.text.trim().trim_end_matches([',', ';']))
    };
    let says_something = |line: &Span| {
        let is_comment = ["#", "//", "%"]
            .iter()
            .any(|mark| line.text.trim_start().starts_with(mark));
        !is_comment
            && line
                .text
                .contains(|c: char| !c.is_whitespace() && !",;|-=\"`{}".contains(c))
    };
    let uncommented = |line: Span<'_>| {
        line.text
            .find(" # ")
            .filter(|&at| !line.text[..at].contains(['"', '#']))
    };
    let lines = Span { at: 0, text }
        .lines()
        .filter(says_something)
        .take_while(move |line| !is_last(line));
    lines.map(move |line| uncommented(line).map_or(line, |at| line.part(&line.text[..at])))
}

/// Whether it could be what a person calls a node, other than a number.
pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && !is_number(text)
        && text.contains(char::is_alphabetic)
}

/// The points that a line such as `Start: A` or `goal = 'G'` names.
pub fn points(line: Span<'_>) -> Option<(PointKind, Vec<Span<'_>>)> {
    let (label, names) = line.text.split_once([':', '='])?;
    let kind = match label
        .to_lowercase()
        .trim()
        .trim_end_matches("node")
        .trim_end_matches([' ', '_', 's'])
    {
        "start" | "init" | "initial" | "origin" | "source" => PointKind::Start,
        "end" | "goal" | "target" | "destination" => PointKind::End,
        _ => return None,
    };
    let names = split(line.part(names), |c| ",;\t[]".contains(c))
        .map(unquoted)
        .filter(|name| !name.is_blank());
    Some((kind, names.take(MAX_NODES).collect::<Vec<_>>())).filter(|(_, names)| !names.is_empty())
}
