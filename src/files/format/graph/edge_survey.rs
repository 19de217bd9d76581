//! Telling from the start of a text how much it is like a list of edges.

use std::collections::HashSet;

use super::columns::Columns;
use super::content::content;
use super::edge_table::{EdgeTable, SAMPLE_LINES, strip_tags_and_terminator};
use super::fields::{fields, is_amount, is_name};
use super::first_row::FirstRowCounts;
use super::h_file;
use super::line::{self, Arrow, EdgeRow};
use super::number_stream::NumberStream;
use super::survey::{Survey, is_like_cells};
use crate::files::format::ReadOptions;
use crate::files::format::input::Span;
use crate::files::format::weighing::evidence::graphs::{
    COUNTS_MATCH, DIFFERENT_PAIRS, GRAPH_NOTATION, NAMED_NODES, UNEXPLAINED,
};

/// A table of numbers with more columns is taken for edges only if an option suggests a graph.
const MAX_NUMERIC_WIDTH: usize = 5;

/// Looks for edges in `sample`, the start of a text. `is_suggested` says whether an option suggests
/// that the text is a graph.
pub fn survey(sample: &str, is_suggested: bool, options: &ReadOptions) -> Option<Survey> {
    let mut lines: Vec<Span> = content(sample).collect();
    if let Some(stream) = NumberStream::of(&lines) {
        let grouping = *stream.groupings().first()?;
        if !grouping.has_counts && !is_suggested {
            return None;
        }
        lines = stream.rows(grouping);
    }
    strip_tags_and_terminator(&mut lines);

    let has_h = !h_file::take_from(&mut lines).is_empty();
    lines.retain(|&line| line::points(line).is_none());
    let table = EdgeTable::find(lines, options)?;
    let columns = Columns::likeliest(&table);
    let rows: Vec<EdgeRow> = table.edge_rows().collect();
    let pair = |row: &EdgeRow<'_>| {
        Some([
            row.fields.get(columns.from)?.text.to_owned(),
            row.fields.get(columns.to)?.text.to_owned(),
        ])
    };
    let pairs: Vec<[String; 2]> = rows.iter().filter_map(pair).collect();
    let nodes: HashSet<String> = pairs.iter().flatten().cloned().collect();
    if table
        .header
        .as_ref()
        .is_some_and(|header| header.names_the_nodes)
    {
        let evidence = vec![GRAPH_NOTATION, NAMED_NODES];
        return Some(Survey { evidence, nodes });
    }

    let facts = EdgeFacts::of(&table, &columns, &rows, &pairs, &nodes);
    let others = OtherLines::of(&table, &nodes);
    if !facts.is_plausible(is_suggested)
        || is_code(&nodes)
        || are_cells(&pairs)
        || rows.len() < others.unlike_edges
    {
        return None;
    }

    let mut evidence = Vec::new();
    if facts.has_arrows || has_h || rows.iter().all(|row| row.attributes.is_some()) {
        evidence.push(GRAPH_NOTATION);
    }
    // A single line such as `S G 2` may as well be three cells.
    if facts.are_named
        && (rows.len() > 1 || nodes.iter().any(|node| !"SEGABF".contains(node.as_str())))
    {
        evidence.push(NAMED_NODES);
    }
    if facts.are_different() && rows.len() > 1 && others.faulty == 0 && !facts.is_like_a_matrix() {
        evidence.push(DIFFERENT_PAIRS);
    }
    if others.has_edge_count || FirstRowCounts::of(&table).is_some_and(|counts| counts.are_right())
    {
        evidence.push(COUNTS_MATCH);
    }
    let mut titles = table.header.iter().flat_map(|header| &header.names);
    let after_nodes = facts.width.saturating_sub(columns.to + 1);
    let has_spare_column =
        after_nodes > usize::from(facts.has_costs) && !titles.any(|title| is_name(title.text));
    if has_spare_column || others.faulty + others.unlike_edges > 0 {
        evidence.push(UNEXPLAINED);
    }
    Some(Survey { evidence, nodes })
}

/// What the rows that may be edges are like.
struct EdgeFacts {
    width: usize,
    rows: usize,
    nodes: usize,
    /// How many different pairs of two different nodes there are.
    different_pairs: usize,
    are_named: bool,
    has_costs: bool,
    has_arrows: bool,
}

impl EdgeFacts {
    fn of(
        table: &EdgeTable,
        columns: &Columns,
        rows: &[EdgeRow],
        pairs: &[[String; 2]],
        nodes: &HashSet<String>,
    ) -> Self {
        let different: HashSet<_> = pairs.iter().filter(|[from, to]| from != to).collect();
        let names = nodes
            .iter()
            .filter(|node| is_name(node) || node.starts_with('('));
        let has_a_cost = |row: &EdgeRow| {
            row.attributes.is_some()
                || row
                    .fields
                    .get(columns.to + 1)
                    .is_some_and(|cost| is_amount(cost.text))
        };
        let arrows = rows.iter().filter(|row| row.way == Arrow::Forward);
        Self {
            width: table.shape.width,
            rows: rows.len(),
            nodes: nodes.len(),
            different_pairs: different.len(),
            are_named: 2 * names.count() > nodes.len(),
            has_costs: rows.iter().all(has_a_cost),
            has_arrows: 2 * arrows.count() > rows.len(),
        }
    }

    fn are_different(&self) -> bool {
        2 * self.different_pairs > self.rows
    }

    /// Whether the rows are numbers in a square, but for a row or a column of names.
    fn is_like_a_matrix(&self) -> bool {
        !self.are_named
            && (self.rows == self.width || self.width > 3 && self.rows.abs_diff(self.width) == 1)
    }

    fn is_plausible(&self, is_suggested: bool) -> bool {
        let are_joined = self.nodes < 2 * self.different_pairs;
        if self.are_named {
            self.are_different() && (self.has_costs || are_joined || self.has_arrows)
        } else if self.width <= 3 {
            is_suggested
                || self.has_arrows
                || self.different_pairs > 2 && self.are_different() && are_joined
        } else {
            let is_tall = self.rows > 2 * self.width && self.width <= MAX_NUMERIC_WIDTH;
            10 * self.different_pairs > 9 * self.rows && (is_suggested || is_tall)
        }
    }
}

/// Whether the supposed nodes are rather the words of a program.
fn is_code(nodes: &HashSet<String>) -> bool {
    let is_code = |node: &&String| node.contains(['=', '"', '{', '<']) || node.contains("('");
    3 * nodes.iter().filter(is_code).count() > nodes.len()
}

/// Whether the supposed nodes are rather the cells of a narrow maze: walls, or only 0, 1 and marks.
fn are_cells(pairs: &[[String; 2]]) -> bool {
    let names = || pairs.iter().flatten();
    let is_bit = |name: &&String| matches!(name.as_str(), "0" | "1" | "0.0" | "1.0");
    let has_other_numbers = names().any(|name| is_amount(name) && !is_bit(&name));
    let is_tiny_wall = |name: &&String| pairs.len() == 2 && name.eq_ignore_ascii_case("x");
    let cells = names().filter(|name| {
        is_like_cells(name) || is_tiny_wall(name) || !has_other_numbers && is_bit(name)
    });
    2 * cells.count() >= pairs.len()
}

/// What the lines that are no edges are like.
#[derive(Default)]
struct OtherLines {
    /// How many stand among the edges and are no lone nodes, or list some nodes as neighbours.
    faulty: usize,
    /// How many stand above or below, and are no counts, prose or rows about one named node.
    unlike_edges: usize,
    has_edge_count: bool,
}

impl OtherLines {
    fn of(table: &EdgeTable, nodes: &HashSet<String>) -> Self {
        let edges = table.rows.len().to_string();
        let mut others = Self::default();
        for (index, &line) in table.lines.iter().enumerate() {
            let shape = table.shapes[index];
            if table.rows.contains(&index) {
                others.faulty += usize::from(!table.is_edge(index) && shape.width != 1);
                continue;
            }
            let words: Vec<&str> = fields(line)
                .take(SAMPLE_LINES)
                .map(|field| field.text)
                .collect();
            let is_numeric = words.iter().all(|word| is_amount(word));
            if is_numeric
                && index < table.rows.start.min(2)
                && (shape.width <= 2 || index == 0 && shape.width <= 4)
            {
                others.has_edge_count |= words.iter().take(2).any(|&word| word == edges);
                continue;
            }
            let begins_with_a_node = words.first().is_some_and(|&word| nodes.contains(word));
            let named_nodes = words
                .iter()
                .filter(|word| !is_amount(word) && nodes.contains(**word))
                .count();
            let is_about_a_node = shape.width == 1 || shape.is_to_a_number;
            others.faulty += usize::from(
                named_nodes > 1 && named_nodes < nodes.len() && shape.width > table.shape.width
                    || named_nodes > 1 && !begins_with_a_node && named_nodes + 1 == words.len(),
            );
            let is_data = is_numeric
                || 2 * words
                    .iter()
                    .filter(|word| is_like_cells(word) || is_amount(word))
                    .count()
                    > words.len()
                    && !begins_with_a_node
                || begins_with_a_node && !is_about_a_node;
            others.unlike_edges += usize::from(is_data);
        }
        others
    }
}
