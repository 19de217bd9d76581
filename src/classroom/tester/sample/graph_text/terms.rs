//! The names and numbers in a graph's text.

use std::ops::Range;

use crate::model::graph::{Amount, Graph, NodeId};

/// How a matrix may say that there is no edge.
const NO_EDGE: [&str; 7] = ["inf", "infinity", "none", "null", "-", "∞", "0"];
const MAX_NUMBER_BYTES: usize = 16;

/// How a text gives its edges.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GraphLayout {
    Matrix,
    Lists,
}

/// A node's name, a number, both at once, or a matrix's word for no edge.
pub struct GraphTerm<'a> {
    pub span: Range<usize>,
    pub text: &'a str,
    pub node: Option<NodeId>,
    pub number: Option<Amount>,
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn term<'a>(
    text: &'a str,
    span: Range<usize>,
    graph: &Graph,
    layout: GraphLayout,
) -> Option<GraphTerm<'a>> {
    let word = text.get(span.clone())?;
    if text[span.end..].starts_with(is_word_char) {
        return None;
    }
    let is_number = word.starts_with(|c: char| c.is_ascii_digit())
        && word.split('.').all(|part| part.parse::<u64>().is_ok());
    let number = if is_number { word.parse().ok() } else { None };
    let node = graph.find(word);
    let is_no_edge =
        layout == GraphLayout::Matrix && NO_EDGE.iter().any(|own| own.eq_ignore_ascii_case(word));
    (node.is_some() || number.is_some() || is_no_edge).then_some(GraphTerm {
        span,
        text: word,
        node,
        number,
    })
}

/// The terms of `text`, each as long as it can be.
pub fn terms<'a>(text: &'a str, graph: &Graph, layout: GraphLayout) -> Vec<GraphTerm<'a>> {
    let longest = graph
        .nodes()
        .map(|node| graph.name(node).len())
        .fold(MAX_NUMBER_BYTES, usize::max);
    let mut found: Vec<GraphTerm> = Vec::new();
    for (start, first) in text.char_indices() {
        let is_within_last = found.last().is_some_and(|last| start < last.span.end);
        if is_within_last || first.is_whitespace() || text[..start].ends_with(is_word_char) {
            continue;
        }
        let mut ends = (start + 1..=text.len().min(start + longest)).rev();
        found.extend(ends.find_map(|end| term(text, start..end, graph, layout)));
    }
    found
}
