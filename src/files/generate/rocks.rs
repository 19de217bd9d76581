//! An open field with an exact number of rocks, and a path from corner to corner.
//!
//! The rocks are placed by rejection sampling: anywhere, and again if they block every path. After
//! a few failures a random path is reserved first and the rocks go on the other cells, so the
//! fullest field is as quick to make as the emptiest.

use super::canvas::{Canvas, Endpoints};
use crate::model::maze::{Direction, FLOOR, Maze, MazeError, Position, WALL};
use crate::support::random::Random;

/// How many random placements are tried before a path is reserved.
const MAX_ATTEMPTS: usize = 4;
/// How many extra waypoints a reserved path may visit, if enough cells stay open.
const MAX_DETOURS: usize = 2;

/// The most rocks that a field can hold: one on every cell but those of one shortest path.
pub fn max_rocks(width: u32, height: u32) -> u32 {
    width
        .saturating_sub(1)
        .saturating_mul(height.saturating_sub(1))
}

/// Generates a field with `rocks` rocks, or with `max_rocks` if that is fewer.
pub fn rock_field(width: u32, height: u32, rocks: u32, seed: u64) -> Result<Maze, MazeError> {
    let mut canvas = Canvas::new(width, height, FLOOR)?;
    let endpoints = scatter_rocks(&mut canvas, rocks, &mut Random::new(seed));
    canvas.to_maze(endpoints)
}

/// Puts rocks on a quarter of a canvas that is all floor.
pub fn carve(canvas: &mut Canvas, random: &mut Random) -> Endpoints {
    scatter_rocks(canvas, canvas.width * canvas.height / 4, random)
}

fn scatter_rocks(canvas: &mut Canvas, rocks: u32, random: &mut Random) -> Endpoints {
    let corners = Endpoints {
        start: Position::new(0, 0),
        end: Position::new(canvas.width - 1, canvas.height - 1),
    };
    let has_rock = choose_passable_rocks(canvas, corners, rocks, random);
    canvas.begin_stage("Drop rocks at random, leaving a way through.");
    for at in canvas.positions() {
        if has_rock[canvas.index(at)] {
            canvas.set(at, WALL);
            canvas.end_step();
        }
    }
    corners
}

/// Says for each cell whether it gets a rock, such that a path joins the `corners`.
fn choose_passable_rocks(
    canvas: &Canvas,
    corners: Endpoints,
    rocks: u32,
    random: &mut Random,
) -> Vec<bool> {
    let capacity = max_rocks(canvas.width, canvas.height);
    let rocks = rocks.min(capacity);
    let mut is_corner = vec![false; canvas.cells().len()];
    is_corner[canvas.index(corners.start)] = true;
    is_corner[canvas.index(corners.end)] = true;
    for _ in 0..MAX_ATTEMPTS {
        let has_rock = sample_rocks(rocks, &is_corner, random);
        if has_path(canvas, corners, &has_rock) {
            return has_rock;
        }
    }
    let waypoints = random_waypoints(corners, capacity - rocks, random);
    let is_on_path = reserve_path(canvas, waypoints, random);
    sample_rocks(rocks, &is_on_path, random)
}

/// Says for each cell whether it gets a rock. Selection sampling makes every set of cells that are
/// not reserved equally likely.
fn sample_rocks(rocks: u32, is_reserved: &[bool], random: &mut Random) -> Vec<bool> {
    let mut rocks_left = rocks;
    let mut cells_left = is_reserved.iter().filter(|&&reserved| !reserved).count() as u32;
    let mut has_rock = vec![false; is_reserved.len()];
    for (rock, &reserved) in has_rock.iter_mut().zip(is_reserved) {
        if reserved {
            continue;
        }
        if random.below(cells_left) < rocks_left {
            *rock = true;
            rocks_left -= 1;
        }
        cells_left -= 1;
    }
    has_rock
}

/// Searches depth first, trying the moves towards the end before the others.
fn has_path(canvas: &Canvas, corners: Endpoints, has_rock: &[bool]) -> bool {
    let mut is_closed = has_rock.to_vec();
    let mut stack = vec![corners.start];
    while let Some(here) = stack.pop() {
        if here == corners.end {
            return true;
        }
        for direction in Direction::STRAIGHT {
            if let Some(next) = here.step(direction)
                && canvas.contains(next)
                && !is_closed[canvas.index(next)]
            {
                is_closed[canvas.index(next)] = true;
                stack.push(next);
            }
        }
    }
    false
}

fn manhattan_distance(a: Position, b: Position) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}

/// A random cell of the rectangle whose opposite corners are `a` and `b`.
fn random_cell_between(a: Position, b: Position, random: &mut Random) -> Position {
    let x = random.between(a.x, b.x);
    let y = random.between(a.y, b.y);
    Position::new(x, y)
}

/// The cells to visit in turn, on a path at most `spare_moves` longer than the shortest.
fn random_waypoints(
    corners: Endpoints,
    mut spare_moves: u32,
    random: &mut Random,
) -> Vec<Position> {
    let Endpoints { start, end } = corners;
    // The first waypoint is on the diagonal between the other two corners. It keeps away from those
    // corners, because only one shortest path passes through each.
    let x = random.between(end.x / 8, end.x - end.x / 8);
    let mut here = Position::new(x, end.y - x * end.y / end.x.max(1));
    let mut waypoints = vec![start, here];
    for _ in 0..MAX_DETOURS {
        let detour = random_cell_between(start, end, random);
        let moves_with_detour = manhattan_distance(here, detour) + manhattan_distance(detour, end);
        let extra_moves = moves_with_detour - manhattan_distance(here, end);
        if extra_moves <= spare_moves {
            spare_moves -= extra_moves;
            here = detour;
            waypoints.push(detour);
        }
    }
    waypoints.push(end);
    waypoints
}

/// Says for each cell whether it is on a random path through `waypoints`.
///
/// Each leg is split at a random cell until no leg is longer than one move. Tossing a coin for each
/// move would keep every path close to the diagonal.
fn reserve_path(canvas: &Canvas, mut waypoints: Vec<Position>, random: &mut Random) -> Vec<bool> {
    let mut is_on_path = vec![false; canvas.cells().len()];
    while let Some(here) = waypoints.pop() {
        is_on_path[canvas.index(here)] = true;
        if let Some(&next) = waypoints.last()
            && manhattan_distance(here, next) > 1
        {
            waypoints.push(random_cell_between(here, next, random));
            waypoints.push(here);
        }
    }
    is_on_path
}
