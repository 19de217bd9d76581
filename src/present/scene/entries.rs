//! Chooses the entry whose g, h and f are shown for a place.
//!
//! A tree search may have many entries for one place. The numbers on a cell or a node should be
//! those of the entry that its colour stands for.

use std::collections::HashMap;

use super::search::Scene;
use crate::search::{Entry, Place, Repeat};

/// The most entries of the path, and of the frontier, that are looked through.
const MAX_ENTRIES_SEARCHED: usize = 500;

/// The entry to show for each place of a scene.
pub struct ShownEntries<'a> {
    scene: Scene<'a>,
    /// The entries that are shown in place of the run's own choice.
    preferred: HashMap<Place, Entry<Place>>,
}

impl<'a> ShownEntries<'a> {
    /// Prefers a place's entry on the current path, and failing that its first in the frontier.
    pub fn of(scene: Scene<'a>) -> Self {
        let Scene { run, step, .. } = scene;
        let mut preferred = HashMap::new();
        let is_tree_search = matches!(run.rules().repeat(), Repeat::UnlessOnWay | Repeat::Always);
        if is_tree_search {
            let path = run.path_back(step).take(MAX_ENTRIES_SEARCHED);
            let frontier = scene.frontier(MAX_ENTRIES_SEARCHED);
            for entry in path.chain(frontier) {
                preferred.entry(entry.at).or_insert(entry);
            }
        }
        Self { scene, preferred }
    }

    /// The entry to show for `place`, if the search has reached it.
    pub fn get(&self, place: Place) -> Option<Entry<Place>> {
        if let Some(&entry) = self.preferred.get(&place) {
            return Some(entry);
        }
        let Scene { run, step, .. } = self.scene;
        if !self.scene.pending.contains(&place) {
            return run.entry(place, step);
        }
        // The step has yet to change this place, so its old entry stands, unless a new round has begun.
        if run.round(step - 1) == run.round(step) {
            run.entry(place, step - 1)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::maze::Maze;
    use crate::search::{Algorithm, Cost, Rules, Run};

    #[test]
    fn g_counts_up_along_the_way_and_the_next_cell_has_the_numbers_that_it_is_taken_with() {
        let run = Run::of(
            Maze::sketch("S.../..../..../...G"),
            0,
            Rules::maze_defaults(Algorithm::Iddfs),
        );
        for step in 1..run.steps() {
            let entries = ShownEntries::of(Scene::at(&run, step));
            let mut way = Vec::new();
            run.for_each_ancestor(run.taken(step).unwrap(), step, |place| way.push(place));
            assert!(
                (0..)
                    .zip(way.iter().rev())
                    .all(|(g, &place)| entries.get(place).unwrap().g == Cost::whole(g))
            );
            let next = run.step(step + 1).unwrap().taken;
            assert!(way.contains(&next.at) || entries.get(next.at).unwrap().g == next.g);
        }
    }
}
