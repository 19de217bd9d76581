//! Where a grid can be entered and left, and whether those places are joined.

use std::collections::VecDeque;

use crate::model::maze::{Direction, Grid, Point, Position, WALL};

/// How good a reason there is for a maze's points, the weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    LastResort,
    Custom,
}

/// The start and the end of a maze that marks neither, if any cell is open.
pub fn usual_points(grid: &Grid) -> Option<(Position, Position, Basis)> {
    let corners = [
        Position::new(0, 0),
        Position::new(grid.width() - 1, grid.height() - 1),
    ];
    let gaps: Vec<_> = border(grid).filter(|&at| grid.is_open(at)).collect();
    let in_row = |y| {
        gaps.iter()
            .copied()
            .filter(|gap| gap.y == y)
            .collect::<Vec<_>>()
    };
    let (start, end) = match (&in_row(0)[..], &in_row(corners[1].y)[..], &gaps[..]) {
        _ if corners.iter().all(|&at| grid.is_open(at)) => corners.into(),
        (&[top], &[bottom], _) => (top, bottom),
        (_, _, &[right, left]) if left.x == 0 && right.x == corners[1].x => (left, right),
        (_, _, &[first, second]) => (first, second),
        _ => {
            let first = grid.bordered().iter().position(|&cell| cell != WALL)?;
            let last = grid.bordered().iter().rposition(|&cell| cell != WALL)?;
            return Some((
                grid.position(first as u32),
                grid.position(last as u32),
                Basis::LastResort,
            ));
        }
    };
    Some((start, end, Basis::Custom))
}

/// The outermost cells, in reading order.
pub fn border(grid: &Grid) -> impl Iterator<Item = Position> + use<> {
    let (width, height) = (grid.width(), grid.height());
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
    let mut dry = grid.bordered().to_vec();
    let mut flood: VecDeque<u32> = ends.iter().map(|end| grid.index(end.at)).collect();
    for &end in &flood {
        dry[end as usize] = WALL;
    }
    let offsets = Direction::STRAIGHT.map(|direction| grid.offset(direction));
    while let Some(index) = flood.pop_front() {
        for next in offsets.map(|offset| index.wrapping_add(offset)) {
            if std::mem::replace(&mut dry[next as usize], WALL) != WALL {
                flood.push_back(next);
            }
        }
    }
    starts
        .iter()
        .all(|start| dry[grid.index(start.at) as usize] == WALL)
}
