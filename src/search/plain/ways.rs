//! The search tree: each step under the step that added its entry.
//!
//! A way may be a million moves long, so each step also has a link far up it, spaced so that any
//! ancestor is a logarithmic number of links away.

use std::cmp::Ordering;

use super::trace::{EntryId, Trace};
use crate::search::entry::Entry;
use crate::search::space::{Place, Space};

#[derive(Clone, Copy, Debug)]
struct Link {
    entry: EntryId,
    /// A root is its own parent.
    parent: u32,
    far: u32,
    moves: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Ways(Vec<Link>);

impl Ways {
    fn link(&self, step: u32) -> Link {
        self.0[step as usize - 1]
    }

    /// The next step takes `entry`, which step `parent` added.
    pub fn push(&mut self, entry: EntryId, parent: Option<u32>) {
        let step = self.0.len() as u32 + 1;
        let Some(parent) = parent else {
            return self.0.push(Link {
                entry,
                parent: step,
                far: step,
                moves: 0,
            });
        };
        let (near, middle) = (self.link(parent), self.link(self.link(parent).far));
        let is_even = near.moves - middle.moves == middle.moves - self.link(middle.far).moves;
        self.0.push(Link {
            entry,
            parent,
            far: if is_even { middle.far } else { parent },
            moves: near.moves + 1,
        });
    }

    pub fn entry(&self, step: u32) -> Option<EntryId> {
        Some(self.0.get((step as usize).checked_sub(1)?)?.entry)
    }

    /// How far from its root the entry of `step` is.
    pub fn moves(&self, step: u32) -> u32 {
        self.link(step).moves
    }

    /// `step` and then each ancestor in turn.
    fn upwards(&self, step: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(step), |&step| {
            Some(self.link(step).parent).filter(|&parent| parent != step)
        })
    }

    /// The first of those that `is_high_enough`, or else the root.
    fn climb(&self, mut step: u32, is_high_enough: impl Fn(u32) -> bool) -> u32 {
        while !is_high_enough(step) && self.moves(step) > 0 {
            let Link { parent, far, .. } = self.link(step);
            step = if is_high_enough(far) { parent } else { far };
        }
        step
    }

    /// Whether any of `steps`, which are in order, is `step` or an ancestor. Each list skips ahead to the other.
    pub fn passes(&self, mut step: u32, mut steps: &[u32]) -> bool {
        while let Some(&last) = steps.last() {
            step = self.climb(step, |ancestor| ancestor <= last);
            if step >= last {
                return step == last;
            }
            steps = &steps[..steps.partition_point(|&other| other <= step)];
        }
        false
    }

    /// For two different steps that are equally far from one root, their ancestors just below where the ways part.
    fn parting(&self, mut steps: [u32; 2]) -> [u32; 2] {
        loop {
            let [a, b] = steps.map(|step| self.link(step));
            if a.parent == b.parent || a.moves == 0 {
                return steps;
            }
            steps = if a.far == b.far {
                [a.parent, b.parent]
            } else {
                [a.far, b.far]
            };
        }
    }
}

impl Trace {
    /// The place of `entry`, and then each place before it on its way.
    pub fn way(&self, entry: &Entry) -> impl Iterator<Item = Place> + use<'_> {
        let ancestors = entry
            .parent
            .map(|_| entry.since)
            .into_iter()
            .flat_map(|step| self.ways.upwards(step));
        std::iter::once(entry.place).chain(ancestors.filter_map(|step| self.taken(step)))
    }

    /// Whose places come first, from the start. Neither is a root.
    pub fn compare_ways(&self, entries: [&Entry; 2]) -> Ordering {
        let depth = self
            .ways
            .moves(entries[0].since)
            .min(self.ways.moves(entries[1].since));
        let at = |entry: &Entry, depth| {
            self.ways
                .climb(entry.since, |step| self.ways.moves(step) <= depth)
        };
        let level = entries.map(|entry| at(entry, depth));
        let [ours, theirs] = if level[0] == level[1] {
            let goes_on = |entry: &Entry| self.ways.moves(entry.since) > depth;
            entries.map(|entry| {
                if goes_on(entry) {
                    self.taken(at(entry, depth + 1))
                } else {
                    Some(entry.place)
                }
            })
        } else {
            self.ways.parting(level).map(|step| self.taken(step))
        };
        ours.cmp(&theirs)
    }

    /// Whether `place` lies on the way to the entry that `step` took.
    pub(super) fn is_on_way(&self, space: &dyn Space, place: Place, step: u32) -> bool {
        self.ways
            .passes(step, self.places.takings(space, place, step))
    }
}
