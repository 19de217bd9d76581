//! The marks and arrows in cells, drawn as polygons so that they need no font.
//!
//! Each outline is given around the origin, and reaches about 1 from it.

use std::f32::consts::TAU;

use super::display_list::Primitive;
use super::geometry::{PixelRect, Vec2, vec2};
use crate::model::maze::Direction;
use crate::present::scene::{Rgb, StepMark};

const TRIANGLE: [Vec2; 3] = [vec2(1.0, 0.0), vec2(-0.7, 0.95), vec2(-0.7, -0.95)];
const SQUARE: [Vec2; 4] = [
    vec2(-0.7, -0.7),
    vec2(0.7, -0.7),
    vec2(0.7, 0.7),
    vec2(-0.7, 0.7),
];
/// It has a shaft, because a bare head would be mistaken for [`TRIANGLE`].
const RIGHT_ARROW: [Vec2; 7] = [
    vec2(0.9, 0.0),
    vec2(0.1, 0.65),
    vec2(0.1, 0.18),
    vec2(-0.9, 0.18),
    vec2(-0.9, -0.18),
    vec2(0.1, -0.18),
    vec2(0.1, -0.65),
];

/// A shape like the screen's character for `mark`, in the middle of `square`.
pub fn mark(mark: StepMark, square: PixelRect, colour: Rgb) -> Primitive {
    let outline = match mark {
        StepMark::Next => TRIANGLE.to_vec(),
        StepMark::Added => asterisk(4, 0.22),
        StepMark::Improved => asterisk(6, 0.16),
        StepMark::Current => disc(),
        StepMark::Scanned => tilde(),
        StepMark::JumpPoint => SQUARE.to_vec(),
    };
    fit_in_square(&outline, square, colour)
}

/// An arrow that points in `direction`, in the middle of `square`.
pub fn arrow(direction: Direction, square: PixelRect, colour: Rgb) -> Primitive {
    let (dx, dy) = direction.delta();
    let angle = (dy as f32).atan2(dx as f32);
    let outline = RIGHT_ARROW.map(|corner| rotate(corner, angle));
    fit_in_square(&outline, square, colour)
}

/// Evenly spaced spokes, one of which is vertical. Four make a plus sign.
fn asterisk(spokes: u8, half_width: f32) -> Vec<Vec2> {
    let angle_between = TAU / f32::from(spokes);
    // The two corners of a spoke's tip, and the corner where it meets the next spoke.
    let spoke = [
        vec2(1.0, -half_width),
        vec2(1.0, half_width),
        vec2(half_width / (angle_between / 2.0).tan(), half_width),
    ];
    let mut outline = Vec::new();
    for index in 0..spokes {
        let angle = TAU / 4.0 + f32::from(index) * angle_between;
        outline.extend(spoke.map(|corner| rotate(corner, angle)));
    }
    outline
}

fn disc() -> Vec<Vec2> {
    const CORNERS: u8 = 16;
    (0..CORNERS)
        .map(|index| f32::from(index) * TAU / f32::from(CORNERS))
        .map(|angle| rotate(vec2(0.85, 0.0), angle))
        .collect()
}

fn tilde() -> Vec<Vec2> {
    const HALF_THICKNESS: f32 = 0.17;
    let wave = [
        vec2(-0.9, 0.2),
        vec2(-0.35, -0.2),
        vec2(0.35, 0.2),
        vec2(0.9, -0.2),
    ];
    let top_edge = wave.map(|point| vec2(point.x, point.y - HALF_THICKNESS));
    let mut bottom_edge = wave.map(|point| vec2(point.x, point.y + HALF_THICKNESS));
    bottom_edge.reverse();
    [top_edge, bottom_edge].concat()
}

/// Rotates a point about the origin, by `angle` in radians.
fn rotate(Vec2 { x, y }: Vec2, angle: f32) -> Vec2 {
    let (sin, cos) = angle.sin_cos();
    vec2(x * cos - y * sin, x * sin + y * cos)
}

/// Scales `outline` to two thirds of `square`, and centres it there.
fn fit_in_square(outline: &[Vec2], square: PixelRect, colour: Rgb) -> Primitive {
    let side = square.width as f32;
    let to_pixels = |edge: u32, offset: f32| edge as f32 + side / 2.0 + offset * side / 3.0;
    let corners = outline
        .iter()
        .map(|corner| vec2(to_pixels(square.x, corner.x), to_pixels(square.y, corner.y)))
        .collect();
    Primitive::Polygon(corners, colour)
}
