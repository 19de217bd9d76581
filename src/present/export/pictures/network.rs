//! One graph in a figure: its lines with their costs, and its nodes with their names, h and marks.

use super::ink::{BADGE, Ink};
use crate::present::diagram::{Point, VectorDiagram, VectorNode};
use crate::present::scene::{GraphPicture, LinkRole, NodeLook, Palette, Role};

pub fn draw(ink: &mut Ink<'_>, diagram: &VectorDiagram, picture: &GraphPicture, palette: &Palette) {
    let mut links: Vec<_> = diagram.links.iter().zip(&picture.links).collect();
    links.sort_by_key(|(_, look)| width(look.role).to_bits());
    for (link, look) in links {
        let colour = look.role.colour(palette);
        ink.line(&link.line, width(look.role), colour);
        link.arrowhead
            .iter()
            .for_each(|head| ink.polygon(head, colour));
        ink.write(link.cost.rect.centre, 1.0, palette.text, &link.cost.text);
    }
    for (node, &NodeLook { look, point }) in diagram.nodes.iter().zip(&picture.nodes) {
        let (ground, paper) = (palette.look(look), palette.paper);
        let rim = point.map_or(palette.muted, |role| palette.role(role));
        // A start's rim is thick and an end's double, so they differ in more than colour.
        let layers: &[_] = match point {
            Some(Role::End) => &[(-0.2, rim), (-0.04, paper), (0.1, rim), (0.26, ground)],
            Some(_) => &[(-0.2, rim), (0.14, paper), (0.26, ground)],
            None => &[(0.0, rim), (0.1, ground)],
        };
        ink.plate(node.rect, node.radius, layers);
        node.name
            .iter()
            .for_each(|line| ink.write(line.rect.centre, 1.0, ground.ink(), &line.text));
        node.h.iter().for_each(|h| {
            ink.write(
                h.rect.centre - Point { x: 0.0, y: 0.2 },
                0.85,
                ground.ink(),
                &h.text,
            )
        });
        look.mark
            .into_iter()
            .for_each(|mark| ink.badge(free_corner(diagram, node), mark, ground));
    }
}

fn width(role: LinkRole) -> f64 {
    match role {
        LinkRole::Plain => 0.1,
        LinkRole::Parent => 0.22,
        LinkRole::Best | LinkRole::Path(_) | LinkRole::LookedAt => 0.34,
    }
}

/// The place on the rim of `node` where a badge is furthest from every line's end and every cost.
fn free_corner(diagram: &VectorDiagram, node: &VectorNode) -> Point {
    let corner = |(x, y): (f64, f64)| {
        let (half, reach) = (node.rect.half, node.radius + BADGE / 3.0);
        let along = |way: f64, half: f64| {
            if way == 0.0 {
                0.0
            } else {
                way.signum() * (half - node.radius) + way * reach
            }
        };
        node.rect.centre
            + Point {
                x: along(x, half.x),
                y: along(y, half.y),
            }
    };
    let room = |at: &Point| {
        let ends = diagram.links.iter().flat_map(|link| {
            link.line
                .iter()
                .chain(link.arrowhead.iter().flatten())
                .chain([&link.cost.rect.centre])
        });
        ends.map(|other| (other.x - at.x).hypot(other.y - at.y))
            .fold(2.5 * BADGE, f64::min)
    };
    // Of those with room enough, the last is chosen.
    let ways = [
        (-1.0, 0.0),
        (1.0, 0.0),
        (0.0, 1.0),
        (0.0, -1.0),
        (-0.7, 0.7),
        (0.7, 0.7),
        (-0.7, -0.7),
        (0.7, -0.7),
    ];
    ways.map(corner)
        .into_iter()
        .max_by(|a, b| room(a).total_cmp(&room(b)))
        .unwrap_or(node.rect.centre)
}
