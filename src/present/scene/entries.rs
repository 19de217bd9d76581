//! Whose numbers stand for each place, where a place may have many entries.

use std::collections::HashMap;

use super::search::Scene;
use crate::search::{Entry, Place, Repeat};

/// No more than this of the way, or of the frontier, is looked through.
const NEAREST: usize = 500;

pub struct Entries<'a> {
    scene: Scene<'a>,
    chosen: HashMap<Place, Entry>,
}

impl<'a> Entries<'a> {
    /// The copies that the colours show come first: those on the way just taken, and then the first that waits.
    pub fn of(scene: Scene<'a>) -> Self {
        let (run, step, mut chosen) = (scene.run, scene.step, HashMap::new());
        if matches!(run.rules().repeat(), Repeat::UnlessOnWay | Repeat::Always) {
            for entry in run.way_back(step).take(NEAREST).chain(run.frontier_during(
                step,
                scene.pending,
                NEAREST,
            )) {
                chosen.entry(entry.place).or_insert(entry);
            }
        }
        Self { scene, chosen }
    }

    pub fn get(&self, place: Place) -> Option<Entry> {
        let Scene {
            run, step, pending, ..
        } = self.scene;
        self.chosen
            .get(&place)
            .copied()
            .or_else(|| match pending.contains(&place) {
                true => run
                    .entry(place, step - 1)
                    .filter(|_| run.round(step - 1) == run.round(step)),
                false => run.entry(place, step),
            })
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
            Rules::plain(Algorithm::Iddfs),
        );
        for step in 1..run.steps() {
            let (entries, mut way) = (Entries::of(Scene::at(&run, step)), Vec::new());
            run.each_ancestor(run.taken(step).unwrap(), step, |place| way.push(place));
            assert!(
                (0..)
                    .zip(way.iter().rev())
                    .all(|(g, &place)| entries.get(place).unwrap().g == Cost::whole(g))
            );
            let next = run.step(step + 1).unwrap().taken;
            assert!(way.contains(&next.place) || entries.get(next.place).unwrap().g == next.g);
        }
    }
}
