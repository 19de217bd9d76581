//! A figure as pixels.

use std::collections::HashMap;
use std::io::{self, Write};

use unicode_width::UnicodeWidthChar;

use super::figure::{Align, Area, Figure, Pen, Shape};
use super::lettering;
use crate::present::scene::Rgb;

pub type Pixel = [u8; 3];

const fn pixel(Rgb(red, green, blue): Rgb) -> Pixel {
    [red, green, blue]
}

/// The coverage of each letter that has been drawn, by its pitch.
#[derive(Default)]
pub struct Glyphs(HashMap<(char, u32), Vec<u8>>);

pub struct Raster {
    width: u32,
    height: u32,
    pixels: Vec<Pixel>,
}

impl Raster {
    pub fn of(figure: &Figure, glyphs: &mut Glyphs) -> Self {
        let &Figure {
            width,
            height,
            paper,
            ..
        } = figure;
        let mut raster = Self {
            width,
            height,
            pixels: [pixel(paper)].repeat((width * height) as usize),
        };
        for shape in &figure.shapes {
            match shape {
                &Shape::Rectangle(area, colour) => {
                    raster.stripe(area, &[pixel(colour)].repeat(area.width as usize))
                }
                Shape::Polygon(corners, colour) => raster.polygon(corners, *colour),
                Shape::Line {
                    points,
                    width,
                    colour,
                } => {
                    points
                        .windows(2)
                        .for_each(|ends| raster.segment(ends[0], ends[1], width / 2.0, *colour));
                }
                &Shape::Plate {
                    centre,
                    half,
                    radius,
                    colour,
                } => raster.plate(centre, half, radius, colour),
                Shape::Text { x, y, pen, text } => raster.text((*x, *y), *pen, text, glyphs),
                Shape::Squares {
                    area,
                    side,
                    gap,
                    colours,
                } => raster.squares(*area, *side, *gap, colours),
            }
        }
        raster
    }

    pub fn row(&self, y: u32) -> &[Pixel] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    /// Copies `line` into each row of `area`.
    fn stripe(&mut self, area: Area, line: &[Pixel]) {
        let (left, right) = (
            area.x.min(self.width) as usize,
            area.right().min(self.width) as usize,
        );
        for y in area.y..area.bottom().min(self.height) {
            self.pixels[(y * self.width) as usize..][left..right]
                .copy_from_slice(&line[..right - left]);
        }
    }

    fn squares(&mut self, area: Area, side: u32, gap: u32, colours: &[Rgb]) {
        let rows = (area.y..self.height).step_by(side as usize);
        for (colours, y) in colours.chunks((area.width / side) as usize).zip(rows) {
            // The gaps keep what is under them.
            let mut line: Vec<Pixel> = self.row(y).iter().skip(area.x as usize).copied().collect();
            for (square, &colour) in line.chunks_exact_mut(side as usize).zip(colours) {
                square[..(side - gap) as usize].fill(pixel(colour));
            }
            self.stripe(
                Area {
                    y,
                    height: side - gap,
                    ..area
                },
                &line,
            );
        }
    }

    fn blend(&mut self, x: u32, y: u32, colour: Rgb, cover: u8) {
        if cover > 0 && x < self.width && y < self.height {
            let under = &mut self.pixels[(y * self.width + x) as usize];
            *under = pixel(Rgb(under[0], under[1], under[2]).mix(colour, cover));
        }
    }

    /// Fills what lies within `radius` of a core, which is `distance` from a point, and within `half` of `centre`.
    fn surround(
        &mut self,
        centre: (f32, f32),
        half: (f32, f32),
        radius: f32,
        colour: Rgb,
        distance: impl Fn(f32, f32) -> f32,
    ) {
        let span = |middle: f32, half: f32| {
            (middle - half - radius - 1.0) as u32..=(middle + half + radius + 1.0) as u32
        };
        for y in span(centre.1, half.1) {
            for x in span(centre.0, half.0) {
                let cover =
                    radius + 0.5 - distance(x as f32 + 0.5 - centre.0, y as f32 + 0.5 - centre.1);
                // As with letters, nine levels leave a GIF colours for the rest.
                self.blend(
                    x,
                    y,
                    colour,
                    (((cover * 8.0 + 0.5) as u32).min(8) * 255 / 8) as u8,
                );
            }
        }
    }

    fn segment(&mut self, from: (f32, f32), to: (f32, f32), radius: f32, colour: Rgb) {
        let (dx, dy) = ((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0);
        self.surround(
            (from.0 + dx, from.1 + dy),
            (dx.abs(), dy.abs()),
            radius,
            colour,
            |x, y| {
                let along =
                    ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(-1.0, 1.0);
                (x - along * dx).hypot(y - along * dy)
            },
        );
    }

    fn plate(&mut self, centre: (f32, f32), half: (f32, f32), radius: f32, colour: Rgb) {
        let core = (half.0 - radius, half.1 - radius);
        self.surround(centre, core, radius, colour, |x, y| {
            (x.abs() - core.0)
                .max(0.0)
                .hypot((y.abs() - core.1).max(0.0))
        });
    }

    fn polygon(&mut self, corners: &[(f32, f32)], colour: Rgb) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        let span = |along: fn(&(f32, f32)) -> f32| {
            let pixels = || corners.iter().map(|corner| along(corner) as u32);
            pixels().min().unwrap_or(0)..=pixels().max().unwrap_or(0)
        };
        // Each sample in a pixel, with where the edges cross the line that it is on.
        let mut samples = [
            (0.375, 0.125),
            (0.875, 0.375),
            (0.625, 0.875),
            (0.125, 0.625),
        ]
        .map(|at| (at, Vec::new()));
        let columns = span(|corner| corner.0);
        for y in span(|corner| corner.1) {
            for ((_, dy), crossings) in &mut samples {
                let y = y as f32 + *dy;
                let crossing = edges().filter(|(from, to)| (from.1 < y) != (to.1 < y));
                crossings.clear();
                crossings.extend(
                    crossing.map(|(from, to)| {
                        from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1)
                    }),
                );
            }
            for x in columns.clone() {
                let is_inside = |dx: f32, crossings: &[f32]| {
                    crossings.iter().filter(|&&at| at < x as f32 + dx).count() % 2 == 1
                };
                let hits = samples
                    .iter()
                    .filter(|((dx, _), crossings)| is_inside(*dx, crossings))
                    .count();
                self.blend(x, y, colour, (hits * 255 / samples.len()) as u8);
            }
        }
    }

    fn text(&mut self, (x, y): (u32, u32), pen: Pen, text: &str, glyphs: &mut Glyphs) {
        let mut left = x.saturating_sub(match pen.align {
            Align::Left => 0,
            Align::Centre => pen.width(text) / 2,
            Align::Right => pen.width(text),
        });
        let top = y.saturating_sub(pen.pitch);
        for (letter, columns) in text
            .chars()
            .filter_map(|letter| Some((letter, letter.width().filter(|&n| n > 0)?)))
        {
            let glyph = glyphs
                .0
                .entry((letter, pen.pitch))
                .or_insert_with(|| lettering::coverage(letter, pen.pitch));
            for (index, &cover) in (0..).zip(glyph.iter()) {
                self.blend(
                    left + index % pen.pitch,
                    top + index / pen.pitch,
                    pen.colour,
                    cover,
                );
            }
            left += columns as u32 * pen.pitch;
        }
    }
}
