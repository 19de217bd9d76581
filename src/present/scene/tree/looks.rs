//! Gives each branch of the search tree the colour and the mark that its cell or node would have.

use std::collections::HashSet;
use std::iter::successors;

use super::branch::{Branch, BranchStatus};
use crate::present::scene::look::{Look, Role, StepMark};
use crate::present::scene::search::Scene;
use crate::present::scene::shading::recency;
use crate::search::{Entry, Outcome, Place};

/// Sets the look of each branch. `current` is the index of the entry just taken.
pub(super) fn assign(branches: &mut [Branch], current: Option<usize>, scene: Scene<'_>) {
    let outcome = scene.outcome();
    let is_running = outcome.is_none();
    let has_failed = outcome.is_some_and(|outcome| outcome.way().is_none());
    let on_path: HashSet<usize> = if has_failed {
        HashSet::new()
    } else {
        successors(current, |&index| branches[index].parent).collect()
    };
    let end = outcome.and_then(Outcome::end);
    let next = next_entry(&scene);
    let path_role = Role::Path(scene.run.start_index());
    let steps_before_round = scene.run.steps_before_round(scene.step);

    for (index, branch) in branches.iter_mut().enumerate() {
        let entry = branch.entry;
        let is_new = entry.since == scene.step && entry.parent.is_some();
        branch.look = match branch.status {
            BranchStatus::Taken { step } if step == scene.step && is_running => {
                Look::marked(path_role, StepMark::Current)
            }
            _ if on_path.contains(&index) => Look::of(path_role),
            // A search that stops as its sides meet, or as it adds an end, never takes its last entry.
            BranchStatus::Met => Look::of(path_role),
            BranchStatus::Waiting if is_new && end == Some(entry.at) => Look::of(path_role),
            BranchStatus::Waiting if next == Some(entry) => {
                Look::marked(Role::Frontier, StepMark::Next)
            }
            BranchStatus::Waiting if is_new && is_running => {
                Look::marked(Role::Frontier, StepMark::Added)
            }
            BranchStatus::Waiting => Look::of(Role::Frontier),
            BranchStatus::Taken { step } => Look::of(Role::Taken {
                recency: recency(step, scene.step, steps_before_round),
                side: entry.side,
            }),
            BranchStatus::CutOff => Look::of(Role::CutOff),
            BranchStatus::Dropped | BranchStatus::Replaced | BranchStatus::ThrownAway => {
                Look::of(Role::Floor)
            }
        };
    }
}

/// The entry to mark as the next, if the run already knows its next step.
///
/// Finding it otherwise would mean ranking the frontier, which is not bounded work.
fn next_entry(scene: &Scene) -> Option<Entry<Place>> {
    if !scene.shows_next || scene.outcome().is_some() || !scene.pending.is_empty() {
        return None;
    }
    let next_step = scene.step + 1;
    scene.run.entry(scene.run.taken(next_step)?, next_step)
}
