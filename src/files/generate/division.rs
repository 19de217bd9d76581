//! An open floor, split again and again by a wall with one door.

use super::canvas::{Canvas, Points};
use super::lattice::Lattice;
use crate::model::maze::{Direction, Position, WALL};
use crate::support::random::Random;

pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Points {
    let lattice = Lattice::new(canvas);
    let whole = lattice.whole();
    canvas.caption("Wall the floor in.");
    let (first, last) = (lattice.cell(whole.first), lattice.cell(whole.last));
    for at in canvas
        .positions()
        .filter(|at| at.x < first.x || at.y < first.y || at.x > last.x || at.y > last.y)
    {
        canvas.set(at, WALL);
    }
    canvas.end_step();

    canvas.caption("Split a chamber in two with a wall, leaving one door.");
    let mut chambers = vec![whole];
    while let Some(chamber) = chambers.pop() {
        if chamber.columns() == 1 || chamber.rows() == 1 {
            continue;
        }
        let cut = chamber.cut(1, random);
        let door = lattice.cell(cut.crossing(random)[0]);
        let (near, far) = (
            lattice.cell(cut.halves[0].last),
            lattice.cell(cut.halves[1].first),
        );
        if cut.across == Direction::Right {
            for y in (far.y..=near.y).filter(|&y| y != door.y) {
                canvas.fill(
                    Position::new(near.x + 1, y),
                    Position::new(far.x - 1, y),
                    WALL,
                );
            }
        } else {
            for x in (far.x..=near.x).filter(|&x| x != door.x) {
                canvas.fill(
                    Position::new(x, near.y + 1),
                    Position::new(x, far.y - 1),
                    WALL,
                );
            }
        }
        canvas.end_step();
        chambers.extend(cut.halves.into_iter().rev());
    }
    lattice.open_doors(canvas)
}
