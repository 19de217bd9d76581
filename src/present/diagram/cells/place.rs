//! Moves the boxes from where the embedding has them to where they are apart, and in line with their neighbours.

use super::route::Wire;
use super::{CellBox, Tile};
use crate::present::diagram::embedding::{Embedding, anneal, jitter};
use crate::present::diagram::geometry::{Point, Rect, point};
use crate::support::random::Random;

/// The columns and rows between neighbours, given plenty of room.
const EASE: Point = point(12.0, 4.0);
/// Boxes closer than this both ways leave no way between them.
const LEAST_GAP: Point = point(3.0, 1.0);

struct Placing<'a> {
    embedding: &'a Embedding,
    /// For each node: half its size, where the embedding has it, and its neighbours with the widths of their costs.
    halves: Vec<Point>,
    homes: Vec<Point>,
    joined: Vec<Vec<(usize, f64)>>,
    /// The length of one of the embedding's units.
    scale: Point,
}

/// Each `attempt` gives another placing, or none if its boxes collide. Each of the `failures` spreads them further.
pub(super) fn boxes(
    embedding: &Embedding,
    tiles: &[Tile],
    wires: &[Wire],
    width: usize,
    height: usize,
    attempt: usize,
    failures: usize,
) -> Option<Vec<CellBox>> {
    let count = tiles.len();
    let halves: Vec<Point> = tiles
        .iter()
        .map(|tile| point(tile.width as f64, tile.height as f64) * 0.5)
        .collect();
    let usual = halves
        .iter()
        .fold(Point::default(), |sum, &half| sum + half)
        * (2.0 / count as f64);
    let (area, bounds) = (
        point(width as f64, height as f64),
        Rect::around(embedding.points.iter().copied()),
    );
    let density = (wires.len() as f64 / count as f64 / 1.5).max(1.0);
    let ease =
        (usual + EASE * density) * (1.0 + 0.1 * (attempt / 4) as f64 + 0.3 * failures as f64);
    let fitted = |room: f64, half: f64, ease: f64| (room / (2.0 * half).max(1e-9)).clamp(1.0, ease);
    let scale = point(
        fitted(area.x - usual.x, bounds.half.x, ease.x),
        fitted(area.y - usual.y, bounds.half.y, ease.y),
    );
    let home = |&p: &Point| {
        area * 0.5
            + point(
                (p.x - bounds.centre.x) * scale.x,
                (p.y - bounds.centre.y) * scale.y,
            )
    };
    let mut joined = vec![Vec::new(); count];
    for &Wire {
        ends: (a, b),
        label,
        ..
    } in wires.iter().filter(|wire| wire.ends.0 != wire.ends.1)
    {
        joined[a].push((b, f64::from(label)));
        joined[b].push((a, f64::from(label)));
    }
    let placing = Placing {
        embedding,
        homes: embedding.points.iter().map(home).collect(),
        halves,
        joined,
        scale,
    };

    // Boxes stand on every second or third row, so that they line up.
    let pitch = if attempt % 3 == 2 { 2.0 } else { 3.0 };
    let snapped = |node: usize, p: Point| {
        let half = placing.halves[node];
        let spare = area - half * 2.0;
        let first = (spare.y % pitch / 2.0).floor();
        let row = ((p.y - half.y - first) / pitch)
            .round()
            .clamp(0.0, (spare.y / pitch).floor());
        point(
            (p.x - half.x).round().clamp(0.0, spare.x),
            first + row * pitch,
        ) + half
    };
    let propose = |points: &[Point], node: usize, heat: f64, random: &mut Random| {
        let (here, shift) = (points[node], jitter(random));
        let any = random.below(count as u32) as usize;
        let next = random
            .pick(
                placing.joined[node]
                    .iter()
                    .map(|&(next, _)| next)
                    .chain([any]),
            )
            .unwrap_or(any);
        let to = match random.below(8) {
            0 => {
                return (
                    snapped(node, points[next]),
                    Some((next, snapped(next, here))),
                );
            }
            1 => point(points[next].x, here.y + shift.y * pitch),
            2 => point(here.x + shift.x * 4.0, points[next].y),
            3 | 4 => point(here.x + shift.x * 3.0, here.y),
            _ => here + point(shift.x * (6.0 + 24.0 * heat), shift.y * (4.0 + 6.0 * heat)),
        };
        (snapped(node, to), None)
    };
    let mut points: Vec<Point> = placing
        .homes
        .iter()
        .enumerate()
        .map(|(node, &home)| snapped(node, home))
        .collect();
    let (all, mut random) = (Vec::from_iter(0..count), Random::new(attempt as u64));
    let energy = |points: &[Point], node| placing.energy(points, node);
    anneal(
        &mut points,
        &all,
        (15 * count).min(12_000 / count).clamp(100, 300),
        5.0,
        &mut random,
        propose,
        energy,
    );

    let collide = |a, b| collision(placing.rect(&points, a).gap(placing.rect(&points, b))) > 0.0;
    let placed = |(node, tile): (usize, &Tile)| {
        let corner = placing.rect(&points, node).top_left();
        CellBox {
            x: corner.x as usize,
            y: corner.y as usize,
            width: tile.width,
            height: tile.height,
        }
    };
    (0..count)
        .all(|a| (0..a).all(|b| !collide(a, b)))
        .then(|| tiles.iter().enumerate().map(placed).collect())
}

/// How far two boxes are from leaving a way between them, in columns.
fn collision(gap: Point) -> f64 {
    (LEAST_GAP.x - gap.x)
        .min(2.0 * (LEAST_GAP.y - gap.y))
        .max(0.0)
}

impl Placing<'_> {
    fn rect(&self, points: &[Point], node: usize) -> Rect {
        Rect {
            centre: points[node],
            half: self.halves[node],
        }
    }

    /// How badly `node` lies. A bend in a line counts 3.
    fn energy(&self, points: &[Point], node: usize) -> f64 {
        let (embedding, here) = (self.embedding, self.rect(points, node));
        let strayed = here.centre - self.homes[node];
        let strayed = point(
            strayed.x / self.scale.x.max(12.0),
            strayed.y / self.scale.y.max(5.0),
        );
        let mut energy = strayed.dot(strayed) * if embedding.is_given[node] { 50.0 } else { 4.0 };
        energy += 20.0 * embedding.crossings(points, node)
            + 0.6 * embedding.backwardness(points, node, 1.0);
        for &(next, label) in &self.joined[node] {
            let (gap, apart) = (
                here.gap(self.rect(points, next)),
                here.centre - points[next],
            );
            let (bends, spare) = if apart.y.abs() < 1.0 {
                (0.0, gap.x - label - 2.0)
            } else if gap.x <= -3.0 {
                ((0.6 * apart.x.abs()).min(1.5), 3.0 * (gap.y - 3.0) + 2.0)
            } else {
                (3.0, gap.x + gap.y - label)
            };
            let cramped = if spare < 0.0 {
                10.0 - spare
            } else {
                (3.0 - spare).max(0.0) * 0.7
            };
            energy += bends + cramped + 0.08 * (apart.x.abs() + 2.0 * apart.y.abs());
        }
        for other in (0..points.len()).filter(|&other| other != node) {
            let there = self.rect(points, other);
            let gap = here.gap(there);
            if embedding.is_given[node] && embedding.is_given[other] {
                // On a map, what is above or left of another stays so.
                let (now, given) = (
                    here.centre - there.centre,
                    self.homes[node] - self.homes[other],
                );
                energy += 6.0
                    * f64::from(
                        u8::from(now.x * given.x < -8.0) + u8::from(now.y * given.y < -1.0),
                    );
            }
            if gap.x < 6.0 && gap.y < 3.0 {
                let depth = collision(gap);
                energy += if depth > 0.0 {
                    40.0 + 4.0 * depth
                } else {
                    0.5 * (6.0 - gap.x).min(6.0 - 2.0 * gap.y)
                };
            }
            for &next in &embedding.neighbours[node] {
                if next != other && there.meets_segment(here.centre, points[next]) {
                    energy += 14.0;
                }
            }
        }
        let blocked = |&&(a, b): &&(usize, usize)| {
            a != node && b != node && here.meets_segment(points[a], points[b])
        };
        energy + 14.0 * embedding.pairs.iter().filter(blocked).count() as f64
    }
}
