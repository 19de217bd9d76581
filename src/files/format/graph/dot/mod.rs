//! Graphviz's language, DOT. `token` and `parser` read its syntax, and this file says what that means.
//!
//! Beside Graphviz's own attributes, a node may have an `h`, and a `role` of `start`, `end` or both.

mod parser;
mod token;

use super::dict::costs;
use super::dict::edge_set::{Attribute, AttributedEdge, EdgeSet};
use super::dict::values::coordinate;
use super::line::{Arrow, amount};
use super::listing::{Listing, Named};
use crate::files::format::error::quoted;
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::PointKind;
use crate::support::text::counted;
use parser::{DotNode, Parser};

/// The first brace comes within this many bytes.
const MAX_HEAD: usize = 1 << 16;

/// Whether a text begins as DOT does, with `graph {` or `digraph NAME {`.
pub fn is_declared(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(MAX_HEAD)];
    // No other kind of file begins with `digraph`, so a mistake after that word is DOT's to tell.
    Parser::open(head).is_ok() || token::scan(head, 0).is_ok_and(|first| first.is("digraph"))
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Listing, ReadError> {
    let graph = Parser::open(text)?.finish()?;
    check_the_rest(text, graph.end)?;
    let mut set = EdgeSet {
        nodes: graph.nodes.iter().map(|node| node.name.clone()).collect(),
        edges: graph.edges,
        is_directed: Some(graph.is_digraph),
        costs_elsewhere: None,
    };
    let stated = set.edges.len();
    set.edges.retain(|edge| !is_invisible(edge));
    for edge in &mut set.edges {
        follow_arrowheads(edge, graph.is_digraph);
    }
    let mut listing = costs::settle(&set, Format::Dot, options)?;
    if set.edges.len() < stated {
        let invisible = counted(stated - set.edges.len(), "invisible edge");
        listing.remarks.push(format!("passed over {invisible}"));
    }
    describe_nodes(&mut listing, &graph.nodes)?;
    Ok(listing)
}

/// Refuses a second graph after the offset `end`, or edges that a stray brace has left outside.
fn check_the_rest(text: &str, end: usize) -> Result<(), ReadError> {
    let rest = text[end..].trim_start_matches(|c: char| c == ';' || c.is_whitespace());
    let Ok(next) = token::scan(text, text.len() - rest.len()) else {
        return Ok(());
    };
    let rest = &text[next.word.at..];
    if is_declared(rest) {
        Err(ReadError::at(
            next.word.at,
            "this is a second graph; keep one of the two, or choose its lines with --lines",
        ))
    } else if (rest.contains("->") || rest.contains("--")) && rest.contains('}') {
        Err(ReadError::at(
            end - 1,
            "this brace closes the graph, but more edges follow; remove it",
        ))
    } else {
        Ok(())
    }
}

fn value<'e>(attributes: &'e [Attribute], name: &str) -> Option<&'e str> {
    let attribute = attributes.iter().find(|attribute| attribute.name == name)?;
    Some(attribute.value.text.trim())
}

/// Whether an edge is there only to arrange the drawing.
fn is_invisible(edge: &AttributedEdge) -> bool {
    value(&edge.attributes, "style").is_some_and(|style| style.contains("invis"))
        || matches!(
            value(&edge.attributes, "color"),
            Some("transparent" | "invis")
        )
}

/// Makes an edge lead as its arrowheads are drawn. With two or with none, it leads both ways.
fn follow_arrowheads(edge: &mut AttributedEdge, is_digraph: bool) {
    let default = if is_digraph { "forward" } else { "none" };
    let dir = value(&edge.attributes, "dir").unwrap_or(default);
    let is_drawn = |name| value(&edge.attributes, name) != Some("none");
    let has_head = matches!(dir, "forward" | "both") && is_drawn("arrowhead");
    let has_tail = matches!(dir, "back" | "both") && is_drawn("arrowtail");
    if has_head != has_tail {
        edge.way = Arrow::Forward;
        if has_tail {
            std::mem::swap(&mut edge.from, &mut edge.to);
        }
    } else if is_digraph || has_head {
        edge.way = Arrow::Both;
    }
}

/// Gives the nodes their h, their positions and their roles.
fn describe_nodes(listing: &mut Listing, nodes: &[DotNode]) -> Result<(), ReadError> {
    let mut h_table = Vec::new();
    let mut positions = Vec::new();
    let mut unread_position = None;
    for node in nodes {
        let name = node.name.span();
        let is_h = |attribute: &&Attribute| matches!(&*attribute.name, "h" | "heuristic");
        if let Some(h) = node.attributes.iter().find(is_h) {
            h_table.push(Named::new(name, amount(h.value.span())?));
        }
        if let Some(typed) = value(&node.attributes, "pos") {
            match position(typed) {
                Some(at) => positions.push(Named::new(name, at)),
                None => unread_position = unread_position.or(Some(typed)),
            }
        }
    }
    if let Some(typed) = unread_position {
        let typed = quoted(typed);
        listing
            .remarks
            .push(format!("passed over the pos {typed}, which is not x,y"));
    }
    for kind in [PointKind::Start, PointKind::End] {
        for node in nodes {
            let roles = value(&node.attributes, "role").unwrap_or_default();
            if roles
                .split_whitespace()
                .any(|role| role == kind.to_string())
            {
                listing.name_points(kind, &[node.name.span()]);
            }
        }
    }
    listing.set_h(h_table)?;
    listing.set_positions(positions)
}

/// Reads `1,2!` as Graphviz writes it, and `(1, 2)` or `[1 2]` as networkx does.
fn position(typed: &str) -> Option<[f64; 2]> {
    let mut parts = typed
        .split(|c: char| ",!()[]".contains(c) || c.is_whitespace())
        .filter(|part| !part.is_empty());
    let x = coordinate(parts.next()?)?;
    let y = coordinate(parts.next()?)?;
    // Graphviz has y up. Subtracting keeps 0 from becoming -0.
    Some([x, 0.0 - y])
}
