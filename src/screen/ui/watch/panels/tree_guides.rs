//! The guide lines that indent a row of the search tree, such as `│ ├─`.
//!
//! A level takes two columns if there is room, and otherwise one. If the levels still do not fit,
//! those around the current entry are shown, and an arrow marks a row that lies outside them.

use crate::present::scene::{Branch, SearchTree};

const WIDE_LEVEL_COLUMNS: usize = 2;
const NARROW_LEVEL_COLUMNS: usize = 1;

/// The least and the greatest depth among the rows in view.
#[derive(Clone, Copy)]
pub struct DepthRange {
    min: usize,
    max: usize,
}

impl DepthRange {
    pub fn of(branches: &[Branch]) -> Self {
        let depths = || branches.iter().map(|branch| branch.depth);
        Self {
            min: depths().min().unwrap_or(0),
            max: depths().max().unwrap_or(0),
        }
    }

    /// The columns that show all these levels at full width.
    pub fn columns_for_wide_guides(self) -> usize {
        WIDE_LEVEL_COLUMNS * (self.max - self.min)
    }
}

/// Which levels of the tree have guides, and how wide each is.
pub struct TreeGuides {
    /// The depth of the rows that are not indented.
    left_depth: usize,
    /// The greatest depth that has room for its guide.
    right_depth: usize,
    columns_per_level: usize,
}

impl TreeGuides {
    /// Guides of at most `columns` for rows of these depths.
    pub fn new(tree: &SearchTree, depths: DepthRange, columns: usize) -> Self {
        let columns_per_level = if depths.columns_for_wide_guides() <= columns {
            WIDE_LEVEL_COLUMNS
        } else {
            NARROW_LEVEL_COLUMNS
        };
        let levels = (columns / columns_per_level).max(1);

        // The children of the current entry must have room for their guides.
        let children_depth = match tree.current {
            Some(index) => (tree.branches[index].depth + 1).clamp(depths.min, depths.max),
            None => depths.min,
        };
        let left_depth = if depths.max <= levels {
            0
        } else {
            depths.min.max(children_depth.saturating_sub(levels))
        };
        Self {
            left_depth,
            right_depth: left_depth + levels,
            columns_per_level,
        }
    }

    /// The guides before the name of the branch with this index.
    pub fn leading_to(&self, tree: &SearchTree, index: usize) -> String {
        let branch = &tree.branches[index];
        if branch.depth < self.left_depth {
            return "‹".to_owned();
        }
        let parent_of = |child: &&Branch| Some(&tree.branches[child.parent?]);
        let right_to_left: Vec<&str> = std::iter::successors(Some(branch), parent_of)
            .take(branch.depth - self.left_depth)
            .filter(|ancestor| ancestor.depth <= self.right_depth)
            .map(|ancestor| self.guide(branch, ancestor))
            .collect();
        right_to_left
            .iter()
            .rev()
            .flat_map(|guide| guide.chars().take(self.columns_per_level))
            .collect()
    }

    /// The guide in the row of `branch`, at the level of `ancestor`, which may be `branch` itself.
    fn guide(&self, branch: &Branch, ancestor: &Branch) -> &'static str {
        if ancestor.depth == branch.depth {
            if branch.is_last { "╰─" } else { "├─" }
        } else if ancestor.depth == self.right_depth {
            "› "
        } else if ancestor.is_last {
            "  "
        } else {
            "│ "
        }
    }
}
