//! The search tree at one step: the entries of one round, each under its parent.
//!
//! The whole tree may have millions of entries, so only the part near the entry just taken is built,
//! which costs the same at any step. `gather` collects that part, this file puts it in order, and
//! `looks` colours it.

mod branch;
mod gather;
mod looks;
#[cfg(test)]
mod tests;

pub use branch::{Branch, BranchStatus};

use super::look::{Look, Role};
use super::search::Scene;
use crate::search::Round;
use gather::{ChildEntry, GatheredTree};

/// The part of a search tree that is shown.
///
/// A dropped move straight back to the parent is left out, as nearly every entry has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchTree {
    /// The branches in preorder. Children are in the order in which they were looked at.
    pub branches: Vec<Branch>,
    /// The index of the entry just taken.
    pub current: Option<usize>,
    /// The round that the tree shows, if the search goes in rounds.
    pub round: Option<Round>,
    /// Whether the first branch's ancestors, or some roots, are left out.
    pub is_cut_above: bool,
}

impl SearchTree {
    /// The whole tree if it has at most `limit` branches, or else about that many.
    ///
    /// The work is bounded by `limit` and by the number of neighbours that a place has.
    pub fn of(mut scene: Scene<'_>, limit: usize) -> Self {
        // The impossible steps of a student's list have no entries.
        let last_possible = scene.run.valid_steps();
        if scene.step > last_possible {
            scene = Scene::at(scene.run, last_possible);
        }
        let gathered = gather::near_current_entry(scene, limit.max(1));
        let is_cut_above = gathered.is_cut_above;
        let mut branches = in_preorder(gathered);
        let just_taken = BranchStatus::Taken { step: scene.step };
        let current = branches
            .iter()
            .position(|branch| branch.status == just_taken);
        looks::assign(&mut branches, current, scene);
        Self {
            branches,
            current,
            round: scene.run.round(scene.step),
            is_cut_above,
        }
    }

    /// Whether nothing is left out.
    pub fn is_whole(&self) -> bool {
        !self.is_cut_above && self.branches.iter().all(|branch| !branch.is_folded)
    }
}

/// Lists the gathered entries depth first, each before its children.
fn in_preorder(mut gathered: GatheredTree) -> Vec<Branch> {
    let mut branches = Vec::new();
    let mut stack = Vec::new();
    push_siblings(&mut stack, &gathered.top_level, None, 0);
    while let Some(mut branch) = stack.pop() {
        if let BranchStatus::Taken { step } = branch.status {
            if let Some(children) = gathered.children_by_step.remove(&step) {
                branch.is_folded = !children.is_complete;
                let index = branches.len();
                push_siblings(&mut stack, &children.entries, Some(index), branch.depth + 1);
            } else {
                branch.is_folded = true;
            }
        }
        branches.push(branch);
    }
    branches
}

/// Pushes a branch for each of `siblings`, so that the first is on top of the `stack`.
fn push_siblings(
    stack: &mut Vec<Branch>,
    siblings: &[ChildEntry],
    parent: Option<usize>,
    depth: usize,
) {
    for (index, sibling) in siblings.iter().enumerate().rev() {
        stack.push(Branch {
            entry: sibling.entry,
            status: sibling.status,
            look: Look::of(Role::Floor),
            parent,
            depth,
            is_last: index + 1 == siblings.len(),
            is_folded: false,
        });
    }
}
