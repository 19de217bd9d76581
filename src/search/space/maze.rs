//! A maze as a space.

use std::collections::HashSet;

use super::{Edge, Obstacle, Place, Space, jump_points};
use crate::model::maze::{Direction, Maze, Path, Point, Position};
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::estimate::Estimator;
use crate::search::method::Reach;
use crate::search::outcome::Outcome;
use crate::search::rules::Rules;
use crate::search::way::Way;

/// A maze from one of its starts, with the moves and the heuristic of some rules.
#[derive(Debug)]
pub struct MazeSpace {
    pub maze: Maze,
    /// The start's place in [`Maze::starts`].
    pub start: usize,
    pub rules: Rules,
    pub estimator: Estimator,
    ends: HashSet<Position>,
}

impl MazeSpace {
    pub fn new(maze: &Maze, start: usize, rules: Rules) -> Self {
        let ends = maze.ends().iter().map(|end| end.at);
        Self {
            maze: maze.clone(),
            start,
            rules,
            estimator: Estimator::new(rules, ends.clone()),
            ends: ends.collect(),
        }
    }

    pub fn start_point(&self) -> &Point {
        &self.maze.starts()[self.start]
    }

    fn walk(&self, from: &Entry, direction: Direction) -> Result<(Place, Cost), Obstacle> {
        let (grid, here) = (self.maze.grid(), from.place.cell());
        let to = here.step(direction).ok_or(Obstacle::Outside)?;
        if let Some(obstacle) = self.obstacle(to.into()) {
            return Err(obstacle);
        }
        self.rules
            .walk(grid, here, direction)
            .ok_or(Obstacle::Corner)?;
        let entered = if from.side == Side::Start { to } else { here };
        Ok((
            to.into(),
            self.rules
                .prices()
                .of_move(direction, grid.get(entered).unwrap_or_default()),
        ))
    }

    fn jump(&self, from: Position, direction: Direction) -> Result<(Place, Cost), Obstacle> {
        let (to, moves) = jump_points::scan(self.maze.grid(), &self.ends, from, direction)
            .ok_or(Obstacle::DeadEnd)?;
        Ok((to.into(), self.rules.prices().of_move(direction, 1) * moves))
    }
}

impl Space for MazeSpace {
    fn name(&self, place: Place) -> String {
        self.rules.coordinates.written(place.cell())
    }

    fn start(&self) -> Place {
        self.start_point().at.into()
    }

    fn ends(&self) -> Vec<Place> {
        self.maze.ends().iter().map(|end| end.at.into()).collect()
    }

    fn is_end(&self, place: Place) -> bool {
        self.ends.contains(&place.cell())
    }

    fn h(&self, place: Place) -> Option<Cost> {
        self.rules
            .method()
            .uses_h()
            .then(|| self.estimator.at(place.cell()))
    }

    fn obstacle(&self, place: Place) -> Option<Obstacle> {
        match self.maze.grid() {
            grid if grid.is_open(place.cell()) => None,
            grid if grid.contains(place.cell()) => Some(Obstacle::Wall),
            _ => Some(Obstacle::Outside),
        }
    }

    fn edges(&self, from: &Entry) -> Vec<Edge> {
        let (grid, here) = (self.maze.grid(), from.place.cell());
        let edge = |(turn, direction)| {
            let leads_to = match self.rules.method().reach {
                Reach::Neighbours => self.walk(from, direction),
                Reach::JumpPoints
                    if jump_points::is_pruned(grid, here, from.direction, direction) =>
                {
                    return None;
                }
                Reach::JumpPoints => self.jump(here, direction),
            };
            Some(Edge {
                direction: Some(direction),
                turn,
                leads_to,
            })
        };
        (0..)
            .zip(self.rules.directions())
            .filter_map(edge)
            .collect()
    }

    fn cost(&self, from: Place, to: Place) -> Option<Cost> {
        let (grid, from) = (self.maze.grid(), from.cell());
        let direction = self
            .rules
            .directions()
            .find(|&direction| self.rules.walk(grid, from, direction) == Some(to.cell()))?;
        Some(self.rules.prices().of_move(direction, grid.get(to.cell())?))
    }

    fn beside(&self, place: Place, direction: Direction) -> Option<Place> {
        place
            .cell()
            .step(direction)
            .filter(|&at| self.maze.grid().contains(at))
            .map(Place::from)
    }

    fn approaches(&self, place: Place) -> Vec<Place> {
        let walk = |direction| self.rules.walk(self.maze.grid(), place.cell(), direction);
        self.rules
            .directions()
            .filter_map(walk)
            .map(Place::from)
            .collect()
    }

    fn outcome(&self, way: &[Place]) -> Outcome {
        let (start, mut path) = (self.start_point().at, Path::default());
        for (direction, count) in way
            .windows(2)
            .filter_map(|pair| pair[0].cell().towards(pair[1].cell()))
        {
            path.push(count, direction);
        }
        let end = way.last().map_or(start, |end| end.cell());
        Outcome::Found {
            end: end.into(),
            cost: self.rules.prices().of_path(self.maze.grid(), start, &path),
            way: Way::Moves(path),
        }
    }

    #[inline]
    fn index(&self, place: Place) -> Option<usize> {
        let grid = self.maze.grid();
        grid.contains(place.cell())
            .then(|| grid.index(place.cell()) as usize)
    }

    fn size(&self) -> usize {
        self.maze.grid().bordered().len()
    }
}
