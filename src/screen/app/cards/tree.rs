//! Placing the search tree as a textbook draws it, with each state above its children.
//!
//! Only a few levels fit, so the state just taken stays on the last level but one. Branches are
//! chosen one by one, the nearest to that state first, for as long as the tree still fits. Subtrees
//! are pushed together until their outlines touch, as in Reingold and Tilford's algorithm.

use std::collections::VecDeque;
use std::iter::successors;

use ratatui::layout::Rect;

use super::layout::{CardLayout, Fork, PlacedCard};
use super::size::{CardScale, TEXT_ROWS};
use crate::present::scene::{Role, Scene, SearchTree, StateCard};

/// The branches that are gathered to choose from.
const MAX_BRANCHES: usize = 100;
/// The state just taken, its parent and its children.
const MIN_LEVELS: u16 = 3;
/// The lines get rows of their own if that leaves this many levels. Otherwise they run through the
/// headings.
const LEVELS_WORTH_A_LINE: u16 = 4;
/// The cards are as large as lets this many stand side by side.
const MIN_CARDS_ACROSS: u16 = 4;

/// The rows that a tree of states such as `sample` needs to be of use.
pub fn min_tree_rows(sample: &StateCard) -> u16 {
    MIN_LEVELS * CardScale::Small.card_size(sample).height - 1
}

/// The columns that a subtree covers on one level.
#[derive(Clone, Copy)]
struct Extent {
    left: i32,
    right: i32,
}

/// A subtree, with its columns counted from the middle of its root.
#[derive(Default)]
struct Subtree {
    /// From the root's level down.
    outline: Vec<Extent>,
    /// The index of each branch, and the column of its middle.
    centres: Vec<(usize, i32)>,
}

impl Subtree {
    fn shift(&mut self, columns: i32) {
        for extent in &mut self.outline {
            extent.left += columns;
            extent.right += columns;
        }
        for (_, centre) in &mut self.centres {
            *centre += columns;
        }
    }

    /// Puts `next` to the right of this, at least `gap` away on every level. Returns the column of
    /// the root of `next`.
    fn append(&mut self, mut next: Self, gap: i32) -> i32 {
        let levels = self.outline.iter().zip(&next.outline);
        let needed = levels.map(|(own, other)| own.right + gap - other.left);
        let distance = needed.max().unwrap_or(0);
        next.shift(distance);
        for (level, extent) in next.outline.into_iter().enumerate() {
            match self.outline.get_mut(level) {
                Some(own) => own.right = extent.right,
                None => self.outline.push(extent),
            }
        }
        self.centres.extend(next.centres);
        distance
    }

    fn extent(&self) -> Extent {
        let levels = self.outline.iter();
        Extent {
            left: levels.clone().map(|level| level.left).min().unwrap_or(0),
            right: levels.map(|level| level.right).max().unwrap_or(0),
        }
    }
}

/// A card that has been chosen, with its width.
struct ChosenCard {
    card: StateCard,
    width: u16,
}

/// The branches of a tree that have been chosen so far.
struct TreeSelection<'a> {
    scene: Scene<'a>,
    tree: &'a SearchTree,
    scale: CardScale,
    /// The index of the highest branch that shows.
    top: usize,
    /// By the index of the branch, as is `chosen`.
    children: Vec<Vec<usize>>,
    chosen: Vec<Option<ChosenCard>>,
}

impl<'a> TreeSelection<'a> {
    fn new(scene: Scene<'a>, tree: &'a SearchTree, scale: CardScale, top: usize) -> Self {
        let mut children = vec![Vec::new(); tree.branches.len()];
        for (index, branch) in tree.branches.iter().enumerate() {
            if let Some(parent) = branch.parent {
                children[parent].push(index);
            }
        }
        Self {
            scene,
            tree,
            scale,
            top,
            children,
            chosen: tree.branches.iter().map(|_| None).collect(),
        }
    }

    fn choose(&mut self, index: usize) {
        let card = StateCard::of_branch(self.scene.run, &self.tree.branches[index]);
        let width = self.scale.card_size(&card).width;
        self.chosen[index] = Some(ChosenCard { card, width });
    }

    /// Chooses the branch if the tree is then no wider than `columns`, and returns whether it did.
    fn choose_if_it_fits(&mut self, index: usize, columns: u16) -> bool {
        self.choose(index);
        let extent = self.arrange(self.top).extent();
        let fits = extent.right - extent.left <= columns.into();
        if !fits {
            self.chosen[index] = None;
        }
        fits
    }

    fn is_dropped(&self, index: usize) -> bool {
        self.tree.branches[index].look.role == Role::Floor
    }

    /// Chooses `path`, which leads up from the state just taken, and then as much around it as fits.
    fn fill(&mut self, path: &[usize], levels: u16, columns: u16) {
        for &index in path {
            self.choose(index);
        }
        let last_depth = self.tree.branches[self.top].depth + usize::from(levels) - 1;
        let mut parents: VecDeque<usize> = path.iter().copied().collect();
        while let Some(parent) = parents.pop_front() {
            if self.tree.branches[parent].depth >= last_depth {
                continue;
            }
            // Only the state just taken shows what it dropped, and that gives way to what it added.
            let mut children = self.children[parent].clone();
            children.retain(|&child| parent == path[0] || !self.is_dropped(child));
            children.sort_by_key(|&child| self.is_dropped(child));
            for child in children {
                if self.chosen[child].is_none() && self.choose_if_it_fits(child, columns) {
                    parents.push_back(child);
                }
            }
        }
    }

    fn chosen_children(&self, index: usize) -> impl Iterator<Item = usize> {
        let children = self.children[index].iter().copied();
        children.filter(|&child| self.chosen[child].is_some())
    }

    fn arrange(&self, index: usize) -> Subtree {
        let mut subtree = Subtree::default();
        let mut last_centre = 0;
        for child in self.chosen_children(index) {
            last_centre = subtree.append(self.arrange(child), self.scale.gap().into());
        }
        subtree.shift(-last_centre / 2);
        let width = self.chosen[index].as_ref().map_or(0, |chosen| chosen.width);
        let left = -i32::from(width.saturating_sub(1) / 2);
        let right = left + i32::from(width);
        subtree.outline.insert(0, Extent { left, right });
        subtree.centres.push((index, 0));
        subtree
    }

    /// Whether the search has kept children of the branch that do not show.
    fn is_folded(&self, index: usize) -> bool {
        let is_missing = |&child: &usize| self.chosen[child].is_none() && !self.is_dropped(child);
        self.tree.branches[index].is_folded || self.children[index].iter().any(is_missing)
    }
}

/// Adds the part of the scene's search tree that fits in `room` to `layout`.
pub fn place_tree(scene: Scene<'_>, room: Rect, layout: &mut CardLayout) {
    let tree = SearchTree::of(scene, MAX_BRANCHES);
    let Some(first) = tree.branches.first() else {
        return;
    };
    let face = StateCard::of_branch(scene.run, first).face;
    let small = CardScale::Small.face_size(&face);
    // A column on each side is for marks.
    let columns = room.width.saturating_sub(2);
    let scale = if MIN_CARDS_ACROSS * (small.width + CardScale::Small.gap()) <= room.width {
        CardScale::Small
    } else {
        CardScale::Tiny
    };
    // The top level has no heading and no line above it.
    let card_rows = small.height + TEXT_ROWS;
    let has_line_rows = (room.height + 2) / (card_rows + 1) >= LEVELS_WORTH_A_LINE;
    let pitch = if has_line_rows {
        card_rows + 1
    } else {
        card_rows
    };
    let levels = (room.height.saturating_sub(card_rows - 1) / pitch + 1).max(2);

    // The last step of a search adds nothing, so its state may stand on the last level.
    let current = tree.current.unwrap_or(0);
    let has_children = tree.branches.iter().any(|b| b.parent == Some(current));
    let is_over = scene.run.outcome_at(scene.step).is_some() && !has_children;
    let path_levels = if is_over { levels } else { levels - 1 };
    let ancestors = successors(Some(current), |&index| tree.branches[index].parent);
    let path: Vec<usize> = ancestors.take(path_levels.into()).collect();
    let top = path.last().copied().unwrap_or(current);

    let mut selection = TreeSelection::new(scene, &tree, scale, top);
    selection.fill(&path, levels, columns);
    let mut arranged = selection.arrange(top);
    let extent = arranged.extent();
    let margin = (i32::from(room.width) - (extent.right - extent.left)).max(0) / 2;
    arranged.shift(i32::from(room.x) + margin - extent.left);

    let mut column_of = vec![0; tree.branches.len()];
    for &(index, centre) in &arranged.centres {
        column_of[index] = centre as u16;
    }
    for (index, chosen) in selection.chosen.iter().enumerate() {
        let Some(ChosenCard { card, width }) = chosen else {
            continue;
        };
        let level = (tree.branches[index].depth - tree.branches[top].depth) as u16;
        let x = column_of[index].saturating_sub(width.saturating_sub(1) / 2);
        let y = room.y.saturating_sub(1) + level * pitch;
        let area = Rect::new(x, y, *width, card_rows);
        let mut placed = PlacedCard::new(card.clone(), scale, area);
        placed.is_folded = selection.is_folded(index);
        if index == top {
            placed.card.heading.clear();
        }
        layout.cards.push(placed);
        layout.forks.push(Fork {
            row: area.bottom(),
            parent_column: column_of[index],
            child_columns: selection
                .chosen_children(index)
                .map(|c| column_of[c])
                .collect(),
        });
    }
}
