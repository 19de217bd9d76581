//! Recursive division: split an open floor with a wall that has one door, then split each part.

use super::canvas::{Canvas, Endpoints};
use super::lattice::{JunctionLattice, RegionSplit, SplitOrientation};
use crate::model::maze::{Position, WALL};
use crate::support::random::Random;

/// Builds the maze on a canvas that is all floor.
pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Endpoints {
    let lattice = JunctionLattice::new(canvas);
    canvas.begin_stage("Wall the floor in.");
    build_outer_wall(canvas, &lattice);

    canvas.begin_stage("Split a chamber in two with a wall, leaving one door.");
    let mut chambers = vec![lattice.bounds()];
    while let Some(chamber) = chambers.pop() {
        if chamber.columns() == 1 || chamber.rows() == 1 {
            continue;
        }
        let split = chamber.split(1, random);
        let door = lattice.cell(split.random_crossing(random).first);
        build_dividing_wall(canvas, &lattice, split, door);
        chambers.push(split.second);
        chambers.push(split.first);
    }
    lattice.open_doors(canvas)
}

/// Turns every cell outside the lattice into wall.
fn build_outer_wall(canvas: &mut Canvas, lattice: &JunctionLattice) {
    let top_left = lattice.cell(lattice.bounds().top_left);
    let bottom_right = lattice.cell(lattice.bounds().bottom_right);
    let inner_xs = top_left.x..=bottom_right.x;
    let inner_ys = top_left.y..=bottom_right.y;
    for at in canvas.positions() {
        if !inner_xs.contains(&at.x) || !inner_ys.contains(&at.y) {
            canvas.set(at, WALL);
        }
    }
    canvas.end_step();
}

/// Fills the gap between the two parts of `split`, except in line with the cell `door`.
fn build_dividing_wall(
    canvas: &mut Canvas,
    lattice: &JunctionLattice,
    split: RegionSplit,
    door: Position,
) {
    let first_end = lattice.cell(split.first.bottom_right);
    let second_start = lattice.cell(split.second.top_left);
    match split.orientation {
        SplitOrientation::Vertical => {
            for y in (second_start.y..=first_end.y).filter(|&y| y != door.y) {
                let left = Position::new(first_end.x + 1, y);
                let right = Position::new(second_start.x - 1, y);
                canvas.fill(left, right, WALL);
            }
        }
        SplitOrientation::Horizontal => {
            for x in (second_start.x..=first_end.x).filter(|&x| x != door.x) {
                let top = Position::new(x, first_end.y + 1);
                let bottom = Position::new(x, second_start.y - 1);
                canvas.fill(top, bottom, WALL);
            }
        }
    }
    canvas.end_step();
}
