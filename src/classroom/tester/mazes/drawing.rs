//! Drawing a maze of a family: with scattered walls, or with winding passages.

use super::anchors::AnchoredPoint;
use super::border::MazeAxis;
use super::promises::Mazes;
use crate::model::maze::{Direction, Grid, Point, Position, WALL};
use crate::search::Problem;
use crate::support::random::Random;

/// At scale 0, the space inside the border is 3 or 4 cells each way. Each scale adds 1 to the 4.
const MIN_ROOM: u32 = 3;

/// The share of the walls between winding passages that become gaps.
const GAP_PERCENT: u32 = 25;

impl Mazes {
    /// A maze in which each cell is a wall, or has terrain, by chance.
    pub(super) fn draw_scattered(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        let mut grid = self.draw_solid_grid(random, scale)?;
        let wall_percent = if self.has_walls {
            random.between(10, 45)
        } else {
            0
        };
        let terrain_percent = random.between(10, 70);
        for at in grid.positions() {
            if !self.border.encloses(&grid, at) {
                continue;
            }
            let mut cost = self.min_cost();
            if random.below(100) < terrain_percent {
                cost = random.pick(self.costs.iter().copied())?;
            }
            if random.below(100) >= wall_percent {
                grid.set(at, cost);
            }
        }
        let starts = self.draw_points(&self.starts, &grid, random);
        let ends = self.draw_points(&self.ends, &grid, random);
        self.finish(grid, starts, ends)
    }

    /// A maze of winding passages, in which the way out often has to turn back. Half of these have
    /// gaps between the passages, and so a tempting second way. If the sample has no walls, its
    /// dearest terrain lies between the passages.
    pub(super) fn draw_winding(&self, random: &mut Random, scale: u32) -> Option<Problem> {
        let mut grid = self.draw_solid_grid(random, scale)?;
        let starts = self.draw_points(&self.starts, &grid, random);
        let ends = self.draw_points(&self.ends, &grid, random);
        let points: Vec<Position> = starts.iter().chain(&ends).map(|point| point.at).collect();
        if !points.iter().all(|&at| grid.contains(at)) {
            return None;
        }
        self.carve(&mut grid, *points.first()?, &points, random);
        if random.below(2) == 0 {
            for at in grid.positions() {
                if self.border.encloses(&grid, at) && random.below(100) < GAP_PERCENT {
                    grid.set(at, self.min_cost());
                }
            }
        }
        if !self.has_walls {
            let max_cost = *self.costs.last()?;
            for at in grid.positions() {
                if !grid.is_open(at) {
                    grid.set(at, max_cost);
                }
            }
        }
        self.finish(grid, starts, ends)
    }

    /// Carves a tree of passages from `root` by randomised depth-first search. A cell is opened only
    /// if it touches no other passage, or if it is one of `points`.
    fn carve(&self, grid: &mut Grid, root: Position, points: &[Position], random: &mut Random) {
        // Where a move can squeeze between two walls, cells that share a corner touch.
        let can_squeeze = self.rules.diagonal && self.rules.corners.open_sides() == 0;
        let directions: &[Direction] = if can_squeeze {
            &Direction::ALL
        } else {
            &Direction::STRAIGHT
        };
        grid.set(root, self.min_cost());
        let mut stack = vec![root];
        while let Some(&at) = stack.last() {
            let walls = || neighbours(grid, at, directions).filter(|&next| !grid.is_open(next));
            let can_open = |&next: &Position| {
                let open = neighbours(grid, next, directions).filter(|&other| grid.is_open(other));
                self.border.encloses(grid, next) && open.count() == 1
            };
            let point = walls().find(|next| points.contains(next));
            match point.or_else(|| random.pick(walls().filter(can_open))) {
                Some(next) => {
                    grid.set(next, self.min_cost());
                    stack.push(next);
                }
                None => {
                    stack.pop();
                }
            }
        }
    }

    /// A grid of a random size that is all wall.
    fn draw_solid_grid(&self, random: &mut Random, scale: u32) -> Option<Grid> {
        let [width, height] = MazeAxis::BOTH.map(|axis| {
            let walls = self.border.along(axis);
            walls.first + random.between(MIN_ROOM, MIN_ROOM + 1 + scale) + walls.last
        });
        let [width, height] = match self.size {
            Some(size) => size,
            None if self.is_square => [width, width],
            None => [width, height],
        };
        Grid::filled(width, height, WALL).ok()
    }

    fn draw_points(
        &self,
        points: &[AnchoredPoint],
        grid: &Grid,
        random: &mut Random,
    ) -> Vec<Point> {
        let mut choose = |axis| {
            let inside = self.border.inside(grid, axis);
            inside.start + random.below(inside.len() as u32)
        };
        points
            .iter()
            .map(|point| point.place(grid, &mut choose))
            .collect()
    }
}

/// The cells of `grid` that are one move from `at`, be they open or not.
fn neighbours(
    grid: &Grid,
    at: Position,
    directions: &[Direction],
) -> impl Iterator<Item = Position> + Clone {
    directions.iter().filter_map(move |direction| {
        let (dx, dy) = direction.delta();
        let next = Position::new(at.x.checked_add_signed(dx)?, at.y.checked_add_signed(dy)?);
        grid.contains(next).then_some(next)
    })
}
