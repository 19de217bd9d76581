//! Where the nodes lie in the plane: stress majorization from several seeded starts, then annealing to untangle it.

use super::geometry::{Point, Rect, point, segments_cross};
use super::{MAX_LINKS, MAX_NODES, Undrawable};
use crate::model::graph::{Graph, Link, NodeId};
use crate::support::random::Random;

/// Nodes that the file puts closer than this are moved apart.
const CLOSEST: f64 = 0.35;

/// A place for each node, in units of about one edge. It serves for diagrams of every size.
#[derive(Clone, Debug)]
pub struct Embedding {
    pub(super) graph: Graph,
    pub(super) links: Vec<Link>,
    pub(super) points: Vec<Point>,
    /// Whether the file places each node.
    pub(super) is_given: Vec<bool>,
    pub(super) neighbours: Vec<Vec<usize>>,
    /// Each two nodes that are joined, once.
    pub(super) pairs: Vec<(usize, usize)>,
}

impl Embedding {
    /// Nodes lie where the graph's `at` says. If it places none, the start is on the left and the end on the right.
    pub fn of(graph: &Graph) -> Result<Self, Undrawable> {
        let count = graph.node_count();
        let links: Vec<Link> = graph.links().take(MAX_LINKS + 1).collect();
        if count > MAX_NODES || links.len() > MAX_LINKS {
            return Err(Undrawable::TooLarge);
        }
        let (mut neighbours, mut pairs) = (vec![Vec::new(); count], Vec::new());
        for (a, b) in links.iter().map(ends) {
            if a != b && !neighbours[a].contains(&b) {
                neighbours[a].push(b);
                neighbours[b].push(a);
                pairs.push((a, b));
            }
        }
        let given = given_points(graph, &pairs);
        let points = given.iter().map(|at| at.unwrap_or_default()).collect();
        let is_given = given.iter().map(Option::is_some).collect();
        let mut embedding = Self {
            graph: graph.clone(),
            links,
            points,
            is_given,
            neighbours,
            pairs,
        };
        if embedding.is_given.contains(&false) {
            embedding.points = embedding.arranged();
        }
        spread(&mut embedding.points);
        Ok(embedding)
    }

    fn arranged(&self) -> Vec<Point> {
        let (count, hops, mut random) = (self.points.len(), self.hops(), Random::new(0));
        let free: Vec<usize> = (0..count).filter(|&node| !self.is_given[node]).collect();
        let energy = |points: &[Point], node| self.energy(&hops, points, node);
        let total = |points: &[Point]| (0..count).map(|node| energy(points, node)).sum::<f64>();
        let mut drafts: Vec<_> = (0..(300 / count).min(12))
            .map(|_| self.relaxed(&hops, &free, &mut random))
            .collect();
        drafts.sort_by_cached_key(|points| (total(points) * 1e3) as u64);
        drafts.truncate((30 / count).clamp(1, 3));
        for points in &mut drafts {
            let shift = |points: &[Point], node: usize, heat: f64, random: &mut Random| {
                let reach = if random.below(4) == 0 {
                    2.0
                } else {
                    0.05 + 0.5 * heat
                };
                (points[node] + jitter(random) * reach, None)
            };
            anneal(
                points,
                &free,
                (4000 / count).min(150),
                0.3,
                &mut random,
                shift,
                energy,
            );
        }
        drafts
            .into_iter()
            .min_by_key(|points| (total(points) * 1e3) as u64)
            .unwrap_or_default()
    }

    /// How many edges lie between each two nodes. Parts that are not joined are kept a little way apart.
    fn hops(&self) -> Vec<Vec<f64>> {
        let count = self.points.len();
        let from = |source: usize| {
            let (mut hops, mut queue) = (
                vec![None; count],
                std::collections::VecDeque::from([(source, 0.0)]),
            );
            while let Some((node, far)) = queue.pop_front() {
                if hops[node].is_none() {
                    hops[node] = Some(far);
                    queue.extend(self.neighbours[node].iter().map(|&next| (next, far + 1.0)));
                }
            }
            hops.into_iter()
                .map(|far| far.unwrap_or(0.7 * (count as f64).sqrt().max(1.5)))
                .collect()
        };
        (0..count).map(from).collect()
    }

    /// From random places, each node goes again and again to where its distances are most like its hops.
    fn relaxed(&self, hops: &[Vec<f64>], free: &[usize], random: &mut Random) -> Vec<Point> {
        let mut points = self.points.clone();
        free.iter()
            .for_each(|&node| points[node] = jitter(random) * 2.0);
        for round in 0..40 {
            for &node in free {
                let (mut sum, mut weights) = (Point::default(), 1e-9);
                for (other, &far) in hops[node]
                    .iter()
                    .enumerate()
                    .filter(|&(other, _)| other != node)
                {
                    // Far nodes count in full at first, which unfolds the whole.
                    let weight = if round < 15 { 1.0 } else { 1.0 / (far * far) };
                    sum = sum
                        + (points[other] + (points[node] - points[other]).unit() * far) * weight;
                    weights += weight;
                }
                points[node] = sum * (1.0 / weights);
            }
        }
        if free.len() == points.len() {
            let (start, end) = self.poles();
            let right = (points[end] - points[start]).unit();
            points
                .iter_mut()
                .for_each(|p| *p = point(p.dot(right), p.dot(right.turned())));
            // Names read from the top down, as far as a mirror can make them.
            let middle = (points.len() - 1) as f64 / 2.0;
            if points
                .iter()
                .enumerate()
                .map(|(node, p)| (node as f64 - middle) * p.y)
                .sum::<f64>()
                < 0.0
            {
                points.iter_mut().for_each(|p| p.y = -p.y);
            }
        }
        points
    }

    /// How badly `node` lies.
    fn energy(&self, hops: &[Vec<f64>], points: &[Point], node: usize) -> f64 {
        let here = points[node];
        let near = |distance: f64, least: f64| (1.0 - distance / least).max(0.0);
        let mut energy = 1.5 * self.crossings(points, node)
            + 1.5 * self.backwardness(points, node, 0.2).min(3.0);
        for (other, &there) in points
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != node)
        {
            let distance = (here - there).length();
            let error = distance / hops[node][other] - 1.0;
            energy += error * error + 6.0 * near(distance, 0.7);
            for &next in self.neighbours[node].iter().filter(|&&next| next != other) {
                energy += 6.0 * near(there.distance_to_segment(here, points[next]), 0.42);
            }
        }
        let others = self.pairs.iter().filter(|&&(a, b)| a != node && b != node);
        energy
            + others
                .map(|&(a, b)| 6.0 * near(here.distance_to_segment(points[a], points[b]), 0.42))
                .sum::<f64>()
    }

    fn poles(&self) -> (usize, usize) {
        let first = |nodes: &[NodeId]| nodes.first().map_or(0, |node| node.index());
        (first(self.graph.starts()), first(self.graph.ends()))
    }

    /// How far `node` takes part in putting any node left of the start or right of the end, or within `margin` of that.
    pub(super) fn backwardness(&self, points: &[Point], node: usize, margin: f64) -> f64 {
        let (start, end) = self.poles();
        if start == end || self.is_given.contains(&true) {
            return 0.0;
        }
        let behind = |a: usize, b: usize| {
            if a == b {
                0.0
            } else {
                (points[a].x + margin - points[b].x).max(0.0)
            }
        };
        let outside = |node| behind(start, node) + behind(node, end);
        if node == start || node == end {
            (0..points.len()).map(outside).sum()
        } else {
            outside(node)
        }
    }

    /// How often straight edges from `node` would cross others.
    pub(super) fn crossings(&self, points: &[Point], node: usize) -> f64 {
        let mut count = 0.0;
        for &next in &self.neighbours[node] {
            for &(a, b) in &self.pairs {
                if a != node
                    && b != node
                    && segments_cross(points[node], points[next], points[a], points[b])
                {
                    count += 1.0;
                }
            }
        }
        count
    }
}

pub(super) fn ends(link: &Link) -> (usize, usize) {
    (link.edge.from.index(), link.edge.to.index())
}

/// The graph's `at`, scaled so that a middling edge has length 1.
fn given_points(graph: &Graph, pairs: &[(usize, usize)]) -> Vec<Option<Point>> {
    let finite = |node| {
        graph
            .at(node)
            .filter(|at| at.iter().all(|value| value.is_finite()))
    };
    let given: Vec<_> = graph
        .nodes()
        .map(|node| finite(node).map(|[x, y]| point(x, y)))
        .collect();
    let bounds = Rect::around(given.iter().flatten().copied());
    let reach = bounds.half.x.max(bounds.half.y).max(1e-300);
    let given: Vec<_> = given
        .iter()
        .map(|&at| Some((at? - bounds.centre) * (1.0 / reach)))
        .collect();
    let mut lengths: Vec<f64> = pairs
        .iter()
        .filter_map(|&(a, b)| Some((given[a]? - given[b]?).length()))
        .collect();
    lengths.sort_by(f64::total_cmp);
    let count = given.len() as f64;
    // One node far from the rest must not make the drawing endless.
    let unit = lengths
        .get(lengths.len() / 2)
        .map_or(2.0 / count.sqrt(), |middling| middling.max(2.0 / count));
    given.iter().map(|&at| Some(at? * (1.0 / unit))).collect()
}

fn spread(points: &mut [Point]) {
    let mut random = Random::new(0);
    for _ in 0..50 {
        let mut has_moved = false;
        for a in 0..points.len() {
            for b in 0..a {
                let apart = points[a] - points[b];
                if apart.length() < CLOSEST {
                    let push = (apart + jitter(&mut random) * 0.01).unit()
                        * (0.6 * CLOSEST - apart.length() / 2.0);
                    (points[a], points[b], has_moved) = (points[a] + push, points[b] - push, true);
                }
            }
        }
        if !has_moved {
            break;
        }
    }
}

/// Each part is from -1 to 1.
pub(super) fn jitter(random: &mut Random) -> Point {
    let mut part = || f64::from(random.below(2001)) / 1000.0 - 1.0;
    point(part(), part())
}

/// Moves each `free` node `rounds` times to where `propose` says, and keeps each move that raises its `energy` by
/// less than an allowance, which falls from `tolerance` to nothing. A proposal may move a second node too.
pub(super) fn anneal(
    points: &mut [Point],
    free: &[usize],
    rounds: usize,
    tolerance: f64,
    random: &mut Random,
    propose: impl Fn(&[Point], usize, f64, &mut Random) -> (Point, Option<(usize, Point)>),
    energy: impl Fn(&[Point], usize) -> f64,
) {
    const TRIES: usize = 5;
    for round in (0..rounds / TRIES).rev() {
        let heat = (round * TRIES) as f64 / rounds as f64;
        for &node in free {
            let mut now = energy(points, node);
            for _ in 0..TRIES {
                let (to, second) = propose(points, node, heat, random);
                let of_second =
                    |points: &[Point]| second.map_or(0.0, |(other, _)| energy(points, other));
                let (other, other_to) = second.unwrap_or((node, to));
                let (before, were) = (now + of_second(points), (points[node], points[other]));
                (points[node], points[other]) = (to, other_to);
                let then = energy(points, node);
                if then + of_second(points) <= before + tolerance * heat * (1.0 + jitter(random).x)
                {
                    now = then;
                } else {
                    (points[node], points[other]) = were;
                }
            }
        }
    }
}
