//! Edges with their attributes, before it is settled what each costs and which way it leads.

use std::borrow::Cow;
use std::rc::Rc;

use crate::files::format::graph::direction::{DirectionEvidence, ListedPairs};
use crate::files::format::graph::line::Arrow;
use crate::files::format::graph::listing::Listing;
use crate::files::format::input::Span;
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::graph::{Amount, GraphError, MAX_EDGES};

/// A name or a value, with its offset in the file.
#[derive(Clone)]
pub struct Word<'a> {
    pub at: usize,
    pub text: Cow<'a, str>,
}

impl Word<'_> {
    pub fn span(&self) -> Span<'_> {
        Span {
            at: self.at,
            text: &self.text,
        }
    }
}

impl<'a> From<Span<'a>> for Word<'a> {
    fn from(span: Span<'a>) -> Self {
        Self {
            at: span.at,
            text: span.text.into(),
        }
    }
}

/// One `name=value` of an edge.
#[derive(Clone)]
pub struct Attribute<'a> {
    pub name: Cow<'a, str>,
    pub value: Word<'a>,
}

/// An edge, with all that may be its cost.
pub struct AttributedEdge<'a> {
    pub from: Word<'a>,
    pub to: Word<'a>,
    pub way: Arrow,
    /// Shared, since one statement in DOT may give the same attributes to many edges.
    pub attributes: Rc<[Attribute<'a>]>,
}

/// A graph as JSON, a program or DOT gives it.
#[derive(Default)]
pub struct EdgeSet<'a> {
    /// The nodes that are named apart from the edges.
    pub nodes: Vec<Word<'a>>,
    pub edges: Vec<AttributedEdge<'a>>,
    /// Whether an edge with no direction of its own is one-way, if the file says.
    pub is_directed: Option<bool>,
    /// The name of something else in the file that seems to hold costs.
    pub costs_elsewhere: Option<&'a str>,
}

impl<'a> EdgeSet<'a> {
    pub fn push(&mut self, edge: AttributedEdge<'a>) -> Result<(), ReadError> {
        if self.edges.len() == MAX_EDGES {
            return Err(ReadError::at(edge.to.at, GraphError::TooManyEdges));
        }
        self.edges.push(edge);
        Ok(())
    }

    /// Lists the graph, with one of `costs` for each edge.
    pub fn listing(
        &self,
        costs: &[Amount],
        format: Format,
        options: &ReadOptions,
    ) -> Result<Listing, ReadError> {
        let stated = match options.directed.or(self.is_directed) {
            // A file marks only the edges that are the exception.
            None if self.has(Arrow::Forward) => Some(false),
            None if self.has(Arrow::Both) => Some(true),
            stated => stated,
        };
        let plain_is_one_way = stated == Some(true);
        let is_directed =
            options.directed != Some(false) && (plain_is_one_way || self.has(Arrow::Forward));
        let mut listing = Listing::new(format, is_directed);
        for node in &self.nodes {
            listing.node(node.span())?;
        }
        for (edge, &cost) in self.edges.iter().zip(costs) {
            listing.edge(edge.from.span(), edge.to.span(), cost)?;
            let is_two_way =
                edge.way == Arrow::Both || edge.way == Arrow::Unstated && !plain_is_one_way;
            if is_directed && is_two_way {
                listing.edge(edge.to.span(), edge.from.span(), cost)?;
            }
        }
        if stated.is_none() {
            let mut pairs = ListedPairs::default();
            for (edge, &cost) in self.edges.iter().zip(costs) {
                pairs.add(&edge.from.text, &edge.to.text, cost);
            }
            DirectionEvidence::for_edges(pairs.symmetry()).settle(&mut listing, "", options)?;
        }
        Ok(listing)
    }

    fn has(&self, way: Arrow) -> bool {
        self.edges.iter().any(|edge| edge.way == way)
    }
}
