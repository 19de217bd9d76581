//! Questions to a trace about the path that leads to an entry.

use std::cmp::Ordering;
use std::iter;

use super::trace::Trace;
use crate::search::entry::Entry;
use crate::search::place::Place;

impl Trace {
    /// The place of `entry`, and then each place before it on its path.
    pub fn path_back(&self, entry: &Entry<Place>) -> impl Iterator<Item = Place> + use<'_> {
        let ancestors = iter::successors(parent_step(entry), |&step| self.tree.parent(step));
        iter::once(entry.at).chain(ancestors.filter_map(|step| self.taken(step)))
    }

    /// How many moves the path to `entry` has.
    pub(super) fn depth_of(&self, entry: &Entry<Place>) -> u32 {
        parent_step(entry).map_or(0, |step| self.tree.depth(step) + 1)
    }

    /// Whether `place` lies on the path to the entry that `step` took.
    pub(super) fn is_on_path(&self, place: Place, step: u32) -> bool {
        self.tree
            .path_includes_any(step, self.steps_taking(place, step))
    }

    /// Compares the paths to two entries as a dictionary would, place by place from the start.
    pub(super) fn compare_paths(&self, first: &Entry<Place>, second: &Entry<Place>) -> Ordering {
        let (Some(first_parent), Some(second_parent)) = (parent_step(first), parent_step(second))
        else {
            return Ordering::Equal;
        };
        let depth = self
            .tree
            .depth(first_parent)
            .min(self.tree.depth(second_parent));
        let first_ancestor = self.tree.ancestor_at(first_parent, depth);
        let second_ancestor = self.tree.ancestor_at(second_parent, depth);
        if first_ancestor != second_ancestor {
            let (first_step, second_step) =
                self.tree.where_paths_part(first_ancestor, second_ancestor);
            return self.compare_places(self.taken(first_step), self.taken(second_step));
        }
        // The paths agree down to `depth`, so the next place on each decides.
        let next_place = |entry: &Entry<Place>, parent: u32| {
            if self.tree.depth(parent) > depth {
                self.taken(self.tree.ancestor_at(parent, depth + 1))
            } else {
                Some(entry.at)
            }
        };
        self.compare_places(
            next_place(first, first_parent),
            next_place(second, second_parent),
        )
    }

    fn compare_places(&self, first: Option<Place>, second: Option<Place>) -> Ordering {
        match (first, second) {
            (Some(first), Some(second)) => self.space.compare(first, second),
            _ => first.cmp(&second),
        }
    }
}

/// The step that took the parent of `entry`. A root has none.
fn parent_step(entry: &Entry<Place>) -> Option<u32> {
    entry.parent.is_some().then_some(entry.since)
}
