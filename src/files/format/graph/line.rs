//! One line of a graph's file: the edge or the points that it states.

pub use super::fields::{amount, is_name, is_number};
use super::fields::{
    fields, is_amount, lowercase_words, name_and_number, plain_cells, separator, split, unquoted,
    unwrapped,
};
use crate::files::format::ReadError;
use crate::files::format::input::Span;
use crate::model::graph::MAX_NODES;
use crate::model::maze::PointKind;

/// A line of edges is read up to this many fields.
pub const MAX_FIELDS: usize = 64;

/// The words that make a column or an attribute the cost.
const COST_WORDS: [&str; 6] = ["weight", "cost", "length", "len", "distance", "label"];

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

/// A line as a row of a table of edges, however it is punctuated.
pub struct EdgeRow<'a> {
    pub fields: Vec<Span<'a>>,
    pub way: Arrow,
    /// The dict that networkx writes after the two nodes, such as `{'weight': 1}`.
    pub attributes: Option<Span<'a>>,
}

impl<'a> EdgeRow<'a> {
    /// Reads `S A 2`, `(S, A, 2)`, `S -> A: 2`, `S A {'weight': 2}` and the like.
    pub fn of(line: Span<'a>) -> Result<Self, ReadError> {
        if let Some(fields) = plain_cells(line) {
            return Ok(Self {
                fields,
                way: Arrow::Unstated,
                attributes: None,
            });
        }
        if let Some(fields) = plain_fields_at_arrow(line) {
            return Ok(Self {
                fields,
                way: Arrow::Forward,
                attributes: None,
            });
        }
        let (line, attributes) = without_attributes(line);
        let (mut fields, way) = match at_arrow(unwrapped(line)) {
            Some((from, way, rest)) => (fields_at_arrow(from, way, rest)?, way),
            None => (fields(line).take(MAX_FIELDS).collect(), Arrow::Unstated),
        };
        if let [_, _, cost] = &mut fields[..] {
            *cost = bare_cost(*cost);
        }
        Ok(Self {
            fields,
            way,
            attributes,
        })
    }

    /// The fields of a row in which two share a field, as in `S-A 2`, `(S, A): 2` or `S, A 2`.
    pub fn regrouped(&self) -> Option<Vec<Span<'a>>> {
        if self.way != Arrow::Unstated {
            return None;
        }
        match self.fields[..] {
            [all] => at_dashes(all).filter(|parts| (2..=3).contains(&parts.len())),
            [first, second] => {
                if is_amount(second.text)
                    && let Some([from, to]) = two_names(first)
                {
                    return Some(vec![from, to, second]);
                }
                let (to, cost) = name_and_number(second);
                let is_like_the_first = name_and_number(first).1.is_some();
                (!is_like_the_first).then_some(vec![first, to, cost?])
            }
            _ => None,
        }
    }

    /// The name and the value of each attribute.
    pub fn attributes(&self) -> impl Iterator<Item = (Span<'a>, Span<'a>)> + use<'a> {
        let items = self
            .attributes
            .into_iter()
            .flat_map(|dict| split(unwrapped(dict), |c| c == ','));
        items.filter_map(|item| {
            let (name, value) = item.text.split_once(':')?;
            let value = unquoted(item.part(value));
            Some((unquoted(item.part(name)), bare_cost(value)))
        })
    }
}

/// The fields of a line that is just like `S -> A 2`, found in a single pass.
fn plain_fields_at_arrow(line: Span<'_>) -> Option<Vec<Span<'_>>> {
    let length = line
        .text
        .bytes()
        .position(|byte| !byte.is_ascii_alphanumeric())?;
    let (from, rest) = line.text.split_at(length);
    let mut fields = plain_cells(line.part(rest.strip_prefix(" -> ")?))?;
    let is_edge = match fields[..] {
        [_] => true,
        [_, cost] => is_number(cost.text),
        _ => false,
    };
    fields.insert(0, line.part(from));
    (is_edge && !from.is_empty()).then_some(fields)
}

fn without_attributes(line: Span<'_>) -> (Span<'_>, Option<Span<'_>>) {
    if line.text.trim_end().ends_with('}')
        && let Some(at) = line.text.find('{')
        && line.text[..at].ends_with([' ', '\t', ',', ';'])
        && !line.text[..at].trim().is_empty()
    {
        let (nodes, dict) = line.text.split_at(at);
        return (line.part(nodes), Some(line.part(dict)));
    }
    (line, None)
}

/// Whether a column or an attribute with this name holds costs, as `Distance (km)` does.
pub fn is_cost_name(name: &str) -> bool {
    lowercase_words(name).any(|word| COST_WORDS.contains(&word.trim_end_matches('s')))
}

/// The number in `(2)`, `weight=2` or `np.float64(2)`. Any other field stays as it is.
fn bare_cost(field: Span<'_>) -> Span<'_> {
    let inside = unwrapped(field);
    let number = match inside.text.split_once(['=', '(']) {
        Some((name, number)) if is_cost_name(name) || name.starts_with("np.") => {
            inside.part(number.trim_end_matches(')'))
        }
        _ => inside,
    };
    if number.at != field.at && is_number(number.text.trim()) {
        number.trim()
    } else {
        field
    }
}

fn at_dashes(field: Span<'_>) -> Option<Vec<Span<'_>>> {
    let parts: Vec<_> = split(field, |c| c == '-' || c == '–').take(4).collect();
    let is_word = |part: &Span| part.text.starts_with(char::is_alphanumeric);
    parts.iter().all(is_word).then_some(parts)
}

fn two_names(field: Span<'_>) -> Option<[Span<'_>; 2]> {
    let mut names: Vec<_> = fields(field).take(3).collect();
    if names.len() == 1 {
        names = at_dashes(field)?;
    }
    names.try_into().ok()
}

/// What is on each side of a line's first arrow or dash.
pub fn at_arrow(line: Span<'_>) -> Option<(Span<'_>, Arrow, Span<'_>)> {
    // Each arrow has one of these bytes. The last begins `→`, `↔` and `–`.
    if !line.text.bytes().any(|b| matches!(b, b'-' | b'>' | 0xe2)) {
        return None;
    }
    let found = ARROWS
        .into_iter()
        .filter_map(|(arrow, way)| Some((line.text.find(arrow)?, arrow, way)));
    let (at, arrow, way) = found.min_by_key(|&(at, ..)| at)?;
    let from = line.part(&line.text[..at]);
    let rest = line.part(&line.text[at + arrow.len()..]);
    // An arrow in quotes or in a later field, or a dash among three fields, belongs to a name.
    let is_in_a_name = separator(from).is_some_and(|c| c != ':' && c != '=')
        || from.text.matches('"').count() % 2 == 1
        || arrow.starts_with(' ') && separator(line).is_some() && fields(line).take(4).count() == 3;
    (!is_in_a_name).then_some((unquoted(from), way, rest))
}

fn fields_at_arrow<'a>(
    from: Span<'a>,
    way: Arrow,
    rest: Span<'a>,
) -> Result<Vec<Span<'a>>, ReadError> {
    let (to, cost) = match at_arrow(rest) {
        // In `S - A - 2` the second dash only sets the cost apart.
        Some((to, Arrow::Both, cost))
            if way == Arrow::Both && !is_number(to.text) && is_number(cost.text.trim()) =>
        {
            return Ok(vec![from, to, cost.trim()]);
        }
        _ => name_and_number(rest),
    };
    let is_bare = !rest.text.contains('"') && !to.text.starts_with('(');
    let is_more_than_a_name = is_bare
        && (to.text.contains([',', ';', ':', '[', '|', '('])
            || to.words().count() > 1 && to.words().any(|word| is_number(word.text)));
    if at_arrow(rest).is_some() || is_more_than_a_name {
        return Err(ReadError::at(
            to.at,
            "this is more than a name and a cost; write each edge as S -> A 2",
        ));
    }
    Ok([from, to].into_iter().chain(cost).collect())
}

/// Reads a line by itself, as an edge with or without its cost, or as a lone node.
pub fn edge(line: Span<'_>) -> Result<Stated<'_>, ReadError> {
    let row = EdgeRow::of(line)?;
    let fields = match row.regrouped() {
        Some(fields) if fields.len() == 3 && !line.text.contains('"') => fields,
        _ => row.fields,
    };
    match fields[..] {
        [] => Err(ReadError::at(
            line.at,
            "this edge is empty; write it as S A 2",
        )),
        [from, ref rest @ ..] if rest.len() < 3 && row.attributes.is_none() => Ok(Stated {
            from,
            to: rest.first().copied(),
            cost: rest.get(1).copied(),
            way: row.way,
        }),
        _ => Err(ReadError::at(line.trim().at, TOO_MANY_FIELDS)),
    }
}

pub const TOO_MANY_FIELDS: &str =
    "this is more than two names and a cost; if a name has spaces, part the three with commas";

/// The points that a line such as `Start: A` or `goal = 'G'` names.
pub fn points(line: Span<'_>) -> Option<(PointKind, Vec<Span<'_>>)> {
    let at = line.text.bytes().position(|b| b == b':' || b == b'=')?;
    let label = line.text[..at].to_lowercase();
    let label = label.trim().trim_end_matches("node");
    let kind = match label.trim_end_matches([' ', '_', 's']) {
        "start" | "init" | "initial" | "origin" | "source" => PointKind::Start,
        "end" | "goal" | "target" | "destination" => PointKind::End,
        _ => return None,
    };
    let names: Vec<_> = split(line.part(&line.text[at + 1..]), |c| ",;\t[]".contains(c))
        .map(unquoted)
        .filter(|name| !name.is_blank())
        .take(MAX_NODES)
        .collect();
    (!names.is_empty()).then_some((kind, names))
}
