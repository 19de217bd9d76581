//! Jump points, found a cell at a time. Corners are never cut, so only a straight move has forced neighbours.

use std::collections::HashSet;

use crate::model::maze::{Direction, Grid, Position};

/// Whether a search that came to `at` by `arrival` need not scan in `direction`.
pub fn is_pruned(
    grid: &Grid,
    at: Position,
    arrival: Option<Direction>,
    direction: Direction,
) -> bool {
    if grid.walk(at, direction).is_none() {
        return true;
    }
    let Some(arrival) = arrival else { return false };
    let is_natural = direction == arrival || parts(arrival).any(|part| part == direction);
    let turns_to = |side| parts(direction).all(|part| part == side || part == arrival);
    !is_natural && !forced_sides(grid, at, arrival).any(turns_to)
}

/// The next jump point from `from`, and the moves to it, unless a wall comes first.
pub fn scan(
    grid: &Grid,
    ends: &HashSet<Position>,
    from: Position,
    direction: Direction,
) -> Option<(Position, u32)> {
    let (mut at, mut moves) = (from, 0);
    loop {
        (at, moves) = (grid.walk(at, direction)?, moves + 1);
        let sees_one = || {
            direction.is_diagonal()
                && parts(direction).any(|part| scan(grid, ends, at, part).is_some())
        };
        if ends.contains(&at) || forced_sides(grid, at, direction).next().is_some() || sees_one() {
            return Some((at, moves));
        }
    }
}

/// The sides on which a wall has just ended, for a straight move that arrives at `at`.
fn forced_sides(grid: &Grid, at: Position, arrival: Direction) -> impl Iterator<Item = Direction> {
    let behind = at.moved(arrival.opposite(), 1);
    Direction::STRAIGHT.into_iter().filter(move |&side| {
        let is_side = !arrival.is_diagonal() && side != arrival && side != arrival.opposite();
        is_side && grid.walk(at, side).is_some() && grid.walk(behind, side).is_none()
    })
}

/// The straight moves that make up `direction`.
fn parts(direction: Direction) -> impl Iterator<Item = Direction> {
    let (dx, dy) = direction.delta();
    Direction::STRAIGHT
        .into_iter()
        .filter(move |part| [(dx, 0), (0, dy)].contains(&part.delta()))
}
