//! Randomised Prim: grow one tree by adding a random junction of its frontier at each step.

use super::canvas::{Canvas, Endpoints};
use super::lattice::JunctionLattice;
use crate::support::random::Random;

/// Digs the maze out of a canvas that is all wall.
pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Endpoints {
    canvas.begin_stage("Pick any cell beside the maze so far, and join it on.");
    let lattice = JunctionLattice::new(canvas);
    let root = lattice.bounds().random_junction(random);
    let mut seen = vec![false; lattice.junction_count()];
    seen[lattice.index(root)] = true;
    let mut frontier = vec![root];
    while !frontier.is_empty() {
        let chosen = random.below(frontier.len() as u32);
        let here = frontier.swap_remove(chosen as usize);
        let neighbours_in_tree = lattice
            .neighbours(here)
            .filter(|&next| lattice.is_open(canvas, next));
        match random.pick(neighbours_in_tree) {
            Some(parent) => lattice.join(canvas, parent, here),
            None => lattice.open(canvas, here),
        }
        for next in lattice.neighbours(here) {
            let index = lattice.index(next);
            if !seen[index] {
                seen[index] = true;
                frontier.push(next);
            }
        }
    }
    lattice.open_doors(canvas)
}
