//! A picture as a list of simple shapes, which the SVG writer and the rasteriser both draw.

use unicode_width::UnicodeWidthStr;

use super::geometry::{PixelPoint, PixelRect, Vec2};
use crate::present::scene::Rgb;

/// One still, or one frame of a GIF.
#[derive(Clone, Debug, PartialEq)]
pub struct DisplayList {
    pub width: u32,
    pub height: u32,
    pub background: Rgb,
    /// From the back to the front.
    pub primitives: Vec<Primitive>,
}

impl DisplayList {
    pub fn push(&mut self, primitive: Primitive) {
        self.primitives.push(primitive);
    }

    pub fn fill(&mut self, rect: PixelRect, colour: Rgb) {
        self.push(Primitive::Rectangle(rect, colour));
    }

    pub fn text(&mut self, anchor: PixelPoint, style: TextStyle, text: impl Into<String>) {
        self.push(Primitive::Text {
            anchor,
            style,
            text: text.into(),
        });
    }
}

/// One shape of a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    Rectangle(PixelRect, Rgb),
    RoundedRectangle(RoundedRect, Rgb),
    Polygon(Vec<Vec2>, Rgb),
    /// A line with round ends and joins.
    Polyline {
        points: Vec<Vec2>,
        width: f32,
        colour: Rgb,
    },
    /// One line of text, aligned to the anchor's x and centred on its y.
    Text {
        anchor: PixelPoint,
        style: TextStyle,
        text: String,
    },
    Squares(SquareGrid),
}

/// A rectangle whose corners are quarter circles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundedRect {
    pub centre: Vec2,
    pub half_size: Vec2,
    pub radius: f32,
}

/// Rows of coloured squares that fill an area. A maze's cells are one of these, which is far
/// cheaper than a rectangle for each.
#[derive(Clone, Debug, PartialEq)]
pub struct SquareGrid {
    pub area: PixelRect,
    /// The side of a square, including its gap.
    pub side: u32,
    /// The pixels left unpainted at the right and the bottom of each square.
    pub gap: u32,
    /// In reading order.
    pub colours: Vec<Rgb>,
}

impl SquareGrid {
    /// The colours of each row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[Rgb]> {
        self.colours.chunks((self.area.width / self.side) as usize)
    }
}

/// Which part of a text lies at its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextAlign {
    Left,
    Centre,
    Right,
}

/// How monospaced text is drawn. A line is twice as high as a character is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    pub char_width: u32,
    pub colour: Rgb,
    pub align: TextAlign,
}

impl TextStyle {
    pub const fn new(char_width: u32, colour: Rgb, align: TextAlign) -> Self {
        Self {
            char_width,
            colour,
            align,
        }
    }

    pub const fn centred(char_width: u32, colour: Rgb) -> Self {
        Self::new(char_width, colour, TextAlign::Centre)
    }

    /// The width of `text` in pixels.
    pub fn width_of(self, text: &str) -> u32 {
        text.width() as u32 * self.char_width
    }
}
