//! What a sample maze may promise to a program, and whether another maze keeps those promises.

use super::anchors::{AnchoredPoint, PointAnchor, PointSource};
use super::border::{ClosedBorder, MazeAxis};
use crate::model::maze::{FLOOR, Grid, Maze, Point, WALL};
use crate::search::{Problem, Rules, Solver};

/// No start is beside an end, unless the sample's is.
const DEFAULT_MIN_MOVES: usize = 2;

/// The mazes that are like a sample.
pub struct Mazes {
    /// The width and the height, if every maze must have the sample's.
    pub size: Option<[u32; 2]>,
    pub(super) is_square: bool,
    pub(super) border: ClosedBorder,
    pub(super) has_walls: bool,
    /// What open cells may cost, from the least.
    pub(super) costs: Vec<u8>,
    pub(super) starts: Vec<AnchoredPoint>,
    pub(super) ends: Vec<AnchoredPoint>,
    min_moves: usize,
    needs_way_out: bool,
    pub(super) rules: Rules,
}

impl Mazes {
    /// Any maze with one start, one end, a way out and these costs.
    pub fn any(costs: Vec<u8>, rules: Rules) -> Self {
        Self {
            size: None,
            is_square: false,
            border: ClosedBorder::default(),
            has_walls: true,
            costs,
            starts: vec![AnchoredPoint::free("S")],
            ends: vec![AnchoredPoint::free("G")],
            min_moves: DEFAULT_MIN_MOVES,
            needs_way_out: true,
            rules,
        }
    }

    /// The mazes like `sample`. `given` says how its file gives the starts, and then the ends.
    pub fn like(sample: &Maze, given: [PointSource; 2], rules: Rules, needs_way_out: bool) -> Self {
        let grid = sample.grid();
        let border = ClosedBorder::of(sample);
        let [starts_given, ends_given] = given;
        let mut is_used = [false; 256];
        for &cell in grid.rows().flatten() {
            is_used[usize::from(cell)] = true;
        }
        let best = Solver::new(sample, rules.optimal()).solve(0).outcome;
        let moves = best.way().map_or(DEFAULT_MIN_MOVES, |way| way.moves());
        let keeps_size = given.contains(&PointSource::Apart);
        Self {
            size: keeps_size.then_some([grid.width(), grid.height()]),
            is_square: grid.width() == grid.height(),
            border,
            has_walls: is_used[usize::from(WALL)],
            costs: (FLOOR..=u8::MAX)
                .filter(|&cost| is_used[usize::from(cost)])
                .collect(),
            starts: AnchoredPoint::learn(sample.starts(), starts_given, grid, border),
            ends: AnchoredPoint::learn(sample.ends(), ends_given, grid, border),
            min_moves: moves.clamp(1, DEFAULT_MIN_MOVES),
            needs_way_out,
            rules,
        }
    }

    /// The same mazes, with their points anywhere.
    pub fn loosened(mut self) -> Self {
        for point in self.starts.iter_mut().chain(&mut self.ends) {
            point.set_free();
        }
        self
    }

    /// The cost of a plain open cell.
    pub(super) fn min_cost(&self) -> u8 {
        self.costs.first().copied().unwrap_or(FLOOR)
    }

    /// The maze of these cells and points, if it keeps every promise. The points' cells are opened.
    pub(super) fn finish(
        &self,
        mut grid: Grid,
        starts: Vec<Point>,
        ends: Vec<Point>,
    ) -> Option<Problem> {
        let mut occupied = Vec::new();
        let anchors = self.starts.iter().chain(&self.ends);
        for (point, anchors) in starts.iter().chain(&ends).zip(anchors) {
            if occupied.contains(&point.at) || !self.allows_point(&grid, point, anchors) {
                return None;
            }
            occupied.push(point.at);
            grid.set(point.at, self.min_cost());
        }
        let maze = Maze::new(grid, starts, ends).ok()?;
        if !self.allows_size(maze.grid()) || !ClosedBorder::of(&maze).includes(self.border) {
            return None;
        }
        let problem = Problem::from(maze);
        let is_fair = (0..problem.start_count()).all(|start| self.allows_way(&problem, start));
        is_fair.then_some(problem)
    }

    /// Only an anchor may put a point on a closed side.
    fn allows_point(&self, grid: &Grid, point: &Point, anchors: &AnchoredPoint) -> bool {
        let is_allowed_along = |axis: MazeAxis| {
            let inside = self.border.inside(grid, axis);
            anchors.along(axis) != PointAnchor::Free || inside.contains(&axis.coordinate(point.at))
        };
        grid.contains(point.at) && MazeAxis::BOTH.into_iter().all(is_allowed_along)
    }

    fn allows_size(&self, grid: &Grid) -> bool {
        if self.is_square && grid.width() != grid.height() {
            return false;
        }
        match self.size {
            Some(size) => size == [grid.width(), grid.height()],
            None => grid.width() > 1 && grid.height() > 1,
        }
    }

    fn allows_way(&self, problem: &Problem, start: usize) -> bool {
        let best = Solver::new(problem, self.rules.optimal()).solve(start);
        match best.outcome.way() {
            Some(way) => way.moves() >= self.min_moves,
            None => !self.needs_way_out,
        }
    }
}
