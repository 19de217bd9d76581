//! The first stage of layout: a point in the plane for each node.
//!
//! Positions that the graph's file gives are kept, and only rescaled. `arrangement` chooses the rest,
//! unless the graph is a `tree`.

use super::anneal::jitter;
use super::arrangement::arrange;
use super::geometry::{DiagramPoint, Rect, xy};
use super::limits::{Undrawable, edges_to_draw};
use super::topology::Topology;
use super::tree::RootedTree;
use crate::model::graph::{DrawnEdge, Graph, NodeId};
use crate::support::random::Random;

/// Nodes that are closer than this are pushed apart.
const MIN_DISTANCE: f64 = 0.35;
/// Two such nodes each end up this far from their midpoint, which leaves a little to spare.
const PUSH_RADIUS: f64 = 0.6 * MIN_DISTANCE;
/// This much noise gives two nodes at the same point a direction in which to part.
const PUSH_NOISE: f64 = 0.01;
const MAX_PUSH_ROUNDS: usize = 50;
/// The least extent by which given positions are divided, as they may all be the same point.
const MIN_EXTENT: f64 = 1e-300;
/// The distance between neighbours on one level of a tree.
const SIBLING_DISTANCE: f64 = 0.6;

/// A position for each node, in units of about one edge. It serves for diagrams of every size.
#[derive(Clone, Debug)]
pub struct Embedding {
    pub(super) graph: Graph,
    pub(super) edges: Vec<DrawnEdge>,
    pub(super) topology: Topology,
    pub(super) points: Vec<DiagramPoint>,
    /// For each node, whether its position comes from the file.
    pub(super) is_given: Vec<bool>,
    /// The tree that the graph is laid out as, if it is one.
    pub(super) tree: Option<RootedTree>,
}

impl Embedding {
    /// Lays out `graph`. If its file places no node, a tree has its root at the top, and any other
    /// graph has its start on the left and its end on the right.
    pub fn of(graph: &Graph) -> Result<Self, Undrawable> {
        let edges = edges_to_draw(graph)?;
        let mut given: Vec<Option<DiagramPoint>> = graph
            .nodes()
            .map(|node| given_position(graph, node))
            .collect();
        let is_given: Vec<bool> = given.iter().map(Option::is_some).collect();
        let has_given_positions = is_given.contains(&true);
        let mut topology = Topology::new(graph, &edges, has_given_positions);
        let tree = if has_given_positions {
            None
        } else {
            RootedTree::of(graph, &topology)
        };
        rescale_to_unit_edges(&mut given, &topology);

        let mut points: Vec<DiagramPoint> = given.iter().map(|at| at.unwrap_or_default()).collect();
        let movable: Vec<usize> = (0..points.len()).filter(|&node| !is_given[node]).collect();
        if let Some(tree) = &tree {
            points = tree_points(tree);
            topology.flows_left_to_right = false;
        } else if !movable.is_empty() {
            points = arrange(&topology, &points, &movable);
        }
        push_close_nodes_apart(&mut points);
        Ok(Self {
            graph: graph.clone(),
            edges,
            topology,
            points,
            is_given,
            tree,
        })
    }

    /// The embedding with x and y swapped, unless it is a map or a tree, which has a right way up.
    pub(super) fn transposed(&self) -> Option<Self> {
        if self.tree.is_some() || self.is_given.contains(&true) {
            return None;
        }
        Some(Self {
            points: self.points.iter().map(|at| xy(at.y, at.x)).collect(),
            ..self.clone()
        })
    }
}

fn tree_points(tree: &RootedTree) -> Vec<DiagramPoint> {
    let centres = tree.centres(&vec![0.0; tree.depths.len()], SIBLING_DISTANCE);
    let nodes = centres.iter().zip(&tree.depths);
    nodes.map(|(&x, &depth)| xy(x, depth as f64)).collect()
}

/// Where the file puts `node`, unless a coordinate is infinite or not a number.
fn given_position(graph: &Graph, node: NodeId) -> Option<DiagramPoint> {
    let [x, y] = graph.position(node)?;
    (x.is_finite() && y.is_finite()).then_some(xy(x, y))
}

/// Centres the given positions on the origin, and scales them so that the median edge has length 1.
fn rescale_to_unit_edges(given: &mut [Option<DiagramPoint>], topology: &Topology) {
    // Fitting everything between -1 and 1 first keeps the squares of lengths from overflowing.
    let bounds = Rect::around(given.iter().flatten().copied());
    let extent = bounds.half_size.x.max(bounds.half_size.y).max(MIN_EXTENT);
    for point in given.iter_mut().flatten() {
        *point = (*point - bounds.centre) * (1.0 / extent);
    }
    let width = 2.0;

    let mut lengths: Vec<f64> = topology
        .edges
        .iter()
        .filter_map(|&(a, b)| Some((given[a]? - given[b]?).length()))
        .collect();
    lengths.sort_by(f64::total_cmp);
    let node_count = given.len() as f64;
    let unit = match lengths.get(lengths.len() / 2) {
        // The lower bound keeps one far node from making the drawing endless.
        Some(median) => median.max(width / node_count),
        // With no edge to measure, assume that the nodes fill a square grid.
        None => width / node_count.sqrt(),
    };
    for point in given.iter_mut().flatten() {
        *point = *point * (1.0 / unit);
    }
}

fn push_close_nodes_apart(points: &mut [DiagramPoint]) {
    let mut random = Random::new(0);
    for _ in 0..MAX_PUSH_ROUNDS {
        let mut has_moved = false;
        for a in 0..points.len() {
            for b in 0..a {
                let offset = points[a] - points[b];
                if offset.length() < MIN_DISTANCE {
                    let direction = (offset + jitter(&mut random) * PUSH_NOISE).unit();
                    let push = direction * (PUSH_RADIUS - offset.length() / 2.0);
                    points[a] = points[a] + push;
                    points[b] = points[b] - push;
                    has_moved = true;
                }
            }
        }
        if !has_moved {
            break;
        }
    }
}
