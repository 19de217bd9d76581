//! A node a line, with the nodes that it leads to: `A: B 2, C 5`, `A: B,2 C,5` and the like.

use std::collections::HashSet;

use super::edges::SOME_COSTS;
use super::line::{
    self, Arrow, Stated, content, is_name, is_number, name_and_number, split, unquoted, words,
};
use super::listing::Listing;
use super::{Likeness, head};
use crate::files::format::input::Span;
use crate::files::format::{Format, ReadError};
use crate::model::graph::MAX_NODES;
use crate::model::maze::PointKind;

const PUNCTUATION: &str = ",;:=|()[]{}\t";

/// The node before the colon or the arrow, and the rest.
fn parted(line: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let node = split(line, |c| c == ':')
        .next()
        .filter(|node| node.end() < line.end());
    let at_colon = node.map(|node| (unquoted(node), line.part(&line.text[node.text.len() + 1..])));
    let at_arrow = line::at_arrow(line)
        .filter(|&(_, way, _)| way == Arrow::Forward)
        .map(|(node, _, rest)| (node, rest));
    at_colon
        .into_iter()
        .chain(at_arrow)
        .min_by_key(|(_, rest)| rest.at)
}

/// As [`parted`], at the end of the first field.
fn parted_plainly(line: Span<'_>) -> Option<(Span<'_>, Span<'_>)> {
    let line = line.trim();
    let separator = line::separator(line).unwrap_or(' ');
    let node = split(line, |c| c == separator).next()?;
    Some((unquoted(node), line.part(&line.text[node.text.len()..])))
}

fn pieces(rest: Span<'_>, at_spaces: bool) -> impl Iterator<Item = Span<'_>> {
    split(rest, move |c| {
        PUNCTUATION.contains(c) || at_spaces && c.is_whitespace()
    })
    .filter(|piece| !piece.is_blank())
}

/// How many of the nodes that begin a line are named on another.
fn mentioned(lines: &[(Span, Span)]) -> usize {
    let is_in = |node: Span, rest: Span| {
        let names = pieces(rest, false).map(|piece| name_and_number(piece).0);
        names
            .chain(pieces(rest, true).map(unquoted))
            .any(|name| name.text == node.text)
    };
    let is_mentioned = |node: Span| {
        lines.iter().any(|&(other, rest)| {
            other.text != node.text && rest.text.contains(node.text) && is_in(node, rest)
        })
    };
    let nodes: HashSet<_> = lines
        .iter()
        .filter(|(node, _)| is_mentioned(*node))
        .map(|(node, _)| node.text)
        .collect();
    nodes.len()
}

/// Whether most lines do, of those that are more than a name.
fn has_colons(head: &[Span]) -> bool {
    let (with, without): (Vec<Span>, Vec<Span>) =
        head.iter().partition(|&&line| parted(line).is_some());
    with.len()
        > without
            .into_iter()
            .filter(|&line| line::fields(line, 2).len() > 1)
            .count()
}

pub fn likeness(head: &[Span]) -> Option<Likeness> {
    let is_edge = |line: Span| line::edge(line).is_ok_and(|edge| edge.way != Arrow::Unstated);
    let lines: Vec<_> = head.iter().filter_map(|&line| parted(line)).collect();
    let lines: Vec<_> = lines
        .into_iter()
        .filter(|(node, _)| is_name(node.text) || is_number(node.text))
        .collect();
    let nodes: HashSet<_> = lines.iter().map(|(node, _)| node.text).collect();
    // The numbered rows of a maze name the rows 0 and 1.
    let least = if nodes.iter().any(|node| is_number(node)) {
        3
    } else {
        1
    };
    let is_like = has_colons(head)
        && 3 * lines.len() > head.len()
        && 4 * nodes.len() > 3 * lines.len()
        && head.iter().filter(|&&line| is_edge(line)).count() * 2 <= lines.len()
        && (mentioned(&lines) >= least || least == 1 && head.len() == super::HEAD_LINES);
    is_like.then_some(Likeness::Certain)
}

pub fn may_lack_colons(head: &[Span]) -> bool {
    let lines: Vec<_> = head
        .iter()
        .filter_map(|&line| parted_plainly(line))
        .collect();
    let nodes: HashSet<_> = lines
        .iter()
        .map(|(node, _)| node.text)
        .filter(|node| is_name(node))
        .collect();
    nodes.len() + 1 >= head.len() && mentioned(&lines) >= 3
}

/// How a file writes a node's neighbours, as its first lines show.
struct Punctuation {
    /// Whether spaces part the neighbours, so that no name has any.
    at_spaces: bool,
    /// Whether a number after a neighbour is its cost, and not another neighbour.
    pairs_up: bool,
}

impl Punctuation {
    fn of(lines: &[(Span, Span)]) -> Self {
        let is_pair = |word: Span| {
            word.text
                .split_once(',')
                .is_some_and(|(name, cost)| !name.is_empty() && is_number(cost))
        };
        let is_glued = lines
            .iter()
            .any(|&(_, rest)| words(rest).take(2).filter(|&word| is_pair(word)).count() == 2);
        let has = |marks: &[char]| {
            lines
                .iter()
                .any(|(_, rest)| rest.text.trim().contains(marks))
        };
        Self {
            at_spaces: is_glued || !has(&[',', ';']),
            pairs_up: is_glued
                || has(&['(', ':', '='])
                || !lines.iter().any(|(node, _)| is_number(node.text)),
        }
    }
}

pub fn read(text: &str) -> Result<Listing, ReadError> {
    let head = head(text);
    let part = if has_colons(&head) {
        parted
    } else {
        parted_plainly
    };
    // A node may be called `start`, so such lines name the points only as a pair, and if no edge leads to `goal`.
    let is_apart =
        |line: Span| part(line).is_none_or(|(label, _)| text.matches(label.text).nth(1).is_none());
    let labelled: Vec<_> = head
        .iter()
        .filter_map(|&line| Some((line, line::points(line)?)))
        .collect();
    let has = |wanted| {
        labelled
            .iter()
            .any(|&(line, (kind, _))| kind == wanted && is_apart(line))
    };
    let has_labels = has(PointKind::Start) && has(PointKind::End);
    let points = |line| line::points(line).filter(|_| has_labels);
    let style = Punctuation::of(
        &head
            .iter()
            .filter(|&&line| points(line).is_none())
            .filter_map(|&line| part(line))
            .collect::<Vec<_>>(),
    );
    let nodes: HashSet<_> = content(text)
        .filter_map(part)
        .map(|(node, _)| node.text)
        .take(MAX_NODES)
        .collect();

    let (mut listing, mut above, mut is_weighted) =
        (Listing::new(Format::Neighbours, true), Vec::new(), None);
    for line in content(text) {
        if let Some((kind, names)) = points(line) {
            listing.name_points(kind, &names);
        } else if let Some((from, rest)) = part(line) {
            listing.node(from)?;
            let mut pieces = pieces(rest, style.at_spaces).map(unquoted).peekable();
            while let Some(piece) = pieces.next() {
                let (to, cost) = if nodes.contains(piece.text) {
                    (piece, None)
                } else {
                    name_and_number(piece)
                };
                let cost =
                    cost.or_else(|| pieces.next_if(|next| style.pairs_up && is_number(next.text)));
                if is_number(to.text) && !is_number(from.text) && !nodes.contains(to.text) {
                    return Err(ReadError::at(
                        to.at,
                        "this number follows no neighbour; write the line as A: B 2, C 5",
                    ));
                } else if *is_weighted.get_or_insert(cost.is_some()) != cost.is_some() {
                    return Err(ReadError::at(to.at, SOME_COSTS));
                }
                listing.add(Stated {
                    from,
                    to: Some(to),
                    cost,
                    way: Arrow::Forward,
                })?;
            }
        } else if listing.is_empty() && above.len() < super::HEAD_LINES {
            above.push(line);
        } else {
            return Err(ReadError::at(
                line.at,
                "this line has no colon; write it as A: B 2, C 5",
            ));
        }
    }
    if let [.., start, ends] = above[..]
        && listing.has(start.text.trim())
        && (listing.has(ends.text.trim()) || words(ends).all(|end| listing.has(end.text)))
    {
        listing.name_points(PointKind::Start, &[start.trim()]);
        listing.name_points(PointKind::End, &[ends.trim()]);
        above.truncate(above.len() - 2);
    }
    listing.pass_over(&above)?;
    Ok(listing)
}
