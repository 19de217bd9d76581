//! The shapes of nodes in a vector diagram: equal rings if all names are short, or else rounded boxes.

use super::labels::TextLabel;
use crate::present::diagram::caption::Caption;
use crate::present::diagram::embedding::Embedding;
use crate::present::diagram::geometry::{DiagramPoint, Rect, xy};

/// If the rings would need a radius of more than this many ems, boxes are drawn instead.
const MAX_RING_RADIUS: f64 = 1.85;
/// Each bisection halves the error, so this many leave far less than a pixel.
const BISECTIONS: usize = 16;

/// A rectangle with round corners. A ring is a square whose corners are fully round.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorNode {
    pub rect: Rect,
    /// The radius of the corners.
    pub radius: f64,
    /// The lines of the node's name.
    pub name: Vec<TextLabel>,
    pub h: Option<TextLabel>,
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

    /// A box that fits the text of `caption` exactly.
    fn around_text(caption: &Caption, centre: DiagramPoint, char_size: DiagramPoint) -> Self {
        let mut lines = caption.name_lines.clone();
        lines.extend(caption.h.as_deref());
        let middle_row = (lines.len() - 1) as f64 / 2.0;
        let mut labels = Vec::new();
        for (row, text) in lines.into_iter().enumerate() {
            let offset = xy(0.0, (row as f64 - middle_row) * char_size.y);
            labels.push(TextLabel::centred(text, centre + offset, char_size));
        }
        let text = Rect::around(
            labels
                .iter()
                .flat_map(|label| label.rect.opposite_corners()),
        );
        let h = if caption.h.is_some() {
            labels.pop()
        } else {
            None
        };
        Self {
            rect: Rect { centre, ..text },
            radius: char_size.y / 2.0,
            name: labels,
            h,
        }
    }
}

/// Draws every node, at `scale` pixels per unit of the embedding.
pub(super) fn draw(
    embedding: &Embedding,
    char_size: DiagramPoint,
    shows_h: bool,
    scale: DiagramPoint,
) -> Vec<VectorNode> {
    let mut nodes = Vec::new();
    for (node, point) in embedding.graph.nodes().zip(&embedding.points) {
        let caption = Caption::of(&embedding.graph, node, shows_h);
        let centre = xy(point.x * scale.x, point.y * scale.y);
        nodes.push(VectorNode::around_text(&caption, centre, char_size));
    }

    let em = char_size.y;
    let ring_padding = em / 5.0;
    let box_padding = xy(char_size.x, em / 3.0);
    let ring_radius = nodes
        .iter()
        .map(|node| node.rect.half_size.length() + ring_padding)
        .fold(em, f64::max);
    for node in &mut nodes {
        if ring_radius <= MAX_RING_RADIUS * em {
            node.rect.half_size = xy(ring_radius, ring_radius);
            node.radius = ring_radius;
        } else {
            node.rect.half_size = node.rect.half_size + box_padding;
        }
    }
    nodes
}
