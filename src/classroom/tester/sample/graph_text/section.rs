//! One run of records in a graph's text, and the text between its terms.

use std::collections::HashMap;
use std::ops::Range;

use super::shape::{MatrixBlanks, RecordShape};
use super::terms::GraphTerm;
use crate::classroom::tester::setup::Replacement;
use crate::model::graph::{Amount, Graph, NodeId};

/// Where some text stands among the terms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum GapSite {
    /// Before this term of a record, with all items after the second counted as the second.
    BeforeTerm(usize),
    AfterRecord,
    AfterDeadEnd,
}

impl GapSite {
    const fn before_term(shape: RecordShape, term: usize) -> Self {
        let second_item = shape.head_length() + shape.item_length();
        if term < second_item {
            Self::BeforeTerm(term)
        } else {
            Self::BeforeTerm(second_item + (term - second_item) % shape.item_length())
        }
    }

    const fn after_record(shape: RecordShape, term_count: usize) -> Self {
        if shape.is_dead_end(term_count) {
            Self::AfterDeadEnd
        } else {
            Self::AfterRecord
        }
    }
}

/// A run of records that says one thing of the whole graph.
pub struct GraphSection {
    shape: RecordShape,
    span: Range<usize>,
    /// The commonest text at each site.
    gaps: HashMap<GapSite, String>,
    /// What follows the record of a start or an end, which may mark it as one.
    point_gaps: HashMap<String, String>,
    /// The nodes in the order listed.
    order: Vec<String>,
    ends_with_dead_end: bool,
    blanks: MatrixBlanks,
}

/// What a matrix's `records` hold where there is no edge.
fn matrix_blanks(records: &[&[GraphTerm]], shape: RecordShape) -> MatrixBlanks {
    let first_blank = |is_on_diagonal: bool| {
        for (row, record) in records.iter().enumerate() {
            for (column, cell) in record[shape.head_length()..].iter().enumerate() {
                if (row == column) == is_on_diagonal
                    && cell.number.is_none_or(|cost| cost == Amount::ZERO)
                {
                    return cell.text.to_owned();
                }
            }
        }
        "0".to_owned()
    };
    MatrixBlanks {
        on_diagonal: first_blank(true),
        elsewhere: first_blank(false),
    }
}

impl GraphSection {
    /// The first run of `terms` in one of `shapes`, which it takes out of them.
    pub fn take(
        terms: &mut Vec<GraphTerm>,
        shapes: &[RecordShape],
        text: &str,
        graph: &Graph,
        columns: &[NodeId],
    ) -> Option<Self> {
        let (shape, first, records) = shapes.iter().find_map(|&shape| {
            (0..terms.len()).find_map(|first| {
                Some((
                    shape,
                    first,
                    shape.records(&terms[first..], graph, columns)?,
                ))
            })
        })?;
        let last = records.last()?;
        let order = match shape {
            RecordShape::Matrix { .. } => columns
                .iter()
                .map(|&node| graph.name(node).to_owned())
                .collect(),
            _ => records
                .iter()
                .map(|record| record[0].text.to_owned())
                .collect(),
        };
        let mut section = Self {
            shape,
            span: records[0][0].span.start..last.last()?.span.end,
            gaps: HashMap::new(),
            point_gaps: HashMap::new(),
            order,
            ends_with_dead_end: shape.is_dead_end(last.len()),
            blanks: matrix_blanks(&records, shape),
        };
        section.learn_gaps(&records, text, graph);
        section.learn_gap_after_last_dead_end(text);
        let term_count: usize = records.iter().map(|record| record.len()).sum();
        terms.drain(first..first + term_count);
        Some(section)
    }

    fn learn_gaps(&mut self, records: &[&[GraphTerm]], text: &str, graph: &Graph) {
        let between =
            |before: &GraphTerm, after: &GraphTerm| &text[before.span.end..after.span.start];
        let mut uses = Vec::new();
        for (index, record) in records.iter().enumerate() {
            for term in 1..record.len() {
                uses.push((
                    GapSite::before_term(self.shape, term),
                    between(&record[term - 1], &record[term]),
                ));
            }
            let Some(next) = records.get(index + 1) else {
                continue;
            };
            let gap = between(&record[record.len() - 1], &next[0]);
            let is_point = record[0]
                .node
                .is_some_and(|node| graph.starts().contains(&node) || graph.ends().contains(&node));
            if is_point && matches!(self.shape, RecordShape::Nodes { .. }) {
                self.point_gaps
                    .insert(record[0].text.to_owned(), gap.to_owned());
            } else {
                uses.push((GapSite::after_record(self.shape, record.len()), gap));
            }
        }
        let mut counts: HashMap<(GapSite, &str), usize> = HashMap::new();
        for &used in &uses {
            *counts.entry(used).or_default() += 1;
        }
        // The commonest text at a site is inserted last.
        uses.sort_by_key(|used| counts[used]);
        self.gaps = uses
            .into_iter()
            .map(|(site, gap)| (site, gap.to_owned()))
            .collect();
    }

    /// A last line with no neighbours shows how any such line ends, but for a comma.
    fn learn_gap_after_last_dead_end(&mut self, text: &str) {
        let usual_gap = self
            .gaps
            .get(&GapSite::AfterRecord)
            .and_then(|gap| gap.split_once('\n'));
        let Some((closing, next_opening)) = usual_gap.filter(|_| self.ends_with_dead_end) else {
            return;
        };
        let own_closing = text[self.span.end..]
            .lines()
            .next()
            .unwrap_or_default()
            .trim_end_matches(',');
        let comma = &closing[closing.trim_end_matches([',', '\r']).len()..];
        let gap = format!("{own_closing}{comma}\n{next_opening}");
        self.gaps.entry(GapSite::AfterDeadEnd).or_insert(gap);
    }

    /// What a header would give as the number of edges.
    pub fn edge_count(&self, graph: &Graph) -> usize {
        match self.shape {
            RecordShape::Edges { .. } => self.shape.record_count(graph),
            _ => graph.edges().len(),
        }
    }

    /// The nodes in the sample's order. New ones go before the last, whose record ends in the text beyond the section.
    fn ordered_nodes(&self, graph: &Graph) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> = graph.nodes().collect();
        nodes.sort_by_key(|&node| {
            let position = self.order.iter().position(|name| name == graph.name(node));
            (position.unwrap_or(self.order.len() - 1), position.is_some())
        });
        nodes
    }

    pub fn write(&self, graph: &Graph) -> Option<Replacement> {
        let shape = self.shape;
        let mut records = shape.listing(graph, &self.ordered_nodes(graph), &self.blanks);
        // The text beyond the section closes a record of the sample's last kind.
        let last = records
            .iter()
            .rposition(|record| shape.is_dead_end(record.len()) == self.ends_with_dead_end)?;
        records[last..].rotate_left(1);
        let mut text = String::new();
        for (index, record) in records.iter().enumerate() {
            text += &record[0];
            for (term, word) in record.iter().enumerate().skip(1) {
                text += self.gaps.get(&GapSite::before_term(shape, term))?;
                text += word;
            }
            if index + 1 < records.len() {
                let usual = self.gaps.get(&GapSite::after_record(shape, record.len()));
                text += self
                    .point_gaps
                    .get(&record[0])
                    .or(usual)
                    .or(self.point_gaps.values().min())?;
            }
        }
        Some(Replacement::new(&self.span, text))
    }
}
