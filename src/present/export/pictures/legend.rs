//! The legend in rows under the mazes.

use super::figure::{Align, Area, Figure, Pen};
use super::signs;
use crate::present::scene::Palette;
use crate::present::scene::legend::Key;

/// Letters taken by a swatch and the space after it, and by the space between keys.
const SWATCH: u32 = 2;
const GAP: u32 = 2;

pub struct Legend(pub Vec<Key>);

impl Legend {
    /// Each key with its column and row, in rows of so many letters.
    fn wrapped(&self, letters: u32) -> impl Iterator<Item = (&Key, u32, u32)> {
        self.0.iter().scan((0, 0), move |(column, row), key| {
            let width = SWATCH + key.name.len() as u32;
            if *column > 0 && *column + width > letters {
                (*column, *row) = (0, *row + 1);
            }
            let place = (key, *column, *row);
            *column += width + GAP;
            Some(place)
        })
    }

    pub fn rows(&self, letters: u32) -> u32 {
        self.wrapped(letters).last().map_or(0, |(.., row)| row + 1)
    }

    pub fn draw(&self, figure: &mut Figure, area: Area, unit: u32, palette: &Palette) {
        let (pen, side) = (
            Pen {
                pitch: unit,
                colour: palette.muted,
                align: Align::Left,
            },
            unit * 3 / 2,
        );
        for (key, column, row) in self.wrapped(area.width / unit) {
            let (x, middle) = (area.x + column * unit, area.y + (2 * row + 1) * unit);
            for (stripe, &look) in (0..).zip(&key.looks) {
                let skipped = side * stripe / key.looks.len() as u32;
                let area = Area {
                    x: x + skipped,
                    y: middle - side / 2,
                    width: side - skipped,
                    height: side,
                };
                figure.fill(area, palette.look(look));
            }
            let (swatch, ink) = (
                Area {
                    x,
                    y: middle - side / 2,
                    width: side,
                    height: side,
                },
                palette.look(key.looks[0]).ink(),
            );
            figure
                .shapes
                .extend(key.mark().map(|mark| signs::mark(mark, swatch, ink)));
            figure.write((x + SWATCH * unit, middle), pen, &key.name);
        }
    }
}
