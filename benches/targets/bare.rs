//! A BFS on a bare array, with no options, written for speed alone. It shows how near the engine
//! comes to the limit.

use mazescope::{Grid, Position};

// Any other cell has been seen, and holds 1 + the index of the move that reached it.
const UNSEEN: u8 = 0;
/// A wall, or the start, which no move reached.
const CLOSED: u8 = 5;

/// A grid with a byte for each cell, inside a border of walls.
pub struct Bare {
    cells: Vec<u8>,
    /// The length of a row, with its border.
    stride: u32,
}

impl Bare {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.width() + 2;
        let mut cells = vec![CLOSED; (stride * (grid.height() + 2)) as usize];
        let bordered_rows = cells.chunks_exact_mut(stride as usize).skip(1);
        for (bordered_row, row) in bordered_rows.zip(grid.rows()) {
            for (mark, &cost) in bordered_row[1..].iter_mut().zip(row) {
                if cost != 0 {
                    *mark = UNSEEN;
                }
            }
        }
        Self { cells, stride }
    }

    /// The number of moves in the shortest path. The path is traced back, as a real search must.
    pub fn bfs(&self, start: Position, goal: Position) -> Option<f64> {
        let [start, goal] = [start, goal].map(|at| (at.y + 1) * self.stride + at.x + 1);
        // The moves are up, left, right and down. Negative offsets wrap around.
        let offsets = [
            self.stride.wrapping_neg(),
            1u32.wrapping_neg(),
            1,
            self.stride,
        ];
        let mut marks = self.cells.clone();
        marks[start as usize] = CLOSED;
        let mut layer = vec![start];
        let mut next_layer = Vec::new();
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
        let mut cell = goal;
        let mut moves = 0;
        while cell != start {
            // A goal that is still unseen has no move, and so no path.
            let move_index = usize::from(marks[cell as usize]).checked_sub(1)?;
            cell = cell.wrapping_sub(*offsets.get(move_index)?);
            moves += 1;
        }
        Some(moves.into())
    }
}
