//! A depth-first walk that backs up when it is boxed in.

use super::canvas::{Canvas, Points};
use super::lattice::Lattice;
use crate::support::random::Random;

pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Points {
    canvas.caption("Dig on to a random untouched neighbour; with none left, back up.");
    let lattice = Lattice::new(canvas);
    let first = lattice.whole().anywhere(random);
    lattice.join(canvas, first, first);
    let mut trail = vec![first];
    while let Some(&here) = trail.last() {
        if let Some(next) = random.pick(
            lattice
                .neighbours(here)
                .filter(|&next| !lattice.is_open(canvas, next)),
        ) {
            lattice.join(canvas, here, next);
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    lattice.open_doors(canvas)
}
