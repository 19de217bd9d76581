//! The lines and arrowheads of a vector diagram.
//!
//! Each line is a cubic Bézier curve, flattened to a polyline. Curves are tried from straight to
//! ever more bent, until one misses the other nodes and does not run along an earlier line.

use super::nodes::VectorNode;
use crate::model::graph::DrawnEdge;
use crate::present::diagram::geometry::{DiagramPoint, Rect, xy};

const SEGMENTS_PER_CURVE: u32 = 16;
/// How many ever larger bends are tried on each side of the straight line.
const BEND_STEPS: i32 = 13;
/// A step of bend is the line's length divided by this, or one em if that is more.
const LENGTH_PER_BEND_STEP: f64 = 20.0;

/// The sides of a node on which a loop is tried, in order.
const LOOP_DIRECTIONS: [DiagramPoint; 8] = [
    xy(0.0, -1.0),
    xy(0.0, 1.0),
    xy(1.0, 0.0),
    xy(-1.0, 0.0),
    xy(1.0, -1.0),
    xy(-1.0, -1.0),
    xy(1.0, 1.0),
    xy(-1.0, 1.0),
];
/// How many ems a loop stands out from its node's outline.
const LOOP_HEIGHT: f64 = 1.8;
/// How many ems a loop's control points lie to each side of its axis.
const LOOP_SPREAD: f64 = 2.4;
/// A cubic curve that returns to its start gets this share of the way to its control points.
const LOOP_REACH: f64 = 0.75;
/// A point this many ems from a node's centre is sure to be outside the node.
const FAR_OUTSIDE: f64 = 100.0;

/// An arrowhead's length in ems, and half its width as a share of that length.
const ARROWHEAD_LENGTH: f64 = 0.6;
const ARROWHEAD_SPREAD: f64 = 0.4;

/// The two inner control points of a cubic Bézier curve.
type Controls = [DiagramPoint; 2];

/// A polyline for each edge, or `None` if some edge cannot get past the other nodes.
pub(super) fn draw(
    edges: &[DrawnEdge],
    nodes: &[VectorNode],
    em: f64,
) -> Option<Vec<Vec<DiagramPoint>>> {
    // Loops come last, and so take a side of their node that the other lines have left free.
    let mut order: Vec<usize> = (0..edges.len()).collect();
    order.sort_by_key(|&index| edges[index].edge.from == edges[index].edge.to);

    let mut lines = vec![Vec::new(); edges.len()];
    for index in order {
        let edge = edges[index].edge;
        let has_opposite = edges
            .iter()
            .any(|other| other.edge.from == edge.to && other.edge.to == edge.from);
        let finder = CurveFinder {
            nodes,
            from: edge.from.index(),
            to: edge.to.index(),
            has_opposite,
            em,
        };
        lines[index] = finder.best_line(&lines)?;
    }
    Some(lines)
}

/// Finds the line for one edge.
struct CurveFinder<'a> {
    nodes: &'a [VectorNode],
    from: usize,
    to: usize,
    /// Whether another edge joins the same nodes the other way.
    has_opposite: bool,
    em: f64,
}

impl CurveFinder<'_> {
    fn is_loop(&self) -> bool {
        self.from == self.to
    }

    /// The straightest line that misses the other nodes, and if possible the `earlier` lines too.
    fn best_line(&self, earlier: &[Vec<DiagramPoint>]) -> Option<Vec<DiagramPoint>> {
        let candidates = if self.is_loop() {
            self.loop_controls()
        } else {
            self.bend_controls()
        };
        let mut fallback = None;
        for controls in candidates {
            let Some(line) = self.flatten(controls) else {
                continue;
            };
            if self.touches_another_node(&line) {
                continue;
            }
            if !self.runs_along_any(&line, earlier) {
                return Some(line);
            }
            fallback.get_or_insert(line);
        }
        fallback
    }

    /// A petal shape on each side of the node.
    fn loop_controls(&self) -> Vec<Controls> {
        let node = &self.nodes[self.from];
        let centre = node.rect.centre;
        let petal = |direction: DiagramPoint| {
            let outwards = direction.unit();
            let outline = node.outline_between(centre, centre + outwards * (FAR_OUTSIDE * self.em));
            let tip_distance = (outline - centre).length() + LOOP_HEIGHT * self.em;
            let on_axis = centre + outwards * (tip_distance / LOOP_REACH);
            let sideways = outwards.perpendicular() * (LOOP_SPREAD * self.em);
            [on_axis - sideways, on_axis + sideways]
        };
        LOOP_DIRECTIONS.map(petal).into()
    }

    /// The straight line, and then ever larger bends to the left and to the right in turn.
    fn bend_controls(&self) -> Vec<Controls> {
        let start = self.nodes[self.from].rect.centre;
        let span = self.nodes[self.to].rect.centre - start;
        let left = span.unit().perpendicular();
        let step = self.em.max(span.length() / LENGTH_PER_BEND_STEP);
        let bent_by = |steps: i32| {
            let offset = left * (f64::from(steps) * step);
            [1.0, 2.0].map(|thirds| start + span * (thirds / 3.0) + offset)
        };

        let mut candidates = Vec::new();
        // Opposite edges are never straight. Each bends to its own left, away from the other.
        if !self.has_opposite {
            candidates.push(bent_by(0));
        }
        for steps in 1..=BEND_STEPS {
            candidates.push(bent_by(steps));
            candidates.push(bent_by(-steps));
        }
        candidates
    }

    /// The curve as a polyline from outline to outline, unless too little of it is outside its nodes.
    fn flatten(&self, controls: Controls) -> Option<Vec<DiagramPoint>> {
        let from = &self.nodes[self.from];
        let to = &self.nodes[self.to];
        let points: Vec<DiagramPoint> = (0..=SEGMENTS_PER_CURVE)
            .map(|index| f64::from(index) / f64::from(SEGMENTS_PER_CURVE))
            .map(|t| bezier(from.rect.centre, controls, to.rect.centre, t))
            .collect();
        let first = points.iter().position(|&point| from.is_outside(point))?;
        let last = points.iter().rposition(|&point| to.is_outside(point))?;
        if last <= first {
            return None;
        }
        let start = from.outline_between(points[first - 1], points[first]);
        let end = to.outline_between(points[last + 1], points[last]);
        Some([&[start], &points[first..=last], &[end]].concat())
    }

    fn touches_another_node(&self, line: &[DiagramPoint]) -> bool {
        let clearance = self.em / 4.0;
        self.nodes.iter().enumerate().any(|(index, node)| {
            index != self.from && index != self.to && node.rect.grown(clearance).touches_line(line)
        })
    }

    /// Whether over half of `line` is close to one of the `others`. A loop may not be close at all.
    fn runs_along_any(&self, line: &[DiagramPoint], others: &[Vec<DiagramPoint>]) -> bool {
        let max_close_points = if self.is_loop() { 0 } else { line.len() / 2 };
        // This quick test rules out most lines.
        let surroundings = Rect::around(line.iter().copied()).grown(self.em);
        others
            .iter()
            .filter(|other| surroundings.touches_line(other))
            .any(|other| {
                let close_points = line.iter().filter(|&&point| self.is_close(point, other));
                close_points.count() > max_close_points
            })
    }

    fn is_close(&self, point: DiagramPoint, line: &[DiagramPoint]) -> bool {
        line.windows(2)
            .any(|segment| point.distance_to_segment(segment[0], segment[1]) < self.em / 3.0)
    }
}

/// The point of a cubic Bézier curve at `t`, which runs from 0 at `start` to 1 at `end`.
fn bezier(
    start: DiagramPoint,
    [first, second]: Controls,
    end: DiagramPoint,
    t: f64,
) -> DiagramPoint {
    let u = 1.0 - t;
    start * (u * u * u) + first * (3.0 * u * u * t) + second * (3.0 * u * t * t) + end * (t * t * t)
}

/// The triangle at the end of `line`, with its tip first.
pub(super) fn arrowhead(line: &[DiagramPoint], em: f64) -> [DiagramPoint; 3] {
    let tip = line[line.len() - 1];
    let length = ARROWHEAD_LENGTH * em;
    let behind = line
        .iter()
        .rfind(|&&point| (point - tip).length() >= length)
        .unwrap_or(&line[0]);
    let backwards = (*behind - tip).unit() * length;
    let base = tip + backwards;
    let sideways = backwards.perpendicular() * ARROWHEAD_SPREAD;
    [tip, base + sideways, base - sideways]
}

/// Shortens `line` to end at the base of its arrowhead, so that a thick stroke does not blunt the tip.
pub(super) fn end_at_base(line: &mut Vec<DiagramPoint>, [tip, left, right]: [DiagramPoint; 3]) {
    let base = (left + right) * 0.5;
    let is_under_arrowhead = |point: DiagramPoint| (point - tip).length() < (base - tip).length();
    while line.len() > 1 && is_under_arrowhead(line[line.len() - 1]) {
        line.pop();
    }
    line.push(base);
}
