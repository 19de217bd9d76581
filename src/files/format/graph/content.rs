//! The lines of a graph's file that say something, without its comments and rules.

use super::fields::{is_amount, lowercase_words};
use crate::files::format::ReadError;
use crate::files::format::input::Span;
use crate::model::graph::{GraphError, MAX_EDGES, MAX_NODES};

/// A text's kind is told from this many of its first bytes.
const SAMPLE_BYTES: usize = 1 << 16;
/// Every edge, and two lines for each node.
const MAX_LINES: usize = MAX_EDGES + 2 * MAX_NODES;
const COMMENT_MARKS: [&str; 3] = ["#", "//", "%"];

/// The first whole lines of a text, or as much of its first line as is needed to tell its kind.
pub fn sample(text: &str) -> &str {
    if text.len() <= SAMPLE_BYTES {
        return text;
    }
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    &start[..start.rfind(['\n', '\r']).unwrap_or(start.len())]
}

pub fn is_comment(line: Span) -> bool {
    let text = line.text.trim_start();
    COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

/// Whether a line begins with a name such as `#1`.
fn is_hash_name(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('#')
        .is_some_and(|name| name.starts_with(char::is_alphanumeric))
}

/// Whether some line has a name such as `#1` in its second place, where no comment begins.
fn has_hash_names(text: &str) -> bool {
    let text = sample(text);
    let has_one = |line: Span| {
        let mut words = line
            .text
            .split([' ', '\t', ',', ';', '-', '>', ':'])
            .filter(|word| !word.is_empty());
        (!is_comment(line) || is_hash_name(line.text)) && words.nth(1).is_some_and(is_hash_name)
    };
    text.contains('#') && Span { at: 0, text }.lines().any(has_one)
}

/// Whether a line announces a table of h, as `Heuristics:`, `# h` and `node,h` do.
pub fn is_h_heading(line: Span) -> bool {
    const BESIDE_H: [&str; 12] = [
        "h", "n", "x", "node", "nodes", "name", "state", "city", "vertex", "value", "values",
        "table",
    ];
    if line.text.len() > 60 || !line.text.bytes().any(|b| b == b'h' || b == b'H') {
        return false;
    }
    let words: Vec<String> = lowercase_words(line.text).collect();
    let is_heuristic = |word: &String| word.starts_with("heur");
    let is_about_edges = |word: &String| word.starts_with("graph") || word.starts_with("edge");
    if line.words().any(|word| is_amount(word.text)) || words.iter().any(is_about_edges) {
        return false;
    }
    words.iter().any(is_heuristic) && words.len() <= 4
        || words.iter().any(|word| word == "h")
            && words.iter().all(|word| BESIDE_H.contains(&word.as_str()))
            && !line.text.contains(|c: char| c.is_ascii_digit())
}

/// Whether nothing after this line belongs to the graph.
fn is_last(line: Span) -> bool {
    let words = line.text.trim_matches(|c: char| !c.is_alphanumeric());
    words.eq_ignore_ascii_case("end of input")
        || words.eq_ignore_ascii_case("end of file")
        || matches!(words, "END" | "EOF") && !line.text.contains(':')
}

fn without_trailing_comment(line: Span<'_>) -> Span<'_> {
    if !line.text.bytes().any(|b| b == b'#' || b == b'/') {
        return line;
    }
    match [" # ", " // "].iter().find_map(|mark| line.text.find(mark)) {
        Some(at) if !line.text[..at].contains('"') => line.part(&line.text[..at]),
        _ => line,
    }
}

/// The lines that say something, up to one such as `END OF INPUT`. A comment that announces a table
/// of h is among them.
pub fn content(text: &str) -> impl Iterator<Item = Span<'_>> {
    let has_hash_names = has_hash_names(text);
    let says_something = move |line: &Span| {
        if is_comment(*line) {
            return has_hash_names && is_hash_name(line.text) || is_h_heading(*line);
        }
        line.text.contains(|c: char| {
            !c.is_whitespace()
                && !matches!(
                    c,
                    ',' | ';' | '|' | '-' | '=' | ':' | '"' | '`' | '{' | '}' | '[' | ']'
                )
        })
    };
    Span { at: 0, text }
        .lines()
        .filter(says_something)
        .take_while(|&line| !is_last(line))
        .map(without_trailing_comment)
}

/// All of [`content`], unless that is more than any graph has.
pub fn all_lines(text: &str) -> Result<Vec<Span<'_>>, ReadError> {
    let lines: Vec<_> = content(text).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(ReadError::at(lines[MAX_EDGES].at, GraphError::TooManyEdges));
    }
    Ok(lines)
}

/// Whether a line begins a part of a file, as `Edges:`, `*Vertices` and `Graph 2` do.
pub fn is_heading(line: Span) -> bool {
    const WORDS: [&str; 12] = [
        "graph",
        "edges",
        "arcs",
        "links",
        "roads",
        "connections",
        "nodes",
        "vertices",
        "cities",
        "queries",
        "directed",
        "undirected",
    ];
    line.text.trim_end().ends_with(':')
        || lowercase_words(line.text)
            .next()
            .is_some_and(|word| WORDS.contains(&word.as_str()))
}
