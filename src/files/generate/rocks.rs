//! An exact number of rocks on an open field, with a way left from corner to corner.
//!
//! The rocks fall anywhere, and fall again if they block the way. When that keeps happening, a way is
//! chosen first and they fall on the other cells, so the fullest field is as quick as the emptiest.

use super::canvas::{Canvas, Points};
use crate::model::maze::{Direction, FLOOR, Maze, MazeError, Position, WALL};
use crate::support::random::Random;

/// How often the rocks fall freely before a way is kept clear.
const FREE_FALLS: usize = 4;
/// How many places anywhere on the field the way may visit, if enough cells stay open.
const DETOURS: usize = 2;

/// All but the cells of one shortest way.
pub fn most_rocks(width: u32, height: u32) -> u32 {
    width
        .saturating_sub(1)
        .saturating_mul(height.saturating_sub(1))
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
    let corners = [
        Position::new(0, 0),
        Position::new(canvas.width - 1, canvas.height - 1),
    ];
    let most = most_rocks(canvas.width, canvas.height);
    let rocks = rocks.min(most);
    let mut only_corners = vec![false; canvas.cells().len()];
    corners
        .into_iter()
        .for_each(|at| only_corners[canvas.index(at)] = true);
    let free = (0..FREE_FALLS)
        .map(|_| fall(rocks, &only_corners, random))
        .find(|rocky| is_passable(canvas, rocky));
    let rocky = free.unwrap_or_else(|| {
        let way = keep_clear(canvas, stops(corners, most - rocks, random), random);
        fall(rocks, &way, random)
    });

    canvas.caption("Drop rocks at random, leaving a way through.");
    for (at, _) in canvas.positions().zip(rocky).filter(|&(_, rocky)| rocky) {
        canvas.set(at, WALL);
        canvas.end_step();
    }
    corners
}

/// Which cells get a rock. By selection sampling, every set of those not `kept` clear is equally likely.
fn fall(mut rocks: u32, kept: &[bool], random: &mut Random) -> Vec<bool> {
    let mut places = kept.iter().filter(|&&kept| !kept).count() as u32;
    let mut is_hit = || {
        let hit = random.below(places) < rocks;
        rocks -= u32::from(hit);
        places -= 1;
        hit
    };
    kept.iter().map(|&kept| !kept && is_hit()).collect()
}

/// Depth first, and towards the far corner first.
fn is_passable(canvas: &Canvas, rocky: &[bool]) -> bool {
    let mut closed = rocky.to_vec();
    let mut stack = vec![Position::new(0, 0)];
    while let Some(here) = stack.pop() {
        if canvas.index(here) == closed.len() - 1 {
            return true;
        }
        let around = Direction::STRAIGHT
            .into_iter()
            .filter_map(|direction| here.step(direction));
        let inside = around.filter(|at| at.x < canvas.width && at.y < canvas.height);
        stack.extend(inside.filter(|&at| !std::mem::replace(&mut closed[canvas.index(at)], true)));
    }
    false
}

fn distance(a: Position, b: Position) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

fn somewhere_between(a: Position, b: Position, random: &mut Random) -> Position {
    Position::new(random.between(a.x, b.x), random.between(a.y, b.y))
}

/// Places to visit in turn, on a way at most `spare` moves longer than the shortest.
fn stops([start, end]: Points, mut spare: u32, random: &mut Random) -> Vec<Position> {
    // The first is on the other diagonal, but not at its tips: only one shortest way passes each.
    let x = random.between(end.x / 8, end.x - end.x / 8);
    let mut here = Position::new(x, end.y - x * end.y / end.x.max(1));
    let mut stops = vec![start, here];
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
