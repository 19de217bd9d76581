//! The graphs that a program's own tables may stand for, and the program with another graph in it.

use std::ops::Range;
use std::sync::Arc;

use super::adjacency::{neighbour_listing, statement_listings};
use super::grid::GridLiteral;
use super::lexer::{Code, LexemeKind};
use super::listing::{EdgeListing, GraphPart};
use super::matrix::matrix_listing;
use super::names::{is_size, names_h, point_kind};
use super::node_tables::NodeTable;
use super::records::RecordRun;
use crate::classroom::tester::case::Case;
use crate::classroom::tester::mazes::PointSource;
use crate::classroom::tester::setup::{
    CaseWriter, Replacement, Setup, SetupDoubt, reachable, reaches_all, spliced,
};
use crate::files::format::{Locator, ReadOptions};
use crate::model::graph::{Amount, Graph, NodeId};
use crate::model::maze::PointKind;
use crate::search::Problem;
use crate::support::text::printable;

const MAX_LISTINGS: usize = 4;
const MAX_ROUTES: usize = 6;
/// So many nodes that are named outside every table are a table that was not understood.
const MIN_UNREAD_NODES: usize = 3;
/// Calls whose numbers are never a node.
const OTHER_CALLS: [&str; 12] = [
    "range", "print", "round", "pop", "max", "min", "append", "heappush", "put", "add", "exit",
    "get",
];

/// A node that the source names outside its tables.
#[derive(Clone, Copy)]
struct Mention {
    node: NodeId,
    lexeme: usize,
    kind: Option<PointKind>,
}

/// A start and an end that the program may search between.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Route {
    start: NodeId,
    /// `None` if the source names no end.
    end: Option<NodeId>,
}

/// Writes a program with another graph in it.
struct SourceGraphWriter {
    text: Arc<str>,
    edges: Arc<dyn GraphPart>,
    tables: Vec<NodeTable>,
    node_count_spans: Vec<Range<usize>>,
    edge_count_spans: Vec<Range<usize>>,
    /// Whether the sample's start leads to every node, which a program may rely on.
    reaches_all: bool,
    /// The other nodes that the source names, which must therefore exist.
    named_nodes: Vec<String>,
}

/// A graph in a few plain lines, to show in place of the whole program.
fn excerpt(graph: &Graph) -> String {
    let mut lines = Vec::new();
    for node in graph.nodes() {
        let edge_text = |to: NodeId, cost| {
            if graph.has_equal_costs() {
                graph.name(to).to_owned()
            } else {
                format!("{} {cost}", graph.name(to))
            }
        };
        let edges: Vec<String> = graph
            .out_edges(node)
            .iter()
            .map(|edge| edge_text(edge.to, edge.cost))
            .collect();
        let h = if graph.has_h() {
            format!(" (h {})", graph.h(node))
        } else {
            String::new()
        };
        lines.push(
            format!("{}{h}: {}", graph.name(node), edges.join(", "))
                .trim_end()
                .to_owned(),
        );
    }
    format!(
        "{}\n\nFrom {} to {}.\n",
        lines.join("\n"),
        graph.name(graph.starts()[0]),
        graph.name(graph.ends()[0])
    )
}

fn case(graph: &Graph, text: String) -> Case {
    Case {
        excerpt: Some(excerpt(graph)),
        typed: format!(
            "{}\n{}\n",
            graph.name(graph.starts()[0]),
            graph.name(graph.ends()[0])
        ),
        ..Case::new(graph.into(), text.into_bytes())
    }
}

impl SourceGraphWriter {
    fn keeps_promises(&self, graph: &Graph) -> bool {
        let named: Option<Vec<NodeId>> = self
            .named_nodes
            .iter()
            .map(|name| graph.find(name))
            .collect();
        // Two nodes that are named may be an edge that the program treats as closed.
        let are_apart = |nodes: Vec<NodeId>| {
            !graph
                .edges()
                .iter()
                .any(|edge| nodes.contains(&edge.from) && nodes.contains(&edge.to))
        };
        // Nodes that all lie in one place may make a program divide by zero.
        let is_one_spot = self.tables.iter().any(NodeTable::hides_h)
            && graph.h(graph.starts()[0]) == Amount::ZERO;
        named.is_some_and(are_apart) && !is_one_spot && (!self.reaches_all || reaches_all(graph))
    }
}

impl CaseWriter for SourceGraphWriter {
    fn write(&self, problem: &Problem) -> Option<Case> {
        let graph = problem.graph()?;
        if !self.keeps_promises(graph) {
            return None;
        }
        let mut replacements = vec![self.edges.write(graph)?];
        for table in &self.tables {
            replacements.push(table.write(graph)?);
        }
        replacements.extend(
            self.node_count_spans
                .iter()
                .map(|span| Replacement::new(span, graph.node_count())),
        );
        replacements.extend(
            self.edge_count_spans
                .iter()
                .map(|span| Replacement::new(span, graph.edges().len())),
        );
        Some(case(graph, spliced(&self.text, replacements)?))
    }
}

pub fn setups(code: &Code, grids: &[GridLiteral], options: &ReadOptions) -> Vec<Setup> {
    let is_collection = |&index: &usize| matches!(code.at(index), "{" | "[");
    let mut listings: Vec<EdgeListing> = grids
        .iter()
        .filter_map(|grid| matrix_listing(code, grid))
        .collect();
    listings.extend(
        (0..code.lexemes.len())
            .filter(is_collection)
            .filter_map(|opener| neighbour_listing(code, opener)),
    );
    listings.extend(statement_listings(code));
    let is_key = |index: usize| {
        code.is(index, LexemeKind::String)
            && code.at(index + 1) == ":"
            && code.is(index + 2, LexemeKind::String)
    };
    listings.extend(
        RecordRun::all_in(code, is_key)
            .iter()
            .filter_map(|run| run.edge_listing(code)),
    );
    listings.retain(|listing| {
        let line = code.lexemes[listing.lexemes.start].line;
        listing.graph(true).is_some()
            && options
                .lines
                .is_none_or(|lines| (lines.first..=lines.last).contains(&line))
    });
    let text: Arc<str> = code.text.as_str().into();
    let mut setups = Vec::new();
    for listing in listings.iter().take(MAX_LISTINGS) {
        for is_directed in directions(listing, options) {
            let Some(graph) = listing.graph(is_directed) else {
                continue;
            };
            let tables = NodeTable::all_in(code, &graph, listing);
            let source = SourceGraph {
                code,
                text: text.clone(),
                listings: &listings,
                listing,
                graph,
                tables,
            };
            setups.extend(
                source
                    .routes(options)
                    .into_iter()
                    .filter_map(|route| source.setup(route)),
            );
        }
    }
    setups
}

/// Whether the edges may be one-way, the likelier answer first. The program may add each edge's reverse itself.
fn directions(listing: &EdgeListing, options: &ReadOptions) -> Vec<bool> {
    let has_reverse = |from: &str, to: &str| {
        listing
            .edges
            .iter()
            .any(|edge| edge.from == to && edge.to == from)
    };
    if listing
        .edges
        .iter()
        .all(|edge| has_reverse(&edge.from, &edge.to))
    {
        return vec![true];
    }
    match options.directed {
        Some(is_directed) => vec![is_directed],
        None if listing.is_usually_two_way => vec![false, true],
        None => vec![true, false],
    }
}

/// A graph of the program, with what else the source says.
struct SourceGraph<'a> {
    code: &'a Code,
    text: Arc<str>,
    listings: &'a [EdgeListing],
    listing: &'a EdgeListing,
    graph: Graph,
    tables: Vec<NodeTable>,
}

impl SourceGraph<'_> {
    fn is_in_a_table(&self, index: usize) -> bool {
        let listings = self
            .listings
            .iter()
            .flat_map(|listing| listing.name_tables.iter().chain([&listing.lexemes]));
        listings
            .chain(self.tables.iter().map(|table| &table.lexemes))
            .any(|lexemes| lexemes.contains(&index))
    }

    fn mentions(&self) -> Vec<Mention> {
        let code = self.code;
        let mut mentions = Vec::new();
        for index in (0..code.lexemes.len()).filter(|&index| !self.is_in_a_table(index)) {
            // A matrix with names beside it may still be given its points by their rows.
            let by_row = code
                .whole_number(index)
                .filter(|_| !self.listing.name_tables.is_empty())
                .and_then(|row| self.listing.nodes.get(row as usize));
            let Some(node) = self
                .graph
                .find(by_row.map_or(code.value(index), String::as_str))
            else {
                continue;
            };
            let kind = code
                .name_of(index)
                .filter(|name| name.len() > 1 || index > self.listing.lexemes.end)
                .and_then(point_kind);
            let is_argument = code.lexemes[index].parent.is_some_and(|call| {
                let is_whole = matches!(code.before(index, 1), "(" | ",")
                    && matches!(code.at(index + 1), ")" | ",");
                is_whole
                    && code.at(call) == "("
                    && code.follows_word(call)
                    && !OTHER_CALLS.contains(&code.before(call, 1))
            });
            // A number is a node only where it is called a point, or is handed to a search once the graph is made.
            let is_node = code.is(index, LexemeKind::String)
                || code.is(index, LexemeKind::Number)
                    && (kind.is_some() || is_argument && index >= self.listing.lexemes.end);
            if is_node {
                mentions.push(Mention {
                    node,
                    lexeme: index,
                    kind,
                });
            }
        }
        mentions
    }

    /// The starts and ends that the source may mean, the likeliest first.
    fn routes(&self, options: &ReadOptions) -> Vec<Route> {
        let mentions = self.mentions();
        let candidates = |kind: PointKind, flags: &[Locator]| -> Vec<NodeId> {
            if let Some(Locator::Named(name)) = flags.first() {
                return self.graph.find(name).into_iter().collect();
            }
            let named = mentions.iter().filter(|mention| mention.kind == Some(kind));
            let unnamed = mentions.iter().filter(|mention| mention.kind.is_none());
            let nodes: Vec<NodeId> = named.map(|mention| mention.node).collect();
            if nodes.is_empty() {
                unnamed.map(|mention| mention.node).collect()
            } else {
                nodes
            }
        };
        let mut starts = candidates(PointKind::Start, &options.starts);
        if options.starts.is_empty()
            && mentions
                .iter()
                .all(|mention| mention.kind != Some(PointKind::Start))
        {
            starts.extend(self.graph.starts());
        }
        let ends = candidates(PointKind::End, &options.ends);
        let mut routes = Vec::new();
        for &start in &starts {
            let mut own_ends: Vec<Option<NodeId>> = ends
                .iter()
                .filter(|&&end| end != start)
                .map(|&end| Some(end))
                .collect();
            if own_ends.is_empty() {
                own_ends.push(None);
            }
            for route in own_ends.into_iter().map(|end| Route { start, end }) {
                if !routes.contains(&route) {
                    routes.push(route);
                }
            }
        }
        routes.truncate(MAX_ROUTES);
        routes
    }

    /// The end of a program that names none: the node whose h is 0, or else the last that can be reached.
    fn default_end(&self, reached: &[NodeId], start: NodeId) -> Option<NodeId> {
        let others = || reached.iter().copied().filter(|&node| node != start);
        let table = self
            .tables
            .iter()
            .find(|table| !table.h.is_empty() && !table.hides_h());
        let by_h = table.and_then(|table| {
            others().find(|node| table.h.get(node).is_some_and(|h| h.to_f64() == 0.0))
        });
        by_h.or_else(|| others().next_back())
    }

    fn setup(&self, route: Route) -> Option<Setup> {
        let code = self.code;
        let reached = reachable(&self.graph, route.start);
        let end = route
            .end
            .or_else(|| self.default_end(&reached, route.start))?;
        let mut graph = self.graph.clone().with_points(&[route.start], &[end]);
        let h_tables: Vec<&NodeTable> = self
            .tables
            .iter()
            .filter(|table| !table.h.is_empty())
            .collect();
        if let Some(table) = h_tables.first() {
            graph = graph.with_h(table.h.iter().map(|(&node, &h)| (node, h)));
        }
        let mentions = self.mentions();
        let mut other_nodes: Vec<NodeId> = mentions
            .iter()
            .map(|mention| mention.node)
            .filter(|&node| node != route.start && node != end)
            .collect();
        other_nodes.sort_unstable();
        other_nodes.dedup();
        let is_point = |index: usize| mentions.iter().any(|mention| mention.lexeme == index);
        let writer = SourceGraphWriter {
            text: self.text.clone(),
            edges: self.listing.part.clone(),
            tables: self.tables.clone(),
            node_count_spans: self.count_spans(graph.node_count(), |index| {
                self.listing.name_tables.is_empty() && self.counts_nodes(index) && !is_point(index)
            }),
            edge_count_spans: self
                .count_spans(self.listing.edges.len(), |index| self.counts_edges(index)),
            reaches_all: reached.len() == graph.node_count(),
            named_nodes: other_nodes
                .iter()
                .filter(|_| other_nodes.len() < MIN_UNREAD_NODES)
                .map(|&node| graph.name(node).to_owned())
                .collect(),
        };
        let has_unread_h = h_tables.is_empty()
            && (0..code.lexemes.len())
                .any(|index| code.is(index, LexemeKind::Word) && names_h(code.at(index)));
        let has_unread_table =
            has_unread_h || other_nodes.len() >= MIN_UNREAD_NODES || self.has_unread_table();
        let sample = Case {
            is_approximate: has_unread_table
                || !other_nodes.is_empty()
                || h_tables.len() > 1
                || h_tables.iter().any(|table| table.hides_h()),
            ..case(&graph, self.text.to_string())
        };
        let mut setup = Setup::new(sample, writer, [PointSource::Apart; 2]);
        setup.may_traverse = route.end.is_none();
        setup.summary = Some(self.summary(&graph));
        if has_unread_table {
            setup.doubt = Some(SetupDoubt::UnreadTable);
        } else if !other_nodes.is_empty() {
            setup.doubt = Some(SetupDoubt::OtherQueries);
        }
        Some(setup)
    }

    /// Whether the source has other edges or numbers in rows, which may be costs, an h, or more of this graph.
    fn has_unread_table(&self) -> bool {
        let code = self.code;
        let own = || {
            self.tables
                .iter()
                .map(|table| &table.lexemes)
                .chain(&self.listing.name_tables)
                .chain([&self.listing.lexemes])
        };
        let is_unread = |lexemes: &Range<usize>| {
            own().all(|own| own.end <= lexemes.start || lexemes.end <= own.start)
        };
        let shares_nodes = |listing: &EdgeListing| {
            listing
                .edges
                .iter()
                .any(|edge| self.graph.find(&edge.from).is_some())
        };
        let has_numbers = |run: &RecordRun| {
            run.records
                .iter()
                .flatten()
                .any(|&index| code.is(index, LexemeKind::Number) && code.at(index) != "0")
        };
        let is_key = |index: usize| {
            code.at(index + 1) == ":"
                && code.is(index + 2, LexemeKind::Number)
                && code.lexemes[index].parent.is_some()
        };
        self.listings
            .iter()
            .any(|listing| is_unread(&listing.lexemes) && shares_nodes(listing))
            || RecordRun::all_in(code, is_key)
                .iter()
                .any(|run| is_unread(&run.lexemes) && run.records[0].len() > 1 && has_numbers(run))
    }

    /// The spans of the numbers outside the tables that are `count` and pass `is_count`.
    fn count_spans(&self, count: usize, is_count: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let is_wanted = |&index: &usize| {
            self.code.whole_number(index) == Some(count as u32)
                && !self.is_in_a_table(index)
                && is_count(index)
        };
        let indices = (0..self.code.lexemes.len()).filter(is_wanted);
        indices
            .map(|index| self.code.lexemes[index].span.clone())
            .collect()
    }

    /// Whether a number stands where a count of nodes does: `V = 9`, `Graph(9)`, `int[9]` or `[0] * 9`.
    fn counts_nodes(&self, index: usize) -> bool {
        let code = self.code;
        let is_named =
            code.name_of(index).is_some_and(is_size) || code.before(index, 2) == "define";
        let is_numbered = self.graph.find("1").is_some();
        let is_size_argument = matches!(code.before(index, 1), "(" | "[" | "*" | "<")
            && !["pop", "round"].contains(&code.before(index, 2));
        (is_named || is_numbered && is_size_argument) && !self.counts_edges(index)
    }

    fn counts_edges(&self, index: usize) -> bool {
        let name = self.code.name_of(index).unwrap_or_default().to_lowercase();
        name == "e" || name == "m" || name.contains("edges")
    }

    fn summary(&self, graph: &Graph) -> String {
        let line = |lexemes: &Range<usize>| self.code.lexemes[lexemes.start].line;
        let is_two_way = graph.drawn_edges().all(|edge| !edge.is_one_way);
        let edges = if is_two_way { "two-way" } else { "one-way" };
        let h_table = self.tables.iter().find(|table| !table.h.is_empty());
        let h = h_table
            .map(|table| format!(" and h at line {}", line(&table.lexemes)))
            .unwrap_or_default();
        let start = printable(graph.name(graph.starts()[0]));
        let end = printable(graph.name(graph.ends()[0]));
        format!(
            "The sample is the graph at line {}, with {edges} edges{h}, from {start} to {end}.",
            line(&self.listing.lexemes)
        )
    }
}
