//! Recognises a graph that is a tree, and lays it out from its root down.
//!
//! The layout is Reingold and Tilford's: subtrees are pushed together until their *contours* meet,
//! and a parent stands midway over its children.

use super::topology::Topology;
use crate::model::graph::Graph;

/// A tree with more levels than this, and than it has leaves, is more of a winding line. Drawn
/// downwards it would only be tall.
const MAX_LEVELS_OF_THIN_TREE: usize = 6;

/// A graph's nodes as a rooted tree. Each list has an item for each node.
#[derive(Clone, Debug)]
pub(super) struct RootedTree {
    root: usize,
    /// In the order of their names.
    pub children: Vec<Vec<usize>>,
    pub depths: Vec<usize>,
}

/// How far a subtree reaches to each side of its root, on one level.
#[derive(Clone, Copy)]
struct LevelExtent {
    left: f64,
    right: f64,
}

impl RootedTree {
    /// The graph as a tree, if it is connected, has no cycle, and branches.
    pub fn of(graph: &Graph, topology: &Topology) -> Option<Self> {
        let node_count = graph.node_count();
        if topology.edges.len() + 1 != node_count {
            return None;
        }
        let root = only_source(graph).unwrap_or(topology.start);
        let mut children = vec![Vec::new(); node_count];
        let mut depths = vec![0; node_count];
        let mut reached = vec![root];
        for index in 0..node_count {
            let node = *reached.get(index)?;
            for &next in &topology.neighbours[node] {
                if !reached.contains(&next) {
                    reached.push(next);
                    children[node].push(next);
                    depths[next] = depths[node] + 1;
                }
            }
            children[node].sort_unstable();
        }
        let tree = Self {
            root,
            children,
            depths,
        };
        let leaves = tree.children.iter().filter(|own| own.is_empty()).count();
        let is_bushy = leaves > 1 && tree.level_count() <= leaves.max(MAX_LEVELS_OF_THIN_TREE);
        is_bushy.then_some(tree)
    }

    pub fn level_count(&self) -> usize {
        self.depths.iter().max().map_or(0, |depth| depth + 1)
    }

    /// The x of each node's centre, for nodes of these `widths` with `gap` between neighbours.
    pub fn centres(&self, widths: &[f64], gap: f64) -> Vec<f64> {
        let mut centres = vec![0.0; widths.len()];
        self.place_subtree(self.root, widths, gap, &mut centres);
        // So far each centre is measured from its parent's.
        let mut waiting = vec![self.root];
        while let Some(node) = waiting.pop() {
            for &child in &self.children[node] {
                centres[child] += centres[node];
                waiting.push(child);
            }
        }
        centres
    }

    /// Sets the offset from its parent of each node under `node`, and returns the subtree's contour.
    fn place_subtree(
        &self,
        node: usize,
        widths: &[f64],
        gap: f64,
        offsets: &mut [f64],
    ) -> Vec<LevelExtent> {
        let mut contour: Vec<LevelExtent> = Vec::new();
        let mut last_offset = 0.0;
        for &child in &self.children[node] {
            let child_contour = self.place_subtree(child, widths, gap, offsets);
            let shared_levels = contour.iter().zip(&child_contour);
            last_offset = shared_levels
                .map(|(placed, next)| placed.right + gap - next.left)
                .fold(0.0, f64::max);
            offsets[child] = last_offset;
            for (level, extent) in child_contour.iter().enumerate() {
                let right = extent.right + last_offset;
                match contour.get_mut(level) {
                    Some(placed) => placed.right = right,
                    None => contour.push(LevelExtent {
                        left: extent.left + last_offset,
                        right,
                    }),
                }
            }
        }
        let middle = last_offset / 2.0;
        for &child in &self.children[node] {
            offsets[child] -= middle;
        }
        for extent in &mut contour {
            extent.left -= middle;
            extent.right -= middle;
        }
        // A node's level is kept free above its children, as its lines may leave by its sides.
        let half_width = widths[node] / 2.0;
        let below = contour.first();
        let own = LevelExtent {
            left: below.map_or(-half_width, |extent| extent.left.min(-half_width)),
            right: below.map_or(half_width, |extent| extent.right.max(half_width)),
        };
        contour.insert(0, own);
        contour
    }
}

/// The one node that no edge leads to, if there is exactly one.
fn only_source(graph: &Graph) -> Option<usize> {
    let mut sources = graph
        .nodes()
        .filter(|&node| graph.reversed_in_edges(node).is_empty());
    match (sources.next(), sources.next()) {
        (Some(only), None) => Some(only.index()),
        _ => None,
    }
}
