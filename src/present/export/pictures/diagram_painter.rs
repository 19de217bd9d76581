//! Scales graphs and trees into a picture.
//!
//! Both are laid out in characters, that is, in the width of one character of a node's name. That
//! way a layout is made once, before the size of the picture is known.

use super::display_list::{DisplayList, Primitive, RoundedRect, TextStyle};
use super::geometry::{PixelPoint, PixelRect, Vec2, vec2};
use super::icons;
use crate::present::diagram::{DiagramPoint, Rect};
use crate::present::scene::{Rgb, StepMark};

/// The height of a line of text, in characters.
pub const LINE_HEIGHT: f64 = 2.0;
/// The radius of the disc that holds a mark, in characters.
pub const BADGE_RADIUS: f64 = 0.8;
/// The width of the ring of background colour that sets a badge off from what lies under it.
const BADGE_RING_WIDTH: f64 = 0.1;
/// The side of the square that holds a badge's mark.
const BADGE_MARK_SIDE: f64 = 1.6 * BADGE_RADIUS;
/// The size of a node's name, to which the sizes of other text are relative.
pub const NAME_TEXT_SIZE: f64 = 1.0;

/// One of the nested fills that make a box and its outline.
#[derive(Clone, Copy)]
pub struct BoxLayer {
    /// How far the fill lies inside the box's edge. A negative inset is outside it.
    inset: f64,
    colour: Rgb,
}

/// A short way to write a [`BoxLayer`].
pub const fn layer(inset: f64, colour: Rgb) -> BoxLayer {
    BoxLayer { inset, colour }
}

/// Takes lengths and points in characters, and adds shapes in pixels to a display list.
pub struct DiagramPainter<'a> {
    pub list: &'a mut DisplayList,
    /// Where the diagram's point 0,0 goes.
    pub origin: PixelPoint,
    /// The pixels in one character.
    pub char_width: u32,
}

impl DiagramPainter<'_> {
    /// Draws a line through `points`, at least one pixel wide.
    pub fn line(&mut self, points: &[DiagramPoint], width: f64, colour: Rgb) {
        let points = points.iter().map(|&point| self.project(point)).collect();
        let width = self.scale(width).max(1.0);
        self.list.push(Primitive::Polyline {
            points,
            width,
            colour,
        });
    }

    pub fn polygon(&mut self, corners: &[DiagramPoint], colour: Rgb) {
        let corners = corners.iter().map(|&corner| self.project(corner)).collect();
        self.list.push(Primitive::Polygon(corners, colour));
    }

    /// Draws a box with round corners as `layers`, from the outermost to the innermost.
    pub fn rounded_box(&mut self, rect: Rect, radius: f64, layers: &[BoxLayer]) {
        for &BoxLayer { inset, colour } in layers {
            let shape = RoundedRect {
                centre: self.project(rect.centre),
                half_size: vec2(
                    self.scale(rect.half_size.x - inset),
                    self.scale(rect.half_size.y - inset),
                ),
                radius: self.scale(radius - inset),
            };
            self.list.push(Primitive::RoundedRectangle(shape, colour));
        }
    }

    /// Draws centred text. `size` is relative to [`NAME_TEXT_SIZE`].
    pub fn text(&mut self, centre: DiagramPoint, size: f64, colour: Rgb, text: &str) {
        let char_width = (self.scale(size).round() as u32).max(1);
        let style = TextStyle::centred(char_width, colour);
        self.list.text(self.nearest_pixel(centre), style, text);
    }

    /// Draws `mark` on a disc of the colour `fill`.
    pub fn badge(&mut self, centre: DiagramPoint, mark: StepMark, fill: Rgb) {
        let half = DiagramPoint {
            x: BADGE_RADIUS,
            y: BADGE_RADIUS,
        };
        let layers = [
            layer(0.0, self.list.background),
            layer(BADGE_RING_WIDTH, fill),
        ];
        self.rounded_box(
            Rect {
                centre,
                half_size: half,
            },
            BADGE_RADIUS,
            &layers,
        );

        // Only a square with an even side can be centred exactly.
        let side = self.scale(BADGE_MARK_SIDE) as u32 / 2 * 2;
        let square = PixelRect::around(self.nearest_pixel(centre), side, side);
        self.list
            .push(icons::mark(mark, square, fill.text_colour()));
    }

    /// Converts a length from characters to pixels.
    fn scale(&self, length: f64) -> f32 {
        (length * f64::from(self.char_width)) as f32
    }

    /// Converts a point of the diagram to a point of the picture.
    fn project(&self, point: DiagramPoint) -> Vec2 {
        vec2(
            self.origin.x as f32 + self.scale(point.x),
            self.origin.y as f32 + self.scale(point.y),
        )
    }

    fn nearest_pixel(&self, point: DiagramPoint) -> PixelPoint {
        let Vec2 { x, y } = self.project(point);
        PixelPoint::new(x.round() as u32, y.round() as u32)
    }
}
