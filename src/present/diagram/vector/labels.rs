//! Text in a vector diagram, and the greedy placement of each cost beside its line.

use unicode_width::UnicodeWidthStr;

use crate::present::diagram::geometry::{DiagramPoint, Rect, xy};

/// How many ems a cost keeps from every other line, so that it cannot be taken for that line's.
/// The second clearance is tried only if the first leaves no position.
const CLEARANCES: [f64; 2] = [0.9, 0.5];

/// One line of text, and the rectangle that it fills.
#[derive(Clone, Debug, PartialEq)]
pub struct TextLabel {
    pub text: String,
    pub rect: Rect,
}

impl TextLabel {
    pub(super) fn centred(text: &str, centre: DiagramPoint, char_size: DiagramPoint) -> Self {
        let size = xy(text.width() as f64 * char_size.x, char_size.y);
        Self {
            text: text.into(),
            rect: Rect {
                centre,
                half_size: size * 0.5,
            },
        }
    }
}

/// Places costs one at a time, each clear of those before it.
pub(super) struct CostPlacer<'a> {
    /// The polyline of each edge.
    pub lines: &'a [Vec<DiagramPoint>],
    /// What a cost must not overlap: nodes, arrowheads and the costs placed so far.
    pub obstacles: Vec<Rect>,
    pub char_size: DiagramPoint,
}

/// A position that a cost could have.
struct CostCandidate {
    rect: Rect,
    /// Lower is better: near the middle of the line, and above the line rather than below.
    badness: usize,
}

impl CostPlacer<'_> {
    /// Puts `text` at the best free position beside the line of the edge with index `edge`.
    pub fn place(&mut self, text: &str, edge: usize) -> Option<TextLabel> {
        let mut label = TextLabel::centred(text, DiagramPoint::default(), self.char_size);
        let candidates = self.candidates(&self.lines[edge], label.rect.half_size);
        let em = self.char_size.y;
        label.rect = CLEARANCES.into_iter().find_map(|clearance| {
            let mut rects = candidates.iter().map(|candidate| candidate.rect);
            rects.find(|&rect| self.is_free(rect, edge, clearance * em))
        })?;
        self.obstacles.push(label.rect.grown(em / 3.0));
        Some(label)
    }

    /// The positions on both sides of each segment of `line`, best first.
    fn candidates(&self, line: &[DiagramPoint], half: DiagramPoint) -> Vec<CostCandidate> {
        let gap = self.char_size.y / 8.0;
        let mut candidates = Vec::new();
        for (index, segment) in line.windows(2).enumerate() {
            let midpoint = (segment[0] + segment[1]) * 0.5;
            let normal = (segment[1] - segment[0]).unit().perpendicular();
            let distance = half.x * normal.x.abs() + half.y * normal.y.abs() + gap;
            let half_segments_from_middle = (2 * index + 2).abs_diff(line.len());
            for side in [normal, normal * -1.0] {
                let penalty_if_below = if side.y > 0.0 { 1 } else { 0 };
                let centre = midpoint + side * distance;
                candidates.push(CostCandidate {
                    rect: Rect {
                        centre,
                        half_size: half,
                    },
                    badness: half_segments_from_middle + penalty_if_below,
                });
            }
        }
        candidates.sort_by_key(|candidate| candidate.badness);
        candidates
    }

    /// Whether `rect` touches nothing, and keeps `clearance` from all lines but its own.
    fn is_free(&self, rect: Rect, own_edge: usize, clearance: f64) -> bool {
        if self.obstacles.iter().any(|other| other.overlaps(rect)) {
            return false;
        }
        self.lines.iter().enumerate().all(|(edge, line)| {
            let margin = if edge == own_edge { 0.0 } else { clearance };
            !rect.grown(margin).touches_line(line)
        })
    }
}
