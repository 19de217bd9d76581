//! The ways in which a student may have numbered a maze's cells.

use super::marking::Marker;
use crate::model::maze::Position;
use crate::search::{CellNames, Coordinates, Place};

#[derive(Clone, Copy)]
pub struct Reading {
    /// What it changes, to follow "with".
    pub change: &'static str,
    /// From a cell and the last row.
    read: fn(Position, u32) -> Position,
    bottom: u32,
    names: CellNames,
}

impl Reading {
    /// Those other than the marker's, with the swap first. A graph has none.
    pub fn others(marker: Marker) -> impl Iterator<Item = Self> {
        let [swapped, from_1, both, flipped] = match marker.rules.coordinates {
            Coordinates::Xy => [
                "x and y swapped (x is the column, and comes first)",
                "x and y counted from 0, not 1",
                "x and y swapped and counted from 0",
                "y counted from the top, not the bottom",
            ],
            Coordinates::XyUp => [
                "x and y swapped (x is the column, and comes first)",
                "x and y counted from 0, not 1",
                "x and y swapped and counted from 0",
                "y counted from the bottom, not the top",
            ],
            Coordinates::RowCol => [
                "row and column swapped (the row comes first)",
                "rows and columns counted from 0, not 1",
                "row and column swapped and counted from 0",
                "rows counted from the top, not the bottom",
            ],
        };
        marker.problem.maze().into_iter().flat_map(move |maze| {
            let reading = |change, read| Self {
                change,
                read,
                bottom: maze.grid().height() - 1,
                names: marker.rules.coordinates.in_grid(maze.grid()),
            };
            [
                reading(swapped, |at, _| Position::new(at.y, at.x)),
                reading(from_1, |at, _| {
                    Position::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1))
                }),
                reading(both, |at, _| {
                    Position::new(at.y.wrapping_sub(1), at.x.wrapping_sub(1))
                }),
                reading(flipped, |at, bottom| {
                    Position::new(at.x, bottom.wrapping_sub(at.y))
                }),
            ]
        })
    }

    pub fn of(self, places: &[Place]) -> Vec<Place> {
        places
            .iter()
            .map(|&place| match place.as_cell() {
                Some(at) => {
                    let as_written = self.names.with_counted_row(at);
                    self.names
                        .with_counted_row((self.read)(as_written, self.bottom))
                        .into()
                }
                None => place,
            })
            .collect()
    }

    /// The reading under which `places` get clearly further, by `reach`, than as they are written.
    pub fn best(
        marker: Marker,
        places: &[Place],
        reach: impl Fn(&[Place]) -> usize,
    ) -> Option<(Self, Vec<Place>)> {
        // One more step may be chance.
        let (mut least, mut best) = (reach(places) + 2, None);
        for reading in Self::others(marker) {
            let reread = reading.of(places);
            let reached = reach(&reread);
            if reached >= least {
                (least, best) = (reached + 1, Some((reading, reread)));
            }
        }
        best
    }
}
