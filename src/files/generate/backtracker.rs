//! The recursive backtracker: a randomised depth-first search that digs as it goes.

use super::canvas::{Canvas, Endpoints};
use super::lattice::JunctionLattice;
use crate::support::random::Random;

/// Digs the maze out of a canvas that is all wall.
pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Endpoints {
    canvas.begin_stage("Dig on to a random untouched neighbour; with none left, back up.");
    let lattice = JunctionLattice::new(canvas);
    let root = lattice.bounds().random_junction(random);
    lattice.open(canvas, root);
    let mut stack = vec![root];
    while let Some(&here) = stack.last() {
        let unvisited = lattice
            .neighbours(here)
            .filter(|&next| !lattice.is_open(canvas, next));
        if let Some(next) = random.pick(unvisited) {
            lattice.join(canvas, here, next);
            stack.push(next);
        } else {
            stack.pop();
        }
    }
    lattice.open_doors(canvas)
}
