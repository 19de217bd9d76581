//! The pruning and scanning of jump point search, written plainly, a cell at a time.
//!
//! The fast engine does the same with bitmaps, and is tested against this. Diagonal moves never
//! cut a corner here, so only a straight move can have forced neighbours.

use std::collections::HashSet;

use crate::model::maze::{Direction, Grid, Position};

/// Whether a search that reached `at` by moving in `arrival` need not scan in `direction`.
pub fn is_pruned(
    grid: &Grid,
    at: Position,
    arrival: Option<Direction>,
    direction: Direction,
) -> bool {
    if grid.walk(at, direction).is_none() {
        return true;
    }
    // The start scans in every direction.
    let Some(arrival) = arrival else { return false };
    let is_natural = direction == arrival || components(arrival).any(|part| part == direction);
    let is_forced = forced_sides(grid, at, arrival)
        .any(|side| components(direction).all(|part| part == side || part == arrival));
    !is_natural && !is_forced
}

/// Where a scan stopped.
pub struct JumpPoint {
    pub at: Position,
    /// How many moves the scan made to get there.
    pub moves: u32,
}

/// The next jump point from `from`, unless a wall comes first.
pub fn scan(
    grid: &Grid,
    ends: &HashSet<Position>,
    from: Position,
    direction: Direction,
) -> Option<JumpPoint> {
    let mut at = from;
    let mut moves = 0;
    loop {
        at = grid.walk(at, direction)?;
        moves += 1;
        if is_jump_point(grid, ends, at, direction) {
            return Some(JumpPoint { at, moves });
        }
    }
}

/// Whether a scan in `direction` must stop at `at`, because a cheapest path may end or turn there.
fn is_jump_point(
    grid: &Grid,
    ends: &HashSet<Position>,
    at: Position,
    direction: Direction,
) -> bool {
    if ends.contains(&at) {
        true
    } else if direction.is_diagonal() {
        components(direction).any(|part| scan(grid, ends, at, part).is_some())
    } else {
        forced_sides(grid, at, direction).next().is_some()
    }
}

/// The sides on which a wall has just ended, for a straight move that arrives at `at`.
fn forced_sides(grid: &Grid, at: Position, arrival: Direction) -> impl Iterator<Item = Direction> {
    let behind = at.moved(arrival.opposite(), 1);
    Direction::STRAIGHT.into_iter().filter(move |&side| {
        let is_sideways = !arrival.is_diagonal() && side != arrival && side != arrival.opposite();
        is_sideways && grid.walk(at, side).is_some() && grid.walk(behind, side).is_none()
    })
}

/// The straight moves that make up `direction`: two for a diagonal, and otherwise itself.
fn components(direction: Direction) -> impl Iterator<Item = Direction> {
    let (dx, dy) = direction.delta();
    Direction::STRAIGHT
        .into_iter()
        .filter(move |part| part.delta() == (dx, 0) || part.delta() == (0, dy))
}
