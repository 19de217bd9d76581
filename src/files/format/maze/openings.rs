//! Where a grid can be entered and left, and whether those places are joined.

use std::collections::VecDeque;

use crate::model::maze::{Direction, Grid, Point, Position, WALL};

/// How good a reason there is for a maze's points, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// They are merely the first and the last open cell.
    LastResort,
    /// They are the corners or the gaps in the border, or the file gave them.
    Custom,
}

/// The start and the end of a maze that marks neither, if any cell is open.
pub fn usual_points(grid: &Grid) -> Option<(Position, Position, Basis)> {
    if let Some((start, end)) = customary_points(grid) {
        return Some((start, end, Basis::Custom));
    }
    let first = grid.bordered().iter().position(|&cell| cell != WALL)?;
    let last = grid.bordered().iter().rposition(|&cell| cell != WALL)?;
    let start = grid.position(first as u32);
    let end = grid.position(last as u32);
    Some((start, end, Basis::LastResort))
}

/// The first and last corners, or the one gap in the top row and in the bottom row, or the border's
/// only two gaps.
fn customary_points(grid: &Grid) -> Option<(Position, Position)> {
    let first_corner = Position::new(0, 0);
    let last_corner = Position::new(grid.width() - 1, grid.height() - 1);
    if grid.is_open(first_corner) && grid.is_open(last_corner) {
        return Some((first_corner, last_corner));
    }
    let gaps: Vec<Position> = border(grid).filter(|&at| grid.is_open(at)).collect();
    let in_row = |y| -> Vec<Position> { gaps.iter().copied().filter(|gap| gap.y == y).collect() };
    if let [top] = in_row(0)[..]
        && let [bottom] = in_row(last_corner.y)[..]
    {
        return Some((top, bottom));
    }
    match gaps[..] {
        [right, left] if left.x == 0 && right.x == last_corner.x => Some((left, right)),
        [first, second] => Some((first, second)),
        _ => None,
    }
}

/// The outermost cells, in reading order.
pub fn border(grid: &Grid) -> impl Iterator<Item = Position> + use<> {
    outline(grid.width(), grid.height())
}

/// The outermost cells of a rectangle, in reading order.
pub fn outline(width: u32, height: u32) -> impl Iterator<Item = Position> {
    (0..height).flat_map(move |y| {
        let step = if y == 0 || y == height - 1 {
            1
        } else {
            (width as usize - 1).max(1)
        };
        (0..width).step_by(step).map(move |x| Position::new(x, y))
    })
}

/// Whether a flood from the ends reaches every start. All of them are on open cells.
pub fn all_reach(grid: &Grid, starts: &[Point], ends: &[Point]) -> bool {
    let mut unvisited = grid.bordered().to_vec();
    let mut flood: VecDeque<u32> = ends.iter().map(|end| grid.index(end.at)).collect();
    for &end in &flood {
        unvisited[end as usize] = WALL;
    }
    let offsets = Direction::STRAIGHT.map(|direction| grid.offset(direction));
    while let Some(index) = flood.pop_front() {
        for next in offsets.map(|offset| index.wrapping_add(offset)) {
            if std::mem::replace(&mut unvisited[next as usize], WALL) != WALL {
                flood.push_back(next);
            }
        }
    }
    starts
        .iter()
        .all(|start| unvisited[grid.index(start.at) as usize] == WALL)
}
