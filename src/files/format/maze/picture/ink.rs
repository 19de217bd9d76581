//! Which pixels of a picture are wall, and where in it the maze lies.

use std::ops::Range;

use super::pixels::{HUE, Pixels, WHITE};

/// Columns, then rows. An axis is an index into it.
pub type Area = [Range<usize>; 2];

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Tone {
    Paper,
    /// Floor that is unlike the margin, such as a pale grid line.
    Tint,
    /// What smoothing leaves of a thin wall.
    Faint,
    Wall,
}

pub struct Ink<'a> {
    pixels: &'a Pixels,
    tones: [Tone; 256],
}

impl<'a> Ink<'a> {
    /// Tones are relative to the darkest and the lightest pixel. `is_floor` picks the hues that are never wall.
    pub fn new(pixels: &'a Pixels, light_is_wall: bool, is_floor: impl Fn(u8) -> bool) -> Self {
        let lightness = |shade: u8| i32::from(if light_is_wall { !shade } else { shade } & WHITE);
        let range = |(low, high): (i32, i32), &shade| {
            (low.min(lightness(shade)), high.max(lightness(shade)))
        };
        let (low, high) = pixels.shades.iter().fold((255, 0), range);
        let mut rim: Vec<_> = [pixels.row(0), pixels.row(pixels.height - 1)].concat();
        rim.sort_unstable();
        let paper = lightness(rim[rim.len() / 2]);
        let tones = std::array::from_fn(|shade| match lightness(shade as u8) {
            _ if shade as u8 & HUE != 0 && is_floor(shade as u8 & HUE) => Tone::Tint,
            light if (light - low) * 100 < (high - low) * 55 => Tone::Wall,
            light if (light - low) * 100 < (high - low) * 70 => Tone::Faint,
            light if (light - paper).abs() > 24 => Tone::Tint,
            _ => Tone::Paper,
        });
        Self { pixels, tones }
    }

    pub fn whole(&self) -> Area {
        [0..self.pixels.width, 0..self.pixels.height]
    }

    pub fn tone(&self, x: usize, y: usize) -> Tone {
        self.tones[usize::from(self.pixels.shades[y * self.pixels.width + x])]
    }

    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.tone(x, y) == Tone::Wall
    }

    /// How many pixels have at least this tone.
    pub fn count(&self, [columns, rows]: &Area, tone: Tone) -> usize {
        rows.clone()
            .map(|y| columns.clone().filter(|&x| self.tone(x, y) >= tone).count())
            .sum()
    }

    /// For each column and each row of the picture, how many of its pixels in `area` pass the test.
    pub fn profiles(
        &self,
        [columns, rows]: &Area,
        test: impl Fn(usize, usize) -> [bool; 2],
    ) -> [Vec<usize>; 2] {
        let mut counts = self.whole().map(|range| vec![0; range.end]);
        for y in rows.clone() {
            for x in columns.clone() {
                let [in_column, in_row] = test(x, y);
                counts[0][x] += usize::from(in_column);
                counts[1][y] += usize::from(in_row);
            }
        }
        counts
    }

    /// The picture without the blank paper round it.
    pub fn inked(&self) -> Area {
        let [walls, marks] = [Tone::Faint, Tone::Tint]
            .map(|least| self.profiles(&self.whole(), |x, y| [self.tone(x, y) >= least; 2]));
        [0, 1].map(|axis| {
            // The specks that JPEG leaves beside a wall are too few to count.
            let most = marks[axis].iter().max().unwrap_or(&0);
            let is_inked = |at: &usize| walls[axis][*at] > 0 || marks[axis][*at] * 2 > *most;
            span(marks[axis].len(), is_inked).unwrap_or(0..marks[axis].len())
        })
    }

    /// The outermost rectangle whose four sides are mostly wall.
    pub fn frame(&self) -> Option<Area> {
        let walls = self.profiles(&self.whole(), |x, y| [self.tone(x, y) >= Tone::Faint; 2]);
        let [columns, rows] = walls.each_ref().map(|counts| {
            let most = counts.iter().max()?;
            span(counts.len(), |&at| counts[at] * 5 > most * 3)
        });
        let frame = [columns?, rows?];
        let is_side = |axis: usize, at: usize| walls[axis][at] * 5 > frame[1 - axis].len() * 3;
        (0..2)
            .all(|axis| is_side(axis, frame[axis].start) && is_side(axis, frame[axis].end - 1))
            .then_some(frame)
    }

    /// How long the strokes outside `area` are, across or down, on average; 0 if there are none.
    pub fn stroke_outside(&self, [columns, rows]: &Area) -> f64 {
        let (mut pixels, mut squares, mut down) = (0, [0u64; 2], vec![0; self.pixels.width]);
        for y in 0..self.pixels.height {
            let mut across = 0;
            for (x, down) in down.iter_mut().enumerate() {
                if self.is_wall(x, y) && !(columns.contains(&x) && rows.contains(&y)) {
                    squares = [squares[0] + 2 * across + 1, squares[1] + 2 * *down + 1];
                    (pixels, across, *down) = (pixels + 1, across + 1, *down + 1);
                } else {
                    (across, *down) = (0, 0);
                }
            }
        }
        squares[0].max(squares[1]) as f64 / f64::from(pixels.max(1))
    }
}

/// From the first place that passes the test to the last.
pub fn span(length: usize, test: impl Fn(&usize) -> bool) -> Option<Range<usize>> {
    Some((0..length).find(&test)?..(0..length).rfind(&test)? + 1)
}
