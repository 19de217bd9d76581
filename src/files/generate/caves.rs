//! Caves: random noise smoothed by a cellular automaton, with tunnels to any cave that is cut off.

use std::collections::VecDeque;

use super::canvas::{Canvas, Endpoints};
use crate::model::maze::{Direction, FLOOR, Position, WALL};
use crate::support::random::Random;

/// The chance that a cell begins as rock.
const ROCK_PERCENT: u32 = 46;
const GENERATIONS: usize = 4;
/// A cell becomes floor if this many cells of the 3x3 block around it are floor.
const MAJORITY: u8 = 5;

/// Builds the caves on a canvas that is all floor.
pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Endpoints {
    canvas.begin_stage("Make nearly half of the cells rock, at random.");
    for at in canvas.positions() {
        if !canvas.is_inner(at) || random.below(100) < ROCK_PERCENT {
            canvas.set(at, WALL);
        }
    }
    canvas.end_step();

    canvas.begin_stage("Every cell becomes what most of the nine cells around it are.");
    for _ in 0..GENERATIONS {
        smooth(canvas);
    }

    canvas.begin_stage("Tunnel to a cave that is cut off.");
    let endpoints = choose_endpoints(canvas);
    canvas.set(endpoints.start, FLOOR);
    canvas.set(endpoints.end, FLOOR);
    canvas.end_step();
    connect_caves(canvas, endpoints.start);
    endpoints
}

/// Runs one generation of the automaton. A neighbour past the edge counts as the nearest cell.
fn smooth(canvas: &mut Canvas) {
    let width = canvas.width as usize;
    let height = canvas.height as usize;
    let before = canvas.cells().to_vec();
    // A wall is 0 and floor is 1, so a sum of cells counts the floor among them.
    let mut column_sums = vec![0; width];
    for y in 0..height {
        let above = &before[y.saturating_sub(1) * width..];
        let row = &before[y * width..];
        let below = &before[(y + 1).min(height - 1) * width..];
        for (x, sum) in column_sums.iter_mut().enumerate() {
            *sum = above[x] + row[x] + below[x];
        }
        for x in 0..width {
            let left = x.saturating_sub(1);
            let right = (x + 1).min(width - 1);
            let floor_count = column_sums[left] + column_sums[x] + column_sums[right];
            let at = Position::new(x as u32, y as u32);
            let is_floor = floor_count >= MAJORITY && canvas.is_inner(at);
            canvas.set(at, if is_floor { FLOOR } else { WALL });
        }
    }
    canvas.end_step();
}

/// Chooses the open cells nearest to the top left and to the bottom right. If they are no more than
/// half as far apart as those corners, it chooses the corners themselves.
fn choose_endpoints(canvas: &Canvas) -> Endpoints {
    let border = canvas.border();
    let corners = Endpoints {
        start: Position::new(border, border),
        end: Position::new(canvas.width - 1 - border, canvas.height - 1 - border),
    };
    let diagonal = |at: &Position| at.x + at.y;
    let separation = |points: Endpoints| diagonal(&points.end) - diagonal(&points.start);
    let open_cells = || canvas.positions().filter(|&at| canvas.is_open(at));
    if let Some(start) = open_cells().min_by_key(diagonal)
        && let Some(end) = open_cells().max_by_key(diagonal)
    {
        let in_caves = Endpoints { start, end };
        if 2 * separation(in_caves) > separation(corners) {
            return in_caves;
        }
    }
    corners
}

/// Makes every cave reachable from `start`. A breadth-first flood enters rock only when it has no
/// open cell left, and digs out its path whenever it comes out in a new cave.
fn connect_caves(canvas: &mut Canvas, start: Position) {
    // For each cell that the flood has reached, the direction of its parent. The start is open, so
    // its direction is never followed.
    let mut to_parent = vec![None; canvas.cells().len()];
    to_parent[canvas.index(start)] = Some(Direction::Up);
    let mut open_queue = VecDeque::from([start]);
    let mut rock_queue = VecDeque::new();
    while let Some(here) = open_queue.pop_front().or_else(|| rock_queue.pop_front()) {
        for direction in Direction::STRAIGHT {
            let Some(next) = here.step(direction) else {
                continue;
            };
            if !canvas.is_inner(next) || to_parent[canvas.index(next)].is_some() {
                continue;
            }
            to_parent[canvas.index(next)] = Some(direction.opposite());
            if canvas.is_open(next) {
                open_queue.push_back(next);
                dig_tunnel_back(canvas, here, &to_parent);
            } else {
                rock_queue.push_back(next);
            }
        }
    }
}

/// Digs from `from` towards the start, as far as the first open cell.
fn dig_tunnel_back(canvas: &mut Canvas, from: Position, to_parent: &[Option<Direction>]) {
    let mut next = Some(from);
    while let Some(at) = next
        && !canvas.is_open(at)
    {
        canvas.set(at, FLOOR);
        next = to_parent[canvas.index(at)].and_then(|direction| at.step(direction));
    }
    canvas.end_step();
}
