//! Points and rectangles, in pixels from the top left of a picture.

/// A point on the grid of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelPoint {
    pub x: u32,
    pub y: u32,
}

impl PixelPoint {
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }
}

/// A point or an offset that need not be a whole number of pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

/// A rectangle of whole pixels. `x` and `y` are its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl PixelRect {
    pub const fn square(x: u32, y: u32, side: u32) -> Self {
        Self {
            x,
            y,
            width: side,
            height: side,
        }
    }

    /// A rectangle as nearly centred on `centre` as the picture's top and left edges allow.
    pub const fn around(centre: PixelPoint, width: u32, height: u32) -> Self {
        Self {
            x: centre.x.saturating_sub(width / 2),
            y: centre.y.saturating_sub(height / 2),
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

    pub const fn centre(self) -> PixelPoint {
        PixelPoint::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn middle_left(self) -> PixelPoint {
        PixelPoint::new(self.x, self.centre().y)
    }

    pub const fn middle_right(self) -> PixelPoint {
        PixelPoint::new(self.right(), self.centre().y)
    }
}
