//! The real limit: BFS on an array, with no options, written for speed alone.

use mazescope::{Grid, Position};

const UNSEEN: u8 = 0;
const CLOSED: u8 = 5;

/// A byte a cell, inside a border of walls.
pub struct Bare {
    cells: Vec<u8>,
    stride: u32,
}

impl Bare {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.width() + 2;
        let mut cells = vec![CLOSED; (stride * (grid.height() + 2)) as usize];
        for (target, row) in cells
            .chunks_exact_mut(stride as usize)
            .skip(1)
            .zip(grid.rows())
        {
            target[1..]
                .iter_mut()
                .zip(row)
                .filter(|(_, cell)| **cell != 0)
                .for_each(|(mark, _)| *mark = UNSEEN);
        }
        Self { cells, stride }
    }

    /// The moves of the shortest path, which it walks back to count.
    pub fn bfs(&self, start: Position, goal: Position) -> Option<f64> {
        let [start, goal] = [start, goal].map(|at| (at.y + 1) * self.stride + at.x + 1);
        let offsets = [self.stride.wrapping_neg(), u32::MAX, 1, self.stride];
        // A cell that has been seen holds 1 + the move that reached it.
        let mut marks = self.cells.clone();
        marks[start as usize] = CLOSED;
        let (mut layer, mut next_layer) = (vec![start], Vec::new());
        while marks[goal as usize] == UNSEEN && !layer.is_empty() {
            for &cell in &layer {
                for (mark, offset) in (1..).zip(offsets) {
                    let next = cell.wrapping_add(offset);
                    if marks[next as usize] == UNSEEN {
                        marks[next as usize] = mark;
                        next_layer.push(next);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
            next_layer.clear();
        }
        let (mut cell, mut moves) = (goal, 0);
        while cell != start {
            cell =
                cell.wrapping_sub(*offsets.get(usize::from(marks[cell as usize]).checked_sub(1)?)?);
            moves += 1;
        }
        Some(moves.into())
    }
}
