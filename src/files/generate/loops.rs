//! Braiding: opening dead ends, so that a maze has loops and more than one path.

use super::canvas::{Canvas, Endpoints};
use super::share::Share;
use crate::model::maze::{Direction, FLOOR, Position};
use crate::support::random::Random;

/// The wide gap in the middle of an even side makes walls two cells thick.
const MAX_WALL_THICKNESS: usize = 2;

/// Opens `share` of the dead ends, or as many as have a passage behind a thin wall.
pub fn open_dead_ends(
    canvas: &mut Canvas,
    share: Share,
    endpoints: Endpoints,
    random: &mut Random,
) {
    if share == Share::NONE {
        return;
    }
    canvas.begin_stage("Knock through the wall of a dead end, which makes a loop.");
    let mut dead_ends: Vec<_> = canvas
        .positions()
        .filter(|&at| is_dead_end(canvas, endpoints, at))
        .collect();
    random.shuffle(&mut dead_ends);
    let mut left_to_open = share.of(dead_ends.len());
    for here in dead_ends {
        if left_to_open == 0 {
            break;
        }
        // Opening an earlier dead end may have opened this one too.
        if !is_dead_end(canvas, endpoints, here) {
            continue;
        }
        let passages = Direction::STRAIGHT
            .into_iter()
            .filter_map(|direction| passage_behind_wall(canvas, here, direction));
        if let Some(passage) = random.pick(passages) {
            let opens_two = is_dead_end(canvas, endpoints, passage);
            left_to_open = left_to_open.saturating_sub(if opens_two { 2 } else { 1 });
            canvas.fill(here, passage, FLOOR);
            canvas.end_step();
        }
    }
}

/// Whether `at` is an open cell with one exit, other than the start and the end.
fn is_dead_end(canvas: &Canvas, endpoints: Endpoints, at: Position) -> bool {
    let exits = Direction::STRAIGHT
        .into_iter()
        .filter_map(|direction| at.step(direction))
        .filter(|&next| canvas.is_open(next));
    canvas.is_open(at) && exits.count() == 1 && !endpoints.contains(at)
}

/// The open cell on the other side, if there is a thin wall next to `from` in `direction`.
fn passage_behind_wall(canvas: &Canvas, from: Position, direction: Direction) -> Option<Position> {
    let mut at = from.step(direction)?;
    if canvas.is_open(at) {
        return None;
    }
    for _ in 0..MAX_WALL_THICKNESS {
        at = at.step(direction)?;
        if canvas.is_open(at) {
            return Some(at);
        }
    }
    None
}
