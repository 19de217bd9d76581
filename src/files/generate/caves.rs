//! Noise smoothed by a cellular automaton, with tunnels to the caves that it leaves cut off.

use std::collections::VecDeque;

use super::canvas::{Canvas, Points};
use crate::model::maze::{Direction, FLOOR, Position, WALL};
use crate::support::random::Random;

const ROCK_PERCENT: u32 = 46;
const GENERATIONS: usize = 4;

pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Points {
    canvas.caption("Make nearly half of the cells rock, at random.");
    for at in canvas.positions() {
        if !canvas.is_inner(at) || random.below(100) < ROCK_PERCENT {
            canvas.set(at, WALL);
        }
    }
    canvas.end_step();

    canvas.caption("Every cell becomes what most of the nine cells around it are.");
    (0..GENERATIONS).for_each(|_| smooth(canvas));

    canvas.caption("Tunnel to a cave that is cut off.");
    let points = far_corners(canvas);
    points.into_iter().for_each(|at| canvas.set(at, FLOOR));
    canvas.end_step();
    connect(canvas, points[0]);
    points
}

/// One generation. Past the edge the nearest cell counts again, so the outer wall counts once.
fn smooth(canvas: &mut Canvas) {
    let (width, height) = (canvas.width as usize, canvas.height as usize);
    let before = canvas.cells().to_vec();
    let mut columns = vec![0; width];
    for y in 0..height {
        let [above, level, below] =
            [y.saturating_sub(1), y, (y + 1).min(height - 1)].map(|y| &before[y * width..]);
        for (x, open) in columns.iter_mut().enumerate() {
            *open = above[x] + level[x] + below[x];
        }
        for x in 0..width {
            let at = Position::new(x as u32, y as u32);
            let open = columns[x.saturating_sub(1)] + columns[x] + columns[(x + 1).min(width - 1)];
            canvas.set(
                at,
                if open >= 5 && canvas.is_inner(at) {
                    FLOOR
                } else {
                    WALL
                },
            );
        }
    }
    canvas.end_step();
}

/// The open cells nearest the top left and the bottom right, or those corners if the two are close.
fn far_corners(canvas: &Canvas) -> Points {
    let border = canvas.border();
    let corners = [
        Position::new(border, border),
        Position::new(canvas.width - 1 - border, canvas.height - 1 - border),
    ];
    let depth = |at: &Position| at.x + at.y;
    let open = || canvas.positions().filter(|&at| canvas.is_open(at));
    match open().min_by_key(depth).zip(open().max_by_key(depth)) {
        Some((start, end))
            if 2 * (depth(&end) - depth(&start)) > depth(&corners[1]) - depth(&corners[0]) =>
        {
            [start, end]
        }
        _ => corners,
    }
}

/// Floods from `start`, through rock only when no open cell is left, and digs out the way to each new cave.
fn connect(canvas: &mut Canvas, start: Position) {
    let mut ways_back = vec![None; canvas.cells().len()];
    ways_back[canvas.index(start)] = Some(Direction::Up);
    let (mut in_caves, mut in_rock) = (VecDeque::from([start]), VecDeque::new());
    while let Some(here) = in_caves.pop_front().or_else(|| in_rock.pop_front()) {
        for direction in Direction::STRAIGHT {
            let unseen =
                |&next: &Position| canvas.is_inner(next) && ways_back[canvas.index(next)].is_none();
            let Some(next) = here.step(direction).filter(unseen) else {
                continue;
            };
            ways_back[canvas.index(next)] = Some(direction.opposite());
            if !canvas.is_open(next) {
                in_rock.push_back(next);
                continue;
            }
            in_caves.push_back(next);
            let mut tunnel = Some(here);
            while let Some(at) = tunnel.filter(|&at| !canvas.is_open(at)) {
                canvas.set(at, FLOOR);
                tunnel = ways_back[canvas.index(at)].and_then(|back| at.step(back));
            }
            canvas.end_step();
        }
    }
}
