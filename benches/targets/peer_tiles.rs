//! Sliding tiles for the `pathfinding` crate, written as a careful user of it would: a board is an
//! array that knows its blank, moves allocate nothing, and h is looked up in a table.

use pathfinding::prelude::{astar, bfs, idastar};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PeerBoard<const CELLS: usize> {
    tiles: [u8; CELLS],
    blank: u8,
}

impl<const CELLS: usize> PeerBoard<CELLS> {
    fn new(tiles: [u8; CELLS]) -> Self {
        let blank = tiles.iter().position(|&tile| tile == 0);
        let blank = blank.expect("a board should have a blank") as u8;
        Self { tiles, blank }
    }
}

/// A square puzzle with `SIDE` cells along each side. Each search gives the moves that it found.
pub struct PeerPuzzle<const CELLS: usize, const SIDE: usize> {
    start: PeerBoard<CELLS>,
    goal: PeerBoard<CELLS>,
    /// The Manhattan distance of each tile from each cell.
    distances: [[u8; CELLS]; CELLS],
}

impl<const CELLS: usize, const SIDE: usize> PeerPuzzle<CELLS, SIDE> {
    pub fn new(start: [u8; CELLS], goal: [u8; CELLS]) -> Self {
        let mut distances = [[0; CELLS]; CELLS];
        for (home, &tile) in goal.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            for (cell, distance) in distances[usize::from(tile)].iter_mut().enumerate() {
                let columns = (cell % SIDE).abs_diff(home % SIDE);
                let rows = (cell / SIDE).abs_diff(home / SIDE);
                *distance = (columns + rows) as u8;
            }
        }
        Self {
            start: PeerBoard::new(start),
            goal: PeerBoard::new(goal),
            distances,
        }
    }

    /// The boards after the blank has gone up, left, right and down.
    fn neighbours(board: PeerBoard<CELLS>) -> impl Iterator<Item = PeerBoard<CELLS>> {
        let blank = usize::from(board.blank);
        let cells = [
            blank.checked_sub(SIDE),
            (blank % SIDE > 0).then(|| blank - 1),
            (blank % SIDE < SIDE - 1).then(|| blank + 1),
            (blank + SIDE < CELLS).then(|| blank + SIDE),
        ];
        cells.into_iter().flatten().map(move |cell| {
            let mut next = board;
            next.tiles.swap(blank, cell);
            next.blank = cell as u8;
            next
        })
    }

    fn moves(board: PeerBoard<CELLS>) -> impl Iterator<Item = (PeerBoard<CELLS>, u32)> {
        Self::neighbours(board).map(|next| (next, 1))
    }

    fn h(&self, board: &PeerBoard<CELLS>) -> u32 {
        let distance = |cell: usize| self.distances[usize::from(board.tiles[cell])][cell];
        (0..CELLS).map(distance).map(u32::from).sum()
    }

    pub fn bfs(&self) -> Option<u32> {
        let path = bfs(
            &self.start,
            |&board| Self::neighbours(board),
            |board| *board == self.goal,
        )?;
        Some(path.len() as u32 - 1)
    }

    pub fn astar(&self) -> Option<u32> {
        let is_goal = |board: &PeerBoard<CELLS>| *board == self.goal;
        let (_, cost) = astar(
            &self.start,
            |&board| Self::moves(board),
            |board| self.h(board),
            is_goal,
        )?;
        Some(cost)
    }

    pub fn idastar(&self) -> Option<u32> {
        let is_goal = |board: &PeerBoard<CELLS>| *board == self.goal;
        let (_, cost) = idastar(
            &self.start,
            |&board| Self::moves(board),
            |board| self.h(board),
            is_goal,
        )?;
        Some(cost)
    }
}
