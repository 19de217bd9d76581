//! An adjacency matrix in a program, whose rows are numbered from 0 or are named in a table of their own.

use std::ops::Range;
use std::sync::Arc;

use super::grid::GridLiteral;
use super::lexer::{Code, LexemeKind};
use super::listing::{EdgeListing, GraphPart, SourceEdge};
use super::records::RecordRun;
use crate::classroom::tester::setup::{Replacement, matrix_cost};
use crate::model::graph::Graph;

struct MatrixTemplate {
    grid: GridLiteral,
    /// How the matrix says that there is no edge, off its diagonal.
    no_edge: String,
    /// The name of each row. A named row stays when its node is gone, and has no edges.
    names: Option<Vec<String>>,
}

impl GraphPart for MatrixTemplate {
    fn write(&self, graph: &Graph) -> Option<Replacement> {
        let nodes: Vec<_> = match &self.names {
            Some(names) => names.iter().map(|name| graph.find(name)).collect(),
            None => graph.nodes().map(Some).collect(),
        };
        if nodes.iter().flatten().count() < graph.node_count() {
            return None;
        }
        let cell = |row: usize, column: usize| match nodes[row]
            .zip(nodes[column])
            .and_then(|(from, to)| graph.cost(from, to))
        {
            Some(cost) => cost.to_string(),
            None if row == column => self.grid.rows[0][0].clone(),
            None => self.no_edge.clone(),
        };
        let cells: Vec<Vec<String>> = (0..nodes.len())
            .map(|row| (0..nodes.len()).map(|column| cell(row, column)).collect())
            .collect();
        let rows: Vec<Vec<&str>> = cells
            .iter()
            .map(|row| row.iter().map(String::as_str).collect())
            .collect();
        Some(self.grid.replacement(&rows))
    }
}

/// The names in `run`, if that is a list of so many names, or pairs each with its row.
fn row_names(code: &Code, run: &RecordRun, count: usize) -> Option<Vec<String>> {
    let mut names = Vec::new();
    for (record, row) in run.records.iter().zip(0..) {
        let (strings, numbers): (Vec<usize>, Vec<usize>) = record
            .iter()
            .partition(|&&index| code.is(index, LexemeKind::String));
        if strings.len() != 1
            || numbers
                .iter()
                .any(|&index| code.whole_number(index) != Some(row))
        {
            return None;
        }
        names.push(code.value(strings[0]).to_owned());
    }
    (names.len() == count).then_some(names)
}

/// The graph of `grid`, if that is square. It is no graph either if it has an edge on its diagonal.
pub fn matrix_listing(code: &Code, grid: &GridLiteral) -> Option<EdgeListing> {
    if grid.width() != grid.height() {
        return None;
    }
    let mut names = None;
    let mut name_tables: Vec<Range<usize>> = Vec::new();
    for run in RecordRun::all_in(code, |index| code.is(index, LexemeKind::String)) {
        if let Some(own) = row_names(code, &run, grid.height()) {
            names.get_or_insert(own);
            name_tables.push(run.lexemes);
        }
    }
    let nodes = names
        .clone()
        .unwrap_or_else(|| (0..grid.height()).map(|row| row.to_string()).collect());
    let mut edges = Vec::new();
    let mut no_edge = None;
    for (from, row) in nodes.iter().zip(&grid.rows) {
        for (to, cell) in nodes.iter().zip(row) {
            match matrix_cost(cell) {
                Some(cost) => edges.push(SourceEdge {
                    from: from.clone(),
                    to: to.clone(),
                    cost,
                }),
                None if from != to => no_edge = Some(cell.clone()),
                None => {}
            }
        }
    }
    Some(EdgeListing {
        lexemes: grid.lexemes.clone(),
        nodes,
        edges,
        name_tables,
        is_usually_two_way: false,
        part: Arc::new(MatrixTemplate {
            grid: grid.clone(),
            no_edge: no_edge?,
            names,
        }),
    })
}
