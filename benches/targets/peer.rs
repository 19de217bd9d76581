//! The *peer* that our searches race: the `pathfinding` crate, used at its best. It gets `u32`
//! nodes on a flat grid with a border of walls, integer costs, and successors that allocate
//! nothing.

use mazescope::{Grid, Position};
use pathfinding::prelude::{astar, bfs};

pub const NAME: &str = "`pathfinding`";

// The costs of the two kinds of move. Their ratio is √2 to nine places, and the longest path
// still fits in a `u32`.
const STRAIGHT: u32 = 33_461;
const DIAGONAL: u32 = 47_321;

/// A grid in the form that the peer searches. Each search returns the cost of the path.
pub struct Peer {
    open: Vec<bool>,
    /// The length of a row, with its border.
    stride: u32,
}

impl Peer {
    /// `grid` must have no terrain.
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.width() + 2;
        let mut open = vec![false; (stride * (grid.height() + 2)) as usize];
        for (target, row) in open
            .chunks_exact_mut(stride as usize)
            .skip(1)
            .zip(grid.rows())
        {
            for (is_open, &cost) in target[1..].iter_mut().zip(row) {
                *is_open = cost != 0;
            }
        }
        Self { open, stride }
    }

    fn node(&self, at: Position) -> u32 {
        (at.y + 1) * self.stride + at.x + 1
    }

    fn is_open(&self, node: u32) -> bool {
        self.open[node as usize]
    }

    /// The open nodes that are one straight move from `node`.
    fn straight(&self, node: u32) -> impl Iterator<Item = u32> + use<'_> {
        [node - self.stride, node - 1, node + 1, node + self.stride]
            .into_iter()
            .filter(|&next| self.is_open(next))
    }

    /// The nodes that are one move from `node`, each with the cost of the move. No corner is cut.
    fn with_diagonals(&self, node: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
        let mut moves = [(0, 0); 8];
        let mut count = 0;
        let mut offer = |next: u32, cost: u32, allowed: bool| {
            let open = allowed && self.is_open(next);
            // To save a branch, every move is written, and only an open one is counted.
            moves[count] = (next, cost);
            count += usize::from(open);
            open
        };
        let above = node - self.stride;
        let below = node + self.stride;
        let [up, left, right, down] =
            [above, node - 1, node + 1, below].map(|next| offer(next, STRAIGHT, true));
        offer(above - 1, DIAGONAL, up && left);
        offer(above + 1, DIAGONAL, up && right);
        offer(below - 1, DIAGONAL, down && left);
        offer(below + 1, DIAGONAL, down && right);
        moves.into_iter().take(count)
    }

    /// How many columns and how many rows lie between `node` and `goal`.
    fn distances(&self, node: u32, goal: Position) -> [u32; 2] {
        let dx = (node % self.stride).abs_diff(goal.x + 1);
        let dy = (node / self.stride).abs_diff(goal.y + 1);
        [dx, dy]
    }

    pub fn bfs(&self, start: Position, goal: Position) -> Option<f64> {
        let end = self.node(goal);
        bfs(
            &self.node(start),
            |&node| self.straight(node),
            |&node| node == end,
        )
        .map(|path| (path.len() - 1) as f64)
    }

    pub fn astar(&self, start: Position, goal: Position) -> Option<f64> {
        let end = self.node(goal);
        let manhattan = |&node: &u32| {
            let [dx, dy] = self.distances(node, goal);
            dx + dy
        };
        astar(
            &self.node(start),
            |&node| self.straight(node).map(|next| (next, 1)),
            manhattan,
            |&node| node == end,
        )
        .map(|(_, cost)| cost.into())
    }

    pub fn diagonal_astar(&self, start: Position, goal: Position) -> Option<f64> {
        let end = self.node(goal);
        let octile = |&node: &u32| {
            let [dx, dy] = self.distances(node, goal);
            dx.abs_diff(dy) * STRAIGHT + dx.min(dy) * DIAGONAL
        };
        astar(
            &self.node(start),
            |&node| self.with_diagonals(node),
            octile,
            |&node| node == end,
        )
        .map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
    }
}
