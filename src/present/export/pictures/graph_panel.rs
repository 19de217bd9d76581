//! Draws a graph at one step: its edges with their costs, and its nodes with their names, h and
//! marks. Lengths are in characters.

use super::diagram_painter::{BADGE_RADIUS, DiagramPainter, NAME_TEXT_SIZE, layer};
use crate::present::diagram::{DiagramPoint, VectorDiagram, VectorNode};
use crate::present::scene::{GraphPicture, LinkRole, NodeLook, Palette, Role};

/// Says how to read the panel.
pub const HINT: &str = "blue edges come from parents";

/// The size of a node's h, relative to its name.
const H_TEXT_SIZE: f64 = 0.85;
/// Moves h up towards the name, because its text is smaller than the line that it was given.
const H_LIFT: DiagramPoint = DiagramPoint { x: 0.0, y: 0.2 };

// The widths of an edge's line.
const PLAIN_EDGE_WIDTH: f64 = 0.1;
const PARENT_EDGE_WIDTH: f64 = 0.22;
const HIGHLIGHTED_EDGE_WIDTH: f64 = 0.34;

/// How far inside a node's edge each band of its outline begins. A negative inset is outside.
mod inset {
    /// The fill of a node that is neither a start nor an end.
    pub const PLAIN_FILL: f64 = 0.1;
    /// The outermost ring of a start or an end.
    pub const OUTER_RING: f64 = -0.2;
    /// The gap between a start's one thick ring and its fill.
    pub const START_GAP: f64 = 0.14;
    /// The gap between an end's two thin rings.
    pub const END_GAP: f64 = -0.04;
    pub const END_INNER_RING: f64 = 0.1;
    /// The fill of a start or an end.
    pub const RINGED_FILL: f64 = 0.26;
}

/// How far the centre of a badge lies outside its node.
const BADGE_OVERHANG: f64 = BADGE_RADIUS / 3.0;
/// A badge this far from every line's end and every cost has room enough.
const AMPLE_CLEARANCE: f64 = 2.5 * BADGE_RADIUS;
/// The directions from a node's centre in which a badge may go, from the least preferred. Each
/// is about one unit long.
const BADGE_DIRECTIONS: [DiagramPoint; 8] = [
    DiagramPoint { x: -1.0, y: 0.0 },
    DiagramPoint { x: 1.0, y: 0.0 },
    DiagramPoint { x: 0.0, y: 1.0 },
    DiagramPoint { x: 0.0, y: -1.0 },
    DiagramPoint { x: -0.7, y: 0.7 },
    DiagramPoint { x: 0.7, y: 0.7 },
    DiagramPoint { x: -0.7, y: -0.7 },
    DiagramPoint { x: 0.7, y: -0.7 },
];

/// Draws the graph. `diagram` says where the nodes and edges are, and `picture` says how they look
/// at this step.
pub fn draw(
    painter: &mut DiagramPainter<'_>,
    diagram: &VectorDiagram,
    picture: &GraphPicture,
    palette: &Palette,
) {
    let mut edges: Vec<_> = diagram.edges.iter().zip(&picture.links).collect();
    // Thick lines are drawn last, so that they lie on top.
    edges.sort_by(|(_, a), (_, b)| line_width(a.role).total_cmp(&line_width(b.role)));
    for (edge, look) in edges {
        let colour = look.role.colour(palette);
        painter.line(&edge.line, line_width(look.role), colour);
        if let Some(arrowhead) = &edge.arrowhead {
            painter.polygon(arrowhead, colour);
        }
        painter.text(
            edge.cost.rect.centre,
            NAME_TEXT_SIZE,
            palette.text,
            &edge.cost.text,
        );
    }
    for (node, node_look) in diagram.nodes.iter().zip(&picture.nodes) {
        draw_node(painter, node, node_look, palette);
        if let Some(mark) = node_look.look.mark {
            let fill = palette.look(node_look.look);
            painter.badge(badge_position(diagram, node), mark, fill);
        }
    }
}

fn line_width(role: LinkRole) -> f64 {
    match role {
        LinkRole::Plain => PLAIN_EDGE_WIDTH,
        LinkRole::Parent => PARENT_EDGE_WIDTH,
        LinkRole::Best | LinkRole::Path(_) | LinkRole::LookedAt => HIGHLIGHTED_EDGE_WIDTH,
    }
}

fn draw_node(
    painter: &mut DiagramPainter<'_>,
    node: &VectorNode,
    node_look: &NodeLook,
    palette: &Palette,
) {
    let fill = palette.look(node_look.look);
    // A start's outline is thick and an end's is double, so that they differ in more than colour.
    let layers: &[_] = match node_look.start_or_end {
        Some(Role::End) => &[
            layer(inset::OUTER_RING, palette.role(Role::End)),
            layer(inset::END_GAP, palette.background),
            layer(inset::END_INNER_RING, palette.role(Role::End)),
            layer(inset::RINGED_FILL, fill),
        ],
        Some(start) => &[
            layer(inset::OUTER_RING, palette.role(start)),
            layer(inset::START_GAP, palette.background),
            layer(inset::RINGED_FILL, fill),
        ],
        None => &[layer(0.0, palette.muted), layer(inset::PLAIN_FILL, fill)],
    };
    painter.rounded_box(node.rect, node.radius, layers);
    for line in &node.name {
        painter.text(
            line.rect.centre,
            NAME_TEXT_SIZE,
            fill.text_colour(),
            &line.text,
        );
    }
    if let Some(h) = &node.h {
        painter.text(
            h.rect.centre - H_LIFT,
            H_TEXT_SIZE,
            fill.text_colour(),
            &h.text,
        );
    }
}

/// The point on the outline of `node` where a badge is least in the way.
fn badge_position(diagram: &VectorDiagram, node: &VectorNode) -> DiagramPoint {
    // Of the candidates that tie, `max_by` returns the last.
    BADGE_DIRECTIONS
        .into_iter()
        .map(|direction| point_on_outline(node, direction))
        .max_by(|&a, &b| clearance(diagram, a).total_cmp(&clearance(diagram, b)))
        .unwrap_or(node.rect.centre)
}

/// The point just outside the rounded outline of `node`, in `direction` from its centre.
fn point_on_outline(node: &VectorNode, direction: DiagramPoint) -> DiagramPoint {
    let distance_from_arc_centre = node.radius + BADGE_OVERHANG;
    let offset = |component: f64, half_size: f64| {
        if component == 0.0 {
            return 0.0;
        }
        let arc_centre = component.signum() * (half_size - node.radius);
        arc_centre + component * distance_from_arc_centre
    };
    let x = offset(direction.x, node.rect.half_size.x);
    let y = offset(direction.y, node.rect.half_size.y);
    node.rect.centre + DiagramPoint { x, y }
}

/// The distance from `at` to the nearest point of any edge or cost, up to [`AMPLE_CLEARANCE`].
fn clearance(diagram: &VectorDiagram, at: DiagramPoint) -> f64 {
    let mut nearest = AMPLE_CLEARANCE;
    for edge in &diagram.edges {
        let arrowhead = edge.arrowhead.iter().flatten();
        let cost = &edge.cost.rect.centre;
        for point in edge.line.iter().chain(arrowhead).chain([cost]) {
            nearest = nearest.min((point.x - at.x).hypot(point.y - at.y));
        }
    }
    nearest
}
