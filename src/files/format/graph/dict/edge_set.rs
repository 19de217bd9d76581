//! Edges with their attributes, before it is settled what each costs and which way it leads.

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

use crate::files::format::graph::line::Arrow;
use crate::files::format::graph::listing::Listing;
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::dicts::{
    REVERSE_COSTS_DIFFER, SOME_REVERSED, TWO_WAY_BY_DEFAULT,
};
use crate::files::format::weighing::{Candidate, weigh};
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
        let mut remark = None;
        let plain_is_one_way = match options.directed.or(self.is_directed) {
            Some(is_directed) => is_directed,
            // A file marks only the edges that are the exception.
            None if self.has(Arrow::Forward) => false,
            None if self.has(Arrow::Both) => true,
            None => {
                let decision = weigh(self.directions(costs), bool::eq)?;
                if decision.value {
                    remark = Some(decision.description);
                }
                decision.value
            }
        };
        let is_directed =
            options.directed != Some(false) && (plain_is_one_way || self.has(Arrow::Forward));
        let mut listing = Listing::new(format, is_directed);
        listing.remarks.extend(remark);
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
        Ok(listing)
    }

    fn has(&self, way: Arrow) -> bool {
        self.edges.iter().any(|edge| edge.way == way)
    }

    /// The readings of edges that have no direction. Each gives whether they are one-way.
    fn directions(&self, costs: &[Amount]) -> Vec<Candidate<'static, bool>> {
        let mut cheapest: HashMap<(&str, &str), Amount> = HashMap::new();
        for (edge, &cost) in self.edges.iter().zip(costs) {
            if edge.from.text != edge.to.text {
                let known = cheapest.entry((&edge.from.text, &edge.to.text));
                let known = known.or_insert(cost);
                *known = cost.min(*known);
            }
        }
        let mut reversed = 0;
        let mut costs_differ = false;
        for (&(from, to), cost) in &cheapest {
            if let Some(back) = cheapest.get(&(to, from)) {
                reversed += 1;
                costs_differ |= back != cost;
            }
        }
        let for_one_way = if costs_differ {
            Some(REVERSE_COSTS_DIFFER)
        } else if reversed > 0 && reversed < cheapest.len() {
            Some(SOME_REVERSED)
        } else {
            None
        };
        vec![
            Candidate::new("the edges are two-way", || Ok(false))
                .with_flag("directed", false)
                .with_evidence([TWO_WAY_BY_DEFAULT]),
            Candidate::new("the edges are one-way", || Ok(true))
                .with_flag("directed", true)
                .with_evidence(for_one_way),
        ]
    }
}
