//! Opening dead ends, so that there is more than one way.

use super::Share;
use super::canvas::{Canvas, Points};
use crate::model::maze::{Direction, FLOOR, Position};
use crate::support::random::Random;

/// The gap in the middle of an even side makes walls two cells thick.
const THICKEST_WALL: usize = 2;

/// Opens `share` of the dead ends, or as many of them as have a passage behind a thin wall.
pub fn open(canvas: &mut Canvas, share: Share, points: Points, random: &mut Random) {
    if share == Share::NONE {
        return;
    }
    canvas.caption("Knock through the wall of a dead end, which makes a loop.");
    let counts = |canvas: &Canvas, at: Position| is_dead_end(canvas, at) && !points.contains(&at);
    let mut dead_ends: Vec<_> = canvas
        .positions()
        .filter(|&at| counts(canvas, at))
        .collect();
    random.shuffle(&mut dead_ends);
    let mut wanted = share.of(dead_ends.len());
    for here in dead_ends {
        if wanted == 0 {
            break;
        }
        if !is_dead_end(canvas, here) {
            continue;
        }
        let ways = Direction::STRAIGHT
            .into_iter()
            .filter_map(|direction| behind_wall(canvas, here, direction));
        if let Some(there) = random.pick(ways) {
            wanted = wanted.saturating_sub(1 + usize::from(counts(canvas, there)));
            canvas.fill(here, there, FLOOR);
            canvas.end_step();
        }
    }
}

fn is_dead_end(canvas: &Canvas, at: Position) -> bool {
    let exits = Direction::STRAIGHT
        .into_iter()
        .filter_map(|direction| at.step(direction));
    canvas.is_open(at) && exits.filter(|&next| canvas.is_open(next)).count() == 1
}

/// The open cell on the other side of a thin wall.
fn behind_wall(canvas: &Canvas, from: Position, direction: Direction) -> Option<Position> {
    let ahead = std::iter::successors(from.step(direction), |at| at.step(direction));
    let (thickness, there) = ahead
        .take(THICKEST_WALL + 1)
        .enumerate()
        .find(|&(_, at)| canvas.is_open(at))?;
    (thickness > 0).then_some(there)
}
