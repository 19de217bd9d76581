//! Randomised Kruskal: remove the walls in random order, except where that would make a loop.

use super::canvas::{Canvas, Endpoints};
use super::lattice::{Junction, JunctionLattice};
use crate::model::maze::Direction;
use crate::support::random::Random;

/// Each junction owns two walls. Wall `2n` is to the right of junction `n`, and `2n + 1` below it.
const OWN_WALLS: [Direction; 2] = [Direction::Right, Direction::Down];

/// Digs the maze out of a canvas that is all wall.
pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Endpoints {
    canvas.begin_stage("Knock down a random wall, if its two sides are not yet joined.");
    let lattice = JunctionLattice::new(canvas);
    let junction_count = lattice.junction_count() as u32;
    if junction_count == 1 {
        lattice.open(canvas, Junction::default());
    }
    let mut walls: Vec<u32> = (0..2 * junction_count).collect();
    random.shuffle(&mut walls);
    let mut components = DisjointSets::new(junction_count);
    for wall in walls {
        let owner = wall / 2;
        let direction = OWN_WALLS[wall as usize % 2];
        let here = Junction::new(owner % lattice.columns(), owner / lattice.columns());
        if let Some(next) = lattice.neighbour(here, direction)
            && components.union(lattice.index(here), lattice.index(next))
        {
            lattice.join(canvas, here, next);
        }
    }
    lattice.open_doors(canvas)
}

/// Union-find with path halving.
struct DisjointSets {
    parents: Vec<u32>,
}

impl DisjointSets {
    /// Puts each of `count` members in a set of its own.
    fn new(count: u32) -> Self {
        Self {
            parents: (0..count).collect(),
        }
    }

    fn find_root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            let grandparent = self.parents[self.parents[member] as usize];
            self.parents[member] = grandparent;
            member = grandparent as usize;
        }
        member
    }

    /// Merges the sets of `a` and `b`, and returns whether they were separate.
    fn union(&mut self, a: usize, b: usize) -> bool {
        let root_a = self.find_root(a);
        let root_b = self.find_root(b);
        self.parents[root_a.max(root_b)] = root_a.min(root_b) as u32;
        root_a != root_b
    }
}
