//! Walls fall in random order, unless that would make a loop.

use super::canvas::{Canvas, Points};
use super::lattice::{Junction, Lattice};
use crate::model::maze::Direction;
use crate::support::random::Random;

pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Points {
    canvas.caption("Knock down a random wall, if its two sides are not yet joined.");
    let lattice = Lattice::new(canvas);
    if lattice.count() == 1 {
        lattice.join(canvas, Junction::default(), Junction::default());
    }
    // Two walls a junction: the one to its right and the one below it.
    let mut walls: Vec<u32> = (0..2 * lattice.count() as u32).collect();
    random.shuffle(&mut walls);
    let mut pieces = Pieces((0..lattice.count() as u32).collect());
    for wall in walls {
        let here = Junction::new(wall / 2 % lattice.columns(), wall / 2 / lattice.columns());
        if let Some(next) =
            lattice.next(here, [Direction::Right, Direction::Down][wall as usize % 2])
            && pieces.unite(lattice.index(here), lattice.index(next))
        {
            lattice.join(canvas, here, next);
        }
    }
    lattice.open_doors(canvas)
}

/// Disjoint sets, as each member's parent.
struct Pieces(Vec<u32>);

impl Pieces {
    fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    /// Whether they were apart.
    fn unite(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a != b
    }
}
