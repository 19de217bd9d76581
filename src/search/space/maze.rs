//! A maze as a space.

use std::collections::HashSet;

use super::interface::{FiniteSpace, Space, Successor};
use super::jump_points;
use crate::model::maze::{Direction, Grid, Maze, Path, Position};
use crate::search::cost::Cost;
use crate::search::entry::{Entry, Side};
use crate::search::estimate::Estimator;
use crate::search::method::Reach;
use crate::search::outcome::Outcome;
use crate::search::place::Place;
use crate::search::rules::Rules;
use crate::search::step::Obstacle;
use crate::search::way::Way;

/// A maze from one start, with the moves and the heuristic that the rules choose.
#[derive(Debug)]
pub struct MazeSpace {
    maze: Maze,
    start: Place,
    rules: Rules,
    estimator: Estimator,
    ends: HashSet<Position>,
}

impl MazeSpace {
    pub fn new(maze: &Maze, start: Place, rules: Rules) -> Self {
        let ends = maze.ends().iter().map(|end| end.at);
        Self {
            maze: maze.clone(),
            start,
            rules,
            estimator: Estimator::new(rules, ends.clone()),
            ends: ends.collect(),
        }
    }

    fn grid(&self) -> &Grid {
        self.maze.grid()
    }

    /// One move to the next cell, and its cost.
    fn walk(
        &self,
        from: Position,
        direction: Direction,
        side: Side,
    ) -> Result<(Place, Cost), Obstacle> {
        let to = destination(self.grid(), self.rules, from, direction)?;
        // A move pays for the cell that it enters, and the ends' side makes its moves backwards.
        let entered = match side {
            Side::Start => to,
            Side::End => from,
        };
        let terrain = self.grid().get(entered).unwrap_or_default();
        Ok((to.into(), self.rules.prices().of_move(direction, terrain)))
    }

    /// The moves to the next jump point, and their cost.
    fn jump(&self, from: Position, direction: Direction) -> Result<(Place, Cost), Obstacle> {
        match jump_points::scan(self.grid(), &self.ends, from, direction) {
            Some(jump_point) => {
                let cost = self.rules.prices().of_move(direction, 1) * jump_point.moves;
                Ok((jump_point.at.into(), cost))
            }
            None => Err(Obstacle::DeadEnd),
        }
    }
}

/// The cell that one move leads to, or what stops the move.
pub fn destination(
    grid: &Grid,
    rules: Rules,
    from: Position,
    direction: Direction,
) -> Result<Position, Obstacle> {
    let to = from.step(direction).ok_or(Obstacle::Outside)?;
    if let Some(obstacle) = obstacle_at(grid, to) {
        return Err(obstacle);
    }
    rules.walk(grid, from, direction).ok_or(Obstacle::Corner)
}

fn obstacle_at(grid: &Grid, at: Position) -> Option<Obstacle> {
    if grid.is_open(at) {
        None
    } else if grid.contains(at) {
        Some(Obstacle::Wall)
    } else {
        Some(Obstacle::Outside)
    }
}

impl Space for MazeSpace {
    fn start(&self) -> Place {
        self.start
    }

    fn is_end(&self, place: Place) -> bool {
        place.as_cell().is_some_and(|at| self.ends.contains(&at))
    }

    fn successors(&self, from: &Entry<Place>) -> Vec<Successor> {
        let Some(here) = from.at.as_cell() else {
            return Vec::new();
        };
        let mut successors = Vec::with_capacity(self.rules.directions().len());
        for (neighbour_index, direction) in (0..).zip(self.rules.directions()) {
            let leads_to = match self.rules.method().reach {
                Reach::Neighbours => self.walk(here, direction, from.side),
                Reach::JumpPoints => {
                    if jump_points::is_pruned(self.grid(), here, from.direction, direction) {
                        continue;
                    }
                    self.jump(here, direction)
                }
            };
            successors.push(Successor {
                direction: Some(direction),
                neighbour_index,
                leads_to,
            });
        }
        successors
    }

    fn h(&self, place: Place) -> Option<Cost> {
        if !self.rules.method().uses_h() {
            return None;
        }
        Some(self.estimator.at(place.as_cell()?))
    }

    fn name(&self, place: Place) -> String {
        match place.as_cell() {
            Some(at) => self.rules.coordinates.in_grid(self.maze.grid()).format(at),
            None => "?".to_owned(),
        }
    }

    #[inline]
    fn index(&self, place: Place) -> Option<usize> {
        let at = place.as_cell().filter(|&at| self.grid().contains(at))?;
        Some(self.grid().index(at) as usize)
    }

    fn size(&self) -> usize {
        self.grid().bordered().len()
    }

    fn cost(&self, from: Place, to: Place) -> Option<Cost> {
        let from = from.as_cell()?;
        let to = to.as_cell()?;
        let direction = self
            .rules
            .directions()
            .find(|&direction| self.rules.walk(self.grid(), from, direction) == Some(to))?;
        Some(self.rules.prices().of_move(direction, self.grid().get(to)?))
    }

    fn obstacle(&self, place: Place) -> Option<Obstacle> {
        match place.as_cell() {
            Some(at) => obstacle_at(self.grid(), at),
            None => Some(Obstacle::Outside),
        }
    }

    fn beside(&self, place: Place, direction: Direction) -> Option<Place> {
        let next = place.as_cell()?.step(direction)?;
        self.grid().contains(next).then(|| next.into())
    }

    fn outcome(&self, path: &[Place]) -> Outcome {
        let mut cells = path.iter().filter_map(|place| place.as_cell());
        let Some(start) = cells.next() else {
            return Outcome::NoWayOut;
        };
        let mut moves = Path::default();
        let mut here = start;
        for next in cells {
            // Jump points may be several moves apart.
            if let Some((direction, count)) = here.towards(next) {
                moves.push(count, direction);
            }
            here = next;
        }
        Outcome::Found {
            end: here.into(),
            cost: self.rules.prices().of_path(self.grid(), start, &moves),
            way: Way::Moves(moves),
        }
    }

    fn as_finite(&self) -> Option<&dyn FiniteSpace> {
        Some(self)
    }
}

impl FiniteSpace for MazeSpace {
    fn places(&self) -> Box<dyn Iterator<Item = Place> + '_> {
        let open_cells = self
            .grid()
            .positions()
            .filter(|&at| self.grid().is_open(at));
        Box::new(open_cells.map(Place::from))
    }

    fn ends(&self) -> Vec<Place> {
        self.maze.ends().iter().map(|end| end.at.into()).collect()
    }

    fn for_each_predecessor(&self, to: Place, visit: &mut dyn FnMut(Place, Cost)) {
        let Some(to) = to.as_cell() else { return };
        let terrain = self.grid().get(to).unwrap_or_default();
        // Every move in a maze can be made in reverse, so the predecessors are the neighbours.
        for direction in self.rules.directions() {
            if let Some(from) = self.rules.walk(self.grid(), to, direction) {
                visit(from.into(), self.rules.prices().of_move(direction, terrain));
            }
        }
    }
}
