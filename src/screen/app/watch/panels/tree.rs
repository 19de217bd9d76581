//! The search tree's panel: which of the tree's rows are in view.
//!
//! A lane measures the panel's preferred size once, and keeps it as `Lane::tree_size`.

use std::ops::Range;

use crate::present::scene::{Branch, Scene, SearchTree};

/// Of a larger tree, only this many branches around the current entry are listed.
const MAX_BRANCHES: usize = 300;

/// A search tree, and the part of it that is in view.
pub struct VisibleTree {
    pub tree: SearchTree,
    /// The indices of the branches in view.
    pub rows: Range<usize>,
}

impl VisibleTree {
    /// The branches in view.
    pub fn branches(&self) -> &[Branch] {
        &self.tree.branches[self.rows.clone()]
    }
}

/// How far the tree is scrolled.
#[derive(Default)]
pub struct TreePanel {
    /// The first row in view, once the user has scrolled. Until then the list follows the search.
    top: Option<usize>,
}

impl TreePanel {
    /// The tree of `scene`, and the branches that `rows` rows show of it.
    pub fn visible_tree(&self, scene: Scene<'_>, rows: usize) -> VisibleTree {
        let tree = SearchTree::of(scene, MAX_BRANCHES);
        let count = tree.branches.len();
        let top = self
            .top
            .unwrap_or_else(|| top_following_search(&tree, rows));
        let first = top.min(count.saturating_sub(rows));
        VisibleTree {
            tree,
            rows: first..count.min(first + rows),
        }
    }

    /// Scrolls by `distance` from the rows that are in view.
    pub fn scroll_by(&mut self, distance: i32, visible: &VisibleTree) {
        self.top = Some(visible.rows.start.saturating_add_signed(distance as isize));
    }

    /// Lets the list follow the search again.
    pub fn reset_scroll(&mut self) {
        self.top = None;
    }
}

/// The first row that keeps the entry just taken in view, with as many of its children as fit.
fn top_following_search(tree: &SearchTree, rows: usize) -> usize {
    let current = tree.current.unwrap_or(0);
    let last_child = tree
        .branches
        .iter()
        .rposition(|branch| branch.parent == Some(current));
    let margin_below = rows / 4;
    let bottom = last_child.unwrap_or(current) + 1 + margin_below;
    bottom.saturating_sub(rows).min(current)
}
