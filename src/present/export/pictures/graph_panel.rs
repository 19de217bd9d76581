//! Draws a graph at one step: its edges with their costs, and its nodes with their names, g, h and
//! marks. Lengths are in characters.

use super::diagram_painter::{BADGE_RADIUS, DiagramPainter, NAME_TEXT_SIZE, layer};
use crate::model::graph::{Amount, Graph};
use crate::present::diagram::{DiagramPoint, VectorDiagram, VectorNode};
use crate::present::scene::{LinkRole, NodeLook, Palette, Role, Scene, ShownEntries};

/// Says how to read the panel.
pub const HINT: &str = "blue edges come from parents";

/// The size of a node's g and h, relative to its name.
const NUMBER_TEXT_SIZE: f64 = 0.85;
/// Moves g and h towards the name, because their text is smaller than the line that it was given.
const NUMBER_INSET: DiagramPoint = DiagramPoint { x: 0.0, y: 0.2 };
/// A longer g is rounded to this many characters, as on the screen.
const MAX_G_DIGITS: usize = 6;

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

/// The characters that `g=12` takes at the most, on a path that uses no edge twice.
pub fn g_columns(graph: &Graph) -> usize {
    let costs = || graph.edges().iter().map(|edge| edge.cost);
    let total: f64 = costs().map(Amount::to_f64).sum();
    let fraction_width = |cost: Amount| {
        let text = cost.to_string();
        text.find('.').map_or(0, |point| text.len() - point)
    };
    let digits = total.floor().to_string().len() + costs().map(fraction_width).max().unwrap_or(0);
    "g=".len() + digits.min(MAX_G_DIGITS)
}

/// Draws `graph` as it is in `scene`. `diagram` says where the nodes and edges are.
pub fn draw(
    painter: &mut DiagramPainter<'_>,
    diagram: &VectorDiagram,
    graph: &Graph,
    scene: Scene<'_>,
    palette: &Palette,
) {
    let picture = scene.paint_graph(graph);
    let mut edges: Vec<_> = diagram.edges.iter().zip(&picture.links).collect();
    // Thick lines are drawn last, so that they lie on top.
    edges.sort_by(|(_, a), (_, b)| line_width(a.role).total_cmp(&line_width(b.role)));
    for (edge, look) in edges {
        let colour = look.role.colour(palette);
        painter.line(&edge.line, line_width(look.role), colour);
        if let Some(arrowhead) = &edge.arrowhead {
            painter.polygon(arrowhead, colour);
        }
        if let Some(cost) = &edge.cost {
            painter.text(cost.rect.centre, NAME_TEXT_SIZE, palette.text, &cost.text);
        }
    }
    let entries = ShownEntries::of(scene);
    for id in graph.nodes() {
        let node = &diagram.nodes[id.index()];
        let node_look = &picture.nodes[id.index()];
        draw_node(painter, node, node_look, palette);

        let colour = palette.look(node_look.look).text_colour();
        if let Some(centre) = node.g_centre
            && let Some(entry) = entries.get(id.into())
        {
            let text = format!("g={}", entry.g.fitted(MAX_G_DIGITS));
            painter.text(centre + NUMBER_INSET, NUMBER_TEXT_SIZE, colour, &text);
        }
        let rules = scene.run.rules();
        if let Some(label) = &node.h
            && rules.reads_h()
        {
            let text = format!("h={}", rules.with_chosen_h(graph).h(id));
            painter.text(
                label.rect.centre - NUMBER_INSET,
                NUMBER_TEXT_SIZE,
                colour,
                &text,
            );
        }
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
        let cost = edge.cost.as_ref().map(|cost| &cost.rect.centre);
        for point in edge.line.iter().chain(arrowhead).chain(cost) {
            nearest = nearest.min((point.x - at.x).hypot(point.y - at.y));
        }
    }
    nearest
}
