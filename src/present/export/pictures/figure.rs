//! A picture as simple shapes, measured in pixels from its top left.

use unicode_width::UnicodeWidthStr;

use crate::present::scene::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Area {
    /// As near to centred on `(x, y)` as the top and left edges allow.
    pub const fn around((x, y): (u32, u32), width: u32, height: u32) -> Self {
        Self {
            x: x.saturating_sub(width / 2),
            y: y.saturating_sub(height / 2),
            width,
            height,
        }
    }

    pub const fn right(self) -> u32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> u32 {
        self.y + self.height
    }

    pub const fn centre(self) -> (u32, u32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// Monospaced lettering. A line is twice as high as a letter is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    /// The width of a letter.
    pub pitch: u32,
    pub colour: Rgb,
    pub align: Align,
}

impl Pen {
    pub fn width(self, text: &str) -> u32 {
        text.width() as u32 * self.pitch
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rectangle(Area, Rgb),
    Polygon(Vec<(f32, f32)>, Rgb),
    Line {
        points: Vec<(f32, f32)>,
        width: f32,
        colour: Rgb,
    },
    /// A rectangle with round corners, by its middle and half its width and height.
    Plate {
        centre: (f32, f32),
        half: (f32, f32),
        radius: f32,
        colour: Rgb,
    },
    /// A line of text, aligned to `x`, whose middle is at `y`.
    Text {
        x: u32,
        y: u32,
        pen: Pen,
        text: String,
    },
    /// Rows of squares that fill `area`, each less a `gap` at its right and bottom.
    Squares {
        area: Area,
        side: u32,
        gap: u32,
        colours: Vec<Rgb>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub width: u32,
    pub height: u32,
    pub paper: Rgb,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
}

impl Figure {
    pub fn fill(&mut self, area: Area, colour: Rgb) {
        self.shapes.push(Shape::Rectangle(area, colour));
    }

    pub fn write(&mut self, (x, y): (u32, u32), pen: Pen, text: impl Into<String>) {
        self.shapes.push(Shape::Text {
            x,
            y,
            pen,
            text: text.into(),
        });
    }
}
