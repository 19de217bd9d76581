//! The shapes in which a text spells out a graph: recognising each among terms, and listing a graph in it.

use std::collections::HashSet;

use super::terms::GraphTerm;
use crate::model::graph::{Amount, Graph, NodeId};

/// Every shape is some records. A record has a head, and then any items of equal length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RecordShape {
    /// Two names, and the cost so many times.
    Edges {
        costs: usize,
        lists_both_ways: bool,
    },
    /// A name, and h so many times.
    Nodes {
        hs: usize,
    },
    /// A name, and then each neighbour with its cost so many times. A dead end may be left out.
    Neighbours {
        costs: usize,
        lists_all: bool,
    },
    Matrix {
        has_names: bool,
    },
}

/// How a matrix says that there is no edge.
pub struct MatrixBlanks {
    pub on_diagonal: String,
    pub elsewhere: String,
}

/// Whether all of `terms` are `amount`, and there is such an amount.
fn all_are(terms: &[GraphTerm], amount: Option<Amount>) -> bool {
    amount.is_some() && terms.iter().all(|term| term.number == amount)
}

/// Whether `item` is a neighbour of `from`, with its costs.
fn is_edge(graph: &Graph, from: NodeId, item: &[GraphTerm]) -> bool {
    item[0]
        .node
        .is_some_and(|to| all_are(&item[1..], graph.cost(from, to)))
}

impl RecordShape {
    /// How many terms a record has before its items.
    pub const fn head_length(self) -> usize {
        match self {
            Self::Edges { costs, .. } => 2 + costs,
            Self::Nodes { hs } => 1 + hs,
            Self::Neighbours { .. } | Self::Matrix { has_names: true } => 1,
            Self::Matrix { has_names: false } => 0,
        }
    }

    pub const fn item_length(self) -> usize {
        match self {
            Self::Neighbours { costs, .. } => 1 + costs,
            Self::Edges { .. } | Self::Nodes { .. } | Self::Matrix { .. } => 1,
        }
    }

    /// Whether a record of so many terms is that of a node with no neighbours.
    pub const fn is_dead_end(self, term_count: usize) -> bool {
        matches!(self, Self::Neighbours { .. }) && term_count == 1
    }

    pub fn record_count(self, graph: &Graph) -> usize {
        match self {
            Self::Edges {
                lists_both_ways: true,
                ..
            } => 2 * graph.edges().len(),
            Self::Edges { .. } => graph.edges().len(),
            Self::Neighbours {
                lists_all: false, ..
            } => graph
                .nodes()
                .filter(|&node| !graph.out_edges(node).is_empty())
                .count(),
            Self::Neighbours { .. } | Self::Nodes { .. } | Self::Matrix { .. } => {
                graph.node_count()
            }
        }
    }

    /// The records that `terms` begin with, if they are all of `graph`. `columns` are a matrix's nodes.
    pub fn records<'t, 'a>(
        self,
        mut terms: &'t [GraphTerm<'a>],
        graph: &Graph,
        columns: &[NodeId],
    ) -> Option<Vec<&'t [GraphTerm<'a>]>> {
        let mut seen = HashSet::new();
        let mut records = Vec::new();
        for row in 0..self.record_count(graph) {
            let node = match self {
                Self::Matrix { .. } => *columns.get(row)?,
                _ => terms.first()?.node?,
            };
            let item_count = match self {
                Self::Neighbours { .. } => graph.out_edges(node).len(),
                Self::Matrix { .. } => columns.len(),
                Self::Edges { .. } | Self::Nodes { .. } => 0,
            };
            let record = terms.split_off(..self.head_length() + item_count * self.item_length())?;
            let other_end = if matches!(self, Self::Edges { .. }) {
                record[1].node
            } else {
                None
            };
            if !self.is_true_of(record, node, graph, columns) || !seen.insert((node, other_end)) {
                return None;
            }
            records.push(record);
        }
        Some(records)
    }

    fn is_true_of(
        self,
        record: &[GraphTerm],
        node: NodeId,
        graph: &Graph,
        columns: &[NodeId],
    ) -> bool {
        match self {
            Self::Edges { .. } => is_edge(graph, node, &record[1..]),
            Self::Nodes { .. } => all_are(&record[1..], Some(graph.h(node))),
            Self::Neighbours { .. } => record[1..]
                .chunks(self.item_length())
                .all(|item| is_edge(graph, node, item)),
            Self::Matrix { .. } => {
                let (names, cells) = record.split_at(self.head_length());
                let is_cost = |(cell, &to): (&GraphTerm, &NodeId)| {
                    cell.number.filter(|&cost| cost != Amount::ZERO) == graph.cost(node, to)
                };
                names.iter().all(|name| name.node == Some(node))
                    && cells.iter().zip(columns).all(is_cost)
            }
        }
    }

    /// The terms of each record of `graph`, with its nodes in the order of `nodes`.
    pub fn listing(
        self,
        graph: &Graph,
        nodes: &[NodeId],
        blanks: &MatrixBlanks,
    ) -> Vec<Vec<String>> {
        let name = |node| vec![graph.name(node).to_owned()];
        let with_amount =
            |node, amount: Amount, times| [name(node), vec![amount.to_string(); times]].concat();
        let mut records = Vec::new();
        match self {
            Self::Edges {
                costs,
                lists_both_ways,
            } => {
                for edge in graph.edges() {
                    records
                        .push([name(edge.from), with_amount(edge.to, edge.cost, costs)].concat());
                    if lists_both_ways {
                        records.push(
                            [name(edge.to), with_amount(edge.from, edge.cost, costs)].concat(),
                        );
                    }
                }
            }
            Self::Nodes { hs } => records.extend(
                nodes
                    .iter()
                    .map(|&node| with_amount(node, graph.h(node), hs)),
            ),
            Self::Neighbours { costs, lists_all } => {
                for &node in nodes
                    .iter()
                    .filter(|&&node| lists_all || !graph.out_edges(node).is_empty())
                {
                    let items = graph
                        .out_edges(node)
                        .iter()
                        .flat_map(|edge| with_amount(edge.to, edge.cost, costs));
                    records.push(name(node).into_iter().chain(items).collect());
                }
            }
            Self::Matrix { has_names } => {
                for &from in nodes {
                    let mut record = if has_names { name(from) } else { Vec::new() };
                    record.extend(nodes.iter().map(|&to| match graph.cost(from, to) {
                        Some(cost) => cost.to_string(),
                        None if from == to => blanks.on_diagonal.clone(),
                        None => blanks.elsewhere.clone(),
                    }));
                    records.push(record);
                }
            }
        }
        records
    }
}
