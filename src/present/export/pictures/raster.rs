//! A small anti-aliasing rasteriser, which turns a display list into pixels.
//!
//! Lines and rounded rectangles are drawn from their distance fields, and polygons by scanlines
//! with four samples in each pixel.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use unicode_width::UnicodeWidthChar;

use super::display_list::{DisplayList, Primitive, RoundedRect, SquareGrid, TextAlign, TextStyle};
use super::font;
use super::geometry::{PixelPoint, PixelRect, Vec2, vec2};
use crate::present::scene::Rgb;

/// Where in a pixel a polygon is sampled: a rotated grid, in which no two share a row or a column.
const SAMPLE_OFFSETS: [Vec2; 4] = [
    vec2(0.375, 0.125),
    vec2(0.875, 0.375),
    vec2(0.625, 0.875),
    vec2(0.125, 0.625),
];

/// Red, green and blue, in the form that the encoders take.
pub type Pixel = [u8; 3];

const fn to_pixel(Rgb(red, green, blue): Rgb) -> Pixel {
    [red, green, blue]
}

/// The characters that have been rasterised so far, at each width.
#[derive(Default)]
pub struct GlyphCache(HashMap<(char, u32), Vec<u8>>);

impl GlyphCache {
    /// As [`font::coverage`].
    fn coverage(&mut self, character: char, width: u32) -> &[u8] {
        self.0
            .entry((character, width))
            .or_insert_with(|| font::coverage(character, width))
    }
}

/// A picture as pixels.
pub struct Raster {
    width: u32,
    height: u32,
    /// In reading order.
    pixels: Vec<Pixel>,
}

impl Raster {
    pub fn of(list: &DisplayList, glyphs: &mut GlyphCache) -> Self {
        let pixel_count = (list.width * list.height) as usize;
        let mut raster = Self {
            width: list.width,
            height: list.height,
            pixels: [to_pixel(list.background)].repeat(pixel_count),
        };
        for primitive in &list.primitives {
            raster.draw(primitive, glyphs);
        }
        raster
    }

    pub fn row(&self, y: u32) -> &[Pixel] {
        let first = (y * self.width) as usize;
        &self.pixels[first..first + self.width as usize]
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    fn draw(&mut self, primitive: &Primitive, glyphs: &mut GlyphCache) {
        match primitive {
            Primitive::Rectangle(rect, colour) => {
                let line = [to_pixel(*colour)].repeat(rect.width as usize);
                self.copy_to_rows(*rect, &line);
            }
            Primitive::RoundedRectangle(rect, colour) => self.draw_rounded_rect(*rect, *colour),
            Primitive::Polygon(corners, colour) => self.draw_polygon(corners, *colour),
            Primitive::Polyline {
                points,
                width,
                colour,
            } => {
                for ends in points.windows(2) {
                    self.draw_segment(ends[0], ends[1], width / 2.0, *colour);
                }
            }
            Primitive::Text {
                anchor,
                style,
                text,
            } => self.draw_text(*anchor, *style, text, glyphs),
            Primitive::Squares(grid) => self.draw_squares(grid),
        }
    }

    /// Copies `line` into each row of `rect`, clipped to the picture.
    fn copy_to_rows(&mut self, rect: PixelRect, line: &[Pixel]) {
        let left = rect.x.min(self.width) as usize;
        let right = rect.right().min(self.width) as usize;
        for y in rect.y..rect.bottom().min(self.height) {
            let row = &mut self.pixels[(y * self.width) as usize..];
            row[left..right].copy_from_slice(&line[..right - left]);
        }
    }

    /// Mixes `colour` into one pixel, by `coverage` out of 255.
    fn blend(&mut self, x: u32, y: u32, colour: Rgb, coverage: u8) {
        if coverage > 0 && x < self.width && y < self.height {
            let pixel = &mut self.pixels[(y * self.width + x) as usize];
            let [red, green, blue] = *pixel;
            *pixel = to_pixel(Rgb(red, green, blue).mix(colour, coverage));
        }
    }

    /// Makes one line of pixels for each row of squares, and copies it down the row.
    fn draw_squares(&mut self, grid: &SquareGrid) {
        let painted_side = grid.side - grid.gap;
        let tops = (grid.area.y..self.height).step_by(grid.side as usize);
        for (colours, y) in grid.rows().zip(tops) {
            // The line begins as a copy of the picture, so that the gaps keep what is under them.
            let background = self.row(y).iter().skip(grid.area.x as usize);
            let mut line: Vec<Pixel> = background.copied().collect();
            for (square, &colour) in line.chunks_exact_mut(grid.side as usize).zip(colours) {
                square[..painted_side as usize].fill(to_pixel(colour));
            }
            let row = PixelRect {
                y,
                height: painted_side,
                ..grid.area
            };
            self.copy_to_rows(row, &line);
        }
    }

    /// Fills everything within `shape.radius` of a core, which is a segment or a rectangle.
    ///
    /// `distance` takes a point relative to the core's centre, and gives its distance from the
    /// core.
    fn fill_around(&mut self, shape: InflatedCore, colour: Rgb, distance: impl Fn(Vec2) -> f32) {
        let InflatedCore {
            centre,
            half_size,
            radius,
        } = shape;
        let pixel_range = |middle: f32, half: f32| {
            let first = (middle - half - radius - 1.0) as u32;
            let last = (middle + half + radius + 1.0) as u32;
            first..=last
        };
        for y in pixel_range(centre.y, half_size.y) {
            for x in pixel_range(centre.x, half_size.x) {
                let offset = vec2(x as f32 + 0.5 - centre.x, y as f32 + 0.5 - centre.y);
                let covered = radius + 0.5 - distance(offset);
                // As with text, rounding to eighths saves a GIF's palette for the rest.
                let eighths = ((covered * 8.0 + 0.5) as u32).min(8);
                self.blend(x, y, colour, (eighths * 255 / 8) as u8);
            }
        }
    }

    fn draw_segment(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Rgb) {
        // The segment reaches this far to each side of its centre.
        let half = vec2((to.x - from.x) / 2.0, (to.y - from.y) / 2.0);
        let half_length_squared = (half.x * half.x + half.y * half.y).max(f32::EPSILON);
        let shape = InflatedCore {
            centre: vec2(from.x + half.x, from.y + half.y),
            half_size: vec2(half.x.abs(), half.y.abs()),
            radius,
        };
        self.fill_around(shape, colour, |Vec2 { x, y }| {
            // The nearest point of the segment, from -1 at one end to 1 at the other.
            let along = ((x * half.x + y * half.y) / half_length_squared).clamp(-1.0, 1.0);
            (x - along * half.x).hypot(y - along * half.y)
        });
    }

    fn draw_rounded_rect(&mut self, rect: RoundedRect, colour: Rgb) {
        let core = vec2(
            rect.half_size.x - rect.radius,
            rect.half_size.y - rect.radius,
        );
        let shape = InflatedCore {
            centre: rect.centre,
            half_size: core,
            radius: rect.radius,
        };
        self.fill_around(shape, colour, |Vec2 { x, y }| {
            let outside_x = (x.abs() - core.x).max(0.0);
            let outside_y = (y.abs() - core.y).max(0.0);
            outside_x.hypot(outside_y)
        });
    }

    fn draw_polygon(&mut self, corners: &[Vec2], colour: Rgb) {
        let columns = pixel_bounds(corners, |corner| corner.x);
        let mut scanlines = SAMPLE_OFFSETS.map(SampleScanline::new);
        for y in pixel_bounds(corners, |corner| corner.y) {
            for scanline in &mut scanlines {
                scanline.move_to_row(y, corners);
            }
            for x in columns.clone() {
                let hits = scanlines.iter().filter(|line| line.is_inside(x)).count();
                self.blend(x, y, colour, (hits * 255 / scanlines.len()) as u8);
            }
        }
    }

    fn draw_text(
        &mut self,
        anchor: PixelPoint,
        style: TextStyle,
        text: &str,
        glyphs: &mut GlyphCache,
    ) {
        let width_before_anchor = match style.align {
            TextAlign::Left => 0,
            TextAlign::Centre => style.width_of(text) / 2,
            TextAlign::Right => style.width_of(text),
        };
        let char_width = style.char_width;
        let mut left = anchor.x.saturating_sub(width_before_anchor);
        let top = anchor.y.saturating_sub(char_width);
        for character in text.chars() {
            let columns = character.width().unwrap_or(0) as u32;
            if columns == 0 {
                continue;
            }
            for (index, &coverage) in (0..).zip(glyphs.coverage(character, char_width)) {
                let x = left + index % char_width;
                let y = top + index / char_width;
                self.blend(x, y, style.colour, coverage);
            }
            left += columns * char_width;
        }
    }
}

/// The bounding box of a core, and how far the shape extends around that core.
struct InflatedCore {
    centre: Vec2,
    half_size: Vec2,
    radius: f32,
}

/// The horizontal line through one of the sample points of every pixel in a row.
struct SampleScanline {
    offset: Vec2,
    /// The x of each point at which an edge of the polygon crosses the line.
    crossings: Vec<f32>,
}

impl SampleScanline {
    fn new(offset: Vec2) -> Self {
        Self {
            offset,
            crossings: Vec::new(),
        }
    }

    fn move_to_row(&mut self, row: u32, corners: &[Vec2]) {
        let y = row as f32 + self.offset.y;
        self.crossings.clear();
        let next_corners = corners.iter().cycle().skip(1);
        for (from, to) in corners.iter().zip(next_corners) {
            if (from.y < y) != (to.y < y) {
                let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                self.crossings.push(x);
            }
        }
    }

    /// Whether the sample in this column is inside the polygon, by the even-odd rule.
    fn is_inside(&self, column: u32) -> bool {
        let x = column as f32 + self.offset.x;
        let crossings_to_left = self.crossings.iter().filter(|&&at| at < x).count();
        crossings_to_left % 2 == 1
    }
}

/// The columns or the rows of pixels that `corners` span.
fn pixel_bounds(corners: &[Vec2], coordinate: fn(&Vec2) -> f32) -> RangeInclusive<u32> {
    let pixels = || corners.iter().map(|corner| coordinate(corner) as u32);
    pixels().min().unwrap_or(0)..=pixels().max().unwrap_or(0)
}
