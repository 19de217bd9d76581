//! Which pixels of a picture are wall, and where in it the maze lies.

use super::area::{Area, PerAxis, X, Y, span};
use super::palette::{DARK_BELOW, LIGHT_FROM, MIN_CONTRAST, Palette, Shade};
use super::pixels::{Pixels, lightness};
use super::walls::WallShades;

/// Where grey is only smoothing, a pixel is wall up to this percentage of the way to the floor.
const WALL_BELOW: i32 = 55;
/// A pixel is still the trace of a wall up to this percentage.
const FAINT_BELOW: i32 = 70;

/// How much a pixel looks like wall, the least first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Tone {
    /// Floor that is like the margin.
    Background,
    /// Floor that is unlike the margin, such as a pale grid line.
    Tint,
    /// What smoothing leaves of a thin wall.
    Faint,
    Wall,
}

/// A picture in which each pixel has a [`Tone`].
pub struct Mask<'a> {
    pixels: &'a Pixels,
    /// The part of the picture that is looked at.
    extent: Area,
    /// The tone of each pixel value.
    tones: [Tone; 256],
}

impl<'a> Mask<'a> {
    pub fn new(pixels: &'a Pixels, palette: &Palette, walls: WallShades) -> Self {
        let mut rim = [pixels.row(0), pixels.row(pixels.height - 1)].concat();
        rim.sort_unstable();
        let background = rim[rim.len() / 2];
        let tones = std::array::from_fn(|value| tone_of(value as u8, background, palette, walls));
        Self {
            pixels,
            extent: [0..pixels.width, 0..pixels.height],
            tones,
        }
    }

    pub fn whole(&self) -> Area {
        self.extent.clone()
    }

    /// The mask inside a frame or a window's border and title bar, if one runs all round.
    pub fn inside_frame(&self) -> Option<Self> {
        let frame = self.outer_wall()?;
        let walls = self.tone_counts(Tone::Faint);
        let inside = |axis: usize, across: usize| {
            let is_inside = |at: &usize| {
                frame[axis].contains(at) && !is_most_of(walls[axis][*at], frame[across].len())
            };
            span(frame[axis].end, is_inside)
        };
        let extent = [inside(X, Y)?, inside(Y, X)?];
        // A maze's own outer wall has a gap, or inner walls that touch it.
        let is_whole = |axis: usize, across: usize| {
            let is_whole_line = |at: usize| walls[axis][at] >= frame[across].len();
            (frame[axis].start..extent[axis].start).any(is_whole_line)
                && (extent[axis].end..frame[axis].end).any(is_whole_line)
        };
        let walls_within = |inset: usize| {
            let inner = extent
                .clone()
                .map(|range| range.start + inset..range.end.saturating_sub(inset));
            self.count(&inner, Tone::Wall)
        };
        let is_frame = is_whole(X, Y) && is_whole(Y, X) && walls_within(1) == walls_within(2);
        is_frame.then_some(Self {
            pixels: self.pixels,
            extent,
            tones: self.tones,
        })
    }

    pub fn is_wall_value(&self, pixel: u8) -> bool {
        self.tones[usize::from(pixel)] == Tone::Wall
    }

    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.is_wall_value(self.pixels.at(x, y))
    }

    fn tone(&self, x: usize, y: usize) -> Tone {
        self.tones[usize::from(self.pixels.at(x, y))]
    }

    /// How many pixels of an area have at least this tone.
    pub fn count(&self, [columns, rows]: &Area, least: Tone) -> usize {
        let in_row = |y| {
            columns
                .clone()
                .filter(|&x| self.tone(x, y) >= least)
                .count()
        };
        rows.clone().map(in_row).sum()
    }

    /// For each column and each row of the picture, how many pixels of `area` differ from the one
    /// in the column or row before.
    pub fn edge_counts(&self, area: &Area) -> PerAxis<Vec<usize>> {
        self.projections(area, |x, y| {
            let is_wall = self.is_wall(x, y);
            [
                x > area[X].start && self.is_wall(x - 1, y) != is_wall,
                y > area[Y].start && self.is_wall(x, y - 1) != is_wall,
            ]
        })
    }

    /// For each column and each row, how many of its pixels have at least this tone.
    fn tone_counts(&self, least: Tone) -> PerAxis<Vec<usize>> {
        self.projections(&self.whole(), |x, y| [self.tone(x, y) >= least; 2])
    }

    fn projections(
        &self,
        [columns, rows]: &Area,
        counts_for: impl Fn(usize, usize) -> PerAxis<bool>,
    ) -> PerAxis<Vec<usize>> {
        let mut counts = self.whole().map(|range| vec![0; range.end]);
        for y in rows.clone() {
            for x in columns.clone() {
                let [for_column, for_row] = counts_for(x, y);
                counts[X][x] += usize::from(for_column);
                counts[Y][y] += usize::from(for_row);
            }
        }
        counts
    }

    /// The picture without the blank margin round it.
    pub fn drawn_area(&self) -> Area {
        let walls = self.tone_counts(Tone::Faint);
        let tints = self.tone_counts(Tone::Tint);
        [X, Y].map(|axis| {
            let length = tints[axis].len();
            // The specks that JPEG leaves beside a wall are too few to count.
            let max_tints = tints[axis].iter().max().unwrap_or(&0);
            let is_drawn = |&at: &usize| walls[axis][at] > 0 || tints[axis][at] * 2 > *max_tints;
            span(length, is_drawn).unwrap_or(0..length)
        })
    }

    /// The outermost rectangle whose four sides are mostly wall.
    pub fn outer_wall(&self) -> Option<Area> {
        let walls = self.tone_counts(Tone::Faint);
        let [columns, rows] = walls.each_ref().map(|counts| {
            let longest = *counts.iter().max()?;
            span(counts.len(), |&at| is_most_of(counts[at], longest))
        });
        let area = [columns?, rows?];
        let has_sides = |axis: usize, across: usize| {
            [area[axis].start, area[axis].end - 1]
                .into_iter()
                .all(|at| is_most_of(walls[axis][at], area[across].len()))
        };
        (has_sides(X, Y) && has_sides(Y, X)).then_some(area)
    }

    /// The mean length of the strokes outside an area, across or down, if there are any.
    pub fn stroke_length_outside(&self, [columns, rows]: &Area) -> Option<f64> {
        let mut pixel_count = 0u32;
        // Each stroke adds the square of its length, so that long strokes count for each pixel.
        let mut squares: PerAxis<u64> = [0; 2];
        let mut lengths_down = vec![0; self.pixels.width];
        for y in self.extent[Y].clone() {
            let mut length_across = 0;
            for x in self.extent[X].clone() {
                let length_down = &mut lengths_down[x];
                if self.is_wall(x, y) && !(columns.contains(&x) && rows.contains(&y)) {
                    squares[X] += 2 * length_across + 1;
                    squares[Y] += 2 * *length_down + 1;
                    pixel_count += 1;
                    length_across += 1;
                    *length_down += 1;
                } else {
                    length_across = 0;
                    *length_down = 0;
                }
            }
        }
        (pixel_count > 0).then(|| squares[X].max(squares[Y]) as f64 / f64::from(pixel_count))
    }
}

fn is_most_of(part: usize, whole: usize) -> bool {
    part * 5 > whole * 3
}

fn tone_of(pixel: u8, background: u8, palette: &Palette, walls: WallShades) -> Tone {
    let shade = palette.shade_of(pixel);
    let is_like_background = lightness(pixel).abs_diff(lightness(background)) <= MIN_CONTRAST / 2;
    let floor_tone = if is_like_background {
        Tone::Background
    } else {
        Tone::Tint
    };
    if palette.has(shade) && (shade.is_colour() || shade == Shade::Grey) {
        return if walls.contains(shade) {
            Tone::Wall
        } else {
            floor_tone
        };
    }
    // What is left is dark, light, or a fringe that belongs to whichever of them is nearer.
    let percent = palette.percent_light(pixel);
    let distance_from_wall = match (walls.contains(Shade::Dark), walls.contains(Shade::Light)) {
        (true, true) if !(DARK_BELOW..LIGHT_FROM).contains(&percent) => 0,
        (true, false) => percent,
        (false, true) => 100 - percent,
        _ => return floor_tone,
    };
    match distance_from_wall {
        ..WALL_BELOW => Tone::Wall,
        WALL_BELOW..FAINT_BELOW => Tone::Faint,
        _ => floor_tone,
    }
}
