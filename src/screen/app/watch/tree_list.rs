//! The search tree as a list: which of its rows are in view, and the room that it would fill.

use std::ops::Range;

use ratatui::layout::Size;
use unicode_width::UnicodeWidthStr;

use super::{Activity, Watch};
use crate::present::explain::Beat;
use crate::present::scene::{Branch, Scene, Tree};
use crate::search::Run;

/// Of a larger tree, the list has only this much round the current entry.
const MOST_BRANCHES: usize = 300;
/// What a tree too large to measure asks for.
pub const PLENTY: Size = Size::new(44, 200);

/// The columns and rows that the last step's tree takes, with its heading and without its border.
pub(super) fn size_of(run: &Run) -> Size {
    let tree = Tree::of(Scene::at(run, run.steps()), PLENTY.height.into());
    let way = |branch: &Branch| 2 * branch.depth + run.space().name(branch.entry.place).width();
    let digits = tree
        .branches
        .iter()
        .map(|branch| branch.entry.g.max(branch.entry.key()).fitted(6).len())
        .max();
    let numbers = run.rules().method().measures().len() * (digits.unwrap_or(0).max(2) + 1);
    let width = tree.branches.iter().map(way).max().unwrap_or(0).min(36) + numbers + 15;
    Size::new(
        width as u16,
        if tree.is_whole() {
            tree.branches.len() as u16 + 1
        } else {
            PLENTY.height
        },
    )
}

impl Watch {
    /// A lane's search as it stands on screen. `beat` is that of the lane that has the focus.
    pub fn scene<'a>(&'a self, lane: usize, beat: Option<&'a Beat>) -> Scene<'a> {
        let beat = beat.filter(|_| lane == self.focus);
        Scene {
            pending: beat.map_or(&[], |beat| &beat.pending),
            looked_at: beat.and_then(|beat| beat.looking_at),
            settled: beat.map(|beat| beat.settled),
            foretell: !matches!(self.activity, Activity::Quiz(_)),
            ..Scene::at(&self.lanes[lane].run, self.step())
        }
    }

    /// A lane's tree, and the branches that `rows` rows show of it.
    pub fn listed_tree(&self, lane: usize, rows: usize) -> (Tree, Range<usize>) {
        let tree = Tree::of(self.scene(lane, self.beat().as_ref()), MOST_BRANCHES);
        let first = self.tree_top.unwrap_or_else(|| {
            // The entry just taken stays in view, with as many of its children as fit.
            let current = tree.current.unwrap_or(0);
            let last_child = tree
                .branches
                .iter()
                .rposition(|branch| branch.parent == Some(current));
            (last_child.unwrap_or(current) + 1 + rows / 4)
                .saturating_sub(rows)
                .min(current)
        });
        let first = first.min(tree.branches.len().saturating_sub(rows));
        let shown = first..tree.branches.len().min(first + rows);
        (tree, shown)
    }

    pub(super) fn scroll_tree(&mut self, by: i32, rows: usize) {
        self.tree_top = Some(
            self.listed_tree(self.focus, rows)
                .1
                .start
                .saturating_add_signed(by as isize),
        );
    }
}
