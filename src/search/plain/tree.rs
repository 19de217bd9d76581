//! The search tree, in which each step is a child of the step that added its entry.
//!
//! A path may be a million moves long, so each node also has a jump pointer to a far ancestor. The
//! pointers are spaced as in a skew-binary list, which puts any ancestor a logarithmic number of
//! hops away. Nodes are named by their step's number, so an ancestor's number is always lower.

use super::entries::EntryId;

#[derive(Clone, Copy, Debug)]
struct TreeNode {
    /// The entry that the step took.
    entry: EntryId,
    /// A root is its own parent.
    parent: u32,
    /// The jump pointer.
    jump: u32,
    depth: u32,
}

/// A node for each step. Each round of an iterative search has a root of its own.
#[derive(Clone, Debug, Default)]
pub struct StepTree {
    nodes: Vec<TreeNode>,
}

impl StepTree {
    fn node(&self, step: u32) -> TreeNode {
        self.nodes[step as usize - 1]
    }

    /// Records that the next step takes `entry`, which the step `parent` added.
    pub fn push(&mut self, entry: EntryId, parent: Option<u32>) {
        let step = self.nodes.len() as u32 + 1;
        let node = match parent {
            None => TreeNode {
                entry,
                parent: step,
                jump: step,
                depth: 0,
            },
            Some(parent) => TreeNode {
                entry,
                parent,
                jump: self.jump_for_child_of(parent),
                depth: self.depth(parent) + 1,
            },
        };
        self.nodes.push(node);
    }

    /// Two jumps of equal length merge into one long jump. Otherwise the jump is a single move.
    fn jump_for_child_of(&self, parent: u32) -> u32 {
        let after_one = self.node(parent).jump;
        let after_two = self.node(after_one).jump;
        let first_length = self.depth(parent) - self.depth(after_one);
        let second_length = self.depth(after_one) - self.depth(after_two);
        if first_length == second_length {
            after_two
        } else {
            parent
        }
    }

    /// The entry that `step` took.
    pub fn entry(&self, step: u32) -> Option<EntryId> {
        let index = (step as usize).checked_sub(1)?;
        Some(self.nodes.get(index)?.entry)
    }

    /// How many moves lie between `step` and its root.
    pub fn depth(&self, step: u32) -> u32 {
        self.node(step).depth
    }

    /// The parent of `step`, unless it is a root.
    pub fn parent(&self, step: u32) -> Option<u32> {
        Some(self.node(step).parent).filter(|&parent| parent != step)
    }

    /// The ancestor of `step` at `depth`, or `step` itself if it is no deeper than that.
    pub fn ancestor_at(&self, step: u32, depth: u32) -> u32 {
        self.climb(step, |ancestor| self.depth(ancestor) <= depth)
    }

    /// The first node on the way up from `step` that `is_high_enough`, or else the root.
    fn climb(&self, mut step: u32, is_high_enough: impl Fn(u32) -> bool) -> u32 {
        while !is_high_enough(step) && self.depth(step) > 0 {
            let node = self.node(step);
            step = if is_high_enough(node.jump) {
                node.parent
            } else {
                node.jump
            };
        }
        step
    }

    /// Whether any of the sorted `candidates` is `step` or one of its ancestors.
    ///
    /// This intersects two sorted lists by leapfrogging: each skips ahead to the other's position.
    pub fn path_includes_any(&self, mut step: u32, mut candidates: &[u32]) -> bool {
        while let Some(&last) = candidates.last() {
            step = self.climb(step, |ancestor| ancestor <= last);
            if step >= last {
                return step == last;
            }
            candidates = &candidates[..candidates.partition_point(|&other| other <= step)];
        }
        false
    }

    /// For two different steps of equal depth, their ancestors just below the point where their
    /// paths part.
    pub fn where_paths_part(&self, mut first: u32, mut second: u32) -> (u32, u32) {
        loop {
            let first_node = self.node(first);
            let second_node = self.node(second);
            if first_node.parent == second_node.parent || first_node.depth == 0 {
                return (first, second);
            }
            if first_node.jump == second_node.jump {
                first = first_node.parent;
                second = second_node.parent;
            } else {
                first = first_node.jump;
                second = second_node.jump;
            }
        }
    }
}
