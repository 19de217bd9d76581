//! The boxes of nodes: the size and text of each, and the ports at which lines meet it.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::heading::{CellPos, LineHeading};
use crate::model::graph::NodeId;
use crate::present::diagram::caption::Caption;
use crate::present::diagram::embedding::Embedding;

/// The columns, or the rows, that the two sides of a border take together.
pub(super) const BORDERS: usize = 2;
/// The columns that a space on each side of the text takes.
const PADDING: usize = 2;
/// A name narrower than this is always padded, unless an h follows it.
const MIN_UNPADDED_WIDTH: usize = 3;
/// If any name is wider than this, every h moves into the bottom border, to keep the boxes narrow.
const MAX_NAME_BESIDE_H: usize = 5;
/// The border cells that are left beside such an h, at the least.
const MIN_PORTS_BESIDE_H: usize = 2;
/// A box with more lines than this is widened to make room for them.
const MAX_LINES_OF_NARROW_BOX: usize = 4;

/// The cells that a node covers, with its border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellBox {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

/// A cell of a box's border at which a line may begin or end.
#[derive(Clone, Copy)]
pub(super) struct Port {
    pub at: CellPos,
    pub outwards: LineHeading,
}

impl CellBox {
    pub(super) const fn top_left(self) -> CellPos {
        CellPos::new(self.x as i32, self.y as i32)
    }

    pub(super) const fn bottom_right(self) -> CellPos {
        CellPos::new(
            (self.x + self.width - 1) as i32,
            (self.y + self.height - 1) as i32,
        )
    }

    /// Every cell of the border except the corners.
    pub(super) fn ports(self) -> impl Iterator<Item = Port> {
        let CellPos { x: left, y: top } = self.top_left();
        let CellPos {
            x: right,
            y: bottom,
        } = self.bottom_right();
        let port = |x, y, outwards| Port {
            at: CellPos::new(x, y),
            outwards,
        };
        let top_and_bottom = (left + 1..right).flat_map(move |x| {
            [
                port(x, top, LineHeading::Up),
                port(x, bottom, LineHeading::Down),
            ]
        });
        let sides = (top + 1..bottom).flat_map(move |y| {
            [
                port(left, y, LineHeading::Left),
                port(right, y, LineHeading::Right),
            ]
        });
        top_and_bottom.chain(sides)
    }
}

/// How much room a box leaves round its text and between its lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Padded,
    Tight,
}

/// A node's box before it has a position.
pub(super) struct BoxPlan<'a> {
    pub caption: Caption<'a>,
    /// Whether h is written in the bottom border, and not after the name.
    has_h_in_border: bool,
    pub width: usize,
    pub height: usize,
}

impl<'a> BoxPlan<'a> {
    pub fn for_each_node(embedding: &'a Embedding, shows_h: bool, spacing: Spacing) -> Vec<Self> {
        let graph = &embedding.graph;
        let has_h_in_border = graph
            .nodes()
            .any(|node| text_width(graph.name(node)) > MAX_NAME_BESIDE_H);
        let plan = |node| {
            let caption = Caption::of(graph, node, shows_h);
            let port_columns = port_columns(embedding, node, spacing);
            Self::new(caption, has_h_in_border, port_columns, spacing)
        };
        graph.nodes().map(plan).collect()
    }

    fn new(
        caption: Caption<'a>,
        has_h_in_border: bool,
        port_columns: usize,
        spacing: Spacing,
    ) -> Self {
        let line_widths = caption.name_lines.iter().map(|line| text_width(line));
        let name_width = line_widths.max().unwrap_or(0);
        let is_tiny = caption.h.is_none() && name_width < MIN_UNPADDED_WIDTH;
        let padding = if spacing == Spacing::Padded || is_tiny {
            PADDING
        } else {
            0
        };
        let inner_width = match &caption.h {
            Some(h) if has_h_in_border => {
                (name_width + padding).max(h.len() + port_columns.max(MIN_PORTS_BESIDE_H))
            }
            Some(h) => name_width + " ".len() + h.len() + padding,
            None => name_width + padding,
        };
        Self {
            width: inner_width.max(port_columns) + BORDERS,
            height: caption.name_lines.len() + BORDERS,
            caption,
            has_h_in_border,
        }
    }

    /// The h, if it is written in the middle of the bottom border.
    pub fn h_in_border(&self) -> Option<&str> {
        if self.has_h_in_border {
            self.caption.h.as_deref()
        } else {
            None
        }
    }

    /// The h, if it is written after the name.
    pub fn h_after_name(&self) -> Option<&str> {
        if self.has_h_in_border {
            None
        } else {
            self.caption.h.as_deref()
        }
    }

    /// The column of the box at which `text` begins, if it is centred in the border.
    pub fn centred_column(&self, text: &str) -> usize {
        (self.width - text.len()) / 2
    }
}

/// The inner width that `node` needs for its lines to leave by the top and the bottom with room
/// between them, or 0 if any width will do.
fn port_columns(embedding: &Embedding, node: NodeId, spacing: Spacing) -> usize {
    let lines = embedding
        .edges
        .iter()
        .flat_map(|drawn| [drawn.edge.from, drawn.edge.to])
        .filter(|&end| end == node)
        .count();
    if lines <= MAX_LINES_OF_NARROW_BOX {
        return 0;
    }
    let columns = match spacing {
        Spacing::Padded => lines + (lines - MAX_LINES_OF_NARROW_BOX) / 2,
        Spacing::Tight => lines,
    };
    // An odd width has a middle column.
    if columns.is_multiple_of(2) {
        columns + 1
    } else {
        columns
    }
}

/// The columns that `text` takes when each grapheme is drawn in cells of its own.
pub(super) fn text_width(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}
