//! Deciding whether a first line that looks like an edge is one, or holds counts or a header.

use super::edge_table::EdgeTable;
use super::fields::{fields, is_amount, separator};
use super::header::occurs_in;
use super::leftovers::Extent;
use crate::files::format::weighing::evidence::graphs::{COUNTS_MATCH, NOWHERE_ELSE, UNEXPLAINED};
use crate::files::format::weighing::{Evidence, weigh};
use crate::files::format::{ReadError, ReadOptions};

/// So many lines after the edges may give the start, the end or a query.
const MAX_TRAILING_LINES: usize = 2;

/// A first line of whole numbers, taken as the counts of nodes and edges.
pub struct FirstRowCounts {
    nodes: usize,
    edges: usize,
    /// The rows below it, and the largest node in them.
    rows: usize,
    largest: usize,
}

impl FirstRowCounts {
    /// `None` if the line cannot be such counts.
    pub fn of(table: &EdgeTable) -> Option<Self> {
        let has_counts_above = table.shapes[..table.rows.start]
            .iter()
            .any(|shape| shape.is_from_a_number);
        let has_attributes = table.lines[table.rows.start].text.contains('{');
        if table.header.is_some()
            || has_counts_above
            || has_attributes
            || !table.shape.is_to_a_number
        {
            return None;
        }
        let (&first, below) = table.lines[table.rows.clone()].split_first()?;
        let numbers = |line| {
            fields(line)
                .take(2)
                .filter_map(|field| field.text.parse::<usize>().ok())
        };
        let [a, b] = numbers(first).collect::<Vec<_>>()[..] else {
            return None;
        };
        // Most first edges are ruled out by the next few lines.
        let mut largest = 0;
        for node in below.iter().flat_map(|&line| numbers(line)) {
            largest = largest.max(node);
            if largest > a.max(b) {
                return None;
            }
        }
        let rows = below.len();
        let counts = |nodes, edges| Self {
            nodes,
            edges,
            rows,
            largest,
        };
        if counts(b, a).are_right() {
            return Some(counts(b, a));
        }
        let usual = counts(a, b);
        (usual.are_right() || usual.are_nearly_right()).then_some(usual)
    }

    pub fn are_right(&self) -> bool {
        self.rows > 1 && self.edges == self.rows && self.nodes >= self.largest
    }

    /// Whether the nodes are counted rightly, beside a number that may be meant for the edges.
    fn are_nearly_right(&self) -> bool {
        let counts_nodes = self
            .nodes
            .checked_sub(self.largest)
            .is_some_and(|more| more <= 1);
        let is_near = self.edges.abs_diff(self.rows) <= MAX_TRAILING_LINES
            || self.edges.checked_mul(2) == Some(self.rows);
        self.rows > 2 && counts_nodes && (is_near || self.edges > self.largest)
    }

    fn evidence(&self, table: &EdgeTable, options: &ReadOptions) -> Vec<Evidence> {
        let mut evidence = Vec::new();
        if self.are_right() {
            evidence.push(COUNTS_MATCH);
        }
        let is_no_node = |count: usize| {
            count > self.largest && options.names().all(|name| name != count.to_string())
        };
        if is_no_node(self.nodes) || is_no_node(self.edges) {
            evidence.push(NOWHERE_ELSE);
        }
        if table.shape.width > 2 {
            evidence.push(UNEXPLAINED);
        }
        evidence
    }
}

/// Whether the first of some pairs of names shares none with the rest, as `who,whom` would.
fn may_be_a_header(table: &EdgeTable, options: &ReadOptions) -> bool {
    const MIN_ROWS: usize = 3;
    let Some((&first, below)) = table.lines[table.rows.clone()].split_first() else {
        return false;
    };
    let is_apart = |name: &str| {
        !is_amount(name) && !occurs_in(name, below) && options.names().all(|point| point != name)
    };
    table.header.is_none()
        && table.shape.width == 2
        && below.len() >= MIN_ROWS
        && fields(first).count() == 2
        && (separator(first).is_some() || first.text == "u v" || first.text.len() > "A1 B1".len())
        && fields(first).all(|name| is_apart(name.text))
}

/// Takes the first row out of `table` if it is clearly no edge, and asks if it may be none.
/// Gives whether a row of counts was taken out.
pub fn drop_if_no_edge(
    table: &mut EdgeTable,
    text: &str,
    options: &ReadOptions,
) -> Result<bool, ReadError> {
    let counts = FirstRowCounts::of(table);
    let are_counts = counts.is_some();

    let evidence = match &counts {
        Some(counts) => counts.evidence(table, options),
        None if may_be_a_header(table, options) => vec![NOWHERE_ELSE],
        None => return Ok(false),
    };
    let rows = &table.lines[table.rows.clone()];
    let mut candidates = Vec::new();
    let mut offer = |lines, claim: &str, dropped: usize, evidence: &[Evidence]| {
        if let Some(extent) = Extent::of(lines) {
            candidates.push(
                extent
                    .candidate(text, claim, dropped)
                    .with_evidence(evidence.to_vec()),
            );
        }
    };
    offer(&rows[1..], ", under a header", 1, &evidence);
    if let Some(counts) = counts.filter(|counts| counts.edges < counts.rows) {
        offer(
            &rows[1..=counts.edges],
            ", as many as are counted",
            2,
            &evidence,
        );
    }
    offer(rows, ", whose first is an edge too", 0, &[]);
    let is_dropped = match weigh(candidates, usize::eq) {
        Ok(decision) => decision.value > 0,
        // `--lines` is the answer to this question.
        Err(_) if options.lines.is_some() => false,
        Err(question) => return Err(question),
    };
    if is_dropped {
        table.lines.remove(table.rows.start);
        table.shapes.remove(table.rows.start);
        table.rows.end -= 1;
        for block in table
            .other_blocks
            .iter_mut()
            .filter(|block| block.start > table.rows.start)
        {
            *block = block.start - 1..block.end - 1;
        }
    }
    Ok(is_dropped && are_counts)
}
