//! The shapes of nodes in a vector diagram: equal rings if all names are short, or else rounded boxes.

use super::labels::TextLabel;
use crate::present::diagram::caption::{Caption, h_text};
use crate::present::diagram::embedding::Embedding;
use crate::present::diagram::geometry::{DiagramPoint, Rect, xy};

/// If the rings would need a radius of more than this many ems, boxes are drawn instead.
const MAX_RING_RADIUS: f64 = 1.85;
/// Room for g adds a line to every node, and so lets the rings be this many ems larger.
const RING_GROWTH_FOR_G: f64 = 0.35;
/// Each bisection halves the error, so this many leave far less than a pixel.
const BISECTIONS: usize = 16;

/// Which numbers the nodes have room for.
#[derive(Clone, Copy, Debug, Default)]
pub struct NodeNumbers {
    pub shows_h: bool,
    /// The characters to keep free for a search's g, on the line above the name.
    pub g_columns: Option<usize>,
}

/// A rectangle with round corners. A ring is a square whose corners are fully round.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorNode {
    pub rect: Rect,
    /// The radius of the corners.
    pub radius: f64,
    /// The lines of the node's name.
    pub name: Vec<TextLabel>,
    pub h: Option<TextLabel>,
    /// The middle of the room for g.
    pub g_centre: Option<DiagramPoint>,
}

impl VectorNode {
    /// The signed distance from the outline to `point`: positive outside, and negative inside.
    pub fn distance(&self, point: DiagramPoint) -> f64 {
        // The outline is everything at `radius` from this smaller rectangle.
        let core = self.rect.grown(-self.radius);
        let gap = core.gap(Rect {
            centre: point,
            half_size: DiagramPoint::default(),
        });
        let outside_core = xy(gap.x.max(0.0), gap.y.max(0.0)).length();
        let inside_core = gap.x.max(gap.y).min(0.0);
        outside_core + inside_core - self.radius
    }

    pub(super) fn is_outside(&self, point: DiagramPoint) -> bool {
        self.distance(point) > 0.0
    }

    /// Where the segment from a point `inside` to one `outside` crosses the outline, by bisection.
    pub(super) fn outline_between(
        &self,
        mut inside: DiagramPoint,
        mut outside: DiagramPoint,
    ) -> DiagramPoint {
        for _ in 0..BISECTIONS {
            let midpoint = (inside + outside) * 0.5;
            if self.is_outside(midpoint) {
                outside = midpoint;
            } else {
                inside = midpoint;
            }
        }
        outside
    }

    /// A box that fits the text of `caption` exactly, with any room for g above the name.
    fn around_text(
        caption: &Caption,
        h_columns: usize,
        numbers: NodeNumbers,
        centre: DiagramPoint,
        char_size: DiagramPoint,
    ) -> Self {
        let rows_above = if numbers.g_columns.is_some() { 1 } else { 0 };
        // With room for g there is a row below too, so that the name is in the middle.
        let rows_below = if caption.h.is_some() { 1 } else { rows_above };
        let row_count = rows_above + caption.name_lines.len() + rows_below;
        let centre_of_row = |row: usize| {
            let rows_from_middle = row as f64 - (row_count - 1) as f64 / 2.0;
            centre + xy(0.0, rows_from_middle * char_size.y)
        };
        let label =
            |row: usize, text: &str| TextLabel::centred(text, centre_of_row(row), char_size);

        let name_rows = (rows_above..).zip(&caption.name_lines);
        let name: Vec<TextLabel> = name_rows.map(|(row, text)| label(row, text)).collect();
        let mut number_columns = numbers.g_columns.unwrap_or(0);
        if caption.h.is_some() {
            number_columns = number_columns.max(h_columns);
        }
        let half_widths = name.iter().map(|line| line.rect.half_size.x);
        let half_width = half_widths.fold(number_columns as f64 * char_size.x / 2.0, f64::max);
        Self {
            rect: Rect {
                centre,
                half_size: xy(half_width, row_count as f64 * char_size.y / 2.0),
            },
            radius: char_size.y / 2.0,
            name,
            h: caption.h.as_ref().map(|h| label(row_count - 1, h)),
            g_centre: numbers.g_columns.map(|_| centre_of_row(0)),
        }
    }
}

/// Draws every node, at `scale` pixels per unit of the embedding.
pub(super) fn draw(
    embedding: &Embedding,
    char_size: DiagramPoint,
    numbers: NodeNumbers,
    scale: DiagramPoint,
) -> Vec<VectorNode> {
    let mut nodes = Vec::new();
    for (node, point) in embedding.graph.nodes().zip(&embedding.points) {
        let caption = Caption::of(&embedding.graph, node, numbers.shows_h);
        let centre = xy(point.x * scale.x, point.y * scale.y);
        // Pictures of several searches may show another table's h in the same node.
        let h_widths = embedding.graph.every_h(node).map(|h| h_text(h).len());
        let h_columns = h_widths.max().unwrap_or(0);
        nodes.push(VectorNode::around_text(
            &caption, h_columns, numbers, centre, char_size,
        ));
    }

    let em = char_size.y;
    let ring_padding = em / 5.0;
    let box_padding = xy(char_size.x, em / 3.0);
    let ring_radius = nodes
        .iter()
        .map(|node| node.rect.half_size.length() + ring_padding)
        .fold(em, f64::max);
    let max_ring_radius = match numbers.g_columns {
        Some(_) => MAX_RING_RADIUS + RING_GROWTH_FOR_G,
        None => MAX_RING_RADIUS,
    };
    for node in &mut nodes {
        if ring_radius <= max_ring_radius * em {
            node.rect.half_size = xy(ring_radius, ring_radius);
            node.radius = ring_radius;
        } else {
            node.rect.half_size = node.rect.half_size + box_padding;
        }
    }
    nodes
}
