//! A path through a maze, run-length encoded so that a long corridor takes little memory.

use std::fmt;

use super::direction::Direction;
use super::position::Position;

/// A sequence of moves. Displays in compact form, each run a count and a direction.
///
/// ```
/// use mazescope::{Direction::{Down, Left}, Path};
///
/// assert_eq!(Path::from_iter([Left, Left, Down]).to_string(), "2L1D");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    /// Each run is a count and a direction. Neighbouring runs differ in direction.
    runs: Vec<(u32, Direction)>,
}

impl Path {
    /// The number of moves.
    pub fn len(&self) -> usize {
        self.runs.iter().map(|&(count, _)| count as usize).sum()
    }

    /// Whether the path has no moves, as when a start is on an end.
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// The moves, one at a time.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Direction> {
        self.runs
            .iter()
            .flat_map(|&(count, direction)| std::iter::repeat_n(direction, count as usize))
    }

    /// The cells visited when walking from `start`, which is the first of them.
    pub fn cells(&self, start: Position) -> impl Iterator<Item = Position> {
        let later_cells = self.moves().scan(start, |at, direction| {
            *at = at.step(direction)?;
            Some(*at)
        });
        std::iter::once(start).chain(later_cells)
    }

    /// The runs of equal moves, each as a count and a direction.
    pub(crate) fn runs(&self) -> &[(u32, Direction)] {
        &self.runs
    }

    /// Adds `count` moves, which must be at least one.
    pub(crate) fn push(&mut self, count: u32, direction: Direction) {
        match self.runs.last_mut() {
            Some((last_count, last_direction)) if *last_direction == direction => {
                *last_count += count
            }
            _ => self.runs.push((count, direction)),
        }
    }

    /// This path, walked from its other end.
    pub(crate) fn reversed(mut self) -> Self {
        self.runs.reverse();
        for (_, direction) in &mut self.runs {
            *direction = direction.opposite();
        }
        self
    }
}

impl FromIterator<Direction> for Path {
    fn from_iter<I: IntoIterator<Item = Direction>>(moves: I) -> Self {
        let mut path = Self::default();
        for direction in moves {
            path.push(1, direction);
        }
        path
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (count, direction) in &self.runs {
            write!(f, "{count}{}", direction.letters())?;
        }
        Ok(())
    }
}
