//! From a program or a JSON file to the graph in it.

use super::context::{self, Binding};
use super::scan::{self, Literal};
use super::shape::{Shape, names_a_graph};
use super::{costs, node_list};
use crate::files::format::config::names::{names_costs, point_kind};
use crate::files::format::config::node::Node;
use crate::files::format::graph::listing::Listing;
use crate::files::format::weighing::evidence::dicts::{LISTS_EDGES, NAMED_SO};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::files::format::{Format, Loaded, ReadError, ReadOptions};
use crate::search::Problem;

/// The ways to read a text as a graph in JSON, or in a program's dict or list.
pub fn candidates<'a>(
    text: &'a str,
    options: &'a ReadOptions,
) -> Vec<Candidate<'a, Loaded<Problem>>> {
    let literals = scan::literals(text);
    let mut graphs: Vec<GraphLiteral> = literals
        .iter()
        .enumerate()
        .filter_map(|(index, literal)| GraphLiteral::of(index, literal))
        .collect();
    // Users cannot be expected to know which of the two formats some JSON counts as.
    let fits = |format| [Format::Edges, Format::Neighbours].contains(&format);
    if !options.format.is_none_or(fits) {
        return Vec::new();
    }
    if graphs
        .iter()
        .any(|graph| Some(graph.format) == options.format)
    {
        graphs.retain(|graph| Some(graph.format) == options.format);
    }
    let Some(best) = graphs.iter().max_by_key(|graph| graph.evidence.len()) else {
        return Vec::new();
    };
    let format = best.format;
    let evidence = best.evidence.clone();
    let build = move || read_one_of(&graphs, &literals, text, options);
    let candidate = Candidate::new("a graph in a dict or a list", build)
        .with_flag("format", format.name())
        .with_evidence(evidence);
    vec![candidate]
}

/// Reads the graph in a value that is a whole file, if it has one.
pub fn read_value(
    root: &Node,
    options: &ReadOptions,
) -> Option<Result<Loaded<Problem>, ReadError>> {
    let shape = Shape::of(root, None)?;
    Some(list(&shape, Vec::new(), None, options).and_then(|listing| listing.finish(options)))
}

/// A value that seems to hold a graph.
struct GraphLiteral {
    /// Its place among the text's values.
    index: usize,
    format: Format,
    evidence: Vec<Evidence>,
}

impl GraphLiteral {
    fn of(index: usize, literal: &Literal) -> Option<Self> {
        let is_named = literal.name.is_some_and(names_a_graph);
        let Ok(node) = &literal.parsed else {
            return Self::with_a_mistake(index, literal);
        };
        let shape = Shape::of(node, literal.name)?;
        let mut evidence = Vec::new();
        if is_named {
            evidence.push(NAMED_SO);
        }
        if literal.name.is_none() && !shape.is_only_numbers() {
            evidence.push(LISTS_EDGES);
            evidence.push(NAMED_SO);
        } else if is_named || !shape.may_be_turns() {
            evidence.push(LISTS_EDGES);
        }
        Some(Self {
            index,
            format: shape.format(),
            evidence,
        })
    }

    /// A graph that does not parse is still the file's graph, so that its mistake is what is told.
    fn with_a_mistake(index: usize, literal: &Literal) -> Option<Self> {
        let source = literal.source.text;
        let first_item =
            source.trim_start_matches(|c: char| "{[(".contains(c) || c.is_whitespace());
        let is_spelled_out =
            first_item.starts_with(|c: char| "'\"".contains(c) || c.is_ascii_digit());
        let is_graph = match literal.name {
            // A list of numbers may be a matrix, which has a reader of its own.
            Some(name) => {
                names_a_graph(name) && (source.starts_with('{') || source.contains(['\'', '"']))
            }
            None => ["nodes", "links", "edges", "source"]
                .iter()
                .any(|key| source.contains(key)),
        };
        (is_graph && is_spelled_out).then(|| Self {
            index,
            format: if source.starts_with('{') {
                Format::Neighbours
            } else {
                Format::Edges
            },
            evidence: vec![LISTS_EDGES, NAMED_SO],
        })
    }
}

/// Weighs the graphs of a program against each other.
fn read_one_of(
    graphs: &[GraphLiteral],
    literals: &[Literal],
    text: &str,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let mut candidates = Vec::new();
    let mut previous_lines = None;
    for graph in graphs {
        let literal = &literals[graph.index];
        let lines = literal.lines(text);
        if previous_lines.replace(lines) == Some(lines) {
            return Err(ReadError::at(
                literal.source.at,
                "this is a second graph on one line; keep one of the two",
            ));
        }
        let claim = format!("the graph in {}", lines.in_words());
        let build = move || read_in_program(literal, literals, text, options)?.finish(options);
        let is_weak = graph.evidence.is_empty();
        candidates.push(
            Candidate::new(claim, build)
                .with_flag("lines", lines)
                .with_evidence((!is_weak).then_some(LISTS_EDGES)),
        );
    }
    Ok(weigh(candidates, |a, b| a.document == b.document)?.value)
}

fn read_in_program(
    graph: &Literal,
    literals: &[Literal],
    text: &str,
    options: &ReadOptions,
) -> Result<Listing, ReadError> {
    let node = graph.parsed.as_ref().map_err(Clone::clone)?;
    let shape =
        Shape::of(node, graph.name).ok_or_else(|| ReadError::at(node.at, "this is not a graph"))?;
    let others = || {
        literals
            .iter()
            .filter(|other| other.source.at != graph.source.at)
    };
    if graph.name.is_none()
        && let Some(other) = others().next()
    {
        return Err(ReadError::at(
            other.source.at,
            "there is more after the closing bracket; remove it",
        ));
    }
    let points: Vec<_> = scan::assignments(text, |name| point_kind(name).is_some()).collect();
    let mut bindings = Vec::new();
    for point in &points {
        bindings.push(Binding {
            name: point.name,
            value: &point.value,
        });
    }
    for other in others() {
        if let (Some(name), Ok(value)) = (other.name, &other.parsed) {
            bindings.push(Binding { name, value });
        }
    }
    let costs_elsewhere = others()
        .filter(|other| may_list_costs(other))
        .filter_map(|other| other.name)
        .find(|name| names_costs(name));
    list(&shape, bindings, costs_elsewhere, options)
}

/// Whether a value is more than a dict such as `{start: 0}`, with which a program's search begins.
fn may_list_costs(literal: &Literal) -> bool {
    match &literal.parsed {
        Ok(node) => node.as_object().is_none_or(|members| members.len() > 1),
        // A dict whose keys are pairs of nodes does not parse.
        Err(_) => literal.source.text[1..].trim_start().starts_with('('),
    }
}

/// Lists a graph, with the h and the points that stand in its own value or among `bindings`.
fn list<'n>(
    shape: &Shape<'n>,
    mut bindings: Vec<Binding<'n>>,
    costs_elsewhere: Option<&'n str>,
    options: &ReadOptions,
) -> Result<Listing, ReadError> {
    let mut set = shape.read(options)?;
    set.costs_elsewhere = costs_elsewhere.or(shape.key_of_costs());
    let mut listing = costs::settle(&set, shape.format(), options)?;
    bindings.extend(shape.siblings.iter().map(|&member| Binding::from(member)));
    context::add_points(&mut listing, &bindings);
    let own_h = node_list::h_table(&shape.nodes)?;
    if own_h.is_empty() {
        context::add_h(&mut listing, &bindings, options)?;
    } else {
        listing.set_h(own_h)?;
    }
    Ok(listing)
}
