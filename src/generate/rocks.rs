//! An exact number of rocks on an open field, with a way left from corner to corner.
//!
//! A way is chosen first and the rocks fall on the other cells, so the fullest field takes no longer
//! than the emptiest.

use super::canvas::{Canvas, Points};
use crate::maze::{FLOOR, Maze, MazeError, Position, WALL};
use crate::random::Random;

/// How many places anywhere on the field the way may visit, if enough cells stay open.
const DETOURS: usize = 3;

/// All but the cells of one shortest way.
pub fn most_rocks(width: u32, height: u32) -> u32 {
    width.saturating_sub(1).saturating_mul(height.saturating_sub(1))
}

/// A field with `rocks` rocks, or [`most_rocks`] if that is fewer.
pub fn rock_field(width: u32, height: u32, rocks: u32, seed: u64) -> Result<Maze, MazeError> {
    let mut canvas = Canvas::new(width, height, FLOOR)?;
    let points = scatter(&mut canvas, rocks, &mut Random::new(seed));
    canvas.maze(points)
}

pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Points {
    scatter(canvas, canvas.width * canvas.height / 4, random)
}

fn scatter(canvas: &mut Canvas, rocks: u32, random: &mut Random) -> Points {
    canvas.caption("Drop a rock, anywhere but on one hidden way through.");
    let corners = [Position::new(0, 0), Position::new(canvas.width - 1, canvas.height - 1)];
    let most = most_rocks(canvas.width, canvas.height);
    let mut rocks = rocks.min(most);
    let kept = keep_clear(canvas, stops(corners, most - rocks, random), random);
    let mut places = kept.iter().filter(|&&kept| !kept).count() as u32;
    for (at, _) in canvas.positions().zip(kept).filter(|&(_, kept)| !kept) {
        // Selection sampling: every set of places is equally likely.
        if random.below(places) < rocks {
            canvas.set(at, WALL);
            canvas.end_step();
            rocks -= 1;
        }
        places -= 1;
    }
    corners
}

fn distance(a: Position, b: Position) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

fn somewhere_between(a: Position, b: Position, random: &mut Random) -> Position {
    Position::new(random.between(a.x, b.x), random.between(a.y, b.y))
}

/// Places to visit in turn, on a way at most `spare` moves longer than the shortest.
fn stops([start, end]: Points, mut spare: u32, random: &mut Random) -> Vec<Position> {
    let (mut stops, mut here) = (vec![start], start);
    for _ in 0..DETOURS {
        let stop = somewhere_between(start, end, random);
        let extra = distance(here, stop) + distance(stop, end) - distance(here, end);
        if extra <= spare {
            spare -= extra;
            here = stop;
            stops.push(stop);
        }
    }
    stops.push(end);
    stops
}

/// Marks a way through `stops`. Each leg is split at a random place until none is longer than a
/// move: tossing a coin for each move would keep every way close to the diagonal.
fn keep_clear(canvas: &Canvas, mut stops: Vec<Position>, random: &mut Random) -> Vec<bool> {
    let mut kept = vec![false; canvas.cells().len()];
    while let Some(here) = stops.pop() {
        kept[canvas.index(here)] = true;
        if let Some(&next) = stops.last().filter(|&&next| distance(here, next) > 1) {
            stops.extend([somewhere_between(here, next, random), here]);
        }
    }
    kept
}
