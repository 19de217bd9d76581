//! Graphs in formats that are not read, which are refused by name.

use super::content::sample;
use super::fields::lowercase_words;
use crate::files::format::ReadError;
use crate::files::format::input::{Span, filled_lines, numbered_lines};

/// The refusal of a text that declares such a format.
pub fn refusal(text: &str) -> Option<ReadError> {
    const LINES: usize = 64;
    const LONGEST_KEYWORD_LINE: usize = 80;
    let text = sample(text);
    let short_lines = filled_lines(text)
        .take(LINES)
        .filter(|line| line.text.len() < LONGEST_KEYWORD_LINE);
    for line in short_lines {
        if let Some(kind) = declared_kind(line, text) {
            let cause =
                format!("this is {kind}, which is not read; write an edge a line, as in S A 2");
            return Some(ReadError::at(line.at, cause));
        }
    }
    calls_that_add_edges(text).or_else(|| trivial_graph_format(text))
}

/// Refuses a program that spells out its graph in calls such as `g.add_edge('S', 'A', 2)`.
fn calls_that_add_edges(text: &str) -> Option<ReadError> {
    const MIN_CALLS: usize = 3;
    let adds_an_edge = |line: &Span| {
        ["add_edge(", "addEdge(", "AddEdge("].iter().any(|call| {
            let arguments = line.text.split_once(call).map_or("", |(_, rest)| rest);
            arguments.starts_with(|c: char| c.is_ascii_digit() || c == '"' || c == '\'')
        })
    };
    let calls: Vec<Span> = filled_lines(text)
        .filter(adds_an_edge)
        .take(MIN_CALLS)
        .collect();
    let cause = "this program builds its graph by calls, which are not read; write an edge a line, as in S A 2";
    (calls.len() == MIN_CALLS).then(|| ReadError::at(calls[0].trim().at, cause))
}

fn declared_kind(line: Span, text: &str) -> Option<&'static str> {
    let words: Vec<String> = lowercase_words(line.text).take(3).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match words[..] {
        ["graph" | "flowchart", "lr" | "rl" | "td" | "tb" | "bt"] if !line.text.contains('{') => {
            Some("a Mermaid graph")
        }
        ["graph"] if text.contains("node [") && text.contains("source ") => Some("a graph in GML"),
        ["edge", "weight", "type"] if line.text.starts_with("EDGE_") => Some("a TSPLIB graph"),
        _ => None,
    }
}

/// TGF lists numbered nodes, a line with only `#`, and then the edges.
fn trivial_graph_format(text: &str) -> Option<ReadError> {
    let begins_with_a_number = |line: Span| {
        line.words()
            .next()
            .is_some_and(|word| word.text.parse::<u32>().is_ok())
    };
    let mut lines = numbered_lines(text);
    let mut nodes = 0;
    let mark = loop {
        let line = lines.next()?;
        if !begins_with_a_number(line.span) {
            break line;
        }
        nodes += 1;
    };
    let edges: Vec<_> = lines.filter(|line| !line.span.is_blank()).collect();
    let is_tgf = nodes > 1
        && mark.span.text.trim() == "#"
        && edges.iter().all(|line| begins_with_a_number(line.span));
    let first = edges.first()?.number;
    let last = edges.last()?.number;
    let cause = format!(
        "this is a graph in TGF, whose labels are not read; choose its edges with --lines {first}-{last}, and add --directed if they are one-way"
    );
    is_tgf.then(|| ReadError::at(mark.span.at, cause))
}
