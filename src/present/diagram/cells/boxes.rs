//! The boxes of nodes: the size and text of each, and the ports at which lines meet it.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::heading::{CellPos, LineHeading};
use crate::model::graph::{DrawnEdge, Graph, NodeId};
use crate::present::diagram::caption::{Caption, h_text};
use crate::present::diagram::geometry::{Rect, xy};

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
/// An h has room for two digits at least, so that an h of 3 and one of 12 give the same layout.
const MIN_H_COLUMNS: usize = "h=12".len();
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

    /// The middle cell, or the one to its right and below.
    pub(super) const fn centre(self) -> CellPos {
        CellPos::new(
            (self.x + self.width / 2) as i32,
            (self.y + self.height / 2) as i32,
        )
    }

    pub(super) fn rect(self) -> Rect {
        let half_size = xy(self.width as f64, self.height as f64) * 0.5;
        Rect {
            centre: xy(self.x as f64, self.y as f64) + half_size,
            half_size,
        }
    }

    /// Whether the boxes share a cell, or stand side by side with no column between them.
    pub(super) const fn clashes_with(self, other: Self) -> bool {
        self.x <= other.x + other.width
            && other.x <= self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spacing {
    Padded,
    Tight,
}

/// A node's box before it has a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BoxPlan {
    pub width: usize,
    pub height: usize,
    /// The columns kept for the node's h, whichever table it comes from. They are 0 with no h.
    pub h_columns: usize,
    /// Whether h is written in the bottom border, and not after the name.
    pub has_h_in_border: bool,
}

impl BoxPlan {
    pub fn for_each_node(
        graph: &Graph,
        edges: &[DrawnEdge],
        shows_h: bool,
        spacing: Spacing,
    ) -> Vec<Self> {
        let shows_h = shows_h && graph.has_h();
        let has_long_name = graph
            .nodes()
            .any(|node| text_width(graph.name(node)) > MAX_NAME_BESIDE_H);
        let plan = |node| {
            let mut plan = Self {
                width: 0,
                height: 0,
                h_columns: if shows_h { h_columns(graph, node) } else { 0 },
                has_h_in_border: shows_h && has_long_name,
            };
            let name_lines = Caption::of(graph, node, false).name_lines;
            plan.fit(&name_lines, port_columns(edges, node, spacing), spacing);
            plan
        };
        graph.nodes().map(plan).collect()
    }

    /// Sets the size to what the name, the h and the ports need.
    fn fit(&mut self, name_lines: &[&str], port_columns: usize, spacing: Spacing) {
        let line_widths = name_lines.iter().map(|line| text_width(line));
        let name_width = line_widths.max().unwrap_or(0);
        let is_tiny = self.h_columns == 0 && name_width < MIN_UNPADDED_WIDTH;
        let padding = if spacing == Spacing::Padded || is_tiny {
            PADDING
        } else {
            0
        };
        let inner_width = if self.has_h_in_border {
            (name_width + padding).max(self.h_columns + port_columns.max(MIN_PORTS_BESIDE_H))
        } else {
            name_width + self.columns_after_name() + padding
        };
        self.width = inner_width.max(port_columns) + BORDERS;
        self.height = name_lines.len() + BORDERS;
    }

    /// The columns that h and the space before it take on the name's row.
    pub const fn columns_after_name(self) -> usize {
        if self.has_h_in_border || self.h_columns == 0 {
            0
        } else {
            " ".len() + self.h_columns
        }
    }

    /// The column of the box at which the room for h begins, if that is in the bottom border.
    pub const fn h_column_in_border(self) -> usize {
        (self.width - self.h_columns) / 2
    }

    /// Whether this box holds all that `other` was planned for.
    pub const fn has_room_for(self, other: Self) -> bool {
        self.width >= other.width
            && self.height == other.height
            && self.h_columns >= other.h_columns
            && (self.h_columns == 0) == (other.h_columns == 0)
            && self.has_h_in_border == other.has_h_in_border
    }

    /// The box with its top left corner at `x`, `y`.
    pub const fn at(self, x: usize, y: usize) -> CellBox {
        CellBox {
            x,
            y,
            width: self.width,
            height: self.height,
        }
    }

    /// The top left corner of the box whose centre is at `centre`.
    pub const fn corner_for(self, centre: CellPos) -> CellPos {
        centre.shifted(self.at(0, 0).centre().negated())
    }
}

fn h_columns(graph: &Graph, node: NodeId) -> usize {
    let widths = graph.every_h(node).map(|h| h_text(h).len());
    widths.fold(MIN_H_COLUMNS, usize::max)
}

/// The inner width that `node` needs for its lines to leave by the top and the bottom with room
/// between them, or 0 if any width will do.
fn port_columns(edges: &[DrawnEdge], node: NodeId, spacing: Spacing) -> usize {
    let lines = edges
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
