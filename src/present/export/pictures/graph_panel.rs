//! Draws a graph at one step: its edges with their costs, and its nodes with their names, h and
//! marks. Lengths are in characters.

use super::diagram_painter::{BADGE_RADIUS, DiagramPainter, layer};
use crate::present::diagram::{DiagramPoint, VectorDiagram, VectorNode};
use crate::present::scene::{GraphPicture, LinkRole, NodeLook, Palette, Role};

/// Says how to read the panel.
pub const HINT: &str = "blue edges come from parents";

/// The size of a node's h, relative to its name.
const H_TEXT_SIZE: f64 = 0.85;
/// Moves h up towards the name, because its text is smaller than the line that it was given.
const H_LIFT: DiagramPoint = DiagramPoint { x: 0.0, y: 0.2 };

/// A badge this far from every line's end and every cost has room enough.
const AMPLE_CLEARANCE: f64 = 2.5 * BADGE_RADIUS;
/// The directions from a node's centre in which a badge may go, from the least preferred.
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

/// `diagram` says where the nodes and edges are, and `picture` says how they look at this step.
pub fn draw(
    painter: &mut DiagramPainter<'_>,
    diagram: &VectorDiagram,
    picture: &GraphPicture,
    palette: &Palette,
) {
    let mut links: Vec<_> = diagram.links.iter().zip(&picture.links).collect();
    // Thick lines are drawn last, so that they lie on top.
    links.sort_by(|(_, a), (_, b)| line_width(a.role).total_cmp(&line_width(b.role)));
    for (link, look) in links {
        let colour = look.role.colour(palette);
        painter.line(&link.line, line_width(look.role), colour);
        if let Some(arrowhead) = &link.arrowhead {
            painter.polygon(arrowhead, colour);
        }
        painter.text(link.cost.rect.centre, 1.0, palette.text, &link.cost.text);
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
        LinkRole::Plain => 0.1,
        LinkRole::Parent => 0.22,
        LinkRole::Best | LinkRole::Path(_) | LinkRole::LookedAt => 0.34,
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
            layer(-0.2, palette.role(Role::End)),
            layer(-0.04, palette.background),
            layer(0.1, palette.role(Role::End)),
            layer(0.26, fill),
        ],
        Some(start) => &[
            layer(-0.2, palette.role(start)),
            layer(0.14, palette.background),
            layer(0.26, fill),
        ],
        None => &[layer(0.0, palette.muted), layer(0.1, fill)],
    };
    painter.rounded_box(node.rect, node.radius, layers);
    for line in &node.name {
        painter.text(line.rect.centre, 1.0, fill.text_colour(), &line.text);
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
    let distance_from_arc_centre = node.radius + BADGE_RADIUS / 3.0;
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
    for link in &diagram.links {
        let arrowhead = link.arrowhead.iter().flatten();
        let cost = &link.cost.rect.centre;
        for point in link.line.iter().chain(arrowhead).chain([cost]) {
            nearest = nearest.min((point.x - at.x).hypot(point.y - at.y));
        }
    }
    nearest
}
