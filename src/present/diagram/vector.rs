//! A diagram in pixels: rings or boxes, lines that are straight unless something is in their way, and costs beside them.

use unicode_width::UnicodeWidthStr;

use super::embedding::{Embedding, ends};
use super::geometry::{Point, Rect, point};
use super::{Undrawable, caption};
use crate::model::graph::Link;

/// A line of text, and the character cells that it fills.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub rect: Rect,
}

/// A rectangle with round corners. Where all names are short they are so round that it is a ring.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorNode {
    pub rect: Rect,
    pub radius: f64,
    pub name: Vec<Label>,
    pub h: Option<Label>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct VectorLink {
    pub link: Link,
    /// From the outline of the edge's first node to that of its second, or to the base of the arrowhead.
    pub line: Vec<Point>,
    /// The tip is first.
    pub arrowhead: Option<[Point; 3]>,
    /// No line touches it.
    pub cost: Label,
}

/// All of it lies between 0,0 and its size, with a margin.
#[derive(Clone, Debug, PartialEq)]
pub struct VectorDiagram {
    pub width: f64,
    pub height: f64,
    /// One for each node.
    pub nodes: Vec<VectorNode>,
    pub links: Vec<VectorLink>,
}

/// The pieces of a bent line.
const PIECES: u32 = 16;

impl VectorDiagram {
    /// For text in character cells of this width and height. It is as large as it must be for all to be legible.
    pub fn new(
        embedding: &Embedding,
        cell_width: f64,
        cell_height: f64,
        shows_h: bool,
    ) -> Result<Self, Undrawable> {
        let cell = point(cell_width, cell_height);
        let largest = Rect::around(
            nodes(embedding, cell, shows_h, Point::default())
                .iter()
                .flat_map(|node| corners(node.rect)),
        );
        let label = embedding
            .links
            .iter()
            .map(|link| link.edge.cost.to_string().len())
            .max()
            .unwrap_or(0) as f64;
        let mut scale = largest.half * 2.0 + point(3.5 * cell.y + label * cell.x, 3.0 * cell.y);
        if embedding.is_given.contains(&true) {
            // A map keeps its shape.
            scale = point(1.0, 1.0) * scale.x.max(scale.y);
        }
        for _ in 0..10 {
            let nodes = nodes(embedding, cell, shows_h, scale);
            let is_apart = |a: usize| {
                nodes[..a]
                    .iter()
                    .all(|b| !b.rect.grown(cell.y / 2.0).overlaps(nodes[a].rect))
            };
            if (0..nodes.len()).all(is_apart)
                && let Some(links) = links(embedding, &nodes, cell)
            {
                return Ok(Self::framed(nodes, links, cell.y));
            }
            scale = scale * 1.2;
        }
        Err(Undrawable::TooTangled)
    }

    fn framed(mut nodes: Vec<VectorNode>, mut links: Vec<VectorLink>, margin: f64) -> Self {
        let rects = nodes
            .iter()
            .map(|node| node.rect)
            .chain(links.iter().map(|link| link.cost.rect));
        let lines = links.iter().flat_map(|link| link.line.iter().copied());
        let frame = Rect::around(rects.flat_map(corners).chain(lines)).grown(margin);
        let shift = |p: &mut Point| *p = *p - frame.top_left();
        for node in &mut nodes {
            node.name
                .iter_mut()
                .chain(&mut node.h)
                .for_each(|label| shift(&mut label.rect.centre));
            shift(&mut node.rect.centre);
        }
        for link in &mut links {
            link.line
                .iter_mut()
                .chain(link.arrowhead.iter_mut().flatten())
                .for_each(shift);
            shift(&mut link.cost.rect.centre);
        }
        Self {
            width: (frame.half.x * 2.0).ceil(),
            height: (frame.half.y * 2.0).ceil(),
            nodes,
            links,
        }
    }
}

impl VectorNode {
    /// How far `p` is outside the outline. It is negative within.
    pub fn distance(&self, p: Point) -> f64 {
        let gap = self.rect.grown(-self.radius).gap(Rect {
            centre: p,
            half: Point::default(),
        });
        point(gap.x.max(0.0), gap.y.max(0.0)).length() + gap.x.max(gap.y).min(0.0) - self.radius
    }
}

fn corners(rect: Rect) -> [Point; 2] {
    [rect.top_left(), rect.centre + rect.half]
}

fn label(text: &str, centre: Point, cell: Point) -> Label {
    Label {
        text: text.into(),
        rect: Rect {
            centre,
            half: point(text.width() as f64 * cell.x, cell.y) * 0.5,
        },
    }
}

fn nodes(embedding: &Embedding, cell: Point, shows_h: bool, scale: Point) -> Vec<VectorNode> {
    let node = |(node, p): (_, &Point)| {
        let (name, h) = caption(&embedding.graph, node, shows_h);
        let (centre, rows) = (
            point(p.x * scale.x, p.y * scale.y),
            name.len() + usize::from(h.is_some()),
        );
        let line = |(row, text)| {
            label(
                text,
                centre + point(0.0, (row as f64 - (rows - 1) as f64 / 2.0) * cell.y),
                cell,
            )
        };
        let (h, name): (_, Vec<Label>) = (
            h.as_deref().map(|h| line((rows - 1, h))),
            name.into_iter().enumerate().map(line).collect(),
        );
        let half = Rect::around(name.iter().chain(&h).flat_map(|label| corners(label.rect))).half;
        VectorNode {
            rect: Rect { centre, half },
            radius: cell.y / 2.0,
            name,
            h,
        }
    };
    let mut nodes: Vec<VectorNode> = embedding
        .graph
        .nodes()
        .zip(&embedding.points)
        .map(node)
        .collect();
    let ring = nodes
        .iter()
        .map(|node| node.rect.half.length() + cell.y / 5.0)
        .fold(cell.y, f64::max);
    for node in &mut nodes {
        if ring <= 1.85 * cell.y {
            (node.rect.half, node.radius) = (point(ring, ring), ring);
        } else {
            node.rect.half = node.rect.half + point(cell.x, cell.y / 3.0);
        }
    }
    nodes
}

fn links(embedding: &Embedding, nodes: &[VectorNode], cell: Point) -> Option<Vec<VectorLink>> {
    let mut lines = vec![Vec::new(); embedding.links.len()];
    // Loops come last, and take the side of their node that is left free.
    let mut order = Vec::from_iter(0..lines.len());
    order.sort_by_key(|&index| embedding.links[index].edge.from == embedding.links[index].edge.to);
    for index in order {
        lines[index] = line(embedding, nodes, &lines, index, cell.y)?;
    }
    let mut links: Vec<VectorLink> = Vec::new();
    let arrowheads: Vec<_> = embedding
        .links
        .iter()
        .zip(&lines)
        .map(|(link, line)| link.is_one_way.then(|| arrowhead(line, cell.y)))
        .collect();
    let mut taken: Vec<Rect> = arrowheads
        .iter()
        .flatten()
        .map(|&head| Rect::around(head))
        .collect();
    for (index, &link) in embedding.links.iter().enumerate() {
        let cost = cost(
            &link.edge.cost.to_string(),
            &lines,
            index,
            nodes,
            &taken,
            cell,
        )?;
        taken.push(cost.rect.grown(cell.y / 3.0));
        let mut line = lines[index].clone();
        if let Some([tip, left, right]) = arrowheads[index] {
            let base = (left + right) * 0.5;
            while line.len() > 1
                && line
                    .last()
                    .is_some_and(|&p| (p - tip).length() < (base - tip).length())
            {
                line.pop();
            }
            line.push(base);
        }
        links.push(VectorLink {
            link,
            line,
            arrowhead: arrowheads[index],
            cost,
        });
    }
    Some(links)
}

/// The straightest line that keeps clear of other nodes, and does not lie along one of the `lines` so far.
fn line(
    embedding: &Embedding,
    nodes: &[VectorNode],
    lines: &[Vec<Point>],
    index: usize,
    em: f64,
) -> Option<Vec<Point>> {
    let (from, to) = ends(&embedding.links[index]);
    let (a, b) = (nodes[from].rect.centre, nodes[to].rect.centre);
    let controls: Vec<[Point; 2]> = if from == to {
        let sides = [
            (0, -1),
            (0, 1),
            (1, 0),
            (-1, 0),
            (1, -1),
            (-1, -1),
            (1, 1),
            (-1, 1),
        ];
        let petal = |(x, y): (i32, i32)| {
            let out = point(x.into(), y.into()).unit();
            let reach = (outline(&nodes[from], a, a + out * (100.0 * em)) - a).length() + 1.8 * em;
            [-1.0, 1.0].map(|side| a + out * (reach / 0.75) + out.turned() * (side * 2.4 * em))
        };
        sides.map(petal).into()
    } else {
        // Opposite edges each bend to their own left, and so apart.
        let has_opposite = embedding
            .links
            .iter()
            .any(|other| ends(other) == (to, from));
        let bends = (0..14)
            .flat_map(|size| [size, -size])
            .skip(if has_opposite { 2 } else { 1 });
        let bow = |bend: i32| {
            (b - a).unit().turned() * (f64::from(bend) * em.max((b - a).length() / 20.0))
        };
        bends
            .map(|bend| [1.0, 2.0].map(|third| a + (b - a) * (third / 3.0) + bow(bend)))
            .collect()
    };
    let curve = |[c, d]: [Point; 2]| {
        let at = |t: f64, u: f64| {
            a * (u * u * u) + c * (3.0 * u * u * t) + d * (3.0 * u * t * t) + b * (t * t * t)
        };
        let points: Vec<Point> = (0..=PIECES)
            .map(|i| f64::from(i) / f64::from(PIECES))
            .map(|t| at(t, 1.0 - t))
            .collect();
        let first = points.iter().position(|&p| nodes[from].distance(p) > 0.0)?;
        let last = points
            .iter()
            .rposition(|&p| nodes[to].distance(p) > 0.0)
            .filter(|&last| last > first)?;
        let ends = [
            outline(&nodes[from], points[first - 1], points[first]),
            outline(&nodes[to], points[last + 1], points[last]),
        ];
        Some([&ends[..1], &points[first..=last], &ends[1..]].concat())
    };
    let is_clear = |line: &Vec<Point>| {
        let mut others = nodes
            .iter()
            .enumerate()
            .filter(|&(node, _)| node != from && node != to);
        others.all(|(_, node)| !meets(node.rect.grown(em / 4.0), line))
    };
    let is_alone = |line: &Vec<Point>| {
        let reach = Rect::around(line.iter().copied()).grown(em);
        let most = if from == to { 0 } else { line.len() / 2 };
        lines
            .iter()
            .filter(|other| meets(reach, other))
            .all(|other| {
                let is_near = |p: &&Point| {
                    other
                        .windows(2)
                        .any(|piece| p.distance_to_segment(piece[0], piece[1]) < em / 3.0)
                };
                line.iter().filter(is_near).count() <= most
            })
    };
    let mut clear = controls.into_iter().filter_map(curve).filter(is_clear);
    clear.clone().find(is_alone).or_else(|| clear.next())
}

fn meets(rect: Rect, line: &[Point]) -> bool {
    line.windows(2)
        .any(|piece| rect.meets_segment(piece[0], piece[1]))
}

/// Where the way from a point inside `node` to one outside it crosses its outline.
fn outline(node: &VectorNode, mut inside: Point, mut outside: Point) -> Point {
    for _ in 0..16 {
        let middle = (inside + outside) * 0.5;
        if node.distance(middle) > 0.0 {
            outside = middle
        } else {
            inside = middle
        }
    }
    outside
}

fn arrowhead(line: &[Point], em: f64) -> [Point; 3] {
    let (tip, length) = (line[line.len() - 1], 0.6 * em);
    let behind = line
        .iter()
        .rfind(|&&p| (p - tip).length() >= length)
        .unwrap_or(&line[0]);
    let back = (*behind - tip).unit() * length;
    [
        tip,
        tip + back + back.turned() * 0.4,
        tip + back - back.turned() * 0.4,
    ]
}

/// The place beside its line, nearest the middle, from which every other line is well further than its own.
fn cost(
    text: &str,
    lines: &[Vec<Point>],
    index: usize,
    nodes: &[VectorNode],
    taken: &[Rect],
    cell: Point,
) -> Option<Label> {
    let (line, unplaced) = (&lines[index], label(text, Point::default(), cell));
    let half = unplaced.rect.half;
    let places = line.windows(2).enumerate().flat_map(|(piece, ends)| {
        let (middle, normal) = (
            (ends[0] + ends[1]) * 0.5,
            (ends[1] - ends[0]).unit().turned(),
        );
        let away = half.x * normal.x.abs() + half.y * normal.y.abs() + cell.y / 8.0;
        [normal, normal * -1.0].map(|side| {
            let from_middle = (2 * piece + 2).abs_diff(line.len());
            (
                from_middle + usize::from(side.y > 0.0),
                Rect {
                    centre: middle + side * away,
                    half,
                },
            )
        })
    });
    let mut places: Vec<(usize, Rect)> = places.collect();
    places.sort_by_key(|&(badness, _)| badness);
    let fits = |rect: Rect, clearance: f64| {
        let is_clear = |(other, line): (usize, &Vec<Point>)| {
            !meets(
                rect.grown(if other == index { 0.0 } else { clearance }),
                line,
            )
        };
        !nodes
            .iter()
            .map(|node| &node.rect)
            .chain(taken)
            .any(|other| other.overlaps(rect))
            && lines.iter().enumerate().all(is_clear)
    };
    let found = |clearance: f64| {
        places
            .iter()
            .map(|&(_, rect)| rect)
            .find(|&rect| fits(rect, clearance * cell.y))
    };
    Some(Label {
        rect: found(0.9).or_else(|| found(0.5))?,
        ..unplaced
    })
}
