//! Loop-erased random walks, which make every spanning tree equally likely.

use super::canvas::{Canvas, Points};
use super::lattice::{Junction, Lattice};
use crate::model::maze::Direction;
use crate::support::random::Random;

pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Points {
    canvas.caption("Wander at random until the maze is met, then dig that way without its loops.");
    let lattice = Lattice::new(canvas);
    // Any root gives the same odds, and walks find the middle soonest.
    let root = Junction::new(lattice.columns() / 2, lattice.rows() / 2);
    lattice.join(canvas, root, root);
    let mut in_tree = vec![false; lattice.count()];
    in_tree[lattice.index(root)] = true;
    // Keeping only the last exit from each junction is what erases the loops.
    let mut exits = vec![Direction::Up; lattice.count()];
    for first in lattice.whole().junctions() {
        let mut here = first;
        while !in_tree[lattice.index(here)] {
            let direction = Direction::STRAIGHT[random.below(4) as usize];
            exits[lattice.index(here)] = direction;
            here = lattice.next(here, direction).unwrap_or(here);
        }
        here = first;
        while !std::mem::replace(&mut in_tree[lattice.index(here)], true)
            && let Some(next) = lattice.next(here, exits[lattice.index(here)])
        {
            lattice.join(canvas, here, next);
            here = next;
        }
    }
    lattice.open_doors(canvas)
}
