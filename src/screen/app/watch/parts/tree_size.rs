//! Measuring the room that a run's search tree will need, so that its panel keeps one size.

use ratatui::layout::Size;
use unicode_width::UnicodeWidthStr;

use crate::present::scene::{Scene, SearchTree};
use crate::search::Run;

/// The size that stands in for a tree too large to measure.
pub const LARGE_TREE: Size = Size::new(44, 200);
/// The columns of a row that hold neither names nor numbers: the mark, margins and status.
pub const TREE_FIXED_COLUMNS: usize = 15;

const COLUMNS_PER_LEVEL: usize = 2;
/// The most columns that an indented name counts for.
const MAX_NAME_COLUMNS: usize = 36;
const MIN_DIGITS: usize = 2;
const MAX_DIGITS: usize = 6;

/// The size of the tree at the last step, with its heading and without its border.
pub fn measure_tree(run: &Run) -> Size {
    let tree = SearchTree::of(Scene::at(run, run.steps()), LARGE_TREE.height.into());

    let mut name_columns = 0;
    let mut digits = MIN_DIGITS;
    for branch in &tree.branches {
        let entry = &branch.entry;
        let name = run.space().name(entry.at);
        name_columns = name_columns.max(COLUMNS_PER_LEVEL * branch.depth + name.width());
        digits = digits.max(entry.g.max(entry.key()).fitted(MAX_DIGITS).len());
    }
    let number_columns = run.rules().method().measures().len() * (digits + 1);
    let width = name_columns.min(MAX_NAME_COLUMNS) + number_columns + TREE_FIXED_COLUMNS;

    let height = if tree.is_whole() {
        tree.branches.len() as u16 + 1
    } else {
        LARGE_TREE.height
    };
    Size::new(width as u16, height)
}
