//! Draws what is measured in letters, as graphs and trees are, at some size and place in a figure.

use super::figure::{Align, Area, Figure, Pen, Shape};
use super::signs;
use crate::present::diagram::{Point, Rect};
use crate::present::scene::{Mark, Rgb};

/// A line of text is this many letters high.
pub const LINE: f64 = 2.0;
/// The radius of a badge.
pub const BADGE: f64 = 0.8;

pub struct Ink<'a> {
    pub figure: &'a mut Figure,
    /// The pixel at 0,0.
    pub origin: (u32, u32),
    /// The pixels in a letter's width.
    pub pitch: u32,
}

impl Ink<'_> {
    fn length(&self, letters: f64) -> f32 {
        (letters * f64::from(self.pitch)) as f32
    }

    fn place(&self, Point { x, y }: Point) -> (f32, f32) {
        (
            self.origin.0 as f32 + self.length(x),
            self.origin.1 as f32 + self.length(y),
        )
    }

    fn pixel(&self, point: Point) -> (u32, u32) {
        let (x, y) = self.place(point);
        (x.round() as u32, y.round() as u32)
    }

    pub fn line(&mut self, points: &[Point], width: f64, colour: Rgb) {
        let points = points.iter().map(|&point| self.place(point)).collect();
        self.figure.shapes.push(Shape::Line {
            points,
            width: self.length(width).max(1.0),
            colour,
        });
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Rgb) {
        self.figure.shapes.push(Shape::Polygon(
            corners.iter().map(|&corner| self.place(corner)).collect(),
            colour,
        ));
    }

    /// Fills `rect` with round corners in layers, each of which lies so far within its outline.
    pub fn plate(&mut self, rect: Rect, radius: f64, layers: &[(f64, Rgb)]) {
        for &(inset, colour) in layers {
            let half = (
                self.length(rect.half.x - inset),
                self.length(rect.half.y - inset),
            );
            let radius = self.length(radius - inset);
            self.figure.shapes.push(Shape::Plate {
                centre: self.place(rect.centre),
                half,
                radius,
                colour,
            });
        }
    }

    /// `size` is a part of the usual one.
    pub fn write(&mut self, centre: Point, size: f64, colour: Rgb, text: &str) {
        let pen = Pen {
            pitch: (self.length(size).round() as u32).max(1),
            colour,
            align: Align::Centre,
        };
        self.figure.write(self.pixel(centre), pen, text);
    }

    /// A mark on a disc of `ground`.
    pub fn badge(&mut self, centre: Point, mark: Mark, ground: Rgb) {
        let disc = Rect {
            centre,
            half: Point { x: BADGE, y: BADGE },
        };
        self.plate(disc, BADGE, &[(0.0, self.figure.paper), (0.1, ground)]);
        let side = self.length(1.6 * BADGE) as u32 & !1;
        self.figure.shapes.push(signs::mark(
            mark,
            Area::around(self.pixel(centre), side, side),
            ground.ink(),
        ));
    }
}
