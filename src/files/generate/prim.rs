//! One tree that grows by a random junction of its frontier at a time.

use super::canvas::{Canvas, Points};
use super::lattice::Lattice;
use crate::support::random::Random;

pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Points {
    canvas.caption("Pick any cell beside the maze so far, and join it on.");
    let lattice = Lattice::new(canvas);
    let first = lattice.whole().anywhere(random);
    let mut seen = vec![false; lattice.count()];
    seen[lattice.index(first)] = true;
    let mut frontier = vec![first];
    while !frontier.is_empty() {
        let here = frontier.swap_remove(random.below(frontier.len() as u32) as usize);
        let parent = random.pick(
            lattice
                .neighbours(here)
                .filter(|&next| lattice.is_open(canvas, next)),
        );
        lattice.join(canvas, parent.unwrap_or(here), here);
        let unseen = |&next: &_| !std::mem::replace(&mut seen[lattice.index(next)], true);
        frontier.extend(lattice.neighbours(here).filter(unseen));
    }
    lattice.open_doors(canvas)
}
