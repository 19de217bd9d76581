//! Points, rectangles and segments, with y down.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub(super) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// Of length 1. What has no direction points right.
    pub(super) fn unit(self) -> Self {
        let length = self.length();
        if length > 1e-9 {
            self * (1.0 / length)
        } else {
            point(1.0, 0.0)
        }
    }

    /// A quarter turn to the left.
    pub(super) fn turned(self) -> Self {
        point(self.y, -self.x)
    }

    pub(super) fn distance_to_segment(self, a: Self, b: Self) -> f64 {
        let (along, offset) = (b - a, self - a);
        (offset - along * (offset.dot(along) / along.dot(along).max(1e-12)).clamp(0.0, 1.0))
            .length()
    }
}

pub(super) fn segments_cross(a: Point, b: Point, c: Point, d: Point) -> bool {
    let side = |a: Point, b: Point, p: Point| (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub centre: Point,
    /// Half the width and half the height.
    pub half: Point,
}

impl Rect {
    pub(super) fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let corners = points
            .into_iter()
            .map(|p| (p, p))
            .reduce(|(low, high), (p, _)| {
                (
                    point(low.x.min(p.x), low.y.min(p.y)),
                    point(high.x.max(p.x), high.y.max(p.y)),
                )
            });
        let (low, high) = corners.unwrap_or_default();
        Self {
            centre: low * 0.5 + high * 0.5,
            half: high * 0.5 - low * 0.5,
        }
    }

    pub fn top_left(self) -> Point {
        self.centre - self.half
    }

    pub(super) fn grown(self, margin: f64) -> Self {
        Self {
            half: self.half + point(margin, margin),
            ..self
        }
    }

    /// The room between the two along each axis, which is negative where their spans overlap.
    pub(super) fn gap(self, other: Self) -> Point {
        let apart = self.centre - other.centre;
        point(
            apart.x.abs() - self.half.x - other.half.x,
            apart.y.abs() - self.half.y - other.half.y,
        )
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        let gap = self.gap(other);
        gap.x < 0.0 && gap.y < 0.0
    }

    pub(super) fn meets_segment(self, a: Point, b: Point) -> bool {
        let (x, y) = (
            (a.x + b.x) / 2.0 - self.centre.x,
            (a.y + b.y) / 2.0 - self.centre.y,
        );
        let (dx, dy) = ((b.x - a.x) / 2.0, (b.y - a.y) / 2.0);
        x.abs() <= self.half.x + dx.abs()
            && y.abs() <= self.half.y + dy.abs()
            && (x * dy - y * dx).abs() <= self.half.x * dy.abs() + self.half.y * dx.abs()
    }
}
