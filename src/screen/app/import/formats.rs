//! The formats that the import screen offers for a maze and for a graph.

use crate::files::format::Format;
use crate::screen::app::workspace::DocumentKind;

/// The formats of text that can hold this kind of document.
pub fn formats_of(kind: DocumentKind) -> Vec<Format> {
    let holds_kind = |format: &Format| match kind {
        DocumentKind::Maze => !format.is_graph() && !format.is_picture(),
        DocumentKind::Graph => format.is_graph() || *format == Format::Config,
        DocumentKind::Puzzle => *format == Format::Config,
    };
    let all = Format::NAMED.into_iter().map(|(_, format)| format);
    all.filter(holds_kind).collect()
}

/// The formats to try when the user asks for this kind of document, the strictest first.
pub const fn likely_formats(kind: DocumentKind) -> &'static [Format] {
    match kind {
        DocumentKind::Maze => &[Format::Matrix, Format::Drawing],
        DocumentKind::Graph => &[Format::Adjacency, Format::Edges, Format::Neighbours],
        DocumentKind::Puzzle => &[Format::Config],
    }
}

/// The format that takes almost any text for this kind of document, and so explains a failure best.
pub const fn fallback_format(kind: DocumentKind) -> Format {
    match kind {
        DocumentKind::Maze => Format::Drawing,
        DocumentKind::Graph => Format::Edges,
        DocumentKind::Puzzle => Format::Config,
    }
}
