//! Where the moves that have been read so far lead, which tells whether the next line goes on with them.

use super::moves::Move;
use super::notation::Notation;
use crate::model::maze::Position;
use crate::search::Place;

/// The end of some moves from the first start.
#[derive(Clone, Copy)]
pub enum PathEnd {
    /// In a maze, whatever walls are in the way. It may be outside.
    Cell {
        x: i64,
        y: i64,
    },
    State(Place),
    /// One of the moves cannot be made.
    Blocked,
}

impl PathEnd {
    pub fn at_start(notation: &Notation) -> Self {
        let start = notation.problem.start(0).place();
        match start.as_cell() {
            Some(at) => Self::Cell {
                x: at.x.into(),
                y: at.y.into(),
            },
            None => Self::State(start),
        }
    }

    pub fn advance(&mut self, count: u32, next: Move, notation: &Notation) {
        *self = match (*self, next) {
            (Self::Cell { x, y }, Move::Towards(direction)) => {
                let (dx, dy) = direction.delta();
                Self::Cell {
                    x: x + i64::from(dx) * i64::from(count),
                    y: y + i64::from(dy) * i64::from(count),
                }
            }
            (Self::State(place), _) => (0..count)
                .try_fold(place, |place, _| notation.state_after(place, next))
                .map_or(Self::Blocked, Self::State),
            (Self::Cell { .. }, Move::Action(_)) | (Self::Blocked, _) => Self::Blocked,
        };
    }

    pub fn is_goal(self, notation: &Notation) -> bool {
        match self {
            Self::Cell { x, y } => match (u32::try_from(x), u32::try_from(y)) {
                (Ok(x), Ok(y)) => notation.is_end(Position::new(x, y).into()),
                _ => false,
            },
            Self::State(place) => notation.is_end(place),
            Self::Blocked => false,
        }
    }
}
