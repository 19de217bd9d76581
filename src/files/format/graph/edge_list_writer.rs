//! Writes an edited graph into the text of the edge list that it came from.
//!
//! Lines that still hold stay as they are, with the comments and the header. A new edge is
//! punctuated as the last one was. The text is not promised to read back as the graph, so the
//! caller must check that.

use std::collections::{HashMap, HashSet};

use super::content::{content, is_comment};
use super::h_file::{self, TypedH};
use super::line::{self, Stated};
use crate::files::format::input::Span;
use crate::model::graph::{Amount, Edge, Graph, NodeId};

/// How much of a list is written anew.
#[derive(Clone, Copy)]
pub struct ListRewrite {
    /// Whether every edge is written with an arrow, in place of the list's own punctuation.
    pub uses_arrows: bool,
    pub states_h: bool,
    pub states_points: bool,
}

/// What a line of the old text is.
enum ListLine<'a> {
    Edge(Edge, Stated<'a>),
    LoneNode,
    /// The numbers of nodes and of edges, above the list.
    Counts,
    Points,
    H,
    Other,
}

/// The text round the names and the cost in an edge's line.
struct Punctuation<'a> {
    before: &'a str,
    between_names: &'a str,
    /// A list with no costs has none.
    before_cost: Option<&'a str>,
    after: &'a str,
}

impl<'a> Punctuation<'a> {
    fn of(line: Span<'a>, stated: &Stated<'a>) -> Option<Self> {
        let between = |from: usize, to: usize| line.text.get(from - line.at..to - line.at);
        let to = stated.to?;
        let last = stated.cost.unwrap_or(to);
        Some(Self {
            before: between(line.at, stated.from.at)?,
            between_names: between(stated.from.end(), to.at)?,
            before_cost: stated.cost.and_then(|cost| between(to.end(), cost.at)),
            after: between(last.end(), line.end())?,
        })
    }

    const fn of_arrows(graph_is_directed: bool) -> Self {
        Self {
            before: "",
            between_names: if graph_is_directed { " -> " } else { " -- " },
            before_cost: None,
            after: "",
        }
    }

    fn line(&self, graph: &Graph, edge: Edge, needs_cost: bool) -> String {
        let from = graph.name(edge.from);
        let to = graph.name(edge.to);
        let is_separator = self.between_names.trim().chars().all(|c| ",;".contains(c));
        let cost = match self.before_cost {
            Some(separator) => format!("{separator}{}", edge.cost),
            None if needs_cost && is_separator => format!("{}{}", self.between_names, edge.cost),
            None if needs_cost => format!(" {}", edge.cost),
            None => String::new(),
        };
        let Self { before, after, .. } = self;
        format!("{before}{from}{}{to}{cost}{after}", self.between_names)
    }
}

/// `text`, which was read as `old`, with the edits that make it `new`. Gives `None` unless the text
/// has an edge a line.
pub fn revised_list(text: &str, old: &Graph, new: &Graph, rewrite: ListRewrite) -> Option<String> {
    let whole = Span { at: 0, text };
    let spans: Vec<Span> = text.lines().map(|line| whole.part(line)).collect();
    let kinds = classify(text, &spans, old);
    let last_edge = kinds
        .iter()
        .rposition(|kind| matches!(kind, ListLine::Edge(..)))?;
    let ListLine::Edge(_, sample) = &kinds[last_edge] else {
        return None;
    };
    let punctuation = if rewrite.uses_arrows {
        Punctuation::of_arrows(new.is_directed())
    } else {
        // A comment at the end of that line is not for the new edges.
        let line = spans[last_edge];
        Punctuation::of(line.part(content(line.text).next()?.text), sample)?
    };
    let mut writer = ListWriter {
        graph: new,
        needs_costs: sample.cost.is_some() || new.edges().iter().any(|e| e.cost != Amount::ONE),
        indexes: (0..)
            .zip(new.edges())
            .map(|(index, edge)| ([edge.from, edge.to], index))
            .collect(),
        punctuation,
        written_edges: 0,
        lines: Vec::new(),
    };

    for (index, (&span, kind)) in spans.iter().zip(&kinds).enumerate() {
        match kind {
            ListLine::Edge(edge, stated) if !rewrite.uses_arrows => {
                writer.keep_edge(span, stated, old, *edge);
            }
            ListLine::Edge(..) | ListLine::LoneNode => {}
            ListLine::Points if rewrite.states_points => {}
            ListLine::H if rewrite.states_h => {}
            ListLine::Counts => writer.write_counts(span),
            ListLine::Points | ListLine::H | ListLine::Other => writer.lines.push(span.text.into()),
        }
        if index == last_edge {
            writer.write_edges_before(new.edges().len());
            writer.write_lone_nodes();
        }
    }
    if rewrite.states_h {
        writer.write_h();
    }
    if rewrite.states_points {
        writer.write_points("Start", new.starts());
        writer.write_points("Goal", new.ends());
    }
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Some(writer.lines.join(ending) + ending)
}

fn classify<'a>(text: &'a str, lines: &[Span<'a>], graph: &Graph) -> Vec<ListLine<'a>> {
    let mut without_h: Vec<Span> = content(text).collect();
    let mut contents = without_h.clone().into_iter().peekable();
    h_file::take_from(&mut without_h);
    let without_h: HashSet<usize> = without_h.iter().map(|span| span.at).collect();
    let counts = [graph.node_count(), graph.edges().len()].map(|count| count.to_string());

    let mut kinds = Vec::new();
    let mut is_above_edges = true;
    for line in lines {
        let Some(span) = contents.next_if(|span| span.at < line.end()) else {
            kinds.push(ListLine::Other);
            continue;
        };
        let kind = if is_comment(span) {
            ListLine::Other
        } else if !without_h.contains(&span.at) {
            ListLine::H
        } else if line::points(span).is_some() {
            ListLine::Points
        } else if let Some(kind) = edge_or_node(span, graph) {
            kind
        } else if is_above_edges && span.text.split_whitespace().eq(&counts) {
            ListLine::Counts
        } else if TypedH::of_row(span).is_some_and(|row| graph.find(row.name.text).is_some()) {
            ListLine::H
        } else {
            ListLine::Other
        };
        if matches!(kind, ListLine::Edge(..)) {
            is_above_edges = false;
        }
        kinds.push(kind);
    }
    kinds
}

/// The edge or the lone node of `graph` that a line states, if it states one.
fn edge_or_node<'a>(span: Span<'a>, graph: &Graph) -> Option<ListLine<'a>> {
    let stated = line::edge(span).ok()?;
    let from = graph.find(stated.from.text)?;
    let Some(to) = stated.to else {
        return Some(ListLine::LoneNode);
    };
    let to = graph.find(to.text)?;
    let cost = graph.cost(from, to)?;
    if stated.cost.is_none() && cost != Amount::ONE {
        return None;
    }
    Some(ListLine::Edge(Edge { from, to, cost }, stated))
}

/// The lines of the new text so far.
struct ListWriter<'a> {
    graph: &'a Graph,
    punctuation: Punctuation<'a>,
    needs_costs: bool,
    /// Where each edge is in the graph's list, by its two nodes.
    indexes: HashMap<[NodeId; 2], usize>,
    /// The edges are written in the graph's order, as that can decide the order of a search.
    written_edges: usize,
    lines: Vec<String>,
}

impl ListWriter<'_> {
    /// Keeps the line of an `edge` of the `old` graph, if the edge is still there.
    fn keep_edge(&mut self, span: Span<'_>, stated: &Stated<'_>, old: &Graph, edge: Edge) {
        let same_node = |node| self.graph.find(old.name(node));
        let (Some(from), Some(to)) = (same_node(edge.from), same_node(edge.to)) else {
            return;
        };
        let Some(&index) = self.indexes.get(&[from, to]) else {
            return;
        };
        if index < self.written_edges {
            return;
        }
        self.write_edges_before(index);
        let new_edge = self.graph.edges()[index];
        let typed_cost = stated.cost.map(|cost| line::amount(cost).ok());
        let still_holds = match typed_cost {
            Some(cost) => cost == Some(new_edge.cost),
            None => !self.needs_costs,
        };
        let own = Punctuation::of(span, stated);
        let punctuation = own.as_ref().unwrap_or(&self.punctuation);
        self.lines.push(if still_holds {
            span.text.to_owned()
        } else {
            punctuation.line(self.graph, new_edge, self.needs_costs)
        });
        self.written_edges = index + 1;
    }

    fn write_edges_before(&mut self, index: usize) {
        for &edge in &self.graph.edges()[self.written_edges..index] {
            let line = self.punctuation.line(self.graph, edge, self.needs_costs);
            self.lines.push(line);
        }
        self.written_edges = index;
    }

    fn write_lone_nodes(&mut self) {
        let graph = self.graph;
        for node in graph.nodes() {
            if graph.out_edges(node).is_empty() && graph.reversed_in_edges(node).is_empty() {
                self.lines.push(graph.name(node).to_owned());
            }
        }
    }

    fn write_counts(&mut self, old_line: Span<'_>) {
        let gap = old_line
            .text
            .trim()
            .trim_matches(|c: char| c.is_ascii_digit());
        let edges = self.graph.edges().len();
        self.lines
            .push(format!("{}{gap}{edges}", self.graph.node_count()));
    }

    fn write_h(&mut self) {
        for node in self.graph.nodes() {
            if let Some(h) = self.graph.given_h(node) {
                self.lines.push(format!("h({})={h}", self.graph.name(node)));
            }
        }
    }

    fn write_points(&mut self, label: &str, nodes: &[NodeId]) {
        let names: Vec<&str> = nodes.iter().map(|&node| self.graph.name(node)).collect();
        self.lines.push(format!("{label}: {}", names.join(", ")));
    }
}
