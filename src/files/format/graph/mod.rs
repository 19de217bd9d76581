//! Graphs in files. Each format fills a [`listing`], which settles h, the starts and the ends.

mod adjacency;
mod columns;
mod config;
mod dict;
mod dot;
mod edges;
mod h_file;
mod line;
mod listing;
mod neighbours;
mod points;
#[cfg(all(test, feature = "cli"))]
mod tests;
#[cfg(feature = "screen")]
pub(super) mod writer;

pub(super) use config::read as read_config;
pub(super) use dict::candidates as dict_candidates;
#[cfg(feature = "screen")]
pub use h_file::is_h_table_for;
pub(super) use points::find;

use super::input::Span;
use super::{Format, Loaded, ReadError, ReadOptions};
use crate::search::Problem;

/// A format of lines is known by this many of them, and by so much of each.
const HEAD_LINES: usize = 64;
const HEAD_BYTES: usize = 400;

/// How much a text looks like a graph in some format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    /// It may as well be a maze.
    Possible,
    Certain,
}

pub(super) fn recognise(text: &str, options: &ReadOptions) -> Option<(Format, Likeness)> {
    if let Some(format) = options.format {
        return format.is_graph().then_some((format, Likeness::Certain));
    } else if options.walls.is_some() || !options.costs.is_empty() {
        return None;
    }
    let head = head(text);
    let found = (dot::is_declared(text).then_some((Format::Dot, Likeness::Certain)))
        .or_else(|| Some((Format::Adjacency, adjacency::likeness(text, &head)?)))
        .or_else(|| Some((Format::Neighbours, neighbours::likeness(&head)?)))
        .or_else(|| match edges::likeness(&head, options) {
            None | Some(Likeness::Possible) if neighbours::may_lack_colons(&head) => {
                Some((Format::Neighbours, Likeness::Possible))
            }
            likeness => Some((Format::Edges, likeness?)),
        });
    found.map(|(format, likeness)| {
        (
            format,
            if options.is_for_a_graph() {
                Likeness::Certain
            } else {
                likeness
            },
        )
    })
}

fn head(text: &str) -> Vec<Span<'_>> {
    let lines = line::content(&text[..text.floor_char_boundary(1 << 20)]).take(HEAD_LINES);
    lines
        .map(|line| line.part(&line.text[..line.text.floor_char_boundary(HEAD_BYTES)]))
        .collect()
}

pub(super) fn read(
    text: &str,
    format: Format,
    options: &ReadOptions,
) -> Result<Loaded<Problem>, ReadError> {
    let listing = match format {
        Format::Dot => dot::read(text, options),
        Format::Adjacency => adjacency::read(text),
        Format::Edges => edges::read(text, options),
        _ => neighbours::read(text),
    };
    listing?.finish(options)
}
