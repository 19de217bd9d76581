//! Marks and arrows as shapes, so that they need no font.

use std::f32::consts::TAU;

use super::figure::{Area, Shape};
use crate::model::maze::Direction;
use crate::present::scene::{Mark, Rgb};

type Corner = (f32, f32);

/// The likeness of the screen's character for `mark`, in the middle of `square`.
pub fn mark(mark: Mark, square: Area, colour: Rgb) -> Shape {
    let outline = match mark {
        Mark::Next => vec![(1.0, 0.0), (-0.7, 0.95), (-0.7, -0.95)],
        Mark::Added => spokes(4, 0.22),
        Mark::Improved => spokes(6, 0.16),
        Mark::Current => (0..16)
            .map(|corner| turned((0.85, 0.0), corner as f32 * TAU / 16.0))
            .collect(),
        Mark::Scanned => {
            let wave = [(-0.9, 0.2), (-0.35, -0.2), (0.35, 0.2), (0.9, -0.2)];
            wave.iter()
                .map(|&(x, y)| (x, y - 0.17))
                .chain(wave.iter().rev().map(|&(x, y)| (x, y + 0.17)))
                .collect()
        }
        Mark::JumpPoint => vec![(-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)],
    };
    placed(outline, square, colour)
}

/// It has a shaft, as a bare head would be taken for the mark of the next cell.
pub fn arrow(way: Direction, square: Area, colour: Rgb) -> Shape {
    let (dx, dy) = way.delta();
    let outline = [
        (0.9, 0.0),
        (0.1, 0.65),
        (0.1, 0.18),
        (-0.9, 0.18),
        (-0.9, -0.18),
        (0.1, -0.18),
        (0.1, -0.65),
    ];
    placed(
        outline.map(|corner| turned(corner, (dy as f32).atan2(dx as f32))),
        square,
        colour,
    )
}

fn spokes(count: u8, half_width: f32) -> Vec<Corner> {
    let angle = TAU / f32::from(count);
    let spoke = [
        (1.0, -half_width),
        (1.0, half_width),
        (half_width / (angle / 2.0).tan(), half_width),
    ];
    (0..count)
        .flat_map(|index| spoke.map(|corner| turned(corner, TAU / 4.0 + f32::from(index) * angle)))
        .collect()
}

fn turned((x, y): Corner, angle: f32) -> Corner {
    let (sin, cos) = angle.sin_cos();
    (x * cos - y * sin, x * sin + y * cos)
}

/// `outline` reaches 1 from its middle, and fills two thirds of `square`.
fn placed(outline: impl IntoIterator<Item = Corner>, square: Area, colour: Rgb) -> Shape {
    let side = square.width as f32;
    let place = |edge: u32, offset: f32| edge as f32 + side / 2.0 + offset * side / 3.0;
    Shape::Polygon(
        outline
            .into_iter()
            .map(|(x, y)| (place(square.x, x), place(square.y, y)))
            .collect(),
        colour,
    )
}
