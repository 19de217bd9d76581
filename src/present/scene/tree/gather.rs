//! Collects the part of the search tree that is nearest to the entry just taken.
//!
//! An entry's children are the neighbours of the step that took it, so the tree is walked by step
//! numbers. The walk is breadth first from the current step, both down to children and up to
//! parents, and stops when it has enough entries.

use std::collections::{HashMap, VecDeque};

use super::branch::BranchStatus;
use crate::present::scene::search::Scene;
use crate::search::{Cost, Entry, Fate, Place, Repeat, Side, Step};

/// The roots count as the children of step 0, which takes nothing.
const ROOT_STEP: u32 = 0;

/// An entry that has been collected, and what has become of it.
#[derive(Clone, Copy)]
pub(super) struct ChildEntry {
    pub entry: Entry<Place>,
    pub status: BranchStatus,
}

/// The children of the entry that one step took.
pub(super) struct ChildList {
    pub entries: Vec<ChildEntry>,
    /// Whether none is left out.
    pub is_complete: bool,
}

/// A connected part of the search tree.
pub(super) struct GatheredTree {
    /// The roots, or else the highest ancestor that was reached.
    pub top_level: Vec<ChildEntry>,
    /// Whether any ancestors or roots are left out.
    pub is_cut_above: bool,
    pub children_by_step: HashMap<u32, ChildList>,
}

/// Collects about `limit` entries, or the whole tree if it has no more.
pub(super) fn near_current_entry(scene: Scene<'_>, limit: usize) -> GatheredTree {
    let mut children_by_step = HashMap::new();
    let mut entry_count = 0;
    let mut queue = VecDeque::from([scene.step]);
    // The climb towards the root: its highest entry so far, and the step that took that one's parent.
    let mut highest: Option<ChildEntry> = None;
    let mut next_ancestor_step = scene.step;

    while entry_count <= limit
        && let Some(number) = queue.pop_front()
    {
        let step = scene.run.step(number);
        let is_ancestor = number == next_ancestor_step;
        let all_children = match &step {
            Some(step) => children_of(&scene, step),
            None => roots(&scene),
        };
        let must_keep = if is_ancestor { highest } else { None };
        let children = trimmed(all_children, must_keep, limit);
        entry_count += children.entries.len();
        for child in &children.entries {
            if let BranchStatus::Taken { step } = child.status
                && !children_by_step.contains_key(&step)
            {
                queue.push_back(step);
            }
        }
        children_by_step.insert(number, children);

        if is_ancestor && let Some(step) = step {
            highest = Some(ChildEntry {
                entry: step.taken,
                status: BranchStatus::Taken { step: number },
            });
            next_ancestor_step = match step.taken.parent {
                Some(_) => step.taken.since,
                None => ROOT_STEP,
            };
            // The path to the current entry matters most, so it has first call on half of the room.
            if entry_count < limit / 2 {
                queue.push_front(next_ancestor_step);
            } else {
                queue.push_back(next_ancestor_step);
            }
        }
    }

    let top_level = children_by_step.remove(&ROOT_STEP).unwrap_or(ChildList {
        entries: Vec::from_iter(highest),
        is_complete: false,
    });
    GatheredTree {
        top_level: top_level.entries,
        is_cut_above: !top_level.is_complete,
        children_by_step,
    }
}

/// At most `limit` of the `children`: those round `must_keep` if it is among them, or else the first.
fn trimmed(
    mut children: Vec<ChildEntry>,
    must_keep: Option<ChildEntry>,
    limit: usize,
) -> ChildList {
    let excess = children.len().saturating_sub(limit);
    let centre = must_keep
        .and_then(|kept| children.iter().position(|child| child.entry == kept.entry))
        .unwrap_or(0);
    let first = centre.saturating_sub(limit / 2).min(excess);
    children.drain(..first);
    children.truncate(limit);
    ChildList {
        entries: children,
        is_complete: excess == 0,
    }
}

/// The entries that were in the frontier when the scene's round began.
fn roots(scene: &Scene) -> Vec<ChildEntry> {
    let steps_before_round = scene.run.steps_before_round(scene.step);
    let frontier = scene.run.frontier(steps_before_round, usize::MAX);
    frontier
        .into_iter()
        .map(|entry| ChildEntry {
            entry,
            status: status_of_added(scene, &entry),
        })
        .collect()
}

/// The children of the entry that `step` took, as far as the scene has got through that step.
fn children_of(scene: &Scene, step: &Step<Place>) -> Vec<ChildEntry> {
    let neighbours_done = match scene.neighbours_done {
        Some(done) if step.number == scene.step => done,
        _ => step.neighbours.len(),
    };
    let is_dropped_move_back = |child: &ChildEntry| {
        child.status == BranchStatus::Dropped && Some(child.entry.at) == step.taken.parent
    };
    step.fates()
        .take(neighbours_done)
        .filter_map(|&fate| child_with_fate(scene, step, fate))
        .filter(|child| !is_dropped_move_back(child))
        .collect()
}

/// The child for one neighbour of `step`, unless the neighbour is blocked.
fn child_with_fate(scene: &Scene, step: &Step<Place>, fate: Fate<Place>) -> Option<ChildEntry> {
    let parent = step.taken;
    // Some fates hold the place's older entry. The tree shows the entry that this step would have made.
    let through_parent = |older: Entry<Place>, g: Cost| Entry {
        g,
        f: scene.run.rules().f(g, older.h),
        parent: Some(parent.at),
        since: step.number,
        side: parent.side,
        ..older
    };
    let priced_through_parent = |older: Entry<Place>| {
        // The end's side walks each edge backwards.
        let cost = match parent.side {
            Side::Start => scene.run.space().cost(parent.at, older.at)?,
            Side::End => scene.run.space().cost(older.at, parent.at)?,
        };
        Some(through_parent(older, parent.g + cost))
    };
    let (entry, status) = match fate {
        Fate::Blocked(_) => return None,
        Fate::Added(entry)
        | Fate::Restacked(entry)
        | Fate::Improved { entry, .. }
        | Fate::Reopened { entry, .. } => (entry, status_of_added(scene, &entry)),
        Fate::CutOff(entry) => (entry, BranchStatus::CutOff),
        Fate::OnWay(entry) => (entry, BranchStatus::Dropped),
        Fate::Met(older) => (priced_through_parent(older)?, BranchStatus::Met),
        Fate::Taken(older) => (priced_through_parent(older)?, BranchStatus::Dropped),
        Fate::Kept { entry, offered } => (through_parent(entry, offered), BranchStatus::Dropped),
    };
    Some(ChildEntry { entry, status })
}

/// What has become of an entry that joined the frontier.
fn status_of_added(scene: &Scene, entry: &Entry<Place>) -> BranchStatus {
    let run = scene.run;
    let Some(step) = run.removal_step(entry).filter(|&step| step <= scene.step) else {
        return BranchStatus::Waiting;
    };
    if run.taken(step) == Some(entry.at) && run.entry(entry.at, step) == Some(*entry) {
        BranchStatus::Taken { step }
    } else if run.pruning_step(entry).is_some() {
        if step == scene.step && scene.is_before_pruning {
            BranchStatus::Waiting
        } else {
            BranchStatus::CutOff
        }
    } else if run.rules().repeat() == Repeat::Copy {
        BranchStatus::ThrownAway
    } else if step == scene.step && scene.pending.contains(&entry.at) {
        // The rest of this step will replace the entry, but has not yet.
        BranchStatus::Waiting
    } else {
        BranchStatus::Replaced
    }
}
