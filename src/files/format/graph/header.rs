//! The header of a table of edges, which says what each column holds.

use super::fields::{cells, counts_up, fields, is_amount, is_name, lowercase_words, separator};
use super::line::{MAX_FIELDS, is_cost_name};
use crate::files::format::input::Span;

const FROM: &[&str] = &[
    "from", "source", "src", "origin", "start", "tail", "origen", "origem", "von", "parent",
];
const TO: &[&str] = &[
    "to",
    "target",
    "dst",
    "dest",
    "destination",
    "end",
    "head",
    "destino",
    "nach",
    "child",
];
/// What a column that only numbers the rows is called. pandas gives it no name, or `Unnamed: 0`.
const INDEX: &[&str] = &[
    "id", "index", "idx", "edge", "edgeid", "no", "unnamed", "key",
];

/// The names of a table's columns, and which two hold the nodes.
pub struct Header<'a> {
    pub names: Vec<Span<'a>>,
    pub from: usize,
    pub to: usize,
    /// Whether its words say which those two are. Otherwise they are the first two.
    pub names_the_nodes: bool,
}

impl<'a> Header<'a> {
    /// The header that a line is by its words, such as `source,target,weight` or `city1 city2`.
    pub fn by_its_words(line: Span<'a>, below: &[Span]) -> Option<Self> {
        let names: Vec<Span> = cells(line).take(MAX_FIELDS).collect();
        if names.len() < 2 || names.iter().any(|name| is_amount(name.text)) {
            return None;
        }
        let (from, to) = match (column_called(&names, FROM), column_called(&names, TO)) {
            (Some(from), Some(to)) if from != to => (from, to),
            _ => numbered_pair(&names)?,
        };
        // `Roads from S to G` is a title, unlike `to from cost`.
        let is_another = |index: usize| index != from && index != to;
        let is_prose = separator(line).is_none()
            && from.abs_diff(to) > 1
            && (0..names.len()).any(|index| is_another(index) && !is_cost_name(names[index].text));
        let has_numbers_below = fields(*below.first()?).any(|field| is_amount(field.text));
        // A matrix may have nodes called `Start` and `End`.
        let is_a_row_name = |&line: &Span| {
            fields(line)
                .next()
                .is_some_and(|first| first.text == names[from].text)
                && fields(line).any(|field| is_amount(field.text))
        };
        let is_an_edge = below.iter().take(MAX_FIELDS).any(is_a_row_name)
            || (names.len() == 2 || !has_numbers_below)
                && (occurs_in(names[from].text, below) || occurs_in(names[to].text, below));
        (!is_prose && !is_an_edge).then_some(Self {
            names,
            from,
            to,
            names_the_nodes: true,
        })
    }

    /// The header that a line is by standing above edges with as many columns, such as `u,v,w`.
    /// pandas writes `,0,1,2` for columns that have no names.
    pub fn by_its_place(line: Span<'a>, below: &[Span]) -> Option<Self> {
        let names: Vec<Span> = cells(line).take(MAX_FIELDS).collect();
        let first_row: Vec<Span> = cells(*below.first()?).take(MAX_FIELDS).collect();
        let from = usize::from(names.len() > 2 && is_index_name(names[0].text));
        let titles = names.get(from..).filter(|titles| titles.len() > 1)?;
        let is_numeric = |cell: &Span| is_amount(cell.text);
        let is_header = if titles[0].text == "0" && counts_up(titles.iter().map(|name| name.text)) {
            separator(line).is_some() && (from == 1 || !first_row.iter().take(2).any(is_numeric))
        } else {
            // With spaces alone, `My graph` is as likely a title, and is passed over as one.
            let is_table = separator(line).is_some() || titles.len() > 2;
            is_table
                && first_row.iter().any(is_numeric)
                && titles.iter().all(|name| is_name(name.text))
                && !titles[..2].iter().any(|name| occurs_in(name.text, below))
        };
        let to = from + 1;
        (is_header && names.len() == first_row.len()).then_some(Self {
            names,
            from,
            to,
            names_the_nodes: false,
        })
    }
}

/// Whether a field of some line is `word`.
pub fn occurs_in(word: &str, lines: &[Span]) -> bool {
    lines
        .iter()
        .any(|&line| line.text.contains(word) && fields(line).any(|field| field.text == word))
}

pub fn is_index_name(name: &str) -> bool {
    let bare: String = lowercase_words(name).collect();
    let is_one_of_a_pair = name.ends_with(['1', '2']);
    name.is_empty() || name == "#" || INDEX.contains(&bare.as_str()) && !is_one_of_a_pair
}

/// The column that is called by one of the `known` words: `from`, or else `from_id` or `FromNode`.
fn column_called(names: &[Span], known: &[&str]) -> Option<usize> {
    const BESIDE: [&str; 9] = [
        "", "id", "node", "nodeid", "name", "city", "vertex", "station", "airport",
    ];
    let is_called = |name: &Span, beside: &str| {
        let bare: String = lowercase_words(name.text).collect();
        let has_both = |word: &&str| {
            bare.strip_prefix(word) == Some(beside) || bare.strip_suffix(word) == Some(beside)
        };
        known.iter().any(has_both)
    };
    BESIDE
        .iter()
        .find_map(|beside| names.iter().position(|name| is_called(name, beside)))
}

/// Two columns that are called alike, such as `node1` and `node2`, or `city_a` and `city_b`.
fn numbered_pair(names: &[Span]) -> Option<(usize, usize)> {
    const STEMS: [&str; 9] = [
        "node", "vertex", "nodeid", "vertexid", "city", "id", "station", "point", "name",
    ];
    let column = |name: String| {
        let bare = |text: &str| text.to_lowercase().replace([' ', '_', '-'], "");
        names.iter().position(|column| bare(column.text) == name)
    };
    STEMS.iter().find_map(|stem| {
        [('1', '2'), ('a', 'b')].iter().find_map(|(first, second)| {
            column(format!("{stem}{first}")).zip(column(format!("{stem}{second}")))
        })
    })
}
