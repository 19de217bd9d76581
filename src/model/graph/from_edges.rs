//! How the library's users make a graph: from names and plain numbers.

use super::amount::Amount;
use super::builder::GraphBuilder;
use super::edge::NodeId;
use super::error::GraphError;
use super::network::Graph;
use crate::support::text::excerpt;

impl Graph {
    /// A graph of one-way edges, each given as `(from, to, cost)`, to be searched from `start` to
    /// `end`. An edge that is listed twice keeps its least cost.
    ///
    /// # Errors
    /// If a cost is not from 0 to 1,000,000, no edge names the start or the end, a name is blank or
    /// unprintable, or the graph is too large.
    pub fn directed(
        edges: &[(&str, &str, f64)],
        start: &str,
        end: &str,
    ) -> Result<Self, GraphError> {
        let (graph, _) = builder_of(edges)?.build(true)?;
        graph.between(start, end)
    }

    /// As [`Self::directed`], with two-way edges.
    ///
    /// # Errors
    /// As [`Self::directed`].
    pub fn undirected(
        edges: &[(&str, &str, f64)],
        start: &str,
        end: &str,
    ) -> Result<Self, GraphError> {
        let (graph, _) = builder_of(edges)?.build(false)?;
        graph.between(start, end)
    }

    /// The graph with a heuristic: each node's estimate of its cost to the end. A node that is not
    /// listed has 0.
    ///
    /// # Errors
    /// If there is no such node, or an estimate is not from 0 to 1,000,000.
    pub fn with_heuristic(self, estimates: &[(&str, f64)]) -> Result<Self, GraphError> {
        let mut given = Vec::new();
        for &(name, h) in estimates {
            given.push((self.node_called(name)?, amount_of(h)?));
        }
        Ok(self.with_h(given))
    }

    fn between(self, start: &str, end: &str) -> Result<Self, GraphError> {
        let start = self.node_called(start)?;
        let end = self.node_called(end)?;
        Ok(self.with_points(&[start], &[end]))
    }

    fn node_called(&self, name: &str) -> Result<NodeId, GraphError> {
        self.find(name)
            .ok_or_else(|| GraphError::UnknownNode(excerpt(name, 24)))
    }
}

fn builder_of(edges: &[(&str, &str, f64)]) -> Result<GraphBuilder, GraphError> {
    let mut builder = GraphBuilder::default();
    for &(from, to, cost) in edges {
        builder.add_edge(from, to, amount_of(cost)?)?;
    }
    Ok(builder)
}

fn amount_of(number: f64) -> Result<Amount, GraphError> {
    match Amount::from_f64(number) {
        Some(amount) => Ok(amount),
        // A number out of range gets the error that it would get in a file.
        None => number.to_string().parse(),
    }
}
