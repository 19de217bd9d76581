//! The tables in which a program says something of every node: its name, its h, or where it lies.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::lexer::{Code, LexemeKind};
use super::listing::{EdgeListing, GraphPart, amount};
use super::names::names_h;
use super::records::{RecordRun, RecordTemplate};
use crate::classroom::tester::setup::Replacement;
use crate::model::graph::{Amount, Graph, NodeId};

/// How far in front of a table a word for h may stand.
const MAX_NAME_DISTANCE: usize = 10;

/// What a table gives for each node.
#[derive(Clone, PartialEq)]
enum NodeColumns {
    Name,
    NameAndH,
    /// The same value for every node, such as a first distance.
    NameAndConstant(String),
    /// Coordinates, from which the program works out h. A node is put at its h on the x axis, so that every distance
    /// to the end is that h.
    NameAndPosition,
    /// h alone, for nodes that are numbered from 0.
    H,
}

/// A run with a record for each node.
#[derive(Clone)]
pub struct NodeTable {
    pub lexemes: Range<usize>,
    template: RecordTemplate,
    columns: NodeColumns,
    /// The sample's h, if the table gives that.
    pub h: BTreeMap<NodeId, Amount>,
}

impl GraphPart for NodeTable {
    fn write(&self, graph: &Graph) -> Option<Replacement> {
        let records = graph.nodes().map(|node| {
            let name = graph.name(node).to_owned();
            let h = graph.h(node).to_string();
            match &self.columns {
                NodeColumns::Name => vec![name],
                NodeColumns::NameAndH => vec![name, h],
                NodeColumns::NameAndConstant(value) => vec![name, value.clone()],
                NodeColumns::NameAndPosition => vec![name, h, "0".to_owned()],
                NodeColumns::H => vec![h],
            }
        });
        Some(self.template.write(records))
    }
}

impl NodeTable {
    /// The tables of `graph`'s nodes, outside the lexemes that list its edges.
    pub fn all_in(code: &Code, graph: &Graph, edges: &EdgeListing) -> Vec<Self> {
        let is_key =
            |index: usize| code.at(index + 1) == ":" && matches!(code.before(index, 1), "{" | ",");
        let runs = RecordRun::all_in(code, |index| {
            is_key(index) && graph.find(code.value(index)).is_some()
        });
        let is_apart = |run: &&RecordRun| {
            edges
                .name_tables
                .iter()
                .chain([&edges.lexemes])
                .all(|taken| run.lexemes.end <= taken.start || taken.end <= run.lexemes.start)
        };
        runs.iter()
            .filter(is_apart)
            .filter_map(|run| Self::of_run(code, graph, run))
            .collect()
    }

    fn of_run(code: &Code, graph: &Graph, run: &RecordRun) -> Option<Self> {
        let first = run.lexemes.start;
        let is_called_h = (first.saturating_sub(MAX_NAME_DISTANCE)..first)
            .any(|index| code.is(index, LexemeKind::Word) && names_h(code.at(index)));
        let mut table = Self {
            lexemes: run.lexemes.clone(),
            template: run.template.clone(),
            columns: NodeColumns::Name,
            h: BTreeMap::new(),
        };
        if is_called_h
            && run.records.len() == graph.node_count()
            && graph.find("0").is_some()
            && run.records[0].len() == 1
        {
            table.columns = NodeColumns::H;
            table.h = graph
                .nodes()
                .zip(&run.records)
                .map(|(node, record)| Some((node, amount(code, record[0])?)))
                .collect::<Option<_>>()?;
            return Some(table);
        }
        let nodes: Vec<Option<NodeId>> = run
            .records
            .iter()
            .map(|record| graph.find(code.value(record[0])))
            .collect();
        let distinct: HashSet<NodeId> = nodes.iter().flatten().copied().collect();
        // The end's h is often left out.
        if distinct.len() + usize::from(is_called_h) < graph.node_count()
            || distinct.len() < nodes.iter().flatten().count()
        {
            return None;
        }
        table.columns = match run.records[0][1..] {
            [] => NodeColumns::Name,
            [value]
                if !is_called_h
                    && run
                        .records
                        .iter()
                        .all(|record| code.at(record[1]) == code.at(value)) =>
            {
                NodeColumns::NameAndConstant(code.value(value).to_owned())
            }
            [_] => {
                let numbers_nodes = run
                    .records
                    .iter()
                    .zip(0..)
                    .all(|(record, position)| code.whole_number(record[1]) == Some(position));
                if numbers_nodes && !is_called_h {
                    return None;
                }
                for (node, record) in nodes.iter().zip(&run.records) {
                    let h = amount(code, record[1])?;
                    table.h.extend(node.map(|node| (node, h)));
                }
                NodeColumns::NameAndH
            }
            [x, y] if code.is(x, LexemeKind::Number) && code.is(y, LexemeKind::Number) => {
                table.h = graph.nodes().map(|node| (node, Amount::ZERO)).collect();
                NodeColumns::NameAndPosition
            }
            _ => return None,
        };
        Some(table)
    }

    /// Whether the program computes an h that the table does not state.
    pub fn hides_h(&self) -> bool {
        self.columns == NodeColumns::NameAndPosition
    }
}
