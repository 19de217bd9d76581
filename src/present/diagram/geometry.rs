//! Plane geometry: vectors, rectangles and line segments. The y axis points down.

use std::ops::{Add, Mul, Sub};

/// A length below this counts as zero, so that nothing is divided by it.
pub(super) const EPSILON: f64 = 1e-9;
/// A squared length below this counts as zero, so that nothing is divided by it.
const MIN_SQUARED_LENGTH: f64 = 1e-12;

/// A point, an offset or a size in the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DiagramPoint {
    pub x: f64,
    pub y: f64,
}

/// A short way to write a point, an offset or a size.
pub(super) const fn xy(x: f64, y: f64) -> DiagramPoint {
    DiagramPoint { x, y }
}

impl Add for DiagramPoint {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for DiagramPoint {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for DiagramPoint {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}

impl DiagramPoint {
    pub(super) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The cross product. Its sign says on which side of `self` the `other` vector lies.
    fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub(super) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The vector of length 1 in the same direction. A zero vector gives one that points right.
    pub(super) fn unit(self) -> Self {
        let length = self.length();
        if length > EPSILON {
            self * (1.0 / length)
        } else {
            xy(1.0, 0.0)
        }
    }

    /// The vector after a quarter turn to the left.
    pub(super) fn perpendicular(self) -> Self {
        xy(self.y, -self.x)
    }

    /// The distance to the nearest point of the segment from `a` to `b`.
    pub(super) fn distance_to_segment(self, a: Self, b: Self) -> f64 {
        let segment = b - a;
        let offset = self - a;
        let fraction_along = offset.dot(segment) / segment.dot(segment).max(MIN_SQUARED_LENGTH);
        (offset - segment * fraction_along.clamp(0.0, 1.0)).length()
    }
}

/// Whether the segment from `a` to `b` crosses the one from `c` to `d`. Touching is not crossing.
pub(super) fn segments_cross(
    a: DiagramPoint,
    b: DiagramPoint,
    c: DiagramPoint,
    d: DiagramPoint,
) -> bool {
    line_separates(a, b, c, d) && line_separates(c, d, a, b)
}

/// Whether `p` and `q` lie on opposite sides of the line through `a` and `b`.
fn line_separates(a: DiagramPoint, b: DiagramPoint, p: DiagramPoint, q: DiagramPoint) -> bool {
    (b - a).cross(p - a) * (b - a).cross(q - a) < 0.0
}

/// A rectangle whose sides are parallel to the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub centre: DiagramPoint,
    /// Half the width and half the height.
    pub half_size: DiagramPoint,
}

impl Rect {
    /// The bounding box of `points`.
    pub(super) fn around(points: impl IntoIterator<Item = DiagramPoint>) -> Self {
        let mut points = points.into_iter();
        let mut low = points.next().unwrap_or_default();
        let mut high = low;
        for point in points {
            low = xy(low.x.min(point.x), low.y.min(point.y));
            high = xy(high.x.max(point.x), high.y.max(point.y));
        }
        // Halving first keeps the largest coordinates that a file can give from overflowing.
        Self {
            centre: low * 0.5 + high * 0.5,
            half_size: high * 0.5 - low * 0.5,
        }
    }

    pub fn top_left(self) -> DiagramPoint {
        self.centre - self.half_size
    }

    /// The top left and the bottom right corner.
    pub(super) fn opposite_corners(self) -> [DiagramPoint; 2] {
        [self.top_left(), self.centre + self.half_size]
    }

    /// The rectangle with `margin` added on every side.
    pub(super) fn grown(self, margin: f64) -> Self {
        Self {
            half_size: self.half_size + xy(margin, margin),
            ..self
        }
    }

    /// The space between two rectangles along each axis. It is negative where their spans overlap.
    pub(super) fn gap(self, other: Self) -> DiagramPoint {
        let offset = self.centre - other.centre;
        xy(
            offset.x.abs() - self.half_size.x - other.half_size.x,
            offset.y.abs() - self.half_size.y - other.half_size.y,
        )
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        let gap = self.gap(other);
        gap.x < 0.0 && gap.y < 0.0
    }

    /// Whether the segment from `a` to `b` touches the rectangle.
    ///
    /// This is the separating axis test, on the x axis, the y axis and the segment's normal.
    pub(super) fn touches_segment(self, a: DiagramPoint, b: DiagramPoint) -> bool {
        let to_midpoint = (a + b) * 0.5 - self.centre;
        let half_segment = (b - a) * 0.5;
        let extent = xy(half_segment.x.abs(), half_segment.y.abs());
        to_midpoint.x.abs() <= self.half_size.x + extent.x
            && to_midpoint.y.abs() <= self.half_size.y + extent.y
            && to_midpoint.cross(half_segment).abs()
                <= self.half_size.x * extent.y + self.half_size.y * extent.x
    }

    /// Whether any segment of the polyline `line` touches the rectangle.
    pub(super) fn touches_line(self, line: &[DiagramPoint]) -> bool {
        line.windows(2)
            .any(|segment| self.touches_segment(segment[0], segment[1]))
    }
}
