//! Walking a student's path, a move at a time.

use crate::classroom::homework::marking::Marker;
use crate::model::maze::{Direction, Path};
use crate::search::{Cost, Place, Puzzle, Space};

/// Whether `list` leads from the start to an end, a move at a time.
pub fn is_walk(marker: Marker, space: &dyn Space, start: usize, list: &[Place]) -> bool {
    let mut walk = Walk::new(marker, space, start);
    list.first() == Some(&walk.here()) && walk.through(list).is_ok() && space.is_end(walk.here())
}

/// A move that cannot be made.
pub struct Stop {
    pub direction: Option<Direction>,
    pub to: Option<Place>,
    /// The name of a puzzle's action, if the move is written as one.
    pub action: Option<String>,
}

/// A path as far as it could be walked.
pub struct Walk<'s> {
    pub space: &'s dyn Space,
    /// From the start, so never empty.
    pub places: Vec<Place>,
    pub cost: Cost,
}

impl<'s> Walk<'s> {
    pub fn new(marker: Marker, space: &'s dyn Space, start: usize) -> Self {
        Self {
            space,
            places: vec![marker.problem.start(start).place()],
            cost: Cost::ZERO,
        }
    }

    pub fn here(&self) -> Place {
        self.places[self.places.len() - 1]
    }

    pub fn along(&mut self, path: &Path) -> Result<(), Stop> {
        path.moves().try_for_each(|direction| {
            self.go(Some(direction), self.space.beside(self.here(), direction))
        })
    }

    /// Takes the actions of `puzzle` with these names.
    pub fn by_actions(&mut self, puzzle: Option<&Puzzle>, names: &[String]) -> Result<(), Stop> {
        for name in names {
            let Some((place, cost)) = puzzle.and_then(|own| own.after_action(self.here(), name))
            else {
                return Err(Stop {
                    direction: None,
                    to: None,
                    action: Some(name.clone()),
                });
            };
            self.places.push(place);
            self.cost = self.cost + cost;
        }
        Ok(())
    }

    /// `list` may begin with the start or not.
    pub fn through(&mut self, list: &[Place]) -> Result<(), Stop> {
        list.strip_prefix(&[self.here()])
            .unwrap_or(list)
            .iter()
            .try_for_each(|&to| self.go(direction_between(self.here(), to), Some(to)))
    }

    fn go(&mut self, direction: Option<Direction>, to: Option<Place>) -> Result<(), Stop> {
        let (place, cost) = to
            .and_then(|to| Some((to, self.space.cost(self.here(), to)?)))
            .ok_or(Stop {
                direction,
                to,
                action: None,
            })?;
        self.places.push(place);
        self.cost = self.cost + cost;
        Ok(())
    }
}

/// The direction of the move between two cells that lie side by side.
fn direction_between(from: Place, to: Place) -> Option<Direction> {
    match from.as_cell()?.towards(to.as_cell()?)? {
        (direction, 1) => Some(direction),
        _ => None,
    }
}
