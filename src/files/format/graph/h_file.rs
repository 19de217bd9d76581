//! Tables of h: in the file that `--h-file` names, pasted on the screen, or among a graph's lines.

use std::collections::HashSet;

use super::content::{all_lines, is_comment, is_h_heading};
use super::fields::{
    amount, cells, counts_up, fields, is_amount, lowercase_words, name_and_number, split, unquoted,
    unwrapped,
};
use super::line::MAX_FIELDS;
use super::named::Named;
use crate::files::format::ReadError;
use crate::files::format::input::Span;
#[cfg(feature = "screen")]
use crate::model::graph::Graph;
use crate::model::graph::{Amount, GraphError, MAX_NODES};

/// The columns of a table are told from this many of its rows.
const SAMPLE_ROWS: usize = 200;

/// A node's name and its h, as they are typed.
#[derive(Clone, Copy)]
pub struct TypedH<'a> {
    pub name: Span<'a>,
    pub h: Span<'a>,
}

impl<'a> TypedH<'a> {
    /// Reads `A 5`, `A,5` or `New York: 5`, but not an edge such as `S A 5`.
    pub fn of_row(line: Span<'a>) -> Option<Self> {
        let row: Vec<_> = match line.text.split_once([':', '=']) {
            Some((name, h)) => {
                let h = h.trim_end().trim_end_matches([',', ';']);
                vec![unquoted(line.part(name)), unquoted(line.part(h))]
            }
            None => fields(line).take(3).collect(),
        };
        match row[..] {
            [name, h] if is_amount(h.text) => Some(Self { name, h }),
            _ => None,
        }
    }

    /// Reads `h(A) = 6` or `h[A]: 6`.
    fn of_call(item: Span<'a>) -> Option<Self> {
        let call = item.text.trim_start().strip_prefix(['h', 'H'])?;
        let (name, h) = call.strip_prefix(['(', '['])?.rsplit_once([')', ']'])?;
        let h = h.trim_matches([' ', '\t', '=', ':', ',', ';']);
        (!h.is_empty()).then(|| Self {
            name: unquoted(item.part(name)),
            h: item.part(h),
        })
    }
}

/// The values of a line such as `h(S)=8` or `h(S)=8, h(A)=6`.
fn calls(line: Span<'_>) -> Option<Vec<TypedH<'_>>> {
    TypedH::of_call(line)?;
    let starts_a_call = |&at: &usize| {
        let is_apart = at == 0 || line.text[..at].ends_with([' ', '\t', ',', ';']);
        is_apart && line.text[at + 1..].starts_with(['(', '['])
    };
    let letters = line.text.match_indices(['h', 'H']).map(|(at, _)| at);
    let mut starts: Vec<usize> = letters.filter(starts_a_call).take(MAX_NODES).collect();
    starts.push(line.text.len());
    starts
        .windows(2)
        .map(|call| TypedH::of_call(line.part(&line.text[call[0]..call[1]])))
        .collect()
}

/// The values of a line such as `S: 8, A: 6`, which may be in braces.
fn assignments(line: Span<'_>) -> Option<Vec<TypedH<'_>>> {
    let items = split(unwrapped(line), |c| c == ',').filter(|item| !item.is_blank());
    let values: Option<Vec<_>> = items
        .take(MAX_NODES)
        .map(|item| TypedH::of_row(item).filter(|_| item.text.contains([':', '='])))
        .collect();
    values.filter(|values| !values.is_empty())
}

pub fn parse(table: &[TypedH]) -> Result<Vec<Named<Amount>>, ReadError> {
    if let Some(extra) = table.get(MAX_NODES) {
        return Err(ReadError::at(extra.name.at, GraphError::TooManyNodes));
    }
    table
        .iter()
        .map(|typed| Ok(Named::new(typed.name, amount(typed.h)?)))
        .collect()
}

/// Takes out of a graph's lines those that say that they give h: `h(A)=6`, and the rows under a
/// heading such as `Heuristics`.
pub fn take_from<'a>(lines: &mut Vec<Span<'a>>) -> Vec<TypedH<'a>> {
    let mut table = Vec::new();
    let mut kept = Vec::with_capacity(lines.len());
    let mut is_under_heading = false;
    for (index, &line) in lines.iter().enumerate() {
        if let Some(values) = calls(line) {
            table.extend(values);
        } else if is_under_heading && let Some(values) = assignments(line) {
            table.extend(values);
        } else if is_under_heading && let Some(value) = TypedH::of_row(line) {
            table.push(value);
        } else if is_h_heading(line) {
            is_under_heading = lines.get(index + 1).is_some_and(|&next| is_in_table(next));
            if !is_under_heading && !is_comment(line) {
                kept.push(line);
            }
        } else {
            is_under_heading = false;
            kept.push(line);
        }
    }
    *lines = kept;
    table
}

/// Whether a line can follow the heading of a table of h.
fn is_in_table(line: Span) -> bool {
    let is_header = is_h_heading(line) && line.text.len() > "h x".len();
    is_header
        || TypedH::of_row(line).is_some()
        || calls(line).is_some()
        || assignments(line).is_some()
}

/// Reads a text that is all one table of h, for the nodes that `is_node` knows.
pub fn read(text: &str, is_node: &dyn Fn(&str) -> bool) -> Result<Vec<Named<Amount>>, ReadError> {
    let mut lines = all_lines(text)?;
    lines.retain(|&line| !(is_comment(line) && is_h_heading(line)));
    // A title, a header or a count may stand above.
    let is_row = |&line: &Span| {
        let row: Vec<_> = fields(line).take(MAX_FIELDS).collect();
        let has_a_value = row.len() > 1 && row.iter().any(|field| is_amount(field.text));
        let begins_with_a_node = row.first().is_some_and(|first| is_node(first.text));
        has_a_value
            || name_and_number(line).1.is_some()
            || assignments(line).is_some()
            || begins_with_a_node && !is_amount(line.text.trim()) && !is_h_heading(line)
    };
    let (above, rows) = lines.split_at(lines.iter().position(is_row).unwrap_or(lines.len()));
    let columns = HColumns::of(above.last().copied(), rows, is_node)?;
    let mut table = Vec::new();
    for &line in rows {
        if let Some(values) = calls(line).or_else(|| assignments(line)) {
            table.extend(values);
            continue;
        }
        let value = match (&columns, name_and_number(line)) {
            (Some(columns), _) => columns.value(line),
            (None, (name, Some(h))) => Some(TypedH { name, h }),
            (None, (_, None)) => None,
        };
        let cause = "this is not a name and its h; write it as A 5";
        table.push(value.ok_or_else(|| ReadError::at(line.at, cause))?);
    }
    if !table.iter().any(|typed| is_node(typed.name.text)) {
        return Err(ReadError::new(
            "this gives the h of no node of the graph; write a name and its h a line, as in A 5",
        ));
    }
    parse(&table)
}

/// Which columns of a table hold the names and their h.
struct HColumns {
    name: usize,
    h: usize,
}

impl HColumns {
    /// `None` if the lines have no columns, as when spaces are in the names as well as after them.
    fn of(
        header: Option<Span>,
        rows: &[Span],
        is_node: &dyn Fn(&str) -> bool,
    ) -> Result<Option<Self>, ReadError> {
        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let table: Vec<Vec<Span>> = sample
            .iter()
            .map(|&row| cells(row).take(MAX_FIELDS).collect())
            .collect();
        let width = table.iter().map(Vec::len).max().unwrap_or(0);
        let column = |index: usize| {
            table
                .iter()
                .filter_map(move |row| Some(row.get(index)?.text))
        };
        let names: Vec<Span> = header
            .into_iter()
            .flat_map(cells)
            .take(MAX_FIELDS)
            .collect();
        let titled_h = match names.len() {
            count if count == width => names.iter().position(|name| is_h_title(name.text)),
            _ => None,
        };
        let is_index = |index: usize| {
            names.len() == width && names[index].is_blank() && counts_up(column(index))
        };
        let others = || (0..width).filter(|&index| Some(index) != titled_h && !is_index(index));
        let nodes_in = |index: usize| {
            let nodes: HashSet<_> = column(index).filter(|text| is_node(text)).collect();
            nodes.len()
        };
        // Of equal columns `max_by_key` gives the last, and the first is wanted.
        let Some(name) = others().rev().max_by_key(|&index| nodes_in(index)) else {
            return Ok(None);
        };
        if let Some(h) = titled_h {
            return Ok(Some(Self { name, h }));
        }
        let is_plain =
            |&&row: &&Span| matches!(name_and_number(row), (name, Some(_)) if is_node(name.text));
        let has_decimal_commas = column(1).any(|text| text.contains(','));
        let are_all_plain = sample.iter().filter(is_plain).count() >= nodes_in(name);
        if are_all_plain && !has_decimal_commas {
            return Ok(None);
        }
        let is_numeric = |&index: &usize| index != name && column(index).any(is_amount);
        match others().filter(is_numeric).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [h] => Ok(Some(Self { name, h })),
            _ => Err(ReadError::at(
                sample[0].at,
                "it is not clear which column is h; put a header above the table, and call that one h",
            )),
        }
    }

    fn value<'a>(&self, line: Span<'a>) -> Option<TypedH<'a>> {
        let cell = |index| cells(line).nth(index).filter(|cell| !cell.is_blank());
        Some(TypedH {
            name: cell(self.name)?,
            h: cell(self.h)?,
        })
    }
}

fn is_h_title(name: &str) -> bool {
    lowercase_words(name).any(|word| word == "h" || word.starts_with("heur"))
}

/// The h that the table in `text` gives each node of `graph` that it names.
#[cfg(feature = "screen")]
pub fn h_table_for(text: &str, graph: &Graph) -> Result<Vec<(String, Amount)>, ReadError> {
    let is_node = |name: &str| graph.find(name).is_some();
    let table = read(text, &is_node).map_err(|error| error.located_in(text))?;
    Ok(table.into_iter().map(|row| (row.name, row.value)).collect())
}

/// Whether a text is a table of h for the nodes of `graph`, and no graph or maze of its own.
#[cfg(feature = "screen")]
pub fn is_h_table_for(text: &str, graph: &Graph) -> bool {
    use super::content::{content, sample};

    let text = sample(text);
    let is_node = |name: &str| graph.find(name).is_some();
    let joins_nodes = |line: Span| {
        let words = split(line, |c| " \t,;:->()[]{}".contains(c)).map(unquoted);
        let nodes = words.filter(|word| !is_amount(word.text) && is_node(word.text));
        nodes.count() > 1
            && !is_node(name_and_number(line).0.text)
            && calls(line).or_else(|| assignments(line)).is_none()
    };
    let Ok(table) = read(text, &is_node) else {
        return false;
    };
    let names: HashSet<&str> = table.iter().map(|item| item.name.as_str()).collect();
    let nodes = names.iter().filter(|name| is_node(name)).count();
    // Rows of two numbers are edges, unless they say otherwise or give each node a value.
    let may_be_edges = names.iter().all(|name| is_amount(name))
        && !text.contains(['h', 'H'])
        && (nodes < graph.node_count() || table.iter().all(|item| item.value != Amount::ZERO));
    names.len() == table.len()
        && 2 * nodes > names.len()
        && !may_be_edges
        && !content(text).any(joins_nodes)
}
