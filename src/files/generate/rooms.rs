//! A dungeon: the ground is cut into plots, each gets a room, and a corridor crosses every cut.

use super::canvas::{Canvas, Points};
use super::lattice::{Area, Junction, Lattice};
use crate::model::maze::{FLOOR, Position};
use crate::support::random::Random;

/// A plot's shortest side, in junctions, unless the maze is small. Anything twice as long is cut again.
const LEAST_PLOT: u32 = 4;
/// A cut gets one more corridor for each stretch this long, which makes ways round.
const CORRIDOR_SPACING: u32 = 9;
/// How many crossings are tried in search of a short corridor.
const TRIES: usize = 4;

pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Points {
    let lattice = Lattice::new(canvas);
    let whole = lattice.whole();
    let least = (whole.columns().max(whole.rows()) / 3).clamp(2, LEAST_PLOT);
    canvas.caption("Cut the ground into plots, and dig a room in each.");
    let (mut plots, mut cuts, mut rooms) = (vec![whole], Vec::new(), Vec::new());
    let mut room_numbers = vec![0; lattice.count()];
    while let Some(plot) = plots.pop() {
        if plot.columns().max(plot.rows()) >= 2 * least {
            let cut = plot.cut(least, random);
            plots.extend(cut.halves.into_iter().rev());
            cuts.push(cut);
        } else {
            let room = if cuts.is_empty() {
                plot
            } else {
                room_within(plot, (least - 1).max(2), random)
            };
            lattice.join(canvas, room.first, room.last);
            plot.junctions()
                .for_each(|junction| room_numbers[lattice.index(junction)] = rooms.len() as u32);
            rooms.push(room);
        }
    }

    canvas.caption("Join the rooms on the two sides of a cut with a corridor.");
    let room_of = |junction| rooms[room_numbers[lattice.index(junction)] as usize];
    for cut in cuts.into_iter().rev() {
        let (near, far) = (cut.halves[0].last, cut.halves[1].first);
        for _ in 0..=near.x.abs_diff(far.x).max(near.y.abs_diff(far.y)) / CORRIDOR_SPACING {
            let length = |sides: &[Junction; 2]| {
                sides
                    .map(|side| distance(side, room_of(side)))
                    .iter()
                    .sum::<u32>()
            };
            let Some(sides) = (0..TRIES).map(|_| cut.crossing(random)).min_by_key(length) else {
                continue;
            };
            sides
                .into_iter()
                .for_each(|side| dig_to(room_of(side), side, &lattice, canvas));
            lattice.join(canvas, sides[0], sides[1]);
        }
    }
    if lattice.count() == 1 {
        return lattice.open_doors(canvas);
    }
    [
        lattice.cell(room_of(whole.first).first),
        lattice.cell(room_of(whole.last).last),
    ]
}

fn room_within(plot: Area, least: u32, random: &mut Random) -> Area {
    let mut span = |first: u32, length: u32| {
        let size = random.between(
            length.div_ceil(2).max(least).min(length),
            (length - 1).max(least).min(length),
        );
        let from = first + random.below(length - size + 1);
        (from, from + size - 1)
    };
    let (xs, ys) = (
        span(plot.first.x, plot.columns()),
        span(plot.first.y, plot.rows()),
    );
    Area {
        first: Position::new(xs.0, ys.0),
        last: Position::new(xs.1, ys.1),
    }
}

fn closest(from: Junction, room: Area) -> Junction {
    Junction::new(
        from.x.clamp(room.first.x, room.last.x),
        from.y.clamp(room.first.y, room.last.y),
    )
}

fn distance(from: Junction, room: Area) -> u32 {
    let to = closest(from, room);
    from.x.abs_diff(to.x) + from.y.abs_diff(to.y)
}

/// Digs a corridor with at most one bend.
fn dig_to(room: Area, from: Junction, lattice: &Lattice, canvas: &mut Canvas) {
    let to = closest(from, room);
    let bend = lattice.cell(Junction::new(to.x, from.y));
    canvas.fill(lattice.cell(from), bend, FLOOR);
    canvas.fill(bend, lattice.cell(to), FLOOR);
}
