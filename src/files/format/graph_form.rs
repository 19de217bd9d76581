//! Writes an edited graph in the form of its own file, which is an edge list or DOT.
//!
//! Each way of writing is proved by reading its text back. The first that loses nothing is used,
//! or else the one that loses least.

use super::error::ReadError;
use super::file_format::Format;
use super::graph::edge_list_writer::{ListRewrite, revised_list};
use super::graph::writer::write_dot;
use super::input::decode;
use super::open::read_any;
use super::options::ReadOptions;
use super::overrides::overridden;
use crate::model::graph::Graph;

/// The attributes of DOT that say nothing but what a graph holds, with a label for a cost.
const KEPT_DOT_ATTRIBUTES: [&str; 8] = [
    "label", "weight", "cost", "length", "distance", "h", "pos", "role",
];

/// A graph as the text of its own file.
pub struct RewrittenGraph {
    pub bytes: Vec<u8>,
    /// The options with which the bytes read back.
    pub options: ReadOptions,
    /// What the graph or the old file has and the bytes lack, such as `the positions of the nodes`.
    pub losses: Vec<String>,
}

/// `graph` in the form of the file `old_bytes`, which `options` read.
pub fn rewrite_graph(
    old_bytes: &[u8],
    options: &ReadOptions,
    graph: &Graph,
) -> Result<RewrittenGraph, ReadError> {
    // A table of h that was pasted is in no file yet, so it counts as an edit.
    let options_of_file = ReadOptions {
        h_table: None,
        ..options.clone()
    };
    let loaded = read_any(old_bytes, &options_of_file)?;
    let text = decode(old_bytes)?;
    let candidates = match (loaded.format, loaded.document.problem().graph()) {
        _ if options.lines.is_some() => Vec::new(),
        (Format::Dot, Some(old)) => vec![as_dot(&text, old, graph, options)],
        (Format::Edges, Some(old)) => as_edge_lists(&text, old, graph, &options_of_file),
        _ => Vec::new(),
    };
    let proved = candidates.into_iter().filter_map(|mut candidate| {
        candidate.losses.extend(losses(&candidate, graph)?);
        Some(candidate)
    });
    let Some(mut best) = proved.min_by_key(|candidate| candidate.losses.len()) else {
        return Err(ReadError::new(format!(
            "this {} cannot hold the graph as it is now",
            loaded.format
        )));
    };
    if best.options != *options {
        best.losses.extend(overridden(old_bytes, options));
    }
    Ok(best)
}

fn as_dot(old_text: &str, old: &Graph, graph: &Graph, options: &ReadOptions) -> RewrittenGraph {
    let mut losses = Vec::new();
    if dot_of(old) != old_text.as_bytes() && has_more_than_a_graph(old_text) {
        losses.push("its comments and styles".to_owned());
    }
    RewrittenGraph {
        bytes: dot_of(graph),
        options: ReadOptions {
            missing: options.missing,
            ..ReadOptions::default()
        },
        losses,
    }
}

fn dot_of(graph: &Graph) -> Vec<u8> {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write_dot(graph, &mut bytes);
    bytes
}

/// Whether DOT may have a comment, a subgraph, or an attribute that only Graphviz has a use for.
fn has_more_than_a_graph(text: &str) -> bool {
    let is_lost = |(offset, _): (usize, &str)| {
        let before = &text[..offset];
        let mut words = before.trim_end().rsplit(|c: char| !c.is_alphanumeric());
        let attribute = words.next().unwrap_or_default();
        let statement = before.rsplit([';', '\n']).next().unwrap_or_default();
        let is_of_edge = statement.contains("->") || statement.contains("--");
        !KEPT_DOT_ATTRIBUTES.contains(&attribute) || (attribute == "label" && !is_of_edge)
    };
    let marks = ["//", "/*", "#", "subgraph"];
    marks.iter().any(|mark| text.contains(mark)) || text.match_indices('=').any(is_lost)
}

/// The ways to write `graph` into the list `text`, from the one that changes least.
fn as_edge_lists(
    text: &str,
    old: &Graph,
    graph: &Graph,
    options: &ReadOptions,
) -> Vec<RewrittenGraph> {
    let states_h = !h_by_name(old).eq(h_by_name(graph));
    let mut candidates = Vec::new();
    for uses_arrows in [false, true] {
        for states_points in [false, true] {
            let rewrite = ListRewrite {
                uses_arrows,
                states_h,
                states_points,
            };
            candidates.extend(
                revised_list(text, old, graph, rewrite).map(|text| RewrittenGraph {
                    bytes: text.into_bytes(),
                    options: options_after(rewrite, options),
                    losses: Vec::new(),
                }),
            );
        }
    }
    candidates
}

fn h_by_name(graph: &Graph) -> impl Iterator<Item = impl PartialEq> {
    let nodes = graph.nodes();
    nodes.filter_map(|node| Some((graph.name(node), graph.given_h(node)?)))
}

/// `options` without those that would override what `rewrite` has put in the file.
fn options_after(rewrite: ListRewrite, options: &ReadOptions) -> ReadOptions {
    let mut options = options.clone();
    if rewrite.uses_arrows {
        options.directed = None;
    }
    if rewrite.states_h {
        options.h_file = None;
    }
    if rewrite.states_points {
        options.starts.clear();
        options.ends.clear();
    }
    options
}

/// What `graph` has that `written` lacks when it is read back. Gives `None` if even the nodes or
/// the edges differ.
fn losses(written: &RewrittenGraph, graph: &Graph) -> Option<Vec<String>> {
    let loaded = read_any(&written.bytes, &written.options).ok()?;
    let read = loaded.document.problem().graph()?;
    let is_same_network = read.node_count() == graph.node_count()
        && graph
            .nodes()
            .all(|node| read.name(node) == graph.name(node))
        && read.edges() == graph.edges()
        && read.is_directed() == graph.is_directed();
    if !is_same_network {
        return None;
    }
    let mut losses = Vec::new();
    if !h_by_name(read).eq(h_by_name(graph)) {
        losses.push("h".to_owned());
    }
    if !loaded.guessed.is_empty() || read.starts() != graph.starts() || read.ends() != graph.ends()
    {
        losses.push("the starts and ends".to_owned());
    }
    if graph
        .nodes()
        .any(|node| read.position(node) != graph.position(node))
    {
        losses.push("the positions of the nodes".to_owned());
    }
    Some(losses)
}
