//! Wilson's algorithm: loop-erased random walks, which make every spanning tree equally likely.

use super::canvas::{Canvas, Endpoints};
use super::lattice::{Junction, JunctionLattice};
use crate::model::maze::Direction;
use crate::support::random::Random;

/// Digs the maze out of a canvas that is all wall.
pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Endpoints {
    canvas.begin_stage(
        "Wander at random until the maze is met, then dig that way without its loops.",
    );
    let lattice = JunctionLattice::new(canvas);
    // Any root gives the same odds, and walks find the middle soonest.
    let root = Junction::new(lattice.columns() / 2, lattice.rows() / 2);
    lattice.open(canvas, root);
    let mut in_tree = vec![false; lattice.junction_count()];
    in_tree[lattice.index(root)] = true;
    let mut last_exits = vec![Direction::Up; lattice.junction_count()];
    for origin in lattice.bounds().junctions() {
        // Walk at random to the tree. Keeping only the last exit from each junction erases loops.
        let mut here = origin;
        while !in_tree[lattice.index(here)] {
            let direction = Direction::STRAIGHT[random.below(4) as usize];
            last_exits[lattice.index(here)] = direction;
            here = lattice.neighbour(here, direction).unwrap_or(here);
        }

        // Follow those exits from the origin again, digging.
        here = origin;
        while !in_tree[lattice.index(here)] {
            let index = lattice.index(here);
            in_tree[index] = true;
            let Some(next) = lattice.neighbour(here, last_exits[index]) else {
                break;
            };
            lattice.join(canvas, here, next);
            here = next;
        }
    }
    lattice.open_doors(canvas)
}
