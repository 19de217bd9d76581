//! A graph as some part of a program lists it, and how to write another in that place.

use std::ops::Range;

use super::lexer::{Code, LexemeKind};
use crate::classroom::tester::setup::Replacement;
use crate::model::graph::{Amount, Graph, GraphBuilder};

/// An edge as the source gives it.
pub struct SourceEdge {
    pub from: String,
    pub to: String,
    pub cost: Amount,
}

/// Rewrites one part of a program for another graph.
pub trait GraphPart: Send + Sync {
    fn write(&self, graph: &Graph) -> Option<Replacement>;
}

/// The part of a program that lists a graph's edges.
pub struct EdgeListing {
    pub lexemes: Range<usize>,
    /// The nodes that are listed on their own, even if they have no edge.
    pub nodes: Vec<String>,
    pub edges: Vec<SourceEdge>,
    /// The tables that name the rows of a matrix. They stay as they are.
    pub name_tables: Vec<Range<usize>>,
    /// Whether such a listing is more often meant two-way than one-way.
    pub is_usually_two_way: bool,
    pub part: std::sync::Arc<dyn GraphPart>,
}

impl EdgeListing {
    /// The graph, from the first node listed to the last, unless the listing is something else.
    pub fn graph(&self, is_directed: bool) -> Option<Graph> {
        let mut builder = GraphBuilder::default();
        for node in &self.nodes {
            builder.add_node(node).ok()?;
        }
        for edge in &self.edges {
            if edge.from == edge.to || edge.from.starts_with('-') || edge.to.starts_with('-') {
                return None;
            }
            builder.add_edge(&edge.from, &edge.to, edge.cost).ok()?;
        }
        let (graph, _) = builder.build(is_directed).ok()?;
        (graph.node_count() > 2 && self.edges.len() > 1).then_some(graph)
    }
}

/// The quote round a node's name, which is empty for a number or a bare key.
#[derive(Clone, PartialEq, Eq)]
pub struct NameQuote(String);

impl NameQuote {
    pub fn of(code: &Code, index: usize) -> Self {
        let lexeme = &code.lexemes[index];
        Self(code.text[lexeme.span.start..lexeme.inner.start].to_owned())
    }

    pub fn around(&self, name: &str) -> String {
        format!("{0}{name}{0}", self.0)
    }
}

/// Whether a lexeme is a literal that may be a name or an amount.
pub fn is_literal(code: &Code, index: usize) -> bool {
    code.is(index, LexemeKind::Number) || code.is(index, LexemeKind::String)
}

pub fn amount(code: &Code, index: usize) -> Option<Amount> {
    code.at(index)
        .parse()
        .ok()
        .filter(|_| code.is(index, LexemeKind::Number))
}
